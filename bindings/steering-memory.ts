import { STATIC_DATA_BYTES } from "../src/constants/wasm-layout.js";
import type { Address } from "./exports.js";

const PAGE_BYTES = 2 ** 16;
/**
 * An agent takes at most this much in assembly/steering/horde/: 61 bytes of arrays, 52 in the spatial hash and up to 16 in
 * its table, 16 of contacts, and 40 more with mixed radii. The checked build asserts that this is enough.
 */
const BYTES_PER_AGENT = 185;
const HORDE_FIXED_BYTES = 4096;

export function hordeBytes(count: number): number {
  return HORDE_FIXED_BYTES + BYTES_PER_AGENT * count;
}

/** The second memory of one arena. The collector frees the two together. */
export class SteeringMemory {
  readonly memory = new WebAssembly.Memory({ initial: 1 });
  /** This views the whole memory. Growing detaches a view, so `allocate` makes it anew. */
  doubles = new Float64Array(this.memory.buffer);
  #nextFree: Address = STATIC_DATA_BYTES;
  #horde: Address = 0;
  #hordeCapacity = 0;

  /** Returns memory that is all 0. `purpose` is for the message if there is none. */
  allocate(bytes: number, purpose: string): Address {
    const start = this.#nextFree;
    const end = start + 64 * Math.ceil(bytes / 64);
    try {
      this.memory.grow(Math.ceil(end / PAGE_BYTES) - this.memory.buffer.byteLength / PAGE_BYTES);
    } catch (cause) {
      throw new RangeError(`no WebAssembly memory is available for ${purpose}`, { cause });
    }
    this.doubles = new Float64Array(this.memory.buffer);
    this.#nextFree = end;
    return start;
  }

  /** Nothing of a horde outlives a call, so all hordes share one block. */
  hordeAddress(count: number): Address {
    if (count > this.#hordeCapacity) {
      const capacity = 2 ** (32 - Math.clz32(Math.max(count, 256) - 1));
      this.#horde = this.allocate(hordeBytes(capacity), `${count} agents`);
      this.#hordeCapacity = capacity;
    }
    return this.#horde;
  }
}
