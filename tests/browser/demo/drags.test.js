import { expect, test } from "vitest";
import { GREY, levelText, playLevel, useDemo } from "../support/demo.js";

const start = useDemo();

test.each(["Open", "Stress"])("a wall just dragged on the %s map draws no refusal", async (map) => {
  const player = await start();
  await player.choose("Pause");
  await player.choose(map);
  const before = await player.status();
  await player.drag([1, 4], [1, 13]);
  expect((await player.status()).route).not.toBe(before.route);
  expect(await player.tooltip()).toBeUndefined();
});

const column = (x, from, to) => Array.from({ length: to - from + 1 }, (_, step) => `${x},${from + step}`);
const walls = (player) => player.cellsShowing("scenery", GREY);
const WIDE = levelText(70, 20, (x, y) => (y === 10 && { 0: "S", 69: "E" }[x]) || ".");

test("a drag that leaves the board builds to the edge, and goes on when it comes back", async () => {
  const player = await start();
  await player.drag([10, 4], [10, -2], [14, -2], [14, 2]);
  expect(await walls(player)).toEqual([...column(10, 0, 4), ...column(14, 0, 2)].sort());
  await player.drag([20, 2], [20, -2]);
  await player.hover(24, 5);
  expect((await player.status()).cash).toBe(`$${300 - 2 * 11}`);
});

test("a drag that would seal the route builds up to the last legal cell and says why it stopped", async () => {
  const player = await start();
  await player.drag([10, 0], [10, 19], [14, 19], [14, 10]);
  expect(await walls(player)).toEqual(column(10, 0, 16).sort());
  expect([await player.tooltip(), await player.hint()]).toEqual([
    "That would block the only route.",
    "The drag stopped here.",
  ]);
  expect(await player.text("announcer")).toBe(
    `The drag stopped here. That would block the only route. Route ${await player.text("route")}.`,
  );
  await player.hover(20, 3);
  expect(await player.tooltip()).toMatch(/^\+/);
});

test("so does one fast stroke through a swarm", async () => {
  const player = await start();
  await playLevel(player, WIDE);
  await player.drag([30, 0], [30, 19]);
  expect(await walls(player)).toEqual([29, 30, 31].flatMap((x) => column(x, 0, 18)).sort());
  expect([await player.tooltip(), await player.hint()]).toEqual([
    "That would block the only route.",
    "The drag stopped here.",
  ]);
});

test.each([
  [30, column(20, 0, 3).concat(column(20, 5, 8))],
  [70, [19, 20, 21].flatMap((x) => column(x, 0, 3).concat(column(x, 5, 9)))],
])("a drag goes on past unbuildable ground, and says so, on a map %i wide", async (width, built) => {
  const player = await start();
  await playLevel(
    player,
    levelText(width, 14, (x, y) => (y === 13 && { 0: "S", 9: "E" }[x]) || (y === 4 ? "_" : ".")),
  );
  await player.drag([20, 0], [20, 8]);
  expect(await walls(player)).toEqual(built.sort());
  expect([await player.tooltip(), await player.hint()]).toEqual([
    "You can't build on that ground.",
    "The drag skipped this spot.",
  ]);
});

test("a drag stops when the money runs out", async () => {
  const player = await start();
  await player.choose("Cannon");
  for (const x of [2, 5, 8, 11]) await player.click(x + 0.3, 14.3);
  await player.choose("Barrier");
  await player.drag([0, 2], [31, 2]);
  expect((await player.status()).cash).toBe("$0");
  expect([await player.tooltip(), await player.hint()]).toEqual(["You need $2 more.", "The drag stopped here."]);
});

test.each([
  ["right", "left"],
  ["left", "right"],
])("the right button ends a drag, with the %s one let go first", async (...buttons) => {
  const player = await start();
  const { mouse } = player.page;
  await player.hover(10, 2);
  await mouse.down();
  await player.hover(10, 4);
  await mouse.down({ button: "right" });
  for (const button of buttons) await mouse.up({ button });
  await player.hover(10, 8);
  expect(await walls(player)).toEqual(column(10, 2, 4));
});

test("a drag builds nothing beyond the edge of a zoomed board", async () => {
  const player = await start();
  await player.press("Zoom in");
  await player.drag([10, 3], [10, -3]);
  await player.press("Zoom out");
  const rows = (await walls(player)).map((cell) => Number(cell.split(",")[1]));
  expect(Math.min(...rows)).toBe(4);
});

test("a drag says the route that it leaves, a Sell drag sells every barrier, and Restart ends a pause", async () => {
  const player = await start();
  await player.drag([10, 5], [10, 11]);
  expect(await player.text("announcer")).toBe("The drag is done. Route 33.5.");
  await player.choose("Sell");
  await player.drag([10, 3], [10, 10]);
  expect(await walls(player)).toEqual(["10,11"]);
  await player.choose("Pause");
  await player.press("Restart");
  expect(await player.chosen("speed")).toBe("1");
});

test("a click that slips over a cell's edge builds one barrier, and moves no tower", async () => {
  const player = await start();
  await player.drag([10.4, 3], [10.6, 3]);
  expect(await walls(player)).toEqual(["10,3"]);
  await player.drag([10, 3.4], [10, 3.6]);
  expect(await walls(player)).toEqual(["10,3"]);
  await player.drag([12, 3], [13, 3]);
  expect(await walls(player)).toEqual(["10,3", "12,3", "13,3"]);
});

test("a tower that is dropped beyond the edge of a zoomed board stays where it was", async () => {
  const player = await start();
  await player.click(16, 7);
  await player.press("Zoom in");
  const [{ x, y }] = await player.pointsShowing("scenery", GREY);
  const { mouse } = player.page;
  await mouse.move(x + 10, y + 10);
  await mouse.down();
  await mouse.move(x + 100, y + 10);
  expect(await player.tooltip()).toMatch(/route/);
  await mouse.move((await player.box("board")).right + 60, y);
  expect(await player.tooltip()).toBeUndefined();
  await mouse.up();
  await player.press("Zoom out");
  expect(await walls(player)).toEqual(["16,7"]);
});
