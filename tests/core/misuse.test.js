// Programs that look right, and would get a wrong answer if they were not refused.

import { hexGrid, pathing } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { createHorde } from "mazefield/steering";
import { expect, it } from "vitest";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";

const LEVEL = level("S..E/..../....");
const { grid, blocked } = LEVEL;

it("a column and a row in place of a cell are refused, with nothing changed", () => {
  const [field, board] = [pathing.createField(LEVEL), pathing.createBoard(LEVEL)];
  board.place(2);
  const state = () => [JSON.stringify(board), [...field.distances]];
  const before = state();
  const calls = [
    [field, ["next", "path", "paths", "waypoints", "reaches", "block", "unblock", "setExits"], [2, 1]],
    [field, ["setCost", "reachable"], [2, 1, 3]],
    [field, ["findPath"], [0, 0, 2, 2]],
    [field, ["block"], [2, 1, 5]],
    [board, ["check", "preview", "place", "tile", "remove"], [2, 1]],
    [board, ["setCost", "setStrength"], [2, 1, 3]],
    [board.route("main"), ["laneFrom"], [2, 0, 0]],
    [grid, ["coords", "center", "outline", "neighbors"], [2, 1]],
    [grid, ["body"], [2, 1, 2]],
    [hexGrid(4, 3), ["toAxial"], [2, 1]],
    [pathing, ["mazeOpen"], [grid, blocked, 3, 2, 1]],
  ];
  for (const [owner, methods, args] of calls) {
    for (const method of methods) {
      expectError(() => owner[method](...args), TypeError, new RegExp(`^${method} .*grid\\.cell\\(x, y\\)`));
    }
  }
  expect(state()).toEqual(before);
});

it("a call that takes one cell can still be the callback of map and forEach", () => {
  const field = pathing.createField(LEVEL);
  [1, 5].forEach(field.block, field);
  expect([[0, 4].map(field.next, field), [5].map(grid.center, grid)]).toEqual([[4, 8], [{ x: 1.5, y: 1.5 }]]);
});

it.each([
  ["a snapshot", (board) => board.snapshot(), /JSON\.stringify\(board\)/],
  ["a crowd", (board) => board.crowd, /board/],
  ["a horde", (board) => createHorde(board.field), /arrays/],
  ["a planner", (board) => createPlanner(board, { towers: 1 }), /plan that run returns/],
])("%s is never saved as {}", (_, make, advice) => {
  expectError(() => JSON.stringify({ saved: make(pathing.createBoard(LEVEL)) }), TypeError, advice);
});
