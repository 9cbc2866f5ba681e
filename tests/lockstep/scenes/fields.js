import { squareGrid } from "mazefield";
import { mazeOn } from "./maze.js";

export const FIELD_SCENES = {
  geometry({ grid, random, note }) {
    for (let turn = 0; turn < 100; turn++) {
      const cell = random.below(grid.size);
      const { x, y } = grid.center(cell);
      note(x, y, grid.outline(cell), grid.cellAt(x + 99 * random.fraction(), y - 99 * random.fraction()));
    }
  },

  fields({ pathing, grid, random, note }) {
    const field = pathing.createField(mazeOn(grid, random));
    const anyCell = () => random.below(grid.size);
    for (let turn = 0; turn < 40; turn++) {
      field.block([anyCell(), anyCell(), anyCell()]);
      field.unblock(anyCell());
      field.setCost(anyCell(), random.between(1, 255));
      note(field.waypoints(anyCell()), field.findPath(anyCell(), anyCell()), field.reaches(anyCell()));
    }
    note(field.distances, field.flow(), pathing.mazeField(grid, field.blocked, field.exits));
  },

  "units with goals of their own"({ pathing, grid, random, note }) {
    // This is large enough for jump points, on the squares.
    const large = grid.kind === "hex" ? grid : squareGrid(90, 60, { diagonals: grid.diagonals });
    const anyCell = () => random.below(large.size);
    const field = pathing.createField({ grid: large, exits: anyCell(), reach: 3.2 });
    for (let turn = 0; turn < 60; turn++) {
      const wall = large.rect(
        random.below(large.width),
        random.below(large.height),
        ...random.pick([
          [1, 30],
          [30, 1],
        ]),
      );
      field.block(wall.filter((cell) => cell >= 0));
      if (turn % 9 === 0) field.setCost(anyCell(), 4);
      const [from, to, avoid] = [anyCell(), [anyCell(), anyCell()], [anyCell(), anyCell()]];
      note(field.findPath(from, to[0]), field.connected(from, to[1]), field.exitOf(from));
      note(field.findPath(from, to, { reach: 2.5, maxCost: 50, avoid, closest: true, fewestTurns: turn % 2 === 0 }));
    }
    note(field.regions(), field.regions({ avoid: large.rect(9, 0, 1, large.height) }), field.distances);
  },
};
