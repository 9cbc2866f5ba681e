import { expect, test } from "vitest";
import { useDemo } from "../support/demo.js";

const start = useDemo();

test.each([
  ["Restart", (player) => player.press("Restart")],
  ["Restart, twice", (player) => player.page.dblclick("#restart")],
  ["two other maps", (player) => player.choose("Hex").then(() => player.choose("Stress"))],
  ["a file", (player) => player.openLevel("level.txt", "S.E")],
])("a game under way can be had back after %s", async (_, leave) => {
  const player = await start();
  await player.drag([20, 3], [20, 14]);
  await player.press("Send wave");
  await player.sees("enemies", /^[1-9]/);
  await player.choose("Pause");
  const look = async () => [await player.status(), await player.checksum("scenery"), await player.checksum("action")];
  const before = await look();
  await leave(player);
  await player.sees("notice", "Your game on Open was put aside.");
  expect((await player.status()).route).not.toBe(before[0].route);
  await player.press("Undo");
  expect(await player.chosen("map")).toBe("open");
  expect(await player.focused()).toBe("board");
  expect(await look()).toEqual(before);
});

test("Undo loses no game either, and an untouched game is not offered", async () => {
  const player = await start();
  await player.press("Restart");
  expect(await player.text("notice")).toBe("");
  await player.click(10, 9);
  await player.press("Restart");
  await player.drag([10, 2], [10, 3]);
  await player.press("Undo");
  expect((await player.status()).cash).toBe("$298");
  await player.press("Undo");
  expect((await player.status()).cash).toBe("$296");
});
