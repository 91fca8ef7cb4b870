// Files from the picker, or dropped on the page.
import { box, input } from "./dom.js";
import { guarded, toast } from "./messages.js";
import { chooseFor, show, subjectOf } from "./project.js";
import { post } from "./server.js";

const MAX_FILES = 500;
const MAX_MEGABYTES = 500;

/** @typedef {[path: string, file: File]} Upload */

/**
 * @param {Upload[]} files
 * @param {{asWireframe?: boolean, model?: string}} options pictures and clips join an open model
 */
async function upload(files, { asWireframe = false, model = "" }) {
  const bytes = files.reduce((sum, [, file]) => sum + file.size, 0);
  if (files.length > MAX_FILES || bytes > MAX_MEGABYTES * 2 ** 20) {
    throw new Error(`Add at most ${MAX_FILES} files and ${MAX_MEGABYTES} MB at a time.`);
  }
  if (!files.length) throw new Error("That folder is empty.");
  const form = new FormData();
  for (const [path, file] of files) form.append("file", file, encodeURIComponent(path));
  const query = new URLSearchParams({ model });
  if (asWireframe) query.set("wireframe", "");
  const { path, notes, clips } = (await post(`upload?${query}`, form)).facts;
  await show(path);
  if (clips.length)
    await chooseFor(path, { clips: [...(subjectOf(path).recipe.clips ?? []), ...clips] });
  for (const text of notes) toast(text);
}

/** @param {boolean} asWireframe */
export function pickFiles(asWireframe) {
  const picker = input("picker");
  picker.onchange = guarded(async () => {
    const files = [...(picker.files ?? [])].map((it) => /** @type {Upload} */ ([it.name, it]));
    picker.value = "";
    if (files.length) await upload(files, { asWireframe });
  }, "Importing…");
  picker.click();
}

/**
 * @param {FileSystemEntry} entry
 * @param {Upload[]} found
 */
async function gather(entry, found) {
  // A hidden folder, such as git's, may hold thousands of files.
  if (entry.name.startsWith(".")) return;
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    found.push([entry.fullPath.slice(1), await new Promise((...ends) => file.file(...ends))]);
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  while (found.length <= MAX_FILES) {
    /** @type {FileSystemEntry[]} */
    const children = await new Promise((...ends) => reader.readEntries(...ends));
    if (!children.length) return;
    for (const child of children) await gather(child, found);
  }
}

/** @param {() => string} openModel gives the path of the model that is showing, if any */
export function acceptDrops(openModel) {
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    box("drop").hidden = false;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) box("drop").hidden = true;
  });
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    box("drop").hidden = true;
    // The browser lets go of the items as soon as this handler returns.
    const items = [...(event.dataTransfer?.items ?? [])].map((item) => ({
      entry: item.webkitGetAsEntry(),
      file: item.getAsFile(),
    }));
    void guarded(async () => {
      /** @type {Upload[]} */
      const files = [];
      for (const { entry, file } of items) {
        if (entry?.isDirectory) await gather(entry, files);
        else if (file) files.push([file.name, file]);
      }
      await upload(files, { model: openModel() });
    }, "Importing…")();
  });
}
