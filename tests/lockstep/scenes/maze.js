export function mazeOn(grid, random) {
  const costs = new Uint8Array(grid.size).map(() => (random.chance(0.1) ? random.between(2, 9) : 1));
  return { grid, costs, spawns: [0, grid.cell(0, 12)], exits: [grid.size - 1, grid.width - 1] };
}
