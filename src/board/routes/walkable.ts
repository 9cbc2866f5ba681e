/** Says why a route cannot be walked, for a board that is being made or loaded. */

import { describe } from "../../arguments.js";
import type { Cell } from "../../cells.js";
import type { Grid } from "../../grid/types.js";
import type { MoverKernel } from "../../kernel.js";
import { type Course, fieldFrom } from "./course.js";

function whyNoFit(grid: Grid, { blocked, bodySize }: MoverKernel, cell: Cell): string | undefined {
  if (blocked[cell] === 0) return undefined;
  if (bodySize === 1) return "it is on a wall";
  const fault = grid.body(cell, bodySize) ? "covers a wall" : "leaves the grid";
  return `a body of size ${bodySize} does not fit there, since it ${fault}`;
}

function whyNoOpenExit({ bodySize, reach }: Course): string {
  if (bodySize === 1 && reach === 0) return "every exit is on a wall; to end beside a solid base, give a reach of 1";
  return `a body of size ${bodySize} fits nowhere within a reach of ${reach} of an exit`;
}

function faultOfLeg(grid: Grid, course: Course, index: number): string | undefined {
  const leg = course.legs[index];
  const stuck = leg.starts.find((cell) => fieldFrom(leg, cell).distances[cell] === Infinity);
  if (stuck === undefined) return undefined;
  const { mover } = leg.whenSealed ?? leg.field;
  const place = (cell: Cell): string => `column ${grid.coords(cell).x}, row ${grid.coords(cell).y}`;
  const checkpoint = (which: number): string =>
    `checkpoint ${which} (cell ${course.checkpoints[which]}, ${place(course.checkpoints[which])})`;
  const isLast = index === course.checkpoints.length;
  const start = index === 0 ? `spawn ${stuck} (${place(stuck)})` : checkpoint(index - 1);
  const cannotReach = `${start} cannot reach ${isLast ? "an exit" : checkpoint(index)}`;

  const misfit = whyNoFit(grid, mover, stuck);
  if (misfit) return `${cannotReach}: ${misfit}`;
  if (leg.goals.every((goal) => mover.blocked[goal] !== 0)) {
    return isLast ? whyNoOpenExit(course) : `${checkpoint(index)} is closed: ${whyNoFit(grid, mover, leg.goals[0])}`;
  }
  return `${cannotReach}: ${mover.bodySize > 1 ? `no way is wide enough for a body of size ${mover.bodySize}` : "walls are in the way"}`;
}

export function checkWalkable(grid: Grid, courses: readonly Course[]): void {
  for (const course of courses) {
    // A game that knows nothing of routes is not told of them.
    const isPlain = courses.length === 1 && course.legs.length === 1 && course.bodySize === 1 && course.reach === 0;
    course.legs.forEach((_, index) => {
      const fault = faultOfLeg(grid, course, index);
      if (fault) throw new RangeError(isPlain ? fault : `route ${describe(course.name)}, leg ${index}: ${fault}`);
    });
  }
}
