/** Checks on single values. Each returns what it was given, or throws naming the argument, the value and the rule. */

const LONGEST_QUOTE = 40;

export function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}...` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind === "Object" ? "object" : kind}`;
}

export function wrongType(name: string, allowed: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${allowed}; got ${describe(value)}`);
}

export function outOfRange(name: string, allowed: string, value: unknown): RangeError {
  return new RangeError(`${name} must be ${allowed}; got ${describe(value)}`);
}

/** The error for a place that takes some numbers and not others. */
export function badNumber(name: string, allowed: string, value: unknown): Error {
  return (typeof value === "number" ? outOfRange : wrongType)(name, allowed, value);
}

export function isIntegerIn(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

// The numeric checks add 0, which turns -0 into 0: it would otherwise leak into results and not survive JSON.

export function integerIn(name: string, value: unknown, min: number, max: number): number {
  if (isIntegerIn(value, min, max)) return value + 0;
  throw badNumber(name, `an integer from ${min} to ${max}`, value);
}

export function integer(name: string, value: unknown): number {
  if (Number.isInteger(value)) return (value as number) + 0;
  throw badNumber(name, "an integer", value);
}

export function finite(name: string, value: unknown): number {
  if (Number.isFinite(value)) return (value as number) + 0;
  throw badNumber(name, "a finite number", value);
}

export function nonNegative(name: string, value: unknown): number {
  if (Number.isFinite(value) && (value as number) >= 0) return (value as number) + 0;
  throw badNumber(name, "a finite number, 0 or more", value);
}

export function anyNumber(name: string, value: unknown): number {
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  throw badNumber(name, "a number", value);
}

export function flag(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw wrongType(name, "true or false", value);
}

export function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  const allowed = `one of ${choices.map(describe).join(", ")}`;
  throw (typeof value === "string" ? outOfRange : wrongType)(name, allowed, value);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  if (typeof value !== "object" || value === null) return false;
  return isIntegerIn((value as ArrayLike<unknown>).length, 0, Infinity);
}

/** By its tag, since `instanceof` fails on an array from another frame or test sandbox. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag]?.startsWith("Uint8");
}

export function isRecord(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

/** An object of named settings. A list is refused, since it would pass as one with nothing set. */
export function record<T>(name: string, value: T): T & Record<string, unknown> {
  if (!isRecord(value)) throw wrongType(name, "an object", value);
  return value as T & Record<string, unknown>;
}

/** A `record` that has no keys but these. One that was ignored would give a wrong answer with no error. */
export function withKeys<T>(name: string, value: T, keys: readonly string[]): T & Record<string, unknown> {
  const named = record(name, value);
  let isEmpty = true;
  for (const key in named) {
    isEmpty = false;
    // `includes` is a call, which here would take as long as the rest of a `check`.
    let index = 0;
    while (index < keys.length && keys[index] !== key) index++;
    if (index === keys.length && Object.hasOwn(named, key)) oneOf(`each key of ${name}`, key, keys);
  }
  return isEmpty ? plainRecord(name, named) : named;
}

/** A Map, a Set or a promise is refused, since it would pass as an object with no keys. */
function plainRecord<T>(name: string, value: T): T & Record<string, unknown> {
  const named = record(name, value);
  if (Symbol.iterator in named || isPromise(named)) throw wrongType(name, "a plain object", value);
  return named;
}

export function isPromise(value: unknown): boolean {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

/** The names and values of an object. */
export function entries(name: string, value: unknown): [string, unknown][] {
  return Object.entries(plainRecord(name, value));
}

/** The error for a `toJSON` of something whose state is private, which would otherwise be saved as `{}`. */
export function notSaveable(subject: string, advice: string): TypeError {
  return new TypeError(`${subject} cannot be saved as JSON. ${advice}`);
}

export function callback<T>(name: string, value: T): T {
  if (typeof value === "function") return value;
  throw wrongType(name, "a function", value);
}

export function overlap(a: ArrayBufferView, b: ArrayBufferView): boolean {
  return (
    a.buffer === b.buffer && a.byteOffset < b.byteOffset + b.byteLength && b.byteOffset < a.byteOffset + a.byteLength
  );
}
