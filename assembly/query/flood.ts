/** Reachability from the goals, 64 cells of a row at a time. It reads the walls themselves, and so needs a planar mover. */

import { Topology } from "../../src/constants/wasm-layout";
import { NO_CELL } from "../layers/cells";
import { Field } from "../layers/field";
import { listOpenGoals } from "../layers/goals";
import { Mover } from "../layers/mover";
import { evenShift, isHex, isPointy } from "../layers/steps";
import { freshCopy } from "../layers/update";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { reachesByBfs, regionWithoutByBfs } from "./bfs";

/** 64 cells of one row. Each row ends with a bit that is no cell, and an empty row lies above and below. */
@unmanaged
class FloodWord {
  /** Free cells that the flood has not reached. */
  unseen: u64;
  /** Cells that it has reached but not yet spread from. A word is on the stack while it has any. */
  pending: u64;
}

const WORD_BYTES: usize = 16;
const FLOOD_BYTES: usize = 32;
const HIGHEST_BIT: u64 = (1 as u64) << 63;
const EVEN_BITS: u64 = u64.MAX_VALUE / 3;

/** One flood. Its words follow it in memory, and then the stack of those that are pending. */
@unmanaged
class Flood {
  width: i32;
  height: i32;
  topology: Topology;
  rowBytes: usize;
  stackBottom: usize;
  stackTop: usize;

  @inline
  rowAddress(y: i32): usize {
    return changetype<usize>(this) + FLOOD_BYTES + WORD_BYTES + ((y + 1) as usize) * this.rowBytes;
  }

  wordOf(cell: i32): FloodWord {
    const y = cell / this.width;
    return changetype<FloodWord>(this.rowAddress(y) + (((cell - y * this.width) >> 6) as usize) * WORD_BYTES);
  }

  bitOf(cell: i32): u64 {
    return (1 as u64) << ((cell % this.width) as u64);
  }
}

function freeBits(address: usize): u64 {
  return i8x16.bitmask(i8x16.eq(v128.load(address), i8x16.splat(0))) as u32 as u64;
}

function packWalls(flood: Flood, blocked: Span<u8>): void {
  const width = flood.width;
  memory.fill(flood.rowAddress(-1) - WORD_BYTES, 0, flood.rowBytes + WORD_BYTES);
  memory.fill(flood.rowAddress(flood.height), 0, flood.rowBytes + WORD_BYTES);
  let address = flood.rowAddress(0);
  for (let y = 0; y < flood.height; y++) {
    let cells = blocked.addressOf(y * width);
    for (let left = width; left >= 0; left -= 64, cells += 64, address += WORD_BYTES) {
      const word = changetype<FloodWord>(address);
      const free =
        freeBits(cells) | (freeBits(cells + 16) << 16) | (freeBits(cells + 32) << 32) | (freeBits(cells + 48) << 48);
      word.unseen = left >= 64 ? free : free & (((1 as u64) << (left as u64)) - 1);
      word.pending = 0;
    }
  }
}

/** Takes a flood that has reached nothing from the stack. */
function openFlood(mover: Mover, blocked: Span<u8>): Flood {
  const rowWords = (mover.width >> 6) + 1;
  const words = (rowWords * (mover.height + 2) + 2) as usize;
  const flood = changetype<Flood>(Stack.takeBytes(FLOOD_BYTES + words * WORD_BYTES));
  flood.width = mover.width;
  flood.height = mover.height;
  flood.topology = mover.topology;
  flood.rowBytes = (rowWords as usize) * WORD_BYTES;
  flood.stackBottom = Stack.takeBytes(4 * words);
  flood.stackTop = flood.stackBottom;
  packWalls(flood, blocked);
  return flood;
}

/** Every run of `free` that holds one of `seeds`. */
function fillRuns(seeds: u64, free: u64): u64 {
  // Upwards, a carry runs through the ones. Downwards there is no carry, so the reach is doubled six times.
  let filled = seeds | (((free + seeds) ^ free) & free);
  if (((filled >> 1) & free & ~filled) === 0) return filled;
  filled |= (filled >> 1) & free;
  free &= free >> 1;
  filled |= (filled >> 2) & free;
  free &= free >> 2;
  filled |= (filled >> 4) & free;
  free &= free >> 4;
  filled |= (filled >> 8) & free;
  free &= free >> 8;
  filled |= (filled >> 16) & free;
  free &= free >> 16;
  return filled | ((filled >> 32) & free);
}

/** Floods whichever of `bits` are unseen in the word at `address`. Returns the new top of the stack. */
function enter(address: usize, bits: u64, top: usize): usize {
  const word = changetype<FloodWord>(address);
  const fresh = bits & word.unseen;
  if (fresh === 0) return top;
  store<usize>(top, address);
  const wasIdle = word.pending === 0;
  word.unseen ^= fresh;
  word.pending |= fresh;
  return top + 4 * usize(wasIdle);
}

/** Floods a row from the hexagons that lean over it to the left and to the right. */
function enterSlanted(address: usize, leftwards: u64, rightwards: u64, top: usize): usize {
  top = enter(address, (leftwards >> 1) | (rightwards << 1), top);
  top = enter(address - WORD_BYTES, leftwards << 63, top);
  return enter(address + WORD_BYTES, rightwards >> 63, top);
}

function spreadAcrossHexagons(flood: Flood, address: usize, filled: u64, top: usize): usize {
  const row = flood.rowBytes;
  const even = evenShift(flood.topology);
  if (isPointy(flood.topology)) {
    const y = ((address - flood.rowAddress(0)) / row) as i32;
    const shifted = (y + even) & 1 ? filled : 0;
    top = enterSlanted(address - row, filled ^ shifted, shifted, top);
    return enterSlanted(address + row, filled ^ shifted, shifted, top);
  }
  const shifted = filled & (even ? EVEN_BITS : ~EVEN_BITS);
  top = enterSlanted(address - row, filled ^ shifted, filled ^ shifted, top);
  return enterSlanted(address + row, shifted, shifted, top);
}

/** Floods until `bit` of `target` is reached or there is nothing left. */
function floodUntil(flood: Flood, target: FloodWord, bit: u64): void {
  const bottom = flood.stackBottom;
  let top = flood.stackTop;
  const row = flood.rowBytes;
  const hex = isHex(flood.topology);
  while (top !== bottom && (target.unseen & bit) !== 0) {
    top -= 4;
    const address = load<usize>(top);
    const word = changetype<FloodWord>(address);
    const filled = fillRuns(word.pending, word.unseen | word.pending);
    word.unseen &= ~filled;
    word.pending = 0;
    if (hex) top = spreadAcrossHexagons(flood, address, filled, top);
    top = inline.always(enter(address - WORD_BYTES, filled << 63, top));
    top = inline.always(enter(address + WORD_BYTES, filled >> 63, top));
    top = inline.always(enter(address - row, filled, top));
    top = inline.always(enter(address + row, filled, top));
  }
  flood.stackTop = top;
}

function enterGoals(flood: Flood, field: Field, blocked: Span<u8>): void {
  const goals = Stack.take<i32>(field.goalCount);
  for (let index = 0, count = listOpenGoals(field, blocked, goals); index < count; index++) {
    flood.stackTop = enter(changetype<usize>(flood.wordOf(goals[index])), flood.bitOf(goals[index]), flood.stackTop);
  }
}

/**
 * Floods only until it knows whether all of `cells` have a way out. `mover.blocked` must be up to date. Takes from the
 * stack.
 */
function reachesByFlood(field: Field, mover: Mover, cells: Span<i32>, count: i32): bool {
  const blocked = mover.blocked;
  const flood = openFlood(mover, blocked);
  enterGoals(flood, field, blocked);
  for (let index = 0; index < count; index++) {
    const cell = cells[index];
    if (cell === NO_CELL) continue;
    const word = flood.wordOf(cell);
    const bit = flood.bitOf(cell);
    floodUntil(flood, word, bit);
    if (blocked[cell] !== 0 || (word.unseen & bit) !== 0) return false;
  }
  return true;
}

/** Whether each of `count` cells has a way to an open goal, on the terrain as it is. */
export function reaches(field: Field, cells: Span<i32>, count: i32): bool {
  const savedTop = Stack.top;
  const mover = field.mover.isDerived || !field.mover.isPlanar ? freshCopy(field.mover) : field.mover;
  const connected = mover.isPlanar
    ? reachesByFlood(field, mover, cells, count)
    : reachesByBfs(field, mover, cells, count);
  Stack.top = savedTop;
  return connected;
}

/**
 * Flips the bit of each unseen cell in `out`, which has a bit for each cell of the grid and 24 bytes to spare. It does
 * the rows of the cells from `first` up to `end`.
 */
function flipUnseen(flood: Flood, out: usize, first: i32, end: i32): void {
  for (let y = first / flood.width, address = flood.rowAddress(y); y * flood.width < end; y++) {
    for (let x = 0; x <= flood.width; x += 64, address += WORD_BYTES) {
      const bits = changetype<FloodWord>(address).unseen;
      const cell = y * flood.width + x;
      const target = out + (((cell >> 6) << 3) as usize);
      const shift = (cell & 63) as u64;
      store<u64>(target, load<u64>(target) ^ (bits << shift));
      store<u64>(target, load<u64>(target, 8) ^ ((bits >> 1) >> (63 - shift)), 8);
    }
  }
}

/** With `count` more cells closed, writes a bit for each cell to `out`: set if it is free but connected to no goal. */
export function markUnreachable(field: Field, closed: Span<i32>, count: i32, out: usize): void {
  const savedTop = Stack.top;
  const flood = openFlood(field.mover, field.mover.blocked);
  for (let index = 0; index < count; index++) flood.wordOf(closed[index]).unseen &= ~flood.bitOf(closed[index]);
  enterGoals(flood, field, field.mover.blocked);
  // A target that touches no cell makes the flood run to the end.
  const nowhere = changetype<FloodWord>(out);
  nowhere.unseen = HIGHEST_BIT;
  floodUntil(flood, nowhere, HIGHEST_BIT);

  memory.fill(out, 0, (field.mover.size >> 3) + 24);
  flipUnseen(flood, out, 0, field.mover.size);
  Stack.top = savedTop;
}

/** Whether `to` is cut off from `from`. If so, sets the bit in `out` of each cell from `first` up to `end` that it reaches. */
export function regionWithout(mover: Mover, from: i32, to: i32, first: i32, end: i32, out: usize): bool {
  if (!mover.isPlanar) return regionWithoutByBfs(mover, from, to, out);
  const savedTop = Stack.top;
  const flood = openFlood(mover, mover.blocked);
  memory.fill(out, 0, (mover.size >> 3) + 24);
  flipUnseen(flood, out, first, end);
  flood.stackTop = enter(changetype<usize>(flood.wordOf(from)), flood.bitOf(from), flood.stackTop);
  // For NO_CELL, the target is a word that touches no cell.
  const nowhere = changetype<FloodWord>(Stack.takeBytes(WORD_BYTES));
  nowhere.unseen = u64.MAX_VALUE;
  const target = to !== NO_CELL ? flood.wordOf(to) : nowhere;
  floodUntil(flood, target, flood.bitOf(to));
  flipUnseen(flood, out, first, end);
  Stack.top = savedTop;
  return (target.unseen & flood.bitOf(to)) !== 0;
}
