import { solve } from "./field.js";
import { hasClearLine } from "./lines.js";
import { linkedGeometry, linksOf } from "./links.js";

/** One route, which solves all its legs again for each set of towers. Those are a Map from cell to strength. */
export class OracleRoute {
  /** For each leg: `{ field, whenSealed }`, as the board's towers leave them. */
  legs;
  #inReach;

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
      reachThroughWalls = false,
      breach = "never",
      spread = false,
      fences,
      portals,
      exitCosts,
    },
  ) {
    Object.assign(this, {
      geometry,
      name,
      spawns,
      exits,
      checkpoints,
      bodySize,
      reach,
      reachThroughWalls,
      breach,
      spread,
      exitCosts,
    });
    this.fences = linksOf({ fences }).fences;
    this.areas = checkpoints.map((cells) => [...new Set([cells].flat())]);
    this.hasLinks = fences?.length > 0 || portals?.length > 0;
    this.linked = linkedGeometry(geometry, linksOf({ fences, portals }), bodySize);
    this.walls = [...blocked];
    this.costs = [...costs];
    const isInReach = (cell) => cell >= 0 && exits.some((exit) => geometry.beeline(cell, exit) <= reach);
    this.#inReach = geometry.cells.map((cell) => this.body(cell).some(isInReach));
  }

  /** For each leg, the cells that it must stay open from. */
  get starts() {
    const fits = (cell) =>
      this.body(cell).every((under) => under >= 0 && !this.walls[under]) && !this.linked.isSplit(cell);
    return [this.spawns, ...this.areas.map((area) => (area.some(fits) ? area.filter(fits) : area))];
  }

  isOpen(legs = this.legs) {
    return this.starts.every((cells, leg) =>
      cells.every((cell) => this.fieldFrom(cell, leg, legs).distances[cell] < Infinity),
    );
  }

  body(cell) {
    return this.geometry.body(cell, this.bodySize);
  }

  /** For each exit that a body on `goal` has arrived at, its cost and its distance: the cheapest first, then the nearest. */
  arrivalsAt(goal, towers = new Map()) {
    const { geometry, exits, reach, walls, fences } = this;
    const isOpaque = (cell) => walls[cell] || towers.has(cell);
    const sees = (cell, exit) => this.reachThroughWalls || hasClearLine(geometry, cell, exit, isOpaque, fences);
    const arrivals = exits.flatMap((exit, index) =>
      this.body(goal)
        .filter((cell) => cell >= 0 && geometry.beeline(cell, exit) <= reach && sees(cell, exit))
        .map((cell) => ({ exit, cost: this.exitCosts?.[index] ?? 0, distance: geometry.beeline(cell, exit) })),
    );
    return arrivals.sort((a, b) => a.cost - b.cost || a.distance - b.distance || a.exit - b.exit);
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

  /** The cells of each lane on one leg. The leg after a single cell is walked even if there are no spawns. */
  walksOf(leg) {
    const before = leg === 0 ? [] : this.walksOf(leg - 1).map((walk) => walk.at(-1));
    const starts = leg === 0 ? this.spawns : this.areas[leg - 1].length === 1 ? this.areas[leg - 1] : before;
    return starts.map((start) => this.fieldFrom(start, leg).path(start));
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
    const arrivals = geometry.cells.map((cell) => (this.#inReach[cell] ? this.arrivalsAt(cell, towers)[0] : undefined));
    const goals = geometry.cells.filter((cell) => arrivals[cell]);
    return [
      ...this.areas.map((area) => solve(linked, blocked, bodyCosts, area, onTower)),
      solve(linked, blocked, bodyCosts, goals, onTower, (goal) => arrivals[goal].cost),
    ];
  }
}
