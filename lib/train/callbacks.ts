import { isAsyncFunction } from 'node:util/types';
import type { Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { unknownOption } from '../core/signature.js';
import type { Scores } from './history.js';

/** Code that `fit` runs along the way. Epochs and steps count from 1. */
export interface Callback {
  /** The gradients are there, and the optimizer has not used them yet: the place to clip them. */
  on_gradients?(): void;
  /** `loss.item()` would make a GPU wait, so read it only now and then. */
  on_step_end?(event: { epoch: number; step: number; loss: Tensor }): void;
  /** Whatever is added to `scores` is recorded, and may be monitored. `stop` ends the run. */
  on_epoch_end?(event: { epoch: number; scores: Scores; stop: () => void }): void;
}

const EVENTS = ['on_gradients', 'on_step_end', 'on_epoch_end'];

export function checkCallbacks(callbacks: readonly unknown[]): void {
  for (const callback of callbacks) {
    const keys = isPlainObject(callback) ? Object.keys(callback) : [];
    const stranger = keys.find((key) => key.startsWith('on') && !EVENTS.includes(key));
    if (stranger) throw unknownOption('fit', stranger, EVENTS);
    const handlers = EVENTS.map((event) => (callback as Record<string, unknown>)[event]).filter(
      Boolean,
    );
    if (handlers.length === 0 || handlers.some((handler) => typeof handler !== 'function')) {
      throw new TypeError(
        `fit(): a callback must be an object with a method among ${EVENTS.join(', ')}, not ${describeValue(callback)}`,
      );
    }
    if (handlers.some(isAsyncFunction)) {
      throw new TypeError('fit(): callbacks must be synchronous, since fit does not wait for them');
    }
  }
}
