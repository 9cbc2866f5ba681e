/** Closes the gaps among a crowd's slots: `repack` of src/kernel/crowd.ts. */

import { GONE } from "../../src/constants/crowd";
import { Crowd } from "./crowd";

/** The survivors' ranks in the index close up in the same order, so that the next index need not be sorted afresh. */
function dropGoneFromIndex(crowd: Crowd): void {
  const ranks = crowd.ranks;
  const legId = crowd.legId;
  const count = crowd.indexed;
  // For each old rank, this holds first whether its enemy survives, and then its new rank.
  const newRanks = crowd.listed;
  for (let slot = 0; slot < count; slot++) newRanks[ranks[slot]] = i32((legId[slot] as i32) !== GONE);
  for (let rank = 0, before = 0; rank < count; rank++) {
    const survives = newRanks[rank];
    newRanks[rank] = before;
    before += survives;
  }
  let kept = 0;
  for (let slot = 0; slot < count; slot++) {
    ranks[kept] = newRanks[ranks[slot]];
    kept += i32((legId[slot] as i32) !== GONE);
  }
  crowd.indexed = kept;
}

/** Gaps cannot be predicted, so every slot is copied, and the next overwrites a gap. */
export function repack(crowd: Crowd, count: i32): void {
  dropGoneFromIndex(crowd);
  for (let slot = 0, kept = 0; slot < count; slot++) {
    crowd.travelled[kept] = crowd.travelled[slot];
    crowd.speed[kept] = crowd.speed[slot];
    crowd.stepLength[kept] = crowd.stepLength[slot];
    crowd.startX[kept] = crowd.startX[slot];
    crowd.startY[kept] = crowd.startY[slot];
    crowd.from[kept] = crowd.from[slot];
    crowd.to[kept] = crowd.to[slot];
    crowd.ids[kept] = crowd.ids[slot];
    crowd.legId[kept] = crowd.legId[slot];
    crowd.stepState[kept] = crowd.stepState[slot];
    crowd.lengthAfterStep[kept] = crowd.lengthAfterStep[slot];
    kept += i32((crowd.legId[slot] as i32) !== GONE);
  }
}
