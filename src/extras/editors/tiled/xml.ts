/** Puts Tiled's XML into the form of its JSON, so that one reader serves both. Attributes stay text. */

import { parseXml, type XmlElement, XmlError } from "@rgrove/parse-xml";
import { asNumber } from "../document-node.js";
import { isTooDeep, nestedTooDeep } from "../nesting.js";

type JsonMembers = Record<string, unknown>;

/** This allows the deepest groups around the deepest property, whose classes take two elements each. */
const MAX_ELEMENT_DEPTH = 400;

const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["group", "group"],
]);

function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = element?.children.filter((node): node is XmlElement => node.type === "element") ?? [];
  return name === undefined ? elements : elements.filter((child) => child.name === name);
}

function childOf<T>(element: XmlElement, name: string, convert: (child: XmlElement) => T): T | undefined {
  const [child] = childrenOf(element, name);
  return child && convert(child);
}

function propertyValue(property: XmlElement): unknown {
  // Text of several lines is the element's content.
  const { type, value = property.text } = property.attributes;
  if (type === "class") return propertiesOf(property);
  if (type === "list") return childrenOf(property, "item").map(propertyValue);
  if (type === "bool") return value === "true" || value === "1";
  return ["int", "float", "object"].includes(type) ? asNumber(value) : value;
}

function propertiesOf(element: XmlElement, convert = propertyValue): JsonMembers {
  const properties = childrenOf(element, "properties").flatMap((list) => childrenOf(list, "property"));
  return Object.fromEntries(properties.map((property) => [property.attributes.name, convert(property)]));
}

function membersOf(element: XmlElement): JsonMembers {
  const propertytypes = propertiesOf(element, ({ attributes }) => attributes.type);
  return { ...element.attributes, properties: propertiesOf(element), propertytypes };
}

function pointsOf({ attributes: { points = "" } }: XmlElement): JsonMembers[] {
  return (points.match(/\S+/g) ?? []).map((pair) => pair.split(",")).map(([x, y]) => ({ x, y }));
}

function objectFrom(object: XmlElement): JsonMembers {
  const members = membersOf(object);
  for (const child of childrenOf(object)) {
    if (["polygon", "polyline"].includes(child.name)) members[child.name] = pointsOf(child);
    if (["point", "ellipse", "capsule", "text"].includes(child.name)) members[child.name] = true;
  }
  return members;
}

function dataFrom(data: XmlElement): JsonMembers {
  const idsIn = (element: XmlElement): unknown =>
    data.attributes.encoding
      ? element.text
      : childrenOf(element, "tile").map(({ attributes }) => asNumber(attributes.gid ?? 0));
  const chunks = childrenOf(data, "chunk").map((chunk) => ({ ...chunk.attributes, data: idsIn(chunk) }));
  const { encoding, compression } = data.attributes;
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: idsIn(data) }) };
}

function layerFrom(layer: XmlElement): JsonMembers {
  return {
    ...membersOf(layer),
    ...childOf(layer, "data", dataFrom),
    type: LAYER_TYPES.get(layer.name),
    objects: childrenOf(layer, "object").map(objectFrom),
    layers: layersOf(layer),
  };
}

function layersOf(parent: XmlElement): JsonMembers[] {
  return childrenOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map(layerFrom);
}

function tileFrom(tile: XmlElement): JsonMembers {
  return {
    ...membersOf(tile),
    ...childOf(tile, "image", ({ attributes }) => ({ imagewidth: attributes.width, imageheight: attributes.height })),
    objectgroup: childOf(tile, "objectgroup", layerFrom),
  };
}

function tilesetFrom(tileset: XmlElement): JsonMembers {
  return {
    ...membersOf(tileset),
    tileoffset: childOf(tileset, "tileoffset", membersOf),
    tiles: childrenOf(tileset, "tile").map(tileFrom),
  };
}

function rootOf(kind: string, text: string): XmlElement {
  try {
    // The parser would mend the line ends itself, but it copies the text for each one.
    const root = parseXml(text.replace(/\r\n?/g, "\n")).root as XmlElement;
    if (!isTooDeep([root], (element) => childrenOf(element), MAX_ELEMENT_DEPTH)) return root;
  } catch (cause) {
    // Any other error is an overflow of the stack, since the parser recurses for each element.
    if (cause instanceof XmlError) {
      // The rest of the message quotes the file.
      const [problem] = cause.message.split("\n");
      throw new RangeError(`expected ${kind}, but the XML is damaged: ${problem[0].toLowerCase()}${problem.slice(1)}`, {
        cause,
      });
    }
  }
  throw nestedTooDeep("XML elements", MAX_ELEMENT_DEPTH);
}

/**
 * A map, a tileset or a template. Its `type` says which, or is the name of some other root element. `kind` is what the
 * file should be, as in "a Tiled map".
 */
export function fromXml(kind: string, text: string): JsonMembers {
  const root = rootOf(kind, text);
  const type = root.name;
  if (type === "tileset") return { ...tilesetFrom(root), type };
  const tilesets = childrenOf(root, "tileset").map(tilesetFrom);
  if (type === "template") return { type, tileset: tilesets[0], object: childOf(root, "object", objectFrom) };
  return { ...membersOf(root), type, tilesets, layers: layersOf(root) };
}
