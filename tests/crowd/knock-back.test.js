import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";
import { throughText } from "../support/saves.js";

onEachBackend("a knock-back", (pathing) => {
  /** A four-way board, whose enemy 1 has gone so many cells from the spawn. */
  function boardAfter(cells, rows, options, enemy) {
    const board = pathing.createBoard({ ...level(rows, { diagonals: false }), ...options });
    board.crowd.add({ cell: board.spawns[0], speed: 1, ...enemy });
    board.crowd.advance(cells);
    return board;
  }

  /** How far enemy 1 goes, and where it then stands. The board must be one that a save can hold. */
  function knock(board, length) {
    const gone = board.crowd.knockBack(1, length);
    const { x, y } = pathing.loadBoard(throughText(board)).crowd.get(1);
    return [gone, x, y];
  }

  it("goes round a bend, and the walker walks on from there", () => {
    const board = boardAfter(3.25, "S../##./E..");
    expect(knock(board, 1.5)).toEqual([1.5, 2.25, 0.5]);
    expect([board.check(1).reason, board.crowd.target(2.25, 0.5, 0)]).toEqual(["enemy", 1]);
    expect(board.crowd.advance(1)).toMatchObject({ x: Float64Array.of(2.5), y: Float64Array.of(1.25) });
  });

  it("stops where the lane of the walker's leg starts", () => {
    expect(knock(boardAfter(2.5, ".S...E"), Number.MAX_VALUE)).toEqual([2.5, 1.5, 0.5]);
    const board = boardAfter(4.5, "S....", { checkpoints: [[3, 4]], exits: 0 });
    expect([knock(board, 9), board.crowd.get(1).leg]).toEqual([[1.5, 3.5, 0.5], 1]);
  });

  it("stops at a tower that has been built behind, even one that the walker could breach", () => {
    const board = boardAfter(3.5, "S....E", { breach: "when-cheaper" });
    board.place(1);
    expect(knock(board, 9)).toEqual([1.5, 2.5, 0.5]);
  });

  it("stops at a portal or a one-way fence, though a neighbour leads there too", () => {
    const portals = [{ from: 0, to: 3 }];
    expect(knock(boardAfter(2.5, "S#....E", { portals }), 9)).toEqual([1.5, 3.5, 0.5]);
    const fences = [{ from: 0, to: 1, oneWay: true }];
    expect(knock(boardAfter(2.5, "S..E/#.##", { fences }), 9)).toEqual([1.5, 1.5, 0.5]);
    expect(knock(boardAfter(0.75, "S..E/#.##", { fences }), 9)).toEqual([0.25, 1, 0.5]);
    expect(knock(boardAfter(0.75, "S#....E", { portals }), 9)).toEqual([0.25, 3.5, 0.5]);
    expect(knock(boardAfter(0.25, "S#....E", { portals }), 9)).toEqual([0.25, 0.5, 0.5]);
  });

  it("goes back along a flight or a way in, as far as its start", () => {
    expect(knock(boardAfter(3, "S###E/.....", {}, { flying: true }), 1.25)).toEqual([1.25, 2.25, 0.5]);
    expect(knock(boardAfter(3, "S###E/.....", {}, { flying: true }), 9)).toEqual([3, 0.5, 0.5]);
    expect(knock(boardAfter(1, "S.E", {}, { from: { x: -1.5, y: 0.5 } }), 9)).toEqual([1, -1.5, 0.5]);
  });

  it("leaves a state that can be saved, however short it is", () => {
    expect(knock(boardAfter(2, "S...E"), 1e-30)).toEqual([1e-30, 2.5, 0.5]);
  });

  it("goes its whole length on a route that spreads", () => {
    const { crowd } = boardAfter(0, `S......${"/.......".repeat(5)}/......E`, { spread: true });
    const ids = Array.from({ length: 50 }, () => crowd.add({ cell: 0, speed: 1 }));
    crowd.advance(9.5);
    for (const id of ids) expect([crowd.knockBack(id, 8), crowd.get(id).remainingCost]).toEqual([8, 10.5]);
  });

  it("is 0 for an enemy that is gone, and refuses a bad length with nothing changed", () => {
    const board = boardAfter(1.5, "S..E");
    const before = JSON.stringify(board);
    expect(board.crowd.knockBack(2, 1)).toBe(0);
    for (const length of [-1, NaN, Infinity]) {
      expectError(() => board.crowd.knockBack(1, length), RangeError, /^length must be a finite number, 0 or more/);
    }
    expectError(() => board.crowd.knockBack(2), TypeError, /^length must be/);
    expectError(
      () => board.crowd.within(0, 0, 9, { where: (id) => board.crowd.knockBack(id, 1) }),
      Error,
      /cannot be changed/,
    );
    expect(JSON.stringify(board)).toBe(before);
  });
});
