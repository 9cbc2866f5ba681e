import { padded, Span, spanAt } from "../memory/span";
import { Mover } from "./mover";

const HEADER_BYTES: usize = 64;

/** Where a mover is going, and how far that is from each cell. */
@unmanaged
export class Field {
  distances: Span<f64>;
  mover: Mover;
  /** A bit for each cell. Only the words from `firstGoalWord` up to `endGoalWord` mean anything. */
  goals: Span<u64>;
  firstGoalWord: i32;
  endGoalWord: i32;
  goalCount: i32;
  usesScan: bool;
  /** The mover's `linksRevision` when the distances were last forgotten. */
  linksRevision: i32;
  /** A distance above this is Infinity. */
  maxCost: f64;
  /** Without goal costs, every goal costs 0. */
  hasGoalCosts: bool;
  /** What it costs to finish on each cell. It means something only on goals, and only if `hasGoalCosts`. */
  goalCosts: Span<f64>;
  lowestGoalCost: f64;
  highestGoalCost: f64;
}

export function fieldBytes(size: i32): usize {
  return HEADER_BYTES + padded(8 * size) + padded(size >> 3);
}

/** Sets up a field with no goals in `fieldBytes` of memory. */
export function initField(field: Field, mover: Mover, usesScan: bool, maxCost: f64): void {
  const arrays = changetype<usize>(field) + HEADER_BYTES;
  field.distances = spanAt<f64>(arrays);
  field.mover = mover;
  field.goals = spanAt<u64>(arrays + padded(8 * mover.size));
  field.firstGoalWord = 0;
  field.endGoalWord = 0;
  field.goalCount = 0;
  field.hasGoalCosts = false;
  field.linksRevision = mover.linksRevision;
  field.usesScan = usesScan;
  field.maxCost = maxCost;
  // A solve with a limit visits only the cells around the goals.
  if (maxCost < Infinity) forgetDistances(field.distances, mover.size);
}

export function distancesOf(field: Field): Span<f64> {
  return field.distances;
}

/** Sets `count` distances to Infinity, and up to seven after them. */
export function forgetDistances(distances: Span<f64>, count: i32): void {
  const unreached = f64x2.splat(Infinity);
  for (let address = distances.addressOf(0), end = distances.addressOf(count); address < end; address += 64) {
    v128.store(address, unreached);
    v128.store(address, unreached, 16);
    v128.store(address, unreached, 32);
    v128.store(address, unreached, 48);
  }
}
