import { expect, test } from "vitest";
import { PHONE, useDemo } from "../support/demo.js";

const start = useDemo();

test.each([
  [390, 844],
  [360, 740],
  [320, 568],
  [568, 320],
  [640, 360],
  [667, 375],
  [844, 390],
  [932, 430],
])("the board and the tools are in view on a %i x %i phone", async (width, height) => {
  const player = await start({ ...PHONE, viewport: { width, height } });
  const expectInView = async (tools) => {
    await player.nextPaint();
    const boxes = await player.page.$$eval("#board, #send-wave, .tools label, .tray button", (all) =>
      all.filter((part) => part.checkVisibility()).map((part) => part.getBoundingClientRect().toJSON()),
    );
    expect(boxes).toHaveLength(tools + 5);
    expect(boxes.filter(({ right, bottom }) => right > width || bottom > height)).toEqual([]);
    const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter((box) => boxes.some((other) => overlap(box, other)))).toEqual([]);
  };
  await expectInView(5);
  await player.choose("Quarry");
  await expectInView(7);
  // An editor's map brings a long notice and the Walls menu, and an error may come on top of both.
  await player.openFiles("crossing.tmx");
  await player.page.selectOption("#wall-layer", "None: open ground");
  await player.sees("notice", /^A Tiled map/);
  await expectInView(5);
  await player.openLevel("list.json", "[]");
  await player.sees("error", /^list/);
  await expectInView(5);
});

test.each([
  [320, 568],
  [568, 320],
])("an error is shown whole on a %i x %i phone, with the control that it points to", async (width, height) => {
  const player = await start({ ...PHONE, viewport: { width, height } });
  await player.choose("Quarry");
  for (const [file, control] of [
    ["crossing.tmx", "wall-layer"],
    ["road.txt", "symbols"],
  ]) {
    await player.openFiles(file);
    await player.sees("error", new RegExp(`^${file}`));
    expect(await player.page.$eval("#error", (text) => text.scrollHeight - text.clientHeight)).toBe(0);
    for (const id of [control, "undo"]) expect((await player.box(id)).bottom, id).toBeLessThanOrEqual(height);
  }
});

test.each([390, 360, 320])("segment labels are centred in their boxes on a phone %i pixels wide", async (width) => {
  const { page } = await start({ ...PHONE, viewport: { width, height: 844 } });
  const labels = await page.locator(".segments label").evaluateAll((all) =>
    all.map((label) => {
      const range = document.createRange();
      range.selectNode(label.lastChild);
      const [text, own, group] = [range, label, label.parentElement].map((part) => part.getBoundingClientRect());
      const offCentre = Math.abs(text.top + text.bottom - own.top - own.bottom) / 2;
      return { name: label.textContent, offCentre, roomLeft: group.right - own.right };
    }),
  );
  expect(labels).toHaveLength(12);
  expect(labels.filter(({ offCentre, roomLeft }) => offCentre > 0.75 || roomLeft < 3)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

test.each([390, 320])("nothing runs off a phone %i pixels wide with text at twice the size", async (width) => {
  const player = await start({ ...PHONE, viewport: { width, height: 780 } });
  const { page } = player;
  const before = (await player.box("send-wave")).height;
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  await player.openLevel("a-long-name-for-a-level-file.txt", "?");
  await player.sees("error", /unknown character/);
  expect((await player.box("send-wave")).height).toBeGreaterThan(1.4 * before);
  const overflowing = await page.$$eval(
    "body *",
    (all, width) => all.filter((part) => part.getBoundingClientRect().right > width).map((part) => part.outerHTML),
    width,
  );
  expect(overflowing).toEqual([]);
  expect((await player.box("board")).height).toBeGreaterThan(150);
});
