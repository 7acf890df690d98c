import { is_grad_enabled, type Sync, withMode } from '../../autograd/modes.js';
import { RuntimeError, ValueError } from '../../core/errors.js';
import { is_tensor, type Tensor } from '../../core/handles.js';
import { describeValue } from '../../core/kinds.js';
import { broadcaster } from '../../distributed/collectives.js';
import { currentGroup } from '../../distributed/group.js';
import { type Args, signature } from '../../ops/signature.js';
import { Module } from '../module.js';
import { Reducer } from './reducer.js';

const CALL = 'DistributedDataParallel';
const MOST_BUCKET_MB = 2 ** 20;

const broadcast = broadcaster(CALL);
const parse = signature(
  'DistributedDataParallel',
  `integer[]? device_ids=null, *, bool broadcast_buffers=true, number bucket_cap_mb=25,
   bool find_unused_parameters=false`,
);

/**
 * Trains one copy of a model in each process of the group. All start from rank 0's weights, and
 * `backward` returns with the gradients averaged over the ranks, so the copies stay the same.
 * Parameters that a rank did not use need no option: `find_unused_parameters` changes nothing.
 *
 * @example
 * torch.distributed.init_process_group('gloo');
 * const model = new nn.parallel.DistributedDataParallel(new Net());
 * loss_fn(model(x), y).backward();
 */
export class DistributedDataParallel<M extends Module = Module> extends Module {
  /** The model itself. Save its state dict to get keys without `module.`. */
  readonly module: M;
  /** Whether rank 0's buffers are copied to the others before a forward pass. */
  readonly broadcast_buffers: boolean;
  /** False inside `no_sync`. */
  require_backward_grad_sync = true;

  /** The GPU that tensor arguments are moved to. */
  readonly #device: string | null;
  readonly #bucketBytes: number;
  readonly #reducer: Reducer;
  /** As in Python, buffers are sent after training steps only, so one rank can evaluate alone. */
  #buffersAreDue = true;

  constructor(module: M, ...args: Args<'DistributedDataParallel'>) {
    super();
    const { device_ids, broadcast_buffers, bucket_cap_mb } = parse(args);
    if (!(module instanceof Module)) {
      throw new TypeError(`${CALL}(): expected a module, not ${describeValue(module)}`);
    }
    if (!(bucket_cap_mb > 0 && bucket_cap_mb <= MOST_BUCKET_MB)) {
      throw new ValueError(
        `${CALL}(): bucket_cap_mb must be above 0 and at most ${MOST_BUCKET_MB}`,
      );
    }
    if (device_ids && device_ids.length !== 1) {
      throw new ValueError(`${CALL}(): device_ids must hold one GPU's index, or be null`);
    }
    currentGroup(CALL);
    this.module = module;
    this.broadcast_buffers = broadcast_buffers;
    this.#device = device_ids && `cuda:${device_ids[0]}`;
    this.#bucketBytes = Math.ceil(bucket_cap_mb * 2 ** 20);
    this.#reducer = new Reducer(module, this.#bucketBytes);

    const parameters = module.parameters();
    if (!parameters.some((parameter) => parameter.requires_grad)) {
      throw new RuntimeError(`${CALL}(): the module has no parameter that requires gradients`);
    }
    broadcast([...parameters, ...this.#sharedBuffers()], 0, this.#bucketBytes);
  }

  override forward(...args: Parameters<M['forward']>): ReturnType<M['forward']> {
    const buffers = this.#buffersAreDue ? this.#sharedBuffers() : [];
    if (buffers.length > 0) broadcast(buffers, 0, this.#bucketBytes);
    const device = this.#device;
    const inputs = device
      ? args.map((arg: unknown) => (is_tensor(arg) ? arg.to(device) : arg))
      : args;
    const result = Reflect.apply(this.module, undefined, inputs) as ReturnType<M['forward']>;

    const isTraining = is_grad_enabled();
    this.#buffersAreDue = isTraining && this.require_backward_grad_sync;
    if (this.#buffersAreDue) this.#reducer.expectBackward(result);
    else if (isTraining) this.#reducer.expectNothing();
    return result;
  }

  /**
   * Runs `body`, in which gradients accumulate on each rank alone. The first forward and backward
   * pass after it averages their sums. The forward pass must be inside too.
   *
   * @example model.no_sync(() => loss_fn(model(x), y).backward());
   */
  no_sync<T>(body: Sync<T> & (() => T)): T {
    return withMode<T>('no_sync', body, () => {
      const previous = this.require_backward_grad_sync;
      this.require_backward_grad_sync = false;
      return () => (this.require_backward_grad_sync = previous);
    });
  }

  /** Through `data`, since an earlier forward pass may have saved a buffer and its version. */
  #sharedBuffers(): Tensor[] {
    return this.broadcast_buffers ? this.module.buffers().map((buffer) => buffer.data) : [];
  }
}
