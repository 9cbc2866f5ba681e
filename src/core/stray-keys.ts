/**
 * Released calls ignore a key of their options that they do not know, and must go on doing so. But a key that is meant
 * for another of our calls, or is one slip from a right one, is nearly always a mistake, so it gets one warning.
 */

import { record } from "./arguments.js";

/** For each key that belongs to another call, what to do instead. */
export type Advice = Readonly<Record<string, string>>;

/** A spread level brings these along, so their presence does not show that the caller has spelt them right. */
const LEVEL_KEYS = ["grid", "blocked", "costs", "spawns", "exits", "unbuildable", "highGround"];

/** The same advice for several keys. */
export function advise(keys: readonly string[], advice: string): Advice {
  return Object.fromEntries(keys.map((key) => [key, advice]));
}

/** Whether, case apart, two words are within a Damerau-Levenshtein distance of 1. */
function isOneSlip(typed: string, right: string): boolean {
  if (Math.abs(typed.length - right.length) > 1) return false;
  const a = typed.toLowerCase();
  const b = right.toLowerCase();
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const restMatches = (skipA: number, skipB: number): boolean => a.slice(same + skipA) === b.slice(same + skipB);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same] && restMatches(2, 2);
  // With one letter in three wrong, it is another word: "log" for "leg".
  const isWrongLetter = restMatches(1, 1) && (a.length > 3 || a === b);
  return isWrongLetter || restMatches(1, 0) || restMatches(0, 1) || isSwap;
}

/** The keys that one call takes. */
export class OptionKeys {
  readonly #call: string;
  readonly #known: readonly string[];
  readonly #misplaced: Advice;
  readonly #warned = new Set<string>();
  /** The last keys that needed no warning, by position. A hot call passes the same ones each time, and only compares. */
  readonly #cleared: string[] = [];

  constructor(call: string, known: readonly string[], misplaced: Advice = {}) {
    this.#call = call;
    this.#known = known;
    this.#misplaced = misplaced;
  }

  /** Checks that `options` is an object, warns of its stray keys, and returns it. */
  read<T>(name: string, options: T): T & Record<string, unknown> {
    const checked = record(name, options);
    let position = 0;
    for (const key in checked) {
      if (key !== this.#cleared[position] && this.#inspect(key, checked)) this.#cleared[position] = key;
      position++;
    }
    return checked;
  }

  /** Warns if that is due. Returns whether the key will never need a warning again. */
  #inspect(key: string, options: Record<string, unknown>): boolean {
    if (this.#known.includes(key) || this.#warned.has(key)) return true;
    const isMisplaced = Object.hasOwn(this.#misplaced, key);
    const meant = isMisplaced ? undefined : this.#known.find((right) => isOneSlip(key, right));
    if (!isMisplaced && meant === undefined) return true;
    if (options[key] === undefined || (meant !== undefined && isBesideRightKey(options, key, meant))) return false;
    const advice = isMisplaced ? this.#misplaced[key] : `Did you mean "${meant}"?`;
    this.#warned.add(key);
    globalThis.console?.warn(`mazefield: ${this.#call} ignores "${key}". ${advice}`);
    return true;
  }
}

/** Whether the right key is given too, so that its lookalike must be the game's own, as `seed` is beside `speed`. */
function isBesideRightKey(options: Record<string, unknown>, key: string, right: string): boolean {
  return LEVEL_KEYS.includes(right) ? options[right] === options[key] : options[right] !== undefined;
}
