// The editor's drawing board: a parallel view of the grid, in SVG. It is no device picture.
import { clamp } from "./dom.js";

/**
 * @typedef {import("./shape.js").Point} Point
 * @typedef {import("./shape.js").Shape} Shape
 * @typedef {import("./shape.js").Part} Part
 * @typedef {[x: number, y: number]} Pixel
 */

const POINT_REACH = 11;
const LINE_REACH = 6;
const MIN_RADIUS = 12;

/** @type {Record<string, [yaw: number, pitch: number]>} */
export const VIEWS = { front: [0, 0], side: [90, 0], top: [0, 90], turned: [35, 28] };

/**
 * @param {Point} a
 * @param {Point} b
 */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function drawing(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

export class WireStage {
  yaw = VIEWS.turned[0];
  pitch = VIEWS.turned[1];
  /** The units from the middle of the stage to its nearest edge. */
  reach = 20;
  /** Unit vectors in the model's axes: to the viewer's right, up, and away. */
  right = [1, 0, 0];
  up = [0, 1, 0];
  away = [0, 0, 1];
  #width = 1;
  #height = 1;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    this.turnTo(this.yaw, this.pitch);
  }

  get #pixelsPerUnit() {
    return Math.min(this.#width, this.#height) / 2 / this.reach;
  }

  /**
   * @param {number} yaw
   * @param {number} pitch
   */
  turnTo(yaw, pitch) {
    this.yaw = yaw;
    this.pitch = clamp(pitch, -90, 90);
    const [y, p] = [this.yaw, this.pitch].map((degrees) => (degrees * Math.PI) / 180);
    this.right = [Math.cos(y), 0, Math.sin(y)];
    this.up = [-Math.sin(y) * Math.sin(p), Math.cos(p), Math.cos(y) * Math.sin(p)];
    this.away = [-Math.sin(y) * Math.cos(p), -Math.sin(p), Math.cos(y) * Math.cos(p)];
  }

  /** @param {number} factor */
  zoom(factor) {
    this.reach = clamp(this.reach / factor, 4, 320);
  }

  /** @param {Shape} shape */
  frame(shape) {
    this.reach = 1.3 * Math.max(MIN_RADIUS, ...shape.points.map((it) => Math.hypot(...it)));
  }

  /**
   * @param {MouseEvent} event
   * @returns {Pixel}
   */
  pixelOf(event) {
    const { left, top } = this.svg.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /**
   * @param {Point} point
   * @returns {Pixel}
   */
  project(point) {
    return [
      this.#width / 2 + dot(point, this.right) * this.#pixelsPerUnit,
      this.#height / 2 - dot(point, this.up) * this.#pixelsPerUnit,
    ];
  }

  /**
   * The place under a pixel, on the slice that faces the viewer and passes through a point.
   * @param {Pixel} pixel
   */
  placeAt([x, y], through = [0, 0, 0]) {
    const [fromX, fromY] = this.project(through);
    const [across, upward] = [x - fromX, fromY - y].map((pixels) => pixels / this.#pixelsPerUnit);
    return through.map((value, axis) => value + across * this.right[axis] + upward * this.up[axis]);
  }

  /**
   * What lies under a pixel. Points come before lines, and of two in one place the nearer.
   * @param {Shape} shape
   * @param {Pixel} pixel
   * @returns {Part | null}
   */
  partAt(shape, [x, y]) {
    const pixels = shape.points.map((point) => this.project(point));
    const points = pixels.map(
      ([px, py], i) => Math.hypot(px - x, py - y) + dot(shape.points[i], this.away) / 1000,
    );
    const lines = shape.lines.map(([from, to]) => {
      const [[ax, ay], [bx, by]] = [pixels[from], pixels[to]];
      const [dx, dy] = [bx - ax, by - ay];
      const along = clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1), 0, 1);
      return Math.hypot(ax + along * dx - x, ay + along * dy - y);
    });
    const [point, line] = [Math.min(...points), Math.min(...lines)];
    if (point <= POINT_REACH) return { kind: "point", index: points.indexOf(point) };
    return line <= LINE_REACH ? { kind: "line", index: lines.indexOf(line) } : null;
  }

  /**
   * @param {Shape} shape
   * @param {{selected: Part | null, twin: number, band: [Point, Point] | null}} marks
   */
  draw(shape, { selected, twin, band }) {
    ({ width: this.#width, height: this.#height } = this.svg.getBoundingClientRect());
    /** @type {(kind: string, index: number) => string} */
    const style = (kind, index) =>
      selected?.kind === kind && selected.index === index ? `${kind} selected` : kind;
    const lines = shape.lines.map(([from, to], i) =>
      this.#line(shape.points[from], shape.points[to], style("line", i)),
    );
    const points = [...shape.points.entries()]
      .sort(([, a], [, b]) => dot(b, this.away) - dot(a, this.away))
      .map(([i, point]) => {
        const [cx, cy] = this.project(point);
        const r =
          clamp(6.5 - (2 * dot(point, this.away)) / this.reach, 4, 9) +
          (style("point", i) === "point" ? 0 : 2);
        const name = style("point", i) + (i === twin ? " twin" : "");
        return drawing("circle", { cx, cy, r, class: name, "data-index": i });
      });
    const bands = band ? [this.#line(...band, "band")] : [];
    this.svg.replaceChildren(...this.#grid(), ...lines, ...bands, ...points);
  }

  /** The floor, or a wall when the floor is seen edge on; and the axes. */
  #grid() {
    const step = 2 ** Math.max(0, Math.round(Math.log2(this.reach / 8)));
    const extent = Math.min(128, step * Math.ceil(this.reach / step));
    const wall = Math.abs(this.right[0]) > 0.5 ? [0, 1] : [2, 1];
    const plane = this.pitch === 0 ? wall : [0, 2];
    const parts = [];
    for (const [along, across] of [plane, [...plane].reverse()]) {
      for (let at = -extent; at <= extent; at += step) {
        const [from, to] = [-extent, extent].map((end) =>
          Object.assign([0, 0, 0], { [along]: end, [across]: at }),
        );
        parts.push(this.#line(from, to, "grid"));
      }
    }
    for (const [axis, name] of [..."xyz"].entries()) {
      if (Math.abs(this.away[axis]) > 0.99) continue;
      const tip = Object.assign([0, 0, 0], { [axis]: 0.88 * this.reach });
      const [x, y] = this.project(tip);
      parts.push(this.#line([0, 0, 0], tip, `axis ${name}`));
      parts.push(drawing("text", { x: x + 6, y: y - 4, class: name }, name));
    }
    return parts;
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {string} name
   */
  #line(from, to, name) {
    const [[x1, y1], [x2, y2]] = [this.project(from), this.project(to)];
    return drawing("line", { x1, y1, x2, y2, class: name });
  }
}
