import { describe, expect, inject, it } from "vitest";
import { evaluate, solvedOn, solveOn } from "./consumer.js";

const project = inject("project");

function itFallsBack(node, cause) {
  it("`pathing` is the reference", () => {
    expect(evaluate(project, solveOn("mazefield.pathing"), { node })).toEqual(solvedOn("reference"));
  });

  it("`wasm` throws an error that says why", () => {
    const attempt = `(() => { try { return ${solveOn("mazefield.wasm")}; } catch (error) { return error.message; } })()`;
    expect(evaluate(project, attempt, { node })).toMatch(cause);
  });
}

describe("without WebAssembly", () => {
  itFallsBack([process.execPath, "--jitless"], /cannot run here: .*has no WebAssembly/);
});

// V8 reserves 10 GB of addresses for each memory, so under a 4 GB limit the module compiles but cannot start.
// Only Linux enforces the limit.
describe.runIf(process.platform === "linux")("when instantiation fails", () => {
  const limitedNode = ["sh", "-c", 'ulimit -v 4000000 && exec "$@"', "sh", process.execPath];
  itFallsBack(limitedNode, /cannot run here: no WebAssembly memory/);
});
