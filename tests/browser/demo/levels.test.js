import { parseLevel, pathing } from "mazefield";
import { expect, test } from "vitest";
import { levelText, playLevel, ROCK, useDemo } from "../support/demo.js";

const start = useDemo();

test("a level file opens as Windows editors save it", async () => {
  const player = await start();
  for (const [index, mark] of ["", "\uFEFF"].entries()) {
    const floor = ".".repeat(index);
    await player.openLevel("level.txt", `${mark}S${floor}E\r\n.${floor}.\r\n`);
    await player.sees("route", `${index + 1}.0`);
  }
});

test("the player's level is marked as the map in play, and a tiny one is not blown up", async () => {
  const player = await start();
  const background = (name) =>
    player.page.getByText(name, { exact: true }).evaluate((label) => getComputedStyle(label).backgroundColor);
  const [marked, plain] = [await background("Open"), await background("Your level…")];
  await player.openLevel("tiny.txt", "S.\n.E");
  await player.sees("route", "1.4");
  expect([await background("Open"), await background("Your level…")]).toEqual([plain, marked]);
  expect((await player.page.locator("#board").boundingBox()).width).toBe(144);
  await player.choose("Open");
  expect([await background("Open"), await background("Your level…")]).toEqual([marked, plain]);
});

test("a file that is no level is turned down in plain words, as text, and leaves the game alone", async () => {
  const player = await start();
  await player.click(10, 9);
  const picture = await player.page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 40 } });
  const kinds = "; the demo reads text levels, and maps from Tiled, LDtk and Moving AI";
  for (const [name, contents, problem, type] of [
    ["<b>bad</b>.txt", "S..\n.<E", 'line 2, column 2: unknown character "<"; a cell is one of'],
    ["sealed.txt", "E#.\n.#S", "the spawn in row 2, column 3 cannot reach an exit"],
    ["no-exit.txt", "S...", "this level has no exit (E)"],
    ["no-spawn.txt", "...E", "this level has no spawn (S)"],
    ["solid.txt", "##\n##", "this level has no spawn (S) and no exit (E)"],
    ["speck.map", "type octile\nheight 1\nwidth 2\nmap\n.@", "the map has no spawn, and"],
    ["rocks.tsx", "<tileset/>", "this is only a part of a map"],
    ["empty.txt", "", "the level is empty"],
    ["wide.txt", ".".repeat(2000), "the demo shows up to 1024 x 1024 cells"],
    ["level.png", picture, `this is a picture${kinds}`, "image/png"],
    ["renamed.txt", picture, "the level is not plain text"],
    ["page.html", "<!doctype html>", `this is a web page${kinds}`],
    ["list.json", "[1]", `this is a JSON list${kinds}`],
    ["data.json", '{"a": 1}', "expected a Tiled map"],
  ]) {
    await player.openLevel(name, contents, type);
    await expect.poll(() => player.text("error")).toContain(`${name}: ${problem}`);
  }
  // Made in the page, since the driver is slow to carry so much.
  await player.page.$eval("#level-file", (input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([".".repeat(9 * 2 ** 20)], "huge.txt"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
  });
  await player.sees("error", "huge.txt: the demo reads files of up to 8 MiB");
  expect(await player.status()).toMatchObject({ cash: "$298", route: "31.8" });
  await player.openLevel("good.txt", "S...E");
  await player.sees("route", "4.0");
  await player.sees("error", "");
});

test("a Moving AI map gets a spawn and an exit at the ends of its largest area, and the page says so", async () => {
  const player = await start();
  await player.openLevel("hall.map", "type octile\nheight 1\nwidth 9\nmap\n.@.......\n");
  await player.sees("route", "6.0");
  expect(await player.text("notice")).toMatch(/^A Moving AI map has no spawn or exit/);
});

test.each([6, 80])("a text level %i cells wide is read as hexagons in each layout, rocks and all", async (width) => {
  const player = await start();
  const text = levelText(width, 6, (x, y) => ({ "0,0": "S", "2,2": "#", [`${width - 1},5`]: "E" })[`${x},${y}`] ?? ".");
  await playLevel(player, text);
  for (const layout of ["odd-r", "even-r", "odd-q", "even-q"]) {
    await player.page.selectOption("#layout", layout);
    const level = parseLevel(text, { layout });
    expect((await player.status()).route).toBe(pathing.createBoard(level).lanes[0].cost.toFixed(1));
    // The rock is drawn on its own hexagon.
    const rock = await player.pointsShowing("scenery", ROCK);
    const middle = (axis) => rock.map((point) => point[axis]).sort((a, b) => a - b)[rock.length >> 1];
    const box = await player.box("board");
    const scale =
      box.height /
      Math.max(...level.grid.rect(0, 5, 2, 1).flatMap((cell) => level.grid.outline(cell).map(({ y }) => y)));
    expect(level.grid.cellAt((middle("x") - box.x) / scale, (middle("y") - box.y) / scale)).toBe(level.grid.cell(2, 2));
  }
});

test("a level that has no route as squares stays as hexagons", async () => {
  const player = await start();
  await player.page.selectOption("#layout", "odd-r");
  await player.openLevel("corner.txt", "#S\nE#");
  await player.sees("route", "1.0");
  await player.page.selectOption("#layout", "");
  await player.sees("error", /cannot reach an exit$/);
  expect(await player.page.inputValue("#layout")).toBe("odd-r");
});

test("hexagons apply to the level just refused, and in columns they are shown whole", async () => {
  const player = await start();
  await playLevel(player, "S...E");
  await player.openLevel("corner.txt", "#S#\nE##");
  await player.sees("error", /cannot reach an exit$/);
  await player.page.selectOption("#layout", "odd-q");
  await player.sees("route", "1.0");
  expect((await player.box("board")).height).toBeCloseTo(2.5 * 72, 0);
});

test.each(["odd-r", "even-r", "odd-q", "even-q"])(
  "%s hexagons are shown whole, at odd and even sizes",
  async (layout) => {
    const player = await start();
    await player.page.selectOption("#layout", layout);
    for (const [width, height] of [
      [4, 4],
      [5, 3],
      [4, 1],
    ]) {
      const text = levelText(width, height, (x, y) => (y === 0 && "SE"[x]) || ".");
      await player.openLevel("level.txt", text);
      const { grid } = parseLevel(text, { layout });
      const corners = grid.rect(0, 0, width, height).flatMap((cell) => grid.outline(cell));
      // So small a level has cells of the largest size.
      const extent = (axis) => expect.closeTo(72 * Math.max(...corners.map((corner) => corner[axis])), 0);
      await expect
        .poll(() => player.box("board"), { timeout: 10_000 })
        .toMatchObject({ width: extent("x"), height: extent("y") });
    }
  },
);

test("a grid of codes asks for a legend, which can be mended, and is kept with its game", async () => {
  const player = await start();
  const legend = player.page.getByRole("textbox", { name: "Legend of the file" });
  const enter = (text) => legend.fill(text).then(() => legend.press("Enter"));
  await player.openFiles("road.txt");
  await player.sees("error", /several digits, but a cell is one character\. If it .*give their legend below\.$/);
  await enter("10=wall 2=free A=spawn");
  await player.sees("error", /line 3, column 14: unknown symbol "B"/);
  await enter(`${await legend.inputValue()} B=exit`);
  await player.sees("route", "10.0");
  await player.page.reload();
  await player.sees("route", "10.0");
  expect(await legend.inputValue()).toBe("10=wall 2=free A=spawn B=exit");
  await player.openLevel("road.txt", "A 2 2 B\n10 10 10 10");
  await player.sees("route", "3.0");
  await player.openLevel("sheet.csv", '"S";".";"E"\r\n;;\r\n');
  await player.sees("route", "2.0");
  expect(await legend.inputValue()).toBe("");
  await player.choose("Open");
  expect(await legend.isVisible()).toBe(false);
});

test("a file has its game back with its legend in another order, and when it is opened after another map", async () => {
  const player = await start();
  const legend = player.page.getByRole("textbox", { name: "Legend of the file" });
  const enter = (text) => legend.fill(text).then(() => legend.press("Enter"));
  await player.openFiles("road.txt");
  await enter("10=wall 2=free A=spawn B=exit");
  await player.press("Send wave");
  await enter("B=exit, A=spawn, 2=free, 10=wall");
  expect(await player.text("wave")).toBe("1");
  await player.choose("Open");
  await player.openFiles("road.txt");
  await player.sees("wave", "1");
});
