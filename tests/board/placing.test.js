import { hexGrid, NO_CELL } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { level } from "../support/levels.js";

const CUTS = ["seals-route", "traps-enemy"];
const refusal = (reason, cells) => ({
  ok: false,
  reason,
  cells,
  routes: CUTS.includes(reason) ? ["main"] : [],
  message: expect.stringMatching(/^[A-Z].+\.$/),
});

onEachBackend("placing", (pathing) => {
  const boardOf = (rows, options) => pathing.createBoard(level(rows, options));

  it("refuses a tower that meets a wall only at a corner, and leaves no trace", () => {
    const board = boardOf("##.S/##../..../E...");
    const before = [JSON.stringify(board), [...board.field.distances], board.lanes];
    expect(board.place(board.grid.rect(2, 2, 2, 2))).toEqual(refusal("seals-route", [3]));
    expect([JSON.stringify(board), [...board.field.distances], board.lanes]).toEqual(before);
  });

  it("tells trapping an enemy from standing on it and from sealing the route", () => {
    const board = boardOf("S...E/##.##/##.##");
    const expected = [refusal("traps-enemy", [12]), refusal("enemy", [12]), refusal("seals-route", [0])];
    expect([7, 12, 2].map((cell) => board.check(cell, { enemies: [12] }))).toEqual(expected);
    expect(board.check(7)).toEqual({ ok: true });
    const id = board.crowd.add({ cell: 12, speed: 1 });
    expect([7, 12, 2].map((cell) => board.check(cell))).toEqual(expected);
    board.crowd.remove(id);
    expect(board.place(7)).toEqual({ ok: true });
  });

  it("does not wrap a footprint around the right edge", () => {
    const board = boardOf("S..E/..../..../....");
    for (const cells of [board.grid.rect(3, 1, 2, 2), NO_CELL, 16, [5, -2], [5, 2 ** 32 + 6]]) {
      expect(board.place(cells)).toEqual(refusal("outside", []));
    }
    expect(board.towers).toEqual([]);
  });

  it("gives the first reason that applies", () => {
    const board = boardOf("S..E/#.#_/..##");
    const footprint = [NO_CELL, 4, 0, 3, 7, 9, 2, 5];
    const reasons = footprint.map((_, first) => board.check(footprint.slice(first), { enemies: [9, 8] }).reason);
    expect(reasons).toEqual([
      "outside",
      "blocked",
      "spawn",
      "exit",
      "unbuildable",
      "enemy",
      "seals-route",
      "traps-enemy",
    ]);
  });

  it("lists each cell at fault once, ascending", () => {
    const board = pathing.createBoard({ ...level("....E/#..##"), spawns: [6, 0, 1, 6] });
    expect(board.spawns).toEqual([6, 0, 1]);
    expect(board.check([9, 7, 5, 9]).cells).toEqual([5, 9]);
    expect(board.check(3).cells).toEqual([0, 1, 6]);
  });

  it("is not frozen by an enemy that is shut in already, in a wall or off the grid", () => {
    const board = boardOf("S.E#.../...#...");
    const enemies = Int32Array.of(6, 3, NO_CELL);
    expect([8, 5, 12].map((cell) => board.place(cell, { enemies }).ok)).toEqual([true, true, true]);
    expect(board.check(6, { enemies })).toEqual(refusal("enemy", [6]));
  });

  it("may cut off one exit while another is left", () => {
    const board = boardOf("E.S..E");
    expect(board.place(1)).toEqual({ ok: true });
    expect(board.lanes).toEqual([
      { spawn: 2, cost: 3, path: [2, 3, 4, 5], waypoints: [2, 5], jumps: [], route: "main", breaches: [] },
    ]);
    expect(board.place(4)).toEqual(refusal("seals-route", [2]));
  });

  it("is undone by selling, which spares terrain", () => {
    const board = boardOf("S..E/#...");
    board.place([6, 5, 6]);
    expect(board.towers).toEqual([5, 6]);
    expect(board.remove([4, 5, 5, 7, NO_CELL])).toBe(1);
    expect([board.towers, board.field.blocked[4], board.check(5)]).toEqual([[6], 1, { ok: true }]);
  });

  it("leaves earlier lanes as they were", () => {
    const board = boardOf("S.E/...");
    const [lane] = board.lanes;
    board.place(1);
    expect(lane).toEqual({
      spawn: 0,
      cost: 2,
      path: [0, 1, 2],
      waypoints: [0, 2],
      jumps: [],
      route: "main",
      breaches: [],
    });
    expect(board.lanes).toEqual([
      { spawn: 0, cost: 4, path: [0, 3, 4, 5, 2], waypoints: [0, 3, 5, 2], jumps: [], route: "main", breaches: [] },
    ]);
  });

  it("refuses to close in any of three spawns on a hexagon of 169 tiles", () => {
    const grid = hexGrid(15, 15);
    const middle = grid.toAxial(grid.cell(7, 7));
    const at = (q, r) => grid.fromAxial(middle.q + q, middle.r + r);
    const blocked = new Uint8Array(grid.size).fill(1);
    for (let q = -7; q <= 7; q++) for (let r = -7; r <= 7; r++) if (Math.abs(q + r) <= 7) blocked[at(q, r)] = 0;
    expect(blocked.filter((wall) => !wall)).toHaveLength(169);
    const spawns = [at(7, 0), at(-7, 7), at(0, -7)];
    const board = pathing.createBoard({ grid, blocked, spawns, exits: at(0, 0) });
    for (const spawn of spawns) {
      const ring = grid.neighbors(spawn).filter((cell) => !blocked[cell]);
      expect(board.place(ring)).toEqual(refusal("seals-route", [spawn]));
      expect(board.place(ring.slice(1))).toEqual({ ok: true });
      expect(board.place(ring[0])).toEqual(refusal("seals-route", [spawn]));
    }
  });
});
