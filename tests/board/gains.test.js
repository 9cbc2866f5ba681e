import { expect, it } from "vitest";
import { OracleBoard } from "../oracle/board.js";
import { onEachBackend } from "../support/backends.js";
import { GRID_KINDS } from "../support/grids.js";
import { level, randomLevel, randomRoutedLevel } from "../support/levels.js";
import { seeded } from "../support/random.js";

onEachBackend("gains", (pathing, firstSeed) => {
  it.each(Object.keys(GRID_KINDS))("agrees with brute force on %s, and changes nothing", (kind) => {
    let worthwhile = 0;
    for (let seed = firstSeed; seed < firstSeed + 40; seed++) {
      const random = seeded(seed);
      const grid = GRID_KINDS[kind](random.between(1, 11), random.between(1, 8), {
        diagonalCost: random.pick([1, 1.41, 2]),
      });
      const options = randomLevel(random, grid);
      const [board, oracle] = [pathing.createBoard(options), new OracleBoard(options)];
      const expected = oracle.gains();
      expect([...board.gains()], `seed ${seed}`).toEqual(expected);
      expect([...board.field.distances]).toEqual(oracle.field.distances);
      worthwhile += expected.filter((gain) => gain > 0).length;
    }
    expect(worthwhile).toBeGreaterThan(10);
  });

  it.each(Object.keys(GRID_KINDS))("agrees with brute force for rects on routed %s boards", (kind) => {
    let worthwhile = 0;
    for (let seed = firstSeed + 100; seed < firstSeed + 108; seed++) {
      const random = seeded(seed);
      const options = randomRoutedLevel(random, GRID_KINDS[kind](random.between(4, 9), random.between(4, 7)));
      const rect = { width: random.between(1, 2), height: random.between(1, 2) };
      const expected = new OracleBoard(options).gains(rect);
      expect([...pathing.createBoard(options).gains(rect)], `seed ${seed}`).toEqual(expected);
      worthwhile += expected.filter((gain) => gain > 0).length;
    }
    expect(worthwhile).toBeGreaterThan(0);
  });

  it("counts a wall beside a diagonal step, whatever enemy stands there", () => {
    const board = pathing.createBoard(level("S./.E", { diagonalCost: 1.5 }));
    board.crowd.add({ cell: 1, speed: 0 });
    expect([...board.gains()]).toEqual([NaN, 0.5, 0.5, NaN]);
  });
});
