import { STATIC_DATA_BYTES } from "../src/constants/wasm-layout.js";
import type { Address } from "./exports.js";

const PAGE_BYTES = 2 ** 16;
/**
 * In assembly/steering/horde/: its arrays (61), spatial hash (52, and up to 16 of the table) and contacts (16), and what
 * mixed radii take besides (40).
 */
const BYTES_PER_AGENT = 185;
const HORDE_FIXED_BYTES = 4096;

export function hordeBytes(count: number): number {
  return HORDE_FIXED_BYTES + BYTES_PER_AGENT * count;
}

/** The second memory of one arena. The collector frees the two together. */
export class SteeringMemory {
  readonly memory = new WebAssembly.Memory({ initial: 1 });
  /** All of the memory. Growing detaches a view, so `allocate` makes this anew. */
  doubles = new Float64Array(this.memory.buffer);
  #nextFree: Address = STATIC_DATA_BYTES;
  #hordeRoom: Address = 0;
  #hordeCapacity = 0;

  /** Room that is all 0. */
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

  /** Nothing in a horde's room outlives a call, so the fields share one. */
  roomForHorde(count: number): Address {
    if (count > this.#hordeCapacity) {
      const capacity = 2 ** (32 - Math.clz32(Math.max(count, 256) - 1));
      this.#hordeRoom = this.allocate(hordeBytes(capacity), `${count} agents`);
      this.#hordeCapacity = capacity;
    }
    return this.#hordeRoom;
  }
}
