import { parseLevel, pathing } from "mazefield";
import { expect, test } from "vitest";
import { DARK_RED, levelText, playLevel, TEAL, useDemo } from "../support/demo.js";

const start = useDemo();

test.each([
  ["Open", "31.0"],
  ["Hex", "27.0"],
  ["Routes", /^1\d\d\.\d$/],
  ["Siege", /^5\d\.\d$/],
  ["Quarry", "26.3"],
  ["Stress", /^5\d\d\.\d$/],
])("each overlay draws something of its own on the %s map", async (map, route) => {
  const player = await start();
  await player.choose("Pause");
  await player.choose(map);
  await player.sees("route", route);
  const pictures = [await player.checksum("scenery")];
  for (const overlay of ["Distance", "Flow", "No-build spots", "Wall gains"]) {
    await player.choose(overlay);
    await player.nextPaint();
    await player.sees("overlay-note", /^(?!Working)/);
    await expect.poll(async () => pictures.includes(await player.checksum("scenery"))).toBe(false);
    pictures.push(await player.checksum("scenery"));
  }
});

test("no-build spots follow the tool's size, and hold still while enemies walk", async () => {
  const player = await start();
  await playLevel(player, "S.....\n......\n.....E");
  await player.choose("No-build spots");
  expect(await player.cellsShowing("scenery", DARK_RED)).toEqual(["0,0", "5,2"]);
  await player.choose("1×");
  await player.press("Send wave");
  await player.skipUntil("enemies", /^[3-9]/);
  await player.choose("Pause");
  await player.choose("Cannon");
  await player.sees("overlay-note", "For a 2 × 2 wall, by its top-left cell.");
  expect(await player.cellsShowing("scenery", DARK_RED)).toEqual(["0,0", "4,1", "4,2", "5,1", "5,2"]);
});

test("on a large map no-build spots are for the brush, and lie on top of the route", async () => {
  const player = await start();
  // A wall with one door, three cells high.
  const tileAt = (x, y) =>
    (y === 20 && { 0: "S", 399: "E" }[x]) || (x >= 150 && x < 250 && Math.abs(y - 20) > 1 ? "#" : ".");
  await playLevel(player, levelText(400, 41, tileAt));
  const [[left], [right]] = [await player.pixelOf(155, 20), await player.pixelOf(245, 20)];
  const inDoor = async (color) =>
    (await player.pointsShowing("scenery", color)).filter(({ x }) => x > left && x < right).length;
  expect(await inDoor(TEAL)).toBeGreaterThan(0);
  await player.choose("No-build spots");
  await player.sees("overlay-note", "For a 3 × 3 wall.");
  expect(await inDoor(TEAL)).toBe(0);
  expect(await inDoor(DARK_RED)).toBeGreaterThan(4 * (right - left));
});

test.each([
  [30, "Barrier", 1],
  [30, "Cannon", 2],
  [90, "Barrier", 3],
])("gains on a diagonal route %i cells long are those that previews give for a %s", async (side, tool, size) => {
  const player = await start();
  const text = levelText(side, side, (x, y) => (x === y && { 3: "S", [side - 4]: "E" }[x]) || ".");
  const board = pathing.createBoard(parseLevel(text));
  const gains = Array.from(
    { length: side * side },
    (_, cell) => board.preview(board.grid.rect(cell % side, Math.floor(cell / side), size, size)).gain,
  ).filter((gain) => gain > 0);
  expect(gains.length).toBeGreaterThan(2 * (side - 8));
  await playLevel(player, text);
  await player.choose(tool);
  await player.choose("Wall gains");
  await player.sees("overlay-note", new RegExp(`^${gains.length} spots for a ${size} × ${size} wall`));
  expect(await player.page.locator("#gain-scale").innerText()).toMatch(`+${Math.max(...gains).toFixed(1)}`);
});

test("on a large map, gains include the spots beside rock where the brush paints only some of its cells", async () => {
  const player = await start();
  // Two doors, each too narrow for the whole brush.
  const tileAt = (x, y) => (y === 2 && { 0: "S", 69: "E" }[x]) || (x >= 30 && x < 36 && y !== 2 && y !== 9 ? "#" : ".");
  const text = levelText(70, 12, tileAt);
  const board = pathing.createBoard(parseLevel(text));
  const inward = (middle, side) => Math.max(0, Math.min(middle - 1, side - 3));
  const gains = Array.from({ length: 70 * 12 }, (_, cell) => {
    const brush = board.grid.rect(inward(cell % 70, 70), inward(Math.floor(cell / 70), 12), 3, 3);
    const free = brush.filter((part) => !board.field.blocked[part]);
    return free.length > 0 ? board.preview(free).gain : 0;
  }).filter((gain) => gain > 0);
  await playLevel(player, text);
  await player.choose("Wall gains");
  await player.sees("overlay-note", /spots/);
  expect(await player.text("overlay-note")).toBe(`${gains.length} spots for a 3 × 3 wall.`);
  await player.hover(32, 2);
  expect(await player.tooltip()).toContain(`${await player.text("best-gain")} ·`);
});

test("the page says when gains are being worked out, and when there are none", async () => {
  const player = await start();
  await playLevel(player, "S....E");
  await player.choose("TypeScript");
  // The worker is held back, so that the wait can be seen however fast the machine is.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await player.page.route(/gains-worker/, (route) => released.then(() => route.continue()));
  await player.choose("Wall gains");
  await player.sees("overlay-note", "Working out the gains…");
  expect(await player.page.getByRole("progressbar").isVisible()).toBe(true);
  release();
  await player.sees("overlay-note", "There is no spot where a 1 × 1 wall makes the route longer.");
  expect(await player.page.locator("#overlay-progress:visible, #gain-scale:visible").count()).toBe(0);
});

test("in a siege, gains count the tool's strength, and the sealed side has distances and flow", async () => {
  const player = await start();
  await player.choose("Siege");
  await player.drag([17, 6], [17, 10]);
  await player.hover(17, 11);
  const [gain] = (await player.tooltip()).split(" ");
  await player.choose("Wall gains");
  await player.sees("best-gain", gain);
  await player.click(17, 11);
  await player.choose("Flow");
  expect(await player.cellsShowing("scenery", [127, 146, 189])).toContain("5,0");
  const floor = () => player.cellsShowing("scenery", [21, 29, 48]);
  expect(await floor()).toContain("12,0");
  await player.choose("Distance");
  expect(await floor()).not.toContain("12,0");
});
