import { drawBoard } from "mazefield";
import { expect, it } from "vitest";
import { OracleBoard } from "../oracle/board.js";
import { onEachBackend } from "../support/backends.js";
import { GRID_KINDS } from "../support/grids.js";
import { level, randomCells, randomLevel } from "../support/levels.js";
import { seeded } from "../support/random.js";

// biome-ignore format: a table
const SIZES = [[1, 1], [2, 1], [1, 2], [2, 2], [3, 1], [1, 3], [3, 2], [2, 3], [4, 4]];

function expectAllSizes(pathing, options, enemies, label) {
  const [board, oracle] = [pathing.createBoard(options), new OracleBoard(options)];
  for (const [width, height] of SIZES) {
    const asked = { width, height, enemies };
    const context = `${label}, ${width} x ${height}, enemies [${enemies}]\n${drawBoard(board)}\n`;
    expect(board.placeable(asked).join(""), context).toBe(oracle.placeable(asked).join(""));
  }
}

onEachBackend("placeable", (pathing, firstSeed) => {
  it.each(Object.keys(GRID_KINDS))("agrees with brute force on random %s maps", (kind) => {
    for (let seed = firstSeed; seed < firstSeed + 30; seed++) {
      const random = seeded(seed);
      const grid = GRID_KINDS[kind](random.between(1, 10), random.between(1, 9));
      const enemies = randomCells(random, grid.size, random.pick([0, 0, 1, 4]));
      expectAllSizes(pathing, randomLevel(random, grid), enemies, `seed ${seed}`);
    }
  });

  it.each([
    ["two exits in one corridor", "E..S..E/E..#..E", []],
    ["areas with an exit each", "S...#...S/....#..../....#..../E...#...E", [20, 24]],
    ["an area with no exit", "S..#.../...#.../...#.../E..#...", [12]],
    ["a room with one door", "......../.#####../.#.S.#../.#...#../.##.##../......../.......E", []],
    ["a room with an exit inside", "S......./.#####../.#.E.#../.#...#../.##.##../......../.......E", [27]],
    ["an island between two routes", "......./......./S.###.E/......./.......", []],
    ["walls that touch at corners", "S...#/...#./...../.#.../#...E", []],
  ])("agrees with brute force on %s", (label, rows, enemies) => {
    const layouts = ["odd-r", "even-r", "odd-q", "even-q"].map((layout) => ({ layout }));
    for (const options of [{}, { diagonals: false }, ...layouts]) {
      expectAllSizes(pathing, level(rows, options), enemies, `${label} ${JSON.stringify(options)}`);
    }
  });

  it("is for 1 x 1 by default, in an array that the caller owns", () => {
    const board = pathing.createBoard(level("S..E/..#."));
    board.placeable().fill(1);
    expect(board.placeable()).toEqual(Uint8Array.of(0, 0, 0, 0, 1, 1, 0, 1));
  });

  it("is all 0 for a rect larger than the grid", () => {
    const board = pathing.createBoard(level("S.E/.../..."));
    expect(board.placeable({ width: 4 })).toEqual(new Uint8Array(9));
    expect(board.placeable({ width: 4096, height: 4096 })).toEqual(new Uint8Array(9));
  });
});
