import { hexGrid, squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";

const MAX_PORTALS = 65_536;
const OPTIONS = { ...level("S.../..../...E"), fences: [{ from: 1, to: 2 }], portals: [{ from: 4, to: 7 }] };
/** Each would change the map, so it shows if a list is applied up to its bad item. */
const GOOD = { Fences: { from: 1, to: 2, oneWay: true }, Portals: { from: 4, to: 7, length: 9 } };

const BAD_ENDS = [
  [{ from: 0 }, TypeError, /\[1\]\.to must be a cell .*got undefined$/],
  [{ from: -1, to: 0 }, RangeError, /\[1\]\.from must be a cell .*got -1$/],
  [{ from: 8, to: 12 }, RangeError, /\[1\]\.to must be a cell .*got 12$/],
  [{ from: 0.5, to: 1 }, RangeError, /\[1\]\.from must be a cell .*got 0.5$/],
  [{ from: 0, to: 1, oneWay: 1 }, TypeError, /\[1\]\.oneWay must be true or false; got 1$/],
  [{ from: 0, to: 1, oneway: true }, RangeError, /\[1\] must be one of .*"oneWay"; got "oneway"$/],
  [[0, 1], TypeError, /\[1\] must be an object; got an Array$/],
  [null, TypeError, /\[1\] must be an object; got null$/],
];
const BAD = {
  Fences: [
    ...BAD_ENDS,
    [{ from: 0, to: 2 }, RangeError, /\[1\] must be between two cells that share a side; got 0 and 2$/],
    [{ from: 0, to: 5 }, RangeError, /share a side; got 0 and 5$/],
    [{ from: 3, to: 4 }, RangeError, /share a side; got 3 and 4$/],
    [{ from: 6, to: 6 }, RangeError, /share a side; got 6 and 6$/],
    [{ from: 0, to: 1, length: 1 }, RangeError, /\[1\] must be one of .*got "length"$/],
  ],
  Portals: [
    ...BAD_ENDS,
    [{ from: 6, to: 6 }, RangeError, /\[1\] must lead to another cell; got 6 for both ends$/],
    ...[0, 256, 1.5, NaN].map((length) => [{ from: 0, to: 6, length }, RangeError, /\[1\]\.length .*from 1 to 255/]),
    [{ from: 0, to: 6, length: "2" }, TypeError, /\[1\]\.length .*got "2"$/],
    [{ from: 0, to: 6, cost: 2 }, RangeError, /\[1\] must be one of .*got "cost"$/],
  ],
};

const CASES = Object.entries(BAD).flatMap(([kind, items]) => [
  ...items.map(([item, ...error]) => [kind, [GOOD[kind], item], ...error]),
  ...[GOOD[kind], null, new Set()].map((list) => [kind, list, TypeError, / must be an array of \{ from, to \}/]),
]);

const stateOf = (field) => [field.fences, field.portals, [...field.distances]];

/** Distinct, and none starts from cell 0. */
const oneWayPortals = (count) =>
  Array.from({ length: count }, (_, index) => ({ from: 1 + (index >> 8), to: 300 + (index & 255), oneWay: true }));

onEachBackend("bad fences and portals", (pathing) => {
  it.each(CASES)("%s %j are refused by name everywhere, and nothing changes", (kind, list, type, message) => {
    const expectRefused = (name, action) => {
      expectError(action, type, message);
      expectError(action, type, new RegExp(`^(each key of )?${name}\\b`));
    };
    const option = kind.toLowerCase();
    expectRefused(option, () => pathing.createField({ ...OPTIONS, [option]: list }));
    expectRefused(option, () => pathing.createBoard({ ...OPTIONS, [option]: list }));

    const [field, board] = [pathing.createField(OPTIONS), pathing.createBoard(OPTIONS)];
    const [before, saved, heard] = [stateOf(field), JSON.stringify(board), []];
    board.onChange((change) => heard.push(change));
    for (const key of [`add${kind}`, `remove${kind}`]) {
      expectRefused(option, () => field[key](list));
      for (const call of ["check", "preview", "apply"])
        expectRefused(key, () => board[call]({ place: 9, [key]: list }));
    }
    expect([stateOf(field), stateOf(board.field), JSON.stringify(board), heard]).toEqual([before, before, saved, []]);
  });

  it("include a fence between hexagons that do not touch", () => {
    const withFence = (from, to) => pathing.createField({ grid: hexGrid(3, 3), exits: 0, fences: [{ from, to }] });
    expect(withFence(1, 3).fences).toHaveLength(1);
    expectError(() => withFence(0, 4), RangeError, /share a side; got 0 and 4$/);
  });

  it("include those given to one route, or to an edit by the name of the option", () => {
    for (const key of ["fences", "portals"]) {
      const message = new RegExp(`got "${key}"$`);
      expectError(() => pathing.createBoard({ ...OPTIONS, routes: { boss: { [key]: [] } } }), RangeError, message);
      expectError(() => pathing.createBoard(OPTIONS).apply({ [key]: [] }), RangeError, message);
    }
  });

  it("include one portal too many, counting each way, in a list or in all", () => {
    const message = /^there may be at most 65536 portals, counting each way/;
    const options = { grid: squareGrid(24, 24), spawns: 0, exits: 575 };
    const portals = oneWayPortals(MAX_PORTALS - 1);
    const twoWay = [{ from: 0, to: 574 }];
    for (const create of ["createField", "createBoard"]) {
      expectError(() => pathing[create]({ ...options, portals: [...portals, ...twoWay] }), RangeError, message);
    }

    const [field, board] = [pathing.createField({ ...options, portals }), pathing.createBoard({ ...options, portals })];
    const [distance, saved] = [field.distances[0], JSON.stringify(board)];
    expectError(() => field.addPortals(twoWay), RangeError, message);
    const edit = { place: 9, addFences: [{ from: 0, to: 1 }], addPortals: twoWay };
    for (const call of ["check", "preview", "apply"]) expectError(() => board[call](edit), RangeError, message);
    expect([field.portals.length, field.distances[0]]).toEqual([MAX_PORTALS - 1, distance]);
    expect(JSON.stringify(board) === saved).toBe(true);

    expect(board.apply({ ...edit, removePortals: [portals[0]] }).ok).toBe(true);
    expect([board.field.portals.length, board.lanes[0].cost]).toEqual([MAX_PORTALS, 2]);
  });

  it.each([
    ["S.E", { fences: [{ from: 1, to: 0, oneWay: true }] }, /: walls or fences are in the way$/],
    ["S#E", { portals: [{ from: 2, to: 0, oneWay: true }] }, /: walls are in the way, and no portal leads past them$/],
    ["S..E/....", { bodySize: 2, fences: [{ from: 0, to: 4 }] }, /does not fit there: it covers a wall or a fence$/],
    [
      "S..E/....",
      { bodySize: 2, fences: [{ from: 2, to: 1, oneWay: true }] },
      /: walls or fences are in the way of a body of size 2$/,
    ],
  ])("that leave %s no route are named as a cause (%#)", (rows, options, message) => {
    expectError(() => pathing.createBoard({ ...level(rows), ...options }), RangeError, message);
  });
});
