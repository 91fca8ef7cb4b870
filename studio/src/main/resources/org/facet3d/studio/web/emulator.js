// Runs an app by asking its process for each frame, at most two ahead, so they never pile up.
import { AppLink } from "./app-link.js";
import { takeControls } from "./controls.js";
import { box, button, canvas, gauge, paint, returnKeysTo, zoomToFit } from "./dom.js";
import { guarded } from "./messages.js";
import { boardFrameTime, predictFor } from "./prediction.js";
import { download, explain } from "./server.js";
import { sound } from "./speaker.js";

/** @typedef {{file: string, line: number, message: string, warning?: boolean}} Problem */

const REPORT_MILLISECONDS = 1000;
const MAX_LAG_MILLISECONDS = 100;

/** What each state says above the screen, and on it. */
const STATES = {
  idle: ["Not running", "Press Rebuild to run the app."],
  building: ["Building…", "Building…"],
  running: ["Running", ""],
  paused: ["Paused", ""],
  ended: ["Ended", "The app has ended. Rebuild starts it again."],
  failed: ["Stopped", "The app has a problem; see below the code."],
};

const screen = canvas("screen");

/** @type {keyof typeof STATES} */
let state = "idle";
/** @type {AppLink | null} */
let link = null;
/** Moves on when a run starts or ends, so that late replies to an earlier one are ignored. */
let runs = 0;
let loops = 0;
let pace = 50;
/** The app that the screen and the problems belong to. */
let shownApp = "";
/** The milliseconds of the app's time that the recording still has room for, or 0 without one. */
let recording = 0;
let tally = newTally();

function newTally() {
  return {
    since: performance.now(),
    frames: 0,
    times: /** @type {Map<string, number>} */ (new Map()),
  };
}

/** @param {keyof typeof STATES} next */
function setState(next) {
  state = next;
  if (state !== "running") sound(0);
  const live = state === "running" || state === "paused";
  box("emulator-state").textContent = STATES[state][0];
  box("screen-note").textContent = STATES[state][1];
  box("screen-note").classList.toggle("busy", state === "building");
  button("pause").textContent = state === "paused" ? "Resume" : "Pause";
  button("pause").disabled = button("step").disabled = !live;
  button("screenshot").disabled = !live && state !== "ended";
  button("record").disabled = !live;
  button("record").textContent = recording ? "Stop GIF" : "Record GIF";
  button("record").ariaPressed = String(recording > 0);
}

/** @param {Problem[]} problems */
function fail(problems) {
  void endRun("failed");
  emulator.onproblems(problems);
}

/**
 * However a run ends, what was recorded of it is saved.
 * @param {keyof typeof STATES} next
 */
async function endRun(next) {
  runs++;
  setState(next);
  if (recording) await saveGif();
}

/** @param {{frame: number, times: Record<string, number>}} facts */
function showTimes({ frame, times }) {
  tally.frames++;
  for (const [stage, micros] of Object.entries(times)) {
    tally.times.set(stage, (tally.times.get(stage) ?? 0) + micros / 1000);
  }
  const elapsed = performance.now() - tally.since;
  const steady = state === "running" && frame > 1;
  if (steady && elapsed < REPORT_MILLISECONDS) return;
  const total = [...tally.times.values()].reduce((sum, time) => sum + time) || 1;
  const gauges = [...tally.times].map(([stage, time]) =>
    gauge(stage, `${(time / tally.frames).toFixed(2)} ms`, time / total),
  );
  box("times").replaceChildren(...gauges);
  const rate = steady ? `, ${((1000 * tally.frames) / elapsed).toFixed()} frames a second` : "";
  box("rate").textContent = `Frame ${frame}${rate}`;
  tally = newTally();
}

function layOut() {
  zoomToFit(screen, box("device-screen").clientWidth - 14, Math.max(320, innerHeight - 420));
}

/**
 * Sends a command, and gives its reply unless that is a failure or belongs to an earlier run.
 * @param {string} action
 */
async function command(action, details = {}) {
  const run = runs;
  try {
    const packet = await emulator.connect().ask(action, details);
    if (run !== runs) return null;
    if (!packet.facts.problems) return packet;
    fail(packet.facts.problems);
  } catch (failure) {
    if (run === runs) fail([{ file: "", line: 0, message: explain(failure) }]);
  }
  return null;
}

async function step() {
  const packet = await command("STEP", { step: { ...takeControls(), elapsed: boardFrameTime() } });
  if (!packet) return;
  paint(screen, packet);
  if (state === "running") sound(packet.facts.hertz);
  screen.dataset.frame = packet.facts.frame;
  if (packet.facts.frame === 1) layOut();
  if (!packet.facts.running) void endRun("ended");
  showTimes(packet.facts);
  if (recording > packet.facts.elapsed) recording -= packet.facts.elapsed;
  else if (recording) await saveGif();
}

async function play() {
  const loop = ++loops;
  setState("running");
  tally = newTally();
  let previous = Promise.resolve();
  for (let due = performance.now(); state === "running" && loop === loops;) {
    // The process draws one frame while the page shows the last.
    const next = step();
    await previous;
    previous = next;
    due = Math.max(
      due + (boardFrameTime() || 1000 / pace),
      performance.now() - MAX_LAG_MILLISECONDS,
    );
    const wait = due - performance.now();
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/**
 * Downloads what a command makes, whatever has become of the run meanwhile.
 * @param {string} action
 */
async function save(action, details = {}) {
  const { facts, bytes } = await emulator.connect().ask(action, details);
  if (!facts.problems) return download(facts.name, bytes);
  emulator.onproblems(facts.problems);
  throw new Error("Nothing was downloaded; see below the code.");
}

function saveGif() {
  recording = 0;
  setState(state);
  return guarded(() => save("GIF"), "Making the GIF…")();
}

button("pause").onclick = () => (state === "paused" ? play() : setState("paused"));
button("screenshot").onclick = guarded(() => save("SCREENSHOT"));

button("step").onclick = () => {
  setState("paused");
  tally = newTally();
  return step();
};

button("record").onclick = guarded(async () => {
  if (recording) return saveGif();
  recording = (await command("RECORD"))?.facts.milliseconds ?? 0;
  setState(state);
});

const tools = [
  "pause",
  "step",
  "screenshot",
  "record",
  "slider",
  "roll",
  "pitch",
  "predict",
  "at-board-rate",
];
returnKeysTo(box("device"), ...tools.map(box));

new ResizeObserver(layOut).observe(box("device-screen"));
addEventListener("resize", layOut);
setState("idle");

export const emulator = {
  /** @type {(problems: Problem[]) => void} */
  onproblems: () => {},

  /** Starts the app's process, which runs nothing of the project until a build. */
  connect() {
    if (!link || link.closed) link = new AppLink();
    return link;
  },

  /**
   * @param {string} app
   * @param {object | null} firmware whose screen to use
   */
  async rebuild(app, firmware) {
    // A build that is still under way may never end.
    if (state === "building" && link?.waiting) link.close();
    shownApp = app;
    void endRun("building");
    predictFor("");
    emulator.onproblems([]);
    const packet = await command("BUILD", { app, firmware });
    if (!packet) return;
    pace = packet.facts.pace;
    /** @type {string[]} */
    const warnings = packet.facts.warnings;
    emulator.onproblems(warnings.map((message) => ({ file: "", line: 0, message, warning: true })));
    predictFor(app);
    void play();
  },

  /**
   * @param {string} app
   * @param {object} firmware
   */
  flash: (app, firmware) => save("FLASH", { app, firmware }),

  /**
   * Clears away any other app than this one.
   * @param {string} app
   */
  keepOnly(app) {
    if (!shownApp || app === shownApp) return;
    shownApp = "";
    void endRun("idle");
    predictFor("");
    emulator.onproblems([]);
    screen.getContext("2d")?.reset();
    delete screen.dataset.frame;
    box("times").replaceChildren();
    box("rate").textContent = "";
  },

  pause() {
    if (state === "running") setState("paused");
  },
};
