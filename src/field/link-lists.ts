import type { Fence } from "../core/fences.js";
import type { Grid } from "../core/grid/types.js";
import type { Portal } from "../core/portals.js";
import type { Links } from "../kernel/links.js";
import { editThatMakes } from "../layers/link-edit.js";

/** A map's fences and portals as a game sees them. They are frozen, so that every read until a change can share them. */
export class LinkLists {
  readonly fences: readonly Required<Fence>[];
  readonly portals: readonly Required<Portal>[];
  readonly #links: Links;
  readonly #revision: number;

  constructor(grid: Grid, links: Links) {
    const { addFences, addPortals } = editThatMakes(grid, links);
    this.fences = Object.freeze(addFences.map(({ from, to, oneWay }) => Object.freeze({ from, to, oneWay })));
    this.portals = Object.freeze(addPortals.map((portal) => Object.freeze({ ...portal, oneWay: true })));
    this.#links = links;
    this.#revision = links.revision;
  }

  shows(links: Links): boolean {
    return links === this.#links && links.revision === this.#revision;
  }
}
