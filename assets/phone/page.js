// Shows each snapshot on the screen that it names. The page has no rules and no words of its own.

import { Connection } from "./connection.js";
import { make, setText } from "./dom.js";
import { CodeScreen, JoinScreen } from "./join_screen.js";
import { inOwnLanguage } from "./language.js";
import { TableScreen } from "./table_screen.js";
import { WaitingScreen } from "./waiting_screen.js";

const NOTICE = 4000; // ms
const OFFLINE_AFTER = 1200;
const ANSWER_WITHIN = 2000; // of the game having the intent. If it was killed just then, none will come
const LINES_KEPT = 8;
const SCREENS = { join: JoinScreen, table: TableScreen };

class Page {
  constructor(words) {
    this.words = words;
    this.main = document.querySelector("main");
    this.notice = document.querySelector("#notice");
    this.spoken = document.querySelector("#spoken");
    this.connection = new Connection(this, words.language);
    this.awaited = ""; // the id of an intent that has not been answered
    document.documentElement.lang = words.language;
    document.body.classList.toggle("four-colour", words.four_colour);
  }

  open(Screen) {
    if (this.screen instanceof Screen) return;
    this.screen?.runClock?.(null);
    this.screen = new Screen(this.words, (intent) => this.send(intent), () => Boolean(this.awaited));
    this.main.replaceChildren(this.screen.element);
    scrollTo(0, 0);
  }

  show(snapshot) {
    const before = this.snapshot;
    this.snapshot = snapshot;
    if (snapshot.answered === this.awaited) this.awaited = "";
    this.open(SCREENS[snapshot.screen] ?? WaitingScreen);
    this.screen.show(snapshot);
    document.title = snapshot.table?.your_turn ? snapshot.heading : this.words.text.title;
    if (before && snapshot.answered !== before.answered) this.tell(snapshot.refusal ?? "");
    this.announce(snapshot, before);
  }

  send(intent) {
    const id = this.connection.send(intent);
    if (intent.do !== "time_up") this.waitForAnswer(id);
    return id;
  }

  waitForAnswer(id) {
    this.awaited = id;
    this.screen.update?.();
    const check = () => {
      if (this.awaited !== id) return;
      if (this.connection.isUnsent(id)) setTimeout(check, ANSWER_WITHIN);
      else this.waitForAnswer("");
    };
    if (id) setTimeout(check, ANSWER_WITHIN);
  }

  /** For a screen reader: what has been added to the log, and then what has changed in the headings. No card is named. */
  announce(snapshot, before) {
    const { table } = snapshot;
    const added = table && table.game === before?.table?.game ? table.log_length - before.table.log_length : 0;
    const logged = added > 0 ? table.log.slice(-added).map((row) => row.text) : [];
    const headingsOf = (each) => [each?.heading, ...(each?.notes ?? []), ...(each?.table?.asides ?? [])];
    const lines = [...logged, ...headingsOf(snapshot).filter((line) => line && !headingsOf(before).includes(line))];
    this.spoken.append(...lines.map((line) => make("p", {}, line)));
    while (this.spoken.children.length > LINES_KEPT) this.spoken.firstChild.remove();
  }

  tell(text, lasts = NOTICE) {
    clearTimeout(this.noticeTimer);
    setText(this.notice, text);
    if (lasts) this.noticeTimer = setTimeout(() => setText(this.notice, ""), lasts);
  }

  setOnline(online) {
    const { offline } = this.words.text;
    if (online) {
      clearTimeout(this.offlineTimer);
      this.offlineTimer = null;
      if (this.notice.textContent === offline) this.tell("");
    } else if (this.snapshot?.screen !== "closed") {
      this.offlineTimer ??= setTimeout(() => this.tell(offline, 0), OFFLINE_AFTER);
    }
  }

  askForCode(refusal) {
    this.snapshot = null;
    this.open(CodeScreen);
    this.tell(this.words.text[refusal] ?? "");
    return this.screen.ask();
  }
}

async function start() {
  const words = await fetch("words.json").then((response) => response.json()).catch(() => null);
  if (words) await new Page(inOwnLanguage(words)).connection.listen();
  else setTimeout(start, OFFLINE_AFTER);
}

start();
