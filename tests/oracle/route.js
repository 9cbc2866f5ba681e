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
    this.hasLinks = fences?.length > 0 || portals?.length > 0;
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
    const fields = this.#solve(towers, this.breach === "when-cheaper");
    const whenSealed = this.breach === "when-sealed" ? this.#solve(towers, true) : [];
    return fields.map((field, leg) => ({ field, whenSealed: whenSealed[leg] }));
  }

  /** The field that is followed from a cell. */
  fieldFrom(cell, leg, legs = this.legs) {
    const { field, whenSealed } = legs[leg];
    return field.distances[cell] === Infinity ? (whenSealed ?? field) : field;
  }

  /** The leg that an enemy of the game's own counts as being on. */
  legOfOwnEnemy(cell) {
    const open = [...this.legs.keys()].filter((leg) => this.fieldFrom(cell, leg).distances[cell] < Infinity);
    return (this.hasLinks && open[0]) || 0;
  }

  laneFrom(spawn, firstLeg, towers, legs = this.legs) {
    const lane = { spawn, cost: 0, path: [spawn], waypoints: [spawn], jumps: [], route: this.name, breaches: [] };
    for (let leg = firstLeg; leg < legs.length; leg++) {
      const from = lane.path.at(-1);
      const { distances, path, waypoints, stepFrom } = this.fieldFrom(from, leg, legs);
      if (distances[from] === Infinity) return undefined;
      lane.cost += distances[from];
      lane.path.push(...path(from).slice(1));
      const turns = waypoints(from);
      for (const [index, cell] of turns.entries()) {
        if (stepFrom(cell)?.isPortal) lane.jumps.push(lane.waypoints.length - 1 + index);
      }
      lane.waypoints.push(...turns.slice(1));
    }
    for (const cell of lane.path.slice(1)) {
      for (const under of this.body(cell))
        if (towers.has(under) && !lane.breaches.includes(under)) lane.breaches.push(under);
    }
    return lane;
  }

  /** A field for each leg. */
  #solve(towers, breaching) {
    const { geometry, linked, walls, costs } = this;
    const bodies = geometry.cells.map((cell) => this.body(cell));
    const isTower = (cell) => towers.has(cell);
    const stops = (cell) => cell < 0 || walls[cell] || (isTower(cell) && !breaching);
    const dearer = (cost, cell) => Math.max(cost, cell < 0 ? NaN : (towers.get(cell) ?? costs[cell]));
    const blocked = bodies.map((body, cell) => body.some(stops) || linked.isSplit(cell));
    const bodyCosts = bodies.map((body) => body.reduce(dearer, 0));
    const onTower = bodies.map((body) => body.some(isTower));
    return this.goals.map((goals) => solve(linked, blocked, bodyCosts, goals, onTower, this.ownCost));
  }
}
