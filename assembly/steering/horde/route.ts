/** The legs that a group follows, and the field that an agent follows from its cell. */

import { Active } from "../active-field";
import { cachedHeading, Flag } from "../cell-cache";
import { hasHeading } from "../heading";
import { Group } from "./group";

/** A cell's distance in the active field, by its cache. */
function cachedDistance(cell: i32): f32 {
  const cached = cachedHeading(cell);
  return (cached.bits & Flag.HasHeading) !== 0 || hasHeading(cell) ? cached.distance : Infinity;
}

export class Route {
  static group: Group = changetype<Group>(0);
  static lastLeg: i32;
  /** If the route has just one field, that field stays active, and `enter` has nothing to do. */
  static hasOneField: bool;
  /** The leg of the current agent. */
  static leg: i32;

  static open(group: Group): void {
    const first = group.legAt(0);
    Route.group = group;
    Route.lastLeg = group.legCount - 1;
    Route.hasOneField = group.legCount === 1 && first.whenSealed === first.cache;
    Active.select(first.cache);
    Active.stopsAtTowers = group.stopsAtTowers;
  }

  @inline
  static get costAfter(): f32 {
    return Route.group.legAt(Route.leg).costAfter;
  }

  /** The current agent is in `cell`: passes each leg that has a goal there, and activates the field to follow from there. */
  @inline
  static enter(cell: i32): void {
    if (Route.hasOneField) return;
    while (true) {
      const leg = Route.group.legAt(Route.leg);
      Active.select(leg.cache);
      const distance = inline.always(cachedDistance(cell));
      if (distance === Infinity) Active.select(leg.whenSealed);
      if (distance > 0 || Route.leg === Route.lastLeg) break;
      Route.leg++;
    }
  }
}
