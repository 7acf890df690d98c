// Everything that the rest of a run depends on, in one file that `torch.load` reads.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Device } from '../core/device.js';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { isPlainObject } from '../core/kinds.js';
import { generatorOf } from '../cuda/random.js';
import { default_generator, Generator } from '../ops/random.js';
import { load, save } from '../serialization/index.js';
import type { Batches } from './batches.js';

export interface Stateful {
  state_dict(): unknown;
  load_state_dict(state: never): unknown;
}

export const isStateful = (value: object | null): value is Stateful =>
  value !== null && 'state_dict' in value && 'load_state_dict' in value;

/** The generators of a loader and of the samplers inside it. */
function generatorsOf(owner: unknown): Generator[] {
  if (!owner) return [];
  const { generator, sampler, batch_sampler } = owner as Record<string, unknown>;
  const own = generator instanceof Generator ? [generator] : [];
  return [...own, ...generatorsOf(sampler), ...generatorsOf(batch_sampler)];
}

/** The state of every generator that a run over these loaders, on this device, draws from. */
export function randomState(loaders: readonly Batches[], device: Device | null): Stateful {
  const generators = [...new Set([default_generator, ...loaders.flatMap(generatorsOf)])];
  const ofGpu = device?.type === 'cuda' ? generatorOf(device) : null;
  return {
    state_dict: () => ({
      cpu: generators.map((generator) => generator.get_state()),
      cuda: ofGpu?.get_state() ?? null,
    }),
    load_state_dict({ cpu: states, cuda }: { cpu: Tensor[]; cuda: Tensor | null }): void {
      if (states.length !== generators.length) {
        throw new ValueError("fit(): the checkpoint's loaders had other generators than these");
      }
      generators.forEach((generator, index) => generator.set_state(states[index]));
      // A run may go on on another kind of device, with other draws.
      if (cuda) ofGpu?.set_state(cuda);
    },
  };
}

export class Checkpoint {
  readonly #path: string;
  readonly #parts: [name: string, part: Stateful][];

  /** Parts that keep no state are left out. */
  constructor(path: string, parts: Record<string, object | null>) {
    this.#path = path;
    this.#parts = Object.entries(parts).filter((entry): entry is [string, Stateful] =>
      isStateful(entry[1]),
    );
  }

  /** Takes up an earlier run's file, which it never overwrites unasked. */
  open(resume: boolean): void {
    if (!existsSync(this.#path)) return void mkdirSync(dirname(this.#path), { recursive: true });
    if (!resume) {
      throw new ValueError(
        `fit(): ${this.#path} exists; pass { resume: true } to continue that run, or give another path`,
      );
    }
    const saved: unknown = load(this.#path, { map_location: 'cpu' });
    const states = isPlainObject(saved) ? saved : {};
    const [found, wanted] = [Object.keys(states), this.#parts.map(([name]) => name)].map((names) =>
      names.join(', '),
    );
    if (found !== wanted) {
      throw new ValueError(
        `fit(): cannot resume: ${this.#path} holds [${found}], but this run has [${wanted}]`,
      );
    }
    for (const [name, part] of this.#parts) part.load_state_dict(states[name] as never);
  }

  save(): void {
    save(
      Object.fromEntries(this.#parts.map(([name, part]) => [name, part.state_dict()])),
      this.#path,
    );
  }
}
