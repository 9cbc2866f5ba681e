/**
 * Finds the towers of a maze without which the score would fall. Each is taken away in turn, and put back if it is missed.
 * Without areas, one pass is enough, since a tower that is needed stays needed, and both functions find the same towers. They
 * leave the arrangement changed.
 */

import type { FieldKernel } from "../../kernel/layers.js";
import type { Anchor } from "./arrangement.js";
import { FallingField } from "./falling-field.js";
import { LayerEvaluator } from "./layer-evaluator.js";
import { costOfLane, Scorer, startAfter } from "./scorer.js";
import type { ScoredArrangement, SearchState } from "./search-state.js";

export interface Loss {
  readonly anchor: Anchor;
  /** How far the score would fall without the tower. It is not 0, and is negative only on a board with areas. */
  readonly loss: number;
}

/** Scores the maze afresh for each tower. */
export function measureLosses({ arrangement, scorer }: SearchState, { anchors, score }: ScoredArrangement): Loss[] {
  const losses: Loss[] = [];
  arrangement.load(anchors);
  for (const anchor of Array.from(anchors)) {
    arrangement.remove(anchor);
    const loss = score - scorer.score();
    if (loss === 0) continue;
    arrangement.add(anchor);
    losses.push({ anchor, loss });
  }
  return losses;
}

/** Searches from each tower only until it meets a lane that the gap shortens. A loss may be less than the true one. */
export function estimateLosses(state: SearchState, { anchors, score }: ScoredArrangement): Loss[] {
  const { arrangement, routes } = state;
  // The search's own evaluator may or may not keep its towers in the layers, so they are cleared and built here.
  arrangement.load([]);
  const layers = new LayerEvaluator(routes, state.layers);
  const scorer = new Scorer(layers, routes, state.scorer.measure);
  for (const anchor of Array.from(anchors)) layers.build(arrangement.footprint(anchor));
  scorer.score();
  const fields = fallingFields(state, score);

  function lossWithout(anchor: Anchor): number {
    for (const field of fields) {
      const loss = field.openRect(anchor, arrangement);
      if (loss > 0) return loss;
    }
    return score - scorer.scoreAsSolved();
  }

  const losses: Loss[] = [];
  for (const anchor of Array.from(anchors)) {
    const footprint = arrangement.footprint(anchor);
    layers.clear(footprint);
    const loss = lossWithout(anchor);
    if (loss === 0) {
      for (const field of fields) field.commit();
      continue;
    }
    for (const field of fields) field.rollBack();
    layers.build(footprint);
    losses.push({ anchor, loss });
  }
  for (const { anchor } of losses) layers.clear(arrangement.footprint(anchor));
  return losses;
}

/** The routes' fields, which are solved, each watching the lanes that follow it. */
function fallingFields({ arrangement, routes, layers, scorer }: SearchState, score: number): FallingField[] {
  const fields = new Map<FieldKernel, FallingField>();
  for (const { legs } of routes) {
    for (const { field, goals } of legs) {
      if (!fields.has(field))
        fields.set(field, new FallingField(arrangement.grid, field, () => layers.goalsOf(field, goals)));
    }
    for (const spawn of legs[0].starts) {
      const starts = [spawn];
      for (let leg = 1; leg < legs.length; leg++) starts[leg] = startAfter(legs[leg], legs[leg - 1], starts[leg - 1]);
      // Only the shortest lane counts towards a "shortest" score, so the others have something to spare.
      const slack = scorer.measure === "total" ? 0 : costOfLane(legs, spawn) - score;
      for (const [leg, { field }] of legs.entries()) fields.get(field)?.watchWalk(starts[leg], slack);
    }
  }
  return [...fields.values()];
}
