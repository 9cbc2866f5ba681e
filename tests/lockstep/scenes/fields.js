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
};
