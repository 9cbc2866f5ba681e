import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";

// The random games of tests/crowd/aiming.test.js hold `sees` to brute force.
onEachBackend("sight", (pathing) => {
  const between = (board, from, to, options) => board.sees(board.grid.center(from), board.grid.center(to), options);

  it("reaches out of a tower, but not through rock", () => {
    const board = pathing.createBoard(level("S......E/..###.../........"));
    board.place(19);
    expect([between(board, 19, 16), between(board, 19, 3)]).toEqual([true, false]);
    expect([between(board, 19, 19), between(board, 19, 11), between(board, 16, 19)]).toEqual([true, true, true]);
  });

  it("passes towers and high ground only with overTowers, and ignores the walls of other routes", () => {
    const blocked = level(".#...../.......").blocked;
    const highGround = level("....#../.......").blocked;
    const board = pathing.createBoard({ ...level("......./S.....E"), highGround, routes: { boat: { blocked } } });
    const look = (options) => [between(board, 0, 3, options), between(board, 3, 6, options)];
    expect(look()).toEqual([true, false]);
    board.place([2, 4]);
    expect([look(), look({ overTowers: false }), look({ overTowers: true })]).toEqual([
      [false, false],
      [false, false],
      [true, true],
    ]);
  });

  it("does not pass between diagonal walls, or reach off the grid", () => {
    const board = pathing.createBoard(level(".#../#.../S..E"));
    expect([between(board, 0, 5), board.sees({ x: 3.5, y: 0.5 }, { x: 4.5, y: 0.5 })]).toEqual([false, false]);
  });

  it("names a bad argument", () => {
    const board = pathing.createBoard(level("S.E"));
    const point = { x: 0.5, y: 0.5 };
    expectError(() => board.sees(0, point), TypeError, /^a must be an object; got 0/);
    expectError(() => board.sees({ x: -9, y: 0 }, { x: 1, y: NaN }), RangeError, /^b.y must be a finite number/);
    expectError(() => board.sees(point, undefined), TypeError, /^b must be an object; got undefined/);
    expectError(() => board.sees(point, point, true), TypeError, /^options must be an object/);
    expectError(() => board.sees(point, point, { overTowers: 1 }), TypeError, /^overTowers must be true or false/);
    expectError(() => board.sees(point, point, { overTower: true }), RangeError, /"overTowers"; got "overTower"/);
  });
});
