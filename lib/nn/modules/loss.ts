import type { ParserOf } from '../../ops/signature.js';
import { type LegacyReduction, resolveReduction } from '../functional/reduction.js';
import { Configured, type ConfiguredClass } from './configured.js';

/** A base class like `configured`, which turns the deprecated arguments into `reduction`. */
export function loss<A extends unknown[], Given extends LegacyReduction<string>>(
  parse: ParserOf<A, Given>,
  check?: (call: string, given: NoInfer<Given>) => void,
): ConfiguredClass<A, Omit<Given, 'size_average' | 'reduce'>> {
  return class Loss extends Configured<object> {
    constructor(...args: A) {
      const given = parse(args) as Given;
      check?.(new.target.name, given);
      const { size_average, reduce, reduction, ...settings } = given;
      super({ ...settings, reduction: resolveReduction({ size_average, reduce, reduction }) });
    }

    override extra_repr(): string {
      return '';
    }
  } as never;
}
