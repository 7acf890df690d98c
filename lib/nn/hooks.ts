/** What registering a hook returns. */
export interface RemovableHandle {
  remove(): void;
}

/** Hooks in the order of their registration. A change takes effect from the next run through them. */
export class HookList<Hook> {
  #entries: readonly { hook: Hook }[] = [];

  get entries(): readonly { hook: Hook }[] {
    return this.#entries;
  }

  add(call: string, hook: Hook, prepend = false): RemovableHandle {
    if (typeof hook !== 'function') throw new TypeError(`${call}(): the hook must be a function`);
    const entry = { hook };
    this.#entries = prepend ? [entry, ...this.#entries] : [...this.#entries, entry];
    return {
      remove: () => void (this.#entries = this.#entries.filter((other) => other !== entry)),
    };
  }
}
