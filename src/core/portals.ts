import { flag, integerIn, withKeys, wrongType } from "./arguments.js";
import { type Cell, readCell } from "./cells.js";

/** A step between any two different cells: a teleporter, stairs to another floor, the far edge of the map. */
export interface Portal {
  from: Cell;
  to: Cell;
  /** In cells: an integer from 1 (the default) to 255. A later portal between the same cells replaces an earlier one. */
  length?: number;
  /** Only from `from` to `to`. Without it, this stands for a portal each way, in `removePortals` too. */
  oneWay?: boolean;
}

export interface OneWayPortal {
  readonly from: Cell;
  readonly to: Cell;
  readonly length: number;
}

/** The limit counts each way of a portal. */
export const MAX_PORTALS = 2 ** 16;
export const MAX_PORTAL_LENGTH = 255;
/** The length of a portal that is not there. */
export const NO_PORTAL = 0;

const KEYS = ["from", "to", "length", "oneWay"];

export function tooManyPortals(count: string): RangeError {
  return new RangeError(`there may be at most ${MAX_PORTALS} portals, counting each way; got ${count}`);
}

/** One number for both ends of a portal, which sorts by `from` and then `to`. */
export function pairKey(from: Cell, to: Cell): number {
  return from * 2 ** 24 + to;
}

/** Each way of each portal, and of two between the same cells only the later. */
export function readPortals(name: string, portals: unknown, size: number): OneWayPortal[] {
  if (!Array.isArray(portals)) throw wrongType(name, "an array of { from, to }", portals);
  const byEnds = new Map<number, OneWayPortal>();
  for (const [index, portal] of (portals as Portal[]).entries()) {
    const item = `${name}[${index}]`;
    const { from: givenFrom, to: givenTo, length: givenLength = 1, oneWay = false } = withKeys(item, portal, KEYS);
    const from = readCell(`${item}.from`, givenFrom, size);
    const to = readCell(`${item}.to`, givenTo, size);
    if (from === to) throw new RangeError(`${item} must lead to another cell; got ${from} for both ends`);
    const length = integerIn(`${item}.length`, givenLength, 1, MAX_PORTAL_LENGTH);
    byEnds.set(pairKey(from, to), { from, to, length });
    if (!flag(`${item}.oneWay`, oneWay)) byEnds.set(pairKey(to, from), { from: to, to: from, length });
    if (byEnds.size > MAX_PORTALS) throw tooManyPortals(`more in ${name}`);
  }
  return [...byEnds.values()];
}
