import { runInNewContext } from "node:vm";
import { NO_CELL, reference, squareGrid, wasm } from "mazefield";
import { describe, expect, it } from "vitest";
import { thrownBy } from "../support/errors.js";
import { level } from "../support/levels.js";

const LEVEL = level("S..E/.#../....");
const { grid, blocked } = LEVEL;
const withCost = (cost) => [...Array(11).fill(1), cost];

function setUp(pathing) {
  const [field, board] = [pathing.createField(LEVEL), pathing.createBoard(LEVEL)];
  field.block(10);
  board.place(10);
  board.crowd.add({ cell: 0, speed: 1 });
  const changes = [];
  board.onChange((change) => changes.push(change));
  const buffers = (view) => [view.exits, view.blocked, view.costs, view.distances].join(" ");
  const state = () => [buffers(field), buffers(board.field), JSON.stringify(board), changes.length];
  return { pathing, field, board, crowd: board.crowd, state };
}

/** Both backends must throw the same error, and change nothing. */
function expectRefused(action, type, message) {
  const [first, second] = [wasm, reference].map((pathing) => {
    const subjects = setUp(pathing);
    const before = subjects.state();
    const error = thrownBy(() => action(subjects));
    expect(subjects.state()).toEqual(before);
    expect(error.constructor, error.message).toBe(type);
    return error.message;
  });
  expect(first).toMatch(message);
  expect(second).toBe(first);
}

const ONE_CELL = {
  next: ({ field }, cell) => field.next(cell),
  path: ({ field }, cell) => field.path(cell),
  waypoints: ({ field }, cell) => field.waypoints(cell),
  reachable: ({ field }, cell) => field.reachable(cell),
  "the start of findPath": ({ field }, cell) => field.findPath(cell, NO_CELL),
  "the end of connected": ({ field }, cell) => field.connected(NO_CELL, cell),
  exitOf: ({ field }, cell) => field.exitOf(cell),
  "crowd.add": ({ crowd }, cell) => crowd.add({ cell, speed: 1 }),
};
const CELLS_ON_THE_GRID = {
  block: ({ field }, cells) => field.block(cells),
  unblock: ({ field }, cells) => field.unblock(cells),
  setCost: ({ field }, cells) => field.setCost(cells, 2),
  setExits: ({ field }, cells) => field.setExits(cells),
  "board.setCost": ({ board }, cells) => board.setCost(cells, 2),
  "the exits of mazeField": ({ pathing }, exits) => pathing.mazeField(grid, blocked, exits),
  "the exits of mazeOpen": ({ pathing }, exits) => pathing.mazeOpen(grid, blocked, exits, 0),
  "the exits of createField": ({ pathing }, exits) => pathing.createField({ grid, exits }),
  "the spawns of createBoard": ({ pathing }, spawns) => pathing.createBoard({ ...LEVEL, spawns }),
};
const CELLS_OR_NO_CELL = {
  reaches: ({ field }, cells) => field.reaches(cells),
  "the ends of findPath": ({ field }, cells) => field.findPath(0, cells),
  paths: ({ field }, cells) => field.paths(cells),
  mazeOpen: ({ pathing }, cells) => pathing.mazeOpen(grid, blocked, 3, cells),
  remove: ({ board }, cells) => board.remove(cells),
  "the enemies of place": ({ board }, enemies) => board.place(8, { enemies }),
  "the enemies of a check off the grid": ({ board }, enemies) => board.check(NO_CELL, { enemies }),
  "the enemies of preview": ({ board }, enemies) => board.preview(8, { enemies }),
  "the enemies of placeable": ({ board }, enemies) => board.placeable({ enemies }),
};
const FOOTPRINTS = {
  check: ({ board }, cells) => board.check(cells),
  preview: ({ board }, cells) => board.preview(cells),
  place: ({ board }, cells) => board.place(cells),
};

/** Each bad cell alone, and after cells that a careless edit would already have changed. */
function expectCellsRefused(call, badCells) {
  for (const bad of badCells) {
    expectRefused((subjects) => call(subjects, bad), RangeError, new RegExp(`integer.*got ${bad}$`));
    expectRefused((subjects) => call(subjects, [8, 10, bad]), RangeError, new RegExp(`\\[2\\] .*got ${bad}$`));
  }
  expectRefused((subjects) => call(subjects, [8, "9"]), TypeError, /\[1\] .*got "9"/);
  expectRefused((subjects) => call(subjects, new Uint8Array(12)), TypeError, /not a mask; got a Uint8Array/);
  const foreignMask = runInNewContext("new Uint8Array(12)");
  expectRefused((subjects) => call(subjects, foreignMask), TypeError, /not a mask; got a Uint8Array/);
  for (const bad of ["8", null, new Set([8]), { x: 0, y: 2 }, 8n]) {
    expectRefused((subjects) => call(subjects, bad), TypeError, /a cell or a list of cells; got/);
  }
}

describe("what is no cell is refused", () => {
  it.each(Object.entries(ONE_CELL))("by %s", (_, call) => {
    for (const bad of [1.5, NaN, 12, -2, 2 ** 32]) {
      expectRefused((subjects) => call(subjects, bad), RangeError, new RegExp(`0 to 11.*got ${bad}$`));
    }
    for (const bad of ["1", undefined, [1]]) expectRefused((subjects) => call(subjects, bad), TypeError, /a cell/);
  });
  it.each(Object.entries(CELLS_ON_THE_GRID))("by %s", (_, call) => expectCellsRefused(call, [1.5, NaN, 12, NO_CELL]));
  it.each(Object.entries(CELLS_OR_NO_CELL))("by %s", (_, call) => expectCellsRefused(call, [1.5, NaN, 12, -2]));
  it.each(Object.entries(FOOTPRINTS))("by %s", (_, call) => {
    expectCellsRefused(call, [1.5, NaN, Infinity]);
    expectRefused((subjects) => call(subjects, []), RangeError, /cells .*at least one/);
  });
});

it.each([
  ["setCost", ({ field }, cost) => field.setCost(1, cost)],
  ["board.setCost", ({ board }, cost) => board.setCost(1, cost)],
  ["setCost on no cells", ({ board }, cost) => board.setCost([], cost)],
  ["mazeField", ({ pathing }, cost) => pathing.mazeField(grid, blocked, 3, { costs: withCost(cost) })],
  ["createField", ({ pathing }, cost) => pathing.createField({ ...LEVEL, costs: withCost(cost) })],
  ["createBoard", ({ pathing }, cost) => pathing.createBoard({ ...LEVEL, costs: withCost(cost) })],
])("%s never truncates a cost", (_, call) => {
  for (const bad of [0.2, 1.5, 0, 256, 257, -1, NaN]) {
    expectRefused((subjects) => call(subjects, bad), RangeError, new RegExp(`cost.* 1 to 255; got ${bad}$`));
  }
  expectRefused((subjects) => call(subjects, "2"), TypeError, /cost.*got "2"/);
});

it.each([
  [{ grid: { ...grid } }, TypeError, /grid .*squareGrid or hexGrid/],
  [{ exits: undefined }, TypeError, /exits .*got undefined/],
  [{ blocked: [0, 1] }, RangeError, /blocked .*12 cells; got 2/],
  [{ blocked: "............" }, TypeError, /blocked .*list/],
  [{ blocked: Array(12) }, TypeError, /blocked\[0\] .*got undefined/],
  [{ costs: new Uint8Array(12) }, RangeError, /costs\[0\] .*got 0/],
  [{ costs: new Uint8Array(13).fill(1) }, RangeError, /costs .*12 cells; got 13/],
  [{ solver: "heap" }, RangeError, /solver .*"queue", "scan"; got "heap"/],
])("createField and createBoard refuse bad options (%#)", (change, type, message) => {
  for (const create of ["createField", "createBoard"]) {
    expectRefused(({ pathing }) => pathing[create]({ ...LEVEL, ...change }), type, message);
  }
});

it("the scan solver is refused above 65,536 cells, and not at that size", () => {
  const scan = (pathing, width) => pathing.createField({ grid: squareGrid(width, 1), exits: [], solver: "scan" });
  expectRefused(({ pathing }) => scan(pathing, 65_537), RangeError, /"scan" .*65536 cells; got 65537/);
  for (const pathing of [wasm, reference]) expect(scan(pathing, 65_536).distances[0]).toBe(Infinity);
});

it.each([
  ["no options", ({ pathing }) => pathing.createField(), TypeError, /options .*got undefined/],
  ["no spawn", ({ pathing }) => pathing.createBoard({ ...LEVEL, spawns: [] }), RangeError, /spawns .*at least one/],
  ["a spawn shut in", ({ pathing }) => pathing.createBoard(level("SE#S")), RangeError, /spawn 3 .*cannot reach/],
  ["a spawn on a wall", ({ pathing }) => pathing.createBoard({ ...LEVEL, spawns: 5 }), RangeError, /spawn 5 .*wall/],
  [
    "a board with no exit",
    ({ pathing }) => pathing.createBoard(level("S.")),
    RangeError,
    /^exits must hold at least one cell/,
  ],
  ["a short mask", ({ pathing }) => pathing.createBoard({ ...LEVEL, unbuildable: [1] }), RangeError, /unbuildable/],
  ["a short flow array", ({ field }) => field.flow(new Uint8Array(11)), RangeError, /out .*12 cells; got 11/],
  ["a plain flow array", ({ field }) => field.flow(Array(12)), TypeError, /out .*Uint8Array/],
  ["enemies in place of options", ({ board }) => board.place(8, [8]), TypeError, /options .*got an Array/],
  ["a rect of no width", ({ board }) => board.placeable({ width: 0 }), RangeError, /width .*got 0/],
  ["a rect of half a row", ({ board }) => board.placeable({ height: 1.5 }), RangeError, /height .*got 1\.5/],
  ["no listener", ({ board }) => board.onChange(), TypeError, /listener .*function/],
  ["an enemy on NO_CELL", ({ crowd }) => crowd.add({ cell: NO_CELL, speed: 1 }), RangeError, /cell .*got -1/],
  ["a walker in a wall", ({ crowd }) => crowd.add({ cell: 5, speed: 1 }), RangeError, /cell .*way.*got 5/],
  ["no speed", ({ crowd }) => crowd.add({ cell: 0 }), TypeError, /speed .*got undefined/],
  ["a negative speed", ({ crowd }) => crowd.add({ cell: 0, speed: -1 }), RangeError, /speed .*0 or more; got -1/],
  ["flying as a number", ({ crowd }) => crowd.add({ cell: 0, speed: 1, flying: 1 }), TypeError, /flying .*got 1/],
  ["an infinite speed", ({ crowd }) => crowd.setSpeed(1, Infinity), RangeError, /speed .*got Infinity/],
  ["an id in a string", ({ crowd }) => crowd.remove("1"), TypeError, /id .*got "1"/],
  ["a step back in time", ({ crowd }) => crowd.advance(-0.1), RangeError, /seconds .*got -0\.1/],
  ["NaN seconds", ({ crowd }) => crowd.advance(NaN), RangeError, /seconds .*got NaN/],
])("%s is refused", (_, action, type, message) => expectRefused(action, type, message));
