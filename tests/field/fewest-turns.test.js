import assert from "node:assert/strict";
import { parseLevel, reference, squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { fewestTurns, measurePath } from "../oracle/forward.js";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { GRID_KINDS } from "../support/grids.js";
import { seeded } from "../support/random.js";
import { oracleOf, randomSmallField } from "../support/small-fields.js";

const FEWEST = { fewestTurns: true };

onEachBackend("findPath with fewestTurns", (pathing, firstSeed) => {
  it("turns once where the walker turns twice", () => {
    const field = pathing.createField(parseLevel("S##\n...\n..E", { diagonals: false }));
    expect(field.findPath(0, 8)).toEqual([0, 3, 4, 5, 8]);
    expect(field.findPath(0, 8, FEWEST)).toEqual([0, 3, 6, 7, 8]);
  });

  it("counts no turn into a portal or out of one", () => {
    const grid = squareGrid(3, 3, { diagonals: false });
    const field = pathing.createField({ grid, exits: 8, portals: [{ from: 1, to: 5, length: 2 }] });
    expect(field.findPath(0, 8)).toEqual([0, 1, 2, 5, 8]);
    expect(field.findPath(0, 8, FEWEST)).toEqual([0, 1, 5, 8]);
  });

  it.each(Object.keys(GRID_KINDS))("agrees with brute force on %s, and picks the reference's path", (kind) => {
    let saved = 0;
    for (let seed = firstSeed; seed < firstSeed + 30; seed++) {
      const random = seeded(seed);
      const options = randomSmallField(random, kind);
      const [field, twin] = [pathing, reference].map((backend) => backend.createField(options));
      const oracle = oracleOf(field, options);
      for (let query = 0; query < 8; query++) {
        const [from, to, closest] = [random.below(field.grid.size), random.below(field.grid.size), random.chance(0.5)];
        const plain = field.findPath(from, to, { closest });
        const path = field.findPath(from, to, { closest, ...FEWEST });
        assert.deepEqual(path, twin.findPath(from, to, { closest, ...FEWEST }), `seed ${seed}`);
        assert.deepEqual([path[0], path.at(-1)], [plain[0], plain.at(-1)], `seed ${seed}`);
        if (plain.length === 0) continue;
        const { cost, turns } = measurePath(oracle, plain);
        const fewest = fewestTurns(oracle, from, plain.at(-1));
        assert.deepEqual(measurePath(oracle, path), { cost, turns: fewest }, `seed ${seed}`);
        saved += turns - fewest;
      }
    }
    expect(saved).toBeGreaterThan(0);
  });

  it("ends on costs of 0 that were written with no rebuild, and is none the worse for it", () => {
    const field = pathing.createField({ grid: squareGrid(9, 9), exits: 0, portals: [{ from: 3, to: 70 }] });
    const ask = () => [field.findPath(0, 80, FEWEST), field.reachable(0)];
    const before = ask();
    field.costs.fill(0);
    ask();
    field.costs.fill(1);
    expect(ask()).toEqual(before);
  });

  it("takes only true or false", () => {
    const field = pathing.createField({ grid: squareGrid(3, 1), exits: 0 });
    expectError(() => field.findPath(0, 2, { fewestTurns: 1 }), TypeError, /fewestTurns must be true or false/);
  });
});
