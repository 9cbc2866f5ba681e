import { expect, test } from "vitest";
import { GREY, levelText, playLevel, RED, useDemo } from "../support/demo.js";

const start = useDemo();
const PEACH = [255, 201, 163];

test("the horde moves, keeps out of rock, and is as bright under every overlay", async () => {
  const player = await start();
  const isRock = (x, y) => x >= 30 && x < 40 && y >= 5 && y < 25;
  const tileAt = (x, y) => (y === 15 && { 0: "S", 69: "E" }[x]) || (isRock(x, y) ? "#" : ".");
  await playLevel(player, levelText(70, 30, tileAt));
  // Enlarged, so that each dot has pixels wholly its own.
  await player.page.setViewportSize({ width: 2500, height: 1150 });
  const farFromExit = (cells) => cells.filter((cell) => Number.parseInt(cell, 10) < 10).length;
  const before = farFromExit(await player.cellsShowing("action", PEACH));
  await player.choose("1×");
  await player.skip(2, 100);
  await player.choose("Pause");
  const cells = await player.cellsShowing("action", PEACH);
  // Whoever arrives starts again anywhere, so the far end never quite empties.
  expect(farFromExit(cells)).toBeLessThan(before / 3);
  expect(cells.filter((cell) => isRock(...cell.split(",").map(Number)))).toEqual([]);
  // 950 of them, who would share a few lanes if they did not push each other apart.
  expect(cells.length).toBeGreaterThan(400);
  for (const overlay of ["Distance", "Flow", "No-build spots", "Wall gains"]) {
    await player.choose(overlay);
    expect(await player.cellsShowing("action", PEACH)).toEqual(cells);
  }
});

test("dragging paints a wall through 50,000 enemies", async () => {
  const player = await start();
  await player.choose("Stress");
  await player.sees("enemies", "50,000");
  const before = Number(await player.text("route"));
  await player.drag([16, 2], [16, 15]);
  await player.skip(0.08);
  expect(Number(await player.text("route"))).toBeGreaterThan(before + 50);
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

test("on Stress the way may be sealed, and the horde besieges the wall until it breaks", async () => {
  const player = await start();
  await player.choose("Stress");
  await player.drag([30, 9], [30, -1]);
  await player.drag([30, 9], [30, 19]);
  const sealed = Number(await player.text("route"));
  expect(sealed).toBeGreaterThan(750);
  const wall = (await player.pointsShowing("scenery", GREY)).length;
  await player.choose("3×");
  let blows = [];
  for (let frame = 0; frame < 20 && blows.length === 0; frame++) {
    await player.skip(0.1, 100);
    blows = await player.cellsShowing("action", RED);
  }
  expect(new Set(blows.map((cell) => cell.split(",")[0]))).toEqual(new Set(["30"]));
  expect(Number(await player.text("route"))).toBeLessThan(sealed);
  // Groups race to break the wall, so the hole may be anywhere. Even the farthest leaves a route under 700, while a
  // standing wall adds two whole cells of 100 behind the struck one to the open route's 517.
  await player.skipUntil("route", /^[56]\d\d\./, 100);
  expect((await player.pointsShowing("scenery", GREY)).length).toBeLessThan(wall);
  const opened = await player.text("route");
  await player.skip(0.4, 100);
  expect(await player.cellsShowing("action", RED)).toEqual([]);
  expect(await player.text("route")).toBe(opened);
});

test.each(["Gun", "Cannon"])("a %s shoots the horde, but not through rock, and is erased whole", async (tool) => {
  const player = await start();
  // Nobody can get into the bottom of the map, beyond the rock.
  await playLevel(
    player,
    levelText(70, 24, (x, y) => (y === 1 && { 0: "S", 69: "E" }[x]) || (y === 13 ? "#" : ".")),
  );
  await player.choose(tool);
  await player.click(55, 18);
  await player.choose("1×");
  await player.skip(1);
  expect(await player.text("kills")).toBe("0");
  await player.click(55, 8);
  await player.skip(1);
  const kills = await player.text("kills");
  expect(Number(kills)).toBeGreaterThan(5);
  await player.choose("Erase");
  await player.click(50, 5);
  await player.skip(1);
  expect(await player.text("kills")).toBe(kills);
  await player.choose(tool);
  await player.hover(55, 8);
  expect(await player.tooltip()).toMatch(/^\+/);
});
