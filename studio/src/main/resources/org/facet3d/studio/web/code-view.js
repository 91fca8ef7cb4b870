// The code editor, with each problem on its line, beside the emulator.
import { openDoc, saveAll } from "./documents.js";
import { action, box, button, input, latest, note, select, setOptions } from "./dom.js";
import { emulator } from "./emulator.js";
import { firmwareField } from "./firmware.js";
import { dialog, guarded } from "./messages.js";
import { board, choose, entryOf, folderOf, project, show, wantedPath } from "./project.js";
import { ask } from "./server.js";

/**
 * @typedef {import("./documents.js").Doc} Doc
 * @typedef {import("./emulator.js").Problem} Problem
 */

/** @type {WeakMap<Doc, CodeMirror.Doc>} History lasts while other files are open. */
const buffers = new WeakMap();

/** @type {Problem[]} */
let problems = [];
/** @type {(() => void)[]} */
let unmarks = [];
let path = "";
let showing = false;
let appToRun = "";
let lineToShow = 0;

const rebuild = guarded(async () => {
  await saveAll();
  await listApps();
  const app = select("app").value;
  if (!app) throw new Error("This project has no app yet; add one from the start page.");
  if (app !== project.settings.app) void guarded(() => choose({ app }))();
  await emulator.rebuild(app, input("on-board").checked ? board().name : null);
});

const editor = CodeMirror(box("editor"), {
  lineNumbers: true,
  lineWrapping: true,
  indentUnit: 2,
  tabSize: 2,
  matchBrackets: true,
  dragDrop: false,
  screenReaderLabel: "Code",
  extraKeys: {
    Tab: (it) => it.execCommand(it.somethingSelected() ? "indentMore" : "insertSoftTab"),
    "Shift-Tab": "indentLess",
    "Ctrl-/": "toggleComment",
    "Cmd-/": "toggleComment",
    Esc: () => box(box("device").offsetParent ? "device" : "rename").focus(),
  },
});

// A wrapped line goes on further in than it began, as a formatter would break it.
editor.on("renderLine", (_, { text }, element) => {
  const indent = CodeMirror.countColumn(text, null, 2) + 4;
  element.style.textIndent = `-${indent}ch`;
  element.style.paddingLeft = `calc(${indent}ch + 4px)`;
});

/** @param {Doc} doc */
function bufferOf(doc) {
  const known = buffers.get(doc);
  if (known) return known;
  const isC = /\.(c|h|cpp|hpp|ino)$/.test(doc.path);
  const mode = doc.path.endsWith(".java") ? "text/x-java" : isC ? "text/x-c++src" : "text/plain";
  const buffer = new CodeMirror.Doc(doc.text, mode);
  let replacing = false;
  CodeMirror.on(buffer, "change", () => replacing || doc.edit(buffer.getValue()));
  doc.onreplace = () => {
    const cursor = buffer.getCursor();
    replacing = true;
    buffer.replaceRange(doc.text, { line: 0, ch: 0 }, { line: buffer.lineCount(), ch: 0 });
    replacing = false;
    buffer.setCursor(cursor, undefined, { scroll: false });
  };
  buffers.set(doc, buffer);
  return buffer;
}

function clearMarks() {
  for (const unmark of unmarks.splice(0)) unmark();
}

function markProblems() {
  clearMarks();
  const buffer = editor.getDoc();
  unmarks = problems
    .filter(({ file, line }) => file === path && line > 0 && line <= buffer.lineCount())
    .map(({ line, message }) => {
      const handle = editor.addLineClass(line - 1, "background", "faulty");
      const widget = buffer.addLineWidget(line - 1, note(message, "error"), { noHScroll: true });
      return () => {
        widget.clear();
        editor.removeLineClass(handle, "background", "faulty");
      };
    });
}

/** @param {number} line */
function goToLine(line) {
  editor.setCursor(line - 1);
  scrollToLine(line);
}

/** @param {number} line */
function scrollToLine(line) {
  editor.scrollIntoView({ line: Math.min(line, editor.lineCount()) - 1, ch: 0 }, 80);
}

/** @param {Problem} problem */
function problemRow({ file, line, message, warning }) {
  if (!entryOf(file)) return note(message, warning ? "warning" : "error");
  const visit = () => {
    if (file !== path) {
      lineToShow = line;
      return show(file);
    }
    goToLine(line);
    editor.focus();
  };
  return action(`${file}:${line}: ${message}`, visit, "note error");
}

emulator.onproblems = (found) => {
  problems = found;
  box("problems").replaceChildren(...problems.map(problemRow));
  markProblems();
  const first = problems.find((problem) => problem.file === path);
  if (first) scrollToLine(first.line);
};

/** Keeps the app that is chosen, or else picks the likeliest. */
const listApps = latest(async () => {
  /** @type {string[]} */
  const apps = (await ask("apps")).apps;
  const beside = (/** @type {string} */ app) => folderOf(app) === folderOf(path);
  const last = project.settings.app ?? "";
  const likely = [
    select("app").value,
    path,
    beside(last) ? last : "",
    ...apps.filter(beside),
    last,
  ];
  const chosen = [...likely, ...apps].find((app) => apps.includes(app)) ?? "";
  setOptions(select("app"), apps.length ? apps.map((app) => [app, app]) : [["", "None"]], chosen);
  box("code-view").classList.toggle("text-only", !apps.length && !path.endsWith(".java"));
});

button("rebuild").onclick = input("on-board").onchange = rebuild;
select("board").addEventListener("change", () => {
  // The choice reaches the project in another listener.
  if (showing && input("on-board").checked) setTimeout(rebuild);
});
button("flash-app").onclick = guarded(async () => {
  await saveAll();
  if (!select("app").value) throw new Error("This project has no app yet.");
  const { field, chosen } = await firmwareField();
  if ((await dialog("Project to flash", [field], ["Download", "Cancel"])) !== "Download") return;
  await guarded(() => emulator.flash(select("app").value, chosen()), "Making the project…")();
});

addEventListener("keydown", (event) => {
  if (!showing || !(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
  event.preventDefault();
  void (event.key === "s" ? guarded(saveAll)() : rebuild());
});

/**
 * Has an app run when its file next opens. Only for code that the user has just asked for.
 * @param {string} app
 */
export function runWhenOpen(app) {
  appToRun = app;
}

/** @type {import("./project.js").View} */
export const codeView = {
  async open(file) {
    const buffer = bufferOf(await openDoc(file));
    if (file !== wantedPath()) return;
    path = file;
    clearMarks();
    if (editor.getDoc() !== buffer) editor.swapDoc(buffer);
    select("app").value = "";
    await listApps();
    // An app that is about to run gains nothing from a head start.
    if (file.endsWith(".java") && appToRun !== file) emulator.connect();
  },
  refresh() {
    if (showing) return void guarded(listApps)();
    showing = true;
    editor.refresh();
    markProblems();
    if (lineToShow) goToLine(lineToShow);
    if (appToRun === path) void rebuild().then(() => editor.hasFocus() || box("device").focus());
    lineToShow = 0;
    appToRun = "";
  },
  close() {
    showing = false;
    if (!wantedPath().endsWith(".java")) emulator.pause();
  },
};
