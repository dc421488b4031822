// What more than one screen shows: the logo, faces, cards, players, and a snapshot's own buttons.

import { fill, make, range } from "./dom.js";
import { GuardedButton } from "./guard.js";

export function logo(words) {
  return make("h1.logo", {}, `${words.logo[0]} `, make("b", {}, words.logo[1]));
}

export function face(id) {
  return make("img.face", { src: `face/${encodeURIComponent(id)}`, alt: "" });
}

/** The index and suit of a card, such as "7D", or of a joker, such as "X1". */
export function cardFace(words, code) {
  const suit = code[0] === "X" ? code : code[1];
  return make(`span.card.suit-${suit}`, { "aria-hidden": "true" }, make("b", {}, words.cards[code].index), make("i"));
}

export function smallCards(words, codes) {
  const label = codes.map((code) => words.cards[code].name).join(", ");
  return make("span.small-cards", { role: "img", "aria-label": label }, ...codes.map((code) => cardFace(words, code)));
}

export function showPlayers(list, words, players = []) {
  fill(list, players, () =>
    players.map((player) => {
      const badge = player.cards === undefined ? "" : make("span.badge", {}, player.cards);
      const jokers = make("span.jokers", {}, ...range(1, player.jokers ?? 0).map(() => make("i")));
      const picture = make(
        "div",
        { "aria-hidden": "true" },
        make("span.portrait", {}, face(player.face), badge, jokers),
        make("bdi.name", {}, player.name),
        make("span.tag", {}, player.note ?? ""),
      );
      const spoken = player.on_turn ? `${player.spoken}, ${words.text.on_turn}` : player.spoken;
      return make(player.on_turn ? "li.on-turn" : "li", {}, picture, make("span.unseen", {}, spoken));
    }),
  );
}

export function showNotes(box, notes = []) {
  fill(box, notes, () => notes.map((note) => make("p", {}, note)));
}

/** The buttons that a snapshot lists. One keeps its guard for as long as it stays in the same place. */
export class ButtonList {
  constructor(send) {
    this.send = send;
    this.element = make("div.buttons");
    this.buttons = [];
  }

  show(moves = []) {
    fill(
      this.element,
      moves.map((move) => [move.do, move.value, move.meaning]),
      () => {
        this.buttons = moves.map((move) => {
          const send = () => this.send({ do: move.do, answers: move.meaning, value: move.value });
          return new GuardedButton("button.slab", { "data-do": move.do, "data-value": move.value ?? null }, send);
        });
        return this.buttons.map((button) => button.element);
      },
    );
    moves.forEach((move, index) => {
      this.buttons[index].set("", move.enabled ?? true);
      label(this.buttons[index].element, move.label, move.note);
    });
  }
}

export function label(button, words, note = "") {
  fill(button, [words, note], () => [make("span", {}, words), note && make("small", {}, note)]);
}
