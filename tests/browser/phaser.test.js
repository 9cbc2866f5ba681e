// examples/phaser, served as `npm run phaser` serves it, and the manual's Phaser recipes against Phaser itself.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { launchChromium, openPage } from "./support/chromium.js";
import { ROOT } from "./support/site.js";

const TILE = 48;
const CAUGHT_UP = "Another tab played on, so this is its game.";
const cellOf = (column, row) => 20 * row + column;

/** Serves the manual's samples as a module, without the stand-ins for Phaser that end them. */
function recipePlugin() {
  const manual = readFileSync(join(ROOT, "docs/hosts.md"), "utf8");
  const code = [...manual.matchAll(/```ts([^#]*?)\/\/ In a scene/g)].map(([, sample]) => sample).join("");
  const exports = "export { levelFromLayer, levelFromTiled, phaserView };";
  const id = join(ROOT, "examples/phaser/recipe.ts").replaceAll("\\", "/");
  return {
    name: "recipe",
    resolveId: (source) => (source === "/recipe.ts" ? id : undefined),
    load: (wanted) => (wanted === id ? code + exports : undefined),
  };
}

let cacheDir;
let server;
let browser;
let page;
let complaints;
/** How the player answers when the page asks whether to give up a game. */
let givesUp = true;

/** Waits for the scene, and stops Phaser's clock: from here on, time passes only in `play`. */
async function takeOver(page) {
  // As text, since the test runner rewrites an `import` in a function.
  await page.evaluate(
    `Promise.all([import("/main.ts"), import("/recipe.ts")]).then((all) => void Object.assign(window, ...all))`,
  );
  await page.evaluate(async () => {
    while (!game.scene.scenes[0]?.pen) await new Promise(requestAnimationFrame);
    game.loop.sleep();
    window.scene = game.scene.scenes[0];
  });
}

/** Runs the game for a time, in steps of 20 ms, and returns what it then shows. */
function play(seconds = 0) {
  return page.evaluate((seconds) => {
    scene.game.step(0, 0);
    for (let step = 0; step < 50 * seconds; step++) scene.game.headlessStep(0, 20);
    const images = scene.children.list.filter(({ type }) => type === "Image");
    const showing = (...frames) => images.filter(({ frame }) => frames.includes(frame.name));
    return {
      status: document.getElementById("status").textContent.replace(/ +/g, " "),
      hint: document.getElementById("hint").textContent,
      guns: showing(13)
        .map(({ x, y }) => scene.board.grid.cellAt(x, y))
        .sort((a, b) => a - b),
      enemies: showing(14, 15).map(({ x, y }) => ({ x, y })),
    };
  }, seconds);
}

async function hover(column, row) {
  await page.mouse.move((column + 0.5) * TILE, (row + 0.5) * TILE);
  return (await play()).hint;
}

async function click(...cells) {
  for (const [column, row] of cells) await page.mouse.click((column + 0.5) * TILE, (row + 0.5) * TILE);
  return play();
}

async function press(name) {
  await page.getByRole("button", { name }).click();
  return play();
}

async function reload() {
  await page.reload();
  await takeOver(page);
  return play();
}

/** Runs `act` in a second tab, and waits until the first has heard of the save that it makes. */
async function inOtherTab(act) {
  await page.evaluate(() => {
    window.heard = new Promise((done) => addEventListener("storage", () => done()));
  });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await takeOver(other);
  await other.evaluate(act);
  await other.close();
  await page.evaluate(() => heard);
  return play();
}

beforeAll(async () => {
  cacheDir = mkdtempSync(join(tmpdir(), "mazefield-phaser-"));
  server = await createServer({
    root: join(ROOT, "examples/phaser"),
    cacheDir,
    logLevel: "error",
    plugins: [recipePlugin()],
    server: { host: "127.0.0.1", port: 0, watch: null },
  });
  [browser] = await Promise.all([launchChromium(), server.listen()]);
  ({ page, complaints } = await openPage(browser, server.resolvedUrls.local[0], {
    viewport: { width: 960, height: 592 },
    hasTouch: true,
  }));
  page.on("dialog", (dialog) => (givesUp ? dialog.accept() : dialog.dismiss()));
  await takeOver(page);
  await play();
});

afterEach(() => {
  // Chromium warns about its own WebGL where it has no GPU.
  expect(complaints.splice(0).filter((text) => !/software WebGL|GL Driver Message/.test(text))).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
  rmSync(cacheDir, { recursive: true, force: true });
});

describe("the Phaser game", () => {
  beforeEach(() => {
    givesUp = true;
    return press("New game");
  });

  it("previews, builds and sells", async () => {
    expect(await hover(4, 5)).toBe("Build for 10 gold. The route grows by 0.8.");
    expect(await hover(2, 5)).toBe("That would block the only route.");
    // The only way in, a tree, the road and the keep.
    expect(await click([2, 5], [0, 0], [1, 5], [17, 4])).toMatchObject({ guns: [] });
    // Grass and a crag.
    expect(await click([4, 5], [6, 3])).toMatchObject({
      status: "Gold 40 Lives 10 Wave 0 of 8",
      hint: "Sell for 7 gold.",
      guns: [cellOf(6, 3), cellOf(4, 5)],
    });
    expect(await click([4, 5])).toMatchObject({ status: "Gold 47 Lives 10 Wave 0 of 8", guns: [cellOf(6, 3)] });
    expect(await hover(4, 5)).toBe("Build for 10 gold. The route grows by 0.8.");
  });

  it("walks enemies in from off the screen, up to the keep's wall, until it falls", async () => {
    const { enemies } = await press("Next wave");
    expect(enemies).toEqual([1, 2, 3, 4, 5, 6].map((place) => ({ x: -place * TILE, y: 5.5 * TILE })));
    // The first has 17.5 cells to the centre beside the keep, at 1.8 a second.
    expect((await play(9.7)).status).toBe("Gold 60 Lives 10 Wave 1 of 8");
    expect((await play(0.04)).status).toBe("Gold 60 Lives 9 Wave 1 of 8");
    expect(await play(5)).toMatchObject({ status: "Gold 60 Lives 4 Wave 1 of 8", enemies: [] });
    await press("Next wave");
    expect(await play(20)).toMatchObject({ status: "Gold 60 Lives 0 Wave 2 of 8", hint: "The keep has fallen." });
  });

  it("is won by lining the road with towers", async () => {
    await page.evaluate(() => {
      for (let wave = 1; wave <= 8; wave++) {
        for (let column = 4; column < 16; column++) {
          const cells = [4, 6].map((row) => scene.board.grid.cell(column, row));
          for (const cell of cells) if (!scene.towers.has(cell)) scene.buildOrSell(cell);
        }
        scene.sendWave();
        while (scene.board.crowd.size > 0 && !scene.ending) scene.game.headlessStep(0, 100);
      }
    });
    const { hint, status } = await play();
    expect([hint, status]).toEqual(["The keep is safe. You win!", expect.stringContaining("Wave 8 of 8")]);
  });

  it("comes back from a reload as it was before the wave, and plays that wave the same way", async () => {
    const { status, guns } = await click([4, 5], [6, 3], [8, 5]);
    await press("Next wave");
    await play(4);
    expect(await reload()).toEqual({ status, guns, enemies: [], hint: "Your saved game is back." });
    await press("Next wave");
    const after = { status: "Gold 42 Lives 10 Wave 1 of 8", guns, enemies: [] };
    expect(await play(24)).toMatchObject(after);
    expect(await reload()).toMatchObject(after);
    await click([6, 3]);
    expect((await reload()).guns).toEqual([cellOf(4, 5), cellOf(8, 5)]);
  });

  it("keeps the last good save through a defeat", async () => {
    await press("Next wave");
    await play(15);
    for (const goBack of [() => press("Try again"), reload]) {
      await press("Next wave");
      expect((await play(20)).hint).toBe("The keep has fallen.");
      await click([4, 5]);
      expect(await goBack()).toMatchObject({ status: "Gold 60 Lives 4 Wave 1 of 8", guns: [], enemies: [] });
    }
  });

  it("gives up a game only when the player confirms it", async () => {
    await click([4, 5]);
    givesUp = false;
    expect((await press("New game")).guns).toEqual([cellOf(4, 5)]);
    expect((await reload()).guns).toEqual([cellOf(4, 5)]);
    givesUp = true;
    await press("New game");
    expect(await reload()).toMatchObject({ status: "Gold 60 Lives 10 Wave 0 of 8", guns: [] });
  });

  it("takes up a newer game from another tab, and builds on that", async () => {
    await click([4, 5]);
    expect(await inOtherTab(() => scene.buildOrSell(scene.board.grid.cell(6, 3)))).toMatchObject({
      hint: CAUGHT_UP,
      guns: [cellOf(6, 3), cellOf(4, 5)],
    });
    await click([8, 5]);
    expect((await reload()).guns).toEqual([cellOf(6, 3), cellOf(4, 5), cellOf(8, 5)]);
  });

  it("keeps its wave when another tab only builds, or when the page is left and brought back", async () => {
    const { enemies } = await press("Next wave");
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
    expect(await inOtherTab(() => scene.buildOrSell(scene.board.grid.cell(6, 3)))).toMatchObject({ enemies });
    await play(15);
    expect((await reload()).status).toBe("Gold 60 Lives 4 Wave 1 of 8");
  });

  it("gives up its wave for another tab that has finished that wave", async () => {
    await press("Next wave");
    const finishWave = () => {
      scene.sendWave();
      while (scene.board.crowd.size > 0) scene.game.headlessStep(0, 100);
    };
    const status = "Gold 60 Lives 4 Wave 1 of 8";
    expect(await inOtherTab(finishWave)).toMatchObject({ status, hint: CAUGHT_UP, enemies: [] });
  });

  it("starts a new game on an edited map, and keeps the save of the map as it was", async () => {
    await click([4, 5]);
    const map = JSON.parse(readFileSync(join(ROOT, "examples/phaser/public/glade.tmj"), "utf8"));
    const scenery = map.layers[1].data;
    scenery[cellOf(8, 5)] = scenery[cellOf(0, 0)];
    await page.route("**/glade.tmj", (route) => route.fulfill({ json: map }));
    const edited = await reload();
    const lane = await page.evaluate(() => [...scene.board.lanes[0].path]);
    await click([6, 3]);
    const resumed = await reload();
    await page.unrouteAll();
    expect((await reload()).guns).toEqual([cellOf(4, 5)]);
    expect(edited).toMatchObject({ hint: "Your saved game is for another map, so this is a new one.", guns: [] });
    expect(lane).not.toContain(cellOf(8, 5));
    expect(resumed).toMatchObject({ hint: "Your saved game is back.", guns: [cellOf(6, 3)] });
  });

  it("says so when the browser will not save", async () => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    expect(await click([4, 5])).toMatchObject({ hint: "This browser will not save your game.", guns: [cellOf(4, 5)] });
    await reload();
  });

  it.each([
    [320, 568],
    [568, 320],
  ])("has its map, and controls that a finger can hit, in view at %i x %i", async (width, height) => {
    const phone = await page.context().newPage();
    await phone.setViewportSize({ width, height });
    await phone.goto(page.url());
    await takeOver(phone);
    const boxes = await phone.$$eval("canvas, button", (all) =>
      all.map((part) => part.getBoundingClientRect().toJSON()),
    );
    await phone.close();
    expect(boxes).toHaveLength(3);
    expect(boxes.filter((box) => box.height < 44 || box.right > width || box.bottom > height)).toEqual([]);
  });

  it("builds once on a double tap, and sells on a later tap", async () => {
    const devtools = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    const tapAt = async (seconds) => {
      const [timestamp, touchPoints] = [start + seconds, [{ x: 4.5 * TILE, y: 5.5 * TILE }]];
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      return (await play()).guns;
    };
    expect([await tapAt(0), await tapAt(0.2), await tapAt(1)]).toEqual([[cellOf(4, 5)], [cellOf(4, 5)], []]);
  });

  it("builds once on a double click, not on a right click, and starts afresh from a damaged save", async () => {
    await page.mouse.dblclick(4.5 * TILE, 5.5 * TILE);
    await page.mouse.click(8.5 * TILE, 5.5 * TILE, { button: "right" });
    expect((await play()).guns).toEqual([cellOf(4, 5)]);
    const board = await page.evaluate(() => scene.board.toJSON());
    for (const text of ["{", '{"board":{}}', JSON.stringify({ board, state: {} })]) {
      await page.evaluate((text) => {
        for (const key of Object.keys(localStorage)) localStorage.setItem(key, text);
      }, text);
      expect(await reload()).toMatchObject({ hint: "No saved game could be read, so this is a new one.", guns: [] });
    }
  });
});

describe("the manual's recipes", () => {
  it.each([false, true])("read a moved, scaled layer as Phaser does, with insertNull %s", async (insertNull) => {
    const read = (insertNull) => {
      const data = [
        [-1, 7, 0],
        [0, 7, -1],
      ];
      const map = scene.make.tilemap({ data, tileWidth: 48, tileHeight: 48, insertNull });
      const layer = map.createLayer(0, map.addTilesetImage("art"), 100, 30).setScale(2);
      layer.setCollision(7);
      layer.getTileAt(1, 0).setFlipX(true);
      const { grid, blocked } = levelFromLayer(layer);
      const tiles = layer.getTilesWithin().filter(({ index }) => index >= 0);
      const result = {
        blocked: [...blocked],
        ours: tiles.map(({ x, y }) => grid.outline(grid.cell(x, y))[0]),
        phasers: tiles.map(({ x, y }) => ({ ...layer.tileToWorldXY(x, y) })),
        cellSize: grid.cellSize,
      };
      map.destroy();
      return result;
    };
    const { blocked, ours, phasers, cellSize } = await page.evaluate(read, insertNull);
    expect([blocked, cellSize, ours.length]).toEqual([[0, 1, 0, 0, 1, 0], 96, 4]);
    expect(ours).toEqual(phasers);
  });

  it("read a layer whose tiles are larger than the map's", async () => {
    const { ours, phasers } = await page.evaluate(() => {
      const map = scene.make.tilemap({ data: [[0, 0]], tileWidth: 16, tileHeight: 16 });
      const layer = map.createLayer(0, map.addTilesetImage("art"));
      map.setLayerTileSize(48, 48, layer);
      const result = { ours: levelFromLayer(layer).grid.outline(1)[0], phasers: { ...layer.tileToWorldXY(1, 0) } };
      map.destroy();
      return result;
    });
    expect([ours, phasers]).toEqual(Array(2).fill({ x: 16, y: 0 }));
  });

  const PROJECTIONS = [
    ["orthogonal", "y", "odd"],
    ["oblique", "y", "odd"],
    ["isometric", "y", "odd"],
    ["staggered", "y", "odd"],
    ...["x", "y"].flatMap((axis) => ["odd", "even"].map((index) => ["hexagonal", axis, index])),
  ];
  // Tiled rounds a half down in the last two.
  const TILE_SIZES = [
    { tilewidth: 48, tileheight: 32, hexsidelength: 12 },
    { tilewidth: 32, tileheight: 32, hexsidelength: 15 },
    { tilewidth: 33, tileheight: 27, hexsidelength: 12 },
  ];

  it.each(PROJECTIONS)(
    "find each tile where Phaser draws it: %s, %s, %s",
    async (orientation, staggeraxis, staggerindex) => {
      const size = { width: 3, height: 5 };
      const ids = Array.from({ length: 15 }, (_, index) => index + 1);
      const settings = { orientation, staggeraxis, staggerindex, skewx: 8, skewy: 4 };
      const compare = (source) => {
        const { format, data: glade } = scene.cache.tilemap.get("map");
        const data = { ...glade, ...source };
        scene.cache.tilemap.add("recipe", { format, data });
        const map = scene.make.tilemap({ key: "recipe" });
        const layer = map.createLayer(0, map.addTilesetImage("art"));
        const placeOf = new Map();
        const level = levelFromTiled(data, { read: (cell) => void placeOf.set(cell.tiles[0].id, cell) });
        const view = phaserView(data, level);
        // Both of Phaser's renderers draw a tile from `pixelX` and `pixelY`.
        const pairs = layer.layer.data.flat().map(({ index, pixelX, pixelY, baseWidth, baseHeight }) => {
          const drawn = { x: layer.x + pixelX + baseWidth / 2, y: layer.y + pixelY + baseHeight / 2 };
          const cell = level.grid.cell(placeOf.get(index).x, placeOf.get(index).y);
          return { cell, drawn, clicked: view.cellAt(drawn), shown: view.toScene(level.grid.center(cell)) };
        });
        map.destroy();
        return pairs;
      };
      const layers = [{ type: "tilelayer", name: "L", ...size, x: 0, y: 0, opacity: 1, visible: true, data: ids }];
      const pairs = [];
      for (const tile of TILE_SIZES)
        pairs.push(...(await page.evaluate(compare, { ...settings, ...tile, ...size, layers })));
      expect(pairs).toHaveLength(45);
      for (const { cell, drawn, clicked, shown } of pairs) {
        expect([clicked, shown]).toEqual([cell, { x: expect.closeTo(drawn.x), y: expect.closeTo(drawn.y) }]);
      }
    },
  );

  it("read a base64 map from Phaser's cache, which Phaser decodes in place", async () => {
    const { before, after, phasers } = await page.evaluate(() => {
      const { format, data } = structuredClone(scene.cache.tilemap.get("map"));
      const scenery = data.layers[1];
      const flipped = Uint32Array.from(scenery.data, (id) => id && id + 2 ** 31);
      scenery.data = btoa(String.fromCharCode(...new Uint8Array(flipped.buffer)));
      Object.assign(scenery, { encoding: "base64", compression: "" });
      scene.cache.tilemap.add("base64", { format, data });

      const walls = () => [...levelFromTiled(scene.cache.tilemap.get("base64").data).blocked];
      const before = walls();
      const map = scene.make.tilemap({ key: "base64" });
      const isWall = ({ properties }) => Number(Boolean(properties.collides || properties.highGround));
      return { before, after: walls(), phasers: map.getLayer("Scenery").data.flat().map(isWall) };
    });
    expect(phasers).toContain(1);
    expect([before, after]).toEqual([phasers, phasers]);
  });
});
