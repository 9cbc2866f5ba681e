import assert from "node:assert/strict";
import { reference } from "mazefield";
import { assertSameBytes, pathCost } from "./validate.js";

function solveAfresh(pathing, grid, map) {
  if (map.fences || map.portals) return pathing.createField({ grid, ...map }).distances;
  return pathing.mazeField(grid, map.blocked, map.exits, { costs: map.costs });
}

/** Puts one map through every kernel, including a wall beside its exit, and checks each answer. */
export function torture(pathing, grid, map) {
  const { costs, exits } = map;
  const expected = solveAfresh(reference, grid, map);
  const field = pathing.createField({ grid, ...map });
  assertSameBytes(field.distances, expected, "distances");

  const far = expected.reduce(
    (best, value, cell) => (value < Infinity && value > expected[best] ? cell : best),
    exits[0],
  );
  const path = field.path(far);
  assert.equal(field.reaches(far), expected[far] < Infinity);
  assert.equal(path.length === 0 ? Infinity : expected[path.at(-1)], expected[far] < Infinity ? 0 : Infinity);
  if (exits.length === 1)
    assertSameBytes(Int32Array.from(field.findPath(far, exits[0])), Int32Array.from(path), "paths");
  if (path.length < 3) return;
  assertForwardSearchesAgree(field, path);

  assertFleeMapAgrees(pathing, field, path[path.length >> 1]);

  const besideExit = path.at(-2);
  field.block(besideExit);
  assertSameBytes(
    field.distances,
    solveAfresh(pathing, grid, { ...map, blocked: field.blocked }),
    "repaired distances",
  );
  const gain = field.distances[far] - expected[far];
  field.unblock(besideExit);
  assertSameBytes(field.distances, expected, "restored distances");

  const board = pathing.createBoard({ grid, ...map, spawns: far });
  const preview = board.preview(besideExit);
  assert.equal(preview.reason, gain === Infinity ? "seals-route" : undefined);
  assert.equal(preview.gain, gain === Infinity ? NaN : gain);
  assert.equal(board.placeable()[besideExit], Number(preview.ok));

  const probes = [path[1], path[path.length >> 1], besideExit];
  assertGainsArePreviews(board, probes, 255);
  if (!costs) return;
  // Only a tower that is weaker than its ground is costly makes `gains` look for short cuts.
  const breaching = pathing.createBoard({ grid, ...map, spawns: far, breach: "when-cheaper" });
  assertGainsArePreviews(breaching, probes, 250);
}

/** Makes every cell that has a way out an exit, the cheaper the farther it is, and then puts up a wall. */
function assertFleeMapAgrees(pathing, { grid, blocked, costs, distances }, wall) {
  const exits = new Int32Array(grid.size).map((_, cell) => cell).filter((cell) => distances[cell] < Infinity);
  const exitCosts = new Float64Array(exits).map((cell) => Math.max(-1.2 * distances[cell], -(2 ** 24)));
  const field = pathing.createField({ grid, blocked, costs, exits, exitCosts });
  field.block(wall);
  const expected = reference.createField({ grid, blocked: field.blocked, costs, exits, exitCosts });
  assertSameBytes(field.distances, expected.distances, "distances to flee by");
}

/** `path` is a cheapest one to the nearest exit. */
function assertForwardSearchesAgree(field, path) {
  const [from, to] = [path[0], path.at(-1)];
  const { cells, costs } = field.reachable(from);
  assert.ok(cells.every((cell, index) => index === 0 || cells[index - 1] < cell));
  assert.equal(costs[cells.indexOf(to)], field.distances[from]);
  const straightest = field.findPath(from, to, { fewestTurns: true });
  assert.deepEqual(
    [straightest[0], straightest.at(-1), pathCost(field, straightest)],
    [from, to, field.distances[from]],
  );
}

function assertGainsArePreviews(board, cells, strength) {
  const gains = board.gains({ strength });
  for (const cell of cells) assert.equal(gains[cell], board.preview(cell, { strength }).gain, `the gain of ${cell}`);
}
