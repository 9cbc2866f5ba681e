import { describe } from "../../../core/arguments.js";
import type { Point } from "../../../core/grid/types.js";
import { LabeledObject } from "../contents.js";
import { asNumber, DocumentNode, within } from "../document-node.js";
import { nameLabels, propertyLabels } from "../labels.js";
import type { ProjectedGrid } from "../projected-grid.js";
import { rasterize } from "../raster/rasterize.js";
import { capsule, type DrawnShape, ellipse, polygon, polyline, rectangle } from "../raster/shapes.js";
import { plus, Transform, times, ZERO } from "../transform.js";
import type { Properties } from "../types.js";
import type { MapAssets } from "./assets.js";
import { literalPropertiesOf, propertiesOf, typeOf } from "./document.js";
import type { TiledLayer } from "./layers.js";
import type { Projection } from "./projection.js";
import { readId } from "./tile-data.js";
import type { TileDefinition } from "./tilesets.js";

const SHAPES = ["point", "ellipse", "capsule", "polygon", "polyline", "text"];

/** An object with all that it takes from its template. */
interface ResolvedObject {
  readonly object: DocumentNode;
  readonly literalProperties: Properties;
  /** The tile that the object shows. */
  readonly tile?: TileDefinition;
  /** That tile's global id in the map. A template numbers tiles in its own way. */
  readonly tileId?: number;
}

function applyTemplate(own: DocumentNode, assets: MapAssets): ResolvedObject {
  const template = own.has("template") ? assets.template(own.text("template")) : undefined;
  const base = template?.object ?? new DocumentNode("a template", {});
  const shaped = SHAPES.some((shape) => own.members[shape]) ? own : base;
  const object = new DocumentNode("an object", {
    ...base.members,
    ...own.members,
    ...Object.fromEntries(SHAPES.map((shape) => [shape, shaped.members[shape]])),
    name: own.text("name") || base.text("name"),
    type: typeOf(own) || typeOf(base),
    properties: { ...propertiesOf(base), ...propertiesOf(own) },
  });
  const literalProperties = { ...literalPropertiesOf(base), ...literalPropertiesOf(own) };
  const id = readId(object.members.gid ?? 0);
  if (id === 0) return { object, literalProperties };
  return template && !own.has("gid")
    ? { object, literalProperties, tile: template.tiles.tile(id), tileId: template.idInMap(id) }
    : { object, literalProperties, tile: assets.tiles.tile(id), tileId: id };
}

function drawnShape(object: DocumentNode): DrawnShape {
  const corners = (key: string): Point[] =>
    object.children(key).map((at) => ({ x: at.number("x"), y: at.number("y") }));
  if (object.has("polygon")) return polygon(corners("polygon"));
  if (object.has("polyline")) return polyline(corners("polyline"));
  if (object.flag("point")) return polyline([ZERO]);
  const outline = object.flag("ellipse") ? ellipse : object.flag("capsule") ? capsule : rectangle;
  return outline(object.number("width", 0), object.number("height", 0));
}

/** The ground under a tile's picture, in pixels from the object's position. */
function tileShape(
  object: DocumentNode,
  tile: TileDefinition,
  { diamondSlope, usualAlignment }: Projection,
): DrawnShape {
  const { size, offset, alignment } = tile;
  const box = { x: object.number("width", 0) || size.x, y: object.number("height", 0) || size.y };
  const anchor = alignment === "" || alignment === "unspecified" ? usualAlignment : alignment;
  const share = (start: string, end: string): number => (anchor.includes(start) ? 0 : anchor.includes(end) ? 1 : 0.5);
  const isFitted = tile.keepsAspect && size.x > 0 && size.y > 0;
  const { x: width, y: height } = isFitted ? times(size, Math.min(box.x / size.x, box.y / size.y)) : box;
  // The picture is in the middle of its box, and the tileset's offset grows with the picture.
  const left = (box.x - width) / 2 - box.x * share("left", "right") + (width * offset.x) / (size.x || 1);
  const top = (box.y - height) / 2 - box.y * share("top", "bottom") + (height * offset.y) / (size.y || 1);
  if (diamondSlope === undefined) return rectangle(width, height, left, top);

  // The picture stands upright, and only hides the cells behind it. Its foot is a diamond of its own width.
  const [middle, bottom, rise] = [left + width / 2, top + height, (width / 2) * diamondSlope];
  return polygon([
    { x: middle, y: bottom },
    { x: left, y: bottom - rise },
    { x: middle, y: bottom - 2 * rise },
    { x: left + width, y: bottom - rise },
  ]);
}

/** Tiled's ids are whole numbers from 1, but a script that writes maps may use text. */
function idOf({ members }: DocumentNode): number | string {
  const id = asNumber(members.id);
  return typeof id === "number" || typeof id === "string" ? id : 0;
}

export function readObjects(
  layer: TiledLayer,
  assets: MapAssets,
  projection: Projection,
  projected: ProjectedGrid,
): LabeledObject[] {
  function readObject(own: DocumentNode): LabeledObject {
    const { object, literalProperties, tile, tileId } = applyTemplate(own, assets);
    const { fromObjects } = projection;
    const position = plus(fromObjects.apply({ x: object.number("x", 0), y: object.number("y", 0) }), layer.offset);
    // Tiled turns an object on the screen, after projecting it. Pictures and text are not projected.
    const turned = Transform.rotation(object.number("rotation", 0), position);
    const coverage = rasterize(
      projected,
      tile ? tileShape(object, tile, projection) : drawnShape(object),
      tile || object.has("text") ? turned : turned.after(fromObjects.linear),
    );
    const [name, type] = [object.text("name"), object.text("type") || (tile?.type ?? "")];
    const properties = { ...tile?.properties, ...propertiesOf(object) };
    const labels = [
      ...propertyLabels({ ...tile?.literalProperties, ...literalProperties }),
      ...nameLabels("class", type),
      ...nameLabels("name", name),
      ...(tile?.tilesetLabels ?? []),
      ...layer.labels,
    ];
    return new LabeledObject({ id: idOf(own), name, type, layer: layer.name, properties }, coverage, labels, {
      tile: tile && { id: tileId, hasShapes: tile.hasShapes },
      isOutline: object.has("polygon") || object.has("polyline"),
    });
  }
  return layer.node
    .children("objects")
    .map((own, index) =>
      within(`object ${describe(own.members.name || asNumber(own.members.id) || index + 1)}`, () => readObject(own)),
    );
}
