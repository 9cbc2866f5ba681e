import { NO_CELL, squareGrid } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { describe, expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { expectError } from "../../support/errors.js";
import { level } from "../../support/levels.js";
import { throughText } from "../../support/saves.js";

onEachBackend("edits", (pathing) => {
  const fourWay = (rows, options) => pathing.createBoard({ ...level(rows, { diagonals: false }), ...options });
  const heardBy = (board) => {
    const heard = [];
    board.onChange(({ type, cells }) => heard.push([type, ...cells]));
    return heard;
  };

  it("guard a spawn once it has opened", () => {
    const board = fourWay("S...E/##.##/##.##");
    expect(board.check(7).ok).toBe(true);
    board.apply({ spawns: [0, 12] });
    expect([board.spawns, board.check(7)]).toMatchObject([[0, 12], { reason: "seals-route", cells: [12] }]);
  });

  it("take a strength as an option too, though their own comes first", () => {
    const board = fourWay("S...E/.....");
    board.apply({ place: 1 }, { strength: 7 });
    board.apply({ place: 2, remove: 0 }, { strength: 8 });
    board.apply({ place: 3, strength: 9 }, { strength: 8 });
    expect([1, 2, 3].map((cell) => board.tile(cell).strength)).toEqual([7, 8, 9]);
  });

  it("count a big body astride a new fence as in the way, and can move it aside", () => {
    const board = fourWay("S....E/....../....../......", { bodySize: 2 });
    const edit = { addFences: [{ from: 14, to: 15 }] };
    expect(board.check(edit, { enemies: 14, displace: true })).toMatchObject({ reason: "enemy", cells: [14] });
    const id = board.crowd.add({ cell: 14, speed: 1 });
    expect(board.check(edit)).toMatchObject({ reason: "enemy", cells: [14] });
    expect([board.apply(edit, { displace: true }).ok, board.crowd.get(id).cell]).toEqual([true, 13]);
  });

  it("keep a preview's lanes while the pointer rests, but not its verdict on enemies", () => {
    const board = fourWay("S...E/#.###/#.###");
    const gate = () => ({ terrain: [{ cells: 6, blocked: true }] });
    const { lanes } = board.preview(gate());
    expect(board.preview(gate(), { enemies: 11 })).toMatchObject({ reason: "traps-enemy", cells: [11] });
    expect(board.preview(gate()).lanes).toBe(lanes);
    expect(board.preview({ terrain: [{ cells: 1, blocked: true }] }).reason).toBe("seals-route");
  });

  it("find an enemy that they trap on a large map, whatever cuts it off", () => {
    const grid = squareGrid(64, 64, { diagonals: false });
    const blocked = new Uint8Array(grid.size);
    // The last cell is a closet with the door 4094, and the cell 63 an island with a portal and an exit of its own.
    for (const wall of [4031, 62, 127]) blocked[wall] = 1;
    const make = (options) => pathing.createBoard({ grid, blocked, spawns: 0, exits: 2, ...options });
    const portals = [{ from: 63, to: 2000, oneWay: true }];
    for (const [options, edit, enemies] of [
      [{}, { terrain: [{ cells: 4094, blocked: true }] }, 4095],
      [{}, { addFences: [{ from: 4094, to: 4095, oneWay: true }] }, 4095],
      [{ portals }, { terrain: [{ cells: 2000, blocked: true }] }, 63],
      [{ portals }, { removePortals: portals }, 63],
      [{ exits: [2, 63] }, { exits: 2 }, 63],
    ]) {
      expect(make(options).check(edit, { enemies })).toMatchObject({ reason: "traps-enemy", cells: [enemies] });
    }
  });

  it("move a tower that overlaps itself, after a preview that changes nothing", () => {
    const board = fourWay("S....E/....../......");
    board.place([1, 2, 7, 8]);
    const [heard, saved] = [heardBy(board), JSON.stringify(board)];
    const edit = { remove: [1, 2, 7, 8], place: [2, 3, 8, 9] };
    const preview = board.preview(edit);
    expect([preview.ok, preview.gain, heard, JSON.stringify(board)]).toEqual([true, 0, [], saved]);
    expect(board.apply(edit)).toEqual({ ok: true });
    expect([board.towers, board.lanes]).toEqual([[2, 3, 8, 9], preview.lanes]);
    expect(heard).toEqual([
      ["remove", 1, 2, 7, 8],
      ["place", 2, 3, 8, 9],
    ]);
  });

  it("give a route its own cost back after a slow on every route", () => {
    const board = fourWay("S.E", { routes: { wader: { costs: [1, 9, 1] } } });
    board.apply({ terrain: [{ cells: 1, cost: 20 }] });
    expect(board.lanes.map(({ cost }) => cost)).toEqual([21, 21]);
    board.apply({
      terrain: [
        { cells: 1, cost: 1, route: "main" },
        { cells: 1, cost: 9, route: "wader" },
      ],
    });
    expect(board.lanes.map(({ cost }) => cost)).toEqual([2, 10]);
  });

  it("give the save that createBoard would", () => {
    const board = fourWay("S.#E/....", { routes: { b: {} } });
    board.apply({
      terrain: [
        { cells: 1, highGround: true },
        { cells: 2, blocked: false },
      ],
      exits: 7,
    });
    expect(board.toJSON()).toEqual(fourWay("S^../...E", { routes: { b: {} } }).toJSON());
  });

  it("keep the routes and fields the same objects when they part, and their arrays through other edits", () => {
    const board = fourWay("S...E/.....", { routes: { b: {} } });
    const [routes, [field]] = [board.routes, board.route("b").fields];
    const { distances } = field;
    board.apply({ terrain: [{ cells: 2, blocked: true }], spawns: 5 });
    board.preview({ routes: { b: { exits: 9 } } });
    expect(field.distances).toBe(distances);
    board.apply({ routes: { b: { exits: 9 } } });
    expect(board.routes).toBe(routes);
    expect(board.route("b").fields[0]).toBe(field);
    expect([field.exits, field.distances[5], board.field.exits, board.field.distances[5]]).toEqual([[9], 4, [4], 5]);
  });

  it("give lanes to a route that had no spawns, and let the planner keep its checkpoints joined", () => {
    const board = fourWay("S...E/#.###/#.###", { routes: { late: { spawns: [], checkpoints: [11] } } });
    expect(board.lanes.length).toBe(1);
    expect(pathing.loadBoard(throughText(board)).route("late").spawns).toEqual([]);
    expect(board.preview({ routes: { late: { spawns: 0 } } }).gain).toBe(8);
    const wide = fourWay("S....../......./......E", { routes: { late: { spawns: [], checkpoints: [6] } } });
    const { towers } = createPlanner(wide, { towers: 10 }).run(1500);
    expect(towers.length).toBeGreaterThan(0);
    expect(towers.map((tower) => wide.place(tower).ok)).not.toContain(false);
  });

  it("let a flyer finish its flight to an exit that has gone, across a save", () => {
    const board = fourWay("S...E");
    board.crowd.add({ cell: 0, speed: 1, flying: true });
    board.crowd.advance(1);
    board.apply({ exits: 2 });
    const loaded = pathing.loadBoard(throughText(board));
    expect(loaded.crowd.advance(4).x[0]).toBe(3.5);
    expect(loaded.crowd.advance(1).arrived).toMatchObject([{ cell: 2 }]);
  });

  it("keep ground unbuildable that was made so under a tower", () => {
    const board = fourWay("S.E/...");
    board.place(4);
    board.apply({ terrain: [{ cells: 4, unbuildable: true }] });
    const loaded = pathing.loadBoard(throughText(board));
    loaded.remove(4);
    expect(loaded.place(4).reason).toBe("unbuildable");
  });

  it("close a gate in traffic by moving walkers back", () => {
    const board = fourWay("S...E/.....");
    const id = board.crowd.add({ cell: 1, speed: 1 });
    board.crowd.advance(0.75);
    expect(board.place(2).reason).toBe("enemy");
    expect(board.check(2, { displace: true, enemies: 2 }).reason).toBe("enemy");
    expect([board.check(2, { displace: true }).ok, board.crowd.get(id).x]).toEqual([true, 2.25]);
    expect([board.place(2, { displace: true }).ok, board.crowd.get(id).x]).toEqual([true, 1.5]);
  });

  it("look far for room for a walker, and refuse if there is none", () => {
    const board = fourWay(`S${".".repeat(30)}E/${"#".repeat(32)}/${".".repeat(31)}E`);
    const id = board.crowd.add({ cell: 64, speed: 1 });
    const wall = (length) => ({ terrain: [{ cells: board.grid.rect(0, 2, length, 1), blocked: true }] });
    expect(board.apply(wall(32), { displace: true })).toMatchObject({ reason: "enemy", cells: [64] });
    expect([board.apply(wall(25), { displace: true }).ok, board.crowd.get(id).cell]).toEqual([true, 89]);
  });

  it("find no room for a walker when a gate closes the only exit that it could get to", () => {
    const grid = squareGrid(40, 40);
    const blocked = Array.from({ length: grid.size }, (_, cell) => Number(cell % 40 === 38));
    for (const exits of [[820], [820, 39]]) {
      const board = pathing.createBoard({ grid, blocked, spawns: 0, exits });
      const id = board.crowd.add({ cell: 819, speed: 1 });
      board.crowd.advance(0.25);
      const gate = { terrain: [{ cells: 820, blocked: true }] };
      expect(board.check(gate, { displace: true })).toMatchObject({ reason: "enemy", cells: [820] });
      // Room that lies far off is still found.
      const allButCorner = { terrain: [{ cells: grid.rect(0, 1, 38, 39), blocked: true }], exits: 1 };
      expect([board.apply(allButCorner, { displace: true }).ok, board.crowd.get(id).cell]).toEqual([true, 37]);
    }
  });

  it("tell listeners of each kind in turn, before an edit that one of them makes", () => {
    const board = fourWay("S...E/.....");
    board.place(1);
    board.onChange(({ type }) => type === "remove" && board.setCost(9, 2));
    const heard = heardBy(board);
    board.apply({
      place: 2,
      remove: [1, NO_CELL],
      terrain: [
        { cells: [3, 4], cost: 1 },
        { cells: 8, cost: 3 },
      ],
    });
    expect([board.apply({}).ok, heard]).toEqual([
      true,
      [
        ["remove", 1],
        ["cost", 8],
        ["place", 2],
        ["cost", 9],
      ],
    ]);
  });

  it("restore the first checksum after an enemy has walked onto a tower that was sold", () => {
    const board = fourWay("S...E/.....");
    board.place(1);
    board.crowd.add({ cell: 0, speed: 1 });
    const [snapshot, { checksum }] = [board.snapshot(), board.toJSON()];
    board.remove(1);
    expect(board.crowd.advance(1).cell[0]).toBe(1);
    const heard = heardBy(board);
    board.restore(snapshot);
    expect([board.toJSON().checksum, heard, board.check(5).reason]).toEqual([checksum, [["place", 1]], "seals-route"]);
  });

  it("restore a crowd that is larger than its storage has since become", () => {
    const board = fourWay("S...E");
    for (let count = 0; count < 140_000; count++) board.crowd.add({ cell: 0, speed: 1 });
    const snapshot = board.snapshot();
    for (let id = 2; id <= 140_000; id++) board.crowd.remove(id);
    board.crowd.advance(0);
    board.restore(snapshot);
    expect([board.crowd.advance(1).ids.length, board.crowd.get(140_000).x]).toEqual([140_000, 1.5]);
  });

  describe("refuse, with nothing changed,", () => {
    const terrain = (change) => ({ terrain: [{ cells: 1, ...change }] });

    it.each([
      [{ plce: 1 }, RangeError, /each key of edit .*got "plce"/],
      [terrain({ wall: true }), RangeError, /each key of terrain\[0\] .*got "wall"/],
      [terrain({ route: "air" }), RangeError, /terrain\[0\].route .*got "air"/],
      [terrain({ route: "b", highGround: false }), TypeError, /both route and highGround/],
      [terrain({ blocked: 1 }), TypeError, /terrain\[0\].blocked must be true or false/],
      [terrain({ cost: 0 }), RangeError, /terrain\[0\].cost/],
      [terrain({ cells: undefined }), TypeError, /terrain\[0\].cells/],
      [{ terrain: { cells: 1 } }, TypeError, /terrain must be an array/],
      [{ routes: { air: {} } }, RangeError, /each key of routes .*got "air"/],
      [{ routes: { b: { checkpoints: [] } } }, RangeError, /each key of route "b" .*got "checkpoints"/],
      [{ routes: { b: { exits: [] } } }, RangeError, /exits of route "b" must hold/],
      [{ spawns: [] }, RangeError, /spawns must hold/],
      [{ exits: NO_CELL }, RangeError, /exits must be a cell/],
      [{ remove: 99 }, RangeError, /remove must be a cell/],
      [{ place: 1.5 }, RangeError, /place must be an integer/],
      [{ place: 1, strength: 0 }, RangeError, /strength/],
      [new Map(), TypeError, /got a Map/],
    ])("%j", (edit, type, message) => {
      const board = fourWay("S.E/...", { routes: { b: {} } });
      board.place(4);
      const saved = JSON.stringify(board);
      const withSale = edit instanceof Map ? edit : { remove: 4, ...edit };
      for (const method of ["apply", "check", "preview"]) expectError(() => board[method](withSale), type, message);
      expect(JSON.stringify(board)).toBe(saved);
    });

    it("bad options and snapshots", () => {
      const board = fourWay("S.E");
      expectError(() => board.apply({}, { strenght: 3 }), RangeError, /"strenght"/);
      expectError(() => board.apply({}, { displace: 1 }), TypeError, /displace must be true or false/);
      expectError(() => board.restore(fourWay("S.E").snapshot()), RangeError, /another board's/);
      expectError(() => board.restore(board.toJSON()), TypeError, /board.snapshot/);
      expectError(() => board.tile(NO_CELL), RangeError, /cell must be/);
    });
  });
});
