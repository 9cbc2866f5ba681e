import { cellOf, centerOf, coordsAt, coordsOf, findSideHit, fractionOf, SideHit } from "./geometry";
import { minus, plus, times } from "./vector";

/**
 * A position in cell sizes, and the cell that it counts as in: on a side between two cells, the position alone cannot
 * say. There is just one, since agents are taken from cell to cell one at a time.
 */
export class CellPosition {
  static point: v128;
  static coords: v128;

  /** The cell is NO_CELL off the grid. */
  @inline
  static get cell(): i32 {
    return cellOf(CellPosition.coords);
  }

  /** The position relative to the centre of its cell. */
  @inline
  static get offset(): v128 {
    return minus(CellPosition.point, centerOf(CellPosition.coords));
  }

  /** Moves to a point, and finds the cell that covers it. */
  static set(point: v128): void {
    CellPosition.point = point;
    CellPosition.coords = coordsAt(point);
  }

  static setToCenterOf(cell: i32): void {
    CellPosition.coords = coordsOf(cell);
    CellPosition.point = centerOf(CellPosition.coords);
  }

  /** Makes as much of a move as stays in the cell, and returns where that ends. */
  @inline
  static advance(move: v128): SideHit {
    const hit = findSideHit(CellPosition.offset, move);
    CellPosition.point = plus(CellPosition.point, times(move, fractionOf(hit)));
    return hit;
  }
}
