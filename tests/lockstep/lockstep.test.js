import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { checked } from "mazefield/checked";
import { build } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { ENGINES } from "./engines.js";
import { createHash } from "./hash.js";
import { playOn } from "./play.js";

const expected = playOn(checked);

const lib = { entry: fileURLToPath(new URL("play.js", import.meta.url)), name: "game", formats: ["iife"] };
const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { write: false, minify: true, lib } });

it.each(Object.keys(ENGINES))("%s plays the minified game to the same bits, on both backends", async (engine) => {
  const folder = mkdtempSync(join(tmpdir(), "mazefield-lockstep-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  expect(JSON.parse(await ENGINES[engine](output[0].code, folder))).toEqual({ wasm: expected, reference: expected });
});

it("notes something in every scene", () => {
  expect(Object.values(expected)).not.toContain(createHash().digest());
});

it("hashes the last bit of a number, however deep it lies", () => {
  const values = [0, -0, 1, 1 + Number.EPSILON, Infinity, NaN, null, "1", [1, 2], [2, 1], [-1, -2], Float64Array.of(3)];
  const digests = values.map((value) => {
    const { note, digest } = createHash();
    note({ lanes: [{ value }] });
    return digest();
  });
  expect(new Set(digests).size).toBe(values.length);
});
