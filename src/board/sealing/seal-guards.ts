import type { CellSet } from "../../core/cell-set.js";
import { ascending, type Cell } from "../../core/cells.js";
import { reachesNeighbors } from "../../layers/goals.js";
import type { SolvedRoute } from "../../routes/solved-route.js";
import type { BoardMap } from "../map/map.js";
import { SealGuard } from "./seal-guard.js";

/** For each leg of a route, the cells that lose their way out, or undefined if none does. */
export type CutOffByLeg = readonly (CellSet | undefined)[];

/** A guard for each field of the routes that never breach. They know nothing of the goals that a tower would hide. */
export class SealGuards {
  readonly all: readonly SealGuard[];
  /** The values of `indexOf`, by route and then by leg. */
  readonly #indexes: readonly (readonly number[])[];

  constructor({ grid, routes, layers }: BoardMap) {
    const guarded = routes.filter(({ breach }) => breach === "never");
    const legs = guarded.flatMap((route) => route.legs);
    const fields = [...new Set(legs.map(({ field }) => field))];
    const hasGoalsBesideExits = ({ reach, bodySize }: SolvedRoute): boolean => reachesNeighbors(reach) || bodySize > 1;
    this.all = fields.map((field) => {
      const users = legs.filter((leg) => leg.field === field);
      const starts = users.flatMap((leg) => leg.starts);
      const mayCloseGoal = guarded.some((route) => hasGoalsBesideExits(route) && route.legs.at(-1)?.field === field);
      const goals = (): readonly Cell[] => layers.goalsOf(field, users[0].goals);
      return new SealGuard({ grid, field, goals, starts: ascending(starts) }, mayCloseGoal);
    });
    this.#indexes = routes.map((route) =>
      route.legs.map(({ field }) => (route.breach === "never" ? fields.indexOf(field) : fields.length)),
    );
  }

  wallsChanged(): void {
    for (const guard of this.all) guard.wallsChanged();
  }

  /** For each route, the cells that a tower would cut off; or undefined if there are none. */
  cutOffBy(footprint: readonly Cell[]): CutOffByLeg[] | undefined {
    let byGuard: (CellSet | undefined)[] | undefined;
    for (let index = 0; index < this.all.length; index++) {
      const lost = this.all[index].cutOffBy(footprint);
      if (!lost) continue;
      byGuard ??= [];
      byGuard[index] = lost;
    }
    return byGuard && this.#indexes.map((byLeg) => byLeg.map((index) => byGuard[index]));
  }

  /** Where a leg's guard is in `all`. For a leg that has none it is past the end, so a list by guard gives undefined. */
  indexOf(route: number, leg: number): number {
    return this.#indexes[route][leg];
  }
}
