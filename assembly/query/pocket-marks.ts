/** What the searches of pockets.ts and directed-pockets.ts share. */

import { Mover } from "../layers/mover";

export enum PocketMark {
  None = 0,
  Footprint = 1,
  Searching = 2,
  Safe = 3,
  CutOff = 4,
  /** A search returns this if it gives up. No cell is marked with it. */
  OutOfBudget = 5,
}

/** Past this many cells, a search of the whole grid is quicker. */
export function pocketBudget(mover: Mover): i32 {
  // Only a planar mover can be flooded 64 cells at a time.
  return (mover.size >> (mover.isPlanar ? 7 : 4)) + 64;
}
