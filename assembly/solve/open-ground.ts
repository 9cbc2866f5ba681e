import { Mover } from "../layers/mover";
import { hexSteps, isHex } from "../layers/steps";

/** What the walk between two cells, given by column and row, would cost with no walls, no portals and every cost 1. */
export function openGroundCost(mover: Mover, x: i32, y: i32, toX: i32, toY: i32): f64 {
  if (isHex(mover.topology)) return hexSteps(mover.topology, x, y, toX, toY) as f64;
  const dx = abs(x - toX);
  const dy = abs(y - toY);
  return (abs(dx - dy) as f64) + mover.diagonalCost * (min(dx, dy) as f64);
}
