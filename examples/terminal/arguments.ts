import { parseArgs } from "node:util";

const USAGE = "Usage: npm start [-- FILE [--walls N]]";
const HELP = `${USAGE}

With no file, plays a short game on a built-in level.

  FILE        Solve a text level, or a map from Tiled, LDtk or Moving AI.
  --walls N   Plan the longest maze that N walls can buy on that level.
  -h, --help  Print this help.`;
const OPTIONS = { walls: { type: "string" }, help: { type: "boolean", short: "h" } } as const;

interface Arguments {
  readonly file: string | undefined;
  readonly walls: number | undefined;
}

function readArguments(args: string[]): Arguments | "help" {
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
  if (values.help) return "help";
  const [file] = positionals;
  if (positionals.length > 1) throw new RangeError(`expected one file; got ${positionals.length}.`);
  if (values.walls === undefined) return { file, walls: undefined };
  if (file === undefined) throw new RangeError("--walls needs a file to plan for.");
  if (!/^\d{1,9}$/.test(values.walls)) {
    throw new RangeError(`--walls must be a whole number of up to nine digits; got "${values.walls}".`);
  }
  return { file, walls: Number(values.walls) };
}

export function argumentsOrExit(): Arguments {
  try {
    const read = readArguments(process.argv.slice(2));
    if (read !== "help") return read;
    console.log(HELP);
    process.exit(0);
  } catch (error) {
    console.error(`${(error as Error).message} ${USAGE}`);
    process.exit(1);
  }
}
