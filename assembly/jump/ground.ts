/**
 * A copy of a mover's walls and costs, as bitmaps in which a straight line is scanned 55 cells at a time. There is a bitmap
 * for each straight direction, turned so that a step in that direction is to the next higher bit. One scan then serves all four.
 *
 * A cell is _rough_ if it or any of the eight around it is free and costs more than 1. Walks cannot be reordered there.
 */

import { padded, Span, spanAt } from "../memory/span";
import { EAST, NORTH, SOUTH, stepX, stepY, WEST } from "./directions";

/** A load gives 57 bits from any bit on. A scan needs one before the cells that it looks at, and one after. */
const CELLS_PER_LOAD = 55;
const AHEAD: u64 = (((1 as u64) << CELLS_PER_LOAD) - 1) << 1;
/** The log remembers this many changes. It is a power of two. */
export const LOGGED_CHANGES = 256;

/** Where the cells lie in the bitmap of one direction. */
@unmanaged
class Bitmap {
  /** The bit of column 0 and row 0, counted from the first bitmap's first, and what a column and a row add to it. */
  origin: i32;
  perColumn: i32;
  perRow: i32;
  lineBytes: i32;

  /** At least 57 bits, from a bit on. */
  @inline
  static bitsFrom(bitmaps: usize, bit: i32): u64 {
    return load<u64>(bitmaps + (bit >> 3)) >> ((bit & 7) as u64);
  }

  @inline
  bitOf(x: i32, y: i32): i32 {
    return this.origin + x * this.perColumn + y * this.perRow;
  }

  @inline
  flip(bitmaps: usize, x: i32, y: i32): void {
    const bit = this.bitOf(x, y);
    spanAt<u8>(bitmaps)[bit >> 3] ^= 1 << ((bit & 7) as u8);
  }
}

@unmanaged
export class Ground {
  width: i32;
  height: i32;
  /** The four bitmaps of walls, each with a wall all round the grid. */
  walls: usize;
  /** The same for the free cells that cost more than 1. */
  costly: usize;
  costlyCount: i32;
  /** Each cell's cost less 1, and 0 on walls. A map without costs never touches these pages. */
  extraCosts: Span<u8>;
  /** A ring of the latest cells to change, each as its row above its column, and how many have ever changed. */
  changes: Span<u32>;
  changeCount: i32;

  @inline
  bitmap(direction: i32): Bitmap {
    return changetype<Bitmap>(changetype<usize>(this) + offsetof<Ground>() + direction * offsetof<Bitmap>());
  }

  /** The cell may be just off the grid. */
  @inline
  isWall(x: i32, y: i32): bool {
    return (Bitmap.bitsFrom(this.walls, this.bitmap(EAST).bitOf(x, y)) & 1) !== 0;
  }

  @inline
  isRough(x: i32, y: i32): bool {
    return this.costlyCount > 0 && isNearCostly(this, x, y);
  }

  @inline
  costAt(x: i32, y: i32): i32 {
    return 1 + this.extraCosts[y * this.width + x];
  }
}

/** The costly cells on a line and on the two beside it, from a bit on. */
function costlyAround(ground: Ground, bit: i32, lineBytes: i32): u64 {
  const costly = ground.costly;
  return (
    Bitmap.bitsFrom(costly - lineBytes, bit) | Bitmap.bitsFrom(costly, bit) | Bitmap.bitsFrom(costly + lineBytes, bit)
  );
}

function isNearCostly(ground: Ground, x: i32, y: i32): bool {
  const rows = ground.bitmap(EAST);
  return (costlyAround(ground, rows.bitOf(x - 1, y), rows.lineBytes) & 0b111) !== 0;
}

/** How many steps lead diagonally from a free cell before one would enter a wall or cut a corner, or leave a rough cell. */
export function diagonalSteps(ground: Ground, x: i32, y: i32, direction: i32): i32 {
  const rows = ground.bitmap(EAST);
  const dx = stepX(direction);
  const dy = stepY(direction);
  const toNextRow = dy * rows.perRow;
  let steps = 0;
  // A step needs the 2 x 2 cells round it free.
  for (let bit = rows.bitOf(min(x, x + dx), y); ; bit += toNextRow + dx) {
    if ((Bitmap.bitsFrom(ground.walls, bit) | Bitmap.bitsFrom(ground.walls, bit + toNextRow)) & 0b11) break;
    steps++;
    if (ground.isRough(x + steps * dx, y + steps * dy)) break;
  }
  return steps;
}

/**
 * How many straight steps lead from a cell to the next jump point: a rough cell, or one where a wall beside the line has just
 * ended. If a wall comes first, it returns minus the steps to that.
 *
 *     . # # . . .
 *     @ → → * . .      From @, the scan gives 3.
 */
export function scan(ground: Ground, x: i32, y: i32, direction: i32): i32 {
  const bitmap = ground.bitmap(direction);
  const walls = ground.walls;
  const lineBytes = bitmap.lineBytes;
  const start = bitmap.bitOf(x, y);
  let bit = start;
  while (true) {
    const line = Bitmap.bitsFrom(walls, bit);
    const before = Bitmap.bitsFrom(walls - lineBytes, bit);
    const after = Bitmap.bitsFrom(walls + lineBytes, bit);
    let stops = line | ((before << 1) & ~before) | ((after << 1) & ~after);
    if (ground.costlyCount > 0) {
      const costly = costlyAround(ground, bit, lineBytes);
      stops |= costly | (costly << 1) | (costly >> 1);
    }
    if ((stops & AHEAD) !== 0) {
      const stop = ctz(stops & AHEAD);
      const steps = bit - start + (stop as i32);
      return (line >> stop) & 1 ? -steps : steps;
    }
    bit += CELLS_PER_LOAD;
  }
}

function flip(ground: Ground, bitmaps: usize, x: i32, y: i32): void {
  ground.bitmap(EAST).flip(bitmaps, x, y);
  ground.bitmap(SOUTH).flip(bitmaps, x, y);
  ground.bitmap(WEST).flip(bitmaps, x, y);
  ground.bitmap(NORTH).flip(bitmaps, x, y);
}

function setExtraCost(ground: Ground, x: i32, y: i32, extraCost: u8): void {
  const cell = y * ground.width + x;
  const change = i32(extraCost !== 0) - i32(ground.extraCosts[cell] !== 0);
  if (change !== 0) flip(ground, ground.costly, x, y);
  ground.costlyCount += change;
  ground.extraCosts[cell] = extraCost;
}

/** Makes a row the same as the mover's, and logs the cells that differed. `row` has its `blocked`, and then its `costs`. */
export function copyRow(ground: Ground, y: i32, row: Span<u8>): void {
  const width = ground.width;
  const wallBitmaps = ground.walls;
  const zero = i8x16.splat(0);
  for (let first = 0; first < width; first += 16) {
    const areFree = i8x16.eq(v128.load(row.addressOf(first)), zero);
    const extraCosts = v128.and(areFree, i8x16.sub_sat_u(v128.load(row.addressOf(width + first)), i8x16.splat(1)));
    const walls = ~i8x16.bitmask(areFree);
    const oldWalls = Bitmap.bitsFrom(wallBitmaps, ground.bitmap(EAST).bitOf(first, y)) as i32;
    const recosted = i8x16.bitmask(i8x16.ne(extraCosts, v128.load(ground.extraCosts.addressOf(y * width + first))));
    const rewalled = walls ^ oldWalls;
    const onGrid = (1 << min(width - first, 16)) - 1;
    for (let lanes = (rewalled | recosted) & onGrid; lanes !== 0; lanes &= lanes - 1) {
      const lane = ctz(lanes);
      const x = first + lane;
      if ((rewalled >> lane) & 1) inline.always(flip(ground, wallBitmaps, x, y));
      if ((recosted >> lane) & 1) setExtraCost(ground, x, y, row[x] !== 0 ? 0 : max<u8>(row[width + x], 1) - 1);
      ground.changes[ground.changeCount & (LOGGED_CHANGES - 1)] = (y << 16) | x;
      ground.changeCount++;
    }
  }
}

function lineBytesFor(length: i32): i32 {
  return (length + 2 + 7) >> 3;
}

/** The bytes of four bitmaps. */
function bitmapBytes(width: i32, height: i32): usize {
  return padded(2 * (lineBytesFor(width) * (height + 2) + lineBytesFor(height) * (width + 2)));
}

const HEADER_BYTES: usize = 128;

export function groundBytes(width: i32, height: i32): usize {
  return HEADER_BYTES + 4 * LOGGED_CHANGES + 2 * bitmapBytes(width, height) + padded(width * height);
}

/** Sets up open ground in `groundBytes` of memory that is all 0. */
export function initGround(ground: Ground, width: i32, height: i32): void {
  ground.width = width;
  ground.height = height;
  ground.changes = spanAt<u32>(changetype<usize>(ground) + HEADER_BYTES);
  ground.walls = ground.changes.addressOf(LOGGED_CHANGES);
  ground.costly = ground.walls + bitmapBytes(width, height);
  ground.extraCosts = spanAt<u8>(ground.costly + bitmapBytes(width, height));
  for (let direction = EAST, firstBit = 0; direction <= NORTH; direction++) {
    const bitmap = ground.bitmap(direction);
    const isByRows = direction === EAST || direction === WEST;
    const length = isByRows ? width : height;
    const lineBits = 8 * lineBytesFor(length);
    bitmap.lineBytes = lineBits >> 3;
    bitmap.perColumn = isByRows ? stepX(direction) : lineBits;
    bitmap.perRow = isByRows ? lineBits : stepY(direction);
    bitmap.origin = firstBit + lineBits + (direction <= SOUTH ? 1 : length);
    firstBit += lineBits * (width + height - length + 2);
  }
  for (let x = -1; x <= width; x++) {
    flip(ground, ground.walls, x, -1);
    flip(ground, ground.walls, x, height);
  }
  for (let y = 0; y < height; y++) {
    flip(ground, ground.walls, -1, y);
    flip(ground, ground.walls, width, y);
  }
}
