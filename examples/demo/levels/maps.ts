import { type Cell, type Grid, hexGrid, type Level, squareGrid } from "mazefield";
import type { Scenario } from "./scenario.js";

type Layout = Omit<Scenario, "title">;

function openLevel(grid: Grid, spawns: Cell[], exits: Cell[]): Level {
  const layer = () => new Uint8Array(grid.size);
  return { grid, spawns, exits, blocked: layer(), costs: layer().fill(1), unbuildable: layer() };
}

function open(): Layout {
  const grid = squareGrid(32, 18);
  return { level: openLevel(grid, [grid.cell(0, 9)], [grid.cell(31, 9)]) };
}

/** A hexagon cut out of a rectangle of hexagons, with the exit in the middle and a spawn at every other corner. */
function hex(): Layout {
  const radius = 9;
  const grid = hexGrid(2 * radius + 1, 2 * radius + 1);
  const exit = grid.cell(radius, radius);
  const middle = grid.toAxial(exit);
  const fromMiddle = (q: number, r: number) => grid.fromAxial(middle.q + q, middle.r + r);
  const level = openLevel(grid, [fromMiddle(-radius, 0), fromMiddle(radius, -radius), fromMiddle(0, radius)], [exit]);
  level.blocked.fill(1);
  for (let q = -radius; q <= radius; q++) {
    for (let r = -radius; r <= radius; r++) if (Math.abs(q + r) <= radius) level.blocked[fromMiddle(q, r)] = 0;
  }
  return { level, offMap: level.blocked };
}

/** Staggered rocks that never touch, so there is always a way between them. */
function stress(): Layout {
  const grid = squareGrid(512, 288);
  const level = openLevel(grid, [grid.cell(6, 144)], [grid.cell(505, 144)]);
  for (let column = 0; column < 11; column++) {
    for (let row = 0; row < 6 - (column % 2); row++) {
      const height = 14 + ((column * 7 + row * 11) % 5) * 5;
      const middle = 24 + row * 48 + (column % 2) * 24;
      for (const cell of grid.rect(42 + column * 42, middle - (height >> 1), 8, height)) level.blocked[cell] = 1;
    }
  }
  return { level };
}

/** In the order of the page's selector. */
export const MAPS = {
  open: { title: "Open", create: open },
  hex: { title: "Hex", create: hex },
  stress: { title: "Stress", create: stress },
};
export type MapName = keyof typeof MAPS;
