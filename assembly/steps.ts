/** bindings/arena.ts has the same numbers. */
export enum Topology {
  FourWay = 0,
  EightWay = 1,
  OddRows = 2,
  EvenRows = 3,
  OddColumns = 4,
  EvenColumns = 5,
}

export function isHex(topology: Topology): bool {
  return topology >= Topology.OddRows;
}

export function isPointy(topology: Topology): bool {
  return topology === Topology.OddRows || topology === Topology.EvenRows;
}

/** 1 if the even rows or columns are the shifted ones, so that `(line + evenShift) & 1` says whether one is. */
export function evenShift(topology: Topology): i32 {
  return topology & 1;
}

// Columns, then rows, for each direction in tie-break order. Hexagons have a second table for shifted cells.
const SQUARE_STEPS = memory.data<i8>([1, 0, -1, 0, 1, -1, -1, 1, /**/ 0, 1, 0, -1, 1, 1, -1, -1]);
const POINTY_STEPS = memory.data<i8>([1, 0, -1, -1, -1, 0, 0, 0, /**/ 0, 1, 1, 0, -1, -1, 0, 0]);
const POINTY_SHIFTED_STEPS = memory.data<i8>([1, 1, 0, -1, 0, 1, 0, 0, /**/ 0, 1, 1, 0, -1, -1, 0, 0]);
const FLAT_STEPS = memory.data<i8>([1, 0, -1, -1, 0, 1, 0, 0, /**/ 0, 1, 0, -1, -1, -1, 0, 0]);
const FLAT_SHIFTED_STEPS = memory.data<i8>([1, 0, -1, -1, 0, 1, 0, 0, /**/ 1, 1, 1, 0, -1, 0, 0, 0]);

export const STEPS_BYTES: usize = 64;

/** Where each direction leads from one kind of cell: a square, a hexagon, or a shifted hexagon. */
@unmanaged
export class Steps {
  /** In cell numbers. */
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

  init(topology: Topology, shifted: bool, width: i32): void {
    let table = SQUARE_STEPS;
    if (isPointy(topology)) table = shifted ? POINTY_SHIFTED_STEPS : POINTY_STEPS;
    else if (isHex(topology)) table = shifted ? FLAT_SHIFTED_STEPS : FLAT_STEPS;
    v128.store(changetype<usize>(this), v128.load(table), 32);
    for (let direction = 0; direction < 8; direction++) {
      store<i32>(
        changetype<usize>(this) + ((direction as usize) << 2),
        this.dy(direction) * width + this.dx(direction),
      );
    }
  }
}
