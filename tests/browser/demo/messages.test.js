import { expect, test } from "vitest";
import { playLevel, useDemo } from "../support/demo.js";

const start = useDemo();

test("a banner goes with its button or with Escape, and gives its room back", async () => {
  const player = await start();
  const board = await player.box("board");
  for (const dismiss of [() => player.press("Dismiss the error"), () => player.type("Escape")]) {
    await player.openLevel("bad.txt", "?");
    await player.sees("error", /^bad/);
    await dismiss();
    await player.sees("error", "");
    expect(await player.focused()).toBe("board");
    expect(await player.box("board")).toEqual(board);
  }
});

test("the space round the hexagon is off the map", async () => {
  const player = await start();
  await player.choose("Hex");
  player.size = [19.5, 19];
  await player.click(1, 1);
  expect(await player.tooltip()).toBeUndefined();
  await player.choose("Cannon");
  await player.hover(4.7, 0);
  expect(await player.tooltip()).toBe("That is off the map.");
});

test("the page calls the exit what the library's refusals call it", async () => {
  const player = await start();
  await player.hover(31, 9);
  expect(await player.tooltip()).toBe("You can't build on the exit.");
  expect(await player.page.textContent("body")).not.toMatch(/\b(core|entry)\b/i);
});

test("each cost has a colour of its own, and the legend names what the map has", async () => {
  const player = await start();
  const names = () => player.page.locator("#legend li").allTextContents();
  const always = ["Spawn", "Exit", "Route now", "If you build", "Runner", "Brute", "Flyer"];
  expect(await names()).toEqual(always);
  await playLevel(player, "S........E\n23456789_#");
  const terrain = ["Rock", "Unbuildable", ...[2, 3, 4, 5, 6, 7, 8, 9].map((cost) => `Cost ${cost}`)];
  expect(await names()).toEqual([...always, ...terrain]);
  const colors = await player.page.$$eval("#legend .tile", (all) =>
    all.map((tile) => tile.style.color.match(/\d+/g).map(Number)),
  );
  for (const [index, color] of colors.slice(2).entries()) {
    const cells = await player.cellsShowing("scenery", color);
    // The soft edge of a digit can pass through another cost's colour, but only its own fills a cell.
    const own = (await player.pointsShowing("scenery", color)).length;
    expect(cells).toContain(`${index},1`);
    expect(own / 72 ** 2).toBeCloseTo(0.9, 0);
  }
});
