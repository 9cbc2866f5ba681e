/** The tilesets and templates that a map draws on. Each file is read once. */

import type { DocumentNode } from "../document-node.js";
import { readFile } from "../input.js";
import { memoized } from "../memoized.js";
import type { MapOptions } from "../types.js";
import { parseDocument } from "./document.js";
import { blankTileset, joinTilesets, readTileset, type Tileset } from "./tilesets.js";

export interface Template {
  readonly object: DocumentNode;
  /** A template numbers tiles in its own way. */
  readonly tiles: Tileset;
  /** The map's global id for one of the template's, if the map has that tileset too. */
  idInMap(id: number): number | undefined;
}

export interface MapAssets {
  readonly tiles: Tileset;
  template(path: string): Template;
}

/** The tileset for automapping rules is inside the editor. */
const BUILT_IN = /^(qrc)?:\//;
const ABSOLUTE = /^(\w*:)?\//;

/** A path that the file at `base` gives, as seen from the map's folder. */
function pathFrom(base: string, path: string): string {
  if (ABSOLUTE.test(path)) return path;
  const steps: string[] = [];
  for (const step of [...base.split("/").slice(0, -1), ...path.split("/")]) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

export function openAssets(map: DocumentNode, options: MapOptions): MapAssets {
  const tileset = memoized((path: string) =>
    BUILT_IN.test(path)
      ? blankTileset()
      : readFile("tileset", path, options, (text) => readTileset(parseDocument("tileset", text))),
  );
  const template = memoized((path: string) =>
    readFile("template", path, options, (text) => {
      const document = parseDocument("template", text);
      const references = document.has("tileset") ? [document.child("tileset")] : [];
      const tiles = joinTilesets(references, (source) => tileset(pathFrom(path, source)));
      const idInMap = (id: number): number | undefined => {
        const [own] = references;
        if (!own?.text("source")) return undefined;
        const source = pathFrom(path, own.text("source"));
        const same = map.children("tilesets").find((each) => pathFrom("", each.text("source")) === source);
        return same && id - own.integer("firstgid") + same.integer("firstgid");
      };
      return { object: document.child("object"), tiles, idInMap };
    }),
  );
  return { tiles: joinTilesets(map.children("tilesets"), tileset), template };
}
