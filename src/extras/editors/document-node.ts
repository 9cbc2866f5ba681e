import { describe, isIntegerIn, isRecord, outOfRange } from "../../core/arguments.js";

/** A billion pixels is past any map, and sums of such numbers stay finite and precise. */
const MAX_MAGNITUDE = 2 ** 30;

/** Runs `action`, and starts the message of any error with the place in the file. */
export function within<T>(place: string, action: () => T): T {
  try {
    return action();
  } catch (cause) {
    // A parser may quote several lines of the file.
    const problem = String((cause as Error | undefined)?.message ?? cause).replace(/\s*[\r\n]\s*/g, " ");
    throw new RangeError(`${place}: ${problem}`, { cause });
  }
}

/** XML has only text, so a number may come as text. */
export function asNumber(value: unknown): unknown {
  return typeof value === "string" && value.trim() !== "" && !Number.isNaN(Number(value)) ? Number(value) : value;
}

/** An object in an editor's file, with checked access to its members. A number with no fallback must be there. */
export class DocumentNode {
  readonly members: Readonly<Record<string, unknown>>;

  constructor(name: string, value: unknown) {
    if (!isRecord(value)) throw outOfRange(name, "an object", value);
    this.members = value as Record<string, unknown>;
  }

  has(key: string): boolean {
    return this.members[key] !== undefined && this.members[key] !== null;
  }

  flag(key: string): boolean {
    return [true, "true", 1, "1"].includes(this.members[key] as string);
  }

  text(key: string): string {
    const value = this.members[key] ?? "";
    if (typeof value !== "string") throw outOfRange(key, "text", value);
    return value;
  }

  number(key: string, fallback?: number): number {
    const value = this.#numeric(key, fallback);
    if (typeof value === "number" && Math.abs(value) <= MAX_MAGNITUDE) return value;
    throw outOfRange(key, "a number within 2^30 of 0", value);
  }

  integer(key: string, min = -MAX_MAGNITUDE, fallback?: number): number {
    const value = this.#numeric(key, fallback);
    if (isIntegerIn(value, min, MAX_MAGNITUDE)) return value;
    throw outOfRange(key, `an integer from ${min} to ${MAX_MAGNITUDE}`, value);
  }

  /** Editors leave a default out. A null is what a script makes of NaN, so null gets no fallback. */
  #numeric(key: string, fallback: number | undefined): unknown {
    return this.members[key] === undefined ? fallback : asNumber(this.members[key]);
  }

  /** A missing object is empty. */
  child(key: string): DocumentNode {
    return new DocumentNode(key, this.members[key] ?? {});
  }

  /** A missing list is empty. */
  list(key: string): readonly unknown[] {
    const value = this.members[key] ?? [];
    if (!Array.isArray(value)) throw outOfRange(key, "a list", value);
    return value;
  }

  children(key: string): DocumentNode[] {
    return this.list(key).map((value, index) => new DocumentNode(`${key}[${index}]`, value));
  }
}

export const inLayer = <T>(name: string, action: () => T): T => within(`layer ${describe(name)}`, action);
