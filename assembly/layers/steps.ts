import { Topology } from "../../src/constants/wasm-layout";

export function isHex(topology: Topology): bool {
  return topology >= Topology.OddRows;
}

export function isPointy(topology: Topology): bool {
  return (topology | 1) === Topology.EvenRows;
}

/** 1 if the even rows or columns are the shifted ones, so that `(line + evenShift) & 1` says whether one is. */
export function evenShift(topology: Topology): i32 {
  return topology & 1;
}

/** How far a row or column of hexagons is skewed. Taking this from a position along that line makes it axial. */
export function axialSkew(topology: Topology, line: i32): i32 {
  return (line + evenShift(topology)) >> 1;
}

/** The direction that leads back. */
export function opposite(topology: Topology, direction: i32): i32 {
  return isHex(topology) ? (direction + 3) % 6 : direction ^ 2;
}

/** The fewest steps between two hexagons, given by column and row. */
export function hexSteps(topology: Topology, x: i32, y: i32, toX: i32, toY: i32): i32 {
  let dx = x - toX;
  let dy = y - toY;
  if (isPointy(topology)) dx -= inline.always(axialSkew(topology, y)) - inline.always(axialSkew(topology, toY));
  else dy -= inline.always(axialSkew(topology, x)) - inline.always(axialSkew(topology, toX));
  return max(max(abs(dx), abs(dy)), abs(dx + dy));
}

// Each table has the change of column for each direction, in tie-break order, and then the change of row.
// biome-ignore format: one table a line
const STEP_TABLES = memory.data<i8>([
  1, 0, -1,  0,  1, -1, -1, 1,    0, 1, 0, -1,  1,  1, -1, -1, // squares
  1, 0, -1, -1, -1,  0,  0, 0,    0, 1, 1,  0, -1, -1,  0,  0, // pointy hexagons
  1, 1,  0, -1,  0,  1,  0, 0,    0, 1, 1,  0, -1, -1,  0,  0, // the same, shifted
  1, 0, -1, -1,  0,  1,  0, 0,    0, 1, 0, -1, -1, -1,  0,  0, // flat hexagons
  1, 0, -1, -1,  0,  1,  0, 0,    1, 1, 1,  0, -1,  0,  0,  0, // the same, shifted
]);

// biome-ignore format: straight steps, then diagonals
const SQUARE_BEHIND = memory.data<u8>([
  0b01100100, 0b11001000, 0b10010001, 0b00110010,
  0b01001100, 0b10001001, 0b00010011, 0b00100110,
]);
const HEX_BEHIND = memory.data<u8>([0b011100, 0b111000, 0b110001, 0b100011, 0b000111, 0b001110, 0, 0]);

export const STEPS_BYTES: usize = 64;

/** Where each direction leads from one kind of cell: a square, a hexagon, or a shifted hexagon. */
@unmanaged
export class Steps {
  /** What a step adds to a cell's number. */
  @inline
  offset(direction: i32): i32 {
    return load<i32>(changetype<usize>(this) + ((direction as usize) << 2));
  }

  @inline
  dx(direction: i32): i32 {
    return load<i8>(changetype<usize>(this) + (direction as usize), 32);
  }

  @inline
  dy(direction: i32): i32 {
    return load<i8>(changetype<usize>(this) + (direction as usize), 40);
  }

  /** After a step, the directions that lead back to where it began or to a cell that shares a side with that. */
  @inline
  behind(direction: i32): u32 {
    return load<u8>(changetype<usize>(this) + (direction as usize), 48);
  }

  /** A fence may cut those cells off from where the step began, so off a plane, nothing counts as behind. */
  setBehind(topology: Topology, isPlanar: bool): void {
    store<u64>(changetype<usize>(this), isPlanar ? load<u64>(isHex(topology) ? HEX_BEHIND : SQUARE_BEHIND) : 0, 48);
  }

  init(topology: Topology, shifted: bool, width: i32): void {
    const table = STEP_TABLES + 16 * (isHex(topology) ? (isPointy(topology) ? 1 : 3) + i32(shifted) : 0);
    v128.store(changetype<usize>(this), v128.load(table), 32);
    this.setBehind(topology, true);
    for (let direction = 0; direction < 8; direction++) {
      store<i32>(
        changetype<usize>(this) + ((direction as usize) << 2),
        this.dy(direction) * width + this.dx(direction),
      );
    }
  }
}
