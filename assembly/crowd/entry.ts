import { EnemyKinds, FLIGHT_BIT, GONE, StepState } from "../../src/constants/crowd";
import { Crowd, ENTRY_BYTES } from "./crowd";

/** An entry has all that a query needs of an enemy. It is a copy, so that a leaf of the tree lies in one run of memory. */
@unmanaged
export class Entry {
  position: v128;
  lengthLeft: f64;
  slot: i32;
  /** The kind is one of `EnemyKinds`, or 0 if the enemy is gone. */
  kind: u32;

  @inline
  get next(): Entry {
    return entryAt(changetype<usize>(this), 1);
  }
}

export function entryAt(entries: usize, rank: i32): Entry {
  return changetype<Entry>(entries + (rank as usize) * ENTRY_BYTES);
}

function enemyKindOf(legId: i32): u32 {
  const isFlight = (legId & FLIGHT_BIT) !== 0;
  return select<u32>(0, select<u32>(EnemyKinds.Flyers, EnemyKinds.Walkers, isFlight), legId === GONE);
}

/** Chooses among the bits, since a choice between floats compiles to a branch. */
function selectWithoutBranch(ifTrue: f64, ifFalse: f64, condition: i32): f64 {
  return reinterpret<f64>(select<u64>(reinterpret<u64>(ifTrue), reinterpret<u64>(ifFalse), condition));
}

/** Writes the entries of `count` slots from `first`. */
export function indexBlock(crowd: Crowd, first: i32, count: i32): void {
  const ranks = crowd.ranks;
  const entries = crowd.entries;
  const x = crowd.x;
  const y = crowd.y;
  const legId = crowd.legId;
  const travelled = crowd.travelled;
  const stepLength = crowd.stepLength;
  const stepState = crowd.stepState;
  const lengthAfterStep = crowd.lengthAfterStep;
  const diagonalCost = crowd.diagonalCost;
  for (let row = 0, slot = first; row < count; row++, slot++) {
    const kind = enemyKindOf(legId[slot]);
    const length = stepLength[slot];
    const isDiagonal = i32(length > 1) & i32(stepState[slot] === StepState.Stepping) & i32(kind === EnemyKinds.Walkers);
    const counted = selectWithoutBranch(diagonalCost, length, isDiagonal);
    const entry = entryAt(entries, ranks[slot]);
    entry.position = v128.load64_lane(y.addressOf(row), v128.load64_zero(x.addressOf(row)), 1);
    entry.lengthLeft = lengthAfterStep[slot] + (length === 0 ? 0 : (1 - travelled[slot] / length) * counted);
    entry.slot = slot;
    entry.kind = kind;
  }
}
