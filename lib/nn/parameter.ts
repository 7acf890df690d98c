import { INTERNAL, takeHandle, Tensor } from '../core/handles.js';
import { empty } from '../generated/functions.js';
import { type Args, signature } from '../ops/signature.js';

const parse = signature('Parameter', 'Tensor? data=null, bool requires_grad=true');

/** A tensor that a module counts among its parameters when a field holds it. It shares `data`'s memory. */
export class Parameter extends Tensor {
  declare private readonly parameterBrand: never;

  constructor(...args: Args<'Parameter'>) {
    const { data, requires_grad } = parse(args);
    super(INTERNAL, takeHandle((data ?? empty(0)).detach().requires_grad_(requires_grad)));
  }

  override toString(): string {
    return `Parameter containing:\n${super.toString()}`;
  }
}
