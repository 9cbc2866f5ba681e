import { describe } from "../../../core/arguments.js";
import type { Point } from "../../../core/grid/types.js";
import { LabeledObject } from "../contents.js";
import { asNumber, DocumentNode, within } from "../document-node.js";
import type { ProjectedGrid } from "../projected-grid.js";
import { rasterize } from "../raster/rasterize.js";
import { capsule, type DrawnShape, ellipse, polygon, polyline, rectangle } from "../raster/shapes.js";
import { plus, Transform, ZERO } from "../transform.js";
import type { MapAssets } from "./assets.js";
import { propertiesOf, typeOf } from "./document.js";
import type { TiledLayer } from "./layers.js";
import type { Projection } from "./projection.js";
import { readId } from "./tile-data.js";
import type { TileDefinition } from "./tilesets.js";

const SHAPES = ["point", "ellipse", "capsule", "polygon", "polyline", "text"];

/** An object with all that it takes from its template, and the tile that it shows. */
function applyTemplate(own: DocumentNode, assets: MapAssets): { object: DocumentNode; tile?: TileDefinition } {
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
  const id = readId(object.members.gid ?? 0);
  const { tiles } = template && !own.has("gid") ? template : assets;
  return { object, tile: id === 0 ? undefined : tiles(id) };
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
  { size, offset, alignment }: TileDefinition,
  projection: Projection,
): DrawnShape {
  const [width, height] = [object.number("width", 0) || size.x, object.number("height", 0) || size.y];
  const usual = projection.isometric ? "bottom" : "bottomleft";
  const anchor = alignment === "" || alignment === "unspecified" ? usual : alignment;
  const share = (start: string, end: string): number => (anchor.includes(start) ? 0 : anchor.includes(end) ? 1 : 0.5);
  // The tileset's offset grows with the picture.
  const left = width * (offset.x / (size.x || 1) - share("left", "right"));
  const top = height * (offset.y / (size.y || 1) - share("top", "bottom"));
  if (!projection.isometric) return rectangle(width, height, left, top);

  // The picture stands swapIfFlat, and only hides the cells behind it. Its foot is a diamond of its own width.
  const { xAxis } = projection.fromObjects;
  const [middle, bottom, rise] = [left + width / 2, top + height, (width / 2) * (xAxis.y / xAxis.x)];
  return polygon([
    { x: middle, y: bottom },
    { x: left, y: bottom - rise },
    { x: middle, y: bottom - 2 * rise },
    { x: left + width, y: bottom - rise },
  ]);
}

export function readObjects(
  layer: TiledLayer,
  assets: MapAssets,
  projection: Projection,
  projected: ProjectedGrid,
): LabeledObject[] {
  function readObject(own: DocumentNode): LabeledObject {
    const { object, tile } = applyTemplate(own, assets);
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
    const labels = [...layer.labels, { names: [name, type], properties }];
    return new LabeledObject({ name, type, layer: layer.name, properties }, coverage, labels);
  }
  return layer.node
    .children("objects")
    .map((own, index) =>
      within(`object ${describe(own.members.name || asNumber(own.members.id) || index + 1)}`, () => readObject(own)),
    );
}
