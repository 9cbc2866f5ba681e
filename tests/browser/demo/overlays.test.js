import { expect, test } from "vitest";
import { useDemo } from "../support/demo.js";

const start = useDemo();

test.each([
  ["Open", "31.0"],
  ["Hex", "27.0"],
  ["Stress", /^5\d\d\.\d$/],
])("each overlay draws something of its own on the %s map", async (map, route) => {
  const player = await start();
  await player.choose("Pause");
  await player.choose(map);
  await player.sees("route", route);
  const pictures = [await player.checksum("scenery")];
  for (const overlay of ["Distance", "Flow", "No-build spots", "Wall gains"]) {
    await player.choose(overlay);
    await expect.poll(async () => pictures.includes(await player.checksum("scenery"))).toBe(false);
    pictures.push(await player.checksum("scenery"));
  }
});
