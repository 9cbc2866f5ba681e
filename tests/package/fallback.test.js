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

it("plays a crowd on a host with no WeakRef", () => {
  const preload = "data:text/javascript,delete globalThis.WeakRef; delete globalThis.FinalizationRegistry";
  const play = `(() => {
    const { crowd } = mazefield.pathing.createBoard(mazefield.parseLevel("S..E"));
    crowd.add({ cell: 0, speed: 1 });
    return [mazefield.pathing.backend, crowd.advance(1).x[0]];
  })()`;
  expect(evaluate(project, play, { node: [process.execPath, "--import", preload] })).toEqual(["reference", 1.5]);
});

// V8 reserves 10 GB of addresses for each memory, so under a 4 GB limit the module compiles but cannot start.
// Only Linux enforces the limit.
describe.runIf(process.platform === "linux")("when instantiation fails", () => {
  const limitedNode = ["sh", "-c", 'ulimit -v 4000000 && exec "$@"', "sh", process.execPath];
  itFallsBack(limitedNode, /cannot run here: no WebAssembly memory/);
});
