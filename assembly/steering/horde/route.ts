/** The legs that a horde follows, and the field that an agent follows from its cell. */

import { MAX_CHECKPOINTS } from "../../../src/constants/encodings";
import { Active, FieldCache } from "../active-field";
import { cachedHeading } from "../cell-cache";
import { hasHeading } from "../heading";

/** One leg of the route, which SteeringLeg in src/kernel/steering.ts describes. */
@unmanaged
class Leg {
  cache: FieldCache;
  /** The cache of the field to follow when sealed in. It is `cache` unless the route breaches when sealed. */
  whenSealed: FieldCache;
  costAfter: f32;
}

const MOST_LEGS = MAX_CHECKPOINTS + 1;
const LEGS = memory.data(MOST_LEGS * (offsetof<Leg>() as i32), 4);

function legAt(index: i32): Leg {
  return changetype<Leg>(LEGS + (index as usize) * offsetof<Leg>());
}

/** Call for each leg before each `moveAgents`. */
export function setLeg(index: i32, cache: FieldCache, whenSealed: FieldCache, costAfter: f32): void {
  assert(index < MOST_LEGS, "the legs overflow");
  const leg = legAt(index);
  leg.cache = cache;
  leg.whenSealed = whenSealed;
  leg.costAfter = costAfter;
}

/** It activates the leg's field. */
function isGoalOf(leg: Leg, cell: i32): bool {
  Active.select(leg.cache);
  return hasHeading(cell) && cachedHeading(cell).distance === 0;
}

export class Route {
  static lastLeg: i32;
  /** If the route has just one field, that field stays active, and `enter` has nothing to do. */
  static hasOneField: bool;
  /** The leg of the current agent. */
  static leg: i32;

  static open(legCount: i32): void {
    Route.lastLeg = legCount - 1;
    Route.hasOneField = legCount === 1 && legAt(0).whenSealed === legAt(0).cache;
    Active.select(legAt(0).cache);
  }

  @inline
  static get costAfter(): f32 {
    return legAt(Route.leg).costAfter;
  }

  /** The current agent is in `cell`: passes any checkpoints there, and activates the field to follow from there. */
  @inline
  static enter(cell: i32): void {
    if (Route.hasOneField) return;
    while (Route.leg < Route.lastLeg && isGoalOf(legAt(Route.leg), cell)) Route.leg++;
    const leg = legAt(Route.leg);
    Active.select(leg.cache);
    const isSealedIn = leg.whenSealed !== leg.cache && hasHeading(cell) && cachedHeading(cell).distance === Infinity;
    if (isSealedIn) Active.select(leg.whenSealed);
  }
}
