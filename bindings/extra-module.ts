import { unpack } from "./unpack.js";

/**
 * Compiles, on first use, a module that only one entry point needs. Undefined on a host that cannot compile bytes, where
 * the entry gets the same results from its slower way.
 */
export function extraModule(text: string): () => WebAssembly.Module | undefined {
  let module: WebAssembly.Module | undefined;
  return () => {
    try {
      return (module ??= new WebAssembly.Module(unpack(text)));
    } catch {
      return undefined;
    }
  };
}
