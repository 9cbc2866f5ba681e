import { squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { checkedKernels, createPathing } from "../../dist/internals.js";

it("names the message, file and line of a failed assertion", () => {
  // No call through the API can fail one, so the solver is swapped after its checks.
  const scanning = new Proxy(checkedKernels(), {
    get: (kernels, name) => (maze) => kernels[name]({ ...maze, solver: "scan" }),
  });
  const grid = squareGrid(257, 256);
  const solve = () => createPathing(() => scanning).mazeField(grid, new Uint8Array(grid.size), 0);
  expect(solve).toThrow(/too large for the scan at assembly\/.*scan\.ts:\d+/);
});
