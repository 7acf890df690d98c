import type { Tensor } from '../../core/handles.js';
import { type Args, signature } from '../../ops/signature.js';
import { checkProbability, dropout } from '../functional/dropout.js';
import { Module } from '../module.js';
import { showSettings } from './settings.js';

const parse = signature('Dropout', 'number p=0.5, bool inplace=false');

/** In training mode, zeroes each element with probability `p` and divides the rest by `1 - p`. */
export class Dropout extends Module {
  p: number;
  inplace: boolean;

  constructor(...args: Args<'Dropout'>) {
    super();
    ({ p: this.p, inplace: this.inplace } = parse(args));
    checkProbability('Dropout', this.p);
  }

  override forward(input: Tensor): Tensor {
    return dropout(input, this.p, this.training, this.inplace);
  }

  override extra_repr(): string {
    return showSettings({ p: this.p, inplace: this.inplace });
  }
}
