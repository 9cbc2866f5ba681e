import { listOpenExits } from "../exits";
import { CELL_BITS, Field, NO_CELL } from "../field";
import { Scratch } from "../memory/scratch";
import { Span } from "../memory/span";
import { buildMoves } from "../moves";
import { Buckets } from "../queues/buckets";
import { Heap } from "../queues/heap";
import { prepareRays } from "./rays";
import { solveByScan } from "./scan";
import { spread } from "./spread";

enum Costs {
  /** Some cost is 0, which only a direct write can do. */
  Invalid = 0,
  AllOne = 1,
  Varied = 2,
}

function surveyCosts(field: Field): Costs {
  const costs = field.costs;
  let lowest = i8x16.splat(1);
  let highest = lowest;
  // The last load may run past the end.
  v128.store(costs.addressOf(field.size), lowest);
  for (let cell = 0, size = field.size; cell < size; cell += 16) {
    const sixteen = v128.load(costs.addressOf(cell));
    lowest = i8x16.min_u(lowest, sixteen);
    highest = i8x16.max_u(highest, sixteen);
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

function solveBy(rays: bool, field: Field, distances: Span<f64>, sources: i32, until: i32): bool {
  const directions = rays ? prepareRays(field) : 0;
  resetDistances(field, distances, sources);
  Buckets.reset();
  Heap.size = 0;
  for (let index = 0; index < sources; index++) {
    const cell = Scratch.trail[index];
    Buckets.push(0, cell | (((field.moves[cell] as u32) & directions) << CELL_BITS));
  }
  return spread(field, distances, rays, until, i32.MAX_VALUE);
}

/**
 * Fills `distances` from the first `sources` cells of the trail. Unless `until` is NO_CELL, it may stop once that
 * cell can be walked from. False, with nothing done, if a cost is 0.
 */
export function solve(field: Field, distances: Span<f64>, sources: i32, until: i32): bool {
  const costs = surveyCosts(field);
  if (costs === Costs.Invalid) return false;
  if (field.usesScan && distances === field.distances) {
    resetDistances(field, distances, sources);
    solveByScan(field, distances, sources);
    return true;
  }
  if (costs === Costs.AllOne && solveBy(true, field, distances, sources, until)) return true;
  return solveBy(false, field, distances, sources, until);
}

/** Works out all the distances again, from moves that are up to date. */
export function resolve(field: Field): bool {
  return solve(field, field.distances, listOpenExits(field), NO_CELL);
}

export function rebuild(field: Field): bool {
  buildMoves(field);
  return resolve(field);
}
