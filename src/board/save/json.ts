import { wrongType } from "../../core/arguments.js";

export type Json = Record<string, unknown>;

/** Defaults must not stand in for what a damaged save has lost. */
export function requireKeys(name: string, json: Json, keys: readonly string[]): void {
  const missing = keys.find((key) => json[key] === undefined);
  if (missing) throw new TypeError(`${name} has no "${missing}"`);
}

export function readList(name: string, value: unknown, longest: number): unknown[] {
  if (!Array.isArray(value)) throw wrongType(name, "an array", value);
  if (value.length > longest) throw new RangeError(`${name} may have at most ${longest} items; got ${value.length}`);
  return value;
}
