/** Maps chosen to hurt. Each takes a grid and gives the rest of the options for a board. */

const open = (grid) => new Uint8Array(grid.size);
const layer = (grid, valueAt) => open(grid).map((_, cell) => valueAt(cell % grid.width, Math.floor(cell / grid.width)));

/** One corridor, one cell wide, from the top-left corner round and round to the middle. */
function spiral(grid) {
  const blocked = open(grid).fill(1);
  let [x, y, dx, dy] = [0, 0, 1, 0];
  const canDig = () => blocked[grid.cell(x + dx, y + dy)] === 1 && blocked[grid.cell(x + 2 * dx, y + 2 * dy)] !== 0;
  blocked[0] = 0;
  while (canDig()) {
    while (canDig()) {
      [x, y] = [x + dx, y + dy];
      blocked[grid.cell(x, y)] = 0;
    }
    [dx, dy] = [-dy, dx];
  }
  return { blocked, exits: [grid.cell(x, y)] };
}

/** One corridor, one cell wide, down and up each pair of columns: the worst way for anything that works by rows. */
function corridors(grid) {
  const blocked = layer(grid, (x, y) => x % 2 === 1 && y !== (x % 4 === 1 ? grid.height - 1 : 0));
  return { blocked, exits: [grid.cell((grid.width - 1) & ~1, grid.height >> 1)] };
}

export const HOSTILE_MAPS = {
  spiral,
  corridors,
  "corridors of cost 255": (grid) => ({ ...corridors(grid), costs: open(grid).fill(255) }),
  checkerboard: (grid) => ({ blocked: layer(grid, (x, y) => (x + y) & 1), exits: [0] }),
  pillars: (grid) => ({ blocked: layer(grid, (x, y) => x & y & 1), exits: [grid.cell(grid.width >> 1, 0)] }),
  "all walls": (grid) => ({ blocked: open(grid).fill(1), exits: [0] }),
  "every cell an exit": (grid) => ({ blocked: open(grid), exits: new Int32Array(grid.size).map((_, cell) => cell) }),
  "an exit every few cells": (grid) => ({
    blocked: layer(grid, (x, y) => (x * 7 + y * 3) % 11 === 5),
    exits: new Int32Array(Math.ceil(grid.size / 13)).map((_, index) => 13 * index),
  }),
  "costs of 1 and 255 in turn": (grid) => ({
    blocked: open(grid),
    costs: layer(grid, (x, y) => ((x + y) & 1 ? 255 : 1)),
    exits: [grid.size - 1],
  }),
  open: (grid) => ({ blocked: open(grid), exits: [grid.size - 1] }),
};
