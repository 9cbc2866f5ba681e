/** Terrains and movers in linear memory. */

import { Topology } from "../src/constants/wasm-layout.js";
import type { CellSet } from "../src/core/cell-set.js";
import type { Cell } from "../src/core/cells.js";
import type { Grid } from "../src/core/grid/types.js";
import type { MoverKernel, MoverKind, Reachable, Terrain, Walks } from "../src/kernel/layers.js";
import type { Links } from "../src/kernel/links.js";
import type { Arena } from "./arena.js";
import type { Address } from "./exports.js";
import type { WasmLinkStore } from "./links.js";
import { PathFinder } from "./path-finder.js";
import type { Pool } from "./pool.js";
import { readWalks } from "./walks.js";

const TOPOLOGIES = {
  fourWay: Topology.FourWay,
  eightWay: Topology.EightWay,
  "odd-r": Topology.OddRows,
  "even-r": Topology.EvenRows,
  "odd-q": Topology.OddColumns,
  "even-q": Topology.EvenColumns,
};

export function topologyOf(grid: Grid): Topology {
  return TOPOLOGIES[grid.kind === "square" ? (grid.diagonals ? "eightWay" : "fourWay") : grid.layout];
}

export function moverBytes({ exports }: Arena | Pool, grid: Grid, kind: MoverKind): number {
  return exports.moverBytes(grid.size, kind.bodySize, Number(kind.breaching));
}

export function initMover(arena: Arena, mover: Address, terrain: Address, grid: Grid, kind: MoverKind): void {
  const diagonalCost = grid.kind === "square" ? grid.diagonalCost : 1;
  const { width, height } = grid;
  const { bodySize, breaching } = kind;
  arena.exports.initMover(mover, terrain, width, height, topologyOf(grid), diagonalCost, bodySize, Number(breaching));
}

/** Views of the three arrays of a terrain or mover that has been set up. */
export class WasmArrays implements Terrain {
  readonly arena: Arena;
  readonly address: Address;
  readonly blocked: Uint8Array;
  readonly costs: Uint8Array;
  readonly towers: Uint8Array;

  constructor(arena: Arena, address: Address, size: number) {
    const view = (array: Address): Uint8Array => new Uint8Array(arena.bytes.buffer, array >>> 0, size);
    this.arena = arena;
    this.address = address;
    this.blocked = view(arena.exports.blockedOf(address));
    this.costs = view(arena.exports.costsOf(address));
    this.towers = view(arena.exports.towersOf(address));
  }
}

export class WasmMover extends WasmArrays implements MoverKernel {
  readonly terrain: WasmArrays;
  readonly links: Links;
  readonly bodySize: number;
  readonly breaching: boolean;
  revision = 0;
  /** The mover keeps its moves into each cell here, once the map has a fence. */
  readonly #spareMoves: Address;
  readonly #pathFinder: PathFinder;

  constructor(pool: Pool, terrain: WasmArrays, links: Links, grid: Grid, kind: MoverKind) {
    const { arena } = terrain;
    const address = arena.allocate(moverBytes(arena, grid, kind));
    initMover(arena, address, terrain.address, grid, kind);
    super(arena, address, grid.size);
    this.terrain = terrain;
    this.links = links;
    this.#spareMoves = arena.allocateCold(arena.exports.byteArrayBytes(grid.size));
    this.bodySize = kind.bodySize;
    this.breaching = kind.breaching;
    this.#pathFinder = new PathFinder(pool, grid, this);
  }

  rebuild(): boolean {
    this.revision++;
    this.#pathFinder.edited();
    return this.arena.exports.rebuildMover(this.address) !== 0;
  }

  update(cells: ArrayLike<Cell>): void {
    this.revision++;
    this.#pathFinder.edited(cells);
    const { arena } = this;
    arena.exports.updateMover(this.address, arena.input, arena.pass(cells));
  }

  linksChanged(): void {
    const { hasFences, portals, store } = this.links;
    const { bytes, byFrom, byTo } = store as WasmLinkStore;
    this.arena.exports.setLinks(
      this.address,
      bytes.byteOffset,
      Number(hasFences),
      this.#spareMoves,
      portals.count,
      byFrom,
      byTo,
    );
  }

  movesFrom(cell: Cell): number {
    return this.arena.exports.movesFrom(this.address, cell);
  }

  walksTo(goal: Cell, starts: readonly Cell[]): Walks {
    const { arena } = this;
    const count = arena.pass(starts, arena.pass([goal]));
    return readWalks(arena, starts.length, arena.exports.listWalksTo(this.address, arena.input, count, arena.output));
  }

  findPath(from: Cell, goals: readonly Cell[], maxCost: number): Cell[] {
    return this.#pathFinder.findPath(from, goals, maxCost);
  }

  findPathWithFewestTurns(from: Cell, goals: readonly Cell[], cost: number): Cell[] {
    const { arena } = this;
    const count = arena.pass(goals);
    return arena.readPath(
      arena.exports.findPathWithFewestTurns(this.address, from, arena.input, count, cost, arena.output),
    );
  }

  reachable(from: Cell, maxCost: number): Reachable {
    const { exports, words, doubles, output } = this.arena;
    const count = exports.listReachable(this.address, from, maxCost, output);
    const cells = (output >> 2) + 2 * count;
    return { cells: words.slice(cells, cells + count), costs: doubles.slice(output >> 3, (output >> 3) + count) };
  }

  regionWithout(from: Cell, to: Cell, first: Cell, end: Cell): CellSet | undefined {
    const { exports, bytes, output } = this.arena;
    if (exports.regionWithout(this.address, from, to, first, end, output) === 0) return undefined;
    return { first: first & ~7, bits: bytes.slice(output + (first >> 3), output + ((end + 7) >> 3)) };
  }
}
