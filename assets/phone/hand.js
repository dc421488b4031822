// The hand, and the row that sets the claim. Neither is ever guarded, since picking commits to nothing.

import { fill, make, range, setOptions, setText } from "./dom.js";
import { cardFace } from "./parts.js";

const OUT_OF_SIGHT = "\u2003".repeat(2); // a miscount's odds show only while the list is open, so no neighbour reads them
const LARGE_CARDS = 21; // the most that are shown seven to a row

export class Hand {
  constructor(words, draft, changed) {
    this.words = words;
    this.draft = draft;
    const after = (change) => (event) => {
      change(event.currentTarget);
      changed();
    };
    const select = (name, change) => make("select", { name, "aria-label": words.text[name], change: after(({ value }) => change(value)) });
    this.toggle = after(({ dataset }) => draft.toggle(dataset.card));
    this.element = make("section.hand", { "aria-label": words.text.hand });
    this.count = select("count", (value) => (draft.ownCount = Number(value)));
    this.rank = select("rank", (value) => (draft.ownRank = value));
    this.acting = select("acting", (value) => (draft.gesture = value));
    this.claimRow = make("div.row.claim", {}, this.count, this.rank, this.acting);
    // It looks the same whether or not the rank is held.
    this.pickButton = make("button.slab.usable", { type: "button", name: "pick", click: after(() => draft.pickSet()) });
    this.blindButton = make("button.slab.usable", { type: "button", name: "blind", click: after(() => draft.flipBlind()) }, words.text.blind);
  }

  /** The words for the claim's rank, if there is one yet. */
  get rankWords() {
    return this.words.ranks.find((rank) => rank.code === this.draft.rank);
  }

  get isLarge() {
    return this.draft.hand.cards.length + this.draft.hand.face_down > LARGE_CARDS;
  }

  show() {
    const { words, draft } = this;
    const { hand } = draft;
    const held = hand.cards.length + hand.face_down;
    fill(this.element, [hand.cards, hand.face_down, hand.new], () => [
      ...hand.cards.map((code) => this.card(code, hand.new.includes(code))),
      ...range(1, hand.face_down).map(() => make("span.place", { role: "img", "aria-label": words.text.face_down }, make("span.card.back"))),
    ]);
    this.element.classList.toggle("many", this.isLarge);
    this.element.style.setProperty("--cards", held);
    for (const card of this.element.querySelectorAll("[data-card]")) {
      card.setAttribute("aria-pressed", draft.picked.includes(card.dataset.card));
      card.classList.toggle("due", card.dataset.card[0] === hand.due);
    }
    this.showClaim();
  }

  showClaim() {
    const { words, draft } = this;
    const ranks = words.ranks.filter((rank) => draft.hand.ranks.includes(rank.code));
    const names = ranks.map((rank) => [rank.code, draft.count === 1 ? rank.one : rank.many]);
    setOptions(this.rank, draft.rank ? names : [["", "–"], ...names], draft.rank);
    const counts = draft.counts.map((count) => [count, [count || "–", draft.riskOf(count)].filter(Boolean).join(OUT_OF_SIGHT)]);
    setOptions(this.count, counts, draft.count);
    setOptions(this.acting, Object.entries(words.acting), draft.gesture);
    this.rank.disabled = ranks.length < 2;
    this.count.disabled = draft.counts.length < 2;
    setText(this.pickButton, this.rankWords?.pick ?? words.text.pick_a_set);
    this.blindButton.hidden = !draft.hand.blind;
    this.blindButton.setAttribute("aria-pressed", draft.blind);
  }

  card(code, isNew) {
    const { words } = this;
    const name = isNew ? `${words.cards[code].name}, ${words.text.new}` : words.cards[code].name;
    const attributes = { type: "button", "data-card": code, "aria-label": name, click: this.toggle };
    return make(isNew ? "button.place.new" : "button.place", attributes, cardFace(words, code));
  }
}
