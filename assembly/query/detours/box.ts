import { Mover } from "../../layers/mover";
import { Span } from "../../memory/span";

/**
 * Some columns and rows of the grid, bounds included. The bounds are the lanes of a vector, so a function can return
 * them.
 */
export type Box = v128;

export function leftOf(box: Box): i32 {
  return i32x4.extract_lane(box, 0);
}

export function topOf(box: Box): i32 {
  return i32x4.extract_lane(box, 1);
}

export function rightOf(box: Box): i32 {
  return i32x4.extract_lane(box, 2);
}

export function bottomOf(box: Box): i32 {
  return i32x4.extract_lane(box, 3);
}

/** The box of so many columns and rows on each side of a cell, cut to the grid. */
export function boxAround(mover: Mover, cell: i32, left: i32, up: i32, right: i32, down: i32): Box {
  const y = cell / mover.width;
  const x = cell - y * mover.width;
  return i32x4(max(x - left, 0), max(y - up, 0), min(x + right, mover.width - 1), min(y + down, mover.height - 1));
}

/** The smallest box that holds `count` cells. */
export function boxRound(cells: Span<i32>, count: i32, gridWidth: i32): Box {
  let least = i32x4.splat(i32.MAX_VALUE);
  let most = i32x4.splat(0);
  for (let index = 0; index < count; index++) {
    const coords = i32x4(cells[index] % gridWidth, cells[index] / gridWidth, 0, 0);
    least = i32x4.min_s(least, coords);
    most = i32x4.max_s(most, coords);
  }
  return v128.shuffle<i32>(least, most, 0, 1, 4, 5);
}

export function contains(box: Box, x: i32, y: i32): bool {
  return x >= leftOf(box) && x <= rightOf(box) && y >= topOf(box) && y <= bottomOf(box);
}

export function lowestIn(box: Box, values: Span<f64>, gridWidth: i32): f64 {
  let lowest = Infinity;
  for (let y = topOf(box); y <= bottomOf(box); y++) {
    for (let cell = y * gridWidth + leftOf(box), last = y * gridWidth + rightOf(box); cell <= last; cell++) {
      if (values[cell] < lowest) lowest = values[cell];
    }
  }
  return lowest;
}

/** The highest value in a box that is at most `limit`, or 0. */
export function highestUpTo(limit: f64, box: Box, values: Span<f64>, gridWidth: i32): f64 {
  let highest = 0.0;
  for (let y = topOf(box); y <= bottomOf(box); y++) {
    for (let cell = y * gridWidth + leftOf(box), last = y * gridWidth + rightOf(box); cell <= last; cell++) {
      if (values[cell] > highest && values[cell] <= limit) highest = values[cell];
    }
  }
  return highest;
}
