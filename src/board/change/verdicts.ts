import { ascending, type Cell } from "../../core/cells.js";
import type { Lane, RouteRules } from "../../routes/types.js";
import type { Preview, Reason, Refusal, Verdict } from "../types.js";

const MESSAGES: Readonly<Record<Reason, string>> = {
  outside: "That is off the map.",
  blocked: "Something is already there.",
  spawn: "You can't build where enemies enter.",
  exit: "You can't build on the exit.",
  unbuildable: "You can't build on that ground.",
  enemy: "An enemy is in the way.",
  "seals-route": "That would block the only route.",
  "traps-enemy": "That would trap an enemy.",
};

export const ACCEPTED: Verdict = /* @__PURE__ */ Object.freeze({ ok: true });

export const ON_CHECKPOINT = "You can't build on a checkpoint.";
const SEALS_ONE_OF_SEVERAL = "That would leave some enemies no way through.";

/** A refusal's lists are frozen, since a preview hands them out again. */
export function refuse(
  reason: Reason,
  cells: readonly Cell[],
  routes: readonly string[] = [],
  message = MESSAGES[reason],
): Refusal {
  return { ok: false, reason, message, cells: Object.freeze(cells), routes: Object.freeze(routes) };
}

/** A refusal if there are cells at fault. */
export function refuseIfAny(reason: Reason, cells: readonly Cell[], message?: string): Refusal | undefined {
  return cells.length > 0 ? refuse(reason, cells, [], message) : undefined;
}

/** A refusal if any route has cells that are cut off. */
export function refuseRoutes(
  reason: "seals-route" | "traps-enemy",
  routes: readonly RouteRules[],
  cellsByRoute: readonly Cell[][],
): Refusal | undefined {
  const names: string[] = [];
  const cells: Cell[] = [];
  // In a maze most hovers end here, and `flat` would take as long as the rest of one.
  for (let route = 0; route < routes.length; route++) {
    if (cellsByRoute[route].length > 0) names.push(routes[route].name);
    for (const cell of cellsByRoute[route]) cells.push(cell);
  }
  if (names.length === 0) return undefined;
  const message = reason === "seals-route" && routes.length > 1 ? SEALS_ONE_OF_SEVERAL : undefined;
  return refuse(reason, ascending(cells), names, message);
}

export function previewOf(verdict: Verdict, lanes: readonly Lane[], gain: number): Preview {
  // A spread is slow beside the rest of a hover.
  if (verdict.ok) return { ok: true, lanes, gain };
  const { reason, message, cells, routes } = verdict;
  return { ok: false, reason, message, cells, routes, lanes, gain };
}
