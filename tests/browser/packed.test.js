import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as mazefield from "mazefield";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { playScenario } from "./app/scenario.js";
import { launchChromium, openPage } from "./support/chromium.js";
import { buildPackedApp } from "./support/packed-app.js";
import { serve } from "./support/site.js";

const { results } = playScenario(mazefield, mazefield.wasm);
const folder = mkdtempSync(join(tmpdir(), "mazefield-packed-"));
let browser;
let site;

beforeAll(async () => {
  browser = await launchChromium();
  site = buildPackedApp(folder);
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true, force: true });
});

/** Runs one of the jobs in app/main.js, under a Content-Security-Policy if one is given. */
async function run(job, policy) {
  const server = await serve(site, { headers: policy ? { "Content-Security-Policy": policy } : {} });
  try {
    const { page, complaints } = await openPage(browser, `${server.url}?${job}`);
    const shown = await page.locator("output:not(:empty)").textContent();
    await page.close();
    if (!policy) expect(complaints).toEqual([]);
    return JSON.parse(shown);
  } finally {
    await server.close();
  }
}

test("the scenario builds, is refused and has enemies under way", () => {
  for (const { verdicts, crowd } of results) {
    expect(verdicts).toEqual(expect.arrayContaining(["ok", "blocked"]));
    expect(crowd).not.toBe("");
  }
});

describe.each(["main", "worker"])("in a Vite production build, on the %s thread", (thread) => {
  test("pathing is on wasm and gives the bits that Node gives", async () => {
    expect(await run(thread)).toEqual({ backend: "wasm", results });
  });

  test("pathing falls back and gives the same bits where the policy forbids WebAssembly", async () => {
    expect(await run(thread, "script-src 'self'")).toEqual({ backend: "reference", results });
  });

  test("'wasm-unsafe-eval' is all that the policy has to allow", async () => {
    expect(await run(thread, "script-src 'self' 'wasm-unsafe-eval'")).toEqual({ backend: "wasm", results });
  });
});

test("asking for wasm by name throws where the policy forbids it", async () => {
  expect(await run("forced", "script-src 'self'")).toEqual({ error: expect.stringMatching(/WebAssembly/) });
});

test("wasmFrom works on the shipped .wasm", async () => {
  expect(await run("shipped")).toEqual({ backend: "wasm", results });
});

describe("within Chromium's limit of 125 live memories", () => {
  test("2,000 fields of 64 x 64 and 300 of 512 x 512 live at once", async () => {
    expect(await run("hold")).toEqual({ small: 2000, large: 300 });
  });

  test("20,000 fields are created and dropped", async () => {
    expect(await run("churn")).toEqual({ dropped: 20_000, keptIsIntact: true });
  });
});
