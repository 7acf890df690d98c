// Base classes for layers whose settings are fields, as in Python. `forward` reads the fields on
// each call, since a program may change `layer.p`.
import type { Tensor } from '../../core/handles.js';
import type { ParserOf } from '../../ops/signature.js';
import { Module } from '../module.js';
import { showSettings } from './settings.js';

/** The settings that hold a tensor or null, and so are buffers. */
const BUFFERS = ['weight', 'pos_weight', '_random_samples'];

class ConfiguredModule extends Module {
  private readonly _names: string[];

  constructor(settings: object) {
    super();
    this._names = Object.keys(settings);
    for (const [name, value] of Object.entries(settings) as [string, unknown][]) {
      if (BUFFERS.includes(name)) this.register_buffer(name, value as Tensor | null);
      else Reflect.set(this, name, value);
    }
  }

  override extra_repr(): string {
    return showSettings(
      Object.fromEntries(this._names.map((name) => [name, this[name as keyof this]])),
    );
  }
}

/** Makes a field of each setting it is given. It prints them all, by name. */
export const Configured = ConfiguredModule as new <Settings extends object>(
  settings: Settings,
) => Module & Settings;

export type ConfiguredClass<A extends unknown[], Settings> = new (...args: A) => Module & Settings;

/** A base class whose settings are its constructor's arguments, or what `prepare` makes of them. */
export function configured<
  A extends unknown[],
  Given extends object,
  Settings extends object = Given,
>(
  parse: ParserOf<A, Given>,
  prepare?: (given: NoInfer<Given>) => Settings,
): ConfiguredClass<A, Settings> {
  return class Configured extends ConfiguredModule {
    constructor(...args: A) {
      const given = parse(args) as Given;
      super(prepare?.(given) ?? given);
    }
  } as never;
}
