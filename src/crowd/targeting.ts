/** `within` and `target`, with their `where`, `keep` and `prefer`, for the crowd and for hordes alike. */

import {
  anyNumber,
  badNumber,
  callback,
  finite,
  flag,
  integer,
  isPromise,
  oneOf,
  withKeys,
  wrongType,
} from "../core/arguments.js";
import type { ChangeLock } from "../core/change-lock.js";
import { EnemyKinds, Preference } from "../kernel/crowd.js";

/** Whom `target` picks: the enemy with the least way left, the one with the most, or the nearest. */
export type Prefer = "first" | "last" | "nearest";

export interface QueryOptions {
  /** Leaves out the enemies for which it is false. It may read the board, but a change made from inside it throws. */
  where?: (id: number) => boolean;
}

export interface TargetOptions extends QueryOptions {
  /** "first" by default. A function scores each enemy that `where` accepts, and the highest wins. It may not change the board. */
  prefer?: Prefer | ((id: number) => number);
  /** The tower's last target. It is the answer for as long as `within` would list it. */
  keep?: number;
}

type Where = NonNullable<QueryOptions["where"]>;
type Score = Exclude<TargetOptions["prefer"], Prefer | undefined>;
type AllOptions = TargetOptions & { flying?: boolean };

/**
 * Searches of a circle, which know nothing of `where` and `keep`. A `where` may start a search of its own, so each list
 * that is returned must be a new one. The lowest score is the best, and of equals the lowest id.
 */
export interface EnemySearch {
  /** Says whether `within` would list an id. It needs no index, so towers that all keep their targets never build one. */
  isInRange(id: number, x: number, y: number, radius: number, kinds: EnemyKinds): boolean;
  /** Lists the ids in ascending order. */
  within(x: number, y: number, radius: number, kinds: EnemyKinds): number[];
  /** Finds the best of `within`. */
  best(x: number, y: number, radius: number, prefer: Preference, kinds: EnemyKinds): number | undefined;
  /** Lists the best `count` of `within`, or all if there are fewer, from the best down. */
  shortlist(x: number, y: number, radius: number, prefer: Preference, count: number, kinds: EnemyKinds): number[];
}

/** When `where` has refused a whole shortlist, the next is this many times as long. */
const SHORTLIST_GROWTH = 8;

function checkCircle(x: number, y: number, radius: number): void {
  finite("x", x);
  finite("y", y);
  if (typeof radius !== "number" || !(radius >= 0)) throw badNumber("radius", "a number, 0 or more", radius);
}

function readKinds(flying: boolean | undefined): EnemyKinds {
  if (flying === undefined) return EnemyKinds.All;
  return flag("flying", flying) ? EnemyKinds.Flyers : EnemyKinds.Walkers;
}

function readPreference(prefer: TargetOptions["prefer"]): Preference | Score {
  if (prefer === undefined || prefer === "first") return Preference.First;
  if (prefer === "nearest") return Preference.Nearest;
  if (prefer === "last") return Preference.Last;
  if (typeof prefer === "function") return prefer;
  if (typeof prefer === "string") oneOf("prefer", prefer, ["first", "last", "nearest"]);
  throw wrongType("prefer", 'one of "first", "last", "nearest", or a function that gives a score', prefer);
}

/** Of some ids that ascend, the first with the highest score. */
function highestScoring(ids: readonly number[], scoreOf: Score): number | undefined {
  let best: number | undefined;
  let highest = -Infinity;
  for (const id of ids) {
    const score = scoreOf(id);
    // The name is put together only for the error.
    if (typeof score !== "number" || Number.isNaN(score)) anyNumber(`the score from prefer(${id})`, score);
    if (best !== undefined && score <= highest) continue;
    best = id;
    highest = score;
  }
  return best;
}

/** Calls a game's `where`. A promise is truthy, so an async one would accept everyone. */
function accepts(where: Where, id: number): boolean {
  const answer: unknown = where(id);
  if (typeof answer === "boolean") return answer;
  if (!isPromise(answer)) return Boolean(answer);
  const remedy = "Await what it needs before the query, and write where: (id) => allowed.has(id).";
  throw new TypeError(`where must return true or false, so it cannot be async; got a promise. ${remedy}`);
}

export class Targeting {
  readonly #search: EnemySearch;
  readonly #lock: ChangeLock;
  readonly #withinKeys: readonly string[];
  readonly #targetKeys: readonly string[];

  constructor(search: EnemySearch, lock: ChangeLock, { hasFlyers }: { hasFlyers: boolean }) {
    const ownKeys = hasFlyers ? ["flying"] : [];
    this.#search = search;
    this.#lock = lock;
    this.#withinKeys = [...ownKeys, "where"];
    this.#targetKeys = [...ownKeys, "prefer", "where", "keep"];
  }

  within(x: number, y: number, radius: number, options: AllOptions | undefined): number[] {
    checkCircle(x, y, radius);
    if (options === undefined) return this.#search.within(x, y, radius, EnemyKinds.All);
    const { flying, where } = withKeys("options", options, this.#withinKeys);
    const ids = this.#search.within(x, y, radius, readKinds(flying));
    return where === undefined ? ids : this.#allAccepted(ids, callback("where", where));
  }

  target(x: number, y: number, radius: number, options: AllOptions | undefined): number | undefined {
    checkCircle(x, y, radius);
    const search = this.#search;
    if (options === undefined) return search.best(x, y, radius, Preference.First, EnemyKinds.All);
    const { flying, prefer, where, keep } = withKeys("options", options, this.#targetKeys);
    const kinds = readKinds(flying);
    const preference = readPreference(prefer);
    const last = keep === undefined ? undefined : integer("keep", keep);
    const kept = last !== undefined && search.isInRange(last, x, y, radius, kinds) ? last : undefined;
    if (typeof preference === "function") {
      const filter = where === undefined ? () => true : callback("where", where);
      return this.#highestAccepted(x, y, radius, preference, kinds, kept, filter);
    }
    if (where === undefined) return kept ?? search.best(x, y, radius, preference, kinds);
    return this.#firstAccepted(x, y, radius, preference, kinds, kept, callback("where", where));
  }

  #allAccepted(ids: readonly number[], where: Where): number[] {
    return this.#lock.during(() => ids.filter((id) => accepts(where, id)));
  }

  /** Asks `where` first, so that a game need have no score for an enemy that it leaves out, such as a dead one. */
  #highestAccepted(
    x: number,
    y: number,
    radius: number,
    scoreOf: Score,
    kinds: EnemyKinds,
    kept: number | undefined,
    where: Where,
  ): number | undefined {
    return this.#lock.during(() => {
      if (kept !== undefined && accepts(where, kept)) return kept;
      const ids = this.#search.within(x, y, radius, kinds).filter((id) => id !== kept && accepts(where, id));
      return highestScoring(ids, scoreOf);
    });
  }

  /** Asks `where` about `kept`, and then about the others from the best down, once each, until it accepts one. */
  #firstAccepted(
    x: number,
    y: number,
    radius: number,
    preference: Preference,
    kinds: EnemyKinds,
    kept: number | undefined,
    where: Where,
  ): number | undefined {
    const search = this.#search;
    return this.#lock.during(() => {
      if (kept !== undefined && accepts(where, kept)) return kept;
      const best = search.best(x, y, radius, preference, kinds);
      if (best === undefined || (best !== kept && accepts(where, best))) return best;
      for (let asked = 1, count = SHORTLIST_GROWTH; ; count *= SHORTLIST_GROWTH) {
        const ids = search.shortlist(x, y, radius, preference, count, kinds);
        for (; asked < ids.length; asked++) if (ids[asked] !== kept && accepts(where, ids[asked])) return ids[asked];
        if (ids.length < count) return undefined;
      }
    });
  }
}
