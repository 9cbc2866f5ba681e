import { expect, test } from "vitest";
import { GREY, RED, TEAL, useDemo } from "../support/demo.js";

const start = useDemo();
const BLUE = [77, 163, 255];
const PURPLE = [213, 107, 245];

test("each route has its colour, and the boss walks its own at its full size", async () => {
  const player = await start();
  await player.choose("Routes");
  expect(await player.cellsShowing("scenery", TEAL)).toEqual(expect.arrayContaining(["27,3", "5,14", "31,14"]));
  expect(await player.cellsShowing("scenery", BLUE)).toEqual(expect.arrayContaining(["10,0", "10,17"]));
  expect(await player.cellsShowing("action", TEAL)).toEqual(["0,3", "27,3", "31,14", "5,14"]);
  expect((await player.pointsShowing("scenery", PURPLE)).length).toBeGreaterThan(500);
  expect(await player.text("legend")).toMatch(/Checkpoint.*Main route.*Scouts' route.*Boss's route.*Scout.*Boss/);
  await player.press("Send wave");
  const bossRows = async () => {
    await player.skip(0.4);
    const cells = (await player.cellsShowing("action", PURPLE)).map((cell) => cell.split(",").map(Number));
    return [...new Set(cells.filter(([x]) => x > 2 && x < 29).map(([, y]) => y))].sort();
  };
  await expect.poll(bossRows).toEqual([8, 9]);
});

test("a refusal says whose way is cut", async () => {
  const player = await start();
  await player.choose("Routes");
  for (const [cell, refusal] of [
    [[20, 9], "That would cut off the boss."],
    [[10, 1], "That would cut off the scouts."],
    [[27, 3], "You can't build on a checkpoint."],
  ]) {
    await player.click(...cell);
    expect(await player.tooltip()).toBe(refusal);
    expect(await player.text("announcer")).toBe(refusal);
  }
  for (const row of [3, 14, 10]) await player.click(20, row);
  await player.choose("Cannon");
  await player.hover(21.3, 8.3);
  expect(await player.tooltip()).toBe("That would cut off the main column and the boss.");
  expect(await player.text("cash")).toBe("$294");
});

test("in a siege the way may be sealed, and enemies break through to the base", async () => {
  const player = await start();
  await player.choose("Siege");
  await player.drag([17, 6], [17, 10]);
  await player.hover(17, 11);
  expect(await player.tooltip()).toMatch(/they break through$/);
  await player.click(17, 11);
  await player.choose("3×");
  const wall = await player.cellsShowing("scenery", GREY);
  const doomed = await player.cellsShowing("action", RED);
  expect(wall).toHaveLength(6);
  expect(doomed.length).toBeGreaterThan(0);
  await player.press("Send wave");
  await player.skipUntil("lives", "10");
  const left = await player.cellsShowing("scenery", GREY);
  const broken = wall.filter((cell) => !left.includes(cell));
  expect(broken.length).toBeGreaterThan(0);
  expect(doomed).toEqual(expect.arrayContaining(broken));
  // Nothing is paid back for a broken barrier.
  expect(await player.text("cash")).toBe("$303");
});
