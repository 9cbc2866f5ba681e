import type { Point } from "../core/grid/types.js";
import type { EnemyRecords } from "../kernel/crowd.js";
import type { CrowdLeg } from "./legs.js";
import { passCenters } from "./pass-centers.js";
import { positionOf } from "./properties.js";
import { allocateRecords, copyRecord } from "./slots.js";
import { stepLength } from "./step.js";

/** A prediction works on slot 0 of these records, so that it need not allocate its own. */
let scratch: EnemyRecords | undefined;

/** Returns where a frame of `seconds` would leave an enemy. It plays that frame on a copy of the record, so the bits agree. */
export function predictPosition(leg: CrowdLeg, records: EnemyRecords, slot: number, seconds: number): Point {
  const copy = (scratch ??= allocateRecords(1));
  copyRecord(records, slot, copy, 0);
  copy.travelled[0] += copy.speed[0] * seconds;
  if (copy.travelled[0] >= stepLength(copy, 0)) passCenters(leg, copy, 0, []);
  return positionOf(leg, copy, 0);
}
