// The link to the game: a long poll down, and posts up. Both go on trying for as long as the page is open.

const WATCHDOG = 10000; // ms. The game answers a poll within five seconds
const RETRY = 700;
const MOST_UNSENT = 16;
const MOST_POSTS = 3;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Reads a stored value, or stores one. Where storage is turned off, nothing is kept. */
export function stored(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(`tod.${key}`, value);
    return localStorage.getItem(`tod.${key}`) ?? "";
  } catch {
    return value ?? "";
  }
}

/** Gives the status and the reply. The status is 0 if there was no answer. */
async function post(path, body, controller = new AbortController()) {
  const watchdog = setTimeout(() => controller.abort(), WATCHDOG);
  try {
    const headers = { "content-type": "application/json" };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal: controller.signal });
    return { status: response.status, reply: response.ok ? await response.json() : {} };
  } catch {
    return { status: 0, reply: {} };
  } finally {
    clearTimeout(watchdog);
  }
}

export class Connection {
  /** `page` has `show(snapshot)`, `setOnline(boolean)`, and `askForCode(refusal)`, which resolves to a code. */
  constructor(page, language) {
    this.page = page;
    this.language = language;
    this.token = stored("token") || stored("token", randomHex(16));
    this.unsent = [];
    this.posts = 0;
    this.poll = new AbortController();
    // A phone that locks is told nothing about its connections, so they are dropped when it wakes.
    document.addEventListener("visibilitychange", () => document.hidden || this.poll.abort());
    addEventListener("online", () => this.poll.abort());
    addEventListener("hashchange", () => location.reload());
  }

  async listen() {
    let seen = "";
    for (;;) {
      this.poll = new AbortController();
      const { status, reply } = await post("poll", { token: this.token, seen, language: this.language }, this.poll);
      if (status === 401) {
        seen = "";
        await this.enter();
      } else if (status !== 200) {
        this.page.setOnline(false);
        if (!this.poll.signal.aborted) await sleep(RETRY);
      } else {
        this.page.setOnline(true);
        if (reply.snapshot) {
          seen = reply.version;
          this.page.show(reply.snapshot);
          if (reply.snapshot.screen === "ended") return;
        }
      }
    }
  }

  /** Shows the table its secret, which is in the address, or else its code. */
  async enter() {
    let key = this.key ?? location.hash.slice(1);
    let refusal = "";
    for (;;) {
      if (key) {
        const { status } = await post("enter", { token: this.token, key, language: this.language });
        if (status === 200) break;
        if (![400, 403, 429].includes(status)) return sleep(RETRY);
        if (this.key) refusal = status === 429 ? "slow_down" : "wrong_code";
      }
      this.page.setOnline(true);
      key = this.key = await this.page.askForCode(refusal);
    }
  }

  /** Returns the intent's id, which a later snapshot gives as `answered`. */
  send(intent) {
    const id = randomHex(6);
    if (this.unsent.length < MOST_UNSENT) this.unsent.push({ ...intent, id });
    this.flush();
    return id;
  }

  isUnsent(id) {
    return this.unsent.some((intent) => intent.id === id);
  }

  /** Each post carries every intent that has not been acknowledged, so none overtakes another or waits for one. */
  async flush() {
    clearTimeout(this.retry);
    if (!this.unsent.length) return;
    this.retry = setTimeout(() => this.flush(), RETRY);
    if (this.posts >= MOST_POSTS) return;
    const intents = [...this.unsent];
    this.posts += 1;
    const { status } = await post("send", { token: this.token, intents });
    this.posts -= 1;
    if ([200, 400, 401].includes(status)) this.unsent = this.unsent.filter((intent) => !intents.includes(intent));
  }
}
