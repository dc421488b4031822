// A guest's portrait, and arrows that change its face, hair, hat or colour.

import { make, setText } from "./dom.js";
import { face } from "./parts.js";

export class LookChooser {
  constructor(words, changed) {
    this.words = words;
    this.changed = changed;
    this.look = "";
    this.chosen = false; // whether the guest has changed anything
    this.part = 0;
    this.picture = make("div.look");
    this.choice = make("p.choice", { "aria-live": "polite" });
    this.tabs = words.looks.map((part, index) => make("button.tab", { type: "button", click: () => this.showPart(index) }, part.heading));
    const arrow = (name, step) => make(`button.arrow.${name}`, { type: "button", "aria-label": words.text[name], click: () => this.step(step) });
    this.element = make(
      "section.look-chooser",
      { "aria-label": words.text.your_look },
      make("div.arrows", {}, arrow("previous", -1), this.picture, arrow("following", 1)),
      this.choice,
      make("div.tabs", {}, ...this.tabs),
    );
  }

  get indexes() {
    return this.look.split("-").slice(1).map(Number);
  }

  /** The game's idea of the look gives way to the guest's own. */
  suggest(look) {
    if (!this.chosen && look !== this.look) this.setLook(look);
  }

  setLook(look) {
    this.look = look;
    const picture = face(look);
    // The old one stays until the new one has come.
    picture.addEventListener("load", () => look === this.look && this.picture.replaceChildren(picture));
    this.showPart(this.part);
  }

  showPart(part) {
    this.part = part;
    this.tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", index === part));
    setText(this.choice, this.words.looks[part].choices[this.indexes[part]] ?? "");
  }

  step(by) {
    const indexes = this.indexes;
    const choices = this.words.looks[this.part].choices.length;
    indexes[this.part] = (indexes[this.part] + by + choices) % choices;
    this.chosen = true;
    this.setLook(["guest", ...indexes].join("-"));
    this.changed(this.look);
  }
}
