// A hexagon-shaped map with the exit in the middle and a spawn on every other corner.

import { type Cell, drawBoard, hexGrid, pathing } from "mazefield";

const RADIUS = 7;

// Grids are rectangles, so the hexagon is what remains when everything too far from the middle is wall.
const grid = hexGrid(2 * RADIUS + 1, 2 * RADIUS + 1, { layout: "odd-r" });
const middle = grid.cell(RADIUS, RADIUS);
const origin = grid.toAxial(middle);

function stepsFromMiddle(cell: Cell): number {
  const { q, r } = grid.toAxial(cell);
  return Math.max(Math.abs(q - origin.q), Math.abs(r - origin.r), Math.abs(q - origin.q + r - origin.r));
}

const cells = Array.from({ length: grid.size }, (_, cell) => cell);
const blocked = cells.map((cell) => Number(stepsFromMiddle(cell) > RADIUS));
const spawns = [
  grid.fromAxial(origin.q + RADIUS, origin.r),
  grid.fromAxial(origin.q, origin.r - RADIUS),
  grid.fromAxial(origin.q - RADIUS, origin.r + RADIUS),
];
const board = pathing.createBoard({ grid, blocked, spawns, exits: middle });
const laneCosts = (): string => board.lanes.map((lane) => lane.cost).join(", ");
console.log(`${blocked.filter((wall) => !wall).length} tiles; the lanes cost ${laneCosts()}.`);

for (const spawn of spawns) {
  const verdict = board.place(grid.neighbors(spawn).filter((cell) => !blocked[cell]));
  console.log(`Closing in spawn ${spawn}: ${verdict.ok ? "built" : `refused (${verdict.reason})`}`);
}

// Build a ring around the exit, tile by tile. The board refuses the one that would close it.
const ring = cells.filter((cell) => stepsFromMiddle(cell) === 3);
for (const cell of ring) board.place(cell);
console.log(`Built ${board.towers.length} of the ring's ${ring.length} towers; the lanes cost ${laneCosts()}.`);
console.log(drawBoard(board));
