// What the page knows of the project. It asks every second, to see other tabs' and editors' work.
import { latest } from "./dom.js";
import { banner } from "./messages.js";
import { ask, explain, inTurn } from "./server.js";

/**
 * @typedef {{path: string, kind: string, bytes: number, stamp: string}} Entry
 * @typedef {{name: string, title: string}} Board
 * @typedef {{width?: number, height?: number, rotate?: number, busMhz?: number}} Panel
 * @typedef {{board: string, framework?: string, display?: string, panel?: Panel}} Firmware
 * @typedef {object} Recipe a model's choices, as the server's ModelRecipe has them
 * @property {string} [shading]
 * @property {string} [sides]
 * @property {boolean} [mipmaps]
 * @property {boolean} [dither]
 * @property {boolean} [smoothLines]
 * @property {number} [lineWidth]
 * @property {string} [antialias]
 * @property {string} [sky]
 * @property {string} [shadow]
 * @property {string} [matcap]
 * @property {string} [clip]
 * @property {string[]} [clips] the paths of files whose clips are added
 * @property {string[]} [keepClips]
 * @property {number} [triangles]
 * @property {number} [textureSize]
 * @property {number} [fps]
 * @property {number} [ram]
 * @property {number[]} [turn]
 * @property {boolean} [inside]
 * @property {boolean} [filtered]
 * @typedef {{path: string, revision: string, firmware: Firmware, recipe: Recipe, asIs?: boolean}} Subject
 * @typedef {Partial<Firmware> & {app?: string, models?: Record<string, Recipe>}} Settings
 * @typedef {{open(path: string): Promise<void>, close?(): void, refresh?(): unknown}} View
 */

export const project = {
  folder: "",
  name: "",
  /** @type {Board[]} */
  boards: [],
  maxPoints: 0,
  maxLines: 0,
  /** @type {Entry[]} */
  files: [],
  /** @type {Settings} */
  settings: {},
  /** @type {{id: string, path: string, time: number}[]} Saved work that another program replaced. */
  overwritten: [],
};

/** Fires "change" when files or settings have changed, and "heard" whenever the server answers. */
export const changes = new EventTarget();

let known = "";
let choicesUnderWay = 0;
let choicesMade = 0;

export const refresh = latest(async () => {
  try {
    const before = choicesMade;
    const state = await ask("state");
    banner("project", "");
    changes.dispatchEvent(new Event("heard"));
    // A reply that crossed with a choice would undo it.
    if (choicesUnderWay || before !== choicesMade) state.settings = project.settings;
    if (JSON.stringify(state) === known) return;
    known = JSON.stringify(state);
    Object.assign(project, state);
    changes.dispatchEvent(new Event("change"));
  } catch (failure) {
    banner("project", explain(failure));
  }
});

export async function start() {
  Object.assign(project, await ask("about"));
  await refresh();
  setInterval(refresh, 1000);
}

/** @param {Settings} chosen */
export async function choose(chosen) {
  const models = { ...project.settings.models, ...chosen.models };
  project.settings = { ...project.settings, ...chosen, models };
  changes.dispatchEvent(new Event("change"));
  choicesUnderWay++;
  try {
    await inTurn(() => ask("choose", chosen));
  } finally {
    choicesUnderWay--;
    choicesMade++;
    known = "";
  }
}

export function board() {
  return project.boards.find((it) => it.name === project.settings.board) ?? project.boards[0];
}

/** @returns {Firmware} what the gauges, the emulator and the downloads are all for */
export function firmware() {
  const { framework, display, panel } = project.settings;
  return { board: board().name, framework, display, panel };
}

/** @param {string} path */
export const entryOf = (path) => project.files.find((entry) => entry.path === path);

/**
 * Whether a model is converted already, so that it cannot be reduced or exported.
 * @param {string} path
 */
export const isAsset = (path) => /\.facet$/i.test(path);

/** @param {string} path */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {string} path */
export const withoutEnding = (path) => path.replace(/(\.cfmesh)?\.[^./]*$/, "");

/**
 * @param {string} path
 * @returns {Subject}
 */
export function subjectOf(path) {
  const recipe = { ...project.settings.models?.[path] };
  // A file of clips that was deleted counts again if it is restored.
  const clips = recipe.clips?.filter(entryOf) ?? [];
  recipe.clips = clips.length ? clips : undefined;
  const used = project.files.filter(
    (it) =>
      [path, ...clips].includes(it.path) || it.kind === "PICTURE" || /\.(mtl|bin)$/i.test(it.path),
  );
  const revision = used.map((it) => it.path + it.stamp).join();
  return { path, revision, firmware: firmware(), recipe };
}

/**
 * Changes some of a model's choices. Those that are left at their default are not stored.
 * @param {string} path
 * @param {Recipe} changed
 */
export function chooseFor(path, changed) {
  const choices = { ...project.settings.models?.[path], ...changed };
  const kept = Object.entries(choices).filter(([name, value]) =>
    name === "mipmaps" ? !value : value,
  );
  return choose({ models: { [path]: Object.fromEntries(kept) } });
}

/** @param {string} path */
export const addressOf = (path) => `#file/${encodeURIComponent(path)}`;

/** The file that the address names. A view that is slow to open may find that this has changed. */
export const wantedPath = () => decodeURIComponent(location.hash.match(/^#file\/(.*)/)?.[1] ?? "");

/**
 * Opens a file that may be newer than the list.
 * @param {string} path
 */
export async function show(path) {
  await refresh();
  location.hash = addressOf(path);
}
