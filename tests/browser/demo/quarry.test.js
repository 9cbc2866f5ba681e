import { expect, test } from "vitest";
import { DARK_RED, GREY, ORANGE, PHONE, TEAL, useDemo, YELLOW } from "../support/demo.js";

const open = useDemo();
const FENCE = [227, 183, 120];
const CRACKED = [122, 102, 82];

async function start(device) {
  const player = await open(device);
  await player.choose("Quarry");
  player.size = device ? [14, 24] : [24, 14];
  await player.sees("route", "26.3");
  return player;
}

/** Those of some cells that the teleporter skips. From its far end, the route turns back to column 16. */
const betweenEnds = (cells) => cells.filter((cell) => /^(9|1[0-5]),/.test(cell));

/** The columns and rows that the player's fences span, to the nearest grid line. */
async function fenceBounds(player) {
  const points = await player.pointsShowing("scenery", FENCE);
  const board = await player.box("board");
  const span = (axis) => {
    const lines = points.map((point) => Math.round(((point[axis] - board[axis]) * player.size[0]) / board.width));
    return [Math.min(...lines), Math.max(...lines)];
  };
  return points.length > 0 ? { x: span("x"), y: span("y") } : undefined;
}

test("lanes and previews are drawn broken at the teleporter, and enemies come out at its far end", async () => {
  const player = await start();
  expect(await player.text("legend")).toMatch(/Later spawn.*Teleporter.*Ledge.*Cracked rock/);
  await player.hover(17, 4);
  for (const drawn of [await player.cellsShowing("scenery", TEAL), await player.cellsShowing("action", YELLOW)]) {
    expect(drawn).toEqual(expect.arrayContaining(["7,9", "22,10"]));
    expect(betweenEnds(drawn)).toEqual([]);
  }
  await player.hover(8, 10);
  expect(await player.tooltip()).toBe("You can't build on a teleporter.");
  await player.press("Send wave");
  await player.skip(6);
  const enemies = await player.cellsShowing("action", ORANGE);
  expect(enemies.filter((cell) => cell.startsWith("17,"))).not.toEqual([]);
  expect(betweenEnds(enemies)).toEqual([]);
});

test("the ledge leads down and not up, so the later spawn below it cannot be walled in", async () => {
  const player = await start();
  expect(await player.cellsShowing("scenery", TEAL)).toEqual(expect.arrayContaining(["3,5", "4,6"]));
  // This wall is open only at the top, along the ledge.
  await player.drag([1, 6], [1, 13]);
  expect([await player.tooltip(), await player.hint()]).toEqual([
    "That would cut off the spawn that opens later.",
    "The drag stopped here.",
  ]);
  expect(await player.text("cash")).toBe(`$${300 - 2 * 7}`);
  await player.choose("No-build spots");
  expect(await player.cellsShowing("scenery", DARK_RED)).toContain("1,13");
});

test("the second spawn opens with the fourth wave, and enemies come from it", async () => {
  const player = await start();
  await player.choose("Cannon");
  for (const [column, row] of [
    [4, 2],
    [6, 6],
    [18, 3],
    [15, 3],
  ])
    await player.click(column + 0.3, row + 0.3);
  await player.choose("3×");
  const isOpen = async () => (await player.cellsShowing("scenery", TEAL)).includes("0,12");
  for (const _ of [1, 2, 3]) {
    await player.press("Send wave");
    await player.skip(3, 100);
  }
  expect(await isOpen()).toBe(false);
  await player.press("Send wave");
  expect(await player.text("announcer")).toBe("Wave 4 is coming, and a second spawn has opened.");
  expect(await isOpen()).toBe(true);
  await player.skip(0.4);
  expect((await player.cellsShowing("action", ORANGE)).filter((cell) => /^[12],1[123]$/.test(cell))).not.toEqual([]);
  await player.press("Restart");
  expect(await isOpen()).toBe(false);
});

test("one blast shortens the route of an untouched map", async () => {
  const player = await start();
  await player.choose("Blast");
  await player.click(19, 6);
  expect(await player.status()).toMatchObject({ cash: "$290", route: "23.7" });
});

test("cracked rock is blasted for a price, with a preview, and leaves ground to build on", async () => {
  const player = await start();
  await player.choose("Blast");
  await player.click(11, 3);
  expect(await player.tooltip()).toBe("Only cracked rock can be blasted.");
  // With the teleporter shut off, a way through the ridge is a short cut.
  await player.choose("Barrier");
  await player.drag([16, 1], [18, 1], [18, 3], [16, 3], [16, 2]);
  await player.choose("Blast");
  await player.click(11, 6);
  const before = await player.status();
  await player.hover(12, 6);
  const [, route] = (await player.tooltip()).match(/^−\d\.\d · route (.*)/);
  await player.click(12, 6);
  expect(await player.status()).toEqual({ ...before, cash: "$264", route });
  expect(await player.cellsShowing("scenery", TEAL)).toContain("12,6");
  expect(await player.cellsShowing("scenery", CRACKED)).not.toContain("12,6");
  await player.press("Undo");
  expect(await player.status()).toEqual(before);
  expect(await player.cellsShowing("scenery", CRACKED)).toContain("12,6");
  await player.choose("Barrier");
  await player.click(11, 6);
  expect(await player.cellsShowing("scenery", GREY)).toContain("11,6");
});

test("a fence goes on the side under the pointer, is dragged in a straight line, and can be sold", async () => {
  const player = await start();
  await player.choose("Fence");
  await player.hover(1, 3.4);
  const [, route] = (await player.tooltip()).match(/^\+0\.\d · route (.*)/);
  expect(route).not.toBe("26.3");
  await player.drag([1, 3.4], [4, 4.2]);
  expect(await fenceBounds(player)).toEqual({ x: [1, 5], y: [4, 4] });
  expect(await player.text("cash")).toBe("$288");
  await player.choose("Sell");
  for (const column of [2, 3, 4]) await player.click(column, 4);
  expect(await fenceBounds(player)).toEqual({ x: [1, 2], y: [4, 4] });
  expect(await player.status()).toMatchObject({ cash: "$294", route });
  await player.click(2, 5.4);
  expect(await player.tooltip()).toBe("Nothing to sell here.");
});

test("a Sell drag sells every fence on its way, and leaves a gun and the ledge", async () => {
  const player = await start();
  await player.choose("Fence");
  await player.drag([1, 4.4], [5, 4.4]);
  await player.choose("Gun");
  await player.click(7, 5);
  await player.choose("Sell");
  await player.drag([1, 5], [8, 5]);
  expect(await fenceBounds(player)).toBeUndefined();
  expect(await player.text("cash")).toBe(`$${300 - 5 * 3 - 20 + 5 * 2}`);
  await player.press("Undo");
  expect(await fenceBounds(player)).toEqual({ x: [1, 6], y: [5, 5] });
});

test("a fence is refused on the ledge, and where it would seal the route", async () => {
  const player = await start();
  await player.choose("Fence");
  for (const spot of [
    [23, 10.6],
    [23, 11.4],
  ])
    await player.click(...spot);
  for (const [spot, refusal] of [
    [[22.6, 11], "That would block the only route."],
    [[23, 10.4], "A fence is already there."],
    [[2, 5.4], "A ledge is already there."],
    [[10.4, 3], "Rock needs no fence."],
  ]) {
    await player.click(...spot);
    expect(await player.tooltip()).toBe(refusal);
  }
  expect(await player.text("cash")).toBe("$294");
});

test("by keyboard, R turns a fence to each side of the cell", async () => {
  const player = await start();
  await player.tabToBoard();
  await player.type("ArrowRight", "ArrowRight", "6");
  expect(await player.hint()).toBe("R turns the fence");
  await player.type("r");
  expect(await player.text("announcer")).toMatch(/^Row 8, column 15, bottom side\. \+/);
  await player.type("Enter");
  expect(await fenceBounds(player)).toEqual({ x: [14, 15], y: [8, 8] });
  await player.type("r", "Enter", "r", "Enter", "r", "Enter");
  expect(await fenceBounds(player)).toEqual({ x: [14, 15], y: [7, 8] });
  expect(await player.text("cash")).toBe("$288");
});

test("by touch, a tap on another side of the cell aims again, and one on the same side builds", async () => {
  const player = await start(PHONE);
  await player.choose("Fence");
  await player.tap(8.4, 14);
  await player.tap(8, 14.4);
  expect([await player.hint(), await fenceBounds(player)]).toEqual(["Tap again to build", undefined]);
  await player.tap(8, 14.6);
  expect(await fenceBounds(player)).toEqual({ x: [8, 9], y: [15, 15] });
});

test("another map has neither Fence nor Blast", async () => {
  const player = await start();
  await player.choose("Blast");
  await player.choose("Open");
  await player.tabToBoard();
  await player.type("6", "7");
  expect(await player.chosen("tool")).toBe("barrier");
});
