import { OracleCrowd } from "./crowd.js";
import { geometryOf } from "./geometry.js";
import { linksOf } from "./links.js";
import { OracleRoute } from "./route.js";

export const sorted = (cells) => [...new Set(cells)].sort((a, b) => a - b);

/** A board that answers every question by building the tower on a copy and solving it all again. */
export class OracleBoard {
  crowd = new OracleCrowd(this);

  /** `strengths` are the towers, from cell to strength. */
  constructor({ grid, unbuildable, highGround = [], routes = {}, ...main }, strengths = new Map()) {
    this.geometry = geometryOf(grid);
    Object.assign(this, { grid, strengths, spawns: main.spawns, exits: main.exits, unbuildable, highGround });
    this.links = linksOf(main);
    main.blocked = [...main.blocked].map((wall, cell) => (wall || highGround[cell] ? 1 : 0));
    this.routes = Object.entries({ main, ...routes }).map(
      ([name, options]) => new OracleRoute(this.geometry, name, { ...main, ...options }),
    );
    this.#solve();
  }

  // The main route's.

  get field() {
    return this.routes[0].legs.at(-1).field;
  }

  get costs() {
    return this.routes[0].costs;
  }

  route(name = "main") {
    return this.routes.find((route) => route.name === name);
  }

  get towers() {
    return sorted(this.strengths.keys());
  }

  lanes(towers = this.strengths) {
    return this.routes.flatMap((route) => {
      const legs = towers === this.strengths ? route.legs : route.legsWith(towers);
      return route.spawns.map((spawn) => route.laneFrom(spawn, 0, towers, legs));
    });
  }

  check(footprint, enemies = [], enemiesByRoute = {}, countsCrowd = true) {
    const own = [["main", enemies], ...Object.entries(enemiesByRoute)].flatMap(([name, cells]) =>
      cells
        .filter((cell) => cell !== -1)
        .map((cell) => ({ cell, route: name, leg: this.route(name).legOfOwnEnemy(cell) })),
    );
    const held = own.flatMap(({ cell, route }) => this.route(route).body(cell));
    if (!countsCrowd) return this.#verdict(footprint, held, own);
    const { walkers } = this.crowd;
    const heading = this.crowd
      .destinations()
      .map((cell, index) => ({ cell, route: walkers[index].route, leg: walkers[index].leg }));
    return this.#verdict(footprint, [...held, ...this.crowd.heldCells()], [...own, ...heading]);
  }

  /** The half of a preview that enemies have no part in. */
  outlook(footprint, strength = 255) {
    if (!this.#verdict(footprint, [], []).ok) return { lanes: [], gain: NaN };
    const [before, lanes] = [this.lanes(), this.lanes(this.#towersWith(footprint, strength))];
    return { lanes, gain: lanes.reduce((sum, { cost }, index) => sum + (cost - before[index].cost), 0) };
  }

  /** The tower's cells at each anchor. */
  footprints({ width = 1, height = 1, shape }) {
    const { cells, rect, footprint } = this.geometry;
    return cells.map((cell) => (shape ? footprint(cell, shape) : rect(cell, width, height)));
  }

  placeable({ enemies, enemiesByRoute, crowd, ...form } = {}) {
    return this.footprints(form).map((cells) => (this.check(cells, enemies, enemiesByRoute, crowd).ok ? 1 : 0));
  }

  gains({ strength = 255, ...form } = {}) {
    return this.footprints(form).map((cells) => this.outlook(cells, strength).gain);
  }

  // Each edit returns the cells that it changed.

  build(footprint, strength = 255) {
    this.strengths = this.#towersWith(footprint, strength);
    return this.#solve(sorted(footprint));
  }

  sell(cells) {
    return this.#solve(sorted(cells).filter((cell) => this.strengths.delete(cell)));
  }

  setStrength(cells, strength) {
    const changed = this.towers.filter((cell) => cells.includes(cell) && this.strengths.get(cell) !== strength);
    return this.build(changed, strength);
  }

  setCost(cells, cost) {
    const changed = sorted(cells).filter((cell) => this.routes.some(({ costs }) => costs[cell] !== cost));
    for (const { costs } of this.routes) for (const cell of changed) costs[cell] = cost;
    return this.#solve(changed);
  }

  #towersWith(footprint, strength) {
    return new Map([...this.strengths, ...footprint.map((cell) => [cell, strength])]);
  }

  #solve(changed) {
    for (const route of this.routes) route.legs = route.legsWith(this.strengths);
    this.blocked = this.routes[0].walls.map((wall, cell) => (wall || this.strengths.has(cell) ? 1 : 0));
    return changed;
  }

  #verdict(footprint, held, heading) {
    const refusal = (reason, cells, routes = []) => ({ ok: false, reason, cells: sorted(cells), routes });
    if (footprint.some((cell) => !(cell in this.blocked))) return refusal("outside", []);
    const isUnder = (key, cell) =>
      this.routes.some((route) => route[key].flat().some((at) => route.body(at).includes(cell)));
    for (const [reason, atFault] of [
      ["blocked", (cell) => this.strengths.has(cell) || (this.blocked[cell] && !this.highGround[cell])],
      ["spawn", (cell) => isUnder("spawns", cell)],
      ["exit", (cell) => this.routes.some(({ exits }) => exits.includes(cell))],
      ["unbuildable", (cell) => this.unbuildable[cell] || isUnder("checkpoints", cell)],
      ["enemy", (cell) => held.includes(cell)],
    ]) {
      if (footprint.some(atFault)) return refusal(reason, footprint.filter(atFault));
    }

    const guarded = this.routes.filter(({ breach }) => breach === "never");
    const after = new Map(guarded.map((route) => [route, route.legsWith(this.#towersWith(footprint, 255))]));
    const isCutOff = ({ cell, route, leg }) => {
      const [before, then] = [this.route(route).legs, after.get(this.route(route))];
      return then?.[leg].field.distances[cell] === Infinity && before[leg].field.distances[cell] !== Infinity;
    };
    const starts = guarded.flatMap(({ name, starts }) =>
      starts.flatMap((cells, leg) => cells.map((cell) => ({ cell, route: name, leg }))),
    );
    for (const [reason, suspects] of [
      ["seals-route", starts],
      ["traps-enemy", heading],
    ]) {
      const lost = suspects.filter(isCutOff);
      const routes = this.routes.filter((route) => lost.some((each) => this.route(each.route) === route));
      if (lost.length > 0)
        return refusal(
          reason,
          lost.map(({ cell }) => cell),
          routes.map(({ name }) => name),
        );
    }
    return { ok: true };
  }
}
