// An argument that a call does not take would be dropped, and the answer would be to another question.

import { parseLevel, pathing, squareGrid } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { createHorde } from "mazefield/steering";
import { expect, it } from "vitest";
import { expectError } from "../support/errors.js";

const LEVEL = parseLevel("S....\n....E");
const FENCES = [{ from: 1, to: 2 }];

it.each(
  Object.entries({
    "field.addFences": ({ field }) => field.addFences(FENCES, { oneWay: true }),
    "field.addPortals": ({ field }) => field.addPortals(FENCES, { oneWay: true }),
    "field.path": ({ field }) => field.path(0, { closest: true }),
    "board.place": ({ board }) => board.place(2, { displace: true }, { enemies: [2] }),
    "board.apply": ({ board }) => board.apply({ place: 2 }, {}, { enemies: [2] }),
    "board.setCost": ({ board }) => board.setCost(2, 3, { route: "main" }),
    "board.onChange": ({ board }) => board.onChange(() => {}, { once: true }),
    "board.restore": ({ board }) => board.restore(board.snapshot(), { crowd: false }),
    "crowd.add": ({ board }) => board.crowd.add({ cell: 0, speed: 1 }, { flying: true }),
    "planner.run": ({ board }) => createPlanner(board, { towers: 1 }).run(10, { seed: 3 }),
    createHorde: ({ field }) => createHorde(field, { radius: 0.3 }),
  }),
)("%s refuses options that it does not take, with nothing changed", (_, call) => {
  const [field, board] = [pathing.createField(LEVEL), pathing.createBoard(LEVEL)];
  const state = () => JSON.stringify([board, field.fences, field.portals]);
  const before = state();
  expectError(() => call({ field, board }), TypeError, /too many arguments. It takes no options there/);
  expect(state()).toBe(before);
});

it("refuses a second cell or id, but not what forEach passes", () => {
  const [field, { crowd }] = [pathing.createField(LEVEL), pathing.createBoard(LEVEL)];
  const ids = [0, 1].map((cell) => crowd.add({ cell, speed: 1 }));
  expectError(() => field.block(2, 1, {}), TypeError, /Write grid.cell\(x, y\)/);
  expectError(() => crowd.remove(...ids), TypeError, /a call each for several/);
  new Set(ids).forEach(crowd.remove, crowd);
  expect(crowd.size).toBe(0);
});

it("takes a field's high ground for walls, and refuses a mask with -1 for no tile", () => {
  const options = { grid: squareGrid(3, 1), exits: 0 };
  expect([...pathing.createField({ ...options, highGround: [0, 1, 0] }).blocked]).toEqual([0, 1, 0]);
  expectError(
    () => pathing.createField({ ...options, blocked: [-1, -1, 5] }),
    RangeError,
    /blocked\[0\] must be 0 for a clear/,
  );
});
