import type { Cell } from "../core/cells.js";
import { bodyFits } from "../kernel/crossing.js";
import type { FieldKernel, Terrain } from "../kernel/layers.js";
import { type Destination, reachesNeighbors } from "../layers/goals.js";
import type { TerrainPlan } from "../layers/layer-set.js";
import type { RouteRules } from "./types.js";

/** A route before it has layers. */
export interface RouteState extends RouteRules {
  /** Its walls, with no towers among them. Routes on the same ground share one object. */
  readonly terrain: TerrainPlan;
}

/** The part of a route that ends at one checkpoint or, if it is the last, at the exits. */
export interface Leg {
  /** The route's spawns, or all cells of the checkpoint before. A walk starts where the last leg's walk ended. */
  readonly starts: readonly Cell[];
  /** The cells that end it, whether or not the body fits on them, and whether or not they can see an exit. */
  readonly goals: readonly Cell[];
  readonly destination: Destination;
  /** Other legs may have the same field. Its mover breaches only on a "when-cheaper" route. */
  readonly field: FieldKernel;
  /** On a "when-sealed" route, the breaching field. */
  readonly whenSealed: FieldKernel | undefined;
}

/** A route with a field for each leg. Only the contents of its layers ever change. */
export interface SolvedRoute extends RouteRules {
  readonly terrain: Terrain;
  readonly legs: readonly Leg[];
}

export type LegFields = Pick<Leg, "field" | "whenSealed">;

export function fieldsOf({ field, whenSealed }: LegFields): FieldKernel[] {
  return whenSealed ? [field, whenSealed] : [field];
}

/** The field that an enemy on this leg follows from a cell. */
export function fieldFrom({ field, whenSealed }: LegFields, cell: Cell): FieldKernel {
  return whenSealed && field.distances[cell] === Infinity ? whenSealed : field;
}

/**
 * The cells from which a leg must stay open: every spawn, or those of an area on which the body fits. If it fits on none,
 * they all count, so that the leg is sealed. No tower changes the answer, since none may stand under a body there.
 */
export function startsToKeepOpen({ legs }: SolvedRoute, leg: number): readonly Cell[] {
  const { starts, field } = legs[leg];
  if (leg === 0 || starts.length === 1) return starts;
  const fitting = starts.filter((cell) => bodyFits(field.mover, cell));
  return fitting.length > 0 ? fitting : starts;
}

/** Whether a leg leads to an area of several cells, so that where the next leg starts depends on the walk. */
export function endsInArea({ checkpoints }: RouteRules, leg: number): boolean {
  return leg < checkpoints.length && checkpoints[leg].length > 1;
}

/**
 * The leg to keep open for an enemy that the game lists by its cell, whose leg is not known. Whoever can finish one leg can finish
 * the later ones, so it is the first that the enemy can finish. Without fences or portals, no step loses the way back to leg 0.
 */
export function legOfListedEnemy({ legs }: SolvedRoute, cell: Cell): number {
  if (legs.length === 1 || legs[0].field.mover.links.isPlanar) return 0;
  const firstOpen = legs.findIndex((leg) => fieldFrom(leg, cell).distances[cell] < Infinity);
  return Math.max(firstOpen, 0);
}

/** Whether a route takes one-cell walkers straight to an exit. */
export function isPlain({ checkpoints, bodySize, reach }: RouteRules): boolean {
  return checkpoints.length === 0 && bodySize === 1 && reach === 0;
}

/** The exits that count for flyers and for drawing: those that are no wall, or all if they can be reached from beside. */
export function openExits({ exits, reach, terrain }: SolvedRoute): readonly Cell[] {
  return reachesNeighbors(reach) ? exits : exits.filter((exit) => !terrain.blocked[exit]);
}
