/** The directions of a square grid, in the walker's order of ties, and the walk between two cells on open ground. */

export const EAST = 0;
export const SOUTH = 1;
export const WEST = 2;
export const NORTH = 3;
/** The diagonal between a straight direction and the next one clockwise is this plus the first. */
export const FIRST_DIAGONAL = 4;

const STEPS = memory.data<i8>([1, 0, -1, 0, 1, -1, -1, 1, 0, 1, 0, -1, 1, 1, -1, -1]);

export function stepX(direction: i32): i32 {
  return load<i8>(STEPS + direction);
}

export function stepY(direction: i32): i32 {
  return load<i8>(STEPS + direction, 8);
}

/**
 * On open ground a walker goes in at most two runs: straight and then diagonally, or on a 4-way grid in the earlier direction
 * and then the later. This gives the first run towards a cell that is `dx`, `dy` away, as its length above its direction.
 */
export function firstRun(hasDiagonals: bool, dx: i32, dy: i32): i32 {
  const across = abs(dx);
  const down = abs(dy);
  const horizontal = select(EAST, WEST, dx > 0);
  const vertical = select(SOUTH, NORTH, dy > 0);
  // Selects take no branch, which here would be as good as random.
  const straight = select(horizontal, vertical, across > down);
  if (hasDiagonals) {
    const diagonal = FIRST_DIAGONAL + select(vertical, horizontal, (dx ^ dy) < 0);
    return select(run(across, diagonal), run(abs(across - down), straight), across === down);
  }
  return select(
    run(across, horizontal),
    run(down, vertical),
    i32(down === 0) | (i32(across > 0) & i32(horizontal < vertical)),
  );
}

export function opposite(direction: i32): i32 {
  return direction ^ 2;
}

function run(length: i32, direction: i32): i32 {
  return (length << 3) | direction;
}

export function lengthOf(run: i32): i32 {
  return run >> 3;
}

export function directionOf(run: i32): i32 {
  return run & 7;
}
