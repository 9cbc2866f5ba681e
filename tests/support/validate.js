import assert from "node:assert/strict";

/** Bit for bit, and quick enough to call a million times. */
export function assertSameBytes(actual, expected, what) {
  const bytesOf = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
  if (bytesOf(actual).equals(bytesOf(expected))) return;
  const cell = actual.findIndex((value, index) => !Object.is(value, expected[index]));
  assert.fail(`${what} differ at cell ${cell}: ${actual[cell]} for ${expected[cell]}`);
}

/** What a step between neighbours costs, or Infinity if it is not allowed. */
export function stepCost({ grid, blocked, costs }, from, to) {
  const [a, b] = [grid.coords(from), grid.coords(to)];
  const diagonal = grid.kind === "square" && a.x !== b.x && a.y !== b.y;
  if (blocked[from] || blocked[to]) return Infinity;
  if (diagonal && (blocked[grid.cell(a.x, b.y)] || blocked[grid.cell(b.x, a.y)])) return Infinity;
  return (diagonal ? grid.diagonalCost : 1) * costs[to];
}

/** What a walk costs. Fails if it jumps, and is Infinity if it goes through a wall or cuts a corner. */
export function pathCost(field, path) {
  return path.slice(1).reduce((total, cell, index) => {
    assert.ok(field.grid.neighbors(path[index]).includes(cell), `the path jumps from ${path[index]} to ${cell}`);
    return total + stepCost(field, path[index], cell);
  }, 0);
}

/** Checks all that must be true of a field, with no second solver. Only the right distances pass. */
export function validate(field) {
  const { grid, distances, blocked, exits } = field;
  const flow = field.flow();
  for (let cell = 0; cell < grid.size; cell++) {
    const neighbors = grid.neighbors(cell);
    const offers = neighbors.map((neighbor) => distances[neighbor] + stepCost(field, cell, neighbor));
    const best = exits.includes(cell) && !blocked[cell] ? 0 : Math.min(...offers);
    assert.equal(distances[cell], best, `the distance of cell ${cell}`);

    const next = best > 0 && best < Infinity ? neighbors[offers.indexOf(best)] : -1;
    assert.equal(field.next(cell), next, `the step from cell ${cell}`);
    if (next < 0) {
      assert.equal(flow[cell], 255, `the flow of cell ${cell}`);
    } else {
      const [center, heading] = [grid.center(cell), grid.directions[flow[cell]]];
      const ahead = grid.cellAt(center.x + heading.x * grid.cellSize, center.y + heading.y * grid.cellSize);
      assert.equal(ahead, next, `the flow of cell ${cell}`);
    }
  }
}
