import type { FieldKernel } from "../src/kernel.js";
import type { Slot, SpacingKernel } from "../src/steering/spacing.js";
import { MODULE_TEXT } from "./embedded/spacing.js";
import type { Address } from "./exports.js";
import { extraModule } from "./extra-module.js";
import { WasmField } from "./field.js";

const SLOTS: Slot.Count = 5;

/** What assembly/spacing.ts exports. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  reserveAgents(count: number): Address;
  findContacts(records: Address, count: number, squeeze: number, disregard: number): void;
}

/** Nobody keeps a view of its memory, so that can grow with the horde. */
class WasmSpacing implements SpacingKernel {
  readonly #exports: Exports;
  #records: Address = 0;

  constructor(module: WebAssembly.Module) {
    this.#exports = new WebAssembly.Instance(module).exports as unknown as Exports;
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

const compile = /* @__PURE__ */ extraModule(MODULE_TEXT);
/** One for all fields, since it takes a memory. Those that move hordes keep it alive. */
let shared: WeakRef<WasmSpacing> | undefined;

/** Undefined for a field of the reference, and on a host that cannot compile bytes. */
export function wasmSpacingFor(field: FieldKernel): SpacingKernel | undefined {
  const module = field instanceof WasmField && compile();
  if (!module) return undefined;
  const spacing = shared?.deref() ?? new WasmSpacing(module);
  shared = new WeakRef(spacing);
  return spacing;
}
