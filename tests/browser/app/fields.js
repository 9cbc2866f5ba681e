import { squareGrid, wasm } from "mazefield";

/** Each field of a kind has its own exit, so that one which shares memory with another shows it. */
function createField(side, index) {
  return wasm.createField({ grid: squareGrid(side, side, { diagonals: false }), exits: index % (side * side) });
}

/** With no walls and no diagonals, every distance is the Manhattan distance to the exit. */
function isIntact({ grid, exits, distances }) {
  const exit = grid.coords(exits[0]);
  for (let y = 0, cell = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (distances[cell++] !== Math.abs(x - exit.x) + Math.abs(y - exit.y)) return false;
    }
  }
  return true;
}

export function holdFields() {
  const small = Array.from({ length: 2000 }, (_, index) => createField(64, index));
  const large = Array.from({ length: 300 }, (_, index) => createField(512, index));
  return { small: small.filter(isIntact).length, large: large.filter(isIntact).length };
}

/** Never yields, so the pool cannot count on finalizers running. One field is kept, to show that it survives. */
export function churnFields() {
  const kept = createField(64, 77);
  let dropped = 0;
  for (let index = 0; index < 20_000; index++) if (isIntact(createField(64, index))) dropped++;
  return { dropped, keptIsIntact: isIntact(kept) };
}
