/** The points that agents go on to once their walk has ended, such as a player's position. */

import { EndPoint } from "../../../src/constants/steering";
import { Span, spanAt } from "../../memory/span";
import { Active, isFree } from "../active-field";
import { endsWalk } from "../host";
import { both, dot, minus } from "../vector";

export class EndPoints {
  /** The list has an EndPoint for each, by ascending cell. */
  static list: Span<f64> = spanAt<f64>(0);
  static count: i32;

  @inline
  static open(address: usize, count: i32): void {
    EndPoints.list = spanAt<f64>(address);
    EndPoints.count = count;
  }
}

function cellOfPoint(index: i32): i32 {
  return EndPoints.list[EndPoint.Length * index + EndPoint.Cell] as i32;
}

/** A binary search for the first point whose cell is not below `cell`. */
function firstPointFrom(cell: i32): i32 {
  let low = 0;
  for (let high = EndPoints.count; low < high; ) {
    const middle = (low + high) >> 1;
    if (cellOfPoint(middle) < cell) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The vector from a position to the nearest end point in its cell, and of equals the first. It is 0, 0 if there is none,
 * or no walk on the active field ends there.
 */
export function towardsEndPoint(position: v128, cell: i32): v128 {
  let nearest = both(0);
  let least = Infinity;
  for (let index = firstPointFrom(cell); index < EndPoints.count && cellOfPoint(index) === cell; index++) {
    const towards = minus(v128.load(EndPoints.list.addressOf(EndPoint.Length * index + EndPoint.X)), position);
    if (dot(towards, towards) >= least) continue;
    nearest = towards;
    least = dot(towards, towards);
  }
  return least > 0 && least < Infinity && isFree(cell) && endsWalk(Active.field, cell) ? nearest : both(0);
}
