/**
 * The rules of movement. They are applied here, 16 cells at a time, and every search then just reads the bits.
 * A wall in any of the 3 x 3 places around a cell vetoes some of its steps, and the cell's moves are what is left.
 *
 *     NW           N NW NE      NE          The vetoes on an 8-way grid, where a diagonal step
 *     W NW SW      all          E NE SE     needs both of the cells that it passes between.
 *     SW           S SW SE      SE
 */

import { Topology } from "../../src/constants/wasm-layout";
import { Span } from "../memory/span";
import { Mover, SHIFTED } from "./mover";
import { evenShift, isHex, isPointy } from "./steps";

const LANES = 16;
/** Places are numbered in reading order. */
const CENTER = 4;
const DIAGONALS: u32 = 0xf0;

/** Fills the mover's tables of vetoes. Each entry covers two cells of a row, since flat hexagons alternate. */
export function initVetoes(mover: Mover): void {
  const hex = isHex(mover.topology);
  for (let table: u32 = 0; table <= SHIFTED; table += SHIFTED) {
    const vetoes = mover.vetoes(table);
    memory.fill(vetoes.addressOf(0), 0, 18);
    for (let bit = 0; bit < 16; bit++) {
      const steps = mover.stepsOf(bit < 8 || isPointy(mover.topology) ? table : table ^ SHIFTED);
      const across = steps.dx(bit & 7);
      const down = 3 * steps.dy(bit & 7);
      const step = (1 as u16) << (bit as u16);
      vetoes[CENTER + across + down] |= step;
      if (hex) continue;
      vetoes[CENTER + across] |= step;
      vetoes[CENTER + down] |= step;
    }
  }
}

/** Returns `vetoes` in each SIMD lane that has a wall, and 0 in the others. */
function vetoedBy(walls: usize, vetoes: v128): v128 {
  return v128.andnot(vetoes, i8x16.eq(v128.load(walls), i8x16.splat(0)));
}

function vetoedByRow(walls: usize, west: v128, middle: v128, east: v128): v128 {
  return v128.or(v128.or(vetoedBy(walls - 1, west), vetoedBy(walls, middle)), vetoedBy(walls + 1, east));
}

function repeated(vetoes: Span<u16>, place: i32): v128 {
  return v128.load16_splat(vetoes.addressOf(place));
}

/** Off the grid is all wall. `side` is the first place of the column that is off it. */
function vetoSide(mover: Mover, cell: i32, side: i32): void {
  const vetoes = mover.vetoes((mover.moves[cell] as u32) & mover.shiftedBit);
  mover.moves[cell] &= ~(vetoes[side] | vetoes[side + 3] | vetoes[side + 6]) as u8;
}

/** Works out the moves of row `y`, from column `start` up to but not including `end`. */
function buildRow(mover: Mover, y: i32, start: i32, end: i32): void {
  const width = mover.width;
  const pointy = isPointy(mover.topology);
  const firstShift = ((pointy ? y : start) + evenShift(mover.topology)) & 1 ? mover.shiftedBit : 0;
  const secondShift = pointy ? firstShift : firstShift ^ mover.shiftedBit;
  const vetoes = mover.vetoes(firstShift);
  let allowed = (mover.directionBits * 0x101) | firstShift | (secondShift << 8);
  // A row off the grid vetoes all that it can, so it does not matter what is read in its place.
  const up = y > 0 ? width : 0;
  const down = y + 1 < mover.height ? width : 0;
  if (up === 0) allowed &= ~(vetoes[0] | vetoes[1] | vetoes[2]);
  if (down === 0) allowed &= ~(vetoes[6] | vetoes[7] | vetoes[8]);

  const all = i16x8.splat(allowed as i16);
  const nw = repeated(vetoes, 0);
  const n = repeated(vetoes, 1);
  const ne = repeated(vetoes, 2);
  const w = repeated(vetoes, 3);
  const e = repeated(vetoes, 5);
  const sw = repeated(vetoes, 6);
  const s = repeated(vetoes, 7);
  const se = repeated(vetoes, 8);
  const row = y * width;
  const beyond = mover.moves.addressOf(row + end);
  const movesBeyond = v128.load(beyond);
  let walls = mover.blocked.addressOf(row + start);
  let target = mover.moves.addressOf(row + start);
  do {
    const above = inline.always(vetoedByRow(walls - up, nw, n, ne));
    const beside = inline.always(vetoedByRow(walls, w, all, e));
    const below = inline.always(vetoedByRow(walls + down, sw, s, se));
    v128.store(target, v128.andnot(all, v128.or(v128.or(above, beside), below)));
    walls += LANES;
    target += LANES;
  } while (target < beyond);
  v128.store(beyond, movesBeyond);
  if (start === 0) vetoSide(mover, row, 0);
  if (end === width) vetoSide(mover, row + width - 1, 2);
}

/**
 * A breaching mover may enter a tower, but never on a diagonal, and may not slip between two. So a tower vetoes the diagonal
 * steps that a wall in its place would. What is read for a place off the grid vetoes only steps that are gone already.
 * It is a pass of its own, since sharing `buildRow`'s loop slows every mover that does not breach.
 */
function keepDiagonalsOffTowers(mover: Mover, y: i32, start: i32, end: i32): void {
  const width = mover.width;
  const vetoes = mover.vetoes(0);
  const diagonals = i8x16.splat(DIAGONALS as i8);
  const up = y > 0 ? width : 0;
  const down = y + 1 < mover.height ? width : 0;
  const beyond = mover.moves.addressOf(y * width + end);
  const movesBeyond = v128.load(beyond);
  for (let cell = y * width + start; cell < y * width + end; cell += LANES) {
    const towers = mover.towers.addressOf(cell);
    const above = vetoedByRow(towers - up, repeated(vetoes, 0), repeated(vetoes, 1), repeated(vetoes, 2));
    const beside = vetoedByRow(towers, repeated(vetoes, 3), diagonals, repeated(vetoes, 5));
    const below = vetoedByRow(towers + down, repeated(vetoes, 6), repeated(vetoes, 7), repeated(vetoes, 8));
    const vetoed = v128.and(v128.or(v128.or(above, beside), below), diagonals);
    v128.store(mover.moves.addressOf(cell), v128.andnot(v128.load(mover.moves.addressOf(cell)), vetoed));
  }
  v128.store(beyond, movesBeyond);
}

/** Works out the moves in a box of columns and rows, which includes its bounds and may overhang the grid. */
export function buildMoves(mover: Mover, left: i32, top: i32, right: i32, bottom: i32): void {
  const start = max(left, 0);
  const end = min(right + 1, mover.width);
  for (let y = max(top, 0); y < min(bottom + 1, mover.height); y++) {
    buildRow(mover, y, start, end);
    if (mover.breaching && mover.topology === Topology.EightWay) keepDiagonalsOffTowers(mover, y, start, end);
  }
}
