import { reference, squareGrid, wasm } from "mazefield";
import { expect, it } from "vitest";
import { contains, ReadOnlyField } from "../../dist/internals.js";

/** What a tower on one cell cuts off, in a corridor whose exit is cell 0. */
function cutOffInCorridor(backend, length, tower) {
  const field = backend.createField({ grid: squareGrid(length, 1), exits: 0 });
  const lost = ReadOnlyField.kernelOf(field).cutOffBy([tower]);
  expect([contains(lost, tower - 1), contains(lost, tower + 1)]).toEqual([false, true]);
  return lost;
}

it("says that it took a flood on wasm only if the search round the tower gave up", () => {
  expect(cutOffInCorridor(wasm, 1000, 990).tookFlood).toBe(false);
  expect(cutOffInCorridor(wasm, 1000, 10).tookFlood).toBe(true);
  // This pocket's bits span the whole grid, as a flood's do.
  expect(cutOffInCorridor(wasm, 8, 1).tookFlood).toBe(false);
});

it("always floods on the reference", () => {
  expect(cutOffInCorridor(reference, 1000, 990).tookFlood).toBe(true);
});
