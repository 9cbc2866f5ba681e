import { expect, test } from "vitest";
import { GREY, levelText, PHONE, playLevel, useDemo } from "../support/demo.js";

const start = useDemo();

test("on a phone the board lies on its side, one tap previews and a second builds", async () => {
  const player = await start(PHONE);
  await player.tap(9, 10);
  await player.sees("verdict", "+0.8 · route 31.8");
  expect(await player.status()).toMatchObject({ cash: "$300", route: "31.0" });
  await player.tap(9, 10);
  await player.sees("route", "31.8");
  expect(await player.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a second tap counts anywhere in the same cell, and nowhere in the next", async () => {
  const player = await start(PHONE);
  await player.tap(4.65, 9.65);
  expect(await player.hint()).toBe("Tap again to build");
  await player.tap(5.35, 10.35);
  expect(await player.cellsShowing("scenery", GREY)).toEqual(["5,10"]);
  await player.tap(5.4, 14);
  await player.tap(5.6, 14);
  expect((await player.status()).cash).toBe("$298");

  await player.choose("Sell");
  await player.tap(5.4, 10);
  expect(await player.hint()).toBe("Tap again to sell");
  await player.tap(5.6, 10);
  expect(await player.tooltip()).toBe("Nothing to sell here.");
  expect((await player.status()).cash).toBe("$298");
});

test("a cannon is confirmed by a tap near its middle, whichever of its cells that hits", async () => {
  const player = await start(PHONE);
  await player.choose("Cannon");
  await player.tap(5.3, 10.3);
  await player.tap(5.7, 10.7);
  expect((await player.status()).cash).toBe("$240");
});

test("a refused second tap keeps its reason", async () => {
  const player = await start(PHONE);
  for (const _ of [1, 2, 3]) {
    await player.tap(9, 31);
    expect([await player.tooltip(), await player.hint()]).toEqual(["You can't build on the exit.", ""]);
  }
});

test("a pinch makes cells large, a finger moves the map, and taps still hit the cell under them", async () => {
  const player = await start(PHONE);
  // Near the middle: until the board is as wide as the screen, it grows about its centre line.
  const [x, y] = await player.pixelOf(7, 12);
  await player.swipe(
    [
      [x, y - 30],
      [x, y - 100],
    ],
    [
      [x, y + 30],
      [x, y + 100],
    ],
  );
  await player.swipe([
    [x, y],
    [x + 50, y + 80],
  ]);
  expect(await player.tooltip()).toBeUndefined();
  for (const _ of [1, 2]) await player.page.touchscreen.tap(x + 50, y + 80);
  const xs = (await player.pointsShowing("scenery", GREY)).map((point) => point.x);
  expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(36);
  for (const _ of [1, 2]) await player.press("Zoom out");
  expect(await player.cellsShowing("scenery", GREY)).toEqual(["7,12"]);
});

test("in a swarm one finger paints, a refused tap says why, and a pinch paints nothing", async () => {
  const player = await start(PHONE);
  await playLevel(
    player,
    levelText(20, 70, (x, y) => (x === 10 && { 1: "S", 68: "E" }[y]) || "."),
  );
  await player.tap(10, 68);
  expect(await player.tooltip()).toBe("You can't build on the exit.");
  const [x, y] = await player.pixelOf(10, 35);
  await player.swipe(
    [
      [x, y - 30],
      [x, y - 50],
    ],
    [
      [x, y + 30],
      [x, y + 50],
    ],
  );
  await player.press("Zoom out");
  expect((await player.status()).route).toBe("67.0");
  await player.swipe([await player.pixelOf(2, 30), await player.pixelOf(19, 30)]);
  expect(await player.cellsShowing("scenery", GREY)).toHaveLength(3 * 19);
});

test("a refused drag says why once the finger has lifted", async () => {
  const player = await start(PHONE);
  for (const _ of [1, 2]) await player.tap(5, 10);
  await player.choose("Move");
  await player.swipe([await player.pixelOf(5, 10), await player.pixelOf(9, 31)]);
  expect(await player.text("toast")).toBe("You can't build on the exit.");
  expect(await player.cellsShowing("scenery", GREY)).toEqual(["5,10"]);

  await playLevel(
    player,
    levelText(20, 70, (x, y) => (x === 10 && { 1: "S", 68: "E" }[y]) || "."),
  );
  await player.choose("Gun");
  await player.swipe([await player.pixelOf(10, 1), await player.pixelOf(10, 20)]);
  expect(await player.text("toast")).toBe("You can't build where enemies enter.");
});
