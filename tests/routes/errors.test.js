import { hexGrid, squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";

onEachBackend("a bad route", (pathing) => {
  const options = level("S..#.../...#.../......E");
  const boss = (route) => () => pathing.createBoard({ ...options, routes: { boss: route } });
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

  it.each([
    [{ bodySize: 2 }, /^route "boss", leg 0: spawn 0 .*no way is wide enough for a body of size 2/],
    [{ bodySize: 2, spawns: 2 }, /^route "boss", leg 0: spawn 2 .*does not fit.*covers a wall/],
    [{ bodySize: 2, spawns: 14 }, /^route "boss", leg 0: spawn 14 .*does not fit.*leaves the grid/],
    [
      { checkpoints: [1, 3] },
      /^route "boss", leg 1: checkpoint 1 \(cell 3, column 3, row 0\) is closed: it is on a wall/,
    ],
    [
      { checkpoints: [1], blocked: level("..#..../..#..../..#....").blocked },
      /^route "boss", leg 1: checkpoint 0 .*cannot reach an exit/,
    ],
    [{ exits: 3 }, /^route "boss", leg 0: every exit is on a wall/],
    [{ exits: [] }, /^exits of route "boss" must hold at least one cell/],
    [{ checkpoint: [1] }, /key of route "boss" must be one of .*"checkpoints".*got "checkpoint"/],
    [{ checkpoints: [21] }, /checkpoints of route "boss"\[0\] must be a cell/],
    [{ checkpoints: many(33, () => 1) }, /checkpoints of route "boss" may have at most 32/],
    [{ breach: "always" }, /breach of route "boss" must be one of/],
    [{ reach: 65 }, /reach of route "boss" must be a number from 0 to 64/],
    [{ bodySize: 17 }, /bodySize of route "boss" must be an integer from 1 to 16/],
    [{ costs: [1] }, /costs of route "boss" must have one number for each/],
  ])("%j is refused by name", (route, message) => expectError(boss(route), RangeError, message));

  it("is refused for an even body on hexagons", () => {
    const make = () =>
      pathing.createBoard({ grid: hexGrid(9, 9), spawns: 40, exits: 0, routes: { boss: { bodySize: 2 } } });
    expectError(make, RangeError, /bodySize of route "boss" must be odd on hexagons; got 2/);
  });

  it("is refused for its name, or for being one too many", () => {
    expectError(() => pathing.createBoard({ ...options, routes: { main: {} } }), RangeError, /route "main"/);
    const routes = Object.fromEntries(many(32, (index) => [`r${index}`, {}]));
    expectError(() => pathing.createBoard({ ...options, routes }), RangeError, /at most 31 routes/);
  });

  it("is refused before anything is allocated if the fields would be too large", () => {
    const make = () =>
      pathing.createBoard({ grid: squareGrid(2048, 2048), spawns: 0, exits: 99, checkpoints: many(16, Number) });
    expectError(make, RangeError, /at most 67108864 cells in all; its routes need 17 fields/);
  });

  it("is refused wherever a name is taken", () => {
    const board = boss({})();
    for (const call of [
      () => board.route("bos"),
      () => board.place(1, { enemiesByRoute: { bos: [] } }),
      () => board.placeable({ enemiesByRoute: { bos: 2 } }),
      () => board.crowd.add({ cell: 0, speed: 1, route: "bos" }),
    ]) {
      expectError(call, RangeError, /must be one of "main", "boss"; got "bos"/);
    }
    expectError(() => board.route("boss").laneFrom(0, 1), RangeError, /leg must be an integer from 0 to 0/);
    expectError(() => board.place(1, { strength: 0 }), RangeError, /strength/);
    expect(board.towers).toEqual([]);
  });

  it("is refused in a Map, which would otherwise read as empty", () => {
    const routes = new Map([["boss", {}]]);
    expectError(() => pathing.createBoard({ ...options, routes }), TypeError, /^routes must be a plain.*got a Map/);
    const board = boss({})();
    const enemiesByRoute = new Map([["boss", [1]]]);
    expectError(() => board.place(1, { enemiesByRoute }), TypeError, /^enemiesByRoute must be a plain.*got a Map/);
    expect(board.towers).toEqual([]);
  });

  it("blames the exits, not the spawn, if they are all walls", () => {
    expectError(() => pathing.createBoard({ ...options, exits: [3, 10] }), RangeError, /^every exit is on a wall/);
  });
});
