// What makers of each kind of game depend on.

import { drawBoard, NO_CELL, squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { level } from "../support/levels.js";
import { throughText } from "../support/saves.js";

onEachBackend("routes", (pathing) => {
  const fourWay = (rows, options) => pathing.createBoard({ ...level(rows, { diagonals: false }), ...options });

  it("goes by a checkpoint, which cannot be built on", () => {
    const board = fourWay("S...E/.....", { checkpoints: [7] });
    expect(board.lanes).toEqual([
      {
        spawn: 0,
        cost: 6,
        path: [0, 1, 2, 7, 8, 9, 4],
        waypoints: [0, 2, 7, 9, 4],
        jumps: [],
        route: "main",
        breaches: [],
      },
    ]);
    expect(board.check(7)).toMatchObject({ reason: "unbuildable", message: "You can't build on a checkpoint." });
    expect(board.check([3, 8])).toMatchObject({ reason: "seals-route", cells: [7], routes: ["main"] });
  });

  it("goes there and back", () => {
    const board = fourWay("S...", { checkpoints: [3], exits: 0 });
    expect(board.lanes[0].path).toEqual([0, 1, 2, 3, 2, 1, 0]);
    expect(board.check(1).cells).toEqual([0, 3]);
  });

  it("leaves no gap too narrow for a big enemy", () => {
    const board = fourWay("S.....E/......./.......", { bodySize: 2 });
    expect([board.check(10).reason, board.check(3).ok, board.check(8).reason]).toEqual(["seals-route", true, "spawn"]);
  });

  it("keeps each route's own exit open", () => {
    const grid = squareGrid(5, 5, { diagonals: false });
    const board = pathing.createBoard({ grid, spawns: 0, exits: 24, routes: { b: { spawns: 20, exits: 4 } } });
    expect(board.place(grid.rect(0, 2, 5, 1))).toMatchObject({
      reason: "seals-route",
      cells: [0, 20],
      routes: ["main", "b"],
    });
  });

  it("passes three checkpoints in one long frame as in many short ones", () => {
    const [long, short] = [0, 1].map(() => fourWay("S......E/........", { checkpoints: [9, 2, 11] }).crowd);
    for (const crowd of [long, short]) crowd.add({ cell: 0, speed: 1 });
    const passed = Array.from({ length: 60 }, () => short.advance(1 / 8).passed).flat();
    expect(long.advance(7.5).passed).toEqual(passed);
    expect([passed.length, long.get(1)]).toEqual([3, short.get(1)]);
  });

  it("attacks a diagonal wall, and only once it is sealed", () => {
    const grid = squareGrid(6, 6);
    const board = pathing.createBoard({ grid, spawns: 0, exits: 35, breach: "when-sealed" });
    const wall = [0, 1, 2, 3, 4, 5].map((x) => grid.cell(x, 5 - x));
    board.place(wall.slice(2), { strength: 1 });
    expect(board.lanes[0].breaches).toEqual([]);
    expect(board.place(wall.slice(0, 2), { strength: 1 })).toEqual({ ok: true });
    const { breaches } = board.lanes[0];
    expect(breaches).toHaveLength(1);
    board.crowd.add({ cell: 0, speed: 1 });
    expect([...board.crowd.advance(100).attacking]).toEqual(breaches);
    board.remove(wall.slice(0, 2));
    expect([...board.crowd.advance(0.1).attacking]).toEqual([NO_CELL]);
  });

  it("leaves no trace of a tower sold after a load", () => {
    const make = () => fourWay("S......E/......../......../........", { bodySize: 2 });
    const board = make();
    board.place(4);
    const loaded = pathing.loadBoard(throughText(board));
    loaded.remove(4);
    expect([loaded.field.distances, loaded.toJSON()]).toEqual([make().field.distances, make().toJSON()]);
  });

  it("stops beside a solid base, around which all but the last cell can be built on", () => {
    const { grid } = level("......./......./......./......./......./......./.......");
    const exits = grid.rect(2, 2, 3, 3);
    const board = fourWay("S....../......./..###../..###../..###../......./.......", { exits, reach: 1 });
    board.crowd.add({ cell: 0, speed: 1 });
    expect(board.crowd.advance(9).arrived).toMatchObject([{ cell: 9 }]);
    const beside = [9, 10, 11, 15, 22, 29, 19, 26, 33, 37, 38, 39];
    expect(beside.map((cell) => board.place(cell).reason)).toEqual([...Array(11).fill(undefined), "seals-route"]);
  });

  it.each([
    [0.5, 4],
    [1, 3],
    [1.4, 3],
    [1.5, 2],
  ])("with a reach of %d, stops after %d steps", (reach, cost) => {
    expect(fourWay("S../.../..E", { reach }).lanes[0].cost).toBe(cost);
  });

  it("says that a route is sealed in words that suit how many there are", () => {
    expect(fourWay("S.E").check(1).message).toBe("That would block the only route.");
    expect(fourWay("S.E", { routes: { b: {} } }).check(1).message).toBe(
      "That would leave some enemies no way through.",
    );
  });

  it("builds on high ground, which stays a wall when the tower is sold", () => {
    const board = fourWay("S^^E/....", { routes: { fish: { blocked: new Uint8Array(8) } } });
    expect(board.lanes.map(({ cost }) => cost)).toEqual([5, 3]);
    board.place(1);
    expect([drawBoard(board), board.lanes.map(({ cost }) => cost)]).toEqual(["ST^E\n****", [5, 5]]);
    board.remove(1);
    expect(board.lanes.map(({ cost }) => cost)).toEqual([5, 3]);
  });

  it("has one field for legs with the same mover and goals", () => {
    const board = fourWay("S...E/.....", {
      checkpoints: [7, 5, 7],
      routes: { b: { spawns: 9 }, big: { bodySize: 2, checkpoints: [] } },
    });
    const distinct = new Set(board.routes.flatMap(({ fields }) => fields.map(({ distances }) => distances)));
    expect(distinct.size).toBe(4);
    expect(board.field.distances).toBe(board.route("b").fields[3].distances);
  });

  it("keeps a lane as it was, though it is first read after edits", () => {
    const board = fourWay("S...E", { breach: "when-cheaper" });
    board.place(2, { strength: 7 });
    const [lane] = board.lanes;
    const [previewed] = board.preview(3).lanes;
    board.remove(2);
    expect(JSON.parse(JSON.stringify([lane, previewed]))).toMatchObject([
      { cost: 10, path: [0, 1, 2, 3, 4], breaches: [2] },
      { cost: 264, breaches: [2, 3] },
    ]);
    expect([lane, lane.path, lane.waypoints, lane.breaches].every(Object.isFrozen)).toBe(true);
  });
});
