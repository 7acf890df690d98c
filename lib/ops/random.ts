// Generators and seeds. A seed gives the same numbers as it does in Python.
import { randomBytes } from 'node:crypto';
import { Device, type DeviceLike } from '../core/device.js';
import { native } from '../core/dispatch.js';
import { ValueError } from '../core/errors.js';
import { GeneratorBase, INTERNAL, takeHandle, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { type Args, signature } from './signature.js';

type Seed = number | bigint;
type Use<In, Out> = (generator: GeneratorBase, value?: In) => Out;

const create = native<(device: DeviceLike) => GeneratorBase>(
  'typetorch::new_generator',
  'Generator',
);
const getDefault = native<(gpu?: unknown) => GeneratorBase>(
  'typetorch::default_generator',
  'default_generator',
);
const getDevice = native<Use<never, string>>('typetorch::generator_device', 'device');
const getSeed = native<Use<never, Seed>>('typetorch::generator_seed', 'initial_seed');
const setSeed = native<Use<bigint, void>>('typetorch::set_generator_seed', 'manual_seed');
const getState = native<Use<never, Tensor>>('typetorch::generator_state', 'get_state');
const setState = native<Use<Tensor, void>>('typetorch::set_generator_state', 'set_state');
const seedAllDevices = native<(seed: bigint) => void>('typetorch::manual_seed', 'manual_seed');

const parseGenerator = signature('Generator', "Device device='cpu'");
const parseSetState = signature('set_state', 'Tensor new_state');

/** Seeds run from -2^63 to 2^64 - 1, and cross to the addon as their 64 bits. */
function seedBits(seed: Seed): bigint {
  if (typeof seed !== 'bigint' && !Number.isSafeInteger(seed)) {
    const got = describeValue(seed);
    throw new TypeError(`manual_seed(): the seed must be a safe integer or a bigint, not ${got}`);
  }
  if (seed < -(2n ** 63n) || seed >= 2n ** 64n) {
    throw new ValueError(`manual_seed(): ${seed} does not fit in 64 bits`);
  }
  return BigInt.asIntN(64, BigInt(seed));
}

const freshSeed = (): bigint => randomBytes(8).readBigUInt64LE();

/** A stream of random numbers of its own, to pass as `{ generator }`. */
export class Generator extends GeneratorBase {
  constructor(...args: Args<'Generator'>) {
    const isDefault = (args[0] as unknown) === INTERNAL;
    super(
      INTERNAL,
      takeHandle(isDefault ? getDefault(args.at(1)) : create(parseGenerator(args).device)),
    );
  }

  /** The device whose operators can use this generator. */
  get device(): Device {
    return Device.named(getDevice(this));
  }

  /** Restarts the stream from a seed. */
  manual_seed(seed: Seed): this {
    setSeed(this, seedBits(seed));
    return this;
  }

  /** Seeds from the system's entropy, and returns the seed. */
  seed(): Seed {
    return this.manual_seed(freshSeed()).initial_seed();
  }

  /** The last seed: a bigint where a number could not hold it. */
  initial_seed(): Seed {
    const seed = BigInt.asUintN(64, BigInt(getSeed(this)));
    return seed <= Number.MAX_SAFE_INTEGER ? Number(seed) : seed;
  }

  /** The position in the stream, as bytes for `set_state`. */
  get_state(): Tensor {
    return getState(this);
  }

  /** Returns to a position that `get_state` gave. */
  set_state(...args: Args<'set_state'>): this {
    setState(this, parseSetState(args).new_state);
    return this;
  }
}

/** The CPU generator that is used where none is given. */
export const default_generator = new Generator(INTERNAL as never);

/** Seeds the default generator of every device. */
export function manual_seed(seed: Seed): Generator {
  seedAllDevices(seedBits(seed));
  return default_generator;
}

/** Seeds every device from the system's entropy, and returns the seed. */
export const seed = (): Seed => manual_seed(freshSeed()).initial_seed();

/** The default generator's last seed. */
export const initial_seed = (): Seed => default_generator.initial_seed();

/** The default generator's position, as bytes for `set_rng_state`. */
export const get_rng_state = (): Tensor => default_generator.get_state();

/** Returns the default generator to a position that `get_rng_state` gave. */
export function set_rng_state(...args: Args<'set_state'>): void {
  default_generator.set_state(...args);
}
