// At sizes that take a moment, on the build that checks its queues. `npm run soak` does the same at 2^24 cells.

import { hexGrid, squareGrid } from "mazefield";
import { describe, it } from "vitest";
import { wasmBuild } from "../support/builds.js";
import { HOSTILE_MAPS } from "../support/hostile.js";
import { torture } from "../support/torture.js";

// Each has exactly as many cells as its memory takes, so the queues have no slack to hide an overflow.
describe.each([
  ["256 x 256", squareGrid(256, 256)],
  ["256 x 256 4-way", squareGrid(256, 256, { diagonals: false })],
  ["256 x 256 odd-r", hexGrid(256, 256)],
  ["256 x 256 even-q", hexGrid(256, 256, { layout: "even-q" })],
  ["1 x 65,536", squareGrid(1, 65_536)],
  ["65,536 x 1", squareGrid(65_536, 1)],
])("hostile maps at %s", (_, grid) => {
  it.each(Object.keys(HOSTILE_MAPS))("%s", (name) => torture(wasmBuild("checked"), grid, HOSTILE_MAPS[name](grid)));
});
