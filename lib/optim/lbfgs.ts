import { enable_grad, no_grad } from '../autograd/modes.js';
import { ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { cat, zeros_like } from '../generated/functions.js';
import { type Args, signature, type Values } from '../ops/signature.js';
import { asReal } from './elementwise.js';
import { type Probe, strongWolfe } from './line-search.js';
import { Optimizer, type ParamsInput } from './optimizer.js';
import { checkLikeDefaults, numberOf } from './options.js';

const parse = signature(
  'LBFGS',
  `float lr=1, integer max_iter=20, integer? max_eval=null, number tolerance_grad=1e-7,
   number tolerance_change=1e-9, integer history_size=100, custom? line_search_fn=null, *,
   bool maximize=false`,
);
type Custom = { line_search_fn: 'strong_wolfe' };
/** The options that each parameter group of `LBFGS` holds. */
export type LBFGSOptions = Values<'LBFGS', Custom> & { max_eval: number };

/** All of it is kept with the first parameter. Vectors span all the parameters. */
export interface LBFGSState {
  func_evals: number;
  n_iter: number;
  /** The last direction, and how far along it the step went. */
  d: Tensor;
  t: number | Tensor;
  /** Recent changes of the gradient and of the parameters, and one over their dot products. */
  old_dirs: Tensor[];
  old_stps: Tensor[];
  ro: Tensor[];
  /** The scale of the inverse Hessian before the history is applied. */
  H_diag: number | Tensor;
  al?: (Tensor | null)[];
  prev_flat_grad: Tensor;
  prev_loss: number;
}

type Point = Pick<Probe, 'loss' | 'grad'>;

/** A step along which the loss curves less than this says nothing about the Hessian. */
const LEAST_CURVATURE = 1e-10;
/** The state has a list of this length, and V8 ends the process over one that is too long. */
const LONGEST_HISTORY = 2 ** 24;

const largest = (vector: Tensor): number => vector.abs().max().item();

function remember(state: LBFGSState, grad: Tensor, historySize: number): void {
  const change = grad.sub(state.prev_flat_grad);
  const move = state.d.mul(state.t);
  const curvature = change.dot(move);
  if (!(curvature.item() > LEAST_CURVATURE)) return;
  const append = (history: Tensor[], item: Tensor): Tensor[] =>
    [...history, item].slice(-historySize);
  state.old_dirs = append(state.old_dirs, change);
  state.old_stps = append(state.old_stps, move);
  state.ro = append(state.ro, curvature.reciprocal());
  state.H_diag = curvature.div(change.dot(change));
}

/** Minus the gradient times the inverse Hessian that the history implies: the two-loop recursion. */
function direction(state: LBFGSState, grad: Tensor, historySize: number): Tensor {
  const { old_dirs, old_stps, ro } = state;
  const weights = (state.al ??= new Array<null>(historySize).fill(null)) as Tensor[];
  const result = grad.neg();
  for (let i = ro.length - 1; i >= 0; i--) {
    weights[i] = old_stps[i].dot(result).mul_(ro[i]);
    result.sub_(old_dirs[i], { alpha: weights[i].item() });
  }
  result.mul_(state.H_diag);
  for (let i = 0; i < ro.length; i++) {
    const weight = weights[i].sub(old_dirs[i].dot(result).mul_(ro[i]));
    result.add_(old_stps[i], { alpha: weight.item() });
  }
  return result;
}

/**
 * Limited-memory BFGS, a quasi-Newton method for full-batch problems. One `step` runs up to
 * `max_iter` iterations, so it needs a closure that computes the loss and its gradients afresh.
 *
 * @example
 * optimizer.step(() => {
 *   optimizer.zero_grad();
 *   const loss = loss_fn(net(x), y);
 *   loss.backward();
 *   return loss;
 * });
 */
export class LBFGS extends Optimizer<LBFGSOptions, LBFGSState> {
  constructor(params: ParamsInput<LBFGSOptions>, ...args: Args<'LBFGS', Custom>) {
    const options = parse<Custom>(args);
    const max_eval = options.max_eval ?? Math.floor((options.max_iter * 5) / 4);
    super(params, { ...options, max_eval });
    this.#group();
  }

  /** Returns the loss from before the step. */
  step(closure: () => Tensor): Tensor {
    if (typeof closure !== 'function') {
      throw new TypeError('LBFGS.step(): pass a closure that computes the loss and calls backward');
    }
    const { params } = this.#group();
    const first = enable_grad(closure);
    if (params.length === 0) return first;
    const state = this.state.get(params[0]) ?? ({ func_evals: 0, n_iter: 0 } as LBFGSState);
    this.state.set(params[0], state);
    no_grad(() => this.#minimize(state, first, closure));
    return first;
  }

  /** @internal */
  protected override checkOptions(group: LBFGSOptions): void {
    const ordinary = Object.entries(this.defaults).filter(([key]) => key !== 'line_search_fn');
    checkLikeDefaults('LBFGS', Object.fromEntries(ordinary), group);
    if (![null, 'strong_wolfe'].includes(group.line_search_fn)) {
      const got = describeValue(group.line_search_fn);
      throw new ValueError(`LBFGS(): line_search_fn must be 'strong_wolfe' or null, not ${got}`);
    }
    if (group.history_size < 1) throw new ValueError('LBFGS(): history_size must be at least 1');
    if (group.history_size > LONGEST_HISTORY) {
      throw new ValueError(`LBFGS(): history_size must be at most ${LONGEST_HISTORY}`);
    }
  }

  #group(): this['param_groups'][number] {
    if (this.param_groups.length !== 1) {
      throw new ValueError('LBFGS(): all the parameters must be in one group');
    }
    return this.param_groups[0];
  }

  #minimize(state: LBFGSState, firstLoss: Tensor, closure: () => Tensor): void {
    const options = this.#group();
    this.checkOptions(options);
    const { max_iter, max_eval, tolerance_grad, tolerance_change } = options;
    const limit = state.func_evals + max_eval;
    const read = (loss: Tensor): Point => {
      state.func_evals++;
      return this.#pointOf(loss);
    };
    const evaluate = (): Point => read(enable_grad(closure));

    let point = read(firstLoss);
    for (let left = max_iter; left > 0 && !(largest(point.grad) <= tolerance_grad); left--) {
      let t = this.#aim(state, point);
      const origin = { ...point, t: 0, slope: point.grad.dot(state.d).item() };
      if (origin.slope > -tolerance_change) break;

      if (options.line_search_fn) {
        const found = this.#search(origin, state.d, t, limit - state.func_evals, evaluate);
        point = found;
        state.t = t = found.t;
      }
      this.#move(state.d, t);
      if (!options.line_search_fn && left > 1) point = evaluate();

      if (state.func_evals >= limit || largest(state.d.mul(t)) <= tolerance_change) break;
      if (Math.abs(point.loss - origin.loss) < tolerance_change) break;
    }
  }

  /** Chooses the direction, and returns the first step length to try. */
  #aim(state: LBFGSState, { loss, grad }: Point): number {
    const { lr, history_size } = this.#group();
    if (++state.n_iter === 1) {
      Object.assign(state, { d: grad.neg(), old_dirs: [], old_stps: [], ro: [], H_diag: 1 });
      state.t = grad.abs().sum().reciprocal_().clamp_max_(1).mul_(numberOf(lr)).item();
    } else {
      remember(state, grad, history_size);
      state.d = direction(state, grad, history_size);
      state.t = numberOf(lr);
    }
    state.prev_flat_grad = grad;
    state.prev_loss = loss;
    return state.t;
  }

  /** Leaves the parameters where they were, also if the closure throws. */
  #search(origin: Probe, d: Tensor, guess: number, budget: number, evaluate: () => Point): Probe {
    const { params } = this.#group();
    const start = params.map((parameter) => parameter.clone());
    const probe = (t: number): Probe => {
      this.#move(d, t);
      try {
        const point = evaluate();
        return { ...point, t, slope: point.grad.dot(d).item() };
      } finally {
        params.forEach((parameter, index) => parameter.copy_(start[index]));
      }
    };
    return strongWolfe({ origin, probe, budget, reach: largest(d) }, guess);
  }

  #pointOf(loss: Tensor): Point {
    if (!is_tensor(loss) && typeof loss !== 'number') {
      throw new TypeError(
        `LBFGS.step(): the closure must return the loss, not ${describeValue(loss)}`,
      );
    }
    const { params, maximize } = this.#group();
    const grad = cat(params.map((p) => asReal(p.grad ?? zeros_like(p)).reshape(-1)));
    return maximize ? { loss: -numberOf(loss), grad: grad.neg_() } : { loss: numberOf(loss), grad };
  }

  #move(direction: Tensor, t: number): void {
    let offset = 0;
    for (const parameter of this.#group().params.map(asReal)) {
      const count = parameter.numel();
      parameter.add_(direction.narrow(0, offset, count).view_as(parameter), { alpha: t });
      offset += count;
    }
  }
}
