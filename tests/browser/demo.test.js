import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { launchChromium, openPage } from "./support/chromium.js";
import { Player } from "./support/player.js";
import { ROOT, serve, viteBuild } from "./support/site.js";

const YELLOW = [255, 216, 77];
const TEAL = [47, 191, 168];
const RED = [255, 84, 112];
const DARK_RED = [143, 39, 66];
const ORANGE = [255, 138, 92];
const GREEN = [126, 231, 135];
const LAPTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const site = mkdtempSync(join(tmpdir(), "mazefield-demo-"));
let browser;
let server;
let opened;

beforeAll(async () => {
  browser = await launchChromium();
  viteBuild(join(ROOT, "examples/demo"), "--outDir", site);
  // Under a sub-path, as on a project's web pages.
  server = await serve(site, { base: "/games/demo/" });
});

afterEach(async () => {
  await opened.page.close();
  expect(opened.complaints, "the console").toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
  rmSync(site, { recursive: true, force: true });
});

async function start(device = LAPTOP) {
  opened = await openPage(browser, server.url, device);
  const player = new Player(opened.page);
  await player.sees("route", "31.0");
  return player;
}

describe("building", () => {
  test("the previewed route is the route after building", async () => {
    const player = await start();
    await player.drag([10, 5], [10, 11]);
    const before = await player.cellsShowing("scenery", TEAL);
    await player.hover(10, 12);
    await player.sees("tooltip", /^\+0\.8 · route 34\.3$/);
    const previewed = await player.cellsShowing("action", YELLOW);
    expect(previewed).not.toEqual(before);

    await player.click(10, 12);
    await player.sees("route", "34.3");
    // The marks for the entry and the core cover the ends of the dashed line.
    const between = (cells) => cells.filter((cell) => cell !== "0,9" && cell !== "31,9");
    expect(between(previewed)).toHaveLength(30);
    expect(between(await player.cellsShowing("scenery", TEAL))).toEqual(between(previewed));
  });

  test.each([
    ["a laptop", LAPTOP, [32, 18], (player, column, row) => player.hover(column, row)],
    ["a phone", PHONE, [18, 32], (player, column, row) => player.tap(row, column)],
  ])("the tooltip keeps off the previewed route on %s", async (_, device, size, aimAt) => {
    const player = await start(device);
    player.size = size;
    for (const column of [1, 15, 30]) {
      for (const row of [8, 9, 10]) {
        await aimAt(player, column, row);
        await player.sees("tooltip", /^\+/);
        expect(await player.pixelsUnderTooltip("action", YELLOW), `aiming at ${column},${row}`).toBe(0);
      }
    }
  });

  test("previewed routes stay dashed where they merge", async () => {
    const player = await start();
    player.size = [20, 3];
    const dashesNearCore = async (entries, route) => {
      await player.openLevel("level.txt", `${entries.padEnd(19, ".")}E\n${"#".repeat(20)}\n${".".repeat(20)}`);
      await player.sees("route", route);
      await player.hover(2, 2);
      const [middle] = await player.pixelOf(10, 0);
      return (await player.pointsShowing("action", YELLOW)).filter(({ x }) => x > middle).length;
    };
    const alone = await dashesNearCore("S", "19.0");
    expect(alone).toBeGreaterThan(0);
    expect(await dashesNearCore("SSSS", "70.0")).toBeLessThan(1.3 * alone);
  });

  test("a sealing tower is refused with its reason, and the entry is marked", async () => {
    const player = await start();
    await player.drag([10, 0], [10, 16]);
    const before = await player.status();
    expect(before.cash).toBe("$266");
    await player.click(10, 17);
    await player.sees("tooltip", "That would block the only route.");
    expect(await player.status()).toEqual(before);
    expect(await player.cellsShowing("action", RED)).toEqual(expect.arrayContaining(["10,17", "1,9"]));

    await player.choose("No-build spots");
    const forbidden = await player.cellsShowing("scenery", DARK_RED);
    expect(forbidden).toContain("10,17");
    expect(forbidden).not.toContain("20,5");
  });

  test("a tower just built or sold draws no refusal until the pointer returns or presses again", async () => {
    const player = await start();
    await player.choose("Cannon");
    await player.click(10.4, 4.4);
    expect(await player.tooltip()).toBeUndefined();
    expect(await player.cellsShowing("action", RED)).toEqual([]);
    await player.hover(11.4, 4.4);
    expect(await player.tooltip()).toBeUndefined();
    await player.hover(20, 4);
    expect(await player.tooltip()).toMatch(/^\+/);
    await player.hover(10.4, 4.4);
    expect(await player.tooltip()).toBe("Something is already there.");

    await player.choose("Sell");
    await player.click(10, 4);
    expect(await player.tooltip()).toBeUndefined();
    await player.click(10, 4);
    expect(await player.tooltip()).toBe("Nothing to sell here.");
  });

  test.each(["Open", "Stress"])("a wall just dragged on the %s map draws no refusal", async (map) => {
    const player = await start();
    await player.choose("Pause");
    await player.choose(map);
    const before = await player.status();
    await player.drag([1, 4], [1, 13]);
    expect((await player.status()).route).not.toBe(before.route);
    expect(await player.tooltip()).toBeUndefined();
  });

  test("selling any cell of a 2 x 2 tower frees all of it", async () => {
    const player = await start();
    await player.choose("Cannon");
    await player.click(10.4, 9.4);
    expect(await player.status()).toMatchObject({ cash: "$240", route: "31.8" });
    await player.choose("Sell");
    await player.click(11, 10);
    expect(await player.status()).toMatchObject({ cash: "$285", route: "31.0" });
  });

  test("on a phone the board lies on its side, one tap previews and a second builds", async () => {
    const player = await start(PHONE);
    player.size = [18, 32];
    await player.tap(9, 10);
    await player.sees("tooltip", "+0.8 · route 31.8");
    expect(await player.status()).toMatchObject({ cash: "$300", route: "31.0" });
    await player.tap(9, 10);
    await player.sees("route", "31.8");
    expect(await player.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

describe("layout", () => {
  test.each([
    [390, 844],
    [360, 740],
    [844, 390],
    [932, 430],
  ])("the board and the tools are in view on a %i x %i phone", async (width, height) => {
    const { page } = await start({ ...PHONE, viewport: { width, height } });
    for (const part of ["#board", ".tools", "#send-wave"]) {
      const box = await page.locator(part).boundingBox();
      expect(box.x + box.width, part).toBeLessThanOrEqual(width);
      expect(box.y + box.height, part).toBeLessThanOrEqual(height);
    }
  });

  test.each([390, 360, 320])("segment labels are centred in their boxes on a phone %i pixels wide", async (width) => {
    const { page } = await start({ ...PHONE, viewport: { width, height: 844 } });
    const labels = await page.locator(".segments label").evaluateAll((all) =>
      all.map((label) => {
        const range = document.createRange();
        range.selectNode(label.lastChild);
        const [text, own, group] = [range, label, label.parentElement].map((part) => part.getBoundingClientRect());
        const offCentre = Math.abs(text.top + text.bottom - own.top - own.bottom) / 2;
        return { name: label.textContent, offCentre, roomLeft: group.right - own.right };
      }),
    );
    expect(labels).toHaveLength(9);
    expect(labels.filter(({ offCentre, roomLeft }) => offCentre > 0.75 || roomLeft < 3)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
});

describe("waves", () => {
  test("waves arrive and take lives, until the game is over and starts again", async () => {
    const player = await start();
    await player.choose("3×");
    await player.press("Send wave");
    await player.sees("lives", "10");
    await player.press("Send wave");
    await player.sees("lives", "0");
    await player.press("Play again");
    expect(await player.status()).toEqual({ cash: "$300", lives: "20", wave: "0", enemies: "0", route: "31.0" });
  });

  test("towers kill a wave and earn its bounty", async () => {
    const player = await start();
    await player.choose("Gun");
    for (let column = 4; column < 28; column += 2) await player.click(column, 8);
    await player.choose("3×");
    await player.press("Send wave");
    // $300, less 12 guns, plus the bonus for a wave and 10 bounties.
    await player.sees("cash", `$${300 - 12 * 20 + 15 + 10 * 3}`);
    expect(await player.status()).toMatchObject({ lives: "20", enemies: "0" });
  });

  test("enemies walk on top of the previewed route", async () => {
    const player = await start();
    await player.press("Send wave");
    await player.sees("enemies", /^([3-9]|10)$/);
    await player.choose("Pause");
    const uncovered = (await player.pointsShowing("action", ORANGE)).length;
    await player.hover(20, 2);
    await player.sees("tooltip", "+0.0 · route 31.0");
    expect((await player.pointsShowing("action", ORANGE)).length).toBeGreaterThan(0.95 * uncovered);
  });

  test("health bars stay level when the board lies on its side", async () => {
    const player = await start(PHONE);
    player.size = [18, 32];
    await player.choose("Gun");
    await player.tap(8, 4);
    await player.tap(8, 4);
    await player.press("Send wave");
    // Enemies file down one column, so upright bars would together be only a few pixels wide.
    const width = async () => {
      const xs = (await player.pointsShowing("action", GREEN)).map(({ x }) => x);
      return Math.max(...xs) - Math.min(...xs);
    };
    await expect.poll(width).toBeGreaterThan(4);
  });

  test("switching backends keeps the game", async () => {
    const player = await start();
    await player.drag([20, 3], [20, 14]);
    await player.press("Send wave");
    await player.sees("enemies", /^([3-9]|10)$/);
    await player.choose("Pause");
    const look = async () => [await player.status(), await player.checksum("scenery"), await player.checksum("action")];
    const before = await look();
    expect(before[0].enemies).not.toBe("0");
    await player.sees("wasm-build", /ms$/);
    await player.sees("reference-build", "–");

    await player.choose("TypeScript");
    expect(await look()).toEqual(before);
    await player.click(5, 0);
    await player.sees("reference-build", /ms$/);
    await player.choose("WebAssembly");
    await player.choose("3×");
    await player.sees("lives", "10");
  });
});

describe("maps", () => {
  test.each([
    ["Open", "31.0"],
    ["Hex", "27.0"],
    ["Stress", /^5\d\d\.\d$/],
  ])("each overlay draws something of its own on the %s map", async (map, route) => {
    const player = await start();
    await player.choose("Pause");
    await player.choose(map);
    await player.sees("route", route);
    const pictures = [await player.checksum("scenery")];
    for (const overlay of ["Distance", "Flow", "No-build spots", "Wall gains"]) {
      await player.choose(overlay);
      await expect.poll(async () => pictures.includes(await player.checksum("scenery"))).toBe(false);
      pictures.push(await player.checksum("scenery"));
    }
  });

  test("dragging paints a wall through 50,000 enemies", async () => {
    const player = await start();
    await player.choose("Stress");
    await player.sees("enemies", "50,000");
    const before = Number(await player.text("route"));
    await player.drag([16, 2], [16, 15]);
    await expect.poll(async () => Number(await player.text("route"))).toBeGreaterThan(before + 50);
    await player.sees("enemies", "50,000");
  });

  test("a wall in a swarm is refused for its true reason, whoever stands under it", async () => {
    const player = await start();
    await player.choose("Pause");
    await player.openLevel("corridor.txt", `S${".".repeat(49)}${"_".repeat(49)}E`);
    await player.sees("route", "99.0");
    player.size = [100, 1];
    // Enemies are scattered at random, so try enough spots to meet some.
    for (let column = 4; column < 96; column += 7) {
      await player.hover(column, 0);
      const reason = column < 50 ? "That would block the only route." : "You can't build on that ground.";
      expect(await player.tooltip()).toBe(reason);
    }
  });

  test("a bad level file shows its error as text and leaves the game alone", async () => {
    const player = await start();
    await player.openLevel("<b>bad</b>.txt", "S..\n.<E");
    await player.sees("error", /^<b>bad<\/b>\.txt: .*line 2.*unknown character "<"/);
    await player.openLevel("sealed.txt", "S#E");
    await player.sees("error", /^sealed\.txt: .*cannot reach an exit/);
    await player.openLevel("solid.txt", "##\n##");
    await player.sees("error", "solid.txt: this level has no free cell");
    expect(await player.status()).toMatchObject({ route: "31.0" });

    await player.openLevel("good.txt", "S...E");
    await player.sees("route", "4.0");
    await player.sees("error", "");
  });

  test("a level file opens as Windows editors save it", async () => {
    const player = await start();
    for (const [index, mark] of ["", "\uFEFF"].entries()) {
      const floor = ".".repeat(index);
      await player.openLevel("level.txt", `${mark}S${floor}E\r\n.${floor}.\r\n`);
      await player.sees("route", `${index + 1}.0`);
    }
  });

  test("a file that is empty, huge or a picture is turned down in plain words", async () => {
    const player = await start();
    await player.openLevel("empty.txt", "");
    await player.sees("error", /^empty\.txt: the level is empty/);
    await player.openLevel("wide.txt", ".".repeat(2000));
    await player.sees("error", /^wide\.txt: the demo shows up to 1024 x 1024 cells/);
    await player.openLevel("huge.txt", Buffer.alloc(9 * 2 ** 20, "."));
    await player.sees("error", "huge.txt: the demo reads files of up to 8 MiB");
    for (const type of ["png", "jpeg"]) {
      await player.openLevel(`level.${type}`, await player.page.screenshot({ type }));
      await player.sees("error", new RegExp(`^level.${type}: line 1, column 1: unknown character`));
    }
    expect(await player.status()).toMatchObject({ route: "31.0" });
  });

  test("the player's level is marked as the map in play, and a tiny one is not blown up", async () => {
    const player = await start();
    const background = (name) =>
      player.page.getByText(name, { exact: true }).evaluate((label) => getComputedStyle(label).backgroundColor);
    const [marked, plain] = [await background("Open"), await background("Your level…")];
    await player.openLevel("tiny.txt", "S.\n.E");
    await player.sees("route", "1.4");
    expect([await background("Open"), await background("Your level…")]).toEqual([plain, marked]);
    expect((await player.page.locator("#board").boundingBox()).width).toBe(144);
    await player.choose("Open");
    expect([await background("Open"), await background("Your level…")]).toEqual([marked, plain]);
  });

  test("a Moving AI map gets an entry and a core at the ends of its largest area", async () => {
    const player = await start();
    await player.openLevel("hall.map", "type octile\nheight 1\nwidth 9\nmap\n.@.......\n");
    await player.sees("route", "6.0");
  });
});
