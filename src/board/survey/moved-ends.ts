/**
 * Which towers could send a walk to another cell of its area? A tower changes no walk from a cell that is nearer to the area
 * than the tower is. So the new walk ends where today's does from the first such cell that it comes to.
 *
 *     S → → T → → → a       To end on b, the walk round T must take a step such as u → v, from T's distance or above
 *         ↘                 to a _stray_ cell below it: one whose own walk ends elsewhere than on a. If each walk by
 *           u → v → b       such a step costs more, even with no tower, than the way round T does, then T leaves the end.
 *
 * In a maze, the walks have merged long before they get to the area, so that clears nearly every tower.
 */

import type { Cell } from "../../core/cells.js";
import { footprintOf } from "../../core/grid/rects.js";
import { bodiesOver, stamp } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import { MAX_PORTAL_LENGTH } from "../../core/portals.js";
import type { DetourCosts, FieldKernel, TowerKind } from "../../kernel/layers.js";
import { cellsOneStepFrom } from "../../kernel/steps.js";
import { WalkForest } from "../lanes/forest.js";

/** A step down into a stray cell. */
interface StrayStep {
  /** The step starts at this distance. */
  readonly distance: number;
  /** No walk from the start that takes the step costs less than this. */
  readonly leastCost: number;
}

/** For each cell on a walk from `start` that costs up to `maxCost`, the cost of the cheapest such walk. */
function leastCostsThrough({ distances, mover }: FieldKernel, start: Cell, maxCost: number): Map<Cell, number> {
  const { cells, costs } = mover.reachable(start, maxCost);
  const leastCosts = new Map<Cell, number>();
  for (let index = 0; index < cells.length; index++) {
    const leastCost = costs[index] + distances[cells[index]];
    if (leastCost <= maxCost) leastCosts.set(cells[index], leastCost);
  }
  return leastCosts;
}

/** The stray steps of the walks from `start` that cost up to `maxCost`. */
function strayStepsOf(grid: Grid, field: FieldKernel, start: Cell, maxCost: number): StrayStep[] {
  const { distances, mover } = field;
  const leastCosts = leastCostsThrough(field, start, maxCost);
  const near = [...leastCosts.keys()];
  const { nodes, firstNodes } = field.walks(near);
  const forest = new WalkForest(nodes);
  const end = forest.endOf(firstNodes[near.indexOf(start)]);
  const strays = new Set(near.filter((_, index) => forest.endOf(firstNodes[index]) !== end));
  if (strays.size === 0) return [];
  return near.flatMap((cell) =>
    cellsOneStepFrom(grid, mover, cell)
      .filter((next) => strays.has(next) && distances[next] < distances[cell])
      .map((next) => ({ distance: distances[cell], leastCost: leastCosts.get(next) as number })),
  );
}

/**
 * A tower that is cheaper to breach than its ground is to cross may draw the walk to it, so stray steps prove nothing. This
 * keeps the towers that are on or beside a cheapest walk, or would be with all that they take off the cost.
 */
function weakTowersNearWalk(grid: Grid, field: FieldKernel, start: Cell, tower: TowerKind, anchors: Cell[]): Cell[] {
  const { costs, links, bodySize } = field.mover;
  const leastCosts = leastCostsThrough(field, start, Infinity);
  const [over, beside] = [0, 1].map((margin) => bodiesOver(grid, bodySize, margin));
  // No diagonal step enters a tower, so only a portal is longer than 1.
  const savingOn = (cell: Cell): number =>
    Math.max(costs[cell] - tower.strength, 0) * (links.hasPortalInto(cell) ? MAX_PORTAL_LENGTH : 1);
  return anchors.filter((anchor) => {
    const footprint = footprintOf(grid, tower, anchor);
    const limit = stamp(grid, footprint, over).reduce((sum, cell) => sum + savingOn(cell), field.distances[start]);
    return stamp(grid, footprint, beside).some((cell) => (leastCosts.get(cell) ?? Infinity) <= limit);
  });
}

/** Returns the anchors among `detours`, which are those of the walk from `start`, that it cannot clear. */
export function towersThatMayMoveEnd(
  grid: Grid,
  field: FieldKernel,
  start: Cell,
  tower: TowerKind,
  detours: DetourCosts,
): Cell[] {
  const { distances, mover } = field;
  const anchors = Array.from(detours.anchors);
  const costs = Array.from(detours.costs);
  const mayBeShortCut = mover.breaching && mover.terrain.costs.some((cost) => cost > tower.strength);
  if (mayBeShortCut) return weakTowersNearWalk(grid, field, start, tower, anchors);
  const maxCost = costs.reduce((most, cost) => (cost < Infinity ? Math.max(most, cost) : most), distances[start]);
  const steps = strayStepsOf(grid, field, start, maxCost).sort((a, b) => b.distance - a.distance);
  const bodies = bodiesOver(grid, mover.bodySize, 0);
  const towerDistances = anchors.map((anchor) => {
    const closed = stamp(grid, footprintOf(grid, tower, anchor), bodies);
    const nearest = closed.reduce((least, cell) => Math.min(least, distances[cell]), distances[start]);
    // A goal stays at 0 whatever is built.
    return Math.max(nearest, 1);
  });

  // Going from the farthest tower to the nearest, the stray steps that count only grow in number.
  const unclear: Cell[] = [];
  let leastCost = Infinity;
  let counted = 0;
  for (const index of [...anchors.keys()].sort((a, b) => towerDistances[b] - towerDistances[a])) {
    for (; counted < steps.length && steps[counted].distance >= towerDistances[index]; counted++) {
      leastCost = Math.min(leastCost, steps[counted].leastCost);
    }
    if (leastCost <= costs[index]) unclear.push(anchors[index]);
  }
  return unclear;
}
