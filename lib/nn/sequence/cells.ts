// One step of a recurrent layer.
import type { Tensor } from '../../core/handles.js';
import { empty } from '../../generated/functions.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { aten } from '../functional/aten.js';
import { Module } from '../module.js';
import { showSettings, unless } from '../modules/settings.js';
import { Parameter } from '../parameter.js';
import {
  checkAlike,
  checkInput,
  checkOperand,
  drawWeights,
  forEachMode,
  GATES,
  type Initial,
  initialState,
  joinState,
  type LSTMState,
  type Mode,
} from './gates.js';

const KERNELS = forEachMode((name) => aten<Tensor | Tensor[]>(`${name}_cell`));

/** The base class of `RNNCell`, `LSTMCell` and `GRUCell`. */
export abstract class RNNCellBase<State = Tensor | LSTMState> extends Module {
  readonly input_size: number;
  readonly hidden_size: number;
  readonly bias: boolean;
  /** The gates' weights for the input, stacked: `[gates * hidden_size, input_size]`. */
  declare weight_ih: Parameter;
  /** Those for the state: `[gates * hidden_size, hidden_size]`. */
  declare weight_hh: Parameter;
  /** Both are `null` in a cell made with `bias: false`. */
  declare bias_ih: Parameter;
  declare bias_hh: Parameter;

  protected constructor(gates: number, settings: Values<'LSTMCell'>) {
    super();
    const { device, dtype } = settings;
    ({ input_size: this.input_size, hidden_size: this.hidden_size, bias: this.bias } = settings);
    for (const [name, shape] of this.weightShapes(gates)) {
      this.register_parameter(name, shape && new Parameter(empty(shape, { device, dtype })));
    }
    this.reset_parameters();
  }

  /** @internal */
  protected abstract cellMode(): Mode;

  /** Draws every parameter uniformly within ±1/√hidden_size. */
  reset_parameters(): void {
    drawWeights(this, this.hidden_size);
  }

  /** From an input of shape `[batch, input_size]` or `[input_size]`, and a state, to the next state. */
  override forward(input: Tensor, hx?: Initial<State>): State {
    const [call, mode] = [this.constructor.name, this.cellMode()];
    const isBatch = checkInput(call, input, 2, this.input_size);
    const shape = [...input.shape.slice(0, -1), this.hidden_size];
    const state = initialState(call, hx, input, mode === 'LSTM' ? [shape, shape] : [shape]);
    const weights = this.weightShapes(GATES[mode]).map(
      ([name, wanted]) => wanted && checkOperand(call, name, Reflect.get(this, name), wanted),
    );
    checkAlike(call, input, [...state, ...weights.filter((weight) => weight !== null)]);

    const batched = (x: Tensor): Tensor => (isBatch ? x : x.unsqueeze(0));
    const next = KERNELS[mode](batched(input), joinState(state.map(batched)), ...weights);
    return joinState([next].flat().map((x) => (isBatch ? x : x.squeeze(0)))) as State;
  }

  override extra_repr(): string {
    const nonlinearity = this.cellMode() === 'RNN_RELU' ? 'relu' : undefined;
    return showSettings(
      { bias: unless(true, this.bias), nonlinearity },
      this.input_size,
      this.hidden_size,
    );
  }

  /** @internal */
  private weightShapes(gates: number): [name: string, shape: number[] | null][] {
    const rows = gates * this.hidden_size;
    const bias = this.bias ? [rows] : null;
    return [
      ['weight_ih', [rows, this.input_size]],
      ['weight_hh', [rows, this.hidden_size]],
      ['bias_ih', bias],
      ['bias_hh', bias],
    ];
  }
}

const parseRNNCell = signature(
  'RNNCell',
  `integer input_size, integer hidden_size, bool bias=true, tanh|relu nonlinearity='tanh',
   Device? device=null, ScalarType? dtype=null`,
);

/** One step of `nn.RNN`. */
export class RNNCell extends RNNCellBase<Tensor> {
  nonlinearity: 'tanh' | 'relu';

  constructor(...args: Args<'RNNCell'>) {
    const settings = parseRNNCell(args);
    super(GATES.RNN_TANH, settings);
    this.nonlinearity = settings.nonlinearity;
  }

  /** @internal */
  protected cellMode(): Mode {
    return this.nonlinearity === 'relu' ? 'RNN_RELU' : 'RNN_TANH';
  }
}

const parseLSTMCell = signature(
  'LSTMCell',
  'integer input_size, integer hidden_size, bool bias=true, Device? device=null, ScalarType? dtype=null',
);

/**
 * One step of `nn.LSTM`.
 *
 * @example [h, c] = cell(x, [h, c]);
 */
export class LSTMCell extends RNNCellBase<LSTMState> {
  constructor(...args: Args<'LSTMCell'>) {
    super(GATES.LSTM, parseLSTMCell(args));
  }

  /** @internal */
  protected cellMode(): Mode {
    return 'LSTM';
  }
}

const parseGRUCell = signature(
  'GRUCell',
  'integer input_size, integer hidden_size, bool bias=true, Device? device=null, ScalarType? dtype=null',
);

/** One step of `nn.GRU`. */
export class GRUCell extends RNNCellBase<Tensor> {
  constructor(...args: Args<'GRUCell'>) {
    super(GATES.GRU, parseGRUCell(args));
  }

  /** @internal */
  protected cellMode(): Mode {
    return 'GRU';
  }
}
