import { parseArgs } from "node:util";

const USAGE = "Usage: npm start [-- FILE [--walls N]]";

interface Arguments {
  readonly file: string | undefined;
  readonly walls: number | undefined;
}

function readArguments(args: string[]): Arguments {
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options: { walls: { type: "string" } } });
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
    return readArguments(process.argv.slice(2));
  } catch (error) {
    console.error(`${(error as Error).message} ${USAGE}`);
    process.exit(1);
  }
}
