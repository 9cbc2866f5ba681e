/**
 * Limits on how deep a file may nest. They are checked before the readers recurse, since an overflow of the stack can
 * abort the process, past any `catch`.
 */

import { describe, isRecord } from "../../core/arguments.js";
import type { Properties } from "./types.js";

/** This limit holds for groups within groups, and for the classes and lists within a property. */
export const MAX_DEPTH = 100;

export function nestedTooDeep(what: string, limit = MAX_DEPTH): RangeError {
  return new RangeError(`${what} may be nested at most ${limit} deep`);
}

/**
 * Whether there is a chain of over `limit` nodes from one of `roots`, as there is in any cycle. The search is
 * breadth-first, so it needs no stack, and visits a shared node once at each depth.
 */
export function isTooDeep<T>(roots: readonly T[], childrenOf: (node: T) => readonly T[], limit = MAX_DEPTH): boolean {
  let nodes = roots;
  for (let depth = 0; depth < limit && nodes.length > 0; depth++) nodes = [...new Set(nodes.flatMap(childrenOf))];
  return nodes.length > 0;
}

const isContainer = (value: unknown): value is object => Array.isArray(value) || isRecord(value);

export const propertyTooDeep = (name: string): RangeError => nestedTooDeep(`the values in property ${describe(name)}`);

/** Values reach the game as they were saved, and the game may copy or print them by recursion. */
export function checkPropertyDepth(properties: Properties): Properties {
  for (const [name, value] of Object.entries(properties)) {
    if (isContainer(value) && isTooDeep([value], (container) => Object.values(container).filter(isContainer))) {
      throw propertyTooDeep(name);
    }
  }
  return properties;
}
