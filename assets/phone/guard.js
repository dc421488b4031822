// No move that was not meant: a button takes no tap that began before it had meant the same thing for 400 ms.

import { make } from "./dom.js";

const GUARD = 400; // ms

export class GuardedButton {
  constructor(name, attributes, action) {
    this.meaning = undefined;
    this.usable = false;
    this.guarded = false;
    this.touched = undefined; // its meaning when a finger came down on it
    this.element = make(name, {
      type: "button",
      ...attributes,
      pointerdown: () => (this.touched = this.element.disabled ? null : this.meaning),
      click: (event) => {
        const meant = this.touched === undefined || this.touched === this.meaning || event.detail === 0;
        this.touched = undefined;
        if (meant) action();
      },
    });
  }

  /** A new `meaning` starts the guard. A change to `usable` alone does not. */
  set(meaning, usable) {
    this.usable = usable;
    if (meaning !== this.meaning) this.restartGuard();
    this.meaning = meaning;
    this.update();
  }

  restartGuard() {
    this.guarded = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.guarded = false;
      this.update();
    }, GUARD);
    this.update();
  }

  update() {
    this.element.disabled = !this.usable || this.guarded;
    this.element.classList.toggle("usable", this.usable); // it lights up at once, so that the thumb can set off
  }
}
