import type { Kernels } from "../src/kernel/kernels.js";
import { MODULE_TEXT } from "./embedded/release.js";
import type { Exports } from "./exports.js";
import { wasmKernels } from "./kernels.js";
import { Pool } from "./pool.js";
import { unpack } from "./unpack.js";

let embedded: Kernels | undefined;

export function kernelsFromModule(module: WebAssembly.Module): Kernels {
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === "setLinks")) {
    throw new TypeError("module must be compiled from mazefield/mazefield.wasm; got one with other exports");
  }
  return wasmKernels(new Pool({ instantiate: () => new WebAssembly.Instance(module).exports as unknown as Exports }));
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
