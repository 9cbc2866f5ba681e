/** The bytes of some numbers in hex, so that JSON loses nothing: not Infinity, not the last bit. */
function bits(numbers) {
  const bytes = new Uint8Array(Float64Array.from(numbers).buffer);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function playOn(grid, pathing) {
  const costs = Uint8Array.from({ length: grid.size }, (_, cell) => (cell % 7 === 0 ? 1 + (cell % 5) : 1));
  const board = pathing.createBoard({ grid, costs, spawns: [0, grid.cell(0, 12)], exits: grid.size - 1 });
  const verdicts = [];
  for (let turn = 1; turn <= 300; turn++) {
    if (turn % 10 === 0) board.crowd.add({ cell: board.spawns[0], speed: 1 + turn / 170, flying: turn % 50 === 0 });
    verdicts.push(board.place((turn * turn * 31 + turn * 17) % grid.size).reason ?? "ok");
    if (turn % 9 === 0) board.remove(board.towers[turn % board.towers.length]);
    board.crowd.advance(1 / 30);
  }
  const { x, y, remainingCost } = board.crowd.advance(0.25);
  return {
    verdicts,
    lanes: board.lanes.map((lane) => [...lane.path]),
    distances: bits(board.field.distances),
    uniformDistances: bits(pathing.mazeField(grid, board.field.blocked, board.field.exits)),
    crowd: bits([...x, ...y, ...remainingCost]),
    saved: JSON.stringify(board),
  };
}

/** The same building, selling and walking wherever it runs. Takes the library, so that Node can pass its own. */
export function playScenario({ squareGrid, hexGrid }, pathing) {
  const results = [squareGrid(32, 18), hexGrid(21, 17)].map((grid) => playOn(grid, pathing));
  return { backend: pathing.backend, results };
}
