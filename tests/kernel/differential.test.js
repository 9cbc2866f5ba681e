import fc from "fast-check";
import { reference, squareGrid, wasm } from "mazefield";
import { describe, expect, it } from "vitest";
import { GRID_KINDS } from "../support/grids.js";
import { randomCells, randomMaze, randomMoverMaze } from "../support/mazes.js";
import { seeded } from "../support/random.js";
import { TwinBoards, TwinFields } from "../support/twins.js";
import { assertSameBytes } from "../support/validate.js";

function forSeeds(numRuns, test) {
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => test(seeded(seed))),
    { seed: 20261225, numRuns },
  );
}

describe("wasm against the reference", () => {
  it("compares two different backends", () => {
    expect([wasm.backend, reference.backend]).toEqual(["wasm", "reference"]);
  });

  it.each(["queue", "scan"])("gives the same distances with the %s solver", (solver) => {
    forSeeds(solver === "scan" ? 150 : 600, (random) => {
      const { grid, blocked, exits, costs } = randomMaze(random, solver === "scan" ? 1000 : 4000);
      const solve = (pathing) => pathing.mazeField(grid, blocked, exits, { costs, solver });
      assertSameBytes(solve(wasm), solve(reference), "distances");
    });
  });

  it("gives the same distances with the scan when they pass 16 bits", () => {
    const grid = squareGrid(700, 2);
    const maze = [grid, new Uint8Array(grid.size), 0];
    const costs = new Uint8Array(grid.size).map((_, cell) => 255 - (cell % 7));
    const distances = wasm.mazeField(...maze, { costs, solver: "scan" });
    expect(distances.at(-1)).toBeGreaterThan(2 * 2 ** 16);
    assertSameBytes(distances, reference.mazeField(...maze, { costs }), "distances");
  });

  it("does not lose the last cell of the largest scan when its distance is 65,535 too", () => {
    // Along the top, down the right, and one step left. In 16 bits, that corner's key would be all ones.
    const grid = squareGrid(256, 256);
    const corridor = [...grid.rect(0, 0, 256, 1), ...grid.rect(255, 1, 1, 255), grid.size - 2];
    const blocked = new Uint8Array(grid.size).fill(1);
    for (const cell of corridor) blocked[cell] = 0;
    const costs = new Uint8Array(grid.size).fill(129).fill(128, 0, 255);
    const distances = wasm.mazeField(grid, blocked, 0, { costs, solver: "scan" });
    expect([...distances.slice(-2)]).toEqual([65_535 + 129, 65_535]);
  });

  it("repairs a block of new costs that raises some cells and lowers others", () => {
    forSeeds(30, (random) => {
      const grid = squareGrid(40, 40);
      const costs = new Uint8Array(grid.size).map(() => random.between(1, 4));
      const field = wasm.createField({ grid, costs, exits: 820 });
      for (let edit = 0; edit < 300; edit++) {
        field.setCost(grid.rect(random.below(38), random.below(38), 2, 2), random.between(1, 4));
        assertSameBytes(field.distances, wasm.mazeField(grid, field.blocked, 820, { costs: field.costs }), "distances");
      }
    });
  });

  it.each(Object.keys(GRID_KINDS))(
    "agrees on which cells of a %s grid can be reached, at each width to 130",
    (kind) => {
      const random = seeded(5);
      for (let width = 1; width <= 130; width++) {
        const grid = GRID_KINDS[kind](width, random.between(1, 7));
        const blocked = new Uint8Array(grid.size).map(() => (random.chance(0.3) ? random.between(1, 255) : 0));
        const exits = [...randomCells(random, grid), grid.cell(Math.min(width - 1, 63), 0)];
        const distances = reference.mazeField(grid, blocked, exits);
        const reached = distances.map((_, cell) => wasm.mazeOpen(grid, blocked, exits, cell));
        assertSameBytes(reached, distances.map(Number.isFinite), `width ${width}: reached cells`);
      }
    },
  );

  it("stays the same through edits and queries on several fields used in turn", () => {
    forSeeds(40, (random) => {
      const fields = Array.from({ length: 4 }, () => {
        const solver = random.chance(0.1) ? "scan" : "queue";
        return new TwinFields(wasm, { ...randomMaze(random, solver === "scan" ? 600 : 4000), solver });
      });
      for (let turn = 0; turn < 100; turn++) {
        const twins = random.pick(fields);
        twins.edit(random);
        twins.query(random);
      }
      for (const twins of fields) twins.verify();
    });
  });

  it("finds the same paths on grids large enough for A* to finish by itself", () => {
    forSeeds(25, (random) => {
      const maze = randomMaze(random, 40_000);
      const [fast, plain] = [wasm.createField(maze), reference.createField(maze)];
      for (let query = 0; query < 60; query++) {
        const from = random.below(maze.grid.size);
        const { x, y } = maze.grid.coords(from);
        const to = maze.grid.cell(x + random.between(-14, 14), y + random.between(-14, 14));
        expect(fast.findPath(from, to)).toEqual(plain.findPath(from, to));
      }
    });
  });

  it("finds the same paths where costs mislead A* and a solver finishes the search", () => {
    forSeeds(40, (random) => {
      const grid = squareGrid(16, 16);
      const maze = { grid, costs: new Uint8Array(grid.size).map(() => random.between(1, 2)), exits: 0 };
      const [fast, plain] = [wasm.createField(maze), reference.createField(maze)];
      for (let query = 0; query < 30; query++) {
        const ends = [random.below(grid.size), random.below(grid.size)];
        expect(fast.findPath(...ends)).toEqual(plain.findPath(...ends));
      }
    });
  });

  it("gives the same long paths and previews, whether or not the way lies in the ellipse that is solved first", () => {
    forSeeds(40, (random) => {
      const grid = random.pick(Object.values(GRID_KINDS))(random.between(30, 70), random.between(30, 70));
      const wallChance = random.pick([0.02, 0.1, 0.3]);
      const blocked = new Uint8Array(grid.size).map(() => random.chance(wallChance));
      const freeCell = () => blocked.indexOf(0, random.below(grid.size - 40));
      const maze = { grid, blocked, exits: freeCell() };
      const [fast, plain] = [wasm.createField(maze), reference.createField(maze)];
      for (let query = 0; query < 8; query++) {
        const ends = [freeCell(), freeCell()];
        expect(fast.findPath(...ends)).toEqual(plain.findPath(...ends));
      }
      const spawns = plain.distances.findLastIndex(Number.isFinite);
      const boards = [wasm, reference].map((pathing) => pathing.createBoard({ ...maze, spawns }));
      for (let query = 0; query < 8; query++) {
        const { x, y } = grid.coords(random.pick(plain.path(spawns)));
        const wall = grid.rect(x, y, 1, random.pick([1, 20])).filter((cell) => blocked[cell] === 0);
        const [preview, expected] = boards.map((board) => JSON.stringify(board.preview(wall)));
        expect(preview).toBe(expected);
      }
    });
  });

  it("stays the same for bodies, limits and routes on grids large enough for repairs", () => {
    forSeeds(24, (random) => {
      const maze = randomMoverMaze(random, 3000);
      for (const twins of [new TwinFields(wasm, maze), TwinBoards.of(wasm, maze, random)].filter(Boolean)) {
        for (let turn = 0; turn < 12; turn++) {
          twins.edit(random);
          twins.query(random);
        }
        twins.verify();
      }
    });
  });

  it("gives the same distances where rays meet a few costly patches", () => {
    forSeeds(200, (random) => {
      const { grid, blocked, exits } = randomMaze(random, 4000);
      const costs = new Uint8Array(grid.size).fill(random.pick([1, 1, 2, 10]));
      for (let patches = 1 + grid.size / 300; patches >= 1; patches--) {
        const cost = random.pick([1, 2, 3, 255]);
        for (const cell of randomCells(random, grid)) costs[cell] = cost;
      }
      const solve = (pathing) => pathing.mazeField(grid, blocked, exits, { costs });
      assertSameBytes(solve(wasm), solve(reference), "distances");
    });
  });

  it("gives the same verdicts, previews and lanes on boards large enough for the local searches", () => {
    forSeeds(60, (random) => {
      let twins;
      // A maze with every exit on a wall makes no board.
      while (!twins) twins = TwinBoards.of(wasm, randomMaze(random, random.pick([500, 6000])), random);
      for (let turn = 0; turn < 40; turn++) {
        twins.edit(random);
        twins.query(random);
      }
      twins.verify();
    });
  });
});
