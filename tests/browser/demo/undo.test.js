import { expect, test } from "vitest";
import { useDemo } from "../support/demo.js";

const start = useDemo();

test("Undo takes back a click, a drag, a move and a sale in turn, cash and all, on either backend", async () => {
  const player = await start();
  const looks = [];
  for (const [tool, act] of [
    ["Gun", () => player.click(5, 9)],
    ["Barrier", () => player.drag([10, 3], [10, 8], [10, 12])],
    ["Move", () => player.drag([5, 9], [10, 13])],
    ["Sell", () => player.click(10, 9)],
  ]) {
    await player.choose(tool);
    looks.push(await player.look());
    await act();
  }
  // A refusal is no step.
  await player.click(20, 3);
  await player.press("Undo");
  expect(await player.look()).toEqual(looks.pop());
  await player.choose("TypeScript");
  while (looks.length > 0) {
    await player.type("Control+z");
    expect(await player.look()).toEqual(looks.pop());
  }
  expect(await player.text("announcer")).toBe("Undone. Route 31.0.");
  await player.type("Control+z");
  expect(await player.text("announcer")).toBe("There is nothing to undo.");
});

test("Undo works between waves, and reaches neither into a wave nor back past one", async () => {
  const player = await start();
  const isIdle = () => player.nextPaint().then(() => player.page.getAttribute("#undo", "aria-disabled"));
  await player.click(5, 2);
  expect(await isIdle()).toBe("false");
  await player.choose("3×");
  await player.press("Send wave");
  await player.click(6, 2);
  expect(await isIdle()).toBe("true");
  await player.type("Control+z");
  expect(await player.text("announcer")).toBe("Undo works between waves.");
  expect(await player.text("toast")).toBe("Undo works between waves.");
  expect(await player.page.isVisible("#toast")).toBe(true);
  await player.skipUntil("lives", "10");
  await player.skipUntil("toast", "");
  const after = await player.status();
  expect(after.cash).toBe("$311");
  await player.click(7, 9);
  await player.type("Control+z", "Control+z");
  expect(await player.status()).toEqual(after);
});

test.each([
  ["Restart", (player) => player.press("Restart")],
  ["Restart, twice", (player) => player.page.dblclick("#restart")],
  ["Restart and a reload", (player) => player.press("Restart").then(() => player.reload())],
  [
    "Restart and another map",
    async (player) => {
      await player.press("Restart");
      await player.choose("Hex");
      await player.choose("Open");
    },
  ],
])("Undo brings back a game in mid-wave after %s, paused", async (_, restart) => {
  const player = await start();
  await player.drag([20, 3], [20, 14]);
  await player.press("Send wave");
  await player.skip(2);
  const before = await player.look();
  await restart(player);
  expect(await player.status()).toEqual({ cash: "$300", lives: "20", wave: "0", enemies: "0", route: "31.0" });
  expect(await player.text("toast")).toMatch(/Undo brings/);
  await player.press("Undo");
  expect(await player.chosen("speed")).toBe("0");
  expect(await player.look()).toEqual(before);
});

test("after Play again, Undo brings back no older game", async () => {
  const player = await start();
  await player.click(10, 9);
  await player.lose();
  await player.press("Play again");
  await player.press("Undo");
  expect(await player.text("announcer")).toBe("There is nothing to undo.");
  expect(await player.status()).toMatchObject({ lives: "20", route: "2.0" });
});

test("after a reload, Undo leads back through each restart, until a wave is sent", async () => {
  const player = await start();
  const undo = () => player.press("Undo").then(() => player.text("cash"));
  for (const tool of ["Cannon", "Gun"]) {
    await player.choose(tool);
    await player.click(10, 3);
    await player.press("Restart");
  }
  await player.click(10, 3);
  await player.reload();
  expect([await undo(), await undo(), await undo(), await undo()]).toEqual(["$300", "$280", "$300", "$240"]);
  await player.press("Restart");
  await player.press("Send wave");
  await player.reload();
  expect(await undo()).toBe("$315");
});

test("Undo brings back the game from before a restart, however many edits have followed", async () => {
  const player = await start();
  await player.choose("Gun");
  await player.click(10, 9);
  await player.press("Restart");
  await player.choose("Barrier");
  await player.tabToBoard();
  await player.page.evaluate(() => {
    const type = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    for (let row = 0; row < 7; row++) {
      const along = row % 2 ? "ArrowLeft" : "ArrowRight";
      type("ArrowUp");
      for (let step = 0; step < 15; step++) for (const key of [along, "Enter"]) type(key);
    }
  });
  expect(await player.text("cash")).toBe("$90");
  await player.reload();
  await player.type("Control+z", "Control+z");
  expect(await player.text("cash")).toBe("$280");
});
