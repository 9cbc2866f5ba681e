import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { level } from "../support/levels.js";

onEachBackend("a preview", (pathing) => {
  const newBoard = () => pathing.createBoard(level("S...E/...../S....", { diagonalCost: 1.5 }));

  it("shows the lanes that building gives, and changes nothing", () => {
    const board = newBoard();
    const state = () => [JSON.stringify(board), [...board.field.distances], board.lanes];
    const before = state();
    const preview = board.preview([2, 7]);
    expect(state()).toEqual(before);
    board.place([2, 7]);
    expect(preview).toEqual({ ok: true, lanes: board.lanes, gain: 3.5 });
  });

  it("keeps its lanes while the pointer rests, however the footprint is written", () => {
    const board = newBoard();
    const { lanes } = board.preview([2, 7]);
    board.check(3);
    board.place(0);
    board.remove(3);
    board.setCost(3, 1);
    board.crowd.add({ cell: 0, speed: 1 });
    board.crowd.advance(0.5);
    expect(board.preview(Int32Array.of(7, 2, 7)).lanes).toBe(lanes);
  });

  it("follows a footprint array that the game reuses", () => {
    const board = newBoard();
    const footprint = [2, 7];
    board.preview(footprint);
    footprint[1] = 12;
    expect(board.preview(footprint)).toEqual(newBoard().preview([2, 12]));
  });

  it("is worked out again after each kind of edit", () => {
    const board = newBoard();
    const costAround = () => board.preview(2).lanes[0].cost;
    expect(costAround()).toBe(5);
    board.place(7);
    expect(costAround()).toBe(7);
    board.setCost(12, 3);
    expect(costAround()).toBe(9);
    board.remove(7);
    expect(costAround()).toBe(5);
  });

  it("has a fresh verdict over the same lanes as enemies pass", () => {
    const board = newBoard();
    board.crowd.add({ cell: 0, speed: 1 });
    const { lanes, gain } = board.preview(2);
    const reasons = [1, 0.5, 1, 0.5].map((seconds) => {
      board.crowd.advance(seconds);
      expect(board.preview(2).lanes).toBe(lanes);
      return board.preview(2).reason;
    });
    expect(reasons).toEqual([undefined, "enemy", "enemy", undefined]);
    expect(board.preview(2, { enemies: 2 })).toMatchObject({ reason: "enemy", lanes, gain });
  });

  it("has no lanes where the walls alone refuse, though the reason be an enemy", () => {
    const board = newBoard();
    expect(board.preview(4)).toMatchObject({ reason: "exit", lanes: [], gain: NaN });
    expect(board.preview([2, 7, 12], { enemies: 7 })).toMatchObject({ reason: "enemy", lanes: [], gain: NaN });
  });

  it("cannot be changed through the parts that it hands out again", () => {
    const board = newBoard();
    const { cells, lanes } = board.preview([2, 7, 12]);
    expect(() => cells.pop()).toThrow(TypeError);
    expect(() => lanes.push(board.lanes[0])).toThrow(TypeError);
    expect(board.preview([2, 7, 12])).toMatchObject({ reason: "seals-route", cells: [0, 10], lanes: [] });
  });
});
