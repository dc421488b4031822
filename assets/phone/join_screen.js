// Getting in: the code, for whoever typed the address, and then a name.

import { stored } from "./connection.js";
import { make } from "./dom.js";
import { languageChooser } from "./language.js";
import { LookChooser } from "./look_chooser.js";
import { ButtonList, logo, showNotes } from "./parts.js";

function form(submit, ...parts) {
  const submitted = (event) => {
    event.preventDefault();
    submit();
  };
  return make("form.screen", { submit: submitted }, ...parts);
}

function field(text, attributes) {
  const input = make("input", { autocomplete: "off", autocorrect: "off", spellcheck: "false", enterkeyhint: "go", ...attributes });
  return [input, make("label.field", {}, text, input)];
}

export class CodeScreen {
  constructor(words) {
    const [input, labelled] = field(words.text.code, { name: "code", autocapitalize: "characters", maxlength: 12, required: true });
    const button = make("button.slab.gold.usable", { "data-do": "enter" }, words.text.enter);
    this.element = form(() => this.entered(input.value), logo(words), labelled, button, languageChooser(words));
  }

  ask() {
    return new Promise((resolve) => (this.entered = resolve));
  }
}

export class JoinScreen {
  constructor(words, send) {
    this.looks = new LookChooser(words, () => {});
    this.notes = make("div.notes");
    this.returns = new ButtonList(send);
    const attributes = { name: "name", autocapitalize: "words", maxlength: words.longest_name, value: stored("name") };
    const [input, labelled] = field(words.text.your_name, attributes);
    const join = () => send({ do: "join", value: stored("name", input.value), look: this.looks.chosen ? this.looks.look : "" });
    const button = make("button.slab.gold.usable", { "data-do": "join" }, words.text.sit_down);
    // What comes and goes is last, so that nothing moves under a thumb.
    const fixed = [logo(words), this.looks.element, labelled, button, languageChooser(words)];
    this.element = form(join, ...fixed, this.notes, this.returns.element);
  }

  show(snapshot) {
    this.looks.suggest(snapshot.look);
    showNotes(this.notes, snapshot.notes);
    this.returns.show(snapshot.buttons);
  }
}
