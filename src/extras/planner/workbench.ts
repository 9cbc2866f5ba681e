import { bodyExtent } from "../../core/grid/shapes.js";
import type { SolvedRoute } from "../../routes/solved-route.js";
import type { Layout, Site } from "./layout.js";
import type { Random } from "./random.js";
import { type Scorer, Trail } from "./scorer.js";

/** A layout that has been put aside. */
export interface Maze {
  readonly sites: ArrayLike<Site>;
  readonly score: number;
}

/**
 * A part of the search, which yields once for each layout that it tries. That is all that slicing needs. While it
 * waits, the scorer may be used for something else, but the layout and the trail are left as they were.
 */
export type Search<Result = void> = Generator<void, Result, void>;

/** What every part of the search works with: one layout, its lanes, and the best maze that any has come across. */
export class Workbench {
  readonly layout: Layout;
  readonly scorer: Scorer;
  readonly trail: Trail;
  /** The score with no tower added. */
  readonly baseline: number;
  /** The largest of any route. */
  readonly bodySize: number;
  best: Maze;
  /** From a site to each cell on which a body could overlap its tower. */
  readonly #shadow: number[] = [];

  constructor(layout: Layout, scorer: Scorer, courses: readonly SolvedRoute[]) {
    const { grid, width, height } = layout;
    this.layout = layout;
    this.scorer = scorer;
    this.trail = new Trail(grid.size);
    this.baseline = scorer.score();
    this.bodySize = Math.max(...courses.map(({ bodySize }) => bodySize));
    this.best = { sites: [], score: this.baseline };
    const { before, after } = bodyExtent(grid, this.bodySize);
    for (let y = -after; y < height + before; y++) {
      for (let x = -after; x < width + before; x++) this.#shadow.push(y * grid.width + x);
    }
  }

  /** Scores the layout, and keeps it if it is the best yet. */
  score(): number {
    const score = this.scorer.score();
    if (score > this.best.score) this.best = { sites: this.layout.list(), score };
    return score;
  }

  /** Builds a maze that is not sealed, and traces its lanes. Returns its score. */
  load(sites: ArrayLike<Site>): number {
    this.layout.load(sites);
    const score = this.score();
    this.scorer.trace(this.trail);
    return score;
  }

  /** Whether a tower would be in the way of a trail. It guides the search, and no score depends on it. */
  obstructs(site: Site, trail: Trail = this.trail): boolean {
    const shadow = this.#shadow;
    for (let index = 0; index < shadow.length; index++) if (trail.has(site + shadow[index])) return true;
    return false;
  }

  /** A site that obstructs the trail, though no tower may fit there. */
  siteOnTrail(random: Random): Site {
    const { trail } = this;
    const shadow = this.#shadow;
    return trail.cells[random.below(trail.length)] - (shadow.length > 1 ? shadow[random.below(shadow.length)] : 0);
  }
}
