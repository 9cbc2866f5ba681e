import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "vite";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { launchChromium, openPage } from "./chromium.js";
import { installFrameClock } from "./clock.js";
import { installPixelReaders } from "./pixels.js";
import { Player } from "./player.js";
import { installSeededRandom } from "./random.js";
import { DEMO } from "./site.js";

export const YELLOW = [255, 216, 77];
export const TEAL = [47, 191, 168];
export const RED = [255, 84, 112];
export const DARK_RED = [143, 39, 66];
export const ORANGE = [255, 138, 92];
export const GREEN = [126, 231, 135];
export const GREY = [120, 135, 168];
export const ROCK = [52, 64, 92];
export const WHITE = [244, 247, 255];
export const LAPTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const INIT_SCRIPT = [installFrameClock, installPixelReaders, installSeededRandom].map((run) => `(${run})();`).join("");
const CHROMIUM = { launch: launchChromium, open: openPage, resize: (page, size) => page.setViewportSize(size), Player };

/** Shared by all suites; see setup.js. */
const productionBuild = () => ({ url: inject("demoUrl"), close() {} });

/** As `npm run demo` serves it. */
export async function developmentServer() {
  const cacheDir = mkdtempSync(join(tmpdir(), "mazefield-demo-"));
  const server = await createServer({
    root: DEMO,
    cacheDir,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0, watch: null },
  });
  await server.listen();
  const close = () => server.close().then(() => rmSync(cacheDir, { recursive: true, force: true }));
  return { url: server.resolvedUrls.local[0], close };
}

/** Serves the demo for a suite, fails any test that leaves a complaint in the console, and returns how to start one. */
export function useDemo({ driver = CHROMIUM, host = productionBuild } = {}) {
  /** By device. Opening a page costs more than most tests do, so each test loads the demo into one that is open. */
  const pages = new Map();
  let browser;
  let server;
  let opened;
  let loads = 0;

  beforeAll(async () => {
    [browser, server] = await Promise.all([driver.launch(), host()]);
  });

  afterEach(async () => {
    const { page, complaints } = opened;
    await page.mouse.move(0, 0);
    await page.unrouteAll?.();
    // After the demo's own listener, which saves the game.
    await page.evaluate(() => addEventListener("pagehide", () => localStorage.clear()));
    expect(complaints.splice(0), "the console").toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  return async function start(device = LAPTOP) {
    const { viewport, ...screen } = device;
    const key = JSON.stringify(screen);
    // A new address each time, or the browser would bring back the scroll position.
    const url = `${server.url}?load=${++loads}`;
    opened = pages.get(key);
    if (opened) {
      await driver.resize(opened.page, viewport);
      await opened.page.goto(url);
    } else {
      opened = await driver.open(browser, url, device, INIT_SCRIPT);
      pages.set(key, opened);
    }
    const player = new driver.Player(opened.page);
    // On an upright phone the board lies on its side.
    if (viewport.height > viewport.width) player.size = [18, 32];
    await player.sees("route", "31.0");
    return player;
  };
}

/** Opens the demo in a second tab, which shares the first one's storage. */
export async function openSecondTab({ page }) {
  const tab = await page.context().newPage();
  await tab.addInitScript(INIT_SCRIPT);
  await tab.goto(page.url());
  return new Player(tab);
}

/** Text for a level of `width` x `height` cells, from what each is. */
export function levelText(width, height, tileAt) {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => tileAt(x, y)).join("")).join(
    "\n",
  );
}

/** Starts a paused game on a text level. */
export async function playLevel(player, text) {
  const rows = text.split("\n");
  await player.choose("Pause");
  await player.openLevel("level.txt", text);
  await expect.poll(() => player.chosen("map")).toBeUndefined();
  player.size = [rows[0].length, rows.length];
}
