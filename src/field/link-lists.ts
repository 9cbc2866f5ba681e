/** A map's fences and portals as a game sees them. The lists are frozen, so that every read until a change can share one. */

import { ascending } from "../core/cells.js";
import { cellsAtEnds, type Fence } from "../core/fences.js";
import type { Grid } from "../core/grid/types.js";
import type { PortalTable } from "../core/portal-table.js";
import type { Portal } from "../core/portals.js";
import type { LinkPatch, Links } from "../kernel/links.js";
import { fencesOf } from "../layers/link-edit.js";

export class FenceList {
  readonly fences: readonly Required<Fence>[];
  /** The cells beside the fences, as they were when the list was made. */
  readonly #sides: LinkPatch;
  readonly #fencedCells: number;
  /** The links that the list was last found to show, and their revision then. */
  #links: Links;
  #revision: number;

  /** Takes a pass over the grid. */
  constructor(grid: Grid, links: Links) {
    const fences = fencesOf(grid, links);
    this.fences = Object.freeze(fences.map(({ from, to, oneWay }) => Object.freeze({ from, to, oneWay })));
    this.#sides = links.read(ascending(cellsAtEnds(fences)));
    this.#fencedCells = links.fencedCells;
    this.#links = links;
    this.#revision = links.revision;
  }

  /** A preview raises the revision but leaves the fences as they were, so a new revision is checked against the sides. */
  shows(links: Links): boolean {
    if (links === this.#links && links.revision === this.#revision) return true;
    const { cells, closedSides } = this.#sides;
    if (links.fencedCells !== this.#fencedCells) return false;
    if (cells.some((cell, index) => links.closedSides(cell) !== closedSides[index])) return false;
    this.#links = links;
    this.#revision = links.revision;
    return true;
  }
}

export class PortalList {
  readonly portals: readonly Required<Portal>[];

  constructor(readonly table: PortalTable) {
    this.portals = Object.freeze(table.all().map((portal) => Object.freeze({ ...portal, oneWay: true })));
  }
}
