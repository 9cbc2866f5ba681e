import { parseArgs } from "node:util";
import type { Tile } from "mazefield";
import type { WallOptions } from "../editor-map.js";
import { LEGEND_EXAMPLE, parseLegend } from "../legend.js";

const USAGE = "Usage: npm start [-- FILE [OPTIONS]]";
const HELP = `${USAGE}

With no file, plays a short game on a built-in level.

  FILE             Solve a text level, or a map from Tiled, LDtk or Moving AI.
  --legend TEXT    Say what a text level's symbols mean, as in "${LEGEND_EXAMPLE}".
                   A symbol may also be unbuildable or highground, or have a cost, as in "~=3+unbuildable".
  --walkable NAME  In a Tiled or LDtk map, only this layer, class or tile id is ground. May be repeated.
  --blocked NAME   In such a map, this layer, class or tile id is a wall. May be repeated.
  --open           Such a map has no walls.
  --walls N        Plan the longest maze that N walls can buy on that level.
  -h, --help       Print this help.`;
const OPTIONS = {
  legend: { type: "string" },
  walkable: { type: "string", multiple: true },
  blocked: { type: "string", multiple: true },
  open: { type: "boolean" },
  walls: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

export interface Arguments {
  readonly file: string | undefined;
  /** The number of walls to plan a maze with. */
  readonly budget: number | undefined;
  readonly legend: Record<string, Tile> | undefined;
  readonly wallOptions: WallOptions;
}

const nameOrId = (text: string): string | number => (/^\d+$/.test(text) ? Number(text) : text);

function readArguments(args: string[]): Arguments | "help" {
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
  if (values.help) return "help";
  const { legend, walkable, blocked, open, walls } = values;
  const [[file], [option]] = [positionals, Object.keys(values)];
  if (positionals.length > 1) throw new RangeError(`expected one file; got ${positionals.length}.`);
  if (option && file === undefined) throw new RangeError(`--${option} needs a file.`);
  if (open && (walkable || blocked)) throw new RangeError("--open cannot go with --walkable or --blocked.");
  if (walls !== undefined && !/^\d{1,9}$/.test(walls)) {
    throw new RangeError(
      `--walls must be a whole number of up to nine digits; got "${walls}". To name the walls, use --blocked.`,
    );
  }
  return {
    file,
    budget: walls === undefined ? undefined : Number(walls),
    legend: parseLegend(legend),
    wallOptions: { walls: open ? [] : blocked?.map(nameOrId), walkable: walkable?.map(nameOrId) },
  };
}

export function argumentsOrExit(): Arguments {
  try {
    const read = readArguments(process.argv.slice(2));
    if (read !== "help") return read;
    console.log(HELP);
    process.exit(0);
  } catch (error) {
    console.error(`${(error as Error).message.replace(/\.?$/, ".")} ${USAGE}`);
    process.exit(1);
  }
}
