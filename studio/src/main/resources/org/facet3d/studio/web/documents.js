// Files being edited. Each saves itself, and the browser keeps a draft until the save is certain.
import { action, box, latest } from "./dom.js";
import { banner, guarded, toast } from "./messages.js";
import { changes, entryOf, project, refresh } from "./project.js";
import { allAnswered, ask, download, explain, inTurn, Unreachable } from "./server.js";

const SAVE_DELAY = 250;
const RETRY_DELAY = 2000;
const DRAFT = "facet-draft";

/** @type {Map<string, Doc>} */
const docs = new Map();

/** @type {Set<Doc>} Drafts of other pages, which no editor shows, until each is saved. */
const adopted = new Set();

const everyDoc = () => [...docs.values(), ...adopted];

/** Keeps this page's drafts apart from those of other tabs. */
export const pageId = crypto.randomUUID();

export class Doc {
  /** Called when the text is replaced from outside the editor. */
  onreplace = () => {};
  dirty = false;
  /** @type {"" | "conflict" | "failed"} */
  trouble = "";
  /** Whether the browser had room for the latest draft. */
  #drafted = true;
  #timer = 0;
  #stamp;
  #id = crypto.randomUUID();

  /** @param {{path: string, text: string, version: string}} stored */
  constructor({ path, text, version }) {
    this.path = path;
    this.text = text;
    this.version = version;
    this.#stamp = entryOf(path)?.stamp;
  }

  get #draftKey() {
    return JSON.stringify([DRAFT, project.folder, pageId, this.#id]);
  }

  /** Whether there are edits that only this page holds. */
  get unguarded() {
    return this.dirty && !this.#drafted;
  }

  toJSON() {
    return { path: this.path, text: this.text, version: this.version };
  }

  /** @param {string} text */
  edit(text) {
    if (text === this.text && !this.dirty) return;
    this.text = text;
    this.keepDraft();
    this.#saveAfter(SAVE_DELAY);
  }

  keepDraft() {
    this.dirty = true;
    try {
      localStorage.setItem(this.#draftKey, JSON.stringify(this));
      this.#drafted = true;
    } catch {
      this.#drafted = false;
    }
    showState();
  }

  save = latest(() => inTurn(() => this.#store()));

  async #store() {
    if (!this.dirty || this.trouble === "conflict") return;
    const sent = this.toJSON();
    try {
      const { conflict, version } = await ask("save", sent);
      if (conflict) return this.#offerChoice(version);
      this.version = version;
      if (this.text === sent.text) this.#settle();
      else this.keepDraft();
    } catch (failure) {
      const why = failure instanceof Unreachable ? `${this.path} is not saved` : explain(failure);
      const kept = this.#drafted
        ? "This browser keeps your edits until they can be saved."
        : "This browser has no room for a draft, so keep the page open until it saves.";
      const buttons = entryOf(this.path)?.kind === "WIREFRAME" ? [] : [this.#copyButton()];
      this.#complain("failed", `${why}. ${kept}`, ...buttons);
      this.#saveAfter(RETRY_DELAY);
    }
  }

  /** Takes in a change from another tab or editor, unless there are edits here to lose. */
  follow = () => inTurn(() => this.#load());

  async #load() {
    const stamp = entryOf(this.path)?.stamp;
    if (this.dirty || stamp === this.#stamp) return;
    if (!stamp) throw new Error(`${this.path} is not in the project.`);
    this.#stamp = stamp;
    const version = this.version;
    const stored = await ask("open", { path: this.path });
    if (!this.dirty && this.version === version) this.#replace(stored);
  }

  /** @param {{text: string, version: string}} stored */
  #replace({ text, version }) {
    this.version = version;
    if (text === this.text) return;
    this.text = text;
    this.onreplace();
  }

  /** @param {string} theirs the version on disk, which is empty if the file has gone */
  #offerChoice(theirs) {
    /** @param {boolean} keepMine */
    const settle = (keepMine) =>
      guarded(async () => {
        const sent = this.toJSON();
        const { version } = await inTurn(() => ask("settle", { document: sent, keepMine }));
        this.#settle();
        if (theirs || !keepMine) toast("The other version is under Deleted files.");
        if (keepMine) {
          this.version = version;
          if (this.text !== sent.text) this.keepDraft();
          await this.save();
        } else {
          this.#stamp = "";
          await refresh();
          followFiles();
        }
      });
    const fate = theirs ? "changed" : "deleted";
    const [text, keep, drop] = adopted.has(this)
      ? [`was ${fate} while another tab had unsaved edits to it`, "Use its edits", "Keep the file"]
      : [`was ${fate} elsewhere while you edited it here`, "Keep mine", "Use theirs"];
    this.#complain(
      "conflict",
      `${this.path} ${text}.`,
      action(keep, settle(true)),
      action(theirs ? drop : "Let it go", settle(false)),
    );
  }

  #copyButton() {
    return action("Download a copy", () => download(this.path.replace(/.*\//, ""), this.text));
  }

  /**
   * @param {"conflict" | "failed"} trouble
   * @param {string} text
   * @param {HTMLElement[]} buttons
   */
  #complain(trouble, text, ...buttons) {
    this.trouble = trouble;
    banner(this.#id, text, ...buttons);
    showState();
  }

  #settle() {
    this.dirty = false;
    this.trouble = "";
    localStorage.removeItem(this.#draftKey);
    banner(this.#id, "");
    adopted.delete(this);
    showState();
  }

  /** @param {number} delay */
  #saveAfter(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.save, delay);
  }
}

/** @param {string} path */
export async function openDoc(path) {
  await docs.get(path)?.follow();
  if (!docs.has(path)) {
    const stored = await ask("open", { path });
    if (!docs.has(path)) docs.set(path, new Doc(stored));
  }
  return /** @type {Doc} */ (docs.get(path));
}

/** @param {string} path */
export const hasEdits = (path) => docs.get(path)?.dirty;

/** Saves now, and fails if anything cannot be saved. */
export async function saveAll() {
  await Promise.all([...docs.values()].map((doc) => doc.save()));
  const stuck = [...docs.values()].find((doc) => doc.trouble);
  if (stuck) throw new Error(`${stuck.path} is not saved; settle that first.`);
}

/**
 * Renames or deletes a file once nothing is reading it. A renamed one keeps its editor's history.
 * @param {"rename" | "delete"} how
 * @param {{path: string, name?: string}} request
 * @returns {Promise<string>} the new path, in the project or among the deleted files
 */
export function moveFile(how, request) {
  return inTurn(async () => {
    await allAnswered();
    const { path } = await ask(how, request);
    const doc = docs.get(request.path);
    docs.delete(request.path);
    if (doc && how === "rename") docs.set(path, Object.assign(doc, { path }));
    await refresh();
    return path;
  });
}

/** The key of each draft that another page keeps for this project, with that page's id. */
export function draftOwners() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(`["${DRAFT}"`))
    .flatMap((key) => {
      const [, folder, owner] = JSON.parse(key);
      return folder === project.folder && owner !== pageId ? [[key, owner]] : [];
    });
}

/**
 * Takes over another page's draft and saves it, or offers a choice if its file has moved on.
 * @param {string} key
 */
export async function adoptDraft(key) {
  const draft = localStorage.getItem(key);
  if (!draft) return;
  const doc = new Doc(JSON.parse(draft));
  adopted.add(doc);
  // The browser may have no room for both.
  localStorage.removeItem(key);
  doc.keepDraft();
  await doc.save();
  if (!doc.trouble) toast(`Your last edits to ${doc.path} were recovered.`);
}

function showState() {
  const all = everyDoc();
  const failed = all.some((doc) => doc.trouble);
  const state = box("save-state");
  state.classList.toggle("failed", failed);
  state.textContent = failed ? "Not saved" : all.some((doc) => doc.dirty) ? "Saving…" : "Saved";
}

function followFiles() {
  for (const [path, doc] of docs) {
    // A file that has become unreadable is forgotten, so that its view says why.
    doc.follow().catch((failure) => {
      if (doc.dirty || failure instanceof Unreachable) return;
      docs.delete(path);
      changes.dispatchEvent(new CustomEvent("unreadable", { detail: path }));
    });
  }
}

changes.addEventListener("change", followFiles);

addEventListener("beforeunload", (event) => {
  if (everyDoc().some((doc) => doc.trouble || doc.unguarded)) event.preventDefault();
});

// A tab that is being left or closed may get no later chance.
document.addEventListener("visibilitychange", () => docs.forEach((doc) => void doc.save()));
