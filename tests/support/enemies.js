import assert from "node:assert/strict";

/** Each column of a frame, and the property of an enemy that it holds. */
export const COLUMNS = {
  ids: "id",
  ...Object.fromEntries(
    ["x", "y", "remainingCost", "remainingLength", "cell", "dx", "dy", "flying", "leg", "attacking"].map((key) => [
      key,
      key,
    ]),
  ),
};

export function assertColumns(frame, enemies, names = Object.keys(COLUMNS)) {
  for (const name of names) {
    const expected = enemies.map((enemy) => Number(enemy[COLUMNS[name]]));
    assert.deepEqual({ [name]: [...frame[name]] }, { [name]: expected });
  }
}

/** Holds what `crowd.get` gave to one of an oracle crowd's enemies. */
export function assertEnemy(actual, crowd, enemy) {
  const expected = crowd.describe(enemy);
  // The oracle places the grid by other arithmetic and adds flights in another order, so what follows from those may
  // differ in its last bits.
  const isRounded = enemy.entered || (enemy.flying && crowd.board.route(enemy.route).checkpoints.length > 0);
  for (const key of ["x", "y", "dx", "dy", ...(isRounded ? ["remainingCost", "remainingLength"] : [])]) {
    if (Math.abs(actual[key] - expected[key]) < 1e-9) expected[key] = actual[key];
  }
  const isCellKnown = expected.cell !== undefined;
  expected.cell ??= actual.cell;
  assert.deepEqual(actual, expected);
  if (isCellKnown) return;
  const { centers } = crowd.board.geometry;
  const away = ({ x, y }) => Math.sqrt((x - actual.x) ** 2 + (y - actual.y) ** 2);
  const least = away(centers[actual.cell]) - 1e-9;
  assert.ok(
    centers.every((center) => away(center) > least),
    "its cell is not the one under it",
  );
}

/** Those of `enemies` that a query is about, and for each preference their scores, of which the lowest is the best. */
function scan(enemies, { x, y, radius, flying }) {
  const squared = (enemy) => (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y);
  const inRange = enemies.filter(
    (enemy) => squared(enemy) <= radius * radius && (flying === undefined || enemy.flying === flying),
  );
  const scores = { first: (enemy) => enemy.remainingLength, last: (enemy) => -enemy.remainingLength, nearest: squared };
  return { inRange, scores };
}

/** Holds `within` and `target` to a look at each of `enemies`, which ascend by id. Returns how many are in range. */
export function assertQueries(crowd, enemies, { x, y, radius, flying }, preferences = ["first", "last", "nearest"]) {
  const { inRange, scores } = scan(enemies, { x, y, radius, flying });
  assert.deepEqual(
    crowd.within(x, y, radius, { flying }),
    inRange.map(({ id }) => id),
  );
  for (const prefer of preferences) {
    const best = inRange.reduce((a, b) => (scores[prefer](b) < scores[prefer](a) ? b : a), inRange[0]);
    assert.equal(crowd.target(x, y, radius, { prefer, flying }), best?.id, prefer);
  }
  // Few scores, so that many tie.
  const score = (id) => [-Infinity, 2, -1, 2, 0.5][id % 5];
  const [highest] = inRange.toSorted((a, b) => Number(score(b.id) > score(a.id)) - Number(score(b.id) < score(a.id)));
  assert.equal(crowd.target(x, y, radius, { prefer: score, flying }), highest?.id, "by a score");
  return inRange.length;
}

/**
 * As `assertQueries`, with `keep`, and a `where` that takes the set of `accepted` ids. It also holds them to whom they ask,
 * and in what order. Returns the ids that the last `target` asked about.
 */
export function assertFilteredQueries(crowd, enemies, { x, y, radius, flying, keep }, accepted) {
  const { inRange, scores } = scan(enemies, { x, y, radius, flying });
  const ids = inRange.map(({ id }) => id);
  let asked = [];
  const where = (id) => {
    asked.push(id);
    // A query from inside overwrites the kernel's list.
    if (asked.length < 4) crowd.within(x + radius, y, radius);
    return accepted.has(id);
  };
  const listed = crowd.within(x, y, radius, { flying, where });
  assert.deepEqual([listed, asked], [ids.filter((id) => accepted.has(id)), ids]);
  for (const [prefer, score] of Object.entries(scores)) {
    const ranked = inRange.toSorted((a, b) => score(a) - score(b)).map(({ id }) => id);
    const order = [...ids.filter((id) => id === keep), ...ranked.filter((id) => id !== keep)];
    const place = order.findIndex((id) => accepted.has(id));
    asked = [];
    assert.equal(crowd.target(x, y, radius, { prefer, flying, keep }), order[0], prefer);
    assert.equal(crowd.target(x, y, radius, { prefer, flying, keep, where }), order[place], prefer);
    assert.deepEqual(asked, place < 0 ? order : order.slice(0, place + 1), prefer);
  }
  return asked;
}
