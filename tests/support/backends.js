import { reference, squareGrid, wasm } from "mazefield";
import { checked } from "mazefield/checked";
import { describe, expect, it } from "vitest";

const PAGE_BYTES = 2 ** 16;

/** What a backend runs on, told from the buffer that holds a field's distances and not from what the backend says. */
function buildBehind(pathing) {
  const { buffer } = pathing.createField({ grid: squareGrid(3, 1), exits: 0 }).distances;
  // Three distances in a buffer of whole pages lie in a WebAssembly memory.
  if (buffer.byteLength % PAGE_BYTES !== 0) return "reference";
  // An assertion that is compiled in leaves the name of its file among the constants at the start of the memory.
  return Buffer.from(buffer, 0, PAGE_BYTES).includes("assembly/", 0, "utf16le") ? "checked wasm" : "wasm";
}

/**
 * Runs a suite on each backend, the wasm one with its assertions off and on, and checks that it really is that one.
 * A suite counts its seeds up from `firstSeed`, so that each of the three runs tries cases of its own.
 */
export function onEachBackend(title, suite) {
  describe.each([
    ["wasm", "wasm", wasm, 0],
    ["checked wasm", "wasm", checked, 100_000],
    ["reference", "reference", reference, 200_000],
  ])(`${title} on %s`, (build, backend, pathing, firstSeed) => {
    it("runs on that backend", () => expect([buildBehind(pathing), pathing.backend]).toEqual([build, backend]));
    suite(pathing, firstSeed);
  });
}
