// Toasts, banners and dialogs.
import { action, box, make } from "./dom.js";
import { explain } from "./server.js";

const TOAST_MILLISECONDS = 4000;
const MAX_TOASTS = 3;

/**
 * Says something in passing. One with a button, or an error, stays longer.
 * @param {string} text
 * @param {{error?: boolean, undo?: () => Promise<unknown>}} options
 */
export function toast(text, { error = false, undo } = {}) {
  const shown = make("div", { className: `toast ${error ? "error" : ""}` }, text);
  if (undo)
    shown.append(
      action(
        "Undo",
        guarded(() => (shown.remove(), undo())),
      ),
    );
  if (error) shown.append(action("Dismiss", () => shown.remove(), "quiet"));
  const toasts = box("toasts");
  for (const old of toasts.children)
    if (old.textContent === shown.textContent && !undo) old.remove();
  toasts.append(shown);
  if (toasts.childElementCount > MAX_TOASTS) toasts.firstElementChild?.remove();
  setTimeout(() => shown.remove(), (error || undo ? 4 : 1) * TOAST_MILLISECONDS);
}

/**
 * Makes a handler that reports its failure, and shows a spinner while it is slow. A double click
 * does the job once, even if its second half lands on another such handler.
 * @param {() => Promise<unknown>} job
 * @param {string} [doing]
 * @returns {(event?: Event) => Promise<void>}
 */
export function guarded(job, doing) {
  let underWay = 0;
  return async (event) => {
    if (event instanceof MouseEvent && (underWay || event.detail > 1)) return;
    underWay++;
    const busy = make("div", { className: "toast busy" }, doing ?? "");
    const timer = doing ? setTimeout(() => box("toasts").append(busy), 200) : 0;
    try {
      await job();
    } catch (failure) {
      toast(explain(failure), { error: true });
    } finally {
      underWay--;
      clearTimeout(timer);
      busy.remove();
    }
  };
}

/** @type {Map<string, HTMLElement>} */
const banners = new Map();

/**
 * Shows a message until it is replaced, or cleared with an empty one.
 * @param {string} key
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
export function banner(key, text, ...buttons) {
  if (banners.get(key)?.firstChild?.textContent === text) return;
  banners.get(key)?.remove();
  banners.delete(key);
  if (!text) return;
  const words = make("span", {}, text);
  const shown = make("div", { className: "banner", role: "alert" }, words, ...buttons);
  banners.set(key, shown);
  box("banners").append(shown);
}

/**
 * Shows a dialog whose first choice is the default.
 * @param {string} title
 * @param {Node[]} content
 * @param {string[]} choices
 * @returns {Promise<string>} the choice, or nothing for Esc
 */
export function dialog(title, content, choices) {
  const buttons = choices.map((value, i) =>
    make("button", { value, className: i ? "" : "primary", formNoValidate: i > 0 }, value),
  );
  const parts = [make("h1", {}, title), ...content, make("footer", {}, ...buttons)];
  const shown = make("dialog", { ariaLabel: title }, make("form", { method: "dialog" }, ...parts));
  document.body.append(shown);
  shown.showModal();
  shown.querySelector("input")?.select();
  return new Promise((resolve) => {
    shown.onclose = () => {
      shown.remove();
      resolve(shown.returnValue);
    };
  });
}

/**
 * @param {string} title
 * @param {string} label
 * @param {string} value
 * @returns {Promise<string>} the text, or nothing if cancelled
 */
export async function askText(title, label, value, verb = "Create") {
  const field = make("input", { type: "text", value, required: true, spellcheck: false });
  const choice = await dialog(title, [make("label", {}, label, field)], [verb, "Cancel"]);
  return choice === verb ? field.value.trim() : "";
}
