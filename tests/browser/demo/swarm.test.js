import { expect, test } from "vitest";
import { GREY, levelText, playLevel, useDemo } from "../support/demo.js";

const start = useDemo();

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

test("a wall that shuts enemies in is built, as the tooltip says", async () => {
  const player = await start();
  // A corridor along the top, and under it rooms whose only doors are in row 3.
  const tileAt = (x, y) => {
    if (y === 0) return { 0: "S", 69: "E" }[x] ?? ".";
    return (y < 6 ? x % 10 === 5 : x % 10 > 0) ? "." : "#";
  };
  await playLevel(player, levelText(70, 14, tileAt));
  const doors = [5, 15, 25, 35, 45, 55, 65];
  for (const column of doors) {
    await player.hover(column, 3);
    expect(await player.tooltip()).toBe("+0.0 · route 69.0");
    await player.click(column, 3);
  }
  const walls = doors.flatMap((column) => [2, 3, 4].map((row) => `${column},${row}`));
  expect(await player.cellsShowing("scenery", GREY)).toEqual(walls.sort());
});
