// Which of a model's clips are kept, and which other files lend it theirs.
import { box, make } from "./dom.js";
import { isAsset, project } from "./project.js";

/**
 * @typedef {import("./project.js").Subject} Subject
 * @typedef {(changed: import("./project.js").Recipe) => unknown} Change
 */

const MAY_HOLD_CLIPS = /\.(fbx|glb|gltf|dae)$/i;

/**
 * Shows a checkbox for each option. Those that are there already stay, and so does the focus.
 * @param {string} id of the list, which lies in a part that is hidden while it is empty
 * @param {[value: string, label: string][]} options
 * @param {string[]} ticked
 * @param {(ticked: string[]) => unknown} onchange
 */
function showTicks(id, options, ticked, onchange) {
  const list = box(id);
  const key = JSON.stringify(options);
  if (list.dataset.options !== key) {
    list.dataset.options = key;
    list.replaceChildren(
      ...options.map(([value, label]) =>
        make("label", { className: "inline" }, make("input", { type: "checkbox", value }), label),
      ),
    );
  }
  const boxes = [...list.querySelectorAll("input")];
  for (const it of boxes) it.checked = ticked.includes(it.value);
  list.onchange = () => onchange(boxes.filter((it) => it.checked).map((it) => it.value));
  list.parentElement?.toggleAttribute("hidden", !options.length);
}

/**
 * @param {Subject} subject
 * @param {{name: string}[]} clips all that it could keep
 * @param {Change} change
 * @returns {string[]} those that it keeps, each by its name or, if that is not its own, its number
 */
export function showKeptClips({ path, recipe }, clips, change) {
  const names = clips.map((it) => it.name);
  const all = names.map((name, i) => (name && names.indexOf(name) === i ? name : String(i)));
  const kept = recipe.keepClips?.filter((it) => all.includes(it)) ?? all;
  showTicks(
    "kept-clips",
    isAsset(path) ? [] : all.map((value, i) => [value, names[i] || `Clip ${i}`]),
    kept,
    (ticked) => change({ keepClips: ticked.length < all.length ? ticked : undefined, clip: "" }),
  );
  return kept;
}

/**
 * @param {Subject} subject
 * @param {Change} change
 */
export function showClipFiles({ path, recipe }, change) {
  const others = project.files
    .map((it) => it.path)
    .filter((it) => it !== path && [it, path].every((file) => MAY_HOLD_CLIPS.test(file)));
  showTicks(
    "clip-files",
    others.map((it) => [it, it]),
    recipe.clips ?? [],
    (ticked) => change({ clips: ticked.length ? ticked : undefined, clip: "" }),
  );
}
