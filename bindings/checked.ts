import { instantiateSync } from "@assemblyscript/loader";
import type { Kernels } from "../src/kernel/kernels.js";
import { MODULE_TEXT } from "./embedded/checked.js";
import type { Exports } from "./exports.js";
import { wasmKernels } from "./kernels.js";
import { Pool } from "./pool.js";
import { unpack } from "./unpack.js";

/** Kernels that keep their assertions. The loader reads a failed one's message, file and line out of the memory. */
export function checkedKernels(): Kernels {
  const module = new WebAssembly.Module(unpack(MODULE_TEXT));
  // The loader's own `exports` wraps every function in a closure.
  return wasmKernels(new Pool(() => instantiateSync(module).instance.exports as unknown as Exports));
}
