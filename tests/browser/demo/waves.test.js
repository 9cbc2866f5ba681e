import { expect, test } from "vitest";
import { GREEN, ORANGE, PHONE, playLevel, useDemo, WHITE } from "../support/demo.js";

const start = useDemo();

test("waves arrive and take lives, until the game is over and starts again", async () => {
  const player = await start();
  await player.choose("3×");
  await player.press("Send wave");
  await player.skipUntil("lives", "10");
  await player.press("Send wave");
  await player.skipUntil("lives", "0");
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
  await player.skipUntil("cash", `$${300 - 12 * 20 + 15 + 10 * 3}`);
  expect(await player.status()).toMatchObject({ lives: "20", enemies: "0" });
});

test("enemies walk on top of the previewed route", async () => {
  const player = await start();
  await player.press("Send wave");
  await player.skipUntil("enemies", /^([3-9]|10)$/);
  await player.choose("Pause");
  const uncovered = (await player.pointsShowing("action", ORANGE)).length;
  await player.hover(20, 2);
  await player.sees("verdict", "+0.0 · route 31.0");
  expect((await player.pointsShowing("action", ORANGE)).length).toBeGreaterThan(0.95 * uncovered);
});

test("health bars stay level when the board lies on its side", async () => {
  const player = await start(PHONE);
  await player.choose("Gun");
  await player.tap(8, 4);
  await player.tap(8, 4);
  await player.press("Send wave");
  // Enemies file down one column, so upright bars would together be only a few pixels wide.
  const width = async () => {
    await player.skip(0.2);
    const xs = (await player.pointsShowing("action", GREEN)).map(({ x }) => x);
    return Math.max(...xs) - Math.min(...xs);
  };
  await expect.poll(width).toBeGreaterThan(4);
});

test("switching backends keeps the game", async () => {
  const player = await start();
  await player.drag([20, 3], [20, 14]);
  await player.press("Send wave");
  await player.skipUntil("enemies", /^([3-9]|10)$/);
  await player.choose("Pause");
  const before = await player.look();
  expect(before[0].enemies).not.toBe("0");
  await player.sees("wasm-build", /ms$/);
  await player.sees("reference-build", "–");

  await player.choose("TypeScript");
  expect(await player.look()).toEqual(before);
  await player.click(5, 0);
  await player.sees("reference-build", /ms$/);
  await player.choose("WebAssembly");
  await player.choose("3×");
  await player.skipUntil("lives", "10");
});

test("a cannon hits those near its target too", async () => {
  const player = await start();
  await player.choose("Cannon");
  // From here it has time for seven shots at the ten runners.
  await player.click(10.3, 5.3);
  await player.press("Send wave");
  // $300, less the cannon, plus the bonus for a wave and 10 bounties.
  await player.skipUntil("cash", "$285");
  expect(await player.text("lives")).toBe("20");
});

test("a gun keeps its target when another enemy gets ahead, until that target falls", async () => {
  const player = await start();
  // The second runner takes the lower lane, and is at once nearer to an exit than the first.
  await playLevel(player, "S..........E\n^^^^^^^^^^^^\nS......E####");
  await player.choose("Gun");
  await player.click(2, 1);
  await player.choose("1×");
  await player.press("Send wave");
  const [, level] = await player.pixelOf(2, 1);
  const facing = async () => {
    const barrel = await player.pointsShowing("action", WHITE);
    expect(barrel).not.toEqual([]);
    return barrel.reduce((sum, { y }) => sum + y - level, 0) < 0 ? "up" : "down";
  };
  await player.skip(1.2);
  expect([await player.text("enemies"), await facing()]).toEqual(["3", "up"]);
  await player.skipUntil("cash", "$298");
  await player.skip(0.4);
  expect(await facing()).toBe("down");
});
