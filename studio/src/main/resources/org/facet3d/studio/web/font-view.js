// A font on the board's panel, and what it costs there.
import { useInCode } from "./actions.js";
import * as dom from "./dom.js";
import { guarded } from "./messages.js";
import { entryOf, firmware } from "./project.js";
import { ask, call, downloadPacket, explain } from "./server.js";

const { box, button, input, note } = dom;
const picture = dom.canvas("font-picture");
const stage = box("font-stage");

let path = "";
/** The JSON of what was last drawn. */
let drawn = "";

const font = () => ({
  path,
  firmware: firmware(),
  size: Math.round(input("font-size").valueAsNumber) || 0,
  smooth: input("font-smooth").checked,
  characters: input("font-characters").value,
  text: dom.find("font-text", HTMLTextAreaElement).value,
});

const layOut = () => dom.zoomToFit(picture, stage.clientWidth - 44, stage.clientHeight - 56);

const draw = dom.latest(async () => {
  const key = JSON.stringify([font(), entryOf(path)?.stamp]);
  if (!path || key === drawn) return;
  drawn = key;
  try {
    const packet = await call("font-draw", font());
    const { glyphs, bytes, mono, leftOut, warnings } = packet.facts;
    dom.paint(picture, packet);
    layOut();
    input("font-smooth").disabled = mono;
    box("font-caption").textContent =
      `${dom.counted(glyphs, "character")}, ${dom.size(bytes)} of flash`;
    const lacking = leftOut ? [`The sample has ${leftOut}, which the download would lack.`] : [];
    box("font-notes").replaceChildren(
      ...[...lacking, ...warnings].map((it) => note(it, "warning")),
    );
  } catch (failure) {
    picture.getContext("2d")?.reset();
    box("font-caption").textContent = "";
    box("font-notes").replaceChildren(note(explain(failure), "error"));
  }
});

/** @param {string} format */
const save = (format) =>
  guarded(async () => downloadPacket(await call("font-export", { font: font(), format })));

box("font-view").oninput = draw;
button("font-header").onclick = save("C");
button("font-file").onclick = save("FACET");
button("font-use").onclick = guarded(() =>
  useInCode((from) => ask("font-snippets", { font: font(), from })),
);
new ResizeObserver(layOut).observe(stage);

/** @type {import("./project.js").View} */
export const fontView = {
  async open(file) {
    path = file;
    await draw();
  },
  refresh: draw,
  close() {
    path = drawn = "";
  },
};
