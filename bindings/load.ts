import type { Kernels } from "../src/kernel/kernels.js";
import { BUILD_ID } from "./embedded/build.js";
import { MODULE_TEXT } from "./embedded/release.js";
import type { Exports } from "./exports.js";
import { wasmKernels } from "./kernels.js";
import { Pool } from "./pool.js";
import { unpack } from "./unpack.js";

let embedded: Kernels | undefined;

function kernelsFromModule(module: WebAssembly.Module): Kernels {
  return wasmKernels(new Pool({ instantiate: () => new WebAssembly.Instance(module).exports as unknown as Exports }));
}

/**
 * The bindings fit only the module that they were built with, and its exports cannot tell it from another. So the build
 * marks mazefield.wasm with a custom section, whose name has a hash of the module.
 */
export function kernelsFromShippedModule(module: WebAssembly.Module): Kernels {
  if (WebAssembly.Module.customSections(module, BUILD_ID).length === 0) {
    throw new TypeError(
      `module must be compiled from the mazefield/mazefield.wasm of this release, unchanged; got one without the custom section "${BUILD_ID}"`,
    );
  }
  return kernelsFromModule(module);
}

/** Compiles the copy of the module that is inlined as text, so that no bundler needs to know about it. */
export function kernelsFromEmbeddedModule(): Kernels {
  try {
    if (typeof WebAssembly === "undefined") throw new Error("this JavaScript engine has no WebAssembly");
    embedded ??= kernelsFromModule(new WebAssembly.Module(unpack(MODULE_TEXT)));
    return embedded;
  } catch (cause) {
    const why = `the wasm backend cannot run here: ${(cause as Error).message}`;
    const Kind = cause instanceof RangeError ? RangeError : Error;
    throw new Kind(`${why}. Use \`pathing\`, which falls back to TypeScript.`, { cause });
  }
}
