// Starts the page, and shows the view that the address names.
import { codeView } from "./code-view.js";
import { hasEdits, moveFile, saveAll } from "./documents.js";
import { box, button, make, note } from "./dom.js";
import { fileView } from "./file-view.js";
import { showFirmware } from "./firmware.js";
import { fontView } from "./font-view.js";
import { homeView } from "./home-view.js";
import { acceptDrops } from "./imports.js";
import { assetsView, trashView } from "./list-views.js";
import { askText, guarded, toast } from "./messages.js";
import { modelView } from "./model-view.js";
import * as projects from "./project.js";
import { startRecovery } from "./recovery.js";
import { ask, explain } from "./server.js";
import { wireView } from "./wire-view.js";

const { project, changes } = projects;

/** @typedef {[section: string, view: import("./project.js").View]} Place */

/** @type {Record<string, Place>} */
const PLACES = {
  "": ["home-view", homeView],
  "#assets": ["list-view", assetsView],
  "#trash": ["list-view", trashView],
  WIREFRAME: ["wire-view", wireView],
  MODEL: ["model-view", modelView],
  CODE: ["code-view", codeView],
  TEXT: ["code-view", codeView],
  FONT: ["font-view", fontView],
  PICTURE: ["notice-view", fileView],
  OTHER: ["notice-view", fileView],
};

/** @type {[heading: string, kinds: string[]][]} */
const GROUPS = [
  ["Wireframes", ["WIREFRAME"]],
  ["Models", ["MODEL"]],
  ["Code", ["CODE"]],
  ["Fonts", ["FONT"]],
  ["Other files", ["PICTURE", "TEXT", "OTHER"]],
];

/** @type {import("./project.js").View | null} */
let current = null;
let path = "";
let visits = 0;
let listed = "";

/** @param {string} id */
function reveal(id) {
  for (const section of document.querySelectorAll("main > section")) {
    section.toggleAttribute("hidden", section.id !== id);
  }
}

/** @param {Node} content */
function showNotice(content) {
  box("notice-view").replaceChildren(content);
  reveal("notice-view");
}

/**
 * The keyboard follows to a new view, past the list of files.
 * @param {string} id
 */
function takeFocus(id) {
  const stage = box(id).querySelector("[role=application]");
  (stage instanceof HTMLElement || stage instanceof SVGElement ? stage : box(id)).focus();
}

/** @param {boolean} open whether a narrow window shows the list of files over the view */
function setDrawer(open) {
  button("drawer").ariaExpanded = String(open);
}

/** @param {string} text */
const showBusy = (text) => showNotice(make("p", { className: "busy", role: "status" }, text));

/** Closes the view, even one that is still opening, and gives the number of the next visit. */
function closeView() {
  current?.close?.();
  current = null;
  return ++visits;
}

/** @param {boolean} byUser whether the user went there, and the file did not merely change */
async function route(byUser = false) {
  const visit = closeView();
  path = projects.wantedPath();
  const entry = projects.entryOf(path);
  box("file-bar").hidden = !entry;
  box("file-title").textContent = path;
  document.title = `${path || project.name} · Facet Studio`;
  listFiles();
  if (path && !entry) {
    const remedy = "It may have been renamed, or be under Deleted files.";
    return showNotice(note(`${path} is not in the project. ${remedy}`, "warning"));
  }
  const [section, view] = PLACES[entry?.kind ?? location.hash] ?? PLACES[""];
  showBusy(path ? `Opening ${path}…` : "Loading…");
  try {
    await view.open(path);
    if (visit !== visits) return;
    reveal(section);
    if (byUser) takeFocus(section);
    current = view;
    view.refresh?.();
  } catch (failure) {
    if (visit === visits) showNotice(note(explain(failure), "error"));
  }
}

/** @param {import("./project.js").Entry} entry */
function linkTo(entry) {
  const folder = projects.folderOf(entry.path);
  const name = entry.path.slice(folder.length).replace(/\.cfmesh\.json$/, "");
  const properties = {
    className: "place",
    href: projects.addressOf(entry.path),
    title: entry.path,
  };
  return make("a", properties, name, folder && make("small", {}, folder));
}

function listFiles() {
  const paths = project.files.map((entry) => entry.path).join("/") + "/";
  if (paths !== listed) {
    listed = paths;
    const groups = GROUPS.flatMap(([heading, kinds]) => {
      const links = project.files.filter((entry) => kinds.includes(entry.kind)).map(linkTo);
      return links.length ? [make("h2", {}, heading), ...links] : [];
    });
    const none = make("p", { className: "hint" }, "This project has no files yet.");
    box("files").replaceChildren(...(groups.length ? groups : [none]));
  }
  for (const link of document.querySelectorAll(".place")) {
    link.ariaCurrent = link.getAttribute("href") === location.hash ? "page" : null;
  }
}

let stamp = "";

function followProject() {
  void showFirmware();
  listFiles();
  const before = stamp;
  stamp = path ? projects.subjectOf(path).revision : "";
  if (current && path && !projects.entryOf(path) && !hasEdits(path)) void route();
  else if (current) current.refresh?.();
  // A file that could not be opened may have been mended.
  else if (stamp !== before && !box("notice-view").querySelector(".busy")) void route();
}

/**
 * Renames or deletes the open file. Its view is closed first, so that it asks nothing more of it.
 * @param {"rename" | "delete"} how
 * @param {string} [name]
 */
async function moveOpenFile(how, name) {
  await saveAll();
  const from = path;
  closeView();
  showBusy(how === "rename" ? "Renaming…" : "Deleting…");
  try {
    const to = await moveFile(how, { path: from, name });
    location.hash = how === "rename" ? projects.addressOf(to) : "";
    return to;
  } finally {
    if (projects.wantedPath() === from) void route();
  }
}

button("rename").onclick = guarded(async () => {
  const old = projects.withoutEnding(path);
  const name = await askText("Rename", "Name, or folder/name to move it", old, "Rename");
  if (name && name !== old) await moveOpenFile("rename", name);
});

button("delete").onclick = guarded(async () => {
  const deleted = path;
  const kept = await moveOpenFile("delete");
  toast(`${deleted} was deleted.`, {
    undo: async () => projects.show((await ask("restore", { path: kept })).path),
  });
});

button("drawer").onclick = () => setDrawer(button("drawer").ariaExpanded !== "true");
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a, main")) setDrawer(false);
});
addEventListener("keydown", ({ key }) => key === "Escape" && setDrawer(false));

try {
  await projects.start();
  await startRecovery();
  box("project-name").textContent = project.name;
  box("project-name").title = project.folder;
  changes.addEventListener("change", followProject);
  changes.addEventListener("unreadable", (event) => {
    if (event instanceof CustomEvent && event.detail === path) void route();
  });
  addEventListener("hashchange", () => route(true));
  acceptDrops(() => (projects.entryOf(path)?.kind === "MODEL" ? path : ""));
  await route();
  followProject();
} catch (failure) {
  showNotice(note(explain(failure), "error"));
}
