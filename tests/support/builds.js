import { readFileSync } from "node:fs";
import { wasmFrom } from "mazefield";
import { checkedKernels, createPathing } from "../../dist/internals.js";

/** `wasm` ("release") or `checked`, but with memories of its own, whose sizes no earlier test has raised. */
export function wasmBuild(name) {
  if (name === "checked") return createPathing(checkedKernels);
  return wasmFrom(new WebAssembly.Module(readFileSync(new URL("../../dist/mazefield.wasm", import.meta.url))));
}
