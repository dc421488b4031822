// The log, table talk, and a pile that was picked up. A sheet takes the hand's place, and leaves the call in reach.

import { fill, make, range, setOptions, setText } from "./dom.js";
import { GuardedButton } from "./guard.js";
import { languageChooser } from "./language.js";
import { smallCards } from "./parts.js";

export class Sheets {
  /** `say` sends a line of talk. `changed` is called when a sheet opens or closes. */
  constructor(words, say, changed) {
    this.words = words;
    this.changed = changed;
    this.open = "";
    this.title = make("h2", { id: "sheet-title", tabindex: -1 });
    this.lines = make("ol.lines", { tabindex: 0 });
    this.talk = this.talkMenu(say);
    const close = make("button.slab.usable", { type: "button", name: "close", click: () => this.flip(this.open) }, words.text.close);
    const attributes = { role: "dialog", "aria-labelledby": "sheet-title", hidden: true };
    this.language = languageChooser(words);
    this.element = make("section.sheet", attributes, make("header", {}, this.title, this.language, close), this.lines, this.talk);
  }

  talkMenu(say) {
    const { words } = this;
    this.count = make("select", { "aria-label": words.text.holding_count, change: this.changed });
    this.rank = make("select", { "aria-label": words.text.holding_rank, change: this.changed });
    setOptions(this.count, range(1, words.ranks[0].holdings.length).map((count) => [count, String(count)]), 2);
    setOptions(this.rank, words.ranks.map((rank) => [rank.code, rank.many]), "A");
    this.remarks = ["doubt", "vouch", "holding"].map((line) => {
      const speak = () => {
        say({ value: line, count: Number(this.count.value), rank: this.rank.value });
        this.flip("talk");
      };
      const button = new GuardedButton("button.slab.spoken", { "data-do": "say", "data-line": line }, speak);
      setText(button.element, words.talk[line] ?? "");
      return button;
    });
    const buttons = this.remarks.map((button) => button.element);
    return make("div.talk", {}, make("p", {}, words.talk.about), ...buttons, make("div.row", {}, this.count, this.rank));
  }

  flip(name) {
    const opener = this.opener;
    this.open = this.open === name ? "" : name;
    this.opener = this.open ? document.activeElement : null;
    if (this.open === "talk" && this.due) this.rank.value = this.due;
    this.changed();
    this.lines.scrollTop = this.open === "log" ? this.lines.scrollHeight : 0;
    this.remarks.forEach((button) => button.restartGuard());
    (this.open ? this.title : opener)?.focus();
  }

  /** `talkMeaning` names the play that a remark would be about. */
  show(table, talkMeaning) {
    const { words, lines } = this;
    this.due = table.hand?.due;
    this.element.hidden = !this.open;
    this.talk.hidden = this.open !== "talk";
    this.language.hidden = this.open !== "log";
    lines.hidden = this.open === "talk";
    const pile = table.hand?.has_twists ? words.text.known_heading : words.text.pile_heading;
    setText(this.title, { log: words.text.log, talk: words.talk.heading, pile }[this.open] ?? "");
    const atTheEnd = this.open === "log" && lines.scrollHeight - lines.scrollTop - lines.clientHeight < 8;
    const rows = { log: table.log, pile: table.hand?.picked_up }[this.open] ?? [];
    fill(lines, rows, () =>
      rows.map((row) => make(row.ends_pile ? "li.ends-pile" : "li", {}, make("span", {}, row.text), row.cards ? smallCards(words, row.cards) : "")),
    );
    if (atTheEnd) lines.scrollTop = lines.scrollHeight;
    const rank = words.ranks.find((each) => each.code === this.rank.value);
    setText(this.remarks[2].element, rank.holdings[this.count.value - 1]);
    this.remarks.forEach((button, index) => button.set(talkMeaning, this.open === "talk" && Boolean(talkMeaning) && (index === 2 || Boolean(table.claim))));
  }
}
