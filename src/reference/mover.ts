import { cellsSetIn } from "../core/cell-arrays.js";
import { type CellSet, cellSetOf } from "../core/cell-set.js";
import { type Cell, NO_CELL } from "../core/cells.js";
import { areaOf, bodyShape, stamp } from "../core/grid/shapes.js";
import type { Grid } from "../core/grid/types.js";
import type { MoverKernel, MoverKind, Reachable, Terrain, TrialTower, Walks } from "../kernel/layers.js";
import type { Links } from "../kernel/links.js";
import { applyPatch, writePatch } from "../kernel/terrain-patch.js";
import { findPath } from "./astar.js";
import { flood } from "./bfs.js";
import { heapDijkstra } from "./dijkstra.js";
import { closedSidesOfBody, hasFenceThrough } from "./fences.js";
import { findPathWithFewestTurns } from "./fewest-turns.js";
import { MoveRules } from "./move-rules.js";
import { costsFrom } from "./reachable.js";
import { Walker } from "./walker.js";

export function emptyTerrain(size: number): Terrain {
  return { blocked: new Uint8Array(size), costs: new Uint8Array(size), towers: new Uint8Array(size) };
}

/** The rules of bodies and of breaching. */
export class ReferenceMover implements MoverKernel {
  readonly terrain: Terrain;
  readonly links: Links;
  readonly bodySize: number;
  readonly breaching: boolean;
  readonly blocked: Uint8Array;
  readonly costs: Uint8Array;
  readonly towers: Uint8Array;
  readonly rules: MoveRules;
  revision = 0;
  /** These distances are kept between calls, so that a short `findPath` on a large grid need not allocate and fill them. */
  #searchDistances: Float64Array | undefined;

  constructor(grid: Grid, terrain: Terrain, links: Links, { bodySize, breaching }: MoverKind) {
    const own = bodySize > 1 || breaching ? emptyTerrain(grid.size) : terrain;
    this.terrain = terrain;
    this.links = links;
    this.bodySize = bodySize;
    this.breaching = breaching;
    this.blocked = own.blocked;
    this.costs = own.costs;
    this.towers = own.towers;
    this.rules = new MoveRules(grid, own.blocked, own.costs, breaching ? own.towers : undefined, links);
  }

  rebuild(): boolean {
    if (this.terrain.costs.includes(0)) return false;
    this.update();
    return true;
  }

  linksChanged(): void {}

  update(): void {
    const { rules, links } = this;
    const { grid } = rules;
    rules.closedSides = closedSidesOfBody(grid, links, this.bodySize);
    this.revision++;
    if (this.blocked === this.terrain.blocked) return;
    const shape = bodyShape(grid, this.bodySize);
    const area = areaOf(shape);
    for (let cell = 0; cell < grid.size; cell++) {
      const body = area === 1 ? [cell] : stamp(grid, [cell], shape);
      this.#stand(cell, body.length === area ? body : undefined);
      if (rules.closedSides?.[cell] && hasFenceThrough(grid, links, body)) this.blocked[cell] = 1;
    }
  }

  movesFrom(cell: Cell): number {
    return this.rules
      .lookAround(cell)
      .reduce((moves, next, direction) => moves | (Number(next !== NO_CELL) << direction), 0);
  }

  walksTo(goal: Cell, starts: readonly Cell[]): Walks {
    return new Walker(this.rules, heapDijkstra(this.rules, [goal], new Float64Array(this.blocked.length))).listWalks(
      starts,
    );
  }

  findPath(from: Cell, goals: readonly Cell[], maxCost: number): Cell[] {
    this.#searchDistances ??= new Float64Array(this.blocked.length).fill(Infinity);
    return findPath(this.rules, this.#searchDistances, from, goals, maxCost);
  }

  findPathWithFewestTurns(from: Cell, goals: readonly Cell[], cost: number): Cell[] {
    return findPathWithFewestTurns(this.rules, from, goals, cost);
  }

  reachable(from: Cell, maxCost: number): Reachable {
    const costs = costsFrom(this.rules, from, maxCost);
    const cells = Int32Array.from(costs.keys()).sort();
    return { cells, costs: new Float64Array(cells).map((cell) => costs.get(cell) as number) };
  }

  regionWithout(from: Cell, to: Cell): CellSet | undefined {
    const { reached } = flood(this.rules, [from], "forwards");
    return reached[to] ? undefined : cellSetOf(cellsSetIn(reached));
  }

  /** The rules on the terrain as it is now, even if that was written to directly. */
  freshRules(): MoveRules {
    const fresh = new ReferenceMover(this.rules.grid, this.terrain, this.links, this);
    fresh.update();
    return fresh.rules;
  }

  /** Runs `use` on the rules with a tower standing, and takes the tower down again. */
  withTower<T>({ footprint, strength }: TrialTower, use: (rules: MoveRules) => T): T {
    const undo = applyPatch({ terrain: this.terrain, cells: footprint, strengths: strength });
    try {
      return use(this.freshRules());
    } finally {
      writePatch(undo);
    }
  }

  /** Works out whether the body fits on a cell, and what it costs there. `body` is undefined if it leaves the grid. */
  #stand(cell: Cell, body: readonly Cell[] | undefined): void {
    const { terrain } = this;
    let fits = body !== undefined;
    let highestCost = 1;
    let strongest = 0;
    for (const under of body ?? []) {
      const strength = this.breaching ? terrain.towers[under] : 0;
      fits &&= strength > 0 || terrain.blocked[under] === 0;
      highestCost = Math.max(highestCost, strength || terrain.costs[under]);
      strongest = Math.max(strongest, strength);
    }
    this.blocked[cell] = fits ? 0 : 1;
    this.costs[cell] = highestCost;
    this.towers[cell] = strongest;
  }
}
