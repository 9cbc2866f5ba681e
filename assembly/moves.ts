/** The rules of movement. They are applied here, 16 cells at a time, and every search then just reads the bits. */

import { Field } from "./field";
import { evenShift, isPointy, Topology } from "./steps";

const LANES = 16;

/** All ones in each lane that has no wall. */
function freeAt(address: usize): v128 {
  return i8x16.eq(v128.load(address), i8x16.splat(0));
}

/** Shifts each lane up a bit, and sets the lowest where `allowed` is all ones. */
function prepend(bits: v128, allowed: v128): v128 {
  return i8x16.sub(i8x16.add(bits, bits), allowed);
}

/** Direction bits from masks given in tie-break order, below those in `higher`. */
function fourBits(first: v128, second: v128, third: v128, fourth: v128, higher: v128): v128 {
  return prepend(prepend(prepend(prepend(higher, fourth), third), second), first);
}

/** Works out the moves of row `y`, from column `start` up to but not including `end`. */
function buildRow(field: Field, y: i32, start: i32, end: i32): void {
  const width = field.width;
  const topology = field.topology;
  const none = i8x16.splat(0);
  const all = i8x16.splat(-1);
  const lane = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  // A row off the grid is read from this one instead, and masked out.
  const up = y > 0 ? width : 0;
  const down = y + 1 < field.height ? width : 0;
  const hasAbove = up ? all : none;
  const hasBelow = down ? all : none;
  const firstIsShifted = ((isPointy(topology) ? y : start) + evenShift(topology)) & 1;
  const shifted = i16x8.splat((isPointy(topology) ? -firstIsShifted : firstIsShifted ? 0x00ff : 0xff00) as i16);

  for (let x = start; x < end; x += LANES) {
    const here = field.blocked.addressOf(y * width + x);
    const hasWest = x > 0 ? all : i8x16.ne(lane, none);
    const hasEast = x + LANES < width ? all : i8x16.lt_s(lane, i8x16.splat((width - 1 - x) as i8));
    const e = v128.and(freeAt(here + 1), hasEast);
    const w = v128.and(freeAt(here - 1), hasWest);
    const s = v128.and(freeAt(here + down), hasBelow);
    const n = v128.and(freeAt(here - up), hasAbove);
    let moves: v128;
    if (topology === Topology.FourWay) {
      moves = fourBits(e, s, w, n, none);
    } else if (topology === Topology.EightWay) {
      // A diagonal step needs both of the cells that it passes between.
      const se = v128.and(freeAt(here + down + 1), v128.and(s, e));
      const sw = v128.and(freeAt(here + down - 1), v128.and(s, w));
      const nw = v128.and(freeAt(here - up - 1), v128.and(n, w));
      const ne = v128.and(freeAt(here - up + 1), v128.and(n, e));
      moves = fourBits(e, s, w, n, fourBits(se, sw, nw, ne, none));
    } else {
      const se = v128.and(freeAt(here + down + 1), v128.and(hasBelow, hasEast));
      const sw = v128.and(freeAt(here + down - 1), v128.and(hasBelow, hasWest));
      const nw = v128.and(freeAt(here - up - 1), v128.and(hasAbove, hasWest));
      const ne = v128.and(freeAt(here - up + 1), v128.and(hasAbove, hasEast));
      // The seventh bit is SHIFTED.
      const pointy = isPointy(topology);
      const ifShifted = pointy
        ? fourBits(e, se, s, w, fourBits(n, ne, all, none, none))
        : fourBits(se, s, sw, w, fourBits(n, e, all, none, none));
      const ifNot = pointy
        ? fourBits(e, s, sw, w, fourBits(nw, n, none, none, none))
        : fourBits(e, s, w, nw, fourBits(n, ne, none, none, none));
      moves = v128.bitselect(ifShifted, ifNot, shifted);
    }
    moves = v128.and(moves, freeAt(here));

    const target = field.moves.addressOf(y * width + x);
    if (x + LANES > end) {
      moves = v128.bitselect(moves, v128.load(target), i8x16.lt_s(lane, i8x16.splat((end - x) as i8)));
    }
    v128.store(target, moves);
  }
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
