// The game that every engine must play to the same bits. To cover a new feature, add a scene.
// It is bundled and runs in bare engines: import only the library, and use nothing of Node or the DOM.

import { hexGrid, squareGrid } from "mazefield";
import { BOARD_SCENES } from "./scenes/boards.js";
import { FIELD_SCENES } from "./scenes/fields.js";
import { HORDE_SCENES } from "./scenes/hordes.js";

const PLACING = { cellSize: 37.3, origin: { x: -0.1, y: 1e6 / 3 } };

/** Each scene is played on each of these, on both backends. */
export const GRIDS = {
  "8-way": squareGrid(70, 33, { ...PLACING, diagonalCost: Math.SQRT2 }),
  "4-way": squareGrid(32, 18, { ...PLACING, diagonals: false }),
  "odd-r": hexGrid(21, 17, PLACING),
  "even-q": hexGrid(33, 20, { ...PLACING, layout: "even-q" }),
};

/** `note` takes numbers, text, typed arrays and plain objects, and adds every bit of them to the scene's hash. */
export const SCENES = { ...FIELD_SCENES, ...HORDE_SCENES, ...BOARD_SCENES };
