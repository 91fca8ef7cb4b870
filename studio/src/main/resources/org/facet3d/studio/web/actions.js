// What can be done with any model or wireframe: try it, use it, keep it and take it away.
import { currentApp, listApps } from "./apps.js";
import { runWhenOpen } from "./code-view.js";
import { saveAll } from "./documents.js";
import { action, latest, make } from "./dom.js";
import { firmwareInWords } from "./firmware.js";
import { askText, dialog, guarded, toast } from "./messages.js";
import {
  entryOf,
  folderOf,
  isAsset,
  project,
  subjectOf,
  refresh,
  show,
  withoutEnding,
} from "./project.js";
import { ask, call, downloadPacket } from "./server.js";

const FLASH = "FLASH";

/** @type {Record<string, [label: string, purpose: string]>} */
const FORMATS = {
  [FLASH]: ["Project to flash (.zip)", "A whole firmware that spins it. Its README has the steps."],
  C: ["C header (.h)", "The asset as an array, for a firmware that has Facet's C library."],
  FACET: ["Facet asset (.facet)", "For an app, or for a firmware that reads it from storage."],
  LEVEL_C: ["Level, as a C header (.h)", "A whole scene, with each mesh once and named nodes."],
  LEVEL_FACET: ["Level, as an asset (.facet)", "The same, for an app or for MicroPython."],
  FIDGET_HEADER: ["Cyber Fidget header (.h)", "Points and lines for the Fidget's own MeshActor."],
  CFMESH: ["Wireframe (.cfmesh.json)", "For this editor, and for the Cyber Fidget's Studio."],
  PROCESSING: ["Processing sketch (.zip)", "A sketch that turns it with the mouse."],
  GLES: ["OpenGL ES header (.h)", "Vertex arrays and textures, for OpenGL ES 1.1 and 2.0."],
};

const LANGUAGES = [
  ["java", "Java"],
  ["c", "C"],
  ["python", "Python"],
  ["fidget", "Cyber Fidget"],
];

/** @typedef {import("./project.js").Subject} Subject */
/** @typedef {(from: string) => Promise<Record<string, string>>} Lines by language, for a folder */

/** @type {(subject: Subject) => Lines} */
export const linesFor = (subject) => (from) => ask("snippets", { subject, from });

/**
 * @param {Lines} linesFrom
 * @param {string} title
 * @param {string} text
 * @param {string[]} choices besides Copy and Close
 */
async function offerLines(linesFrom, title, text, choices) {
  const apps = await listApps();
  const app = make("select", {}, ...apps.map((path) => new Option(path)));
  app.selectedIndex = Math.max(0, apps.indexOf(currentApp()));
  const code = make("pre", { tabIndex: 0, ariaLabel: "Lines to copy" });
  // An app names a file by the path from its own folder.
  const write = () => linesFrom(folderOf(app.value));
  let lines = await write();
  const tabs = LANGUAGES.filter(([key]) => lines[key]).map(([key, label]) =>
    action(label, () => {
      code.textContent = lines[key];
      for (const tab of tabs) tab.ariaPressed = String(tab.textContent === label);
    }),
  );
  tabs[0].click();
  app.onchange = guarded(
    latest(async () => {
      lines = await write();
      tabs[0].click();
    }),
  );
  const content = [
    make("p", {}, text),
    ...(apps.length ? [make("label", {}, "For the app", app)] : []),
    make("div", { className: "group" }, ...tabs),
    code,
  ];
  const choice = await dialog(title, content, ["Copy", ...choices, "Close"]);
  if (choice === "Copy") {
    await navigator.clipboard.writeText(code.textContent ?? "");
    toast("Copied.");
  }
  return choice;
}

/** @param {Lines} linesFrom */
export function useInCode(linesFrom) {
  return offerLines(linesFrom, "Use in code", "Copy these into your app.", []);
}

/** @param {Subject} subject */
async function tryIt(subject) {
  if (project.files.some((entry) => entry.kind === "CODE")) {
    const separate = "Write a separate viewer";
    const text = "This project has code already, and none of it was changed. Add these lines.";
    if ((await offerLines(linesFor(subject), "Try it in an app", text, [separate])) !== separate)
      return;
  }
  await writeApp("viewer", subject);
}

/**
 * Has the server write an app, and runs it.
 * @param {"viewer" | "walker"} kind
 * @param {object} request
 */
export async function writeApp(kind, request) {
  const { path } = await ask(kind, request);
  runWhenOpen(path);
  await show(path);
}

/** @param {Subject} subject */
async function takeAway(subject) {
  const formats = isAsset(subject.path) ? [FLASH, "C", "FACET"] : Object.keys(FORMATS);
  const options = formats.map((format) => new Option(FORMATS[format][0], format));
  const list = make("select", {}, ...options);
  const purpose = make("p", { className: "hint", role: "status" });
  const field = make("p", { className: "hint" }, firmwareInWords());
  const explainChoice = () => {
    field.hidden = list.value !== FLASH;
    purpose.textContent = FORMATS[list.value][1];
  };
  list.onchange = explainChoice;
  if (entryOf(subject.path)?.kind === "WIREFRAME") list.value = "FIDGET_HEADER";
  explainChoice();
  const content = [make("label", {}, "Format", list), purpose, field];
  if ((await dialog("Download", content, ["Download", "Cancel"])) !== "Download") return;
  await guarded(async () => {
    const format = list.value.replace("LEVEL_", "");
    downloadPacket(
      await (format === FLASH
        ? call("flash", subject)
        : call(format === list.value ? "export" : "export-level", { subject, format })),
    );
  }, "Making the download…")();
}

/** @param {Subject} subject */
async function keep({ path }) {
  const stem = withoutEnding(path).slice(folderOf(path).length);
  const name = await askText("Save to My Assets", "Name", stem, "Save");
  if (name) toast(`Saved to My Assets as ${(await ask("asset-save", { path, name })).path}.`);
}

/** @param {() => string} path gives the file that is open */
export function modelActions(path) {
  /** @param {(subject: Subject) => Promise<unknown>} job */
  const saved = (job) =>
    guarded(async () => {
      await saveAll();
      await refresh();
      await job(subjectOf(path()));
    });
  const more = make(
    "section",
    {},
    make(
      "div",
      { className: "pair" },
      action(
        "Use in code",
        saved((subject) => useInCode(linesFor(subject))),
      ),
      action("Download…", saved(takeAway)),
    ),
    action("Save to My Assets", saved(keep)),
  );
  const first = action("Try it in an app", saved(tryIt), "primary");
  return [more, make("section", { className: "pinned" }, first)];
}
