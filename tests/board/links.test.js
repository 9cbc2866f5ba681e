// Small maps whose answers can be counted by eye. They are four-way unless they say otherwise.

import { hexGrid, NO_CELL, squareGrid } from "mazefield";
import { describe, expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { level } from "../support/levels.js";

const fourWay = (rows, options) => ({ ...level(rows, { diagonals: false }), ...options });
const ledge = (from, to) => ({ from, to, oneWay: true });
const refusal = (reason, cells) => ({ ok: false, reason, cells });

onEachBackend("fences", (pathing) => {
  const LEDGES = fourWay("S.E/...", { fences: [ledge(0, 1), ledge(1, 2)] });

  it("that are one-way are crossed downhill, and walked round uphill", () => {
    expect(pathing.createBoard(LEDGES).lanes).toMatchObject([{ cost: 2, path: [0, 1, 2], jumps: [] }]);
    const uphill = pathing.createBoard({ ...LEDGES, spawns: 2, exits: 0 });
    expect(uphill.lanes).toMatchObject([{ cost: 4, path: [2, 5, 4, 3, 0] }]);
    expect(uphill.field.findPath(0, 2)).toEqual([0, 1, 2]);
  });

  it("let a tower trap an enemy that has dropped off a ledge, which is refused", () => {
    const board = pathing.createBoard(fourWay("S..E/.#../....", { fences: [ledge(0, 1)] }));
    expect(board.check(2).ok).toBe(true);
    board.crowd.add({ cell: 0, speed: 1 });
    board.crowd.advance(1);
    expect(board.place(2)).toMatchObject(refusal("traps-enemy", [1]));
    expect([board.placeable()[2], board.placeable({ crowd: false })[2]]).toEqual([0, 1]);
    expect(board.apply({ removeFences: [ledge(0, 1)], place: 2 }).ok).toBe(true);
  });

  it("keep a later leg open for a game's own enemy that cannot get back to the checkpoint", () => {
    const board = pathing.createBoard(
      fourWay("S..E/.#../....", { checkpoints: [8], fences: [ledge(0, 1), ledge(9, 10)] }),
    );
    expect(board.check(2).ok).toBe(true);
    expect(board.check(2, { enemies: 1 })).toMatchObject(refusal("traps-enemy", [1]));
    expect(board.check({ terrain: [{ cells: 2, blocked: true }] }, { enemies: 1 })).toMatchObject(
      refusal("traps-enemy", [1]),
    );
    expect(board.placeable({ enemies: 1 })[2]).toBe(0);
  });

  it("let no diagonal slip round their end", () => {
    const board = pathing.createBoard({ ...level("SE/.."), fences: [{ from: 0, to: 1 }] });
    expect(board.lanes).toMatchObject([{ cost: 3, path: [0, 2, 3, 1] }]);
  });

  it("let a 2 x 2 body cross a ledge, but not slide along a fence that runs through it", () => {
    const corridor = (fences) =>
      pathing.createField({ grid: squareGrid(6, 2, { diagonals: false }), exits: 5, bodySize: 2, fences });
    const overLedge = corridor([ledge(2, 3), ledge(8, 9)]);
    expect([overLedge.path(0), overLedge.findPath(4, 0)]).toEqual([[0, 1, 2, 3, 4], []]);
    const divided = corridor([{ from: 2, to: 8 }]);
    expect([...divided.distances.slice(0, 5)]).toEqual([Infinity, Infinity, Infinity, 1, 0]);
  });

  it("stand on any of a hexagon's six sides", () => {
    const grid = hexGrid(3, 3);
    const sides = grid.neighbors(4).map((to) => ({ from: 4, to }));
    const field = pathing.createField({ grid, exits: 4, fences: sides });
    expect(field.reaches(0)).toBe(false);
    for (const side of sides) {
      field.removeFences([side]);
      expect(grid.neighbors(4).filter((cell) => field.next(cell) === 4)).toEqual([side.to]);
      field.addFences([side]);
    }
  });

  it("are built by a player only where they neither seal the route, nor cut a step, nor trap", () => {
    const board = pathing.createBoard(fourWay("S..E/...."));
    const build = (...sides) => board.apply({ addFences: sides.map(([from, to]) => ({ from, to })) });
    board.crowd.add({ cell: 1, speed: 1 });
    board.crowd.add({ cell: 5, speed: 0 });
    board.crowd.advance(0.5);
    expect(build([1, 2])).toMatchObject(refusal("enemy", [1, 2]));
    expect(build([0, 1], [4, 5])).toMatchObject(refusal("seals-route", [0]));
    expect(build([5, 1], [5, 4], [5, 6])).toMatchObject(refusal("traps-enemy", [5]));
    expect(board.field.fences).toEqual([]);
    expect(board.preview({ addFences: [{ from: 3, to: 2 }] }).gain).toBe(2);
    expect(build([3, 2]).ok).toBe(true);
    expect(board.field.fences).toEqual([{ from: 2, to: 3, oneWay: false }]);
  });

  it("are not breached, and do not stop flyers", () => {
    const board = pathing.createBoard(fourWay("SE/..", { breach: "when-sealed", fences: [{ from: 0, to: 1 }] }));
    expect(board.check({ addFences: [{ from: 2, to: 3 }] })).toMatchObject(refusal("seals-route", [0]));
    const id = board.crowd.add({ cell: 0, speed: 1, flying: true });
    expect(board.crowd.advance(1).arrived).toMatchObject([{ id }]);
  });
});

onEachBackend("portals", (pathing) => {
  const overWall = (length, options) =>
    pathing.createBoard(fourWay("S.#.E", { portals: [{ from: 1, to: 3, length }], ...options }));

  it("are a step of a lane, which jumps from the waypoint before", () => {
    const { lanes, field } = overWall();
    expect(lanes).toMatchObject([{ cost: 3, path: [0, 1, 3, 4], waypoints: [0, 1, 3, 4], jumps: [1] }]);
    expect([...field.flow()]).toEqual([0, 254, 255, 0, 255]);
  });

  it("join the ends of a map", () => {
    const field = pathing.createField({ grid: squareGrid(10, 1), exits: 9, portals: [{ from: 0, to: 9 }] });
    expect([...field.distances]).toEqual([1, 2, 3, 4, 5, 4, 3, 2, 1, 0]);
    expect(field.findPath(8, 1)).toEqual([8, 9, 0, 1]);
  });

  it("join two floors by two stairs, of which a tower may close either but not both", () => {
    const stairs = [
      { from: 2, to: 4 },
      { from: 16, to: 18 },
    ];
    for (const first of [2, 4]) {
      for (const second of [16, 18]) {
        for (const [closed, last] of [
          [first, second],
          [second, first],
        ]) {
          const board = pathing.createBoard(fourWay("...#.../S..#..E/...#...", { portals: stairs }));
          expect(board.place(closed).ok).toBe(true);
          expect([board.placeable()[last], board.gains()[last]]).toEqual([0, NaN]);
          expect(board.place(last)).toMatchObject(refusal("seals-route", [7]));
        }
      }
    }
  });

  it("lose a tie to an ordinary step, and then go by the lowest far end", () => {
    const portals = [4, 0].map((to) => ({ from: 2, to, length: 2 }));
    const field = pathing.createField(fourWay("E...E", { portals }));
    expect(field.next(2)).toBe(3);
    field.block([1, 3]);
    expect(field.next(2)).toBe(0);
  });

  it("cost their length times the cost of the cell entered, which counts towards maxCost", () => {
    const options = fourWay("2#3E", { portals: [{ from: 0, to: 2, length: 4 }] });
    expect([13, 12.5].map((maxCost) => pathing.createField({ ...options, maxCost }).distances[0])).toEqual([
      13,
      Infinity,
    ]);
    expect(pathing.createField({ ...options, exits: 0 }).distances[2]).toBe(8);
  });

  it("are passed once on each leg that needs them", () => {
    const board = pathing.createBoard(fourWay("SE.#.", { portals: [{ from: 2, to: 4 }], checkpoints: [4] }));
    expect(board.lanes).toMatchObject([{ cost: 5, waypoints: [0, 2, 4, 2, 1], jumps: [1, 2] }]);
  });

  it("take only a body that fits at both ends", () => {
    const field = pathing.createField(fourWay("..#..E/..#...", { bodySize: 2, portals: [{ from: 0, to: 3 }] }));
    expect(field.path(0)).toEqual([0, 3, 4]);
    field.block(9);
    expect(field.path(0)).toEqual([]);
  });

  it("are closed by a tower on an end, which a breaching enemy attacks from the other", () => {
    const board = overWall(4, { breach: "when-sealed" });
    const id = board.crowd.add({ cell: 0, speed: 1 });
    expect(board.place(3, { strength: 5 }).ok).toBe(true);
    expect(board.lanes).toMatchObject([{ cost: 22, breaches: [3], jumps: [1] }]);
    expect(board.crowd.predict(id, 9)).toEqual({ x: 1.5, y: 0.5 });
    board.crowd.advance(9);
    expect(board.crowd.get(id)).toMatchObject({ cell: 1, attacking: 3 });
    board.remove(3);
    board.crowd.advance(4);
    expect(board.crowd.get(id)).toMatchObject({ cell: 3, attacking: NO_CELL });
  });

  describe("with a walker inside", () => {
    function afterSeconds(seconds) {
      const board = overWall(4);
      const id = board.crowd.add({ cell: 1, speed: 1 });
      board.crowd.advance(seconds);
      return { board, crowd: board.crowd, id };
    }

    it.each([
      [1.75, 1],
      [2, 3],
    ])("after %d of 4 seconds show it, to towers too, on cell %i", (seconds, cell) => {
      const { crowd, id } = afterSeconds(seconds);
      expect(crowd.get(id)).toMatchObject({ cell, x: cell + 0.5, dx: 0, dy: 0, remainingLength: 5 - seconds });
      const targets = [1, 2, 3].map((under) => crowd.target(under + 0.5, 0.5, 0.9));
      expect(targets).toEqual([1, 2, 3].map((under) => (under === cell ? id : undefined)));
    });

    it("predict it to jump at halfway, and to walk on", () => {
      const { crowd, id } = afterSeconds(1);
      expect([0.75, 1, 3, 3.5].map((seconds) => crowd.predict(id, seconds).x)).toEqual([1.5, 3.5, 3.5, 4]);
    });

    it("hold both ends, and keep the way and the length that it is using", () => {
      const { board } = afterSeconds(1);
      for (const end of [1, 3]) expect(board.check(end)).toMatchObject(refusal("enemy", [end]));
      const shorter = { addPortals: [{ from: 1, to: 3, length: 2 }] };
      expect(board.check(shorter)).toMatchObject(refusal("enemy", [1, 3]));
      expect(board.check(shorter, { displace: true }).ok).toBe(true);
      expect(board.check({ removePortals: [{ from: 3, to: 1, oneWay: true }] }).ok).toBe(true);
    });

    it("come back with it when a snapshot is restored", () => {
      const { board, crowd, id } = afterSeconds(1);
      const [snapshot, before] = [board.snapshot(), crowd.get(id)];
      crowd.advance(9);
      board.apply({ removePortals: board.field.portals, terrain: [{ cells: 2, blocked: false }] });
      expect(board.lanes).toMatchObject([{ cost: 4, jumps: [] }]);
      board.restore(snapshot);
      expect(crowd.get(id)).toEqual(before);
      expect(board.lanes).toMatchObject([{ cost: 6, jumps: [1] }]);
    });
  });

  it("cannot be taken from a route or an enemy that needs them", () => {
    const [main, side] = [2, 6].map((from) => ({ from, to: 4 }));
    const board = pathing.createBoard(fourWay("S..#E#.", { portals: [main, side] }));
    const id = board.crowd.add({ cell: 6, speed: 1 });
    expect(board.apply({ removePortals: [main] })).toMatchObject(refusal("seals-route", [0]));
    expect(board.apply({ removePortals: [side] })).toMatchObject(refusal("traps-enemy", [6]));
    board.crowd.remove(id);
    expect(board.apply({ removePortals: [side] }).ok).toBe(true);
  });
});
