// Joins the modules that tsc wrote into the few files that ship, since a host takes longer to find and link a module than to parse it.

import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "rolldown";

const MODULES = "build/modules";
/** @type {{ exports: Record<string, string | { default: string }>, dependencies: Record<string, string> }} */
const { exports, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** Each entry of the package lies in dist/ where its source does in the checkout, beside its types. */
const ENTRIES = Object.values(exports).flatMap((entry) =>
  typeof entry === "string" ? [] : [entry.default.replace(/^\.\/dist\/|\.js$/g, "")],
);

/**
 * Passes on tsc's source maps, so that the shipped ones lead to the TypeScript.
 * @type {import("rolldown").Plugin}
 */
const sourceMapsOfTsc = {
  name: "source-maps-of-tsc",
  load(id) {
    if (!existsSync(`${id}.map`)) return undefined;
    const code = readFileSync(id, "utf8");
    // An inlined WebAssembly module has no source worth a second copy.
    return { code, map: /[\\/]embedded[\\/]/.test(id) ? { mappings: "" } : readFileSync(`${id}.map`, "utf8") };
  },
};

/**
 * The licence of flatqueue, for the file that has its code. Minifiers keep a comment that starts with `/*!`.
 * @param {import("rolldown").RenderedChunk} chunk
 */
function licenceFor({ moduleIds }) {
  if (!moduleIds.some((id) => id.includes("flatqueue"))) return "";
  return `/*! The class FlatQueue is from flatqueue.\n\n${readFileSync("node_modules/flatqueue/LICENSE", "utf8")}*/`;
}

/** Code that several entries use goes into dist/shared/, once. The package's `dependencies` stay imports. */
export async function bundle() {
  await build({
    input: {
      ...Object.fromEntries(ENTRIES.map((entry) => [entry, resolve(MODULES, `${entry}.js`)])),
      internals: "scripts/internals.js",
    },
    external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
    platform: "neutral",
    plugins: [sourceMapsOfTsc],
    output: {
      dir: "dist",
      chunkFileNames: "shared/[name].js",
      minifyInternalExports: false,
      sourcemap: true,
      banner: licenceFor,
    },
  });
}
