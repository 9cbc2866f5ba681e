import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "./site.js";

/** The length of a skipped frame. */
const FRAME_MS = 40;
const LONGEST_SKIP_SECONDS = 120;

/** Plays the demo as a person does: by the pointer, and by what the page shows. */
export class Player {
  /** The columns and rows that the board shows on screen. */
  size = [32, 18];

  constructor(page) {
    this.page = page;
  }

  text(id) {
    return this.page.$eval(`#${id}`, (element) => element.textContent);
  }

  /** Waits until an element shows a text, or one that matches a pattern. */
  sees(id, expected) {
    const shown = expect.poll(() => this.text(id), { message: `#${id}` });
    return expected instanceof RegExp ? shown.toMatch(expected) : shown.toBe(expected);
  }

  /** Lets time pass for the game, without waiting for it. */
  async skip(seconds) {
    const run = ([frames, frameMs]) => {
      for (let frame = 0; frame < frames; frame++) runFrame(frameMs);
    };
    await this.page.evaluate(run, [(1000 * seconds) / FRAME_MS, FRAME_MS]);
  }

  /** As `sees`, for what takes the game some time: skips to the first frame that shows it. */
  async skipUntil(id, expected) {
    const run = (element, { text, source, frames, frameMs }) => {
      const isShown = () => (source ? new RegExp(source).test(element.textContent) : element.textContent === text);
      for (let frame = 0; frame < frames && !isShown(); frame++) runFrame(frameMs);
      return isShown();
    };
    const wanted = expected instanceof RegExp ? { source: expected.source } : { text: expected };
    const frames = (1000 * LONGEST_SKIP_SECONDS) / FRAME_MS;
    const isShown = await this.page.$eval(`#${id}`, run, { ...wanted, frames, frameMs: FRAME_MS });
    expect(isShown, `#${id} shows ${expected} in time; it ended on ${await this.text(id)}`).toBe(true);
  }

  async status() {
    await this.nextPaint();
    const ids = ["cash", "lives", "wave", "enemies", "route"];
    return Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await this.text(id)])));
  }

  /** The tooltip's text, or undefined while it is hidden. */
  async tooltip() {
    await this.nextPaint();
    return (await this.page.$eval("#tooltip", (tooltip) => tooltip.checkVisibility()))
      ? this.text("verdict")
      : undefined;
  }

  /** The tooltip's second line. */
  async hint() {
    return (await this.tooltip()) && this.text("hint");
  }

  box(id) {
    return this.page.$eval(`#${id}`, (element) => element.getBoundingClientRect().toJSON());
  }

  /** The id of the element that has the focus. */
  async focused() {
    await this.nextPaint();
    return this.page.evaluate(() => document.activeElement.id);
  }

  /** The value of the checked radio button in a group. */
  chosen(group) {
    return this.page.evaluate((name) => document.querySelector(`[name=${name}]:checked`)?.value, group);
  }

  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Tabs to the board, from the control before it. */
  async tabToBoard() {
    await this.page.focus("#send-wave");
    await this.type("Tab");
  }

  /** Plays a level so short that two waves end the game within seconds. */
  async lose() {
    await this.openLevel("short.txt", ["S.E", "...", "..."].map((row) => row.padEnd(9, ".")).join("\n"));
    await this.sees("route", "2.0");
    await this.choose("3×");
    await this.press("Send wave");
    await this.skipUntil("lives", "10");
    await this.press("Send wave");
    await this.skipUntil("lives", "0");
  }

  choose(name) {
    return this.page.getByRole("radio", { name }).check();
  }

  press(name) {
    return this.page.getByRole("button", { name }).click();
  }

  openLevel(name, contents, mimeType = "text/plain") {
    return this.page.locator("#level-file").setInputFiles({ name, mimeType, buffer: Buffer.from(contents) });
  }

  /** Chooses several of the example levels' files at once. */
  openFiles(...names) {
    return this.page.locator("#level-file").setInputFiles(names.map((name) => join(ROOT, "examples/levels", name)));
  }

  nextPaint() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async pixelOf(column, row) {
    await this.nextPaint();
    const { x, y, width, height } = await this.box("board");
    return [x + ((column + 0.5) * width) / this.size[0], y + ((row + 0.5) * height) / this.size[1]];
  }

  async hover(column, row) {
    await this.page.mouse.move(...(await this.pixelOf(column, row)));
  }

  async click(column, row) {
    await this.page.mouse.click(...(await this.pixelOf(column, row)));
  }

  doubleClick(x, y) {
    return this.page.mouse.dblclick(x, y);
  }

  async tap(column, row) {
    await this.page.touchscreen.tap(...(await this.pixelOf(column, row)));
  }

  async drag(from, ...stops) {
    await this.hover(...from);
    await this.page.mouse.down();
    for (const stop of stops) await this.hover(...stop);
    await this.page.mouse.up();
  }

  /** Puts fingers down and moves them together. Each is a [from, to] pair of pixels. */
  async swipe(...fingers) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const send = (type, share) => {
      const touchPoints = fingers.map(([[x, y], [toX, toY]], id) => ({
        id,
        x: x + (toX - x) * share,
        y: y + (toY - y) * share,
      }));
      return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await send("touchStart", 0);
    for (const share of [0.25, 0.5, 0.75, 1]) await send("touchMove", share);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await devtools.detach();
    await this.nextPaint();
  }

  /** The picture on a canvas. It is read from a copy, since reading a canvas often makes Chromium warn. */
  async #pixels(id, read, argument) {
    await this.nextPaint();
    const image = await this.page.evaluateHandle((id) => {
      const canvas = document.getElementById(id);
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, canvas.width, canvas.height);
    }, id);
    const result = await image.evaluate(read, argument);
    await image.dispose();
    return result;
  }

  /** A number that changes when anything on a canvas does. */
  checksum(id) {
    return this.#pixels(id, ({ data }) => data.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0));
  }

  /** Where on the page a canvas shows an [r, g, b] colour: one point for each of its pixels. */
  async pointsShowing(id, color) {
    const read = ({ data, width, height }, [rgb, board]) => {
      const points = [];
      const scale = board.width / width;
      for (let pixel = 0; pixel < width * height; pixel++) {
        if (data[4 * pixel + 3] < 250 || rgb.some((value, at) => Math.abs(data[4 * pixel + at] - value) > 6)) continue;
        points.push({ x: board.x + (pixel % width) * scale, y: board.y + Math.floor(pixel / width) * scale });
      }
      return points;
    };
    return this.#pixels(id, read, [color, await this.box("board")]);
  }

  /** How many pixels of an [r, g, b] colour a canvas has under the tooltip. */
  async pixelsUnderTooltip(id, color) {
    const points = await this.pointsShowing(id, color);
    expect(points.length).toBeGreaterThan(0);
    const box = await this.box("tooltip");
    return points.filter(({ x, y }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)
      .length;
  }

  /** The cells, as "column,row", near whose centres a canvas shows an [r, g, b] colour. */
  cellsShowing(id, color) {
    const read = ({ data, width, height }, [rgb, [columns, rows]]) => {
      const cells = new Set();
      for (let pixel = 0; pixel < width * height; pixel++) {
        if (data[4 * pixel + 3] < 250 || rgb.some((value, at) => Math.abs(data[4 * pixel + at] - value) > 6)) continue;
        const x = (((pixel % width) + 0.5) * columns) / width;
        const y = ((Math.floor(pixel / width) + 0.5) * rows) / height;
        if (Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < 0.47) cells.add(`${Math.floor(x)},${Math.floor(y)}`);
      }
      return [...cells].sort();
    };
    return this.#pixels(id, read, [color, this.size]);
  }
}
