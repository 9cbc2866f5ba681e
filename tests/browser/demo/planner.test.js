import { expect, test } from "vitest";
import { GREY, PHONE, playLevel, useDemo, YELLOW } from "../support/demo.js";

const start = useDemo();

test("the planner shows its search, then spends the cash on a long maze", async () => {
  const player = await start();
  await player.page.focus("#plan");
  await player.type("Enter");
  await player.sees("plan-note", /^Planning, \d+% · best route/);
  expect((await player.pointsShowing("action", YELLOW)).length).toBeGreaterThan(0);
  await player.sees("announcer", /^The planner built/);
  const { cash, route } = await player.status();
  const barriers = (await player.cellsShowing("scenery", GREY)).length;
  expect(await player.text("announcer")).toBe(`The planner built ${barriers} barriers. Route ${route}.`);
  expect(cash).toBe(`$${300 - 2 * barriers}`);
  // Over four times the straight walk.
  expect(Number(route)).toBeGreaterThan(135);
  expect(await player.focused()).toBe("plan");
});

test("the planner builds round enemies on a map with several routes, by touch", async () => {
  const player = await start(PHONE);
  await player.choose("Routes");
  const before = Number((await player.status()).route);
  await player.press("Send wave");
  await player.page.tap("#plan");
  await player.sees("announcer", /^The planner built/);
  expect(Number((await player.status()).route)).toBeGreaterThan(1.5 * before);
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
  await player.press("Undo");
  expect(await player.status()).toMatchObject({ cash: "$298", route: "31.8" });
});

test("the planner says when it has nothing to build", async () => {
  const player = await start();
  await playLevel(player, "S....E");
  await player.press("Plan a maze");
  await player.sees("announcer", "The planner found no barrier that makes the route longer.");
  await player.choose("Siege");
  player.size = [32, 18];
  await player.drag([17, 6], [17, 11]);
  await player.press("Plan a maze");
  await player.sees("announcer", "The way is sealed, so there is no route to lengthen.");
});
