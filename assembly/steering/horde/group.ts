/**
 * The agents of one guide, as GroupSetup in src/kernel/steering.ts describes them. The groups of a horde take turns in an
 * instance, so all that a group keeps from one pass to the next is in its own block of memory:
 *
 *     | Group | its Legs | the columns of HordeColumn | motions | stack | end points |
 *     ├─GROUP_HEADER_BYTES─┤
 */

import { GROUP_HEADER_BYTES } from "../../../src/constants/wasm-layout";
import { FieldCache } from "../active-field";

@unmanaged
export class Group {
  count: i32;
  capacity: i32;
  firstIndex: i32;
  legCount: i32;
  stopsAtTowers: bool;
  isFloat32X: bool;
  isFloat32Y: bool;
  endPointCount: i32;

  @inline
  legAt(index: i32): Leg {
    return changetype<Leg>(changetype<usize>(this) + offsetof<Group>() + (index as usize) * offsetof<Leg>());
  }
}

/** One leg of the route, which SteeringLeg in src/kernel/steering.ts describes. */
@unmanaged
export class Leg {
  cache: FieldCache;
  /** The cache of the field to follow when sealed in. It is `cache` unless the route breaches when sealed. */
  whenSealed: FieldCache;
  costAfter: f32;
}

/** Call before any pass, and then `setLeg` for each leg. A group has at least one agent. */
export function describeGroup(
  group: Group,
  count: i32,
  capacity: i32,
  firstIndex: i32,
  legCount: i32,
  endPointCount: i32,
  stopsAtTowers: bool,
  isFloat32X: bool,
  isFloat32Y: bool,
): void {
  const headerBytes = changetype<usize>(group.legAt(legCount)) - changetype<usize>(group);
  assert(headerBytes <= (GROUP_HEADER_BYTES as usize), "the legs overflow");
  group.count = count;
  group.capacity = capacity;
  group.firstIndex = firstIndex;
  group.legCount = legCount;
  group.endPointCount = endPointCount;
  group.stopsAtTowers = stopsAtTowers;
  group.isFloat32X = isFloat32X;
  group.isFloat32Y = isFloat32Y;
}

export function setLeg(group: Group, index: i32, cache: FieldCache, whenSealed: FieldCache, costAfter: f32): void {
  const leg = group.legAt(index);
  leg.cache = cache;
  leg.whenSealed = whenSealed;
  leg.costAfter = costAfter;
}
