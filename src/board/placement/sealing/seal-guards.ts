import type { Grid } from "../../../core/grid/types.js";
import type { SolvedRoute } from "../../../routes/solved-route.js";
import { Guard } from "./seal-guard.js";

/** The fields of the routes that never breach, each once. A leg that may breach is never sealed, and traps no one. */
export class Guards {
  readonly all: readonly Guard[];
  readonly #places: readonly (readonly number[])[];

  constructor(grid: Grid, courses: readonly SolvedRoute[]) {
    const guarded = courses.filter(({ breach }) => breach === "never");
    const legs = guarded.flatMap((course) => course.legs);
    const fields = [...new Set(legs.map(({ field }) => field))];
    this.all = fields.map((field) => {
      const followers = legs.filter((leg) => leg.field === field);
      const starts = followers.flatMap((leg) => leg.starts);
      const mayCloseGoal = guarded.some(
        (course) => course.reach + course.bodySize > 1 && course.legs.at(-1)?.field === field,
      );
      return new Guard(grid, field, followers[0].goals, starts, mayCloseGoal);
    });
    this.#places = courses.map((course) =>
      course.legs.map(({ field }) => (course.breach === "never" ? fields.indexOf(field) : fields.length)),
    );
  }

  /** Where a leg's guard is in `all`. For a leg that has none, it is past the end. */
  placeOf(route: number, leg: number): number {
    return this.#places[route][leg];
  }
}
