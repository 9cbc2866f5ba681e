import { type Cell, type Grid, hexGrid, type Level, parseLevel, squareGrid } from "mazefield";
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

/** Three routes. Of the gates in the ridge, only the middle one is wide enough for the boss. */
function routes(): Layout {
  const grid = squareGrid(32, 18);
  const level = openLevel(grid, [grid.cell(0, 3)], [grid.cell(31, 14)]);
  const ridge = [0, 1, 2, 4, 5, 6, 7, 11, 12, 13, 15, 16, 17].map((row) => grid.cell(20, row));
  for (const cell of [...ridge, ...grid.rect(9, 0, 1, 2), ...grid.rect(11, 0, 1, 2)]) level.blocked[cell] = 1;
  return {
    level: {
      ...level,
      checkpoints: [grid.cell(27, 3), grid.cell(5, 14)],
      routes: {
        scouts: { spawns: grid.cell(10, 0), exits: grid.cell(10, 17), checkpoints: [] },
        boss: { spawns: grid.cell(0, 8), exits: grid.cell(31, 8), checkpoints: [], bodySize: 2 },
      },
    },
    advice:
      "The main column visits 1, then 2. Scouts cross it, and the boss needs a way two cells wide. Leave each a way.",
  };
}

function siege(): Layout {
  const grid = squareGrid(32, 18);
  const level = openLevel(grid, [grid.cell(0, 3), grid.cell(0, 14)], grid.rect(27, 8, 2, 2));
  // Cliffs, with a pass between them that is quick to wall up.
  const cliffs = [...grid.rect(17, 0, 2, 6), ...grid.rect(17, 12, 2, 6)];
  for (const cell of [...level.exits, ...cliffs]) level.blocked[cell] = 1;
  return {
    level: { ...level, reach: 1, breach: "when-sealed" },
    advice:
      "Here you may seal the way. Enemies then break through to your base, and a tower's strength counts in the route.",
  };
}

/**
 * A plateau with a ledge, and a ridge that enemies pass by a teleporter, a far gap, or wherever it is blasted. One
 * blast in the thin wall beyond it makes a short cut.
 */
function quarry(): Layout {
  const level = parseLevel(`
    ........................
    ...........##...........
    S..........##...._......
    ...........##...........
    ...........##...........
    ...........##...........
    ...........##....#######
    ...........##...........
    ...........##...........
    ...##......##...........
    ...##..._..##...........
    ...........##...##.....E
    _..........##...##......
    ..........####..........`);
  const { grid } = level;
  const ledge = grid.rect(0, 5, 9, 1).map((from) => ({ from, to: from + grid.width, oneWay: true }));
  const laterSpawn = { cell: grid.cell(0, 12), wave: 4 };
  return {
    level: { ...level, fences: ledge, portals: [{ from: grid.cell(8, 10), to: grid.cell(17, 2) }] },
    crackedRock: [
      ...grid.rect(19, 6, 3, 1),
      ...grid.rect(11, 6, 2, 2),
      ...grid.rect(3, 9, 2, 2),
      ...grid.rect(16, 11, 2, 2),
    ],
    laterSpawn,
    advice: `Enemies drop off the ledge but cannot climb it. Fence the sides of cells, and blast cracked rock. A second spawn opens with wave ${laterSpawn.wave}.`,
  };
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
  return {
    level: { ...level, breach: "when-sealed" },
    advice: "Seal the way, and it besieges your walls.",
  };
}

/** In the order of the page's selector. */
export const MAPS = {
  open: { title: "Open", create: open },
  hex: { title: "Hex", create: hex },
  routes: { title: "Routes", create: routes },
  siege: { title: "Siege", create: siege },
  quarry: { title: "Quarry", create: quarry },
  stress: { title: "Stress", create: stress },
};
export type MapName = keyof typeof MAPS;
