import type { CellSet } from "../../../core/cell-set.js";
import type { Cell } from "../../../core/cells.js";
import type { Grid } from "../../../core/grid/types.js";
import { reachesNeighbors } from "../../../layers/goals.js";
import type { SolvedRoute } from "../../../routes/solved-route.js";
import { SealGuard } from "./seal-guard.js";

/** A guard for each field of the routes that never breach. A leg that may breach is never sealed, and traps no one. */
export class SealGuards {
  readonly all: readonly SealGuard[];
  /** By route and then by leg. */
  readonly #indexes: readonly (readonly number[])[];

  constructor(grid: Grid, routes: readonly SolvedRoute[]) {
    const guarded = routes.filter(({ breach }) => breach === "never");
    const legs = guarded.flatMap((route) => route.legs);
    const fields = [...new Set(legs.map(({ field }) => field))];
    const hasGoalsBesideExits = ({ reach, bodySize }: SolvedRoute): boolean => reachesNeighbors(reach) || bodySize > 1;
    this.all = fields.map((field) => {
      const users = legs.filter((leg) => leg.field === field);
      const starts = users.flatMap((leg) => leg.starts);
      const mayCloseGoal = guarded.some((route) => hasGoalsBesideExits(route) && route.legs.at(-1)?.field === field);
      return new SealGuard(grid, field, users[0].goals, starts, mayCloseGoal);
    });
    this.#indexes = routes.map((route) =>
      route.legs.map(({ field }) => (route.breach === "never" ? fields.indexOf(field) : fields.length)),
    );
  }

  /** By guard, the cells that a tower would cut off. Undefined if no guard loses any. */
  cutOffBy(footprint: readonly Cell[]): (CellSet | undefined)[] | undefined {
    let cutOff: (CellSet | undefined)[] | undefined;
    for (let index = 0; index < this.all.length; index++) {
      const lost = this.all[index].cutOffBy(footprint);
      if (!lost) continue;
      cutOff ??= [];
      cutOff[index] = lost;
    }
    return cutOff;
  }

  /** Where a leg's guard is in `all`. For a leg that has none it is past the end, so a list by guard gives undefined. */
  indexOf(route: number, leg: number): number {
    return this.#indexes[route][leg];
  }
}
