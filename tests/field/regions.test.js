import assert from "node:assert/strict";
import { NO_CELL, parseLevel, squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { geometryOf } from "../oracle/geometry.js";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { GRID_KINDS } from "../support/grids.js";
import { randomFence, randomPortal } from "../support/links.js";
import { randomCells } from "../support/mazes.js";
import { seeded } from "../support/random.js";
import { oracleOf, randomSmallField } from "../support/small-fields.js";

/** For each cell, the set of those that it can walk to. */
function reachedByBruteForce({ legal, blocked }) {
  return legal.map((_, from) => {
    const reached = new Set(blocked[from] ? [] : [from]);
    for (const cell of reached) for (const { to } of legal[cell]) reached.add(to);
    return reached;
  });
}

const lowestCells = (reached) =>
  reached.map((_, cell) => reached.findIndex((other, lowest) => other.has(cell) && reached[cell].has(lowest)));

function editAtRandom(random, field) {
  const { grid } = field;
  const cell = random.below(grid.size);
  const some = (link) => (link ? [link] : []);
  random.pick([
    () => field.block(randomCells(random, grid)),
    () => field.block(cell),
    () => field.unblock(randomCells(random, grid)),
    () => field.unblock(randomCells(random, grid)),
    () => field.addFences(some(randomFence(random, geometryOf(grid), cell))),
    () => field.removeFences(some(random.pick(field.fences))),
    () => field.addPortals(some(randomPortal(random, geometryOf(grid), cell))),
    () => field.removePortals(some(random.pick(field.portals))),
    () => {
      field.blocked[cell] ^= 1;
      field.rebuild();
    },
  ])();
}

onEachBackend("connected and regions", (pathing, firstSeed) => {
  it("gives rooms, with the doors avoided", () => {
    const field = pathing.createField({ ...parseLevel("..#..\n.....\n..#.."), exits: [] });
    expect([...field.regions()]).toEqual([0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0]);
    expect([...field.regions({ avoid: 7 })]).toEqual([0, 0, -1, 3, 3, 0, 0, -1, 3, 3, 0, 0, -1, 3, 3]);
    expect([field.connected(0, 4), field.connected(0, 2), field.connected(NO_CELL, 0)]).toEqual([true, false, false]);
  });

  it("tells the two ways of a one-way fence apart", () => {
    const field = pathing.createField({
      grid: squareGrid(2, 1),
      exits: [],
      fences: [{ from: 0, to: 1, oneWay: true }],
    });
    expect([field.connected(0, 1), field.connected(1, 0)]).toEqual(
      [0, 1].map((from) => field.findPath(from, 1 - from).length > 0),
    );
    expect(field.connected(0, 1)).not.toBe(field.connected(1, 0));
    expect([...field.regions()]).toEqual([0, 1]);
  });

  it("parts a corridor that one edit cuts twice into three", () => {
    const field = pathing.createField({ grid: squareGrid(400, 1), exits: [] });
    expect(field.connected(0, 399)).toBe(true);
    field.block([200, 204]);
    expect([...new Set(field.regions())]).toEqual([0, NO_CELL, 201, 205]);
  });

  it("follows a chain of 60,000 one-way portals", () => {
    const grid = squareGrid(400, 300);
    const blocked = new Uint8Array(grid.size).map((_, cell) => (cell + Math.floor(cell / 400)) % 2);
    const free = [...blocked.keys()].filter((cell) => !blocked[cell]);
    const portals = free.slice(1).map((to, index) => ({ from: free[index], to, oneWay: true }));
    const field = pathing.createField({ grid, blocked, exits: [], portals });
    expect([field.connected(free[0], free.at(-1)), field.connected(free.at(-1), free[0])]).toEqual([true, false]);
  });

  it("follows a board through towers, previews, parted routes and a restore", () => {
    const board = pathing.createBoard({ ...parseLevel("S.E..\n###..", { diagonals: false }), routes: { other: {} } });
    const answers = () => ["main", "other"].map((name) => board.route(name).fields[0].connected(0, 4));
    const before = board.snapshot();
    board.preview({ place: 3, remove: 9 });
    expect(answers()).toEqual([true, true]);
    board.apply({ terrain: [{ cells: 3, blocked: true, route: "other" }] });
    expect(answers()).toEqual([true, false]);
    board.place(3);
    expect(answers()).toEqual([false, false]);
    board.restore(before);
    expect(answers()).toEqual([true, true]);
  });

  it.each(Object.keys(GRID_KINDS))("agrees with brute force between edits, on %s", (kind) => {
    const answers = [0, 0];
    for (let seed = firstSeed; seed < firstSeed + 12; seed++) {
      const random = seeded(seed);
      const setup = randomSmallField(random, kind);
      const field = pathing.createField(setup);
      const { grid } = field;
      for (let turn = 0; turn < 15; turn++) {
        for (let edits = random.pick([1, 1, 4]); edits > 0; edits--) editAtRandom(random, field);
        const reached = reachedByBruteForce(oracleOf(field, setup));
        for (let question = 0; question < 12; question++) {
          const [from, to] = [random.below(grid.size), random.below(grid.size)];
          const avoid = randomCells(random, grid);
          field.findPath(from, to, { avoid });
          assert.equal(field.findPath(from, to).length > 0, reached[from].has(to), `seed ${seed}`);
          assert.equal(field.connected(from, to), reached[from].has(to), `seed ${seed}`);
          answers[Number(reached[from].has(to))]++;
        }
        assert.deepEqual([...field.regions()], lowestCells(reached), `seed ${seed}`);
      }
      const avoid = randomCells(random, grid);
      const { costs, fences, portals } = field;
      const blocked = field.blocked.map((wall, cell) => wall || avoid.includes(cell));
      const reached = reachedByBruteForce(oracleOf({ grid, blocked, costs, fences, portals }, setup));
      assert.deepEqual([...field.regions({ avoid })], lowestCells(reached), `seed ${seed}`);
    }
    expect(Math.min(...answers)).toBeGreaterThan(100);
  });

  it("refuses bad arguments", () => {
    const field = pathing.createField({ grid: squareGrid(3, 1), exits: 0 });
    expectError(() => field.connected(0, 3), RangeError, /to must be a cell/);
    expectError(() => field.connected(0, [1]), TypeError, /to must be a cell/);
    expectError(() => field.connected(0, 0, 2, 0), TypeError, /too many arguments/);
    expectError(() => field.regions({ doors: 1 }), RangeError, /each key of options/);
    expectError(() => field.regions([1]), TypeError, /options must be/);
  });
});
