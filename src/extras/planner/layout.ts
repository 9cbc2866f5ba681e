import type { Cell } from "../../core/cells.js";
import { wholeRects } from "../../core/grid/rects.js";
import type { Grid } from "../../core/grid/types.js";
import { scramble } from "./random.js";
import type { Surface } from "./surface.js";

/** A tower's place: the cell at the top left of its rect. */
export type Site = Cell;

export const NOWHERE: Site = -1;

/** What a tower on a site adds to a layout's `key`. It is 0 for NOWHERE. */
export function keyOf(site: Site): number {
  return scramble(site + 1) >> 1;
}

/** The towers being tried, which it keeps built on a surface. They are on vacant ground and apart, but may seal. */
export class Layout {
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  /** In no particular order. Only the first `count` mean anything. */
  readonly sites: Int32Array;
  count = 0;
  /** On how many sites the ground allows a tower. */
  readonly room: number;
  /** A hash of the set of sites. */
  key = 0;
  readonly #surface: Surface;
  /** 1 where the ground allows a tower's whole rect. */
  readonly #allowed: Uint8Array;
  /** For each cell, 1 more than the index in `sites` of the tower on it, or 0. */
  readonly #owners: Int32Array;
  /** From a site to each of its cells. */
  readonly #offsets: readonly number[];
  readonly #footprint: Cell[];

  /** The rect is no larger than the grid. */
  constructor(surface: Surface, grid: Grid, vacant: Uint8Array, width: number, height: number, budget: number) {
    this.grid = grid;
    this.width = width;
    this.height = height;
    this.#surface = surface;
    this.#allowed = wholeRects(grid, vacant.slice(), width, height);
    this.#owners = new Int32Array(grid.size);
    this.#offsets = grid.rect(0, 0, width, height);
    this.#footprint = [...this.#offsets];
    this.room = this.#allowed.reduce((sum, allowed) => sum + allowed, 0);
    this.sites = new Int32Array(Math.min(budget, this.room));
  }

  /** How many more towers it may have. */
  get spare(): number {
    return this.sites.length - this.count;
  }

  /** Whether the ground allows a tower here. `site` may be any integer. */
  allows(site: Site): boolean {
    return site >= 0 && site < this.#allowed.length && this.#allowed[site] !== 0;
  }

  /** Whether a tower could go here, once that on `lifted`, if any, has gone. */
  fits(site: Site, lifted: Site = NOWHERE): boolean {
    if (!this.allows(site) || site === lifted) return false;
    const offsets = this.#offsets;
    for (let index = 0; index < offsets.length; index++) {
      const owner = this.#owners[site + offsets[index]];
      if (owner !== 0 && this.sites[owner - 1] !== lifted) return false;
    }
    return true;
  }

  /** The site of the tower on a cell, or NOWHERE. `cell` may be any integer. */
  towerOn(cell: Cell): Site {
    const owner = cell >= 0 && cell < this.#owners.length ? this.#owners[cell] : 0;
    return owner === 0 ? NOWHERE : this.sites[owner - 1];
  }

  add(site: Site): void {
    this.sites[this.count++] = site;
    this.#toggle(site, this.count);
  }

  remove(site: Site): void {
    const owner = this.#owners[site];
    const last = this.sites[--this.count];
    this.sites[owner - 1] = last;
    this.#claim(last, owner);
    this.#toggle(site, 0);
  }

  /** From NOWHERE it is added, and to NOWHERE it is removed. */
  move(from: Site, to: Site): void {
    if (from !== NOWHERE) this.remove(from);
    if (to !== NOWHERE) this.add(to);
  }

  list(): Int32Array {
    return this.sites.slice(0, this.count);
  }

  /** Makes these the towers, in this order. */
  load(sites: ArrayLike<Site>): void {
    while (this.count > 0) this.remove(this.sites[this.count - 1]);
    for (let index = 0; index < sites.length; index++) this.add(sites[index]);
  }

  footprint(site: Site): Cell[] {
    return this.#offsets.map((offset) => site + offset);
  }

  #claim(site: Site, owner: number): void {
    const offsets = this.#offsets;
    for (let index = 0; index < offsets.length; index++) this.#owners[site + offsets[index]] = owner;
  }

  #toggle(site: Site, owner: number): void {
    const offsets = this.#offsets;
    for (let index = 0; index < offsets.length; index++) this.#footprint[index] = site + offsets[index];
    this.#claim(site, owner);
    this.#surface.toggle(this.#footprint);
    this.key ^= keyOf(site);
  }
}
