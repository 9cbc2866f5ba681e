// Maps whose objects are large, many or intricate, and tile layers to compare them with.

import { base64, tmj } from "./support.js";

const TILE = 16;

const ORIENTATIONS = {
  orthogonal: { orientation: "orthogonal" },
  isometric: { orientation: "isometric" },
  "pointy hexagons": { orientation: "hexagonal", staggeraxis: "y", hexsidelength: TILE / 2 },
  "flat hexagons": { orientation: "hexagonal", staggeraxis: "x", hexsidelength: TILE / 2 },
};

function zones(pixels, shape) {
  const size = { width: 0.75 * pixels, height: 0.75 * pixels };
  return Array.from({ length: 200 }, (_, index) => ({ x: index, y: (index * 37) % 200, ...size, ...shape }));
}

export const CORNERS = 1000;

/** Each edge crosses every row. */
function zigzag(pixels) {
  return Array.from({ length: CORNERS }, (_, index) => ({ x: (index * pixels) / CORNERS, y: (index % 2) * pixels }));
}

const OBJECTS = {
  "one rectangle": (pixels) => [{ x: 0, y: 0, width: pixels, height: pixels }],
  rectangles: (pixels) => zones(pixels, {}),
  ellipses: (pixels) => zones(pixels, { ellipse: true, rotation: 10 }),
  capsules: (pixels) => zones(pixels, { capsule: true }),
  polygon: (pixels) => [{ polygon: zigzag(pixels) }],
  polyline: (pixels) => [{ polyline: zigzag(pixels) }],
};

/** `content` is "tiles" or a key of OBJECTS. All of it is what the layer's `name` says. */
export function largeTiledMap(orientation, content, side, name = "solid") {
  const layer =
    content === "tiles"
      ? { type: "tilelayer", encoding: "base64", data: base64(Array(side * side).fill(1)) }
      : { type: "objectgroup", objects: OBJECTS[content](side * TILE) };
  const map = { ...ORIENTATIONS[orientation], width: side, height: side, tilewidth: TILE, tileheight: TILE };
  return tmj(map, { ...layer, name });
}

export function largeLdtkProject(content, side) {
  const pixels = side * TILE;
  const layer =
    content === "tiles"
      ? { __type: "IntGrid", __cWid: side, __cHei: side, intGridCsv: Array(side * side).fill(1) }
      : { entityInstances: OBJECTS[content](pixels).map(({ x, y, ...size }) => ({ px: [x, y], ...size })) };
  const layerInstances = [{ ...layer, __identifier: "Solid", __gridSize: TILE }];
  return { defs: {}, levels: [{ pxWid: pixels, pxHei: pixels, layerInstances }] };
}
