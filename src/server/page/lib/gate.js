// Keeps a view from acting on what its user has not seen.

// Less than it takes to read a record, and more than a double click or a bouncing key lasts.
const GLANCE_MS = 300;

export class Gate {
  #element;
  #glance = 0;

  /** @param {HTMLElement} element It is marked as busy, and then as "fresh". */
  constructor(element) {
    this.#element = element;
  }

  get isBusy() {
    return this.#element.ariaBusy === "true";
  }

  /** Whether what it shows has only just appeared. */
  get isFresh() {
    return this.#element.classList.contains("fresh");
  }

  /** Takes no verdict for a moment, since something new has been shown. */
  pause() {
    const { classList } = this.#element;
    classList.add("fresh");
    clearTimeout(this.#glance);
    this.#glance = setTimeout(() => classList.remove("fresh"), GLANCE_MS);
  }

  /** Runs one action at a time, and drops any that comes meanwhile. @param {() => Promise<unknown>} action */
  async run(action) {
    if (this.isBusy) return;
    this.#element.ariaBusy = "true";
    try {
      await action();
    } finally {
      this.#element.ariaBusy = "false";
    }
  }

  /** For a verdict that brings the next question, which then takes none for a moment. @param {() => Promise<unknown>} action */
  async answer(action) {
    if (!this.isFresh) await this.run(() => action().finally(() => this.pause()));
  }
}
