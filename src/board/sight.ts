import { flag, withKeys } from "../core/arguments.js";
import type { Point } from "../core/grid/types.js";
import { isInSight } from "../field/lines/lines.js";
import type { BoardMap } from "./map.js";
import { CellUse } from "./placement/build-mask.js";

const SIGHT_KEYS = ["overTowers"];

/** `board.sees`. Only the board's own walls hide anything: those of a single route stop its enemies, and not a shot. */
export function sees(map: BoardMap, a: Point, b: Point, options: { overTowers?: boolean } = {}): boolean {
  const { overTowers = false } = withKeys("options", options, SIGHT_KEYS);
  const opaque = flag("overTowers", overTowers) ? CellUse.Wall : CellUse.Wall | CellUse.Tower | CellUse.HighGround;
  const { uses } = map.buildMask;
  return isInSight(map.grid, a, b, (cell) => (uses[cell] & opaque) !== 0);
}
