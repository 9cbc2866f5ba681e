// As program.ts, for shapes, areas, spreading, knock-backs and scores.

import { type Board, type Cell, pathing, type Shape, squareGrid, type TargetOptions, type TowerForm } from "mazefield";
import type { Horde } from "mazefield/steering";
import { typeOf } from "./exactly.js";

export function shapes(board: Board, shape: Shape, form: TowerForm, maybe?: Shape): void {
  typeOf(board.grid.rotate(shape)).is<Shape>(true);
  typeOf(board.grid.footprint(0, board.grid.rotate(shape, -1))).is<Cell[]>(true);
  typeOf(board.placeable({ shape, crowd: false, enemies: [1] })).is<Uint8Array>(true);
  typeOf(board.gains({ ...form, strength: 3 })).is<Float64Array>(true);
  board.gains({ shape: maybe });
  // @ts-expect-error A shape has no size.
  board.placeable({ shape, width: 2 });
  // @ts-expect-error An offset is a point.
  board.gains({ shape: [[0, 0]] });
}

export function walkers(horde: Horde): void {
  const grid = squareGrid(8, 8);
  const checkpoints = [5, grid.rect(2, 2, 2, 2), Int32Array.of(7)];
  const board = pathing.createBoard({
    grid,
    spawns: 0,
    exits: 63,
    checkpoints,
    spread: true,
    routes: { file: { spread: false } },
  });
  typeOf(board.route("main").checkpoints).is<readonly Cell[]>(true);
  typeOf(board.route("main").spread).is<boolean>(true);
  typeOf(board.crowd.knockBack(1, 0.5)).is<number>(true);
  typeOf(board.crowd.advance(1).leg).is<Uint8Array>(true);
  const aim: TargetOptions = { prefer: (id) => -id };
  board.crowd.target(0, 0, 1, { ...aim, flying: true });
  horde.target(0, 0, 1, aim);
  // @ts-expect-error A score is a number.
  board.crowd.target(0, 0, 1, { prefer: () => true });
}
