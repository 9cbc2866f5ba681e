import { STATIC_DATA_BYTES } from "../src/constants/wasm-layout.js";
import type { Address } from "./exports.js";

const PAGE_BYTES = 2 ** 16;
/**
 * An agent takes at most this much in assembly/steering/horde/: 106 bytes of columns and motions, 28 in the spatial hash
 * and up to 16 in its table, and 32 more with mixed radii. The checked build asserts that this is enough.
 */
const BYTES_PER_AGENT = 184;
const GROUP_FIXED_BYTES = 4608;

export function groupBytes(capacity: number): number {
  return GROUP_FIXED_BYTES + BYTES_PER_AGENT * capacity;
}

/** The second memory of one arena. The collector frees the two together. */
export class SteeringMemory {
  readonly memory = new WebAssembly.Memory({ initial: 1 });
  // Growing detaches the buffer and this view of it, so `allocate` renews both.
  buffer = this.memory.buffer;
  doubles = new Float64Array(this.buffer);
  #nextFree: Address = STATIC_DATA_BYTES;
  /** The block for each ordinal of a group. */
  readonly #blocks: { readonly address: Address; readonly capacity: number }[] = [];

  /** Returns memory that is all 0. `purpose` is for the message if there is none. */
  allocate(bytes: number, purpose: string): Address {
    const start = this.#nextFree;
    const end = start + 64 * Math.ceil(bytes / 64);
    try {
      this.memory.grow(Math.ceil(end / PAGE_BYTES) - this.memory.buffer.byteLength / PAGE_BYTES);
    } catch (cause) {
      throw new RangeError(`no WebAssembly memory is available for ${purpose}`, { cause });
    }
    this.buffer = this.memory.buffer;
    this.doubles = new Float64Array(this.buffer);
    this.#nextFree = end;
    return start;
  }

  /** Nothing of a group outlives a move, so all hordes share one block for their first groups, one for their second, and so on. */
  groupAddress(ordinal: number, count: number): Address {
    if (count > (this.#blocks[ordinal]?.capacity ?? 0)) {
      const capacity = 2 ** (32 - Math.clz32(Math.max(count, 256) - 1));
      this.#blocks[ordinal] = { address: this.allocate(groupBytes(capacity), `${count} agents`), capacity };
    }
    return this.#blocks[ordinal].address;
  }
}
