import { scramble } from "../../core/scramble.js";

/** A seeded generator. It uses only arithmetic that every engine rounds alike, which `Math.log` is not. */
export class Random {
  // The state is in an array, since an engine may box a field that takes all 32 bits.
  readonly #state = new Int32Array(1);

  constructor(seed: number) {
    this.#state[0] = scramble(seed) ^ Math.floor(seed / 2 ** 32);
  }

  /** Returns a number from 0 up to but not including 1. */
  fraction(): number {
    this.#state[0] += 0x9e3779b9;
    return (scramble(this.#state[0]) >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  /** Returns 0 or more, and is half as likely to pass each further whole number. */
  roughlyExponential(): number {
    return Math.clz32(this.fraction() * 2 ** 32) + this.fraction();
  }
}
