import { squareGrid } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { assertFilteredQueries } from "../support/enemies.js";
import { expectError } from "../support/errors.js";
import { GRID_KINDS } from "../support/grids.js";
import { level, randomRoutedLevel } from "../support/levels.js";
import { play } from "../support/play.js";
import { seeded } from "../support/random.js";

const KINDS = Object.values(GRID_KINDS);
const WEIGHTS = {
  ...{ aimFiltered: 8, look: 4, advance: 8, spawn: 10, shoot: 1, move: 1 },
  ...{ build: 2, ambush: 1, edit: 4, sell: 1, snapshot: 1, restore: 1, saveAndLoad: 1 },
};
const EVENTS = ["kept", "passed over", "seen", "hidden", "seen over towers"];
const TRAFFIC = ["arrived", "landed", "passed", "attacking", "edited"];

function withBreaching(random, grid) {
  const options = randomRoutedLevel(random, grid);
  for (const route of [options, ...Object.values(options.routes)]) {
    route.breach = random.pick(["when-sealed", "when-cheaper"]);
  }
  return options;
}

onEachBackend("aiming", (pathing, firstSeed) => {
  /** Enemy 1 is last and enemy 4 is first. */
  function fourInLine() {
    const board = pathing.createBoard(level("S......E/........"));
    for (const cell of [0, 1, 2, 3]) board.crowd.add({ cell, speed: 1 });
    return board;
  }

  it("agrees with scans, and predicts each advance, in random games", () => {
    const seen = {};
    for (let game = 0; game < 12; game++) {
      const makeLevel = game < KINDS.length ? randomRoutedLevel : withBreaching;
      play(pathing, KINDS[game % KINDS.length], makeLevel, WEIGHTS, firstSeed + game, seen);
    }
    expect(Object.keys(seen)).toEqual(expect.arrayContaining([...EVENTS, ...TRAFFIC]));
  });

  it("asks `where` in order among thousands, many of them level", () => {
    const random = seeded(firstSeed);
    const grid = squareGrid(30, 20);
    const { crowd } = pathing.createBoard({ grid, spawns: 0, exits: grid.size - 1 });
    for (let count = 0; count < 3000; count++) {
      crowd.add({ cell: random.below(grid.size), speed: random.below(3), flying: random.chance(0.2) });
    }
    for (const share of [0, 0.01, 0.5, 1]) {
      for (let count = 0; count < 100; count++) crowd.remove(random.between(1, 3000));
      const enemies = Array.from(crowd.advance(0.3).ids, (id) => crowd.get(id));
      const accepted = new Set(enemies.filter(() => random.chance(share)).map(({ id }) => id));
      assertFilteredQueries(crowd, enemies, { x: 15, y: 10, radius: 8, keep: random.pick(enemies).id }, accepted);
    }
  });

  it("keeps a target until it leaves the circle, is refused or is gone", () => {
    const { crowd } = fourInLine();
    const aim = (options) => crowd.target(2.5, 0.5, 1, options);
    expect([aim(), aim({ keep: undefined }), aim({ keep: 2 }), aim({ keep: 1 })]).toEqual([4, 4, 2, 4]);
    expect([aim({ keep: 2, where: (id) => id !== 2 }), aim({ keep: 2, flying: true })]).toEqual([4, undefined]);
    crowd.remove(2);
    expect([2, 0, -1, 2 ** 40].map((keep) => aim({ keep }))).toEqual([4, 4, 4, 4]);
  });

  it("predicts round a bend, up to the exit, and moves nobody", () => {
    const board = pathing.createBoard(level("S../##./E..", { diagonals: false }));
    const id = board.crowd.add({ cell: 0, speed: 2, from: { x: -0.5, y: 0.5 } });
    const saved = JSON.stringify(board);
    expect([0, 0.25, 2, 2.75, 99, Number.MAX_VALUE].map((seconds) => board.crowd.predict(id, seconds))).toEqual([
      { x: -0.5, y: 0.5 },
      { x: 0, y: 0.5 },
      { x: 2.5, y: 1.5 },
      { x: 2, y: 2.5 },
      { x: 0.5, y: 2.5 },
      { x: 0.5, y: 2.5 },
    ]);
    expect(JSON.stringify(board)).toBe(saved);
    board.crowd.remove(id);
    expect([board.crowd.predict(id, 1), board.crowd.predict(7, 1)]).toEqual([undefined, undefined]);
  });

  it("predicts that a breaching enemy stops at a tower", () => {
    const board = pathing.createBoard({ ...level("S....E"), breach: "when-sealed" });
    const id = board.crowd.add({ cell: 0, speed: 1 });
    board.place(3);
    expect(board.crowd.predict(id, 99)).toEqual({ x: 2.5, y: 0.5 });
  });

  it("names a bad argument, even with nobody in range", () => {
    const { crowd } = pathing.createBoard(level("S.E"));
    for (const query of ["within", "target"]) {
      for (const where of [true, null, "seen"]) {
        expectError(() => crowd[query](0, 0, 1, { where }), TypeError, /^where must be a function; got/);
      }
    }
    for (const keep of [1.5, NaN]) expectError(() => crowd.target(0, 0, 1, { keep }), RangeError, /^keep must be an/);
    expectError(() => crowd.target(0, 0, 1, { keep: { id: 1 } }), TypeError, /^keep must be an integer; got an object/);
    expectError(() => crowd.predict("1", 1), TypeError, /^id must be an integer/);
    expectError(() => crowd.predict(1), TypeError, /^seconds must be/);
    for (const seconds of [-1, NaN, Infinity]) expectError(() => crowd.predict(1, seconds), RangeError, /^seconds/);
  });

  it.each(["within", "target"])("refuses every change from inside the `where` of %s, and no later one", (query) => {
    const board = fourInLine();
    const { crowd } = board;
    const snapshot = board.snapshot();
    board.place(12);
    const changes = [
      ["crowd", () => crowd.add({ cell: 0, speed: 1 })],
      ["crowd", () => crowd.remove(1)],
      ["crowd", () => crowd.move(2, { cell: 5 })],
      ["crowd", () => crowd.setSpeed(2, 3)],
      ["crowd", () => crowd.advance(0.1)],
      ["board", () => board.place(14)],
      ["board", () => board.place(0)],
      ["board", () => board.place(3, { displace: true })],
      ["board", () => board.apply({ terrain: [{ cells: 8, blocked: true }] })],
      ["board", () => board.setStrength(12, 3)],
      ["board", () => board.remove(12)],
      ["board", () => board.setCost(9, 3)],
      ["board", () => board.restore(snapshot)],
    ];
    for (const [subject, change] of changes) {
      const saved = JSON.stringify(board);
      // A nested query that has returned must not release the lock of the outer query.
      const where = () => crowd.within(0, 0, 99, { where: () => true }) && change();
      const message = new RegExp(`^the ${subject} cannot be changed from inside "where"`);
      expectError(() => crowd[query](0, 0, 99, { where }), Error, message);
      expect(JSON.stringify(board)).toBe(saved);
      change();
    }
  });

  it("lets `where` read anything, and change another board", () => {
    const [board, other] = [fourInLine(), fourInLine()];
    const { crowd } = board;
    const frame = crowd.advance(0.25);
    board.place(6);
    const asked = [];
    const where = (id) => {
      asked.push(id);
      expect([crowd.target(0, 0, 99, { prefer: "last" }), crowd.within(3.75, 0.5, 0)]).toEqual([1, [4]]);
      expect(crowd.target(9, 0, 99, { prefer: "nearest", where: (inner) => inner < id })).toBe(id - 1 || undefined);
      expect([crowd.get(id).x, crowd.predict(id, 0).x, frame.remainingLength[id - 1]]).toEqual([
        id - 0.25,
        id - 0.25,
        7.75 - id,
      ]);
      expect([board.check(14).reason, board.preview({ remove: 6, place: 14 }).ok]).toEqual(["seals-route", true]);
      board.snapshot();
      createPlanner(board, { towers: 1 }).run(5);
      other.crowd.advance(0.1);
      pathing.createField(level("..E")).block(0);
      return id <= 2;
    };
    expect(crowd.target(0, 0, 99, { prefer: "nearest", where: (id) => !where(id) })).toBe(3);
    expect(crowd.target(0, 0, 99, { where })).toBe(2);
    expect(crowd.within(0, 0, 99, { where })).toEqual([1, 2]);
    expect(asked).toEqual([1, 2, 3, 4, 3, 2, 1, 2, 3, 4]);
  });
});
