// Windows for spectral analysis. Each is a function of the distance from the window's middle.
import { float32, float64 } from '../../core/constants.js';
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { arange, scalar_tensor } from '../../generated/functions.js';
import { get_default_dtype } from '../runtime.js';
import { type Args, signature, type Values } from '../signature.js';

/** `reach` is the distance from the middle to the first point. */
type Profile = (offsets: Tensor, reach: number) => Tensor;

function check(call: string, holds: boolean, rule: string): void {
  if (!holds) throw new ValueError(`${call}(): ${rule}`);
}

/** A window that is not symmetric is a symmetric one, a point longer, less its last point. */
function sample(call: string, settings: Values<'windows.hann'>, profile: Profile): Tensor {
  const { M, sym, device, requires_grad } = settings;
  const dtype = settings.dtype ?? get_default_dtype();
  check(call, M >= 0, `the length cannot be ${M}`);
  check(call, dtype === float32 || dtype === float64, 'the dtype must be float32 or float64');
  const reach = (sym || M === 1 ? M - 1 : M) / 2;
  const values = profile(arange(M, { dtype: float64 }).sub(reach), reach);
  return values.to(device, dtype).requires_grad_(requires_grad);
}

/** A profile given from -1 at the first point to 1 at the last. A lone point is always 1. */
const scaled =
  (profile: (position: Tensor) => Tensor): Profile =>
  (offsets, reach) =>
    reach === 0 ? offsets.fill_(1) : profile(offsets.div(reach));

const cosineSum = (weights: readonly number[]): Profile =>
  scaled((position) =>
    weights
      .map((weight, harmonic) =>
        position
          .mul(Math.PI * harmonic)
          .cos()
          .mul(weight),
      )
      .reduce((sum, term) => sum.add(term)),
  );

const parseBartlett = signature(
  'windows.bartlett',
  `integer M, *, bool sym=true, ScalarType? dtype=null, Layout? layout=null,
   Device? device=null, bool requires_grad=false`,
);

/** A triangle that is zero at both ends. */
export function bartlett(...args: Args<'windows.bartlett'>): Tensor {
  return sample(
    'bartlett',
    parseBartlett(args),
    scaled((position) => position.abs().neg().add(1)),
  );
}

const parseBlackman = signature(
  'windows.blackman',
  `integer M, *, bool sym=true, ScalarType? dtype=null, Layout? layout=null,
   Device? device=null, bool requires_grad=false`,
);

/** A sum of three cosines, weighted 0.42, 0.5 and 0.08. */
export function blackman(...args: Args<'windows.blackman'>): Tensor {
  return sample('blackman', parseBlackman(args), cosineSum([0.42, 0.5, 0.08]));
}

const parseCosine = signature(
  'windows.cosine',
  `integer M, *, bool sym=true, ScalarType? dtype=null, Layout? layout=null,
   Device? device=null, bool requires_grad=false`,
);

/** Half a period of a sine. */
export function cosine(...args: Args<'windows.cosine'>): Tensor {
  return sample('cosine', parseCosine(args), (offsets, reach) =>
    offsets.mul(Math.PI / (2 * reach + 1)).cos(),
  );
}

const parseExponential = signature(
  'windows.exponential',
  `integer M, *, number? center=null, number tau=1,
   bool sym=true, ScalarType? dtype=null, Layout? layout=null,
   Device? device=null, bool requires_grad=false`,
);

/** `exp(-|n - center| / tau)`. Only a window that is not symmetric takes a `center`. */
export function exponential(...args: Args<'windows.exponential'>): Tensor {
  const { center, tau, ...settings } = parseExponential(args);
  check('exponential', tau > 0, `tau must be positive, not ${tau}`);
  check('exponential', center === null || !settings.sym, 'a symmetric window takes no center');
  return sample('exponential', settings, (offsets, reach) =>
    offsets
      .add(center === null ? 0 : reach - center)
      .abs()
      .div(-tau)
      .exp(),
  );
}

const parseGaussian = signature(
  'windows.gaussian',
  `integer M, *, number std=1,
   bool sym=true, ScalarType? dtype=null, Layout? layout=null,
   Device? device=null, bool requires_grad=false`,
);

/** A bell curve whose standard deviation is `std` points. */
export function gaussian(...args: Args<'windows.gaussian'>): Tensor {
  const { std, ...settings } = parseGaussian(args);
  check('gaussian', std > 0, `std must be positive, not ${std}`);
  return sample('gaussian', settings, (offsets) => offsets.div(std).square().div(-2).exp());
}

const parseGeneralCosine = signature(
  'windows.general_cosine',
  `integer M, *, number[] a,
   bool sym=true, ScalarType? dtype=null, Layout? layout=null,
   Device? device=null, bool requires_grad=false`,
);

/** A sum of cosines with alternating signs, weighted by `a`. */
export function general_cosine(...args: Args<'windows.general_cosine'>): Tensor {
  const { a, ...settings } = parseGeneralCosine(args);
  check('general_cosine', a.length > 0, 'a needs at least one weight');
  return sample('general_cosine', settings, cosineSum(a));
}

const parseGeneralHamming = signature(
  'windows.general_hamming',
  `integer M, *, number alpha=0.54,
   bool sym=true, ScalarType? dtype=null, Layout? layout=null,
   Device? device=null, bool requires_grad=false`,
);

/** A raised cosine that falls to `2 * alpha - 1` at the ends. */
export function general_hamming(...args: Args<'windows.general_hamming'>): Tensor {
  const { alpha, ...settings } = parseGeneralHamming(args);
  return sample('general_hamming', settings, cosineSum([alpha, 1 - alpha]));
}

const parseHamming = signature(
  'windows.hamming',
  `integer M, *, bool sym=true, ScalarType? dtype=null, Layout? layout=null,
   Device? device=null, bool requires_grad=false`,
);

/** A raised cosine that falls to 0.08 at the ends. */
export function hamming(...args: Args<'windows.hamming'>): Tensor {
  return sample('hamming', parseHamming(args), cosineSum([0.54, 0.46]));
}

const parseHann = signature(
  'windows.hann',
  `integer M, *, bool sym=true, ScalarType? dtype=null, Layout? layout=null,
   Device? device=null, bool requires_grad=false`,
);

/** A raised cosine that falls to zero at the ends. */
export function hann(...args: Args<'windows.hann'>): Tensor {
  return sample('hann', parseHann(args), cosineSum([0.5, 0.5]));
}

const parseKaiser = signature(
  'windows.kaiser',
  `integer M, *, number beta=12,
   bool sym=true, ScalarType? dtype=null, Layout? layout=null,
   Device? device=null, bool requires_grad=false`,
);

/** A window from the Bessel function I₀, which a larger `beta` narrows. */
export function kaiser(...args: Args<'windows.kaiser'>): Tensor {
  const { beta, ...settings } = parseKaiser(args);
  check('kaiser', beta >= 0, `beta cannot be ${beta}`);
  const peak = scalar_tensor(beta, { dtype: float64 }).i0();
  return sample(
    'kaiser',
    settings,
    scaled((position) => position.square().neg().add(1).sqrt().mul(beta).i0().div(peak)),
  );
}

const parseNuttall = signature(
  'windows.nuttall',
  `integer M, *, bool sym=true, ScalarType? dtype=null, Layout? layout=null,
   Device? device=null, bool requires_grad=false`,
);

/** Nuttall's sum of four cosines, which has the lowest side lobes. */
export function nuttall(...args: Args<'windows.nuttall'>): Tensor {
  return sample(
    'nuttall',
    parseNuttall(args),
    cosineSum([0.3635819, 0.4891775, 0.1365995, 0.0106411]),
  );
}
