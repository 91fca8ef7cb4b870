// Small parts for building the page. Text is only ever set as text, never as markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`#${id} is no ${type.name}`);
  return found;
}

/** @param {string} id */
export const box = (id) => find(id, HTMLElement);
/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);
/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => find(id, HTMLSelectElement);
/** @param {string} id */
export const canvas = (id) => find(id, HTMLCanvasElement);

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function action(label, onclick, className = "") {
  return make("button", { type: "button", onclick, className }, label);
}

/**
 * @param {string} text
 * @param {"" | "warning" | "error"} level
 */
export function note(text, level = "") {
  return make("p", { className: `note ${level}` }, text);
}

/**
 * @param {string} label
 * @param {string} reading
 * @param {number} fraction how full the bar is, from 0 to 1
 */
export function gauge(label, reading, fraction, level = "") {
  const percent = Math.min(100, 100 * fraction);
  const fill = make("div");
  fill.style.width = `${percent}%`;
  const facts = { ariaLabel: label, ariaValueNow: percent.toFixed(), ariaValueText: reading };
  return make(
    "div",
    { className: `gauge ${level}`, role: "meter", ...facts },
    make("span", {}, label),
    make("span", {}, reading),
    make("div", { className: "bar" }, fill),
  );
}

/**
 * Replaces a select's options, unless they are the same, which would close it.
 * @param {HTMLSelectElement} list
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 */
export function setOptions(list, options, chosen) {
  if ([...list.options].map((it) => [it.value, it.label]).join() !== options.join()) {
    list.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  }
  list.value = chosen;
}

/**
 * Copies the engine's pixels to a canvas.
 * @param {HTMLCanvasElement} target
 * @param {import("./server.js").Packet} packet
 */
export function paint(target, { facts: { width, height }, bytes }) {
  if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
  target.getContext("2d")?.putImageData(new ImageData(bytes, width, height), 0, 0);
}

/**
 * Shows a canvas at the largest whole zoom that fits, and shrinks it only if none does.
 * @param {HTMLCanvasElement} target
 * @param {number} across
 * @param {number} down
 */
export function zoomToFit(target, across, down) {
  const fit = devicePixelRatio * Math.min(across / target.width, down / target.height);
  const zoom = fit < 1 ? Math.max(fit, 0.1) : Math.floor(fit);
  target.style.width = `${(zoom * target.width) / devicePixelRatio}px`;
}

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export const clamp = (value, min, max) => Math.max(min, Math.min(max, value));

/**
 * After the mouse has used one of some controls, the keys go back to where they play or draw.
 * @param {HTMLElement | SVGElement} home
 * @param {HTMLElement[]} controls
 */
export function returnKeysTo(home, ...controls) {
  for (const control of controls) {
    control.addEventListener(
      "click",
      ({ detail }) => detail && home.focus({ preventScroll: true }),
    );
  }
}

/** @param {number} number */
export const count = (number) => number.toLocaleString("en");

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} bytes */
export function size(bytes) {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

/**
 * Makes a function that runs a job, and once more afterwards if it was called meanwhile.
 * @param {() => Promise<unknown>} job
 * @returns {() => Promise<void>} which settles when the latest run has ended
 */
export function latest(job) {
  /** @type {Promise<void> | null} */
  let running = null;
  let again = false;
  const run = async () => {
    try {
      while (again) {
        again = false;
        await job();
      }
    } finally {
      running = null;
    }
  };
  return () => {
    again = true;
    return (running ??= Promise.resolve().then(run));
  };
}
