import { describe, expect, test } from "vitest";
import { developmentServer, GREY, useDemo } from "../support/demo.js";
import { FIREFOX } from "../support/firefox.js";

describe.each([
  ["the production build in Chromium", {}],
  ["the production build in Firefox", { driver: FIREFOX }],
  ["the development server in Chromium", { host: developmentServer }],
])("%s", (_, setting) => {
  const start = useDemo(setting);

  test("builds by mouse and keyboard, is refused, sells, and has its game back after Restart or a reload", async () => {
    const player = await start();
    await player.drag([10, 4], [10, -1]);
    await player.drag([10, 5], [10, 17]);
    expect(await player.tooltip()).toBe("That would block the only route.");
    expect(await player.cellsShowing("scenery", GREY)).toHaveLength(17);
    await player.type("ArrowUp", "4", "Enter");
    expect(await player.text("announcer")).toMatch(/^Sold a barrier/);
    const before = await player.status();
    expect(before.cash).toBe("$267");
    await player.press("Restart");
    await player.sees("cash", "$300");
    await player.press("Undo");
    expect(await player.status()).toEqual(before);
    await player.reload();
    expect(await player.status()).toEqual(before);
  });

  test("loads a level, loses, and plays again without building on a double click", async () => {
    const player = await start();
    await player.lose();
    expect(await player.focused()).toBe("game-over");
    const { x, y, width, height } = await player.box("play-again");
    await player.doubleClick(x + width / 2, y + height / 2);
    expect(await player.status()).toMatchObject({ cash: "$300", lives: "20" });
    await player.page.mouse.click(x + width / 2 + 72, y + height / 2);
    await player.sees("cash", "$298");
  });

  test("paints through the swarm on both backends", async () => {
    const player = await start();
    await player.choose("Pause");
    await player.choose("Stress");
    await player.sees("enemies", "50,000");
    await player.drag([16, 5], [16, 12]);
    await player.sees("wasm-build", /ms$/);
    await player.choose("TypeScript");
    await player.click(4, 1);
    await player.sees("reference-build", /ms$/);
  });

  test("works out the gains, and again after an edit", async () => {
    const player = await start();
    await player.choose("Wall gains");
    await player.sees("overlay-note", "30 spots for a 1 × 1 wall.");
    await player.drag([10, 0], [10, 16]);
    await player.sees("overlay-note", /^(?!30 )\d+ spots/);
  });

  test("shows the choices that are in play after Back", async () => {
    const player = await start();
    await player.choose("Hex");
    await player.choose("TypeScript");
    // A page that listens for this is not kept alive, so it starts afresh as it does after any long absence.
    await player.page.evaluate(() => addEventListener("unload", () => {}));
    await player.page.goto(`${player.page.url()}&elsewhere`);
    await player.page.goBack();
    await player.sees("route", "27.0");
    expect([await player.chosen("map"), await player.chosen("backend")]).toEqual(["hex", "wasm"]);
  });
});
