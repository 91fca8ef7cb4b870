// Pictures, and other files that have no editor.
import { linesFor, useInCode } from "./actions.js";
import { action, box, make, note, size } from "./dom.js";
import { guarded } from "./messages.js";
import { entryOf, subjectOf, wantedPath } from "./project.js";
import { call, downloadPacket } from "./server.js";

/** A small sprite is enlarged, by a whole factor, to about this many pixels. */
const COMFORTABLE_SIDE = 256;

let path = "";
let stamp = "";

async function pictureParts() {
  const { bytes } = await call("download", { path });
  const image = await createImageBitmap(new Blob([bytes])).catch(() => null);
  if (!image) return { picture: note("This browser cannot show the picture."), facts: "" };
  const { width, height } = image;
  const picture = make("canvas", { width, height, role: "img", ariaLabel: path });
  picture.getContext("2d")?.drawImage(image, 0, 0);
  const zoom = Math.floor(COMFORTABLE_SIDE / Math.max(width, height));
  if (zoom > 1) picture.style.width = `${zoom * width}px`;
  else picture.style.imageRendering = "auto";
  return { picture, facts: `${width} × ${height} pixels, ` };
}

const save = async () => downloadPacket(await call("download", { path }));

/** @type {import("./project.js").View} */
export const fileView = {
  async open(file) {
    const entry = entryOf(file);
    if (!entry) throw new Error(`${file} is not in the project.`);
    ({ path, stamp } = entry);
    const isPicture = entry.kind === "PICTURE";
    const { picture, facts } = isPicture
      ? await pictureParts()
      : { picture: note("The Studio has no editor for this kind of file."), facts: "" };
    if (file !== wantedPath()) return;
    const use = guarded(() => useInCode(linesFor(subjectOf(file))));
    const buttons = [
      isPicture ? action("Use in code", use) : "",
      action("Download", guarded(save)),
    ];
    box("notice-view").replaceChildren(
      picture,
      make("p", { className: "hint" }, facts + size(entry.bytes)),
      make("div", { className: "row" }, ...buttons),
    );
  },
  refresh() {
    if (entryOf(path)?.stamp !== stamp) void guarded(() => this.open(path))();
  },
};
