import { describe } from "../../../core/arguments.js";
import type { Point } from "../../../core/grid/types.js";
import { LabeledObject } from "../contents.js";
import { type DocumentNode, within } from "../document-node.js";
import { nameLabels, propertyLabels } from "../labels.js";
import type { ProjectedGrid } from "../projected-grid.js";
import { rasterize } from "../raster/rasterize.js";
import { polyline, rectangle } from "../raster/shapes.js";
import { plus, Transform } from "../transform.js";
import { type ProjectDefinitions, textsIn } from "./definitions.js";
import { fieldsOf, type LdtkLayer, NO_DEFINITION, pairOf } from "./layers.js";

/** Where the pivot is, in pixels from the layer's corner. The earliest files have `x` and `y` for `px`. */
function positionOf(entity: DocumentNode): Point {
  return entity.has("x") && !entity.has("px") ? { x: entity.number("x"), y: entity.number("y") } : pairOf(entity, "px");
}

/** Whether an entity's size is only that of its picture: it cannot be resized, or is under two cells each way. */
function isMarker({ members }: DocumentNode, size: Point, cellSize: number): boolean {
  return (members.resizableX === false && members.resizableY === false) || Math.max(size.x, size.y) < 2 * cellSize;
}

/** What an entity of an early version leaves out is in its definition. */
function readEntity(
  entity: DocumentNode,
  definition: DocumentNode,
  layer: LdtkLayer,
  projected: ProjectedGrid,
): LabeledObject {
  const name = entity.text("__identifier");
  const side = (key: string): number => entity.number(key, definition.number(key, layer.cellSize));
  const size = { x: side("width"), y: side("height") };
  // The pivot is given in shares of the size.
  const pivot = pairOf(entity, "__pivot", { x: definition.number("pivotX", 0), y: definition.number("pivotY", 0) });
  const placement = Transform.scale(1, 1, plus(positionOf(entity), layer.offset));
  const coverage = rasterize(projected, rectangle(size.x, size.y, -pivot.x * size.x, -pivot.y * size.y), placement);
  // LDtk has an entity on the cell of its pivot, or of the pixel before a pivot that is on its right or bottom edge.
  const foot = polyline([{ x: pivot.x === 1 ? -1 : 0, y: pivot.y === 1 ? -1 : 0 }]);
  const anchor = isMarker(definition, size, projected.grid.cellSize)
    ? rasterize(projected, foot, placement).runs
    : undefined;

  const properties = fieldsOf(entity);
  const labels = [
    ...propertyLabels(properties),
    ...nameLabels("entity", name),
    ...nameLabels("tag", entity.has("__tags") ? textsIn(entity, "__tags") : textsIn(definition, "tags")),
    ...layer.labels,
  ];
  const members = { id: entity.text("iid"), name, type: name, layer: layer.name, properties };
  return new LabeledObject(members, coverage, labels, { anchor });
}

export function readEntities(
  layer: LdtkLayer,
  { entities }: ProjectDefinitions,
  projected: ProjectedGrid,
): LabeledObject[] {
  return layer.node
    .children("entityInstances")
    .map((entity) =>
      within(`entity ${describe(entity.text("__identifier"))}`, () =>
        readEntity(entity, entities.get(entity.members.defUid) ?? NO_DEFINITION, layer, projected),
      ),
    );
}
