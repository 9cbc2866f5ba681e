import { expect, test } from "vitest";
import { GREY, PHONE, playLevel, useDemo, YELLOW } from "../support/demo.js";

const start = useDemo();

/** Makes the planner's clock run fast, for a board on which a short search finds all that there is. */
function hurry({ page }) {
  return page.route(/assets\/worker/, async (route) => {
    const response = await route.fetch();
    const clock = "{ const now = performance.now.bind(performance); performance.now = () => 100 * now(); }";
    await route.fulfill({ response, body: clock + (await response.text()) });
  });
}

/** Cuts a search short as soon as its maze is long enough, and sees that maze built. */
async function buildOnceLongerThan(player, length) {
  const isReady = async () => {
    const note = await player.text("plan-note");
    return note === "Building…" || Number(note.match(/best route (.*)/)?.[1]) > length;
  };
  await expect.poll(isReady).toBe(true);
  // In the page, since the search may end at any moment, and the button would then stop the building.
  await player.page.evaluate(() => {
    runFrame(0);
    if (document.getElementById("plan-note").textContent.startsWith("Planning"))
      document.getElementById("plan").click();
  });
  await player.skipUntil("announcer", /^The planner built/);
  expect(Number(await player.text("route"))).toBeGreaterThan(length);
}

test("the planner shows its search, then spends the cash on a long maze", async () => {
  const player = await start();
  await player.page.focus("#plan");
  await player.type("Enter");
  await player.sees("plan-note", /^Planning, \d+% · best route/);
  expect((await player.pointsShowing("action", YELLOW)).length).toBeGreaterThan(0);
  await player.sees("plan-note", "Building…");
  await player.skipUntil("announcer", /^The planner built/);
  const { cash, route } = await player.status();
  const barriers = (await player.cellsShowing("scenery", GREY)).length;
  expect(await player.text("announcer")).toBe(`The planner built ${barriers} barriers. Route ${route}.`);
  expect(cash).toBe(`$${300 - 2 * barriers}`);
  // Over four times the straight walk.
  expect(Number(route)).toBeGreaterThan(135);
  expect(await player.focused()).toBe("plan");
  await player.press("Undo");
  expect(await player.status()).toMatchObject({ cash: "$300", route: "31.0" });
});

/** Replaces the planner with one that reports a maze of three barriers, once. */
function reportOnce({ page }, progress) {
  const body = `onmessage = () => postMessage(${JSON.stringify({ cells: [266, 298, 330], score: 32.6, progress })})`;
  return page.route(/assets\/worker/, (route) => route.fulfill({ contentType: "text/javascript", body }));
}

test.each([
  ["twice", 0.1, "Planning, 10% · best route 32.6", 2],
  ["just after the search has ended", 1, "Building…", 1],
])("Stop keeps the maze when it is pressed %s", async (_, progress, note, presses) => {
  const player = await start();
  await reportOnce(player, progress);
  await player.press("Plan a maze");
  await player.sees("plan-note", note);
  for (let press = 0; press < presses; press++) await player.press("Stop planning");
  expect(await player.text("announcer")).toBe("The planner built 3 barriers. Route 32.6.");
  expect(await player.cellsShowing("scenery", GREY)).toEqual(["10,10", "10,8", "10,9"]);
});

test("Stop says how much of the maze enemies have kept it from building", async () => {
  const player = await start();
  await reportOnce(player, 0.1);
  await player.press("Send wave");
  await player.skip(3.9);
  await player.press("Plan a maze");
  await player.sees("plan-note", /^Planning, 10%/);
  for (const _ of [1, 2]) await player.press("Stop planning");
  expect(await player.text("toast")).toBe("The planner was stopped with enemies in its way. It built 2 of 3 barriers.");
});

const SAVED_IN_PART = "When this game was saved, the planner had built 2 of 3 barriers.";

test.each([
  ["a reload", (player) => player.reload(), SAVED_IN_PART],
  [
    "a hidden page that is ended without warning",
    async (player) => {
      await player.skip(0.1);
      await player.page.evaluate(() => {
        document.dispatchEvent(new Event("visibilitychange"));
        Storage.prototype.setItem = () => {};
      });
      await player.reload();
    },
    SAVED_IN_PART,
  ],
  ["Restart", (player) => player.press("Restart"), "It built 2 of 3 barriers. A new game."],
])("the page says how much of the maze was built before %s in mid-wave", async (_, leave, toast) => {
  const player = await start();
  await reportOnce(player, 1);
  await player.press("Send wave");
  await player.skip(3.9);
  await player.choose("Pause");
  await player.press("Plan a maze");
  await player.sees("plan-note", "Building…");
  await leave(player);
  expect(await player.text("toast")).toContain(toast);
});

test.each([
  ["another map", (player) => player.choose("Hex"), "Open: The planner built 3 barriers. Route 32.6."],
  ["a reload", (player) => player.reload(), ""],
])("a maze that is being built is finished before %s", async (_, leave, toast) => {
  const player = await start();
  await reportOnce(player, 1);
  await player.press("Plan a maze");
  await player.sees("plan-note", "Building…");
  await player.skip(0.01, 10);
  await leave(player);
  expect(await player.text("toast")).toBe(toast);
  await player.choose("Open");
  expect(await player.cellsShowing("scenery", GREY)).toEqual(["10,10", "10,8", "10,9"]);
});

test("Stop builds the best maze so far", async () => {
  const player = await start();
  // The search never finishes, so only Stop can end it.
  await reportOnce(player, 0.1);
  await player.press("Plan a maze");
  await player.sees("plan-note", "Planning, 10% · best route 32.6");
  await player.skip(1);
  expect(await player.cellsShowing("scenery", GREY)).toEqual([]);
  await player.press("Stop planning");
  await player.skipUntil("announcer", "The planner built 3 barriers. Route 32.6.");
  expect(await player.cellsShowing("scenery", GREY)).toEqual(["10,10", "10,8", "10,9"]);
});

test("the planner leaves a way for a spawn that opens later", async () => {
  const player = await start();
  await player.choose("Quarry");
  player.size = [24, 14];
  // The later spawn is left only the teleporter, and one barrier below its far end would close that.
  for (const [tool, spots] of [
    [
      "Barrier",
      [
        [9, 6],
        [10, 6],
        [16, 2],
        [17, 1],
        [18, 2],
      ],
    ],
    ["Cannon", [4, 6, 8, 10].map((row) => [13.3, row + 0.3])],
    [
      "Gun",
      [
        [15, 8],
        [15, 9],
      ],
    ],
    ["Barrier", [18, 19, 20, 21].map((column) => [column, 13])],
  ]) {
    await player.choose(tool);
    for (const spot of spots) await player.click(...spot);
  }
  expect(await player.text("cash")).toBe("$2");
  await hurry(player);
  await player.press("Plan a maze");
  await player.sees("plan-note", "Building…");
  await player.skipUntil("announcer", /^The planner built 1 barrier/);
});

test("the planner builds round enemies on a map with several routes, by touch", async () => {
  const player = await start(PHONE);
  await player.choose("Routes");
  const before = Number((await player.status()).route);
  await player.press("Send wave");
  await player.skip(3);
  await player.page.tap("#plan");
  await buildOnceLongerThan(player, 1.5 * before);
});

test("the page plays on during a search, which the button, an edit or another map stops", async () => {
  const player = await start();
  // A worker that never answers, so that the search lasts however slow the test is.
  await player.page.route(/assets\/worker/, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  for (const [interrupt, outcome] of [
    [() => player.press("Stop planning"), "The planner was stopped."],
    [() => player.click(10, 9), "The maze changed, so the planner stopped."],
    [() => player.choose("Hex"), "The planner was stopped."],
  ]) {
    await player.press("Plan a maze");
    await player.sees("announcer", /^Planning a maze of up to \d+ barriers/);
    await interrupt();
    await player.sees("announcer", outcome);
  }
  await player.choose("Open");
  expect(await player.status()).toMatchObject({ cash: "$298", route: "31.8" });
});

test("the planner says when it has nothing to build", async () => {
  const player = await start();
  await hurry(player);
  await playLevel(player, "S....E");
  await player.press("Plan a maze");
  await player.sees("announcer", "The planner found no barrier that makes the route longer.");
  await player.choose("Siege");
  player.size = [32, 18];
  await player.drag([17, 6], [17, 11]);
  await player.press("Plan a maze");
  await player.sees("announcer", "The way is sealed, so there is no route to lengthen.");
});
