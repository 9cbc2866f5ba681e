import type { Cell, Point } from "mazefield";
import type { Aim } from "./aim.js";

/** Going on past one of these would leave the player a wall with a gap that they did not choose. */
const STOPS: readonly Aim["reason"][] = ["seals-route", "traps-enemy", "cash"];
/** These leave no gap, so they need no word. */
const HARMLESS: readonly Aim["reason"][] = ["blocked", "outside"];

/** What has come of one drag so far. */
export class Stroke {
  readonly start: Point;
  /** The cells of its latest edit. */
  edited: readonly Cell[] = [];
  /** Why it stopped, or else why it last left a gap. */
  refusal: Aim | undefined;

  constructor(start: Point) {
    this.start = start;
  }

  get hasStopped(): boolean {
    return STOPS.includes(this.refusal?.reason);
  }

  note(outcome: Aim | undefined): void {
    if (outcome?.ok) this.edited = outcome.cells;
    // Its lanes would be out of date as soon as the drag built anything more.
    else if (outcome && !HARMLESS.includes(outcome.reason)) this.refusal = { ...outcome, lanes: undefined };
  }
}
