/** What a project defines for all of its levels. */

import type { DocumentNode } from "../document-node.js";
import { type Labels, nameLabels } from "../labels.js";

export interface ProjectDefinitions {
  /** Each kind of definition is looked up by its uid. */
  readonly layers: ReadonlyMap<unknown, DocumentNode>;
  readonly entities: ReadonlyMap<unknown, DocumentNode>;
  readonly tilesets: ReadonlyMap<unknown, DocumentNode>;
}

export function readDefinitions(project: DocumentNode): ProjectDefinitions {
  const defs = project.child("defs");
  const byUid = (key: string) => new Map(defs.children(key).map((node) => [node.members.uid, node]));
  return { layers: byUid("layers"), entities: byUid("entities"), tilesets: byUid("tilesets") };
}

export const textsIn = (node: DocumentNode, key: string): string[] =>
  node.list(key).filter((text) => typeof text === "string");

/** For each value of an IntGrid layer, its name, and the labels from that name and its group's. */
export function valuesOf(layer: DocumentNode): Map<number, { type: string; labels: Labels }> {
  const groups = layer.children("intGridValuesGroups");
  return new Map(
    layer.children("intGridValues").map((value, index) => {
      const type = value.text("identifier");
      const group = groups.find(({ members }) => members.uid === value.members.groupUid)?.text("identifier") ?? "";
      const labels = [...nameLabels("value", type), ...nameLabels("value group", group)];
      return [value.integer("value", 1, index + 1), { type, labels }];
    }),
  );
}

/** For each tagged tile of a tileset, its enum tags. */
export function enumTagsOf(tileset: DocumentNode): Map<unknown, string[]> {
  const tags = new Map<unknown, string[]>();
  for (const tag of tileset.children("enumTags")) {
    for (const id of tag.list("tileIds")) tags.set(id, [...(tags.get(id) ?? []), tag.text("enumValueId")]);
  }
  return tags;
}

/** Early versions give only the size of a tileset's picture. */
export function countTiles(tileset: DocumentNode): number {
  const along = (tiles: string, pixels: string): number =>
    tileset.number(tiles, Math.ceil(tileset.number(pixels, 0) / tileset.integer("tileGridSize", 1, 1)));
  return along("__cWid", "pxWid") * along("__cHei", "pxHei");
}

export const labelsOfTileset = (tileset: DocumentNode): Labels => nameLabels("tileset tag", textsIn(tileset, "tags"));

export function listDefinedLabels({ layers, entities, tilesets }: ProjectDefinitions): Labels {
  const ofLayer = (layer: DocumentNode): Labels => [...valuesOf(layer).values()].flatMap(({ labels }) => labels);
  const isSwitch = (field: DocumentNode): boolean => field.members.__type === "Bool";
  const ofEntity = (entity: DocumentNode): Labels => [
    ...nameLabels("entity", entity.text("identifier")),
    ...nameLabels("tag", textsIn(entity, "tags")),
    ...nameLabels(
      "property",
      entity
        .children("fieldDefs")
        .filter(isSwitch)
        .map((field) => field.text("identifier")),
    ),
  ];
  const ofTileset = (tileset: DocumentNode): Labels => [
    ...nameLabels(
      "tag",
      tileset.children("enumTags").map((tag) => tag.text("enumValueId")),
    ),
    ...labelsOfTileset(tileset),
  ];
  return [
    [...layers.values()].map(ofLayer),
    [...tilesets.values()].map(ofTileset),
    [...entities.values()].map(ofEntity),
  ].flat(2);
}
