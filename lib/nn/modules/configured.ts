// Most layers only hold settings and pass them to their `nn.functional` form.
import type { Tensor } from '../../core/handles.js';
import type { ParserOf } from '../../ops/signature.js';
import { Module } from '../module.js';
import { showSettings } from './settings.js';

export interface ConfiguredLayer extends Module {
  forward(input: Tensor): Tensor;
}

/**
 * A base class whose constructor arguments become fields, and are the options of `apply`.
 * `shown` picks the settings that printing shows.
 */
export function configured<A extends unknown[], Settings extends object>(
  parse: ParserOf<A, Settings>,
  apply: (input: Tensor, settings: NoInfer<Settings>) => Tensor,
  shown: (settings: NoInfer<Settings>) => object = (settings) => settings,
): new (...args: A) => ConfiguredLayer & Settings {
  return class extends Module {
    readonly #names: string[];

    constructor(...args: A) {
      super();
      const settings = parse(args) as Settings;
      this.#names = Object.keys(settings);
      Object.assign(this, settings);
    }

    /** Read afresh each time, since a program may change `layer.p`. */
    #settings(): Settings {
      const settings: Record<string, unknown> = {};
      for (const name of this.#names) settings[name] = this[name as keyof this];
      return settings as Settings;
    }

    override forward(input: Tensor): Tensor {
      return apply(input, this.#settings());
    }

    override extra_repr(): string {
      return showSettings({ ...shown(this.#settings()) });
    }
  } as never;
}
