import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { level } from "../support/levels.js";

onEachBackend("a walker", (pathing) => {
  function setUp(rows, options) {
    const board = pathing.createBoard(level(rows, options));
    const id = board.crowd.add({ cell: board.spawns[0], speed: 1 });
    const after = (seconds) => board.crowd.advance(seconds).arrived[0] ?? board.crowd.get(id);
    const held = () => [...board.field.blocked.keys()].filter((cell) => board.check(cell).reason === "enemy");
    return { board, id, after, held };
  }

  it("moves in cells a second and world units, and is not slowed by costs", () => {
    const { after } = setUp("S8.E", { cellSize: 10, origin: { x: 100, y: 0 } });
    expect(after(0)).toEqual({
      ...{ id: 1, x: 105, y: 5, cell: 0, speed: 1, flying: false, remainingCost: 10, remainingLength: 3 },
      ...{ dx: 1, dy: 0, route: "main", leg: 0, attacking: -1 },
    });
    expect(after(0.25)).toMatchObject({ x: 107.5, cell: 0, remainingCost: 8 });
    expect(after(0.25)).toMatchObject({ x: 110, cell: 1, remainingCost: 6 });
    expect(after(1.75)).toMatchObject({ x: 127.5, cell: 2, remainingCost: 0.75 });
    expect(after(1e300)).toMatchObject({ x: 135, y: 5, cell: 3, remainingCost: 0 });
  });

  it("takes √2 over a diagonal, whatever that costs", () => {
    const { board, after } = setUp("S./.E", { diagonalCost: 1 });
    expect(after(Math.SQRT2 / 2)).toMatchObject({ x: 1, y: 1, remainingCost: 0.5 });
    after(Math.SQRT2 / 2);
    expect(board.crowd.size).toBe(0);
  });

  it("holds one cell on a centre, and the one that it is entering between centres", () => {
    const { after, held } = setUp("S...E/.....");
    after(1);
    expect(held()).toEqual([1]);
    after(0.01);
    expect(held()).toEqual([1, 2]);
  });

  it("holds the two cells beside a diagonal step", () => {
    const { after, held } = setUp("S.../..../..../...E");
    after(1.5);
    expect(held()).toEqual([5, 6, 9, 10]);
  });

  it("is reported as trapped at the cell that it is heading for", () => {
    const { board, after } = setUp("S.E/#.#/#.#/#.#/#.#");
    board.crowd.add({ cell: 13, speed: 1 });
    after(0.25);
    expect(board.check(4)).toMatchObject({ reason: "traps-enemy", cells: [10] });
  });

  it("finishes its step before it turns back", () => {
    const { board, after } = setUp("E..S.E");
    after(0.25);
    board.setCost(5, 200);
    expect(after(0.5)).toMatchObject({ x: 4.25, remainingCost: 4.25 });
    expect(after(0.5)).toMatchObject({ x: 4.25, remainingCost: 3.75 });
  });

  it("chooses no step while it stands on a centre", () => {
    const { board, id, after } = setUp("E..S.E");
    board.crowd.setSpeed(id, 0);
    after(5);
    expect(board.place(4)).toEqual({ ok: true });
    board.crowd.setSpeed(id, 2);
    expect(after(0.25)).toMatchObject({ x: 3, speed: 2 });
  });

  it("is judged on the board as its getters leave it, and each is read once", () => {
    const { board } = setUp("S.E/...");
    const reads = [];
    const enemy = new Proxy({ cell: 4, speed: 1 }, { get: (target, key) => reads.push(key) && target[key] });
    board.crowd.add(enemy);
    expect(reads.sort()).toEqual(["cell", "flying", "from", "leg", "route", "speed"]);
    const from = {
      x: 0,
      get y() {
        return Number(board.place(5).ok);
      },
    };
    expect(() => board.crowd.add({ cell: 5, speed: 1, from })).toThrow(/got 5, which has none/);
  });

  it("that is added on an exit arrives at the next advance", () => {
    const { crowd } = pathing.createBoard(level("S.E"));
    const id = crowd.add({ cell: 2, speed: 0 });
    expect(crowd.size).toBe(1);
    expect(crowd.advance(0).arrived).toMatchObject([{ id, cell: 2 }]);
    expect([crowd.size, crowd.get(id), crowd.remove(id), crowd.setSpeed(id, 1)]).toEqual([0, undefined, false, false]);
  });
});
