/**
 * The rules of movement. They are applied here, 16 cells at a time, and every search then just reads the bits.
 * A wall in any of the 3 x 3 places around a cell vetoes some of its steps, and the cell's moves are what is left.
 *
 *     NW           N NW NE      NE          The vetoes on an 8-way grid, where a diagonal step
 *     W NW SW      all          E NE SE     needs both of the cells that it passes between.
 *     SW           S SW SE      SE
 */

import { Field, SHIFTED } from "./field";
import { Span } from "./memory/span";
import { evenShift, isHex, isPointy } from "./steps";

const LANES = 16;
/** Places are numbered in reading order. */
const CENTER = 4;

/** Fills the field's tables of vetoes. Each entry covers two cells of a row, since flat hexagons alternate. */
export function initVetoes(field: Field): void {
  const hex = isHex(field.topology);
  for (let table: u32 = 0; table <= SHIFTED; table += SHIFTED) {
    const vetoes = field.vetoes(table);
    memory.fill(vetoes.addressOf(0), 0, 18);
    for (let bit = 0; bit < 16; bit++) {
      const steps = field.stepsOf(bit < 8 || isPointy(field.topology) ? table : table ^ SHIFTED);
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

/** `vetoes` in each lane that has a wall. */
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
function vetoSide(field: Field, cell: i32, side: i32): void {
  const vetoes = field.vetoes((field.moves[cell] as u32) & field.shiftedBit);
  field.moves[cell] &= ~(vetoes[side] | vetoes[side + 3] | vetoes[side + 6]) as u8;
}

/** Works out the moves of row `y`, from column `start` up to but not including `end`. */
function buildRow(field: Field, y: i32, start: i32, end: i32): void {
  const width = field.width;
  const pointy = isPointy(field.topology);
  const firstShift = ((pointy ? y : start) + evenShift(field.topology)) & 1 ? field.shiftedBit : 0;
  const secondShift = pointy ? firstShift : firstShift ^ field.shiftedBit;
  const vetoes = field.vetoes(firstShift);
  let allowed = (field.directionBits * 0x101) | firstShift | (secondShift << 8);
  // A row off the grid vetoes all that it can, so it does not matter what is read in its place.
  const up = y > 0 ? width : 0;
  const down = y + 1 < field.height ? width : 0;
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
  const beyond = field.moves.addressOf(row + end);
  const movesBeyond = v128.load(beyond);
  let walls = field.blocked.addressOf(row + start);
  let target = field.moves.addressOf(row + start);
  do {
    const above = inline.always(vetoedByRow(walls - up, nw, n, ne));
    const beside = inline.always(vetoedByRow(walls, w, all, e));
    const below = inline.always(vetoedByRow(walls + down, sw, s, se));
    v128.store(target, v128.andnot(all, v128.or(v128.or(above, beside), below)));
    walls += LANES;
    target += LANES;
  } while (target < beyond);
  v128.store(beyond, movesBeyond);
  vetoSide(field, row, 0);
  vetoSide(field, row + width - 1, 2);
}

export function buildMoves(field: Field): void {
  for (let y = 0; y < field.height; y++) buildRow(field, y, 0, field.width);
}

/** Puts up or takes down one wall, and updates the moves around it. */
export function setWall(field: Field, cell: i32, blocked: u8): void {
  const y = cell / field.width;
  const x = cell - y * field.width;
  field.blocked[cell] = blocked;
  for (let row = max(y - 1, 0); row < min(y + 2, field.height); row++) {
    buildRow(field, row, max(x - 1, 0), min(x + 2, field.width));
  }
}
