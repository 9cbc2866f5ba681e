import type { Cell } from "../cells.js";
import type { FieldKernel } from "../kernel.js";
import type { Course } from "./routes/course.js";

/** A field that no tower may seal, with the starts of all the legs that follow it. */
export interface Guard {
  readonly field: FieldKernel;
  readonly goals: readonly Cell[];
  readonly starts: readonly Cell[];
}

/** More than any board has legs. */
const MAY_BREACH = 2 ** 16;

/** The fields of the routes that never breach, each once. */
export class Guards {
  readonly all: readonly Guard[];
  readonly #places: readonly (readonly number[])[];

  constructor(courses: readonly Course[]) {
    const all: Guard[] = [];
    this.#places = courses.map(({ breach, legs }) =>
      legs.map(({ field, goals, starts }) => {
        // A leg that may breach is never sealed, and traps no one.
        if (breach !== "never") return MAY_BREACH;
        const known = all.findIndex((guard) => guard.field === field);
        const place = known < 0 ? all.length : known;
        all[place] = { field, goals, starts: starts.concat(all[place]?.starts ?? []) };
        return place;
      }),
    );
    this.all = all;
  }

  /** Where a leg's guard is in `all`. For a leg that has none, it is past the end. */
  placeOf(route: number, leg: number): number {
    return this.#places[route][leg];
  }
}
