import { LinkBits } from "../../src/constants/encodings";
import { CELL_BITS, CELL_MASK, NO_CELL } from "../layers/cells";
import { Mover } from "../layers/mover";
import { portalsInto } from "../layers/portals";
import { Span } from "../memory/span";
import { Buckets, levelOf } from "../queues/buckets";
import { Heap } from "../queues/heap";
import { ChangeLog } from "./change-log";
import { dialBytes, expandChunk } from "./dial";
import { openGroundCost } from "./open-ground";
import { castChunk } from "./rays";

/** Opens the queues for a `spread`, on the stack, with room in the heap for `scattered` cells. */
export function openQueues(mover: Mover, scattered: i32): void {
  Heap.open(scattered + mover.portalCount);
  Buckets.open(dialBytes(mover));
}

/** The entry for a cell that spreads in every direction. A ray's holds the directions to take, and any other those to skip. */
export function sourceEntry(mover: Mover, cell: i32, byRays: bool): u32 {
  return byRays ? cell | (((mover.movesInto[cell] as u32) & mover.directionBits) << CELL_BITS) : cell;
}

/** Offers the walk through each cell of a chunk to the cells that have a portal into it. False if the heap is full. */
function offerThroughPortals(mover: Mover, distances: Span<f64>, end: usize, level: f64, maxCost: f64): bool {
  for (let entry = Buckets.start(end); entry < end; entry += 4) {
    const cell = (load<u32>(entry) & CELL_MASK) as i32;
    if ((mover.links[cell] & LinkBits.PortalInto) === 0 || distances[cell] < level) continue;
    for (let portal = portalsInto(mover, cell); portal.here === cell; portal = portal.next) {
      const offer = distances[cell] + portal.costIn(mover);
      if (offer >= distances[portal.there] || offer > maxCost || !portal.isOpen(mover)) continue;
      if (Heap.size === Heap.capacity) return false;
      distances[portal.there] = offer;
      // A portal can cost more than the buckets span.
      Heap.push(portal.there, offer);
    }
  }
  return true;
}

/** Keeps the entries of a chunk that a walk from `start` could pass for no more than `maxCost`. Returns their new end. */
function keepAffordable(mover: Mover, distances: Span<f64>, end: usize, start: i32, maxCost: f64): usize {
  const width = mover.width as u32;
  const startX = start % width;
  const startY = start / width;
  let keptEnd = Buckets.start(end);
  for (let entry = keptEnd; entry < end; entry += 4) {
    const cell = load<u32>(entry) & CELL_MASK;
    const y = cell / width;
    const x = cell - y * width;
    store<u32>(keptEnd, load<u32>(entry));
    keptEnd += usize(distances[cell] + inline.always(openGroundCost(mover, x, y, startX, startY)) <= maxCost) << 2;
  }
  return keptEnd;
}

/**
 * Spreads distances, level by level, from `level` up to `endLevel`: from the entries in the buckets, and from the cells
 * in the heap, which may be at any distance. If `until` is NO_CELL, `maxCost` caps the distances, and rays ignore it.
 * Otherwise it stops once `until` is settled, and skips the cells that no walk from there can pass within `maxCost`, which
 * must then be Infinity if there are portals.
 *
 * Gives up and returns false after more than `budget` entries, or if the queue grows long. That takes rays, which may
 * queue a cell more than once, or costs of 0, written without a rebuild.
 */
export function spread(
  mover: Mover,
  distances: Span<f64>,
  byRays: bool,
  level: i64,
  endLevel: i64,
  until: i32,
  maxCost: f64,
  budget: i32,
): bool {
  const longest = byRays ? (mover.size as usize) * 2 + 0x4000 : dialBytes(mover) + 0x20000;
  const prunes = until !== NO_CELL && maxCost < Infinity;
  while (level < endLevel && (until === NO_CELL || (level as f64) <= distances[until])) {
    while (Heap.size > 0 && Heap.lowestKey < ((level + 1) as f64)) {
      Buckets.push(level as f64, sourceEntry(mover, Heap.pop(), byRays));
    }
    for (let end = Buckets.take(level); end !== 0; end = Buckets.release(end)) {
      budget -= ((end - Buckets.start(end)) >> 2) as i32;
      if (budget < 0 || Buckets.peakBytes > longest) return false;
      ChangeLog.append(Buckets.start(end), end);
      const keptEnd = prunes ? keepAffordable(mover, distances, end, until, maxCost) : end;
      if (byRays) castChunk(mover, distances, keptEnd, level as f64);
      else expandChunk(mover, distances, keptEnd, level as f64, maxCost);
      if (!mover.isBounded && !offerThroughPortals(mover, distances, end, level as f64, maxCost)) return false;
    }
    level = Buckets.after(level);
    if (Heap.size > 0) level = min(level, levelOf(Heap.lowestKey));
  }
  return true;
}
