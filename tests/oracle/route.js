import { solve } from "./field.js";
import { linkedGeometry, linksOf } from "./links.js";

/** One route, which solves all its legs again for each set of towers. Those are a Map from cell to strength. */
export class OracleRoute {
  /** For each leg: `{ field, whenSealed }`, as the board's towers leave them. */
  legs;

  constructor(
    geometry,
    name,
    {
      spawns,
      exits,
      blocked,
      costs,
      checkpoints = [],
      bodySize = 1,
      reach = 0,
      breach = "never",
      fences,
      portals,
      exitCosts,
    },
  ) {
    Object.assign(this, { geometry, name, spawns, exits, checkpoints, bodySize, reach, breach });
    this.linked = linkedGeometry(geometry, linksOf({ fences, portals }), bodySize);
    this.walls = [...blocked];
    this.costs = [...costs];
    const arrives = (cell) => cell >= 0 && exits.some((exit) => geometry.beeline(cell, exit) <= reach);
    this.goals = [...checkpoints.map((cell) => [cell]), geometry.cells.filter((cell) => this.body(cell).some(arrives))];
    const isNear = (goal, exit) => this.body(goal).some((cell) => cell >= 0 && geometry.beeline(cell, exit) <= reach);
    this.ownCost = exitCosts && ((goal) => Math.min(...exitCosts.filter((_, index) => isNear(goal, exits[index]))));
    this.starts = [spawns, ...checkpoints.map((cell) => [cell])];
  }

  body(cell) {
    return this.geometry.body(cell, this.bodySize);
  }

  legsWith(towers) {
    return this.goals.map((goals) => ({
      field: this.#solve(goals, towers, this.breach === "when-cheaper"),
      whenSealed: this.breach === "when-sealed" ? this.#solve(goals, towers, true) : undefined,
    }));
  }

  /** The field that is followed from a cell. */
  fieldFrom(cell, leg, legs = this.legs) {
    const { field, whenSealed } = legs[leg];
    return field.distances[cell] === Infinity ? (whenSealed ?? field) : field;
  }

  laneFrom(spawn, firstLeg, towers, legs = this.legs) {
    const lane = { spawn, cost: 0, path: [spawn], waypoints: [spawn], jumps: [], route: this.name };
    for (let leg = firstLeg; leg < legs.length; leg++) {
      const from = lane.path.at(-1);
      const { distances, path, waypoints, stepFrom } = this.fieldFrom(from, leg, legs);
      if (distances[from] === Infinity) return undefined;
      lane.cost += distances[from];
      lane.path.push(...path(from).slice(1));
      for (const [index, cell] of waypoints(from).entries()) {
        if (stepFrom(cell)?.isPortal) lane.jumps.push(lane.waypoints.length - 1 + index);
      }
      lane.waypoints.push(...waypoints(from).slice(1));
    }
    const entered = lane.path.slice(1).flatMap((cell) => this.body(cell));
    return { ...lane, breaches: [...new Set(entered.filter((cell) => towers.has(cell)))] };
  }

  #solve(goals, towers, breaching) {
    const { geometry, walls, costs } = this;
    const stops = (cell) => cell < 0 || walls[cell] || (towers.has(cell) && !breaching);
    const byBody = (judge) => geometry.cells.map((cell) => judge(this.body(cell), cell));
    return solve(
      this.linked,
      byBody((body, cell) => body.some(stops) || this.linked.isSplit(cell)),
      byBody((body) => Math.max(...body.map((cell) => towers.get(cell) ?? costs[cell]))),
      goals,
      byBody((body) => body.some((cell) => towers.has(cell))),
      this.ownCost,
    );
  }
}
