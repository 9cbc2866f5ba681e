import { expect, test } from "vitest";
import { GREY, PHONE, useDemo, YELLOW } from "../support/demo.js";

const start = useDemo();

test("arrows move the aim with its preview, and Enter or Space uses the tool", async () => {
  const player = await start();
  await player.tabToBoard();
  expect(await player.focused()).toBe("board");
  await player.type("ArrowUp", "ArrowLeft");
  expect(await player.tooltip()).toBe("+0.0 · route 31.0");
  await player.type("ArrowDown");
  expect(await player.text("announcer")).toBe("Row 10, column 16. +0.8 · route 31.8");
  expect(await player.cellsShowing("action", YELLOW)).not.toEqual([]);
  await player.type("Enter");
  expect(await player.text("announcer")).toBe("Built a barrier. Route 31.8.");
  expect(await player.cellsShowing("scenery", GREY)).toEqual(["15,9"]);
  await player.type("4", "Space");
  expect(await player.status()).toMatchObject({ cash: "$299", route: "31.0" });
  await player.type("3", "Enter");
  expect(await player.status()).toMatchObject({ cash: "$239", route: "31.8" });
});

test("a refusal reaches a screen reader, each time it is given", async () => {
  const player = await start();
  await player.tabToBoard();
  await player.type("Shift+ArrowRight", "Shift+ArrowRight", "Enter");
  const spoken = player.page.getByRole("status").getByText("You can't build on the exit.", { exact: true });
  const first = await spoken.elementHandle();
  await player.type("Enter");
  expect(await spoken.evaluate((second, first) => second !== first, first)).toBe(true);
});

test("arrows point as they do on screen when the board lies on its side", async () => {
  const player = await start(PHONE);
  await player.tabToBoard();
  await player.type("ArrowDown", "ArrowDown", "ArrowLeft", "Enter");
  expect(await player.cellsShowing("scenery", GREY)).toEqual(["8,18"]);
});

test("the aim stays on the hexagon", async () => {
  const player = await start();
  await player.choose("Hex");
  await player.tabToBoard();
  await player.type("Shift+ArrowUp", "Shift+ArrowLeft");
  expect(await player.text("announcer")).toMatch(/^Row 1, column 6\. \+/);
});

test("a zoomed board follows the aim", async () => {
  const player = await start();
  await player.tabToBoard();
  await player.type("+", "+", "Shift+ArrowLeft", "Enter");
  expect(await player.cellsShowing("scenery", GREY)).not.toEqual([]);
  await player.type("-", "-");
  expect(await player.cellsShowing("scenery", GREY)).toEqual(["6,9"]);
});

test("Send wave keeps the focus, and sends no wave while one is entering", async () => {
  const player = await start();
  await player.choose("Pause");
  await player.page.focus("#send-wave");
  await player.type("Enter");
  expect(await player.focused()).toBe("send-wave");
  await player.type("Enter");
  expect(await player.status()).toMatchObject({ wave: "1", cash: "$315" });
});

test("the focus goes to the game-over screen, which Enter does not skip, and then to the board", async () => {
  const player = await start();
  await player.lose();
  expect(await player.focused()).toBe("game-over");
  await player.type("Enter", "Space");
  expect((await player.status()).lives).toBe("0");
  await player.type("Tab");
  await player.type("Enter", "Enter");
  expect(await player.focused()).toBe("board");
  expect(await player.status()).toMatchObject({ lives: "20", cash: "$300" });
});
