/** Finds a level among a project's worlds and files. */

import { describe } from "../../../core/arguments.js";
import type { DocumentNode } from "../document-node.js";
import { isSimplifiedExport, listed, parseJson, readFile, SIMPLIFIED_EXPORT } from "../input.js";
import type { MapOptions } from "../types.js";

const MOST_LISTED = 8;

/** The simplified export has a file of values and commas for each IntGrid layer. */
const CSV = /^\d+,/;

export function parseProject(source: string | object): DocumentNode {
  const refusal = (found: string) => new RangeError(`expected an LDtk project; got ${found}`);
  if (typeof source === "string" && CSV.test(source)) throw refusal(SIMPLIFIED_EXPORT);
  const project = parseJson("an LDtk project", source);
  if (project.has("defs")) return project;
  if (project.has("tilewidth")) throw refusal("a Tiled file, which is for levelFromTiled");
  if (project.has("layerInstances")) {
    throw refusal("one of its levels. Pass the .ldtk file, and read this one through `file`");
  }
  throw refusal(isSimplifiedExport(project) ? SIMPLIFIED_EXPORT : 'a file with no "defs"');
}

/** `wanted` is a level's identifier, its iid, or "World/Level". */
export function findLevel(project: DocumentNode, wanted: string | undefined): DocumentNode {
  const levels = [project, ...project.children("worlds")].flatMap((world) =>
    world.children("levels").map((level) => {
      const name = level.text("identifier");
      return { level, name, path: world === project ? name : `${world.text("identifier")}/${name}` };
    }),
  );
  if (levels.length === 0) throw new RangeError("the project has no levels");
  if (wanted === undefined) return levels[0].level;
  const matches = levels.filter(({ level, name, path }) => [name, path, level.members.iid].includes(wanted));
  if (matches.length === 1) return matches[0].level;
  const choices = listed(
    (matches.length > 0 ? matches : levels).map(({ path }) => path),
    MOST_LISTED,
  );
  const problem = matches.length > 0 ? "several levels are" : "no level is";
  throw new RangeError(`${problem} called ${describe(wanted)}; choose from ${choices}`);
}

/** The level with its layers, which a project may keep in a file for each level. */
export function loadLevel(level: DocumentNode, options: MapOptions): DocumentNode {
  if (level.has("layerInstances")) return level;
  const path = level.text("externalRelPath");
  if (!path) throw new RangeError(`level ${describe(level.text("identifier"))} has neither layers nor a file`);
  return readFile("level", path, options, (text) => {
    const loaded = parseJson("an LDtk level", text);
    if (!loaded.has("layerInstances"))
      throw new RangeError('expected an LDtk level; got a file with no "layerInstances"');
    return loaded;
  });
}
