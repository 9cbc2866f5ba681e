/** The input and the output of the Zstandard decoder. Every bound is checked here, so that damage ends the work at once. */

import { highestBit } from "../../../../core/bits.js";

export function check(isSound: boolean, problem: string): asserts isSound {
  if (!isSound) throw new RangeError(problem);
}

/** Up to 24 bits from a position in bits, lowest first. Bits outside `bytes` are 0. */
export function bitsAt(bytes: Uint8Array, position: number, count: number): number {
  const at = position >> 3;
  const word = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  return (word >>> (position & 7)) & ((1 << count) - 1);
}

export class ByteReader {
  constructor(public rest: Uint8Array) {}

  take(count: number): Uint8Array {
    check(count <= this.rest.length, "unexpected end");
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  littleEndian(count: number): number {
    return this.take(count).reduceRight((sum, byte) => 256 * sum + byte, 0);
  }
}

/** An entropy-coded stream is read from its end, which its highest set bit marks. */
export class BackwardBits {
  /** The number of bits left, which is negative once too many are read. */
  left: number;

  constructor(readonly bytes: Uint8Array) {
    const last = bytes.at(-1) ?? 0;
    check(last > 0, "a stream has no end mark");
    this.left = 8 * (bytes.length - 1) + highestBit(last);
  }

  read(count: number): number {
    if (count > 24) return this.read(count - 24) * 2 ** 24 + this.read(24);
    this.left -= count;
    return bitsAt(this.bytes, this.left, count);
  }

  checkUsedUp(): void {
    check(this.left === 0, "a stream has the wrong length");
  }
}

export class ContentTooLong extends RangeError {}

export class Output {
  length = 0;

  constructor(readonly bytes: Uint8Array) {}

  /** Returns where the next `count` bytes go. */
  #reserve(count: number): number {
    if (this.length + count > this.bytes.length) throw new ContentTooLong();
    this.length += count;
    return this.length - count;
  }

  append(bytes: Uint8Array): void {
    this.bytes.set(bytes, this.#reserve(bytes.length));
  }

  /** Copies a byte at a time, since a match may overlap its own copy. */
  appendMatch(offset: number, count: number): void {
    check(offset > 0 && offset <= this.length, "a match starts before the data");
    const { bytes } = this;
    for (let at = this.#reserve(count); at < this.length; at++) bytes[at] = bytes[at - offset];
  }
}
