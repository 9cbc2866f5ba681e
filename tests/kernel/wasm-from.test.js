import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { wasmFrom } from "mazefield";
import { build } from "vite";
import { expect, it } from "vitest";
import { expectError } from "../support/errors.js";

const shipped = readFileSync("dist/mazefield.wasm");
const built = (target) => readFileSync(`build/${target}.wasm`);

/** A module as the build would ship it. */
function stamped(bytes) {
  const name = `mazefield ${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}`;
  return Buffer.concat([bytes, Buffer.from([0, name.length + 1, name.length]), Buffer.from(name)]);
}

/** The release module with the same exports, but with one `f64.const Infinity` negated. */
function withOtherCode() {
  const bytes = built("release");
  bytes[bytes.indexOf(Buffer.from("44000000000000f07f", "hex")) + 8] = 0xff;
  return bytes;
}

it("takes the shipped module, which is marked with a hash of all its bytes", () => {
  expect(wasmFrom(new WebAssembly.Module(shipped)).backend).toBe("wasm");
  expect(shipped.equals(stamped(built("release")))).toBe(true);
});

it.each([
  ["an empty module", shipped.subarray(0, 8)],
  ["a release that has no mark", built("release")],
  ["a release with the same exports but other code", stamped(withOtherCode())],
  ["the checked module", built("checked")],
  ["the steering module", built("steering")],
  ["the checked steering module", built("steering-checked")],
])("refuses %s at once", (_, bytes) => {
  const module = new WebAssembly.Module(bytes);
  expectError(() => wasmFrom(module), TypeError, /mazefield\.wasm of this release/);
});

it.each([
  ["wasmFrom", false],
  ["pathing", true],
])("bundles the inlined module for a game that imports only %s: %s", async (name, isBundled) => {
  const game = {
    name: "game",
    resolveId: (id) => (id === "game" ? id : undefined),
    load: (id) =>
      id === "game" ? `export { ${name} } from ${JSON.stringify(resolve("dist/src/index.js"))};` : undefined,
  };
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [game],
    build: { write: false, minify: false, rolldownOptions: { input: "game", preserveEntrySignatures: "strict" } },
  });
  expect(output[0].code.includes("MODULE_TEXT")).toBe(isBundled);
});
