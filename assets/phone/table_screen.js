// The table in brief, the hand, and the moves. Each move keeps its place, whether or not it can be made.

import { ClaimDraft, NO_HAND } from "./claim_draft.js";
import { fill, make, range, setText } from "./dom.js";
import { GuardedButton } from "./guard.js";
import { Hand } from "./hand.js";
import { ButtonList, face, label, showNotes, showPlayers, smallCards } from "./parts.js";
import { Sheets } from "./sheets.js";

const STYLES = { call: ".red", pass: "", lapse: "", play: ".gold", show: "", keep_passing: "", joker: "", catch: ".red" };
const MOST_BACKS = 12;
const BUZZ = 80; // ms

export class TableScreen {
  /** `isWaiting` says whether an intent has been sent and not yet answered. */
  constructor(words, send, isWaiting) {
    this.words = words;
    this.send = send;
    this.isWaiting = isWaiting;
    this.moves = {};
    this.draft = new ClaimDraft();
    this.hand = new Hand(words, this.draft, () => this.update());
    this.sheets = new Sheets(words, (remark) => this.makeMove("say", remark), () => this.sheetChanged());
    this.others = new ButtonList(send);
    this.buttons = Object.fromEntries(
      Object.entries(STYLES).map(([name, style]) => [name, new GuardedButton(`button.slab${style}`, { "data-do": name }, () => this.press(name))]),
    );
    // Tod is never guarded, and never changes its look: the player has to remember it.
    this.tod = make("button.slab.royal.usable", { type: "button", "data-do": "tod", click: () => this.makeMove("tod") });
    this.element = make("div.table", {}, this.header(), this.summary(), this.hand.element, this.sheets.element, this.controls());
  }

  header() {
    const { text } = this.words;
    const tool = (name, words, click) => make("button.tool", { type: "button", name, click }, words);
    this.me = make("h1.me");
    this.talkButton = tool("talk", "", () => this.sheets.flip("talk"));
    this.hideButton = tool("hide", text.hide, () => setText(this.hideButton, this.element.classList.toggle("face-down") ? text.unhide : text.hide));
    return make("header", {}, this.me, tool("log", text.log, () => this.sheets.flip("log")), this.talkButton, this.hideButton);
  }

  summary() {
    const { text } = this.words;
    this.players = make("ul.players");
    this.heading = make("h2.heading");
    this.claim = make("div.top-play");
    this.notes = make("div.notes");
    this.pileButton = make("button.slab.usable", { type: "button", name: "pile", click: () => this.sheets.flip("pile") });
    this.asides = make("div.notes.asides");
    const parts = [this.players, this.heading, this.notes, this.others.element, this.claim, this.pileButton, this.asides];
    return make("section.summary", { "aria-label": text.table, tabindex: 0 }, ...parts);
  }

  controls() {
    const { call, pass, lapse, play, show, keep_passing: keepPassing, joker, catch: caught } = this.buttons;
    const { hand } = this;
    this.ring = make("div.ring");
    this.moveRows = make(
      "section.moves",
      { "aria-label": this.words.text.moves },
      hand.claimRow,
      make("div.row.tools", {}, hand.pickButton, show.element, hand.blindButton, keepPassing.element, joker.element, caught.element, this.tod),
      make("div.row.main", {}, call.element, pass.element, lapse.element, play.element),
      this.ring,
    );
    return this.moveRows;
  }

  show(snapshot) {
    const { table } = snapshot;
    const before = this.table;
    if (table.game !== before?.game) {
      this.draft.pick([]);
      this.draft.reset();
      this.sheets.open = "";
    }
    if (table.your_turn && !before?.your_turn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
    if (this.spent && this.spent === snapshot.answered && !snapshot.refusal) this.draft.reset();
    if (this.spent === snapshot.answered) this.spent = "";
    this.table = table;
    this.moves = Object.fromEntries(table.moves.map((move) => [move.do, move]));
    this.draft.follow(table.hand ?? NO_HAND);
    fill(this.me, [snapshot.name, snapshot.look, table.own], ([name, look, own]) => [
      face(look),
      make("span", {}, make("bdi", {}, name), make("small", {}, own)),
    ]);
    showNotes(this.asides, table.asides);
    setText(this.heading, snapshot.heading);
    showNotes(this.notes, snapshot.notes);
    showPlayers(this.players, this.words, snapshot.players);
    this.others.show(snapshot.buttons);
    this.showTopPlay(table);
    this.runClock(table.clock);
    this.update();
  }

  showTopPlay({ speaker, claim, pile, landed, face_up: faceUp, news }) {
    fill(this.claim, [speaker, claim, pile, landed, faceUp, news], () => {
      const backs = range(1, Math.min(landed, MOST_BACKS)).map(() => make("span.card.back"));
      const more = landed > MOST_BACKS ? `×${landed}` : "";
      const down = make("span.backs", { role: "img", "aria-label": `${this.words.text.landed} ${landed}` }, ...backs, more);
      return [
        claim && make("p.pile", {}, make("bdi", {}, speaker), make("b", {}, claim), down),
        faceUp.length ? make("p.pile", {}, smallCards(this.words, faceUp)) : "",
        pile && make("p.pile.totals", {}, pile),
        news && make("p.pile", {}, news),
      ];
    });
  }

  /** The game waits, within a limit, to be told that this clock has ended. So a slow connection loses no time. */
  runClock(clock) {
    if (clock?.meaning === this.clock) return;
    this.clock = clock?.meaning;
    clearTimeout(this.timer);
    this.ring.replaceChildren();
    if (!clock) return;
    this.timer = setTimeout(() => this.send({ do: "time_up", answers: clock.meaning }), clock.seconds * 1000);
    this.ring.style.setProperty("--seconds", `${clock.seconds}s`);
    if (clock.shown) this.ring.append(make("i"));
  }

  update() {
    const { table, moves, draft, sheets } = this;
    this.element.classList.toggle("your-turn", table.your_turn);
    this.element.classList.toggle("crowded", this.hand.isLarge); // then the heading comes before the players
    this.element.classList.toggle("reading", Boolean(sheets.open));
    for (const part of [this.hand.element, this.moveRows, this.talkButton, this.hideButton]) part.hidden = !table.hand;
    this.pileButton.hidden = !table.hand?.picked_up.length;
    setText(this.pileButton, this.words.text[table.hand?.has_twists ? "see_what_is_known" : "see_the_pile"]);
    sheets.show(table, moves.say?.meaning);
    this.hand.show();
    setText(this.talkButton, moves.say?.label ?? "");
    setText(this.tod, moves.tod?.label ?? "");
    this.tod.hidden = this.tod.disabled = !moves.tod;
    const picked = draft.picked.length > 0 && !sheets.open;
    const needs = { play: picked && !draft.refusal, show: picked };
    for (const [name, button] of Object.entries(this.buttons)) {
      const move = moves[name];
      const enabled = Boolean(move) && (move.enabled ?? true);
      button.element.hidden = !move;
      // Go only enables the play, and must start no guard.
      button.set(name === "play" ? move?.meaning : `${move?.meaning} ${enabled}`, enabled && (needs[name] ?? true) && !this.isWaiting());
      if (name === "play" && picked) label(button.element, this.hand.rankWords.claims[draft.count - 1], draft.refusal);
      else if (move) label(button.element, move.label, move.note);
    }
  }

  sheetChanged() {
    this.update();
    for (const name of ["play", "show", "joker"]) this.buttons[name].restartGuard();
  }

  press(name) {
    const details = { play: this.draft.play, show: { cards: this.draft.picked } }[name];
    const spendsTheTurn = !["show", "keep_passing"].includes(name) && (name !== "pass" || this.table.your_turn);
    const id = this.makeMove(name, details);
    if (spendsTheTurn) this.spent = id; // a skip or a miscount is for one turn only
  }

  makeMove(name, details = {}) {
    return this.send({ do: name, answers: this.moves[name].meaning, ...details });
  }
}
