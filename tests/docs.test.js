// Every `ts` block in the manual is a whole program. A `text` block straight after one is what it prints.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";

const FOLDER = "build/samples";
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs").flatMap((file) => (file.endsWith(".md") ? [`docs/${file}`] : [])),
];
const read = (page) => readFileSync(page, "utf8").replaceAll("\r\n", "\n");

const samples = PAGES.flatMap((page) =>
  [...read(page).matchAll(/```ts\n(.*?)```\n(?:\n```text\n(.*?)```)?/gs)].map(([, code, output = ""], index) => ({
    name: `${page.replace(/\W/g, "-")}-${index + 1}`,
    code,
    output,
  })),
);

/** What each sample prints or throws, by name, when they run in turn in one new process. */
function outputsOf(group) {
  const script = `for (const name of process.argv.slice(1)) {
    await import("./${FOLDER}/out/" + name + ".js").catch(console.log);
    process.stdout.write("\\0");
  }`;
  const names = group.map(({ name }) => name);
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script, ...names], { encoding: "utf8" });
  return printed.split("\0", names.length).map((output, index) => [names[index], output]);
}

describe("the manual's samples", () => {
  let compiler;
  let outputs;

  beforeAll(() => {
    rmSync(FOLDER, { recursive: true, force: true });
    mkdirSync(FOLDER, { recursive: true });
    for (const { name, code } of samples) writeFileSync(`${FOLDER}/${name}.ts`, code);
    const project = {
      extends: "../../tsconfig.json",
      compilerOptions: { rootDir: ".", outDir: "out" },
      include: ["*.ts"],
    };
    writeFileSync(`${FOLDER}/tsconfig.json`, JSON.stringify(project));
    compiler = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", FOLDER], { encoding: "utf8" });
    outputs = new Map(outputsOf(samples));
  }, 60_000);

  it("pass the type checker", () => {
    expect(samples.length).toBeGreaterThan(5);
    expect([compiler.stdout, compiler.status]).toEqual(["", 0]);
  });

  it.each(samples)("$name prints what the page says", ({ name, output }) => {
    expect(outputs.get(name)).toBe(output);
  });

  it.each(["README.md", "docs/guide.md"])("%s has no code that goes untested", (page) => {
    expect(read(page)).not.toMatch(/```(js|javascript|typescript)\b/);
  });
});

/** The anchors of a page's headings, as GitHub makes them. */
function anchorsOf(page) {
  const prose = read(page).replace(/```.*?```/gs, "");
  return [...prose.matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

it.each(PAGES)("%s links only to files and headings that exist", (page) => {
  const broken = [...read(page).matchAll(/\]\(([^)#:]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
