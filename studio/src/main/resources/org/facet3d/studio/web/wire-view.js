// The wireframe editor: tools, pointer and keys.
import { modelActions } from "./actions.js";
import { openDoc } from "./documents.js";
import { box, button, find, input, latest, returnKeysTo, select, setOptions } from "./dom.js";
import { project, wantedPath } from "./project.js";
import * as shapes from "./shape.js";
import { WireEditor } from "./wire-editor.js";
import { wirePreview } from "./wire-preview.js";
import { VIEWS, WireStage } from "./wire-stage.js";

/**
 * @typedef {import("./shape.js").Part} Part
 * @typedef {import("./wire-stage.js").Pixel} Pixel
 */

const { NONE } = shapes;
const DRAG_PIXELS = 4;
const DEGREES_PER_PIXEL = 0.4;

/** @type {Record<string, string>} */
const HINTS = {
  move: "Drag a point to move it, or empty space to orbit. Scroll to zoom. Keys: N selects, arrows move.",
  add: "Click empty space to add a point, or a line to split it. Keys: Enter adds, arrows move.",
  connect:
    "Click two points to join them, or to part them. Esc cancels. Keys: N selects, Enter picks.",
};

const svg = find("stage", SVGSVGElement);
const stage = new WireStage(svg);
const preview = wirePreview(() => editor);

/** @type {WeakMap<object, WireEditor>} History lasts while other files are open. */
const editors = new WeakMap();
/** @type {WireEditor} */
let editor;
let path = "";
let showing = false;
let tool = "add";
let mirror = true;
/** The first point of a line being connected. */
let anchor = NONE;
/** @type {Pixel | null} */
let pointer = null;
/** @type {{from: Pixel, last: Pixel, part: Part | null, moved: boolean, grip: number[]} | null} */
let drag = null;

const selectedPoint = () => (editor.selected?.kind === "point" ? editor.selected.index : NONE);

/** @param {number} index */
const selectPoint = (index) => (editor.selected = { kind: "point", index });

function selectedTwin() {
  const part = editor.selected;
  if (!mirror || part?.kind !== "point") return NONE;
  return (part.twin ??= shapes.twinOf(editor.shape, part.index));
}

function toggleMirror() {
  mirror = !mirror;
  delete editor.selected?.twin;
}

function drawStage() {
  const { shape, selected } = editor;
  const point = selectedPoint();
  const from = shape.points[anchor];
  const to = pointer ? stage.placeAt(pointer) : shape.points[point];
  stage.draw(shape, { selected, twin: selectedTwin(), band: from && to ? [from, to] : null });
}

function drawSelection() {
  const { shape, selected } = editor;
  /** @type {[string, string][]} */
  const options = [["", "Nothing selected"]];
  shape.points.forEach((_, i) => options.push([`point ${i}`, `Point ${i}`]));
  shape.lines.forEach(([a, b], i) =>
    options.push([`line ${i}`, `Line ${i}: points ${a} and ${b}`]),
  );
  setOptions(select("selected"), options, selected ? `${selected.kind} ${selected.index}` : "");
  const point = shape.points[selectedPoint()];
  for (const axis of [0, 1, 2]) {
    const field = input(`point-${axis}`);
    field.disabled = !point;
    field.value = point ? String(point[axis]) : "";
  }
  button("delete-selection").disabled = !selected;
}

/** One key press may ask several times; the view is drawn once. */
const draw = latest(async () => {
  if (!showing) return;
  const { points, lines } = editor.shape;
  const { maxPoints, maxLines } = project;
  const counts = box("counts");
  counts.textContent = `${points.length} of ${maxPoints} points · ${lines.length} of ${maxLines} lines`;
  counts.classList.toggle("full", points.length >= maxPoints || lines.length >= maxLines);
  for (const it of box("tools").querySelectorAll("button")) {
    it.ariaPressed = String(it.dataset.tool === tool);
  }
  button("mirror").ariaChecked = String(mirror);
  button("undo").disabled = !editor.undos.length;
  button("redo").disabled = !editor.redos.length;
  box("wire-hint").textContent = HINTS[tool];
  svg.setAttribute("class", tool);
  preview.update();
  drawSelection();
  drawStage();
});

/**
 * Uses the tool on a part, or on an empty place.
 * @param {Part | null} part
 * @param {number[]} place
 */
function useTool(part, place) {
  const first = anchor;
  anchor = NONE;
  if (tool === "add" && part?.kind !== "point") {
    editor.edit((shape) =>
      selectPoint(
        part ? shapes.split(shape, part.index, mirror) : shapes.addPoint(shape, place, mirror),
      ),
    );
    return;
  }
  editor.selected = part;
  if (tool === "connect" && part?.kind === "point") {
    if (first === NONE) anchor = part.index;
    else editor.edit((shape) => shapes.toggleLine(shape, [first, part.index], mirror));
  }
}

/** Enter acts on the selection, or adds a point at the first free place to its right. */
function useToolByKey() {
  const adding = tool === "add" && editor.selected?.kind !== "line";
  let place = editor.shape.points[selectedPoint()] ?? [0, 0, 0];
  for (let tries = 0; tries < 64 && shapes.pointAt(editor.shape, place) !== NONE; tries++) {
    place = shapes.onGrid(
      place.map((value, axis) => value + 2 * stage.right[axis]),
      mirror,
    );
  }
  useTool(adding ? null : editor.selected, place);
}

/**
 * Moves the selected point along the axis nearest to a direction on screen, or else orbits.
 * @param {number} across
 * @param {number} upward
 * @param {number} units
 */
function nudge(across, upward, units) {
  const index = selectedPoint();
  if (index === NONE) return stage.turnTo(stage.yaw - 15 * across, stage.pitch - 15 * upward);
  const way = stage.right.map((value, axis) => across * value + upward * stage.up[axis]);
  const lengths = way.map(Math.abs);
  const axis = lengths.indexOf(Math.max(...lengths));
  setCoordinate(axis, editor.shape.points[index][axis] + units * Math.sign(way[axis]));
}

/**
 * @param {number} axis
 * @param {number} value
 */
function setCoordinate(axis, value) {
  const index = selectedPoint();
  const place = Object.assign([...editor.shape.points[index]], { [axis]: value });
  editor.edit((shape) => shapes.movePoint(shape, index, place, selectedTwin()));
}

/** @param {number} step */
function selectNext(step) {
  const { points, lines } = editor.shape;
  const { selected } = editor;
  const total = points.length + lines.length;
  if (!total) return;
  const now = selected ? selected.index + (selected.kind === "line" ? points.length : 0) : NONE;
  const next = selected ? (now + step + total) % total : 0;
  if (next < points.length) selectPoint(next);
  else editor.selected = { kind: "line", index: next - points.length };
}

/** The selection goes on to the next part of its kind, as in a list. */
function deleteSelection() {
  const part = editor.selected;
  anchor = NONE;
  if (!part) return;
  editor.edit((shape) => {
    shapes.remove(shape, part, mirror);
    const left = (part.kind === "point" ? shape.points : shape.lines).length;
    editor.selected = left ? { kind: part.kind, index: Math.min(part.index, left - 1) } : null;
  });
}

/** @param {string} name */
function setTool(name) {
  tool = name;
  anchor = NONE;
}

/** @param {"undo" | "redo"} way */
function travel(way) {
  anchor = NONE;
  drag = null;
  editor[way]();
}

/** @type {Record<string, (shift: boolean) => unknown>} */
const KEYS = {
  v: () => setTool("move"),
  a: () => setTool("add"),
  c: () => setTool("connect"),
  m: toggleMirror,
  n: (shift) => selectNext(shift ? -1 : 1),
  f: () => stage.frame(editor.shape),
  1: () => stage.turnTo(...VIEWS.front),
  2: () => stage.turnTo(...VIEWS.side),
  3: () => stage.turnTo(...VIEWS.top),
  4: () => stage.turnTo(...VIEWS.turned),
  "+": () => stage.zoom(1.25),
  "=": () => stage.zoom(1.25),
  "-": () => stage.zoom(0.8),
  delete: deleteSelection,
  backspace: deleteSelection,
  escape: () => ((anchor = NONE), (editor.selected = null)),
  "ctrl+z": (shift) => travel(shift ? "redo" : "undo"),
  "ctrl+y": () => travel("redo"),
};

/** @type {typeof KEYS} Other controls need these keys for themselves. */
const STAGE_KEYS = {
  enter: useToolByKey,
  arrowleft: (shift) => nudge(-1, 0, shift ? 8 : 1),
  arrowright: (shift) => nudge(1, 0, shift ? 8 : 1),
  arrowup: (shift) => nudge(0, 1, shift ? 8 : 1),
  arrowdown: (shift) => nudge(0, -1, shift ? 8 : 1),
};

addEventListener("keydown", (event) => {
  if (!showing || event.altKey || !(event.target instanceof Element)) return;
  const control = event.ctrlKey || event.metaKey;
  if (event.target.closest(control ? "dialog" : "dialog, select, [type=number]")) return;
  const key = (control ? "ctrl+" : "") + event.key.toLowerCase();
  const act = KEYS[key] ?? (event.target === svg ? STAGE_KEYS[key] : null);
  if (!act) return;
  event.preventDefault();
  pointer = null;
  if (drag) editor.finish();
  drag = null;
  act(event.shiftKey);
  void draw();
});

svg.addEventListener("pointerdown", (event) => {
  const from = stage.pixelOf(event);
  const part = event.button === 0 ? stage.partAt(editor.shape, from) : null;
  const grip = part?.kind === "point" ? editor.shape.points[part.index] : [];
  drag = { from, last: from, part, moved: event.button !== 0, grip };
  svg.setPointerCapture(event.pointerId);
});

svg.addEventListener("pointermove", (event) => {
  const [x, y] = (pointer = stage.pixelOf(event));
  if (drag && (drag.moved ||= Math.hypot(x - drag.from[0], y - drag.from[1]) > DRAG_PIXELS)) {
    const { part, grip, last } = drag;
    drag.last = pointer;
    if (part?.kind === "point" && tool !== "connect") {
      editor.selected = part;
      const place = stage.placeAt(pointer, grip);
      return editor.adjust((shape) => shapes.movePoint(shape, part.index, place, selectedTwin()));
    }
    const [across, down] = [x - last[0], y - last[1]].map((it) => it * DEGREES_PER_PIXEL);
    stage.turnTo(stage.yaw - across, stage.pitch + down);
  }
  if (drag?.moved || anchor !== NONE) drawStage();
});

svg.addEventListener("pointerup", () => {
  if (drag && !drag.moved) useTool(drag.part, stage.placeAt(drag.from));
});

svg.addEventListener("lostpointercapture", () => {
  drag = null;
  editor.finish();
});

svg.addEventListener("wheel", (event) => {
  event.preventDefault();
  stage.zoom(Math.exp(-event.deltaY / 600));
  drawStage();
});

/**
 * @param {HTMLElement} control
 * @param {() => unknown} act
 */
function onUse(control, act, event = "click") {
  control.addEventListener(event, () => {
    act();
    void draw();
  });
}

for (const it of box("tools").querySelectorAll("button")) {
  onUse(it, () => setTool(it.dataset.tool ?? ""));
}
for (const it of box("views").querySelectorAll("button")) {
  onUse(it, () => stage.turnTo(...VIEWS[it.dataset.view ?? ""]));
}
for (const axis of [0, 1, 2]) {
  const field = input(`point-${axis}`);
  onUse(field, () => field.value && setCoordinate(axis, field.valueAsNumber), "change");
}
onUse(button("mirror"), toggleMirror);
onUse(button("undo"), () => travel("undo"));
onUse(button("redo"), () => travel("redo"));
button("delete-selection").onclick = ({ detail }) => (detail > 1 ? undefined : deleteSelection());
returnKeysTo(svg, ...["wire-toolbar", "delete-selection", "wire-fit", "wire-spin"].map(box));
onUse(
  select("selected"),
  () => {
    const [kind, index] = select("selected").value.split(" ");
    editor.selected = kind === "point" || kind === "line" ? { kind, index: Number(index) } : null;
  },
  "change",
);
new ResizeObserver(() => showing && drawStage()).observe(svg);
box("wire-actions").replaceWith(...modelActions(() => path));

/** @type {import("./project.js").View} */
export const wireView = {
  async open(file) {
    const doc = await openDoc(file);
    if (file !== wantedPath()) return;
    editor = editors.get(doc) ?? new WireEditor(doc, draw);
    editors.set(doc, editor);
    path = file;
    setTool(editor.shape.points.length <= 2 ? "add" : "move");
    stage.frame(editor.shape);
  },
  refresh() {
    if (showing) return;
    showing = true;
    preview.start();
    void draw();
  },
  close() {
    showing = false;
    preview.stop();
  },
};
