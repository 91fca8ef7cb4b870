// A model on the board's panel: what it costs there, and what less detail would look like.
import { modelActions } from "./actions.js";
import { box, button, clamp, count, gauge, input, latest, note, select, size } from "./dom.js";
import { guarded } from "./messages.js";
import { modelStage } from "./model-stage.js";
import { board, choose, isAsset, project, recipeOf, show, wantedPath } from "./project.js";
import { ask, explain } from "./server.js";

/** @typedef {import("./project.js").Recipe} Recipe */

const FEWEST_TRIANGLES = 12;
const USUAL_TEXTURE = 256;
const SMOOTH_FPS = 30;

let path = "";
/** The JSON of the recipe that was last asked for. */
let wanted = "";
/** @type {any} What the server says of the model at full detail. */
let original;
/** @type {Node[]} */
let notes = [];

/**
 * The triangle slider is logarithmic, from 0 to 100.
 * @param {number} position
 */
const trianglesAt = (position) =>
  Math.round(FEWEST_TRIANGLES * (original.asset_triangles / FEWEST_TRIANGLES) ** (position / 100));

/** @param {number} triangles */
const positionOf = (triangles) =>
  (100 * Math.log(triangles / FEWEST_TRIANGLES)) /
  Math.log(original.asset_triangles / FEWEST_TRIANGLES);

/** @param {Recipe} recipe */
const unreduced = (recipe) => ({ ...recipe, triangles: 0, textureSize: 0, fps: 0 });

/** @param {any} facts */
const caption = (facts) => `${count(facts.asset_triangles)} triangles, ${size(facts.asset_bytes)}`;

/** @param {import("./project.js").Choices} changed */
function change(changed) {
  const choices = { ...project.settings.models?.[path], ...changed };
  const kept = Object.entries(choices).filter(([, value]) => value);
  return guarded(() => choose({ models: { [path]: Object.fromEntries(kept) } }))();
}

/** @param {string} text */
function setBusy(text) {
  box("model-busy").hidden = !text;
  box("model-busy").textContent = text;
}

/**
 * @param {Recipe} recipe
 * @param {any} facts
 */
function showDetail(recipe, facts) {
  const reduced = Boolean(recipe.triangles || recipe.textureSize || recipe.fps);
  const { width, height } = board().screen;
  box("before-caption").textContent = `Before: ${caption(original)}`;
  box("after-caption").textContent =
    `${reduced ? "After" : `${width} × ${height}`}: ${caption(facts)}`;
  const few = original.asset_triangles <= FEWEST_TRIANGLES;
  const converted = isAsset(path);
  box("converted").hidden = !converted;
  button("to-wireframe").disabled = converted;
  input("triangles").disabled = few || converted;
  if (recipe.fps || !recipe.triangles || document.activeElement !== input("triangles")) {
    input("triangles").valueAsNumber = few
      ? 100
      : Math.round(positionOf(facts.asset_triangles || 1));
  }
  box("triangles-value").textContent = count(facts.asset_triangles);
  input("texture").disabled = !facts.texture_size;
  input("texture").valueAsNumber = Math.round(Math.log2(facts.texture_size || 1));
  box("texture-value").textContent = facts.texture_size ? `${facts.texture_size} px` : "–";
  button("full-detail").disabled = !reduced;
  const outcome = facts.given_up.length
    ? `To reach ${recipe.fps} fps it gave up ${facts.given_up.join("; ")}.`
    : `It reaches ${recipe.fps} fps with nothing given up.`;
  notes = [
    ...(recipe.fps ? [note(outcome)] : []),
    ...facts.warnings.map((/** @type {string} */ text) => note(text, "warning")),
  ];
  box("credits").hidden = !facts.credits;
  box("credits").textContent = `Credits: ${facts.credits}`;
  box("model-notes").replaceChildren(...notes);
  modelStage.show(recipe, reduced ? unreduced(recipe) : null, facts.clips);
}

/** @param {any} facts */
function showGauges(facts) {
  /** @type {(label: string, used: number, free: number) => Node} */
  const room = (label, used, free) =>
    gauge(label, `${size(used)} of ${size(free)}`, used / free, used > free ? "error" : "");
  const fps = facts.estimated_fps;
  const rate = `about ${fps.toFixed(fps < 10 ? 1 : 0)} fps`;
  box("gauges").replaceChildren(
    room("Flash", facts.flash_bytes, facts.free_flash_bytes),
    room("RAM", facts.ram_bytes, facts.free_ram_bytes),
    gauge("Frame rate", rate, fps / (2 * SMOOTH_FPS), fps < SMOOTH_FPS ? "warning" : ""),
  );
  box("gauges").classList.remove("stale");
  box("limit").textContent = `An estimate, limited by the ${facts.limit}.`;
  if (!facts.fits) box("model-notes").prepend(note("It does not fit this board.", "error"));
}

const update = latest(async () => {
  const key = wanted;
  if (!key) return;
  /** @type {Recipe} */
  const recipe = JSON.parse(key);
  box("gauges").classList.add("stale");
  setBusy(recipe.fps ? "Fitting…" : "Converting…");
  try {
    const [whole, facts] = [
      await ask("describe", unreduced(recipe)),
      await ask("describe", recipe),
    ];
    if (key !== wanted) return;
    original = whole;
    showDetail(recipe, facts);
    setBusy("Estimating…");
    const estimate = await ask("estimate", recipe);
    if (key === wanted) showGauges(estimate);
  } catch (failure) {
    if (key !== wanted) return;
    button("full-detail").disabled = false;
    box("model-notes").replaceChildren(note(explain(failure), "error"), ...notes);
  } finally {
    setBusy("");
  }
});

select("shading").onchange = () => change({ shading: select("shading").value });

input("triangles").oninput = () => {
  const position = input("triangles").valueAsNumber;
  box("triangles-value").textContent = count(trianglesAt(position));
  void change({ triangles: position < 100 ? trianglesAt(position) : 0, fps: 0 });
};

input("texture").oninput = () => {
  const side = 2 ** input("texture").valueAsNumber;
  box("texture-value").textContent = `${side} px`;
  void change({ textureSize: side === USUAL_TEXTURE ? 0 : side, fps: 0 });
};

button("fit").onclick = () => {
  const fps = clamp(Math.round(input("fit-fps").valueAsNumber) || SMOOTH_FPS, 1, 240);
  void change({ triangles: 0, textureSize: 0, fps });
};

button("full-detail").onclick = () => change({ triangles: 0, textureSize: 0, fps: 0 });

button("to-wireframe").onclick = guarded(
  async () => show((await ask("to-wireframe", recipeOf(path))).path),
  "Making the wireframe…",
);

box("model-actions").replaceWith(...modelActions(() => path));

/** @type {import("./project.js").View} */
export const modelView = {
  async open(file) {
    const facts = await ask("describe", unreduced(recipeOf(file)));
    if (file !== wantedPath()) return;
    path = file;
    original = facts;
    wanted = "";
    modelStage.reset();
    showDetail(unreduced(recipeOf(file)), facts);
    box("gauges").replaceChildren(...["Flash", "RAM", "Frame rate"].map((it) => gauge(it, "…", 0)));
  },
  refresh() {
    const recipe = recipeOf(path);
    if (JSON.stringify(recipe) === wanted) return;
    wanted = JSON.stringify(recipe);
    select("shading").value = recipe.shading ?? "";
    if (recipe.fps) input("fit-fps").valueAsNumber = recipe.fps;
    void update();
  },
  close() {
    wanted = "";
    modelStage.reset();
  },
};
