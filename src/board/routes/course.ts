import type { Cell } from "../../cells.js";
import type { FieldKernel, Terrain } from "../../kernel.js";
import type { Breach } from "../types.js";

/** A route's options, checked, with nothing left out. */
export interface RoutePlan {
  readonly name: string;
  readonly spawns: readonly Cell[];
  readonly checkpoints: readonly Cell[];
  readonly exits: readonly Cell[];
  readonly bodySize: number;
  readonly reach: number;
  readonly breach: Breach;
}

/** The part of a route that ends at one checkpoint or, if it is the last, at the exits. */
export interface Leg {
  /** The route's spawns, or the checkpoint before. */
  readonly starts: readonly Cell[];
  /** The cells that end it, whether or not the body fits on them. */
  readonly goals: readonly Cell[];
  /** Other legs may have the same one. Its mover breaches only on a "when-cheaper" route. */
  readonly field: FieldKernel;
  /** On a "when-sealed" route, the breaching field. */
  readonly whenSealed: FieldKernel | undefined;
}

/** A route as the library sees it. Only the contents of its layers ever change. */
export interface Course extends RoutePlan {
  readonly terrain: Terrain;
  readonly legs: readonly Leg[];
}

/** The field that an enemy on this leg follows from a cell. */
export function fieldFrom({ field, whenSealed }: Leg, cell: Cell): FieldKernel {
  return whenSealed && field.distances[cell] === Infinity ? whenSealed : field;
}
