// The state is kept here, and libtorch is told only when casting is or was on. So a block with
// `enabled: false` costs a compiled function nothing.
import { type Sync, withMode } from '../autograd/modes.js';
import { bfloat16, type DType, float16 } from '../core/constants.js';
import { currentInterceptor, native } from '../core/dispatch.js';
import { ValueError, warn } from '../core/errors.js';
import { whyNoCuda } from '../cuda/devices.js';
import { type Args, signature } from '../ops/signature.js';

type DeviceType = 'cpu' | 'cuda';

/** How an `autocast` block casts. */
export interface AutocastOptions {
  /** `torch.bfloat16` or `torch.float16`. At first bfloat16 on the CPU, and float16 on CUDA. */
  dtype?: DType | null;
  /** False turns casting off inside a block that has it on. */
  enabled?: boolean;
  /** Whether a weight is cast once for the whole block. At first true. */
  cache_enabled?: boolean | null;
}

const setAutocast = native<(cuda: boolean, enabled: boolean, dtype: DType, cache: boolean) => void>(
  'typetorch::set_autocast',
  'autocast',
);

/** Forgets the casts of weights, which is needed if they change inside an `autocast` block. */
export const clear_autocast_cache = native<() => void>(
  'typetorch::clear_autocast_cache',
  'clear_autocast_cache',
);

const modes = {
  cpu: { enabled: false, dtype: bfloat16 },
  cuda: { enabled: false, dtype: float16 },
};
let isCacheEnabled = true;
let castingBlocks = 0;

const parse = signature(
  'autocast',
  'cpu|cuda device_type, *, ScalarType? dtype=null, bool enabled=true, bool? cache_enabled=null',
);

/** Whether mixed precision can be used on this type of device. It warns if not, as Python does. */
export function canUse(call: string, device_type: string): boolean {
  const reason = device_type === 'cuda' ? whyNoCuda() : '';
  if (reason) warn(`${call}(): it is switched off for 'cuda', because ${reason}`);
  return !reason;
}

function publish(): void {
  for (const [type, { enabled, dtype }] of Object.entries(modes)) {
    setAutocast(type === 'cuda', enabled, dtype, isCacheEnabled);
  }
}

function enter(type: DeviceType, enabled: boolean, dtype: DType, cache: boolean): () => void {
  const [outerMode, outerCache] = [modes[type], isCacheEnabled];
  const concernsLibtorch = enabled || castingBlocks > 0;
  if (concernsLibtorch) currentInterceptor()?.flush('autocast');
  [modes[type], isCacheEnabled] = [{ enabled, dtype }, cache];
  if (enabled) castingBlocks++;
  if (concernsLibtorch) publish();
  return () => {
    try {
      if (concernsLibtorch) currentInterceptor()?.flush('autocast');
    } finally {
      [modes[type], isCacheEnabled] = [outerMode, outerCache];
      if (concernsLibtorch) publish();
      if (enabled && --castingBlocks === 0) clear_autocast_cache();
    }
  };
}

/**
 * Runs `body` in mixed precision, and returns its value. Products and convolutions get 16-bit
 * inputs, and what needs the range, such as a loss, gets float32. Wrap the forward pass and the
 * loss, but not `backward` or the optimizer's step.
 *
 * @example const loss = torch.autocast('cuda', { dtype: torch.bfloat16 }, () => loss_fn(net(x), y));
 */
export function autocast<T>(device_type: DeviceType, body: Sync<T> & (() => T)): T;
export function autocast<T>(
  device_type: DeviceType,
  options: AutocastOptions,
  body: Sync<T> & (() => T),
): T;
export function autocast<T>(...args: unknown[]): T {
  return withMode('autocast', args.at(-1) as () => T, () => {
    const { device_type, enabled, ...given } = parse(args.slice(0, -1));
    const dtype = given.dtype ?? modes[device_type].dtype;
    if (enabled && dtype !== bfloat16 && dtype !== float16) {
      throw new ValueError(
        `autocast(): dtype must be torch.bfloat16 or torch.float16, not ${dtype.toString()}; to switch it off, pass { enabled: false }`,
      );
    }
    const casts = enabled && canUse('autocast', device_type);
    return enter(device_type, casts, dtype, given.cache_enabled ?? isCacheEnabled);
  });
}

const parseIsEnabled = signature('is_autocast_enabled', "cpu|cuda device_type='cuda'");
const parseGetDtype = signature('get_autocast_dtype', 'cpu|cuda device_type');

/** Whether operators on this type of device are being cast. */
export function is_autocast_enabled(...args: Args<'is_autocast_enabled'>): boolean {
  return modes[parseIsEnabled(args).device_type].enabled;
}

/** The 16-bit dtype of the innermost `autocast` for this type of device, or else its default. */
export function get_autocast_dtype(...args: Args<'get_autocast_dtype'>): DType {
  return modes[parseGetDtype(args).device_type].dtype;
}

/** Whether a weight is cast once for a whole `autocast` block. */
export const is_autocast_cache_enabled = (): boolean => isCacheEnabled;
