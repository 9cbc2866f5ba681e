/**
 * The jump points that searches have met, and the lists of their successors. Those do not depend on the query, so they are
 * kept from one search to the next, until an edit touches the cells that they were found from or the memory is full.
 *
 *     | graph | ground | first jump point of each 16 cells | jump points → ... ← lists |
 */

import { padded, Span, spanAt } from "../memory/span";
import { EAST, NORTH, SOUTH, WEST } from "./directions";
import { copyRow, Ground, groundBytes, initGround, LOGGED_CHANGES } from "./ground";

const HEADER_BYTES: usize = 64;
/** The jump points on this many cells in a row form one linked list. */
const CELLS_PER_CHAIN_BITS = 4;

@unmanaged
export class JumpPoint {
  /** What the best walk from here to a goal costs, as far as the running search knows. It is Infinity between searches. */
  cost: f64;
  x: i16;
  y: i16;
  /** The first of the running search's offers that tie at `cost`. */
  firstOffer: usize;
  /** A bit for each direction in which those offers arrive. */
  arrivals: u8;
  /** A hub is a goal or a rough cell. It is left in every direction, so all arrivals count as direction 0. */
  isHub: bool;
  nextInChain: usize;

  /** For each straight direction of arrival, the address of its `Successors`, or 0. */
  @inline
  get lists(): Span<usize> {
    return spanAt<usize>(changetype<usize>(this) + offsetof<JumpPoint>());
  }
}

export const JUMP_POINT_BYTES: usize = offsetof<JumpPoint>() + 16;

/** The header of a list, whose entries lie below it. Each is a jump point's address plus the direction of arrival there. */
@unmanaged
export class Successors {
  /** The address of the last entry. */
  last: usize;
  /** The ground's `changeCount` when the list was last known to be right. */
  checkedAt: i32;

  @inline
  get length(): i32 {
    return ((changetype<usize>(this) - this.last) >> 2) as i32;
  }

  /** For each straight direction, how far from the jump point the scans went. The list depends on that box and a cell more. */
  @inline
  get extents(): Span<u16> {
    return spanAt<u16>(changetype<usize>(this) + offsetof<Successors>());
  }

  /** For each direction of a trunk, less FIRST_DIAGONAL if it is one, how many of its cells have branches. */
  @inline
  get trunkLengths(): Span<u16> {
    return spanAt<u16>(this.extents.addressOf(4));
  }
}

export const LIST_HEADER_BYTES: usize = offsetof<Successors>() + 16;

@unmanaged
export class JumpGraph {
  /** A diagonal step costs 2 on a 4-way grid, where it takes two steps. */
  diagonalCost: f64;
  hasDiagonals: bool;
  chains: Span<usize>;
  /** The free memory lies between the jump points, which grow upwards from `start`, and the lists, which grow down from `end`. */
  start: usize;
  freeStart: usize;
  freeEnd: usize;
  end: usize;
  /** What the running or the last search has taken, in units of about one cell of a solve. */
  work: i32;

  @inline
  get ground(): Ground {
    return changetype<Ground>(changetype<usize>(this) + HEADER_BYTES);
  }
}

function chainBytes(width: i32, height: i32): usize {
  return padded(4 * (((width * height) >> CELLS_PER_CHAIN_BITS) + 1));
}

export function jumpGraphBytes(width: i32, height: i32, cacheBytes: usize): usize {
  return HEADER_BYTES + groundBytes(width, height) + chainBytes(width, height) + padded(cacheBytes);
}

/** Sets up the graph of open ground, in `jumpGraphBytes` of memory that is all 0. */
export function initJumpGraph(graph: JumpGraph, width: i32, height: i32, diagonalCost: f64, cacheBytes: usize): void {
  initGround(graph.ground, width, height);
  graph.diagonalCost = diagonalCost;
  graph.hasDiagonals = diagonalCost < 2;
  graph.chains = spanAt<usize>(changetype<usize>(graph.ground) + groundBytes(width, height));
  graph.start = graph.freeStart = graph.chains.addressOf(0) + chainBytes(width, height);
  graph.end = graph.freeEnd = graph.start + padded(cacheBytes);
}

export function jumpWorkOf(graph: JumpGraph): i32 {
  return graph.work;
}

/** Forgets every jump point and every list. */
export function emptyGraph(graph: JumpGraph): void {
  memory.fill(graph.chains.addressOf(0), 0, graph.start - graph.chains.addressOf(0));
  graph.freeStart = graph.start;
  graph.freeEnd = graph.end;
  graph.ground.changeCount = 0;
}

/** As the ground's `copyRow`. Returns how many cells of the grid now cost more than 1. */
export function copyJumpRow(graph: JumpGraph, y: i32, row: Span<u8>): i32 {
  // The count must never wrap round, or an old list could pass for a new one.
  if (graph.ground.changeCount > 1 << 30) emptyGraph(graph);
  copyRow(graph.ground, y, row);
  return graph.ground.costlyCount;
}

/** Finds or adds a jump point. There must be room for one. */
export function jumpPointAt(graph: JumpGraph, x: i32, y: i32, isHub: bool): JumpPoint {
  const chain = (y * graph.ground.width + x) >> CELLS_PER_CHAIN_BITS;
  for (let address = graph.chains[chain]; address !== 0; address = changetype<JumpPoint>(address).nextInChain) {
    const known = changetype<JumpPoint>(address);
    if (known.x === x && known.y === y && known.isHub === isHub) return known;
  }
  const point = changetype<JumpPoint>(graph.freeStart);
  graph.freeStart += JUMP_POINT_BYTES;
  assert(graph.freeStart <= graph.freeEnd, "the jump points overflow");
  point.cost = Infinity;
  point.x = x as i16;
  point.y = y as i16;
  point.isHub = isHub;
  point.nextInChain = graph.chains[chain];
  v128.store(point.lists.addressOf(0), i32x4.splat(0));
  graph.chains[chain] = changetype<usize>(point);
  return point;
}

/** Whether no cell that a list depends on has changed since it was last checked. A list older than the log counts as stale. */
export function isFresh(ground: Ground, point: JumpPoint, list: Successors): bool {
  const changeCount = ground.changeCount;
  if (changeCount - list.checkedAt > LOGGED_CHANGES) return false;
  const extents = list.extents;
  const left = (point.x as i32) - extents[WEST] - 1;
  const top = (point.y as i32) - extents[NORTH] - 1;
  const width = (point.x as i32) + extents[EAST] + 1 - left;
  const height = (point.y as i32) + extents[SOUTH] + 1 - top;
  for (let index = list.checkedAt; index < changeCount; index++) {
    const change = ground.changes[index & (LOGGED_CHANGES - 1)];
    const isInColumns = (change & 0xffff) - left <= (width as u32);
    const isInRows = (change >> 16) - top <= (height as u32);
    if (i32(isInColumns) & i32(isInRows)) return false;
  }
  list.checkedAt = changeCount;
  return true;
}
