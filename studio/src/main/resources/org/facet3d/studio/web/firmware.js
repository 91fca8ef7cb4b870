// The choice of framework and display for a project to flash.
import { make } from "./dom.js";
import { board } from "./project.js";
import { ask } from "./server.js";

/** Makes the field, and a function that reads it. */
export async function firmwareField() {
  /** @type {{label: string, firmware: object}[]} */
  const choices = (await ask("firmwares", { board: board().name })).choices;
  const list = make("select", {}, ...choices.map(({ label }) => new Option(label)));
  return {
    field: make(
      "div",
      { className: "stack" },
      make("label", {}, "Framework and display", list),
      make("p", { className: "hint" }, `For the board chosen at the top: ${board().title}.`),
    ),
    chosen: () => choices[list.selectedIndex].firmware,
  };
}
