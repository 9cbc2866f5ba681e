import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { randomCells, randomCost, randomMaze } from "../support/mazes.js";
import { seeded } from "../support/random.js";
import { pathCost, validate } from "../support/validate.js";

onEachBackend("invariants", (pathing, firstSeed) => {
  it("holds every distance to the best of its neighbours', before and after edits", () => {
    const random = seeded(firstSeed + 11);
    for (let round = 0; round < 120; round++) {
      const field = pathing.createField(randomMaze(random, 400));
      validate(field);
      field.block(randomCells(random, field.grid));
      field.setCost(randomCells(random, field.grid), randomCost(random));
      field.unblock(randomCells(random, field.grid));
      validate(field);
    }
  });

  it("walks paths that cut no corner and cost their first cell's distance", () => {
    const random = seeded(firstSeed + 12);
    let walked = 0;
    for (let round = 0; round < 300; round++) {
      const field = pathing.createField(randomMaze(random, 800));
      const from = random.below(field.grid.size);
      const path = field.path(from);
      expect(path.length > 0 ? pathCost(field, path) : Infinity).toBe(field.distances[from]);
      if (path.length === 0) continue;
      walked++;
      expect(field.exits).toContain(path.at(-1));
      const flow = field.flow();
      const turns = path.filter((cell, index) => index === 0 || flow[cell] !== flow[path[index - 1]]);
      expect(field.waypoints(from)).toEqual(turns);
    }
    expect(walked).toBeGreaterThan(100);
  });

  it("finds with A* the path of a field whose only exit is the goal", () => {
    const random = seeded(firstSeed + 13);
    for (let round = 0; round < 300; round++) {
      const maze = randomMaze(random, 800);
      const [from, to] = [random.below(maze.grid.size), random.below(maze.grid.size)];
      expect(pathing.createField(maze).findPath(from, to)).toEqual(
        pathing.createField({ ...maze, exits: to }).path(from),
      );
    }
  });

  it("ends every call and spares its neighbours after direct writes of any bytes", () => {
    const random = seeded(firstSeed + 14);
    for (let round = 0; round < 100; round++) {
      const [before, field, after] = [0, 1, 2].map(() => pathing.createField(randomMaze(random, 600)));
      const { grid, blocked, costs } = field;
      const anyCell = () => random.below(grid.size);
      for (let turn = 0; turn < 10; turn++) {
        for (const cell of randomCells(random, grid)) blocked[cell] = random.pick([0, 1, 200]);
        for (const cell of randomCells(random, grid)) costs[cell] = random.pick([0, 0, 9]);
        if (random.chance(0.1)) costs.fill(0);
        const [method, cells] = [random.pick(["block", "unblock", "setExits"]), randomCells(random, grid)];
        if (method === "setExits" && costs.includes(0)) expect(() => field.setExits(cells)).toThrow(/^costs.* got 0/);
        else field[method](cells);
        expect(field.path(anyCell()).length).toBeLessThanOrEqual(grid.size);
        expect(field.findPath(anyCell(), anyCell()).length).toBeLessThanOrEqual(grid.size);
      }
      costs.fill(1);
      field.rebuild();
      for (const each of [before, field, after]) validate(each);
    }
  });
});
