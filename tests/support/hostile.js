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

/** A list of fences or portals is kept to this length, since reading it would otherwise take longer than the kernels do. */
const MOST_LINKS = 2 ** 13;
const listOf = (count, itemAt) => Array.from({ length: Math.min(count, MOST_LINKS) }, (_, index) => itemAt(index));

/** A ledge between each row and the next, all but one cell long, so that the way up is a serpentine with no wall in it. */
function ledges(grid) {
  const { width, size } = grid;
  const isGap = (cell) => width > 1 && cell % width === (Math.floor(cell / width) % 2 ? 0 : width - 1);
  // A grid of one column has no room for gaps, so its ledges lead up.
  const ledge = (above) => (width > 1 ? { from: above, to: above + width } : { from: above + 1, to: above });
  const fences = listOf(size - width, (cell) => (isGap(cell) ? [] : { ...ledge(cell), oneWay: true })).flat();
  return { blocked: open(grid), fences, exits: [0] };
}

/** Cells that no step joins, strung together from both ends of the grid in turn by portals of the greatest length. */
function portalChain(grid) {
  const cellAt = (index) => (index % 2 ? grid.size - 1 - index : index);
  const portals = listOf(grid.size / 2 - 1, (index) => ({ from: cellAt(index + 1), to: cellAt(index), length: 255 }));
  const blocked = open(grid).fill(1);
  for (const { from, to } of portals) blocked[from] = blocked[to] = 0;
  return { blocked, portals: portals.map((portal) => ({ ...portal, oneWay: true })), exits: [0] };
}

/** Portals from all over the grid into one cell beside the exit, which fill the queues at a stroke. */
function portalHub(grid) {
  const stride = Math.ceil(grid.size / MOST_LINKS);
  const portalAt = (index) => ({
    from: grid.size - 1 - index * stride,
    to: 1,
    length: 2 + (index % 254),
    oneWay: true,
  });
  return { blocked: open(grid), portals: listOf(Math.floor(grid.size / stride) - 2, portalAt), exits: [0] };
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
  ledges,
  "a chain of portals": portalChain,
  "a hub of portals": portalHub,
};
