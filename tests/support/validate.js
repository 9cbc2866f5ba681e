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

/** What a walk costs. Fails if it jumps where there is no portal, and is Infinity if it goes through a wall or cuts a corner. */
export function pathCost(field, path) {
  const portalLengths = new Map(field.portals?.map(({ from, to, length }) => [`${from} ${to}`, length]));
  return path.slice(1).reduce((total, to, index) => {
    const from = path[index];
    const length = portalLengths.size > 0 ? portalLengths.get(`${from} ${to}`) : undefined;
    const touches = field.grid.neighbors(from).includes(to);
    assert.ok(touches || length !== undefined, `the path jumps from ${from} to ${to}`);
    return total + Math.min(touches ? stepCost(field, from, to) : Infinity, (length ?? Infinity) * field.costs[to]);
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
