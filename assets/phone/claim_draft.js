// The play that is being made ready. The claim follows the cards and the rank due, until it is changed on purpose.
// What may be claimed comes from the game, with the hand.

import { range } from "./dom.js";

export const NO_HAND = { cards: [], face_down: 0, new: [], ranks: [], counts: {}, refusals: {}, risks: {}, due: "" };

export class ClaimDraft {
  constructor() {
    this.hand = NO_HAND;
    this.picked = []; // in the order of picking
    this.reset();
  }

  reset() {
    this.ownRank = "";
    this.ownCount = 0;
    this.blind = false;
    this.gesture = "";
  }

  follow(hand) {
    if (hand.due !== this.hand.due) this.ownRank = "";
    this.hand = hand;
    this.pick(this.picked.filter((card) => hand.cards.includes(card)));
  }

  pick(cards) {
    if (String(cards) !== String(this.picked)) this.ownCount = 0;
    this.picked = cards;
  }

  toggle(card) {
    this.pick(this.picked.includes(card) ? this.picked.filter((each) => each !== card) : [...this.picked, card]);
  }

  ofRank(rank) {
    return this.hand.cards.filter((card) => card[0] === rank);
  }

  /** Picks every card of the claim's rank, or the largest set if there is no claim yet. Again, it puts them back. */
  pickSet() {
    const sets = this.hand.ranks.map((rank) => this.ofRank(rank));
    const cards = this.rank ? this.ofRank(this.rank) : sets.reduce((best, each) => (each.length > best.length ? each : best), []);
    this.pick(String(cards) === String(this.picked) ? [] : cards);
  }

  flipBlind() {
    this.blind = !this.blind;
    this.ownCount = 0;
  }

  get rank() {
    const first = this.picked.map((card) => card[0]).find((rank) => this.hand.ranks.includes(rank));
    return this.ownRank || this.hand.due || first || (this.picked.length ? this.hand.ranks.at(-1) : "");
  }

  get count() {
    return this.ownCount || (this.blind ? Math.min(1, this.picked.length) : this.picked.length);
  }

  get counts() {
    const real = this.picked.length;
    return this.blind && real ? range(1, real) : range(...(this.hand.counts[real] ?? [real, real]));
  }

  /** Why these cards cannot be played, if they cannot. */
  get refusal() {
    return this.hand.refusals[this.blind ? this.count : this.picked.length] ?? "";
  }

  riskOf(count) {
    return this.blind ? "" : (this.hand.risks[`${this.picked.length}-${count}`] ?? "");
  }

  get play() {
    return { cards: this.picked, rank: this.rank, count: this.count, blind: this.blind, gesture: this.gesture };
  }
}
