// Between games, and whenever there is only a message to show.

import { make, setText } from "./dom.js";
import { languageChooser } from "./language.js";
import { LookChooser } from "./look_chooser.js";
import { ButtonList, logo, showNotes, showPlayers } from "./parts.js";

export class WaitingScreen {
  constructor(words, send) {
    this.words = words;
    this.heading = make("h2.heading");
    this.notes = make("div.notes");
    this.players = make("ul.players");
    this.looks = new LookChooser(words, (look) => send({ do: "look", look }));
    this.votes = new ButtonList(send);
    this.exits = new ButtonList(send);
    const parts = [this.heading, this.votes.element, this.notes, this.looks.element, this.players, this.exits.element];
    this.language = languageChooser(words);
    this.element = make("div.screen.waiting", {}, logo(words), ...parts, this.language);
  }

  show(snapshot) {
    const buttons = snapshot.buttons ?? [];
    setText(this.heading, snapshot.heading);
    showNotes(this.notes, snapshot.notes);
    showPlayers(this.players, this.words, snapshot.players);
    this.looks.element.hidden = !snapshot.look || snapshot.offers_looks === false;
    if (snapshot.look) this.looks.suggest(snapshot.look);
    this.language.hidden = ["ended", "closed"].includes(snapshot.screen); // the page could not be loaded again
    this.votes.show(buttons.filter((button) => button.do !== "leave"));
    this.exits.show(buttons.filter((button) => button.do === "leave"));
  }
}
