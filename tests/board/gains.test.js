import { expect, it } from "vitest";
import { OracleBoard } from "../oracle/board.js";
import { onEachBackend } from "../support/backends.js";
import { GRID_KINDS } from "../support/grids.js";
import { level, randomLevel } from "../support/levels.js";
import { seeded } from "../support/random.js";

onEachBackend("gains", (pathing) => {
  it.each(Object.keys(GRID_KINDS))("agrees with brute force on %s, and changes nothing", (kind) => {
    let worthwhile = 0;
    for (let seed = 0; seed < 40; seed++) {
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

  it("counts a wall beside a diagonal step, whatever enemy stands there", () => {
    const board = pathing.createBoard(level("S./.E", { diagonalCost: 1.5 }));
    board.crowd.add({ cell: 1, speed: 0 });
    expect([...board.gains()]).toEqual([NaN, 0.5, 0.5, NaN]);
  });
});
