import { OracleCrowd } from "./crowd.js";
import { solve } from "./field.js";
import { geometryOf } from "./geometry.js";

export const sorted = (cells) => [...new Set(cells)].sort((a, b) => a - b);

/** A board that answers every question by building the tower on a copy and solving it all again. */
export class OracleBoard {
  towers = [];
  crowd = new OracleCrowd(this);

  constructor({ grid, blocked, costs, spawns, exits, unbuildable }) {
    this.geometry = geometryOf(grid);
    Object.assign(this, { spawns, exits, unbuildable, blocked: [...blocked], costs: [...costs] });
    this.field = this.fieldWith([]);
  }

  fieldWith(footprint) {
    const blocked = this.blocked.map((wall, cell) => wall || footprint.includes(cell));
    return solve(this.geometry, blocked, this.costs, this.exits);
  }

  lanes({ distances, path, waypoints } = this.field) {
    return this.spawns.map((spawn) => ({
      spawn,
      cost: distances[spawn],
      path: path(spawn),
      waypoints: waypoints(spawn),
    }));
  }

  check(footprint, enemies = []) {
    const own = enemies.filter((cell) => cell !== -1);
    return this.#verdict(footprint, [...own, ...this.crowd.heldCells()], [...own, ...this.crowd.destinations()]);
  }

  /** The half of a preview that enemies have no part in. */
  outlook(footprint) {
    if (!this.#verdict(footprint, [], []).ok) return { lanes: [], gain: NaN };
    const lanes = this.lanes(this.fieldWith(footprint));
    return { lanes, gain: lanes.reduce((sum, { spawn, cost }) => sum + (cost - this.field.distances[spawn]), 0) };
  }

  placeable({ width = 1, height = 1, enemies } = {}) {
    const { cells, rect } = this.geometry;
    return cells.map((cell) => (this.check(rect(cell, width, height), enemies).ok ? 1 : 0));
  }

  gains() {
    return this.geometry.cells.map((cell) => this.outlook([cell]).gain);
  }

  // Each edit returns the cells that it changed.

  build(footprint) {
    this.towers = sorted([...this.towers, ...footprint]);
    return this.#write(this.blocked, footprint, 1);
  }

  sell(cells) {
    const sold = this.towers.filter((cell) => cells.includes(cell));
    this.towers = this.towers.filter((cell) => !sold.includes(cell));
    return this.#write(this.blocked, sold, 0);
  }

  setCost(cells, cost) {
    return this.#write(this.costs, cells, cost);
  }

  #write(layer, cells, value) {
    const changed = sorted(cells).filter((cell) => layer[cell] !== value);
    for (const cell of changed) layer[cell] = value;
    this.field = this.fieldWith([]);
    return changed;
  }

  #verdict(footprint, held, destinations) {
    if (footprint.some((cell) => !(cell in this.blocked))) return { ok: false, reason: "outside", cells: [] };
    let after;
    const cutOff = (cell) => {
      after ??= this.fieldWith(footprint);
      return after.distances[cell] === Infinity && this.field.distances[cell] !== Infinity;
    };
    for (const [reason, suspects, atFault] of [
      ["blocked", footprint, (cell) => this.blocked[cell]],
      ["spawn", footprint, (cell) => this.spawns.includes(cell)],
      ["exit", footprint, (cell) => this.exits.includes(cell)],
      ["unbuildable", footprint, (cell) => this.unbuildable[cell]],
      ["enemy", footprint, (cell) => held.includes(cell)],
      ["seals-route", this.spawns, cutOff],
      ["traps-enemy", destinations, cutOff],
    ]) {
      const cells = sorted(suspects.filter(atFault));
      if (cells.length > 0) return { ok: false, reason, cells };
    }
    return { ok: true };
  }
}
