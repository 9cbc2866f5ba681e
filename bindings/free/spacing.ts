import type { Slot, SpacingKernel } from "../../src/free/spacing.js";
import type { Address, Exports } from "../exports.js";

const SLOTS: Slot.Count = 5;

/** An instance of the module that is no arena. Nobody keeps a view of its memory, so that can grow with the horde. */
export class WasmSpacing implements SpacingKernel {
  readonly #exports: Exports;
  #records: Address = 0;

  constructor(exports: Exports) {
    this.#exports = exports;
  }

  records(count: number): Float32Array {
    this.#records = this.#exports.reserveAgents(count);
    if (this.#records === 0) throw new RangeError(`no WebAssembly memory is available for ${count} agents`);
    return new Float32Array(this.#exports.memory.buffer, this.#records, SLOTS * count);
  }

  findContacts(count: number, squeeze: number, disregard: number): void {
    this.#exports.findContacts(this.#records, count, squeeze, disregard);
  }
}
