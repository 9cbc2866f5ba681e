import { expect, test } from "vitest";
import { GREY, levelText, openSecondTab, playLevel, useDemo } from "../support/demo.js";

const start = useDemo();

function fillStorage({ page }) {
  return page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`other-${size}`, "x".repeat(size));
      } catch {}
    }
  });
}

test.each([
  ["two other maps", (player) => player.choose("Hex").then(() => player.choose("Stress"))],
  ["a file", (player) => player.openLevel("level.txt", "S.E").then(() => player.sees("route", "2.0"))],
  ["a reload on another map", (player) => player.choose("Hex").then(() => player.reload())],
])("a game in mid-wave is there again, paused, after %s", async (_, leave) => {
  const player = await start();
  await player.drag([20, 3], [20, 14]);
  await player.press("Send wave");
  await player.skip(2);
  const before = await player.look();
  await leave(player);
  expect((await player.status()).route).not.toBe(before[0].route);
  await player.choose("Open");
  expect(await player.chosen("speed")).toBe("0");
  expect(await player.look()).toEqual(before);
});

test("the pause that a game comes back with does not carry over to another map, but the player's own does", async () => {
  const player = await start();
  const speedOn = (map) => player.choose(map).then(() => player.chosen("speed"));
  await player.choose("3×");
  await player.press("Send wave");
  expect([await speedOn("Hex"), await speedOn("Open"), await speedOn("Hex")]).toEqual(["3", "0", "3"]);
  await player.choose("Open");
  await player.reload();
  expect([await player.chosen("speed"), await speedOn("Hex")]).toEqual(["0", "1"]);
  await player.choose("Pause");
  expect([await speedOn("Open"), await speedOn("Hex")]).toEqual(["0", "0"]);
});

test("each map keeps its own game, and a reload comes back to the last", async () => {
  const player = await start();
  const looks = {};
  await player.choose("Pause");
  for (const map of ["Open", "Stress", "Siege"]) {
    await player.choose(map);
    await player.drag([10, 3], [10, 12]);
    looks[map] = [await player.text("route"), await player.checksum("scenery")];
  }
  await player.reload();
  expect(await player.chosen("map")).toBe("siege");
  for (const [map, look] of Object.entries(looks)) {
    await player.choose(map);
    expect([await player.text("route"), await player.checksum("scenery")], map).toEqual(look);
  }
});

test("a reloaded game plays on as it would have, with its fences, its rock and its wounded", async () => {
  const player = await start();
  await player.choose("Quarry");
  player.size = [24, 14];
  const begin = async () => {
    for (const [tool, column, row] of [
      ["Blast", 3, 9],
      ["Fence", 17, 3.4],
      ["Gun", 5, 4],
      ["Cannon", 19.3, 2.3],
    ]) {
      await player.choose(tool);
      await player.click(column, row);
    }
    await player.press("Send wave");
    await player.skip(3);
    return player.look();
  };
  const saved = await begin();
  await player.skip(5);
  const later = await player.look();
  expect(later[0].cash).not.toBe(saved[0].cash);

  await player.press("Restart");
  await begin();
  await player.reload();
  expect(await player.look()).toEqual(saved);
  await player.choose("1×");
  await player.skip(5);
  expect(await player.look()).toEqual(later);
});

test("the player's level comes back after a reload, and its game when the file is opened again", async () => {
  const player = await start();
  const text = levelText(9, 4, (x, y) => (y === 1 && { 0: "S", 8: "E" }[x]) || ".");
  await playLevel(player, text);
  await player.click(4, 1);
  await player.reload();
  expect(await player.cellsShowing("scenery", GREY)).toEqual(["4,1"]);
  await playLevel(player, "S..E");
  await player.sees("route", "3.0");
  expect(await player.text("cash")).toBe("$300");
  await player.reload();
  await player.openLevel("renamed.txt", text);
  await player.sees("cash", "$298");
});

test("a game that was restarted or lost does not come back", async () => {
  const player = await start();
  await player.click(10, 9);
  await player.reload();
  await player.press("Restart");
  await player.reload();
  expect(await player.text("cash")).toBe("$300");
  await player.lose();
  await player.reload();
  expect(await player.status()).toMatchObject({ lives: "20", wave: "0", route: "2.0" });
});

test("a damaged save gives a new game, and the page says so", async () => {
  const player = await start();
  await player.choose("Siege");
  await player.choose("Open");
  for (const damage of [(text) => text.slice(0, -9), (text) => text.replace('"cash":298', '"cash":null')]) {
    await player.click(10, 9);
    await player.reload();
    await player.page.evaluate(
      `for (const [key, text] of Object.entries(localStorage)) localStorage[key] = (${damage})(text)`,
    );
    await player.reload();
    expect(await player.text("notice")).toBe("Your saved game here could not be read, so this is a new one.");
    expect(await player.status()).toMatchObject({ cash: "$300", route: "31.0" });
  }
});

test("with the storage full the page says so, and still keeps each map's game until a reload", async () => {
  const player = await start();
  await fillStorage(player);
  await player.click(10, 9);
  await player.sees("notice", "This browser will not store your game, so a reload would lose it.");
  await player.choose("Hex");
  await player.choose("Open");
  expect(await player.text("cash")).toBe("$298");
});

test("with the storage full, a game on a file gives way to the game in play", async () => {
  const player = await start();
  await playLevel(
    player,
    levelText(50, 30, (x, y) => (y === 1 && { 0: "S", 8: "E" }[x]) || "."),
  );
  await player.click(4, 1);
  await player.choose("Open");
  player.size = [32, 18];
  await fillStorage(player);
  await player.click(10, 9);
  await player.reload();
  expect(await player.status()).toMatchObject({ cash: "$298", route: "31.8" });
});

test.each([
  ["switches its backend", (player) => player.choose("TypeScript"), "$296"],
  ["builds", (player) => player.click(20, 3), "$294"],
])("an older tab that %s does so in the newer game", async (_, act, cash) => {
  const older = await start();
  await older.click(10, 9);
  await older.reload();
  const newer = await openSecondTab(older);
  await newer.click(12, 9);
  await newer.reload();
  await newer.page.close();
  await older.sees("toast", "This game went on in another tab, and is now as it was there.");
  await act(older);
  await older.reload();
  expect(await older.text("cash")).toBe(cash);
});

test("a game that waits on another map, or whose tab heard nothing, gives way to a newer one too", async () => {
  const older = await start();
  await older.click(10, 9);
  await older.choose("Hex");
  const newer = await openSecondTab(older);
  await newer.choose("Open");
  await newer.click(12, 9);
  await newer.reload();
  await newer.page.close();
  await older.choose("Open");
  expect(await older.text("cash")).toBe("$296");

  // A page hears nothing of what it writes itself, as one in the back-forward cache hears nothing of others.
  const stored = await older.page.evaluate(() => ({ ...localStorage }));
  await older.click(14, 9);
  await older.reload();
  await older.page.evaluate((stored) => {
    document.querySelector("[value=reference]").click();
    Object.assign(localStorage, stored);
    dispatchEvent(new Event("pagehide"));
  }, stored);
  await older.reload();
  expect(await older.text("cash")).toBe("$296");
});

test.each([
  ["a click", (player) => player.click(10, 9)],
  ["a key", (player) => player.tabToBoard().then(() => player.type("ArrowUp", "Enter"))],
])("an edit by %s reaches another tab at once, so edits there are not lost to it", async (_, edit) => {
  const first = await start();
  const second = await openSecondTab(first);
  // Without its timers, a tab saves only for what the player does.
  await first.page.evaluate(() => {
    for (let timer = setInterval(() => {}); timer > 0; timer--) clearInterval(timer);
  });
  await edit(first);
  await second.sees("cash", "$298");
  for (const row of [2, 3, 4]) await second.click(20, row);
  await first.sees("cash", "$292");
  await second.page.close();
});
