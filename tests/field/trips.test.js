// findPath and reachable with several goals, a reach, a limit and cells to avoid.

import assert from "node:assert/strict";
import { NO_CELL, parseLevel, squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { costsFrom, fewestTurns, measurePath } from "../oracle/forward.js";
import { geometryOf } from "../oracle/geometry.js";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { GRID_KINDS } from "../support/grids.js";
import { seeded } from "../support/random.js";
import { oracleOf, randomSmallField } from "../support/small-fields.js";

function randomTrip(random, { size }) {
  const some = (count) => Array.from({ length: count }, () => random.below(size));
  const from = random.below(size);
  const options = {
    reach: random.pick([0, 0, 1, 1.5, 3]),
    maxCost: random.pick([Infinity, Infinity, 0, 3, 7.5]),
    avoid: [...some(random.pick([0, 0, 2, 9])), ...random.pick([[], [from, NO_CELL]])],
  };
  return { from, to: some(random.pick([1, 1, 2, 7])), options };
}

/** The oracle's field that has a trip's targets as its exits, and walls on what it avoids. */
function oracleForTrip(field, bodySize, { from, to, options }) {
  const { grid, costs, fences, portals } = field;
  const own = geometryOf(grid).body(from, bodySize);
  const blocked = field.blocked.map((wall, cell) => wall || (options.avoid.includes(cell) && !own.includes(cell)));
  return oracleOf({ grid, blocked, costs, fences, portals }, { exits: to, bodySize, reach: options.reach });
}

/** Where `closest` must end: nearest to any target, then cheapest, then lowest. */
function closestCell(grid, spent, { to, options }) {
  const apart = (cell) => Math.min(...to.map((target) => Math.round(4 * geometryOf(grid).beeline(cell, target) ** 2)));
  const within = [...spent.keys()].filter((cell) => spent[cell] < Infinity && spent[cell] <= options.maxCost);
  return within.sort((a, b) => apart(a) - apart(b) || spent[a] - spent[b] || a - b)[0];
}

onEachBackend("a unit with goals of its own", (pathing, firstSeed) => {
  it("stops beside a building", () => {
    const field = pathing.createField({ ...parseLevel("....\n.##.\n.##.\n....", { diagonals: false }), exits: [] });
    expect(field.findPath(15, [5, 6, 9, 10], { reach: 1 })).toEqual([15, 14]);
    expect(field.findPath(15, [5, 6, 9, 10])).toEqual([]);
  });

  it("goes no farther than maxCost, whatever the field's is", () => {
    const field = pathing.createField({ grid: squareGrid(10, 1), exits: [], maxCost: 1 });
    expect(field.findPath(0, 9, { maxCost: 3 })).toEqual([]);
    expect(field.findPath(0, 9, { maxCost: 3, closest: true })).toEqual([0, 1, 2, 3]);
    expect(field.findPath(0, 3, { maxCost: 3 })).toEqual([0, 1, 2, 3]);
  });

  it("moves off its own cell, which is among those to avoid", () => {
    const field = pathing.createField({ grid: squareGrid(3, 2, { diagonals: false }), exits: [] });
    expect(field.findPath(0, 2, { avoid: [0, 1] })).toEqual([0, 3, 4, 5, 2]);
    expect([...field.reachable(0, 2, { avoid: [0, 1] }).cells]).toEqual([0, 3, 4]);
  });

  it("takes a large body's own cell to a lone cell, and any of its cells to a list", () => {
    const field = pathing.createField({ grid: squareGrid(6, 2), exits: [], bodySize: 2 });
    expect(field.findPath(0, 3)).toEqual([0, 1, 2, 3]);
    expect(field.findPath(0, 3, { maxCost: 9 })).toEqual([0, 1, 2, 3]);
    expect(field.findPath(0, [3])).toEqual([0, 1, 2]);
    expect(field.findPath(0, 3, { reach: 0 })).toEqual([0, 1, 2]);
  });

  it("finds no way to no cells", () => {
    const field = pathing.createField({ grid: squareGrid(3, 1), exits: [] });
    for (const to of [[], [NO_CELL], NO_CELL]) expect(field.findPath(0, to, { closest: true })).toEqual([]);
  });

  it("avoids a tower that it could break, and leaves the tower standing", () => {
    const board = pathing.createBoard({ ...parseLevel("S.E\n...", { diagonals: false }), breach: "when-cheaper" });
    board.place(1, { strength: 2 });
    const saved = JSON.stringify(board);
    expect(board.field.findPath(0, 2, { avoid: 1 })).toEqual([0, 3, 4, 5, 2]);
    expect(board.field.findPath(0, 2)).toEqual([0, 1, 2]);
    expect(JSON.stringify(board)).toBe(saved);
  });

  it.each(Object.keys(GRID_KINDS))("agrees with brute force on %s, and leaves the field as it was", (kind) => {
    let [found, stoppedShort] = [0, 0];
    for (let seed = firstSeed; seed < firstSeed + 40; seed++) {
      const random = seeded(seed);
      const setup = randomSmallField(random, kind);
      const field = pathing.createField(setup);
      const state = () => [field.blocked.slice(), field.costs.slice(), field.distances.slice(), field.flow()];
      const before = state();
      for (let query = 0; query < 6; query++) {
        const trip = randomTrip(random, field.grid);
        const { from, to, options } = trip;
        const oracle = oracleForTrip(field, setup.bodySize, trip);
        const expected = oracle.distances[from] <= options.maxCost ? oracle.path(from) : [];
        assert.deepEqual(field.findPath(from, to, options), expected, `seed ${seed}`);
        if (oracle.blocked[from]) continue;

        const spent = costsFrom(oracle, from);
        const { cells } = field.reachable(from, options.maxCost, { avoid: options.avoid });
        const within = [...spent.keys()].filter((cell) => spent[cell] < Infinity && spent[cell] <= options.maxCost);
        assert.deepEqual([...cells], within, `seed ${seed}`);

        const closest = field.findPath(from, to, { ...options, closest: true });
        if (expected.length > 0) {
          found++;
          assert.deepEqual(closest, expected, `seed ${seed}`);
          const cost = oracle.distances[from];
          const ends = within.filter((cell) => oracle.distances[cell] === 0 && spent[cell] === cost);
          const turns = Math.min(...ends.map((end) => fewestTurns(oracle, from, end)));
          const straightest = field.findPath(from, to, { ...options, fewestTurns: true });
          assert.deepEqual(measurePath(oracle, straightest), { cost, turns }, `seed ${seed}`);
          assert.ok(ends.includes(straightest.at(-1)), `seed ${seed}`);
        } else {
          stoppedShort++;
          const end = closestCell(field.grid, spent, trip);
          assert.deepEqual(closest, field.findPath(from, end, { avoid: options.avoid }), `seed ${seed}`);
        }
      }
      assert.deepEqual(state(), before, `seed ${seed}`);
    }
    expect(Math.min(found, stoppedShort)).toBeGreaterThan(20);
  });

  it("refuses bad options, with nothing changed", () => {
    const field = pathing.createField({ grid: squareGrid(3, 1), exits: 0 });
    expectError(() => field.findPath(0, [1, 3]), RangeError, /to\[1\] must be a cell/);
    expectError(() => field.findPath(0, 2, { reach: -1 }), RangeError, /reach must be a number from 0 to 64/);
    expectError(() => field.findPath(0, 2, { avoid: 1, maxCost: NaN }), RangeError, /maxCost must be/);
    expectError(() => field.findPath(0, 2, { avoid: [1, 9] }), RangeError, /avoid\[1\] must be a cell/);
    expectError(() => field.findPath(0, 2, { avoid: new Uint8Array(3) }), TypeError, /avoid must be .* not a mask/);
    expectError(() => field.findPath(0, 2, { avoid: new Set([1]) }), TypeError, /avoid must be a cell or a list/);
    expectError(() => field.reachable(0, 2, { reach: 1 }), RangeError, /each key of options/);
    expectError(() => field.reachable(0, { avoid: 1 }), TypeError, /maxCost must be/);
    expect([...field.blocked, ...field.findPath(0, 2)]).toEqual([0, 0, 0, 0, 1, 2]);
  });
});
