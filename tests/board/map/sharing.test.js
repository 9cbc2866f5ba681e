// The random games hold parted routes to brute force. These say whose arrays stay live.

import { squareGrid, wasm } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { expectError } from "../../support/errors.js";
import { level } from "../../support/levels.js";

onEachBackend("a route's arrays", (pathing) => {
  const LEVEL = level("S...E/.....", { diagonals: false });
  const routes = { twin: {}, back: { spawns: 4, exits: 0 }, wader: { costs: new Uint8Array(10).fill(2) } };
  const distancesOf = (board) => board.routes.map(({ fields }) => fields.at(-1).distances);

  it.each([
    ["its own exits", { routes: { main: { exits: 9 } } }, ["twin"], 5],
    ["another's exits", { routes: { twin: { exits: 9 } } }, ["twin"], 4],
    ["everyone's exits", { exits: 9 }, [], 5],
    ["its own walls", { terrain: [{ cells: 2, blocked: true, route: "main" }] }, ["twin", "back"], 6],
    ["another's walls", { terrain: [{ cells: 2, blocked: true, route: "back" }] }, ["back"], 4],
    ["costs that no other route shares", { terrain: [{ cells: 2, cost: 9, route: "wader" }] }, [], 4],
  ])(
    'stay live for "main" through an edit of %s, and for all but the routes that it parts',
    (_, edit, parted, cost) => {
      const board = pathing.createBoard({ ...LEVEL, routes });
      const [before, start] = [distancesOf(board), board.snapshot()];
      expect(board.apply(edit).ok).toBe(true);
      const replaced = board.routes.filter((_, route) => distancesOf(board)[route] !== before[route]);
      expect([replaced.map(({ name }) => name), before[0][0]]).toEqual([parted, cost]);
      board.restore(start);
      expect([before[0][0], board.lanes.map((lane) => lane.cost)]).toEqual([4, [4, 4, 4, 8]]);
    },
  );

  it("stay live when the exit leaves a checkpoint's cell", () => {
    const board = pathing.createBoard({ ...LEVEL, checkpoints: [4] });
    const [toCheckpoint, toExit] = board.routes[0].fields.map(({ distances }) => distances);
    board.apply({ exits: 9 });
    expect([toCheckpoint[0], toExit[0], board.lanes[0].cost]).toEqual([4, 5, 5]);
  });
});

it("an edit that would need more fields than a save may have throws, with nothing changed", () => {
  const checkpoints = (first, length) => Array.from({ length }, (_, index) => first + index);
  const routes = { twin: { checkpoints: checkpoints(40, 31) } };
  const grid = squareGrid(1024, 1024);
  const board = wasm.createBoard({ grid, spawns: 0, exits: 1, checkpoints: checkpoints(2, 32), routes });
  expectError(() => board.apply({ routes: { twin: { exits: 99 } } }), RangeError, /at most 67108864 cells in all/);
  expect(board.route("twin").exits).toEqual([1]);
});
