import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, it } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "mazefield-examples-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Runs an example as npm would for a user whose shell is in `folder`. */
function run(example, { args = [], folder = ROOT, flags = [] } = {}) {
  const script = join(ROOT, "build/examples", example);
  const env = { ...process.env, INIT_CWD: folder };
  return spawnSync(process.execPath, [...flags, script, ...args], { cwd: ROOT, env, encoding: "utf8" });
}

function outputOf({ status, stdout, stderr }) {
  expect(status, stderr).toBe(0);
  return stdout;
}

const start = (options) => run("terminal/main.js", options);

function startOn(text, ...options) {
  writeFileSync(join(scratch, "level.txt"), text);
  return start({ args: ["level.txt", ...options], folder: scratch });
}

describe("npm start", () => {
  it("solves the built-in level on both backends, then plays a game", () => {
    const output = outputOf(start());
    expect(output).toContain("A 32 x 18 level; `pathing` is the wasm backend.");
    expect(output).toMatch(/reference +[\d.]+ ms.*\n +wasm +[\d.]+ ms.*\nBoth backends agree on all 576 distances/);
    expect(output).toContain("Built a maze of 48 towers");
    const [open, maze] = [...output.matchAll(/^Route .* cost ([\d.]+)$/gm)].map((match) => Number(match[1]));
    expect(maze).toBeGreaterThan(open);
    expect(output).toContain("Preview of a tower at (15, 1): the route would cost 2.00 more");
    expect(output).toContain("refused (seals-route)");
    expect(output).toContain("10 of 10 enemies reached the exit");
  });

  it.each(["--help", "-h", "nowhere.map --help"])("prints its usage and nothing else for %s", (line) => {
    const { status, stdout, stderr } = start({ args: line.split(" ") });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(
      /^Usage: npm start .*\n +FILE .*--legend .*--walkable .*\n +--walls N .*\n +-h, --help +Print this help\.\n$/s,
    );
  });

  it("plays on the reference where there is no WebAssembly", () => {
    const output = outputOf(start({ flags: ["--jitless"] }));
    expect(output).toContain("`pathing` is the reference backend");
    expect(output).not.toContain("agree");
    expect(output).toContain("10 of 10 enemies reached the exit");
  });
});

describe("npm start -- FILE", () => {
  it("draws a route from each spawn of a level", () => {
    const output = outputOf(start({ args: ["examples/levels/two-gates.txt"] }));
    expect(output).toContain("Both backends agree on all 140 distances");
    expect(output.match(/^Route from .*(?=:)/gm)).toEqual([
      "Route from (0, 0) to (19, 3)",
      "Route from (0, 6) to (19, 3)",
    ]);
  });

  it("crosses the largest region of a Moving AI map", () => {
    const output = outputOf(start({ args: ["examples/levels/cellar.map"] }));
    expect(output).toContain("Both backends agree on all 112 distances");
    expect(output).toContain("Route from (1, 5) to (14, 5)");
  });

  it.each([
    ["spawn", ".E...#.", "S", "Route from (4, 0) to (1, 0): 3 steps, cost 3.00"],
    ["exit", ".S...#.", "E", "Route from (1, 0) to (4, 0): 3 steps, cost 3.00"],
  ])("puts a missing %s as far away as it can", (_, level, symbol, route) => {
    const output = outputOf(startOn(level));
    expect(output).toContain(`**${symbol}#.`);
    expect(output).toContain(route);
  });

  it.each([
    [
      "marsh.tmx",
      'Walls: 5 cells, from the property "collides".',
      "Spawns: 1 cell, as the map marks them.",
      "Exits: 2 cells, as the map marks them.",
      "Route from (0, 0) to (6, 2)",
    ],
    [
      "keep.ldtk",
      'Walls: 2 cells, from the value "Wall".',
      'Spawns: 1 cell, guessed from the name "Start".',
      'Exits: 1 cell, guessed from the name "Goal".',
      "Route from (0, 0) to (5, 0): 6 steps",
    ],
    ["crossing.tmx --open", "Walls: none", 'Spawns: 2 cells, guessed from the name "spawn_a", the name "spawn_b".'],
    ["crossing.tmx --walkable grass", 'Walls: 19 cells, from all but the class "grass".'],
    ["crossing.tmx --blocked rock --blocked 3", 'Walls: 19 cells, from the tile id 3, the class "rock".'],
    ["road.txt --legend 10=wall,2=3+unbuildable,A=spawn,B=exit", "Route from (0, 1) to (6, 1): 10 steps, cost 28.00"],
  ])("says what it took for what in %s", (line, ...lines) => {
    const output = outputOf(start({ args: `examples/levels/${line}`.split(" ") }));
    for (const line of lines) expect(output).toContain(line);
  });

  it("takes ends only from names that mean them", () => {
    const names = ["CameraStart", "restart", "coin_spawn", "ExitButton", "EnemySpawner 2", "playerstart", "GOAL_POINT"];
    const objects = names.map((name, cell) => ({ name, x: 8 * cell, point: true }));
    const map = { width: 7, height: 1, tilewidth: 8, tileheight: 8, layers: [{ type: "objectgroup", objects }] };
    const output = outputOf(startOn(JSON.stringify(map)));
    expect(output).toContain('Spawns: 2 cells, guessed from the name "EnemySpawner 2", the name "playerstart".');
    expect(output).toContain('Exits: 1 cell, guessed from the name "GOAL_POINT".');
  });

  it("takes a space, a comma and an equals sign for symbols", () => {
    const output = outputOf(startOn("= ,E", "--legend", "==spawn, space=free ,=4 E=exit"));
    expect(output).toContain("Route from (0, 0) to (3, 0): 3 steps, cost 6.00");
  });

  it("gives a reach to a map whose exit is solid", () => {
    const output = outputOf(start({ args: ["examples/phaser/public/glade.tmj"] }));
    expect(output).toContain("An exit is solid, so enemies have a reach of 1");
    expect(output).toContain("Route from (0, 5) to (16, 5): 16 steps");
  });

  it("finds ends on a hexagonal map whose only steps are slanted", () => {
    const layers = [{ type: "tilelayer", name: "Walls", data: [1, 0, 0, 1] }];
    const map = {
      orientation: "hexagonal",
      width: 2,
      height: 2,
      tilewidth: 8,
      tileheight: 8,
      hexsidelength: 4,
      layers,
    };
    expect(outputOf(startOn(JSON.stringify(map)))).toContain("Route from (1, 0) to (0, 1): 1 steps");
  });

  it("scales a large map down to fit a terminal", () => {
    const output = outputOf(startOn(`${".".repeat(400)}\n`.repeat(300)));
    const picture = output.split("\n").filter((line) => /^[ *SE]+$/.test(line));
    expect(picture.map((line) => line.length)).toEqual(Array(30).fill(80));
    expect(picture[0][0] + picture[29][79]).toBe("SE");
    expect(output).toContain("399 steps");
  });

  it.each([
    ["a missing file", () => start({ args: ["nowhere.map"] }), /^nowhere\.map: .*no such file/],
    ["a folder", () => start({ args: ["examples"] }), /^examples: .*directory/],
    ["two files", () => start({ args: ["a", "b"] }), /expected one file; got 2/],
    ["an empty file", () => startOn(""), /^level\.txt: the level is empty/],
    ["an unknown character", () => startOn("S.\n?E"), /line 2, column 1: unknown character "\?"/],
    [
      "a grid of codes",
      () => start({ args: ["examples/levels/road.txt"] }),
      /line 2.*several digits, but a cell is one character\. To say .*--legend "/,
    ],
    [
      "a map with unmarked walls",
      () => start({ args: ["examples/levels/crossing.tmx"] }),
      /"Terrain".*3\. Add --walkable/,
    ],
    ["a legend with no meanings", () => startOn("AB", "--legend", "A B"), /write the legend like .*got "A"/],
    ["an unknown meaning", () => startOn("AB", "--legend", "A=lava"), /means free, wall, .*got "lava"/],
    ["a symbol given twice", () => startOn("AB", "--legend", "A=wall A=free"), /has "A" twice/],
    ["a legend for a Tiled map", () => startOn("<map/>", "--legend", "A=wall"), /--legend is for text levels/],
    ["--walkable for text", () => startOn("S.E", "--walkable", "road"), /a text level takes --legend/],
    ["a sealed spawn", () => startOn("S#E"), /spawn 0 .* cannot reach an exit/],
    ["a spawn with nowhere to go", () => startOn("S#."), /no exit, and no step can be taken/],
    ["an exit with no way to it", () => startOn(".#E"), /no spawn, and no step can be taken/],
    ["a map of lone cells", () => startOn(".#."), /no spawn, and no step can be taken/],
    ["a tileset", () => start({ args: ["examples/levels/marsh.tsj"] }), /marsh\.tsj: expected a Tiled map.*"tileset"/],
    ["damaged XML", () => startOn("<map>\n<layer>"), /XML is damaged: .*line 2/],
    ["a map of walls", () => startOn("##\n##"), /no free cell/],
  ])("refuses %s in one line", (_, attempt, cause) => {
    const { status, stdout, stderr } = attempt();
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(cause)]);
  });
});

describe("the other examples", () => {
  it("own-enemies protects its creeps, reroutes them once and walks them out by the checkpoint", () => {
    const sentences = outputOf(run("own-enemies.js")).match(/^.* .*$/gm);
    expect(sentences).toEqual([
      "A tower on the runner: refused (enemy)",
      "A tower over the lurker's den: refused (traps-enemy)",
      "Rerouted 2 creeps.",
      "A wall ahead of the runner: built",
      "The lurker passed the checkpoint.",
      "The runner passed the checkpoint.",
      "The lurker reached the exit.",
      "The runner reached the exit.",
    ]);
  });

  it("hex-map keeps all three spawns open", () => {
    const output = outputOf(run("hex-map.js"));
    expect(output).toContain("169 tiles; the lanes cost 7, 7, 7.");
    expect(output.match(/Closing in spawn \d+: refused \(seals-route\)/g)).toHaveLength(3);
    expect(output).toContain("Built 17 of the ring's 18 towers");
  });
});
