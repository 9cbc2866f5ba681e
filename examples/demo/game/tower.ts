import type { Cell, Point } from "mazefield";
import type { TowerKind } from "./catalog.js";

export interface Tower {
  readonly kind: TowerKind;
  readonly cells: readonly Cell[];
  readonly center: Point;
  /** What is left of it. */
  strength: number;
  /** The id of the enemy that it last fired at. */
  targetId?: number;
  /** Where and when it last fired. */
  lastShot?: { readonly target: Point; readonly time: number };
}
