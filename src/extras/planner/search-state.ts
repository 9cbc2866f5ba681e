import { bodyExtent } from "../../core/grid/shapes.js";
import type { LayerSet } from "../../layers/layer-set.js";
import type { SolvedRoute } from "../../routes/solved-route.js";
import type { Anchor, Arrangement } from "./arrangement.js";
import type { Random } from "./random.js";
import { LaneCells, type Scorer } from "./scorer.js";

/** A copy of an arrangement's towers, with their score. */
export interface ScoredArrangement {
  readonly anchors: ArrayLike<Anchor>;
  readonly score: number;
}

/**
 * A part of the search, which yields once for each arrangement that it tries. That is all that slicing needs. Between
 * trials the scorer may be used for something else, but the arrangement and the lane cells must be left as they were.
 */
export type Trials<Result = void> = Generator<void, Result, void>;

/** What every part of the search works with: one arrangement, its lanes, and the best maze that any has come across. */
export class SearchState {
  readonly arrangement: Arrangement;
  readonly scorer: Scorer;
  readonly routes: readonly SolvedRoute[];
  readonly layers: LayerSet;
  readonly laneCells: LaneCells;
  /** The score with no tower added. */
  readonly baseline: number;
  /** The largest body of any route. */
  readonly bodySize: number;
  best: ScoredArrangement;
  /** These offsets lead from an anchor to each cell on which a body could overlap its tower. */
  readonly #obstructedOffsets: number[] = [];

  constructor(arrangement: Arrangement, scorer: Scorer, routes: readonly SolvedRoute[], layers: LayerSet) {
    const { grid, width, height } = arrangement;
    this.arrangement = arrangement;
    this.scorer = scorer;
    this.routes = routes;
    this.layers = layers;
    this.laneCells = new LaneCells(grid.size);
    this.baseline = scorer.score();
    this.bodySize = Math.max(...routes.map(({ bodySize }) => bodySize));
    this.best = { anchors: [], score: this.baseline };
    const { before, after } = bodyExtent(grid, this.bodySize);
    for (let y = -after; y < height + before; y++) {
      for (let x = -after; x < width + before; x++) this.#obstructedOffsets.push(y * grid.width + x);
    }
  }

  /** Scores the arrangement, and keeps it if it is the best yet. */
  score(): number {
    const score = this.scorer.score();
    if (score > this.best.score) this.best = { anchors: this.arrangement.list(), score };
    return score;
  }

  /** Builds a maze that is not sealed, and traces its lanes. Returns its score. */
  load(anchors: ArrayLike<Anchor>): number {
    this.arrangement.load(anchors);
    const score = this.score();
    this.scorer.trace(this.laneCells);
    return score;
  }

  /** Whether a tower would be in the way of a lane. This only guides the search, and no score depends on it. */
  obstructs(anchor: Anchor, laneCells: LaneCells = this.laneCells): boolean {
    const obstructedOffsets = this.#obstructedOffsets;
    for (let index = 0; index < obstructedOffsets.length; index++)
      if (laneCells.has(anchor + obstructedOffsets[index])) return true;
    return false;
  }

  /** An anchor that obstructs a lane, though no tower may fit there. */
  anchorOnLanes(random: Random): Anchor {
    const { laneCells } = this;
    const obstructedOffsets = this.#obstructedOffsets;
    return (
      laneCells.cells[random.below(laneCells.length)] -
      (obstructedOffsets.length > 1 ? obstructedOffsets[random.below(obstructedOffsets.length)] : 0)
    );
  }
}
