/** Reachability from the exits, 64 cells of a row at a time. It reads the walls themselves, not the moves. */

import { listOpenExits } from "./exits";
import { Field, NO_CELL } from "./field";
import { Scratch } from "./memory/scratch";
import { evenShift, isHex, isPointy } from "./steps";

/** 64 cells of one row. Each row ends with a bit that is no cell, and an empty row lies above and below. */
@unmanaged
class Word {
  /** Free cells that the flood has not reached. */
  unseen: u64;
  /** Cells that it has reached but not yet spread from. A word is on the stack while it has any. */
  pending: u64;
}

const WORD_BYTES: usize = 16;
const HIGHEST_BIT: u64 = (1 as u64) << 63;
const EVEN_BITS: u64 = u64.MAX_VALUE / 3;

function rowBytes(field: Field): usize {
  return (((field.width >> 6) + 1) as usize) * WORD_BYTES;
}

function rowAddress(field: Field, y: i32): usize {
  return Scratch.work + WORD_BYTES + ((y + 1) as usize) * rowBytes(field);
}

function stackAddress(field: Field): usize {
  return rowAddress(field, field.height + 1) + WORD_BYTES;
}

function wordOf(field: Field, cell: i32): Word {
  const y = cell / field.width;
  return changetype<Word>(rowAddress(field, y) + (((cell - y * field.width) >> 6) as usize) * WORD_BYTES);
}

function bitOf(field: Field, cell: i32): u64 {
  return (1 as u64) << ((cell % field.width) as u64);
}

function freeBits(address: usize): u64 {
  return i8x16.bitmask(i8x16.eq(v128.load(address), i8x16.splat(0))) as u32 as u64;
}

function packWalls(field: Field): void {
  const width = field.width;
  memory.fill(Scratch.work, 0, rowBytes(field) + WORD_BYTES);
  memory.fill(rowAddress(field, field.height), 0, rowBytes(field) + WORD_BYTES);
  let address = rowAddress(field, 0);
  for (let y = 0; y < field.height; y++) {
    let cells = field.blocked.addressOf(y * width);
    for (let left = width; left >= 0; left -= 64, cells += 64, address += WORD_BYTES) {
      const word = changetype<Word>(address);
      const free =
        freeBits(cells) | (freeBits(cells + 16) << 16) | (freeBits(cells + 32) << 32) | (freeBits(cells + 48) << 48);
      word.unseen = left >= 64 ? free : free & (((1 as u64) << (left as u64)) - 1);
      word.pending = 0;
    }
  }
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
  const word = changetype<Word>(address);
  const fresh = bits & word.unseen;
  if (fresh === 0) return top;
  assert(top < Scratch.workEnd, "the flood's stack overflows");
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

function spreadAcrossHexagons(field: Field, address: usize, filled: u64, top: usize): usize {
  const row = rowBytes(field);
  const even = evenShift(field.topology);
  if (isPointy(field.topology)) {
    const y = ((address - rowAddress(field, 0)) / row) as i32;
    const shifted = (y + even) & 1 ? filled : 0;
    top = enterSlanted(address - row, filled ^ shifted, shifted, top);
    return enterSlanted(address + row, filled ^ shifted, shifted, top);
  }
  const shifted = filled & (even ? EVEN_BITS : ~EVEN_BITS);
  top = enterSlanted(address - row, filled ^ shifted, filled ^ shifted, top);
  return enterSlanted(address + row, shifted, shifted, top);
}

/** Floods until `bit` of `goal` is reached or there is nothing left. Returns the new top of the stack. */
function floodUntil(field: Field, goal: Word, bit: u64, top: usize): usize {
  const bottom = stackAddress(field);
  const row = rowBytes(field);
  const hex = isHex(field.topology);
  while (top !== bottom && (goal.unseen & bit) !== 0) {
    top -= 4;
    const address = load<usize>(top);
    const word = changetype<Word>(address);
    const filled = fillRuns(word.pending, word.unseen | word.pending);
    word.unseen &= ~filled;
    word.pending = 0;
    if (hex) top = spreadAcrossHexagons(field, address, filled, top);
    top = inline.always(enter(address - WORD_BYTES, filled << 63, top));
    top = inline.always(enter(address + WORD_BYTES, filled >> 63, top));
    top = inline.always(enter(address - row, filled, top));
    top = inline.always(enter(address + row, filled, top));
  }
  return top;
}

function enterExits(field: Field): usize {
  let top = stackAddress(field);
  for (let index = 0, count = listOpenExits(field); index < count; index++) {
    const exit = Scratch.trail[index];
    top = enter(changetype<usize>(wordOf(field, exit)), bitOf(field, exit), top);
  }
  return top;
}

/** Whether each of the first `count` cells of the input is connected to an open exit. It stops as soon as it knows. */
export function reaches(field: Field, count: i32): bool {
  packWalls(field);
  let top = enterExits(field);
  for (let index = 0; index < count; index++) {
    const cell = Scratch.input[index];
    if (cell === NO_CELL) continue;
    if (field.blocked[cell] !== 0) return false;
    const word = wordOf(field, cell);
    const bit = bitOf(field, cell);
    top = floodUntil(field, word, bit, top);
    if ((word.unseen & bit) !== 0) return false;
  }
  return true;
}

/**
 * With walls on the first `count` cells of the input too, writes a bit for each cell of the grid to `out`: set if
 * it is free but connected to no exit.
 */
export function markUnreachable(field: Field, count: i32, out: usize): void {
  packWalls(field);
  for (let index = 0; index < count; index++) {
    const cell = Scratch.input[index];
    wordOf(field, cell).unseen &= ~bitOf(field, cell);
  }
  // A goal that touches no cell makes the flood run to the end.
  const nowhere = changetype<Word>(out);
  nowhere.unseen = HIGHEST_BIT;
  floodUntil(field, nowhere, HIGHEST_BIT, enterExits(field));

  memory.fill(out, 0, (field.size >> 3) + 24);
  let address = rowAddress(field, 0);
  for (let y = 0; y < field.height; y++) {
    for (let x = 0; x <= field.width; x += 64, address += WORD_BYTES) {
      const bits = changetype<Word>(address).unseen;
      const cell = y * field.width + x;
      const target = out + (((cell >> 6) << 3) as usize);
      const shift = (cell & 63) as u64;
      store<u64>(target, load<u64>(target) | (bits << shift));
      store<u64>(target, (bits >> 1) >> (63 - shift), 8);
    }
  }
}
