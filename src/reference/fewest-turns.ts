/**
 * Of the cheapest paths from a cell to some goals, one with the fewest turns, by dynamic programming over the steps that lie on them.
 * From the goals back, each cell gets the fewest turns left for a walker with no heading, and the steps that achieve that. A
 * walker whose heading is none of those steps needs exactly one turn more.
 */

import { type Cell, NO_CELL } from "../core/cells.js";
import { openGroundCost } from "../core/grid/steps.js";
import { THROUGH_PORTAL } from "../kernel/walk-nodes.js";
import type { MoveRules } from "./move-rules.js";
import { costsFrom } from "./reachable.js";

interface Step {
  readonly to: Cell;
  readonly direction: number;
  readonly cost: number;
}

/** The best ways on from a cell of a cheapest path, in the order of ties. A goal has none. */
interface Choice {
  readonly turns: number;
  readonly steps: readonly Step[];
}

const ARRIVED: Choice = { turns: 0, steps: [] };

/**
 * The steps from a cell, in the order of ties. A walker takes no portal that an ordinary step matches, so those are
 * left out.
 */
function stepsFrom(rules: MoveRules, cell: Cell): Step[] {
  const steps: Step[] = [];
  rules.lookAround(cell).forEach((to, direction) => {
    if (to !== NO_CELL) steps.push({ to, direction, cost: rules.stepCost(direction, to) });
  });
  const portals = rules
    .portalsFrom(cell)
    .map((portal) => ({ to: portal.to, direction: THROUGH_PORTAL, cost: rules.portalCost(portal) }))
    .filter((portal) => !steps.some(({ to, cost }) => to === portal.to && cost <= portal.cost));
  return steps.concat(portals);
}

/** The first of a choice's steps that is no turn after a step in this direction. A portal leaves no heading. */
function stepWithoutTurn({ steps }: Choice, heading: number): Step | undefined {
  return steps.find(
    ({ direction }) => direction === heading || direction === THROUGH_PORTAL || heading === THROUGH_PORTAL,
  );
}

/** `from` and the goals must be free, and `cost` must be that of the cheapest walk to any. */
export function findPathWithFewestTurns(rules: MoveRules, from: Cell, goals: readonly Cell[], cost: number): Cell[] {
  const isAimed = goals.length === 1 && (rules.links?.isBounded ?? true);
  const spent = costsFrom(rules, from, cost, (cell) => (isAimed ? openGroundCost(rules.grid, cell, goals[0]) : 0));
  const choices = new Map<Cell, Choice>(goals.map((goal) => [goal, ARRIVED]));
  const turnsVia = (step: Step): number => {
    const after = choices.get(step.to) as Choice;
    return after.turns + (after === ARRIVED || stepWithoutTurn(after, step.direction) ? 0 : 1);
  };
  for (const [cell, here] of [...spent].reverse()) {
    const steps = stepsFrom(rules, cell).filter(
      (step) => choices.has(step.to) && here + step.cost === spent.get(step.to),
    );
    if (steps.length === 0 || choices.has(cell)) continue;
    const turns = steps.reduce((fewest, step) => Math.min(fewest, turnsVia(step)), Infinity);
    choices.set(cell, { turns, steps: steps.filter((step) => turnsVia(step) === turns) });
  }
  // Only a direct write with no rebuild can leave the start off every path.
  if (!choices.has(from)) return [];
  const path = [from];
  for (let cell = from, heading = THROUGH_PORTAL; choices.get(cell) !== ARRIVED; path.push(cell)) {
    const choice = choices.get(cell) as Choice;
    ({ to: cell, direction: heading } = stepWithoutTurn(choice, heading) ?? choice.steps[0]);
  }
  return path;
}
