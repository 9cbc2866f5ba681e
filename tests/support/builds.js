import { readFileSync } from "node:fs";
import { wasmFrom } from "mazefield";

/** A wasm backend of its own: the shipped module, or the one with assertions and bounds checks on its queues. */
export function wasmBuild(name) {
  const file = { release: "../../dist/mazefield.wasm", checked: "../../build/checked.wasm" }[name];
  return wasmFrom(new WebAssembly.Module(readFileSync(new URL(file, import.meta.url))));
}
