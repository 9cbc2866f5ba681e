import { instantiateSync } from "@assemblyscript/loader";
import type { Kernels } from "../src/kernel/kernels.js";
import { MODULE_TEXT as MAIN_TEXT } from "./embedded/checked.js";
import { MODULE_TEXT as STEERING_TEXT } from "./embedded/steering-checked.js";
import type { Exports } from "./exports.js";
import { wasmKernels } from "./kernels.js";
import { Pool } from "./pool.js";
import { unpack } from "./unpack.js";

/** The loader reads a failed assertion's message, file and line out of the memory. */
function instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports = {}): WebAssembly.Exports {
  // The loader's own `exports` wraps every function in a closure.
  return instantiateSync(module, imports).instance.exports;
}

/** Kernels that keep their assertions. */
export function checkedKernels(): Kernels {
  const main = new WebAssembly.Module(unpack(MAIN_TEXT));
  let steering: WebAssembly.Module | undefined;
  return wasmKernels(
    new Pool({
      instantiate: () => instantiate(main) as unknown as Exports,
      instantiateSteering(imports) {
        steering ??= new WebAssembly.Module(unpack(STEERING_TEXT));
        return instantiate(steering, imports);
      },
    }),
  );
}
