import { squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { checkedKernels } from "../../dist/bindings/checked.js";

it("names the message, file and line of a failed assertion", () => {
  // No call through the API can fail one, so this goes beneath its checks.
  const grid = squareGrid(257, 256);
  const maze = { grid, solver: "scan", blocked: new Uint8Array(grid.size), exits: [0] };
  expect(() => checkedKernels().solve(maze)).toThrow(/too large for the scan at assembly\/.*scan\.ts:\d+/);
});
