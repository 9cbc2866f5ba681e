import fc from "fast-check";
import { expect, it } from "vitest";
import { checksumOf } from "../../../dist/internals.js";
import { onEachBackend } from "../../support/backends.js";
import { damaged, readOrRefused } from "../../support/damage.js";
import { linkedBoard, richBoard, throughText } from "../../support/saves.js";

const CAUSE = /^(the save (cannot be loaded: |has format )|saved).{8,}/;

const ODD_VALUES = [undefined, null, true, -1, 0.5, 2 ** 24, 2 ** 31, 2 ** 53, 1e308, "", "hex", "scan", [], {}];
const replacement = fc.oneof(fc.nat(50), fc.constantFrom(...ODD_VALUES), fc.jsonValue({ maxDepth: 2 }));

function pathsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])]);
}

/** The save with one value, at any depth, replaced or dropped. */
function edited(saved) {
  return fc.tuple(fc.constantFrom(...pathsIn(saved)), replacement).map(([path, value]) => {
    const copy = structuredClone(saved);
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
    return throughText(copy);
  });
}

function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The save with one enemy of any shape, whose cells are few enough to be often the same, or the ends of a step or a portal. */
function withAnyEnemy(saved) {
  const cell = fc.constantFrom(0, 1, 3, 4, 6, 10);
  const onLeg = (...rest) => fc.tuple(fc.constant("main"), fc.constant(0), ...rest);
  const tail = fc.oneof(
    fc.constant([]),
    onLeg(),
    onLeg(fc.constantFrom(1, 2)),
    onLeg(fc.constantFrom(0, 5), fc.constant(12)),
  );
  return fc
    .tuple(cell, cell, fc.constantFrom(0, 0.5, 1), fc.boolean(), tail)
    .map(([from, to, travelled, flying, rest]) => ({
      ...saved,
      enemies: [[1, from, to, travelled, 1, flying, ...rest]],
    }));
}

onEachBackend("a damaged save", (pathing, firstSeed) => {
  const runs = { seed: firstSeed + 1, numRuns: 1500 };
  const saves = [richBoard(pathing, {}), richBoard(pathing, { layout: "even-q" }), linkedBoard(pathing)].map(
    throughText,
  );
  const load = (value) => readOrRefused(() => pathing.loadBoard(value), CAUSE);

  it.each(saves)("is refused with the cause, or is the same game ($grid.kind, $portals.length portals)", (saved) => {
    const retyped = damaged(fc.constant(JSON.stringify(saved)), fc.constantFrom(...'019AQz+/=-.e", '));
    const inputs = fc.oneof(
      edited(saved),
      retyped.filter(isJson).map((text) => JSON.parse(text)),
      fc.jsonValue(),
    );
    const property = fc.property(inputs, (value) => {
      const board = load(value);
      if (board) expect(board.toJSON()).toEqual(saved);
    });
    fc.assert(property, runs);
  });

  it.each(saves)(
    "with a checksum to match is refused, or is a game that can be played out ($grid.kind, $portals.length portals)",
    (saved) => {
      let loaded = 0;
      const property = fc.property(fc.oneof(edited(saved), withAnyEnemy(saved)), (value) => {
        const board = load({ ...value, checksum: checksumOf(value) });
        if (!board) return;
        loaded++;
        const { crowd } = board;
        expect(JSON.stringify(pathing.loadBoard(throughText(board)))).toBe(JSON.stringify(board));
        const { ids, remainingCost } = crowd.advance(0);
        expect([...remainingCost, ...board.lanes.map(({ cost }) => cost)].every(Number.isFinite)).toBe(true);
        expect(JSON.stringify(pathing.loadBoard(throughText(board)))).toBe(JSON.stringify(board));
        for (const id of ids) crowd.setSpeed(id, 1);
        crowd.advance(100);
        expect(crowd.size).toBe(0);
      });
      fc.assert(property, runs);
      expect(loaded).toBeGreaterThan(100);
    },
  );
});
