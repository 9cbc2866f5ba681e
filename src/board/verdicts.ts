import type { Cell } from "../cells.js";
import type { Reason, Refusal, Verdict } from "./types.js";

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

/** Frozen, since a preview hands the same cells out again. */
export function refuse(reason: Reason, cells: readonly Cell[]): Refusal {
  return { ok: false, reason, message: MESSAGES[reason], cells: Object.freeze(cells) };
}

/** A refusal if there are cells at fault. */
export function refuseIfAny(reason: Reason, cells: readonly Cell[]): Refusal | undefined {
  return cells.length > 0 ? refuse(reason, cells) : undefined;
}
