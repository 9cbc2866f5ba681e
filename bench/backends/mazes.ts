// The cases that players' own mazes bring, each beside the easy case that it should cost about as much as.

import { type Board, type BoardOptions, type Cell, type Grid, hexGrid, squareGrid, wasm } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { levelOf, seededMap } from "../shared/maps.js";
import { msPerCall, type Workload } from "../shared/measure.js";
import { seeded, times } from "../shared/random.js";
import { formatRatio, formatTime, printRow, startTable } from "../shared/report.js";

const once = (call: () => unknown): Workload => ({ calls: [call] });

function onEach(cells: ArrayLike<Cell>, call: (cell: Cell) => unknown, count = 200): Workload {
  const random = seeded(3);
  return { calls: [...new Set(times(count, () => random.pick(cells)))].map((cell) => () => call(cell)) };
}

/** From corner to corner. */
function optionsOf(grid: Grid, isWall: (x: number, y: number) => boolean = () => false): BoardOptions {
  const blocked = new Uint8Array(grid.size).map((_, cell) =>
    Number(isWall(cell % grid.width, (cell / grid.width) | 0)),
  );
  return { grid, blocked, spawns: 0, exits: blocked.lastIndexOf(0) };
}

function serpentine(side: number, width: number): BoardOptions {
  const pitch = width + 1;
  const hasGap = (x: number, y: number): boolean => (((y / pitch) | 0) % 2 ? x < width : x >= side - width);
  return optionsOf(squareGrid(side, side), (x, y) => y % pitch === width && y < side - 1 && !hasGap(x, y));
}

/** Twelve patches of cost 3, each a 32nd of the side across. */
function swampCosts(grid: Grid): Uint8Array {
  const random = seeded(5);
  const side = grid.width >> 5;
  const patch = (): Cell[] => grid.rect(random.below(grid.width - side), random.below(grid.height - side), side, side);
  const costs = new Uint8Array(grid.size).fill(1);
  for (const cell of times(12, patch).flat()) costs[cell] = 3;
  return costs;
}

function solving(options: BoardOptions, hasSwamps: boolean): Workload {
  const field = wasm.createField({ ...options, costs: hasSwamps ? swampCosts(options.grid) : undefined });
  return once(() => field.rebuild());
}

/** Every cell is a goal that costs -1.2 times its distance from the middle of the map; or there is one, on costs 1 to 9. */
function solvingRandomMap(flees: boolean): Workload {
  const { grid, blocked, lane, reachable } = seededMap("random", [512, 512]).load();
  const exit = lane[lane.length >> 1];
  const { distances } = wasm.createField({ grid, blocked, exits: exit });
  const random = seeded(4);
  const field = wasm.createField(
    flees
      ? { grid, blocked, exits: reachable, exitCosts: Array.from(reachable, (cell) => -1.2 * distances[cell]) }
      : { grid, blocked, exits: exit, costs: times(grid.size, () => 1 + random.below(9)) },
  );
  return once(() => field.rebuild());
}

/** A frame of 100,000 enemies in which 1,000 towers target: the first after they are all added, or a later one. */
function targeting(isFirst: boolean): Workload {
  const map = seededMap("random", [512, 512]).load();
  const random = seeded(8);
  const towers = times(1000, () => map.grid.center(random.pick(map.reachable)));
  const fullCrowd = (): Board["crowd"] => {
    const { crowd } = wasm.createBoard(levelOf(map));
    times(100_000, () => crowd.add({ cell: random.pick(map.reachable), speed: 1 + random.below(3) }));
    return crowd;
  };
  let crowd = fullCrowd();
  let last = crowd.advance(0);
  const frame = (): unknown => {
    last = crowd.advance(1 / 60, last);
    return towers.map(({ x, y }) => crowd.target(x, y, 8));
  };
  return isFirst ? { calls: [frame], reset: () => (crowd = fullCrowd()) } : { calls: [frame], warmUpMs: 400 };
}

/** Towers built and sold at the same places, on a map with a pillar in every eighth column and row. */
function editing(options: Partial<BoardOptions>): Workload {
  const grid = squareGrid(512, 512);
  const board = wasm.createBoard({ ...optionsOf(grid, (x, y) => x % 8 === 4 && y % 8 === 4), ...options });
  const sites = [...Array(grid.size).keys()].filter((cell) => board.field.blocked[cell] === 0);
  // A few edits change much of the map, so a small sample says mostly whether it met one.
  return onEach(sites, (cell) => board.place(cell).ok && board.remove(cell), 4000);
}

function checking(options: BoardOptions): Workload {
  const board = wasm.createBoard(options);
  return onEach(board.lanes[0].path, (cell) => board.check(cell));
}

function pathing(range: number): Workload {
  const map = seededMap("random", [512, 512]).load();
  const field = wasm.createField(levelOf(map));
  const { x, y } = map.grid.coords(map.lane[map.lane.length >> 1]);
  const near = map.grid
    .rect(x - range, y - range, 2 * range, 2 * range)
    .filter((cell) => field.distances[cell] < Infinity);
  return onEach(near, (cell) => field.findPath(cell, map.grid.cell(x, y)));
}

/** A two-wide serpentine, with spawns along its first row and its last rows off every lane. */
function withSpawns(count: number): Board {
  const options = serpentine(1024, 2);
  return wasm.createBoard({
    ...options,
    spawns: times(count, () => 0).map((_, x) => x),
    exits: options.grid.cell(500, 1002),
  });
}

/** After an edit, so that nothing is answered from memory. */
function afresh(board: Board, ask: (board: Board) => unknown): Workload {
  const spare = board.placeable().lastIndexOf(1);
  return { calls: [() => ask(board)], reset: () => board.place(spare).ok && board.remove(spare) };
}

const laneAndPreview = (spawns: number): Workload =>
  afresh(withSpawns(spawns), (board) => [board.lanes[0].cost, board.preview(board.grid.cell(500, 4)).gain]);

function hoveringAside(spawns: number): Workload {
  const board = withSpawns(spawns);
  return onEach(board.grid.rect(100, 1020, 800, 1), (cell) => board.preview(cell));
}

const placeable = (options: BoardOptions, side = 1): Workload =>
  afresh(wasm.createBoard(options), (board) => board.placeable({ width: side, height: side }));

const gains = (side: number): Workload => afresh(wasm.createBoard(serpentine(side, 2)), (board) => board.gains());

const gainsOfTowers = (options: BoardOptions, side: number): Workload =>
  afresh(wasm.createBoard(options), (board) => board.gains({ width: side, height: side }));

const forBigBodies = (): BoardOptions => ({ ...squares(256), bodySize: 3, exits: 253 * 256 + 253 });
const sealable = (): BoardOptions => ({ ...serpentine(400, 4), breach: "when-sealed" });

/** The first read of the towers of a plan that fills the board. */
function ordering(side: number): Workload {
  const board = wasm.createBoard(squares(side));
  const fullPlan = () => createPlanner(board, { towers: side * side }).run(side);
  let plan = fullPlan();
  return { calls: [() => plan.towers], reset: () => (plan = fullPlan()) };
}

function smoothingUTurn(cells: number): Workload {
  const grid = squareGrid(cells / 2, 3);
  const { blocked } = optionsOf(grid, (x, y) => y === 1 && x < grid.width - 1);
  const field = wasm.createField({ grid, blocked, exits: cells });
  const path = field.path(0);
  return once(() => field.smooth(path));
}

const squares = (side: number): BoardOptions => optionsOf(squareGrid(side, side));
const hexagons = (side: number): BoardOptions => optionsOf(hexGrid(side, side));
const withDoor = (exits: Cell[]): BoardOptions => ({
  ...optionsOf(squareGrid(1000, 1000), (x, y) => x === 500 && y !== 9),
  exits,
});

const CASES: readonly [hard: string, easy: string, makeHard: () => Workload, makeEasy: () => Workload][] = [
  ["A 1000² field with 12 swamps", "none", () => solving(squares(1000), true), () => solving(squares(1000), false)],
  ["The same on hexagons", "none", () => solving(hexagons(1000), true), () => solving(hexagons(1000), false)],
  ["A map to flee by, on random 512²", "costs 1 to 9", () => solvingRandomMap(true), () => solvingRandomMap(false)],
  [
    "The first frame of 100,000 new enemies and 1,000 towers",
    "a later one",
    () => targeting(true),
    () => targeting(false),
  ],
  [
    "An edit on 512² with swamps",
    "none",
    () => editing({ costs: swampCosts(squareGrid(512, 512)) }),
    () => editing({}),
  ],
  [
    "An edit for a 2 x 2 body, in the open",
    "1 x 1",
    () => editing({ bodySize: 2, blocked: undefined }),
    () => editing({ blocked: undefined }),
  ],
  ["The same among pillars", "1 x 1", () => editing({ bodySize: 2 }), () => editing({})],
  ['An edit for "when-cheaper"', '"never"', () => editing({ breach: "when-cheaper" }), () => editing({})],
  ['An edit for "when-sealed"', '"never"', () => editing({ breach: "when-sealed" }), () => editing({})],
  [
    "`check` in a one-wide 512² corridor",
    "in the open",
    () => checking(serpentine(512, 1)),
    () => checking(squares(512)),
  ],
  ["`findPath` from 200 cells away", "from 16", () => pathing(200), () => pathing(16)],
  ["1,000 lanes and a preview, on a 1024² serpentine", "one", () => laneAndPreview(1000), () => laneAndPreview(1)],
  ["A hover clear of those lanes", "one", () => hoveringAside(1000), () => hoveringAside(1)],
  [
    "`placeable` for 256 x 256 on 1024²",
    "2 x 2",
    () => placeable(squares(1024), 256),
    () => placeable(squares(1024), 2),
  ],
  ["`placeable` with two exits", "one", () => placeable(withDoor([999, 999_999])), () => placeable(withDoor([999]))],
  [
    "`placeable` in a one-wide 640² corridor",
    "two-wide",
    () => placeable(serpentine(640, 1)),
    () => placeable(serpentine(640, 2)),
  ],
  ["`gains` on a 405² serpentine", "a tenth of the cells", () => gains(405), () => gains(128)],
  [
    "`gains` for 6 x 6 with a 3 x 3 body",
    "2 x 2",
    () => gainsOfTowers(forBigBodies(), 6),
    () => gainsOfTowers(forBigBodies(), 2),
  ],
  [
    '`gains` for 4 x 4 that seal a "when-sealed" serpentine',
    "2 x 2",
    () => gainsOfTowers(sealable(), 4),
    () => gainsOfTowers(sealable(), 2),
  ],
  ["`plan.towers` for a full 200² board", "a tenth of the cells", () => ordering(200), () => ordering(63)],
  ["`smooth` round a U-turn of 8,000 cells", "800", () => smoothingUTurn(8000), () => smoothingUTurn(800)],
];

export function reportMazes(): void {
  startTable("Hard cases", "On WebAssembly, for one call.", ["case", "time", "against", "time", "ratio"]);
  for (const [hard, easy, makeHard, makeEasy] of CASES) {
    const [easyMs, hardMs] = [makeEasy, makeHard].map((make) => msPerCall(make()));
    printRow([hard, formatTime(hardMs), easy, formatTime(easyMs), formatRatio(hardMs / easyMs)]);
  }
}
