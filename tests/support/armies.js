// Hordes with a guide for each route of a random board, for the tests and the soak.

import assert from "node:assert/strict";
import { createHorde } from "mazefield/steering";
import { randomGrid } from "./grids.js";
import { randomRoutedLevel } from "./levels.js";
import { cellOf, cellsWhere, fitsOn, hordeAt, pointIn } from "./positions.js";
import { seeded } from "./random.js";

export function randomArmyLevel(random, makeLevel = randomRoutedLevel) {
  return makeLevel(random, randomGrid(random, random.between(6, 14), random.between(6, 11)));
}

/** Agents on all of a board's routes and legs, each on free ground from which it has a way out. */
export function randomArmy(random, { grid, routes }, count) {
  const places = routes.flatMap((route, guide) =>
    route.fields.flatMap((field, leg) =>
      cellsWhere(grid, (cell) => fitsOn({ grid, ...route }, field, cell) && route.laneFrom(cell, leg)).map((cell) => ({
        guide,
        leg,
        ...pointIn(random, { grid, bodySize: route.bodySize }, cell),
      })),
    ),
  );
  const chosen = Array.from({ length: count }, () => random.pick(places));
  const anyRadius = () => random.pick([0, 0.1, 0.3, 0.3, 0.5, 0.8]) * grid.cellSize;
  const columns = {
    speed: chosen.map(() => 2 + 6 * random.fraction()),
    radius: random.chance(0.6) ? anyRadius() : chosen.map(anyRadius),
    guide: Uint8Array.from(chosen, ({ guide }) => guide),
    leg: Uint8Array.from(chosen, ({ leg }) => leg),
  };
  return hordeAt(chosen, columns, random.pick([Float32Array, Float64Array]));
}

/** Each agent's route, leg and cell, and whether its body is clear of walls and towers there. */
export function placesOf({ grid, routes }, { count, guide, leg, x, y }) {
  return Array.from({ length: count }, (_, agent) => {
    const route = routes[guide[agent]];
    const world = { grid, bodySize: route.bodySize };
    const cell = cellOf(world, x[agent], y[agent]);
    return { route, leg: leg[agent], cell, isFree: fitsOn(world, route.fields[0], cell) };
  });
}

/** Plays one army on several backends, through edits, shoves, end points and moves of any length, and compares every bit. */
export function compareArmies(backends, seed, makeLevel) {
  const random = seeded(seed);
  const level = randomArmyLevel(random, makeLevel);
  const { grid } = level;
  const boards = backends.map((pathing) => pathing.createBoard(level));
  const hordes = boards.map((board) => createHorde(board.routes));
  const army = randomArmy(random, boards[0], random.pick([1, 2, 7, 60]));
  army.speed = army.speed.map((speed) => (random.chance(0.15) ? 0 : speed));
  const armies = boards.map(() => structuredClone(army));
  const anyShove = () => (random.chance(0.3) ? (random.fraction() - 0.5) * random.pick([1, 9, 1e300]) : 0);
  for (let frame = 0; frame < 14; frame++) {
    const cell = random.below(grid.size);
    const edit = random.pick([{ place: cell, strength: 3 }, { remove: boards[0].towers.slice(0, 1) }, { exits: cell }]);
    const displace = random.chance(0.5);
    const seconds = random.pick([0, 1 / 60, 1 / 60, 1 / 20, 0.1, 0.3, frame === 9 ? 1e308 : 0.02]);
    const shoves = random.chance(0.3) ? { pushX: army.speed.map(anyShove), pushY: army.speed.map(anyShove) } : {};
    const ends = boards[0].routes.flatMap(({ exits }) => [...exits, ...exits]);
    const toward = random.chance(0.7) ? ends.map((end) => pointIn(random, { grid }, end)) : [];
    const [first, ...others] = boards.map((board, index) => {
      const verdict = board.apply(edit, { enemies: hordes[index], displace });
      const before = placesOf(board, armies[index]);
      const result = hordes[index].move({ ...armies[index], ...shoves }, seconds, { toward });
      const staysFree = placesOf(board, armies[index]).every(({ isFree }, agent) => isFree || !before[agent].isFree);
      assert(staysFree, `seed ${seed}, frame ${frame}: an agent went into a wall or a tower`);
      return [verdict, result, armies[index], hordes[index].target(0, 0, Infinity)];
    });
    for (const other of others) assert.deepEqual(other, first, `seed ${seed}, frame ${frame}`);
  }
}
