import { listOpenExits } from "../exits";
import { Field, NO_CELL } from "../field";
import { Scratch } from "../memory/scratch";
import { Span } from "../memory/span";
import { buildMoves } from "../moves";
import { Buckets } from "../queues/buckets";
import { Heap } from "../queues/heap";
import { spread } from "./dial";
import { solveByRays } from "./rays";
import { solveByScan } from "./scan";

export enum Costs {
  /** Some cost is 0, which only a direct write can do. */
  Invalid = 0,
  AllOne = 1,
  Varied = 2,
}

export function surveyCosts(field: Field): Costs {
  const costs = field.costs;
  let lowest = i8x16.splat(1);
  let highest = lowest;
  let cell = 0;
  for (const end = field.size - 16; cell <= end; cell += 16) {
    const sixteen = v128.load(costs.addressOf(cell));
    lowest = i8x16.min_u(lowest, sixteen);
    highest = i8x16.max_u(highest, sixteen);
  }
  for (; cell < field.size; cell++) {
    lowest = i8x16.min_u(lowest, i8x16.splat(costs[cell] as i8));
    highest = i8x16.max_u(highest, i8x16.splat(costs[cell] as i8));
  }
  if (!i8x16.all_true(lowest)) return Costs.Invalid;
  return i8x16.all_true(i8x16.eq(highest, lowest)) ? Costs.AllOne : Costs.Varied;
}

function resetDistances(field: Field, distances: Span<f64>, sources: i32): void {
  const unreached = f64x2.splat(Infinity);
  for (let address = distances.addressOf(0), end = distances.addressOf(field.size); address < end; address += 64) {
    v128.store(address, unreached);
    v128.store(address, unreached, 16);
    v128.store(address, unreached, 32);
    v128.store(address, unreached, 48);
  }
  for (let index = 0; index < sources; index++) distances[Scratch.trail[index]] = 0;
}

/**
 * Fills `distances` from the first `sources` cells of the trail. Unless `until` is NO_CELL, it may stop once that
 * cell can be walked from.
 */
export function solve(field: Field, costs: Costs, distances: Span<f64>, sources: i32, until: i32): void {
  resetDistances(field, distances, sources);
  if (costs === Costs.AllOne) {
    if (solveByRays(field, distances, sources, until)) return;
    resetDistances(field, distances, sources);
  }
  Buckets.reset();
  Heap.size = 0;
  for (let index = 0; index < sources; index++) Buckets.push(0, Scratch.trail[index]);
  spread(field, distances, until, i32.MAX_VALUE);
}

/** Works out all the distances again, from moves that are up to date. False, with nothing done, if a cost is 0. */
export function resolve(field: Field): bool {
  const costs = surveyCosts(field);
  if (costs === Costs.Invalid) return false;
  const sources = listOpenExits(field);
  if (field.usesScan) {
    resetDistances(field, field.distances, sources);
    solveByScan(field, field.distances, sources);
  } else {
    solve(field, costs, field.distances, sources, NO_CELL);
  }
  return true;
}

export function rebuild(field: Field): bool {
  buildMoves(field);
  return resolve(field);
}
