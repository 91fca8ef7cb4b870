// One wireframe being edited: its shape, selection and history.
import { toast } from "./messages.js";
import { project } from "./project.js";
import { merged } from "./shape.js";

/**
 * @typedef {import("./shape.js").Shape} Shape
 * @typedef {import("./shape.js").Part} Part
 * @typedef {{text: string, selected: Part | null}} Step
 */

const MAX_UNDOS = 500;

/**
 * Brings another's changes into each step, so that undoing leaves them alone. The history ends at
 * the first step that they have overtaken.
 * @param {Step[]} steps the nearest last
 * @param {Shape} base
 * @param {Shape} theirs
 */
function rebase(steps, base, theirs) {
  for (let i = steps.length - 1; i >= 0; i--) {
    const shape = merged(JSON.parse(steps[i].text), base, theirs);
    if (!shape) return void steps.splice(0, i + 1);
    steps[i] = { text: JSON.stringify(shape), selected: null };
  }
}

export class WireEditor {
  /** @type {Part | null} */
  selected = null;
  /** @type {Step[]} */
  undos = [];
  /** @type {Step[]} */
  redos = [];
  /** @type {Shape} */
  shape;
  /** Where the present gesture began, or null between gestures. */
  #start = /** @type {Step | null} */ (null);
  #doc;
  #onchange;

  /**
   * @param {import("./documents.js").Doc} doc
   * @param {() => void} onchange
   */
  constructor(doc, onchange) {
    this.#doc = doc;
    this.#onchange = onchange;
    this.shape = JSON.parse(doc.text);
    doc.onreplace = () => {
      if (this.#start) this.#remember(this.#start);
      for (const steps of [this.undos, this.redos]) rebase(steps, this.shape, JSON.parse(doc.text));
      this.#start = null;
      this.selected = null;
      this.#show(doc.text);
    };
  }

  /**
   * Makes one edit, unless it would pass the format's limits.
   * @param {(shape: Shape) => unknown} change
   */
  edit(change) {
    this.adjust(change);
    this.finish();
  }

  /**
   * Makes an edit that replaces the last of the same gesture, so that a drag is one step to undo.
   * @param {(shape: Shape) => unknown} change
   */
  adjust(change) {
    const start = this.#start ?? this.#now();
    const selected = this.selected;
    /** @type {Shape} */
    const shape = JSON.parse(start.text);
    change(shape);
    if (shape.points.length > project.maxPoints || shape.lines.length > project.maxLines) {
      this.selected = selected;
      const limits = `${project.maxPoints} points and ${project.maxLines} lines`;
      toast(`A wireframe holds up to ${limits}; delete some first.`);
      return;
    }
    this.#start = start;
    this.#store(JSON.stringify(shape));
  }

  /** Ends a gesture. */
  finish() {
    if (this.#start && this.#start.text !== this.#doc.text) this.#remember(this.#start);
    this.#start = null;
    this.#onchange();
  }

  undo() {
    this.#travel(this.undos, this.redos);
  }

  redo() {
    this.#travel(this.redos, this.undos);
  }

  #now() {
    return { text: this.#doc.text, selected: this.selected && { ...this.selected } };
  }

  /**
   * @param {Step[]} from
   * @param {Step[]} to
   */
  #travel(from, to) {
    this.finish();
    const step = from.pop();
    if (!step) return;
    to.push(this.#now());
    // A step that had no selection keeps the present one, if the parts are still the same.
    const { points, lines } = JSON.parse(step.text);
    const alike =
      points.length === this.shape.points.length && lines.length === this.shape.lines.length;
    this.selected =
      step.selected ?? (alike && this.selected ? { ...this.selected, twin: undefined } : null);
    this.#store(step.text);
  }

  /** @param {Step} step */
  #remember(step) {
    this.undos.push(step);
    this.undos.splice(0, this.undos.length - MAX_UNDOS);
    this.redos.length = 0;
  }

  /** @param {string} text */
  #store(text) {
    this.#doc.edit(text);
    this.#show(text);
  }

  /** @param {string} text */
  #show(text) {
    this.shape = JSON.parse(text);
    this.#onchange();
  }
}
