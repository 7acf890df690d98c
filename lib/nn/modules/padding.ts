// Padding is one number for every side, or `[before, after]` pairs with the last dimension's first.
import type { Tensor } from '../../core/handles.js';
import type { Args } from '../../ops/signature.js';
import { checkDims } from '../functional/checks.js';
import { type Dims, family, type Sizes } from '../functional/family.js';
import { pad } from '../functional/rearrange.js';
import { Configured } from './configured.js';
import { showSettings } from './settings.js';

function sides(dims: Dims, padding: Sizes): number[] {
  return typeof padding === 'number' ? Array<number>(2 * dims).fill(padding) : [...padding];
}

const constantPads = family.signature('ConstantPadNd', 'integer[1] padding, number value');

abstract class ConstantPadNd extends Configured<{ padding: readonly number[]; value: number }> {
  constructor(dims: Dims, args: unknown[]) {
    const { padding, value } = constantPads[dims].parse(args);
    super({ padding: sides(dims, padding), value });
  }

  override forward(input: Tensor): Tensor {
    return pad(input, this.padding, 'constant', this.value);
  }
}

/** Pads `[N, C, L]` with `value`. */
export class ConstantPad1d extends ConstantPadNd {
  constructor(...args: Args<'ConstantPadNd'>) {
    super(1, args);
  }
}

/** Pads `[N, C, H, W]` with `value`. */
export class ConstantPad2d extends ConstantPadNd {
  constructor(...args: Args<'ConstantPadNd'>) {
    super(2, args);
  }
}

/** Pads `[N, C, D, H, W]` with `value`. */
export class ConstantPad3d extends ConstantPadNd {
  constructor(...args: Args<'ConstantPadNd'>) {
    super(3, args);
  }
}

const pads = {
  constant: family.signature('ZeroPadNd', 'integer[1] padding'),
  reflect: family.signature('ReflectionPadNd', 'integer[1] padding'),
  replicate: family.signature('ReplicationPadNd', 'integer[1] padding'),
  circular: family.signature('CircularPadNd', 'integer[1] padding'),
};

abstract class PadNd extends Configured<{ padding: readonly number[] }> {
  private readonly _dims: Dims;
  private readonly _mode: keyof typeof pads;

  constructor(dims: Dims, mode: keyof typeof pads, args: unknown[]) {
    super({ padding: sides(dims, pads[mode][dims].parse(args).padding) });
    this._dims = dims;
    this._mode = mode;
  }

  override forward(input: Tensor): Tensor {
    if (this._mode === 'circular') {
      checkDims(this.constructor.name, 'input', input, this._dims + 1, this._dims + 2);
    }
    return pad(input, this.padding, this._mode);
  }

  override extra_repr(): string {
    return showSettings({}, this.padding);
  }
}

/** Pads `[N, C, L]` with zeros. */
export class ZeroPad1d extends PadNd {
  constructor(...args: Args<'ZeroPadNd'>) {
    super(1, 'constant', args);
  }
}

/** Pads `[N, C, H, W]` with zeros. */
export class ZeroPad2d extends PadNd {
  constructor(...args: Args<'ZeroPadNd'>) {
    super(2, 'constant', args);
  }
}

/** Pads `[N, C, D, H, W]` with zeros. */
export class ZeroPad3d extends PadNd {
  constructor(...args: Args<'ZeroPadNd'>) {
    super(3, 'constant', args);
  }
}

/** Pads `[N, C, L]` with its mirror image, which does not repeat the edge. */
export class ReflectionPad1d extends PadNd {
  constructor(...args: Args<'ReflectionPadNd'>) {
    super(1, 'reflect', args);
  }
}

/** Pads `[N, C, H, W]` with its mirror image, which does not repeat the edge. */
export class ReflectionPad2d extends PadNd {
  constructor(...args: Args<'ReflectionPadNd'>) {
    super(2, 'reflect', args);
  }
}

/** Pads `[N, C, D, H, W]` with its mirror image, which does not repeat the edge. */
export class ReflectionPad3d extends PadNd {
  constructor(...args: Args<'ReflectionPadNd'>) {
    super(3, 'reflect', args);
  }
}

/** Pads `[N, C, L]` by repeating its edges. */
export class ReplicationPad1d extends PadNd {
  constructor(...args: Args<'ReplicationPadNd'>) {
    super(1, 'replicate', args);
  }
}

/** Pads `[N, C, H, W]` by repeating its edges. */
export class ReplicationPad2d extends PadNd {
  constructor(...args: Args<'ReplicationPadNd'>) {
    super(2, 'replicate', args);
  }
}

/** Pads `[N, C, D, H, W]` by repeating its edges. */
export class ReplicationPad3d extends PadNd {
  constructor(...args: Args<'ReplicationPadNd'>) {
    super(3, 'replicate', args);
  }
}

/** Pads `[N, C, L]` with the values from the opposite side. */
export class CircularPad1d extends PadNd {
  constructor(...args: Args<'CircularPadNd'>) {
    super(1, 'circular', args);
  }
}

/** Pads `[N, C, H, W]` with the values from the opposite side. */
export class CircularPad2d extends PadNd {
  constructor(...args: Args<'CircularPadNd'>) {
    super(2, 'circular', args);
  }
}

/** Pads `[N, C, D, H, W]` with the values from the opposite side. */
export class CircularPad3d extends PadNd {
  constructor(...args: Args<'CircularPadNd'>) {
    super(3, 'circular', args);
  }
}
