import type { Pen } from "./pen.js";

const packed = new Map<string, number>();

/** A `#rrggbb` colour as the four bytes of one pixel. */
export function pixelOf(color: string): number {
  let pixel = packed.get(color);
  if (pixel === undefined) {
    const bytes = [1, 3, 5].map((start) => Number.parseInt(color.slice(start, start + 2), 16));
    pixel = new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
    packed.set(color, pixel);
  }
  return pixel;
}

/** Pixels to write into directly: tens of thousands of canvas calls a frame would be far too slow. */
export class Bitmap {
  readonly width: number;
  readonly pixels: Uint32Array;
  readonly #image: ImageData;
  readonly #canvas: OffscreenCanvas;

  constructor(width: number, height: number) {
    this.width = width;
    this.#image = new ImageData(width, height);
    this.#canvas = new OffscreenCanvas(width, height);
    this.pixels = new Uint32Array(this.#image.data.buffer);
  }

  /** Stretches the pixels over the whole map. */
  draw({ context, camera: { extent } }: Pen): void {
    this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
    // Large pixels should stay crisp. Small ones need smoothing, or thin walls vanish and dots form a plaid.
    const { a, b } = context.getTransform();
    context.imageSmoothingEnabled = (a + b) * extent.x < 2 * this.width;
    context.drawImage(this.#canvas, 0, 0, extent.x, extent.y);
  }
}
