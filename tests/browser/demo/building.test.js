import { expect, test } from "vitest";
import { DARK_RED, GREY, LAPTOP, PHONE, playLevel, RED, ROCK, TEAL, useDemo, YELLOW } from "../support/demo.js";

const start = useDemo();

test("the previewed route is the route after building", async () => {
  const player = await start();
  await player.drag([10, 5], [10, 11]);
  const before = await player.cellsShowing("scenery", TEAL);
  await player.hover(10, 12);
  await player.sees("verdict", /^\+0\.8 · route 34\.3$/);
  const previewed = await player.cellsShowing("action", YELLOW);
  expect(previewed).not.toEqual(before);

  await player.click(10, 12);
  await player.sees("route", "34.3");
  // The marks for the spawn and the exit cover the ends of the dashed line.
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
      await player.sees("verdict", /^\+/);
      expect(await player.pixelsUnderTooltip("action", YELLOW), `aiming at ${column},${row}`).toBe(0);
    }
  }
});

test("previewed routes stay dashed where they merge", async () => {
  const player = await start();
  player.size = [20, 3];
  const dashesNearExit = async (entries, route) => {
    await player.openLevel("level.txt", `${entries.padEnd(19, ".")}E\n${"#".repeat(20)}\n${".".repeat(20)}`);
    await player.sees("route", route);
    await player.hover(2, 2);
    const [middle] = await player.pixelOf(10, 0);
    return (await player.pointsShowing("action", YELLOW)).filter(({ x }) => x > middle).length;
  };
  const alone = await dashesNearExit("S", "19.0");
  expect(alone).toBeGreaterThan(0);
  expect(await dashesNearExit("SSSS", "70.0")).toBeLessThan(1.3 * alone);
});

test("a sealing tower is refused with its reason, and the spawn is marked", async () => {
  const player = await start();
  await player.drag([10, 0], [10, 16]);
  const before = await player.status();
  expect(before.cash).toBe("$266");
  await player.click(10, 17);
  await player.sees("verdict", "That would block the only route.");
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

test("selling any cell of a 2 x 2 tower frees all of it", async () => {
  const player = await start();
  await player.choose("Cannon");
  await player.click(10.4, 9.4);
  expect(await player.status()).toMatchObject({ cash: "$240", route: "31.8" });
  await player.choose("Sell");
  await player.click(11, 10);
  expect(await player.status()).toMatchObject({ cash: "$285", route: "31.0" });
});

test("high ground is told from rock, and can be built on", async () => {
  const player = await start();
  await playLevel(player, "S...E\n.^.#.");
  expect(await player.text("legend")).toContain("High ground");
  expect(await player.cellsShowing("scenery", ROCK)).toEqual(["3,1"]);
  await player.click(3, 1);
  await player.click(1, 1);
  expect(await player.cellsShowing("scenery", GREY)).toEqual(["1,1"]);
});

test.each([1.25, 2])("a click builds on the previewed cell on a screen scaled by %d", async (deviceScaleFactor) => {
  const player = await start({ ...LAPTOP, deviceScaleFactor });
  const { x, y, width } = await player.box("board");
  const columns = [11, 12, 13, 14, 15];
  // Just inside each cell's left edge, where a whole pixel may be in the cell before.
  for (const column of columns) await player.page.mouse.click(x + (column * width) / 32 + 0.1, y + width / 64);
  expect(await player.cellsShowing("scenery", GREY)).toEqual(columns.map((column) => `${column},0`));
});

test("a tower does not shoot through rock", async () => {
  const player = await start();
  await playLevel(player, "S.......E\n#########\n.........");
  await player.choose("Gun");
  for (const column of [2, 4, 6]) await player.click(column, 2);
  await player.choose("3×");
  await player.press("Send wave");
  await player.skipUntil("lives", "10");
  expect(await player.text("cash")).toBe("$255");
});
