// A model on the board's panel: what it costs there, and what less detail would look like.
import { modelActions, writeApp } from "./actions.js";
import { costGauges, SMOOTH_FPS } from "./costs.js";
import {
  box,
  button,
  clamp,
  count,
  counted,
  gauge,
  input,
  latest,
  note,
  select,
  size,
} from "./dom.js";
import { guarded } from "./messages.js";
import { camera } from "./model-camera.js";
import { showClipFiles, showKeptClips } from "./model-clips.js";
import { modelStage } from "./model-stage.js";
import { chooseFor, isAsset, show, subjectOf, wantedPath } from "./project.js";
import { ask, explain } from "./server.js";

/** @typedef {import("./project.js").Subject} Subject */

const MIN_TRIANGLES = 12;
const USUAL_TEXTURE = 256;
/** The recipe's choices that are on or off, each with a checkbox of its name. */
const SWITCHES = /** @type {const} */ (["inside", "filtered", "dither", "smoothLines"]);
/** Those that are one of several, each with a list of its name. */
const LISTS = /** @type {const} */ (["sides", "shading", "sky", "shadow", "matcap", "antialias"]);

/** Those that take detail away, or may not suit the file. */
const BOUNDS = ["triangles", "textureSize", "fps", "ram", "inside", "clip"];

let path = "";
/** The JSON of the subject that was last asked for. */
let wanted = "";
/** @type {any} What the server says of the model at full detail. */
let original;

/**
 * The triangle slider is logarithmic, from 0 to 100.
 * @param {number} position
 */
const trianglesAt = (position) =>
  Math.round(MIN_TRIANGLES * (original.asset_triangles / MIN_TRIANGLES) ** (position / 100));

/** @param {number} triangles */
const positionOf = (triangles) =>
  (100 * Math.log(triangles / MIN_TRIANGLES)) / Math.log(original.asset_triangles / MIN_TRIANGLES);

/** Those that name what the file may no longer have. */
const CLIP_CHOICES = ["clips", "keepClips"];

/**
 * The model at full detail.
 * @param {Subject} subject
 * @param {string[]} others more choices to leave out
 * @returns {Subject}
 */
function unreduced(subject, ...others) {
  const dropped = [...BOUNDS, ...others];
  const kept = Object.entries(subject.recipe).filter(([name]) => !dropped.includes(name));
  return { ...subject, recipe: Object.fromEntries(kept), asIs: true };
}

/** @param {any} facts */
const caption = (facts) =>
  `${counted(facts.asset_triangles, "triangle")}, ${size(facts.asset_bytes)}`;

/** @param {import("./project.js").Recipe} changed */
const change = (changed) => guarded(() => chooseFor(path, changed))();

/** @param {string} text */
function setBusy(text) {
  box("model-busy").hidden = !text;
  box("model-busy").textContent = text;
}

/**
 * @param {Subject} subject
 * @param {any} facts
 */
function showDetail(subject, facts) {
  const { recipe } = subject;
  const chosen = Boolean(recipe.triangles || recipe.textureSize || recipe.fps);
  const reduced = Boolean(recipe.triangles || recipe.textureSize || facts.given_up.length);
  const { width, height } = facts.screen;
  box("before-caption").textContent = `Before: ${caption(original)}`;
  box("after-caption").textContent =
    `${reduced ? "After" : `${width} × ${height}`}: ${caption(facts)}`;
  const few = original.asset_triangles <= MIN_TRIANGLES;
  const converted = isAsset(path);
  box("converted").hidden = !converted;
  const switches = ["inside", "filtered", "mipmaps"].map(input);
  for (const control of [button("to-wireframe"), select("sides"), ...switches, ...turnFields])
    control.disabled = converted;
  const lines = ["WIRE", "OUTLINE"].includes(facts.shading);
  input("lineWidth").disabled = input("smoothLines").disabled = !lines;
  select("matcap").disabled = lines || facts.shading === "UNLIT";
  input("triangles").disabled = few || converted;
  if (!recipe.triangles || document.activeElement !== input("triangles")) {
    input("triangles").valueAsNumber = few
      ? 100
      : Math.round(positionOf(facts.asset_triangles || 1));
  }
  box("triangles-value").textContent = count(facts.asset_triangles);
  const side = Math.min(facts.texture_size, original.source_texture_size);
  input("texture").disabled = !side;
  input("texture").valueAsNumber = Math.ceil(Math.log2(side || 1));
  box("texture-value").textContent = side ? `${side} px` : "–";
  button("full-detail").disabled = !chosen;
  box("credits").hidden = !facts.credits;
  box("credits").textContent = `Credits: ${facts.credits}`;
  box("model-notes").replaceChildren(
    ...outcomeOf(recipe.fps, facts),
    ...facts.warnings.map((/** @type {string} */ text) => note(text, "warning")),
  );
  modelStage.show(subject, reduced ? unreduced(subject) : null, facts.clips);
}

/**
 * @param {number | undefined} fps
 * @param {any} facts
 */
function outcomeOf(fps, { refusal, given_up, look }) {
  const notes = [];
  if (refusal) {
    const instead = fps ? ` It is shown and downloaded without the fit to ${fps} fps.` : "";
    notes.push(note(`${refusal}.${instead}`, "error"));
  }
  const aim = fps && !refusal ? `reach ${fps} fps` : "";
  if (given_up.length)
    notes.push(
      note(`${aim ? `To ${aim} it` : "It"} gave up ${given_up.join("; ")}. The result is ${look}.`),
    );
  else if (aim) notes.push(note(`Nothing was given up to ${aim}.`));
  return notes;
}

/** @param {string} reading */
function blankGauges(reading) {
  box("gauges").replaceChildren(
    ...["Flash", "RAM", "Frame rate"].map((it) => gauge(it, reading, 0)),
  );
  box("gauges").classList.remove("stale");
  box("limit").textContent = "";
}

/** @param {any} facts */
function showGauges(facts) {
  box("gauges").replaceChildren(...costGauges(facts));
  box("gauges").classList.remove("stale");
  const advice = facts.fits && facts.estimated_fps < SMOOTH_FPS ? facts.advice : "";
  box("limit").textContent = `An estimate, limited by the ${facts.limit}. ${advice}`;
  if (!facts.fits)
    box("model-notes").prepend(note(`It does not fit this board. ${facts.advice}`, "error"));
}

const update = latest(async () => {
  const key = wanted;
  if (!key) return;
  /** @type {Subject} */
  const subject = JSON.parse(key);
  box("gauges").classList.add("stale");
  setBusy(subject.recipe.fps ? "Fitting…" : "Converting…");
  try {
    const { clips } = await ask("describe", unreduced(subject, "keepClips"));
    if (key !== wanted) return;
    // The files may have lost a clip since it was chosen.
    const kept = showKeptClips(subject, clips, change);
    const { keepClips, clip } = subject.recipe;
    if (keepClips && kept.length < keepClips.length) return void change({ keepClips: kept });
    if (Number(clip) >= kept.length) return void change({ clip: "" });
    const whole = await ask("describe", unreduced(subject));
    if (key !== wanted) return;
    const facts = await ask("describe", subject);
    if (key !== wanted) return;
    original = whole;
    showDetail(subject, facts);
    setBusy("Estimating…");
    const estimate = await ask("estimate", subject);
    if (key === wanted) showGauges(estimate);
  } catch (failure) {
    if (key !== wanted) return;
    modelStage.reset();
    blankGauges("–");
    box("before").hidden = true;
    box("after-caption").textContent = "";
    button("full-detail").disabled = false;
    box("model-notes").replaceChildren(note(explain(failure), "error"));
  } finally {
    setBusy("");
  }
});

const turnFields = [..."xyz"].map((axis) => input(`turn-${axis}`));
for (const field of turnFields) {
  field.onchange = () => {
    const turn = turnFields.map((it) => it.valueAsNumber || 0);
    void change({ turn: turn.some(Boolean) ? turn : undefined });
  };
}

// A project plays the first clip unless it is told another.
modelStage.onclip = (clip) => change({ clip: clip > 0 ? String(clip) : "" });
input("ram").onchange = () =>
  change({ ram: clamp(Math.round(input("ram").valueAsNumber), 0, 2 ** 30) });
input("mipmaps").onchange = () => change({ mipmaps: input("mipmaps").checked });
input("lineWidth").onchange = () => {
  const width = clamp(input("lineWidth").valueAsNumber || 1, 1, 15);
  void change({ lineWidth: width === 1 ? 0 : width });
};
for (const name of SWITCHES) input(name).onchange = () => change({ [name]: input(name).checked });
for (const name of LISTS) select(name).onchange = () => change({ [name]: select(name).value });

input("triangles").oninput = () => {
  const position = input("triangles").valueAsNumber;
  box("triangles-value").textContent = count(trianglesAt(position));
  void change({ triangles: position < 100 ? trianglesAt(position) : 0 });
};

input("texture").oninput = () => {
  const side = 2 ** input("texture").valueAsNumber;
  box("texture-value").textContent = `${side} px`;
  void change({ textureSize: side === USUAL_TEXTURE ? 0 : side });
};

button("fit").onclick = () => {
  const fps = clamp(Math.round(input("fit-fps").valueAsNumber) || SMOOTH_FPS, 1, 240);
  void change({ fps });
};

button("full-detail").onclick = () => change({ triangles: 0, textureSize: 0, fps: 0 });

button("to-wireframe").onclick = guarded(
  async () => show((await ask("to-wireframe", subjectOf(path))).path),
  "Making the wireframe…",
);

button("walk").onclick = guarded(() => {
  const { eye, yaw } = camera.view();
  return writeApp("walker", { subject: subjectOf(path), eye, yaw });
}, "Making the level…");

box("model-actions").replaceWith(...modelActions(() => path));

/** @type {import("./project.js").View} */
export const modelView = {
  async open(file) {
    const plain = unreduced(subjectOf(file), ...CLIP_CHOICES);
    const facts = await ask("describe", plain);
    if (file !== wantedPath()) return;
    path = file;
    original = facts;
    wanted = "";
    modelStage.reset();
    showDetail(plain, facts);
    showKeptClips(plain, facts.clips, change);
    blankGauges("…");
  },
  refresh() {
    const subject = subjectOf(path);
    showClipFiles(subject, change);
    if (JSON.stringify(subject) === wanted) return;
    wanted = JSON.stringify(subject);
    const { recipe } = subject;
    for (const [axis, field] of turnFields.entries())
      field.valueAsNumber = recipe.turn?.[axis] ?? 0;
    input("mipmaps").checked = recipe.mipmaps ?? true;
    input("lineWidth").value = String(recipe.lineWidth ?? "");
    input("ram").value = String(recipe.ram ?? "");
    for (const name of SWITCHES) input(name).checked = Boolean(recipe[name]);
    for (const name of LISTS) select(name).value = recipe[name] ?? "";
    if (recipe.fps) input("fit-fps").valueAsNumber = recipe.fps;
    void update();
  },
  close() {
    wanted = "";
    modelStage.reset();
  },
};
