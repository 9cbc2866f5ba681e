// A user's program, which is compiled against the built package and never run. It names every exported type, and pins
// what existing programs rely on. Add to it, or put another file beside it; change no line that is here.

import {
  type Board,
  type BoardChange,
  type BoardOptions,
  type Cell,
  type Cells,
  type Crowd,
  drawBoard,
  type Edit,
  type Ends,
  type Enemy,
  type Field,
  type FieldOptions,
  type FieldView,
  type Frame,
  type Grid,
  type HexGrid,
  type HexLayout,
  type HexOptions,
  hexGrid,
  type Lane,
  type Level,
  type LevelOptions,
  levelFromRows,
  type Mask,
  NO_CELL,
  type Pathing,
  type PlaceOptions,
  type Point,
  type Prefer,
  type Preview,
  parseLevel,
  pathing,
  type QueryOptions,
  type Reason,
  type Refusal,
  reference,
  type SavedBoard,
  type Snapshot,
  type SolveOptions,
  type SquareGrid,
  type SquareOptions,
  squareGrid,
  type TargetOptions,
  type TerrainEdit,
  type Tile,
  type Verdict,
  wasm,
  wasmFrom,
} from "mazefield";
import { checked } from "mazefield/checked";
import { type Same, typeOf } from "./exactly.js";

// A union that gained a member would break a user's exhaustive switch.
true satisfies Same<
  Reason,
  "outside" | "blocked" | "spawn" | "exit" | "unbuildable" | "enemy" | "seals-route" | "traps-enemy"
>;
true satisfies Same<BoardChange["type"], "place" | "remove" | "cost">;
true satisfies Same<Pathing["backend"], "wasm" | "reference">;
true satisfies Same<Grid["kind"], "square" | "hex">;
true satisfies Same<HexLayout, "odd-r" | "even-r" | "odd-q" | "even-q">;
true satisfies Same<SolveOptions["solver"], "queue" | "scan" | undefined>;

// What users write by hand must not gain a member that is required.
const origin: Point = { x: 0, y: 0 };
const squares = squareGrid(8, 8, { diagonals: true, diagonalCost: 1.5, cellSize: 2, origin } satisfies SquareOptions);
const hexagons = hexGrid(8, 8, { layout: "odd-q", cellSize: 2, origin } satisfies HexOptions);
const walls: Mask = new Uint8Array(64);
const exits: Cells = [63];
const fieldOptions: FieldOptions<HexGrid> = { grid: hexagons, exits };
const boardOptions: BoardOptions<SquareGrid> = { grid: squares, exits, spawns: 0 };
const bytes = new Uint8Array(64);
const ownLevel: Level = { grid: squares, blocked: bytes, costs: bytes, unbuildable: bytes, spawns: [0], exits: [63] };
// A result may gain members in any release, so a program can build only the part of one that it knows.
const ownLane: Pick<Lane, "spawn" | "cost" | "path" | "waypoints"> = {
  spawn: 0,
  cost: 1,
  path: [0, 1],
  waypoints: [0, 1],
};
[{}, { enemies: [NO_CELL] }] satisfies PlaceOptions[];
[{}, { layout: "odd-r" }, { diagonals: false }] satisfies LevelOptions[];

export function backends(module: object): Pathing[] {
  return [pathing, wasm, reference, checked, wasmFrom(module)];
}

export function grids(grid: Grid): void {
  typeOf(grid.cell(1, 2)).is<Cell>(true);
  typeOf(grid.cellAt(1.5, 2.5)).is<number>(true);
  typeOf([grid.center(0), grid.coords(0), ...grid.outline(0), ...grid.directions]).is<Point[]>(true);
  typeOf([grid.neighbors(0), grid.rect(0, 0, 2, 2)]).is<Cell[][]>(true);
  if (grid.kind === "hex") typeOf(grid.fromAxial(grid.toAxial(0).q, 0)).is<Cell>(true);
  else typeOf(grid.diagonalCost).is<number>(true);
  // @ts-expect-error A grid never changes.
  grid.width = 3;
  // @ts-expect-error Squares have no layout.
  squareGrid(1, 1, { layout: "odd-r" });
}

export function fields(): void {
  typeOf(pathing.mazeField(squares, walls, exits, { costs: [1], solver: "scan" })).is<Float64Array>(true);
  typeOf(pathing.mazeOpen(squares, [0, 1], 0, new Int32Array(1))).is<boolean>(true);
  const field = pathing.createField(fieldOptions);
  typeOf(field).is<Field<HexGrid>>(true);
  field.block(1);
  field.unblock([1, 2] as const);
  field.setCost(3, 9);
  field.setExits(exits);
  field.setExits([0, 1], Float64Array.of(-2, 0.5));
  typeOf(field.reachable(0, 3)).is<{ readonly cells: Int32Array; readonly costs: Float64Array }>(true);
  typeOf(field.findPath(0, 1, { closest: true, fewestTurns: true })).is<Cell[]>(true);
  field.rebuild();
  typeOf(field.paths([0, 1])).is<Cell[][]>(true);
  typeOf([field.path(0), field.waypoints(0), field.findPath(0, field.next(0))]).is<Cell[][]>(true);
  typeOf([field.blocked, field.costs, field.flow(), field.flow(bytes)]).is<Uint8Array[]>(true);
  typeOf(field.distances).is<Float64Array>(true);
  typeOf(field.reaches(0)).is<boolean>(true);
  // @ts-expect-error A field needs exits.
  pathing.createField({ grid: squares });
}

export function boards(): void {
  const board = pathing.createBoard(boardOptions);
  typeOf(board).is<Board<SquareGrid>>(true);
  typeOf(board.field).is<FieldView<SquareGrid>>(true);
  const verdict: Verdict = board.place([1, 2], { enemies: 5 });
  if (!verdict.ok) typeOf(verdict).is<Refusal>(true);
  const preview: Preview = board.preview(1);
  if (!preview.ok) typeOf(preview.reason).is<Reason>(true);
  typeOf([preview.gain, board.remove(board.towers), board.lanes[0].cost]).is<number[]>(true);
  [ownLane, ...preview.lanes].map(({ path }): readonly Cell[] => path);
  typeOf(board.placeable({ width: 2, height: 2, enemies: [] })).is<Uint8Array>(true);
  typeOf(board.gains()).is<Float64Array>(true);
  typeOf(board.onChange((change) => typeOf(change).is<BoardChange>(true))).is<() => void>(true);
  typeOf(pathing.loadBoard(board.toJSON() satisfies SavedBoard)).is<Board>(true);
  typeOf(drawBoard(board)).is<string>(true);
  // @ts-expect-error Only a refusal has a reason.
  board.check(1).reason;
  // @ts-expect-error Only the board edits its field.
  board.field.block(1);
  // @ts-expect-error Lanes are frozen.
  board.lanes[0].path.push(1);
}

export function edits(board: Board): void {
  const rock: TerrainEdit = { cells: [1, 2], blocked: true, highGround: true, unbuildable: false, cost: 3 };
  const ends: Ends = { spawns: [], exits: 5 };
  const terrain = [rock, { cells: 3, cost: 2, route: "boss" }] as const;
  const edit: Edit = { remove: 1, terrain, spawns: 0, exits: [63], routes: { boss: ends }, place: [2], strength: 9 };
  typeOf([board.apply(edit), board.apply({}, { displace: true }), board.check(edit)]).is<Verdict[]>(true);
  typeOf(board.preview(edit, { displace: true, enemies: 5 })).is<Preview>(true);
  typeOf(board.place(1, { displace: true })).is<Verdict>(true);
  typeOf(board.placeable({ displace: true })).is<Uint8Array>(true);
  const { blocked, highGround, unbuildable, cost, strength } = board.tile(0);
  typeOf([blocked, highGround, unbuildable]).is<boolean[]>(true);
  typeOf([cost, strength]).is<number[]>(true);
  const snapshot: Snapshot = board.snapshot();
  board.restore(snapshot);
  // @ts-expect-error An edit has no such key.
  board.apply({ sell: 1 });
  // @ts-expect-error A change of terrain needs cells.
  board.apply({ terrain: [{ blocked: true }] });
  board.apply({ place: 1 }, { strength: 9 });
  // @ts-expect-error Only a footprint can be placed.
  board.place(edit);
}

export function crowds(crowd: Crowd): void {
  const id = crowd.add({ cell: 0, speed: 1 });
  typeOf([crowd.add({ cell: 0, speed: 1, flying: true }), crowd.size]).is<number[]>(true);
  typeOf([crowd.setSpeed(id, 2), crowd.remove(id)]).is<boolean[]>(true);
  typeOf(crowd.get(id)).is<Enemy | undefined>(true);
  const frame: Frame = crowd.advance(1 / 60);
  typeOf(frame.ids).is<Int32Array>(true);
  typeOf([frame.x, frame.y, frame.remainingCost]).is<Float64Array[]>(true);
  frame.arrived satisfies readonly (Point & { id: number; cell: Cell; speed: number; flying: boolean })[];
  crowd.add({ cell: 0, speed: 1, route: "boss", leg: 1, from: { x: -1, y: 0 } });
  typeOf(crowd.move(id, { cell: 1 })).is<boolean>(true);
  typeOf(crowd.within(0, 0, 1, { flying: false })).is<number[]>(true);
  typeOf(crowd.target(0, 0, 1, { prefer: "last" })).is<number | undefined>(true);
  // @ts-expect-error There are three preferences.
  crowd.target(0, 0, 1, { prefer: "closest" });
  typeOf([frame.dx, frame.dy, frame.remainingLength]).is<Float64Array[]>(true);
  typeOf([frame.cell, frame.attacking]).is<Int32Array[]>(true);
  typeOf(frame.flying).is<Uint8Array>(true);
  frame.passed satisfies readonly { id: number; route: string; checkpoint: number }[];
}

export function aims(board: Board, tower: Point, prefer: Prefer, last: number | undefined): void {
  const { crowd } = board;
  const inSight: QueryOptions = { where: (id) => board.sees(tower, crowd.get(id) ?? tower, { overTowers: true }) };
  const steady: TargetOptions = { ...inSight, keep: last };
  typeOf(crowd.within(0, 0, 1, { ...inSight, flying: true })).is<number[]>(true);
  typeOf(crowd.target(0, 0, 1, { ...steady, prefer })).is<number | undefined>(true);
  typeOf(crowd.predict(1, 0.5)).is<Point | undefined>(true);
  // @ts-expect-error Only `target` keeps an enemy.
  crowd.within(0, 0, 1, { keep: 1 });
}

export function levels(): Board[] {
  const read = (tile: { solid: boolean }, x: number): Tile => ({ blocked: tile.solid, spawn: x === 0 });
  // @ts-expect-error `read` gets the tiles of the rows.
  levelFromRows([[1]], { read });
  const all = [ownLevel, parseLevel("S.E", { layout: "even-r" }), levelFromRows([[{ solid: true }]], { read })];
  return all.map((level) => pathing.createBoard(level));
}
