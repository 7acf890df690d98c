import type { Tensor } from '../../core/handles.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { checkProbability } from '../functional/checks.js';
import * as F from '../functional/dropout.js';
import { family } from '../functional/family.js';
import { Configured } from './configured.js';
import { asFloat, showSettings } from './settings.js';

type Drop = (input: Tensor, p: number, training: boolean, inplace: boolean) => Tensor;

abstract class DropoutBase extends Configured<Values<'Dropout'>> {
  private readonly _drop: Drop;

  constructor(drop: Drop, settings: Values<'Dropout'>) {
    super(settings);
    checkProbability(new.target.name, settings.p);
    this._drop = drop;
  }

  override forward(input: Tensor): Tensor {
    return this._drop(input, this.p, this.training, this.inplace);
  }

  override extra_repr(): string {
    return showSettings({ p: asFloat(this.p), inplace: this.inplace });
  }
}

const parseDropout = signature('Dropout', 'number p=0.5, bool inplace=false');

/** In training mode, zeroes each element with probability `p` and divides the rest by `1 - p`. */
export class Dropout extends DropoutBase {
  constructor(...args: Args<'Dropout'>) {
    super(F.dropout, parseDropout(args));
  }
}

const channelDropouts = family.signature('DropoutNd', 'number p=0.5, bool inplace=false');

/** `Dropout` of whole channels of `[N, C, L]`. */
export class Dropout1d extends DropoutBase {
  constructor(...args: Args<'DropoutNd'>) {
    super(F.dropout1d, channelDropouts[1].parse(args));
  }
}

/** `Dropout` of whole channels of `[N, C, H, W]`. */
export class Dropout2d extends DropoutBase {
  constructor(...args: Args<'DropoutNd'>) {
    super(F.dropout2d, channelDropouts[2].parse(args));
  }
}

/** `Dropout` of whole channels of `[N, C, D, H, W]`. */
export class Dropout3d extends DropoutBase {
  constructor(...args: Args<'DropoutNd'>) {
    super(F.dropout3d, channelDropouts[3].parse(args));
  }
}

const neverInPlace =
  (drop: Drop): Drop =>
  (input, p, training) =>
    drop(input, p, training, false);

const parseAlphaDropout = signature('AlphaDropout', 'number p=0.5, bool inplace=false');

/** The dropout for `SELU`: it keeps mean 0 and variance 1. As in Python, `inplace` has no effect. */
export class AlphaDropout extends DropoutBase {
  constructor(...args: Args<'AlphaDropout'>) {
    super(neverInPlace(F.alpha_dropout), parseAlphaDropout(args));
  }
}

const parseFeatureAlphaDropout = signature(
  'FeatureAlphaDropout',
  'number p=0.5, bool inplace=false',
);

/** `AlphaDropout` of whole channels. As in Python, `inplace` has no effect. */
export class FeatureAlphaDropout extends DropoutBase {
  constructor(...args: Args<'FeatureAlphaDropout'>) {
    super(neverInPlace(F.feature_alpha_dropout), parseFeatureAlphaDropout(args));
  }
}
