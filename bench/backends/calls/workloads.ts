// Every public call that does more than constant work, with each option that changes how it does it.

import { type Board, type BoardOptions, type Cell, drawBoard, type Field, type Grid, wasm } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { createHorde, type Horde, type HordeAgents } from "mazefield/steering";
import { once, type Workload } from "../../shared/measure.js";
import { T_SHAPE } from "../pieces.js";
import type { Scene } from "./scenes.js";

type Maker = (scene: Scene) => Workload;

const FEW = 20;
/** Many enemies are one for every so many cells. */
const CELLS_PER_ENEMY = 16;

const gridOf = (scene: Scene): Grid => scene.options.grid;
const many = (scene: Scene): number => Math.ceil(gridOf(scene).size / CELLS_PER_ENEMY);

function onEach(cells: readonly Cell[], call: (cell: Cell, other: Cell) => unknown): Workload {
  return { calls: cells.map((cell, index) => () => call(cell, cells[(index + 1) % cells.length])) };
}

/** A call on a field, at cells all over the map. */
const onField =
  (call: (field: Field, cell: Cell, other: Cell, scene: Scene) => unknown): Maker =>
  (scene) => {
    const field = scene.field();
    return onEach(scene.spots, (cell, other) => call(field, cell, other, scene));
  };

/** A call on a board, at cells of the lane. */
const onBoard =
  (
    call: (board: Board, cell: Cell, other: Cell) => unknown,
    walkers = (_: Scene) => FEW,
    more?: Partial<BoardOptions>,
  ): Maker =>
  (scene) => {
    const board = scene.board(walkers(scene), more);
    return onEach(scene.lane, (cell, other) => call(board, cell, other));
  };

/** One call after an edit, so that nothing is answered from memory. */
const afterEdit =
  (call: (board: Board) => unknown, walkers = (_: Scene) => FEW, more?: Partial<BoardOptions>): Maker =>
  (scene) => {
    const board = scene.board(walkers(scene), more);
    const spare = scene.spots.find((cell) => board.check(cell).ok);
    return {
      calls: [() => call(board)],
      reset: () => spare !== undefined && board.place(spare).ok && board.remove(spare),
    };
  };

/** A call among many agents of a horde, which start where a crowd would. */
const onHorde =
  (call: (horde: Horde, agents: HordeAgents, board: Board, cell: Cell) => unknown): Maker =>
  (scene) => {
    const { x, y } = scene.board(many(scene)).crowd.advance(0);
    const board = scene.board();
    const horde = createHorde(board.route("main"));
    const agents = { x, y, speed: 1e-3, radius: 0.2 };
    horde.move(agents, 1 / 60);
    return onEach(scene.lane.slice(0, 4), (cell) => call(horde, agents, board, cell));
  };

const center = ({ grid }: Board, cell: Cell): [number, number] => [grid.center(cell).x, grid.center(cell).y];
const sideOf = ({ grid }: Board | Field, from: Cell) => [{ from, to: grid.neighbors(from)[0] }];

const FIELD_CALLS: Record<string, Maker> = {
  createField: (scene) => once(() => scene.field()),
  "createField, 2 x 2 body": (scene) => once(() => scene.field({ bodySize: 2 })),
  "createField, reach 8": (scene) => once(() => scene.field({ reach: 8 })),
  mazeField: onField(({ grid, blocked, exits }) => wasm.mazeField(grid, blocked, exits)),
  mazeOpen: onField(({ grid, blocked, exits }, cell) => wasm.mazeOpen(grid, blocked, exits, cell)),
  setExits: onField((field, cell) => field.setExits(cell)),
  "setExits, to flee by": (scene) => {
    const field = scene.field();
    const cells = [...field.distances.keys()].filter((cell) => field.distances[cell] < Infinity);
    const costs = cells.map((cell) => -1.2 * field.distances[cell]);
    return once(() => field.setExits(cells, costs));
  },
  "block and unblock": onField((field, cell) => [field.block(cell), field.unblock(cell)]),
  "setCost and back": onField((field, cell) => [field.setCost(cell, 9), field.setCost(cell, 1)]),
  "addFences and removeFences": onField((field, cell) => [
    field.addFences(sideOf(field, cell)),
    field.removeFences(sideOf(field, cell)),
  ]),
  "addPortals and removePortals": onField((field, from, to) => [
    field.addPortals([{ from, to }]),
    field.removePortals([{ from, to }]),
  ]),
  path: onField((field, cell) => field.path(cell)),
  "paths, of 16": onField((field, _, __, { spots }) => field.paths(spots)),
  waypoints: onField((field, cell) => field.waypoints(cell)),
  exitOf: onField((field, cell) => field.exitOf(cell)),
  flow: onField((field) => field.flow()),
  reaches: onField((field, cell) => field.reaches(cell)),
  reachable: onField((field, cell) => field.reachable(cell)),
  "reachable, within 10": onField((field, cell, avoid) => field.reachable(cell, 10, { avoid })),
  findPath: onField((field, cell, other) => field.findPath(cell, other)),
  "findPath, reach and avoid": onField((field, cell, other, { lane }) =>
    field.findPath(cell, other, { reach: 1.5, avoid: lane }),
  ),
  "findPath, nearest of 16": onField((field, cell, _, { lane }) => field.findPath(cell, lane)),
  "findPath, closest": onField((field, cell, other) => field.findPath(cell, other, { closest: true, avoid: other })),
  "findPath, fewestTurns": onField((field, cell, other) => field.findPath(cell, other, { fewestTurns: true })),
  "connected, after an edit": onField((field, cell, other) => [
    field.block(cell),
    field.connected(other, 0),
    field.unblock(cell),
  ]),
  regions: onField((field) => field.regions()),
  "regions, avoid": onField((field, avoid) => field.regions({ avoid })),
  clearLine: onField((field, cell, other) => field.clearLine(field.grid.center(cell), field.grid.center(other), 0.3)),
  smooth: (scene) => {
    const field = scene.field();
    const path = field.path(scene.lane[0]);
    return once(() => field.smooth(path, 0.3));
  },
};

const BOARD_CALLS: Record<string, Maker> = {
  createBoard: (scene) => once(() => wasm.createBoard(scene.options)),
  check: onBoard((board, cell) => board.check(cell)),
  "check, many walkers": onBoard((board, cell) => board.check(cell), many),
  "check, displace": onBoard((board, cell) => board.check(cell, { displace: true }), many),
  "check, of a wall": onBoard((board, cells) => board.check({ terrain: [{ cells, blocked: true }] })),
  "check, of another exit": onBoard((board, exits) => board.check({ exits })),
  preview: onBoard((board, cell) => board.preview(cell).lanes[0]?.waypoints),
  "preview, breaching": onBoard((board, cell) => board.preview(cell).lanes[0]?.breaches, undefined, {
    breach: "when-sealed",
  }),
  "preview, of a fence": onBoard((board, cell) => board.preview({ addFences: sideOf(board, cell) }).gain),
  "place and remove": onBoard((board, cell) => board.place(cell).ok && board.remove(cell)),
  "snapshot, edit and restore": onBoard((board, cell) => {
    const before = board.snapshot();
    board.setCost(cell, 2);
    board.restore(before);
  }, many),
  lanes: afterEdit((board) => board.lanes[0].path),
  placeable: afterEdit((board) => board.placeable()),
  "placeable, 2 x 2": afterEdit((board) => board.placeable({ width: 2, height: 2 })),
  "placeable, a shape": afterEdit((board) => board.placeable({ shape: T_SHAPE })),
  "placeable, reach 8": afterEdit((board) => board.placeable(), undefined, { reach: 8 }),
  "placeable, many walkers": afterEdit((board) => board.placeable(), many),
  "placeable, displace": afterEdit((board) => board.placeable({ displace: true }), many),
  gains: afterEdit((board) => board.gains()),
  "gains, 2 x 2": afterEdit((board) => board.gains({ width: 2, height: 2 })),
  "gains, a shape": afterEdit((board) => board.gains({ shape: T_SHAPE })),
  "gains, reach 8": afterEdit((board) => board.gains(), undefined, { reach: 8 }),
  "gains, breaching": afterEdit((board) => board.gains({ strength: 9 }), undefined, { breach: "when-cheaper" }),
  sees: onBoard((board, cell, other) => board.sees(board.grid.center(cell), board.grid.center(other))),
  checksum: afterEdit((board) => board.checksum(), many),
  toJSON: afterEdit((board) => board.toJSON(), many),
  loadBoard: (scene) => {
    const saved = scene.board(many(scene)).toJSON();
    return once(() => wasm.loadBoard(saved));
  },
  drawBoard: afterEdit(drawBoard),
  "a planner's trial": (scene) => {
    const planner = createPlanner(scene.board(), { towers: 20 });
    return once(() => planner.run(1));
  },
};

const ENEMY_CALLS: Record<string, Maker> = {
  advance: onBoard(({ crowd }) => crowd.advance(1 / 60), many),
  "advance and every column, after an edit": afterEdit(({ crowd }) => ({ ...crowd.advance(1 / 60) }), many),
  "crowd.add and remove": onBoard(({ crowd }, cell) => crowd.remove(crowd.add({ cell, speed: 1 })), many),
  "crowd.knockBack": onBoard(({ crowd }, cell) => [crowd.move(1, { cell }), crowd.knockBack(1, 5)], many),
  "crowd.predict": onBoard(({ crowd }) => crowd.predict(1, 5000), many),
  "crowd.within": onBoard((board, cell) => board.crowd.within(...center(board, cell), 8), many),
  "crowd.target, after an edit": afterEdit((board) => board.crowd.target(...center(board, board.spawns[0]), 8), many),
  "crowd.target, where": onBoard(
    (board, cell) => board.crowd.target(...center(board, cell), 1e4, { where: (id) => id % 2 === 0 }),
    many,
  ),
  "crowd.target, by a score": onBoard(
    (board, cell) => board.crowd.target(...center(board, cell), 8, { prefer: (id) => id }),
    many,
  ),
  "horde.move": onHorde((horde, agents) => horde.move(agents, 1 / 60)),
  "horde.move and target": onHorde((horde, agents, board, cell) => [
    horde.move(agents, 1 / 60),
    horde.target(...center(board, cell), 8),
  ]),
  "horde.steer": onHorde((horde, _, board, cell) => horde.steer(...center(board, cell))),
  "check, among a horde": onHorde((enemies, _, board, cell) => board.check(cell, { enemies })),
};

export const CALLS = { ...FIELD_CALLS, ...BOARD_CALLS, ...ENEMY_CALLS };
