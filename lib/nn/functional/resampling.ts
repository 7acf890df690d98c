// Functions that read an image between its pixels.
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { aten } from './aten.js';
import { checkDims, checkPositive, showShape } from './checks.js';
import { perDimension } from './family.js';

type Operator = ReturnType<typeof aten<Tensor>>;

const kernel = (name: string): Operator => aten(`${name}.vec`, 'interpolate');
const inEachDimension = (make: (dims: number) => Operator): Operator[] => [1, 2, 3].map(make);

/** The modes that have no corners to align, with their operators for 1, 2 and 3 dimensions. */
const PICKING = {
  nearest: inEachDimension((dims) => kernel(`upsample_nearest${dims}d`)),
  'nearest-exact': inEachDimension((dims) => kernel(`_upsample_nearest_exact${dims}d`)),
  area: inEachDimension((dims) => aten(`adaptive_avg_pool${dims}d`, 'interpolate')),
};

/** The other modes, each for one number of dimensions. */
const BLENDING: Record<string, { dims: number; plain?: Operator; antialiased?: Operator }> = {
  linear: { dims: 1, plain: kernel('upsample_linear1d') },
  bilinear: {
    dims: 2,
    plain: kernel('upsample_bilinear2d'),
    antialiased: kernel('_upsample_bilinear2d_aa'),
  },
  bicubic: {
    dims: 2,
    plain: kernel('upsample_bicubic2d'),
    antialiased: kernel('_upsample_bicubic2d_aa'),
  },
  lanczos: { dims: 2, antialiased: kernel('_upsample_lanczos2d_aa') },
  trilinear: { dims: 3, plain: kernel('upsample_trilinear3d') },
};

function refuse(reason: string): never {
  throw new ValueError(`interpolate(): ${reason}`);
}

/** The output's sizes or the factors that give them. ATen takes exactly one. */
function outputGeometry(
  options: Values<'interpolate'>,
  extents: readonly number[],
): [sizes: number[] | null, factors: number[] | null] {
  const { size, scale_factor, mode, recompute_scale_factor } = options;
  if ((size === null) === (scale_factor === null))
    refuse('it needs exactly one of size and scale_factor');
  if (size !== null) {
    if (recompute_scale_factor) refuse('recompute_scale_factor does not go with size');
    return [perDimension('interpolate', 'size', size, extents.length), null];
  }
  const factors = perDimension('interpolate', 'scale_factor', scale_factor!, extents.length);
  checkPositive('interpolate', { scale_factor: factors });
  if (mode !== 'area' && !recompute_scale_factor) return [null, factors];
  return [extents.map((extent, d) => Math.trunc(extent * factors[d])), null];
}

const parseInterpolate = signature(
  'interpolate',
  `Tensor input, integer[1]? size=null, number[1]? scale_factor=null,
   nearest|nearest-exact|area|linear|bilinear|bicubic|lanczos|trilinear mode='nearest',
   bool? align_corners=null, bool? recompute_scale_factor=null, bool antialias=false`,
);

/**
 * Resizes the 1 to 3 spatial dimensions of `[N, C, ...]`, to `size` or by `scale_factor`.
 *
 * @example F.interpolate(images, { scale_factor: 2, mode: 'bilinear' })
 */
export function interpolate(...args: Args<'interpolate'>): Tensor {
  const options = parseInterpolate(args);
  const { input, mode, align_corners, antialias } = options;
  const extents = checkDims('interpolate', 'input', input, 3, 5).slice(2);
  const [sizes, factors] = outputGeometry(options, extents);
  if (antialias && !BLENDING[mode]?.antialiased) refuse(`mode '${mode}' cannot antialias`);

  if (mode in PICKING) {
    if (align_corners !== null) refuse(`mode '${mode}' does not take align_corners`);
    const operator = PICKING[mode as keyof typeof PICKING][extents.length - 1];
    return mode === 'area' ? operator(input, sizes) : operator(input, sizes, factors);
  }
  const { dims, plain, antialiased } = BLENDING[mode];
  if (extents.length !== dims)
    refuse(`mode '${mode}' needs an input of ${dims + 2} dimensions, not ${input.dim()}`);
  if (mode === 'lanczos' && align_corners) refuse("mode 'lanczos' cannot align_corners");
  const operator = (antialias ? antialiased : plain) ?? refuse(`mode '${mode}' needs antialias`);
  return operator(input, sizes, align_corners ?? false, factors);
}

const parseUpsample = signature(
  'upsample',
  `Tensor input, integer[1]? size=null, number[1]? scale_factor=null,
   nearest|linear|bilinear|bicubic|trilinear mode='nearest', bool? align_corners=null`,
);

/**
 * The old name of `interpolate`.
 * @deprecated
 */
export function upsample(...args: Args<'upsample'>): Tensor {
  return interpolate(parseUpsample(args));
}

const parseNearest = signature(
  'upsample_nearest',
  'Tensor input, integer[1]? size=null, number[1]? scale_factor=null',
);

/**
 * Resizes by repeating the nearest element.
 * @deprecated Use `interpolate`.
 */
export function upsample_nearest(...args: Args<'upsample_nearest'>): Tensor {
  return interpolate(parseNearest(args));
}

const parseBilinear = signature(
  'upsample_bilinear',
  'Tensor input, integer[1]? size=null, number[1]? scale_factor=null',
);

/**
 * Resizes images by blending the four nearest pixels.
 * @deprecated Use `interpolate` with `{ mode: 'bilinear', align_corners: true }`.
 */
export function upsample_bilinear(...args: Args<'upsample_bilinear'>): Tensor {
  return interpolate({ ...parseBilinear(args), mode: 'bilinear', align_corners: true });
}

const SAMPLING_MODES = { bilinear: 0, nearest: 1, bicubic: 2 };
const PADDING_MODES = { zeros: 0, border: 1, reflection: 2 };
const atenGridSample = aten('grid_sampler', 'grid_sample');
const parseGridSample = signature(
  'grid_sample',
  `Tensor input, Tensor grid, bilinear|nearest|bicubic mode='bilinear',
   zeros|border|reflection padding_mode='zeros', bool? align_corners=null`,
);

/** Reads `[N, C, H, W]`, or a volume, at the `(x, y)` points of `grid`, where ±1 are the edges. */
export function grid_sample(...args: Args<'grid_sample'>): Tensor {
  const { input, grid, mode, padding_mode, align_corners } = parseGridSample(args);
  return atenGridSample(
    input,
    grid,
    SAMPLING_MODES[mode],
    PADDING_MODES[padding_mode],
    align_corners ?? false,
  );
}

const atenAffineGrid = aten('affine_grid_generator', 'affine_grid');
const parseAffineGrid = signature(
  'affine_grid',
  'Tensor theta, integer[] size, bool? align_corners=null',
);

/** The grid with which `grid_sample` applies the affine maps `theta`, for an output of shape `size`. */
export function affine_grid(...args: Args<'affine_grid'>): Tensor {
  const { theta, size, align_corners } = parseAffineGrid(args);
  const dims = size.length - 2;
  const [, rows, columns] = checkDims('affine_grid', 'theta', theta, 3, 3);
  if (!theta.is_floating_point())
    throw new ValueError('affine_grid(): theta must be floating point');
  if ((dims !== 2 && dims !== 3) || rows !== dims || columns !== dims + 1) {
    throw new ValueError(
      `affine_grid(): it needs a theta of [N, 2, 3] and 4 sizes, or of [N, 3, 4] and 5, not ${showShape(theta.shape)} and ${size.length}`,
    );
  }
  checkPositive('affine_grid', { size });
  return atenAffineGrid(theta, size, align_corners ?? false);
}
