import { expect, test } from "vitest";
import { GREEN, GREY, PHONE, TEAL, useDemo, YELLOW } from "../support/demo.js";

const start = useDemo();
const walls = (player) => player.cellsShowing("scenery", GREY);

test("a dragged tower previews the route after its move, and moves for nothing on release", async () => {
  const player = await start();
  await player.drag([10, 5], [10, 11]);
  await player.hover(20, 2);
  await player.hover(10, 11);
  expect(await player.hint()).toBe("Drag it to move it");
  const before = await player.status();
  await player.page.mouse.down();
  await player.hover(20, 2);
  expect(await player.tooltip()).toBe("−0.8 · route 32.6");
  const between = (cells) => cells.filter((cell) => cell !== "0,9" && cell !== "31,9");
  const previewed = between(await player.cellsShowing("action", YELLOW));
  expect(await player.status()).toEqual(before);
  await player.page.mouse.up();
  expect(await player.status()).toEqual({ ...before, route: "32.6" });
  expect(between(await player.cellsShowing("scenery", TEAL))).toEqual(previewed);
  expect(await walls(player)).toEqual(["10,10", "10,5", "10,6", "10,7", "10,8", "10,9", "20,2"]);
});

test("a move that is refused, let go off the board or called off leaves the tower standing", async () => {
  const player = await start();
  const { mouse } = player.page;
  await player.drag([10, 0], [10, 16]);
  await player.click(20, 5);
  const before = await walls(player);
  await player.drag([20, 5], [10, 17]);
  expect(await player.text("announcer")).toBe("That would block the only route.");
  await player.drag([20, 5], [20, -1]);
  for (const callOff of [
    () => player.type("Escape"),
    () => mouse.down({ button: "right" }).then(() => mouse.up({ button: "right" })),
  ]) {
    await player.hover(20, 5);
    await mouse.down();
    await player.hover(22, 5);
    await callOff();
    await mouse.up();
  }
  expect(await walls(player)).toEqual(before);
  // The gap that the tower leaves counts, so this one may close the other.
  await player.drag([10, 3], [10, 17]);
  expect(await walls(player)).toEqual(before.map((cell) => (cell === "10,3" ? "10,17" : cell)).sort());
});

test.each([
  ["Open", [32, 18], [10, 4]],
  ["Hex", [19.5, 19], [9, 4]],
  ["Routes", [32, 18], [14, 5]],
  ["Siege", [32, 18], [10, 7]],
  ["Quarry", [24, 14], [14, 8]],
])("a cannon can move onto part of its own place on the %s map", async (map, size, [column, row]) => {
  const player = await start();
  await player.choose(map);
  player.size = size;
  await player.choose("Cannon");
  await player.click(column + 1.2, row + 0.2);
  await player.choose("Gun");
  const expected = await player.look();
  await player.press("Undo");
  await player.choose("Cannon");
  await player.click(column + 0.2, row + 0.2);
  await player.drag([column, row], [column + 1, row]);
  expect(await player.text("announcer")).toMatch(/^Moved a cannon\./);
  await player.choose("Gun");
  expect(await player.look()).toEqual(expected);
});

test("a damaged tower is as damaged in its new place", async () => {
  const player = await start();
  await player.choose("Siege");
  await player.drag([17, 6], [17, 11]);
  await player.press("Send wave");
  const sealed = await player.text("route");
  await player.skipUntil("route", new RegExp(`^(?!${sealed})`));
  const [damaged] = await player.cellsShowing("action", GREEN);
  const [column, row] = damaged.split(",").map(Number);
  expect(column).toBe(17);
  await player.drag([column, row], [25, 2]);
  expect(await player.cellsShowing("action", GREEN)).toContain("25,2");
});

test("by keyboard, Move picks a tower up and puts it down, and Escape leaves it", async () => {
  const player = await start();
  await player.tabToBoard();
  await player.type("Enter", "5", "Enter");
  expect(await player.text("announcer")).toBe("Picked up a barrier. Choose its new place, or press Escape.");
  await player.type("ArrowUp");
  expect(await player.text("announcer")).toBe("Row 9, column 17. −0.8 · route 31.0");
  await player.type("Escape", "Enter");
  expect(await player.text("announcer")).toBe("Nothing to move here.");
  await player.type("ArrowDown", "Enter", "ArrowUp", "Enter");
  expect(await player.text("announcer")).toBe("Moved a barrier. Route 31.0.");
  expect(await walls(player)).toEqual(["16,8"]);
});

test("by touch, Move drags a tower, or takes it with a tap and puts it down with two", async () => {
  const player = await start(PHONE);
  for (const _ of [1, 2]) await player.tap(9, 10);
  await player.choose("Move");
  await player.swipe([await player.pixelOf(9, 10), await player.pixelOf(9, 20)]);
  expect(await walls(player)).toEqual(["9,20"]);
  await player.tap(9, 20);
  await player.tap(4, 6);
  expect([await player.tooltip(), await player.hint()]).toEqual(["−0.8 · route 31.0", "Tap again to move"]);
  await player.tap(4, 6);
  expect(await walls(player)).toEqual(["4,6"]);
});
