// Recurrent layers that run over whole sequences.
import { no_grad } from '../../autograd/modes.js';
import { ValueError, warn } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { empty } from '../../generated/functions.js';
import { type Args, signature, type Values } from '../../ops/signature.js';
import { aten } from '../functional/aten.js';
import { checkPositive, checkProbability } from '../functional/checks.js';
import { Module } from '../module.js';
import { asFloat, showSettings, unless } from '../modules/settings.js';
import { Parameter } from '../parameter.js';
import { checkedBatchSizes, PackedSequence } from '../utils/packed-sequence.js';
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

const KERNELS = forEachMode((name) => ({
  padded: aten<Tensor[]>(`${name}.input`, name),
  packed: aten<Tensor[]>(`${name}.data`, name),
}));

const cudnnAccepts = aten<boolean>('cudnn_is_acceptable', 'flatten_parameters');
const cudnnFlatten = aten('_cudnn_rnn_flatten_weight', 'flatten_parameters');
/** In the order in which cuDNN numbers them. */
const CUDNN_MODES: Mode[] = ['RNN_RELU', 'RNN_TANH', 'LSTM', 'GRU'];

type WeightName = `${'weight_ih' | 'weight_hh' | 'weight_hr' | 'bias_ih' | 'bias_hh'}_l${string}`;

export interface RNNBase<State> {
  /** Runs `forward`, and the hooks around it. */
  (input: Tensor, hx?: Initial<State>): [output: Tensor, state: State];
  (input: PackedSequence, hx?: Initial<State>): [output: PackedSequence, state: State];
  /** The parameters, under names such as `weight_ih_l0` and `bias_hh_l1_reverse`. */
  [name: WeightName]: Parameter;
}

/** The base class of `RNN`, `LSTM` and `GRU`. */
export abstract class RNNBase<State = Tensor | LSTMState> extends Module {
  readonly mode: Mode;
  readonly input_size: number;
  readonly hidden_size: number;
  readonly num_layers: number;
  readonly bias: boolean;
  readonly bidirectional: boolean;
  /** The size to which an LSTM projects its hidden state; 0 for none. */
  readonly proj_size: number;
  batch_first: boolean;
  /** The dropout probability between layers. */
  dropout: number;

  protected constructor(mode: Mode, settings: Values<'LSTM'>) {
    super();
    const { input_size, hidden_size, num_layers, dropout, proj_size, device, dtype } = settings;
    const call = new.target.name;
    checkPositive(call, { input_size, hidden_size, num_layers });
    checkProbability(call, dropout);
    if (proj_size < 0 || proj_size >= hidden_size) {
      throw new ValueError(
        `${call}(): proj_size must be 0 or more, and below hidden_size, not ${proj_size}`,
      );
    }
    if (dropout > 0 && num_layers === 1) {
      warn(`${call}(): dropout acts between layers, so it does nothing with num_layers=1`);
    }
    this.mode = mode;
    this.input_size = input_size;
    this.hidden_size = hidden_size;
    this.num_layers = num_layers;
    this.bias = settings.bias;
    this.bidirectional = settings.bidirectional;
    this.proj_size = proj_size;
    this.batch_first = settings.batch_first;
    this.dropout = dropout;
    for (const [name, shape] of weightShapes(this).flat()) {
      this.register_parameter(name, new Parameter(empty(shape, { device, dtype })));
    }
    this.reset_parameters();
  }

  /** The parameters of each layer and direction. */
  get all_weights(): Parameter[][] {
    return weightShapes(this).map((group) => group.map(([name]) => this[name]));
  }

  /** On a GPU, moves the weights into one block, which cuDNN would otherwise assemble on each call. */
  flatten_parameters(): void {
    const groups = this.all_weights;
    if (!groups.flat().every((weight) => cudnnAccepts(weight))) return;
    no_grad(() =>
      cudnnFlatten(
        groups.flat(),
        groups[0].length,
        this.input_size,
        CUDNN_MODES.indexOf(this.mode),
        this.hidden_size,
        this.proj_size,
        this.num_layers,
        this.batch_first,
        this.bidirectional,
      ),
    );
  }

  /** Draws every parameter uniformly within ±1/√hidden_size. */
  reset_parameters(): void {
    drawWeights(this, this.hidden_size);
  }

  /**
   * Takes `[time, batch, input_size]`, or `[batch, time, input_size]` with `batch_first`, or one
   * sequence without a batch, or a `PackedSequence`. Returns the last layer's output at every step,
   * and every layer's final state, of shape `[layers * directions, batch, size]`.
   */
  override forward(
    input: PackedSequence,
    hx?: Initial<State>,
  ): [output: PackedSequence, state: State];
  override forward(input: Tensor, hx?: Initial<State>): [output: Tensor, state: State];
  override forward(
    input: Tensor | PackedSequence,
    hx?: Initial<State>,
  ): [Tensor | PackedSequence, State] {
    const [output, state] =
      input instanceof PackedSequence ? runPacked(this, input, hx) : runPadded(this, input, hx);
    return [output, joinState(state) as State];
  }

  override extra_repr(): string {
    const settings = {
      proj_size: unless(0, this.proj_size),
      num_layers: unless(1, this.num_layers),
      bias: unless(true, this.bias),
      batch_first: unless(false, this.batch_first),
      dropout: unless('0.0', asFloat(this.dropout)),
      bidirectional: unless(false, this.bidirectional),
    };
    return showSettings(settings, this.input_size, this.hidden_size);
  }
}

/** A group for each layer and direction, in the order that ATen takes them. */
function weightShapes<State>(rnn: RNNBase<State>): [name: WeightName, shape: number[]][][] {
  const { input_size, hidden_size, proj_size } = rnn;
  const [rows, outputs] = [GATES[rnn.mode] * hidden_size, proj_size || hidden_size];
  const directions = rnn.bidirectional ? ['', '_reverse'] : [''];
  return Array.from({ length: rnn.num_layers }).flatMap((_, layer) =>
    directions.map((direction) => {
      const shapes = {
        weight_ih: [rows, layer === 0 ? input_size : outputs * directions.length],
        weight_hh: [rows, outputs],
        ...(rnn.bias && { bias_ih: [rows], bias_hh: [rows] }),
        ...(proj_size > 0 && { weight_hr: [proj_size, hidden_size] }),
      };
      return Object.entries(shapes).map(([name, shape]): [WeightName, number[]] => [
        `${name}_l${layer}${direction}` as WeightName,
        shape,
      ]);
    }),
  );
}

/** The checked initial state, and the kernel's arguments that follow it. `batch` is empty for one sequence. */
function prepare<State>(
  rnn: RNNBase<State>,
  input: Tensor,
  hx: unknown,
  batch: number[],
): [Tensor[], unknown[]] {
  const { mode, hidden_size, num_layers, bidirectional } = rnn;
  const call = rnn.constructor.name;
  const sizes = mode === 'LSTM' ? [rnn.proj_size || hidden_size, hidden_size] : [hidden_size];
  const shapes = sizes.map((size) => [num_layers * (bidirectional ? 2 : 1), ...batch, size]);
  const state = initialState(call, hx, input, shapes);
  const weights = weightShapes(rnn)
    .flat()
    .map(([name, shape]) => checkOperand(call, name, rnn[name], shape));
  checkAlike(call, input, [...state, ...weights]);
  return [state, [weights, rnn.bias, num_layers, rnn.dropout, rnn.training, bidirectional]];
}

function runPadded<State>(rnn: RNNBase<State>, input: Tensor, hx: unknown): [Tensor, Tensor[]] {
  const isBatch = checkInput(rnn.constructor.name, input, 3, rnn.input_size);
  const batchDim = rnn.batch_first ? 0 : 1;
  const [state, rest] = prepare(rnn, input, hx, isBatch ? [input.shape[batchDim]] : []);
  const [output, ...final] = KERNELS[rnn.mode].padded(
    isBatch ? input : input.unsqueeze(batchDim),
    joinState(isBatch ? state : state.map((part) => part.unsqueeze(1))),
    ...rest,
    rnn.batch_first,
  );
  return isBatch
    ? [output, final]
    : [output.squeeze(batchDim), final.map((part) => part.squeeze(1))];
}

function runPacked<State>(
  rnn: RNNBase<State>,
  input: PackedSequence,
  hx: unknown,
): [PackedSequence, Tensor[]] {
  const { data, sorted_indices, unsorted_indices } = input;
  const call = rnn.constructor.name;
  const sizes = checkedBatchSizes(call, input);
  const batch = sizes.get(0).item();
  checkOperand(call, 'the packed data', data, [data.shape[0], rnn.input_size]);
  const reorder = (parts: Tensor[], order: Tensor | null): Tensor[] =>
    order
      ? parts.map((part) => part.index_select(1, checkOperand(call, 'the order', order, [batch])))
      : parts;
  const [state, rest] = prepare(rnn, data, hx, [batch]);
  const [output, ...final] = KERNELS[rnn.mode].packed(
    data,
    sizes,
    joinState(reorder(state, sorted_indices)),
    ...rest,
  );
  return [
    new PackedSequence(output, sizes, sorted_indices, unsorted_indices),
    reorder(final, unsorted_indices),
  ];
}

const parseRNN = signature(
  'RNN',
  `integer input_size, integer hidden_size, integer num_layers=1, tanh|relu nonlinearity='tanh',
   bool bias=true, bool batch_first=false, number dropout=0, bool bidirectional=false,
   Device? device=null, ScalarType? dtype=null`,
);

/** Layers of `h = nonlinearity(x W_ihᵀ + b_ih + h W_hhᵀ + b_hh)`. */
export class RNN extends RNNBase<Tensor> {
  readonly nonlinearity: 'tanh' | 'relu';

  constructor(...args: Args<'RNN'>) {
    const { nonlinearity, ...settings } = parseRNN(args);
    super(nonlinearity === 'relu' ? 'RNN_RELU' : 'RNN_TANH', { ...settings, proj_size: 0 });
    this.nonlinearity = nonlinearity;
  }
}

const parseLSTM = signature(
  'LSTM',
  `integer input_size, integer hidden_size, integer num_layers=1, bool bias=true,
   bool batch_first=false, number dropout=0, bool bidirectional=false, integer proj_size=0,
   Device? device=null, ScalarType? dtype=null`,
);

/**
 * Layers of long short-term memory. The weights stack the input, forget, cell and output gates.
 *
 * @example const [output, [h, c]] = new nn.LSTM(8, 32, { batch_first: true })(x);
 */
export class LSTM extends RNNBase<LSTMState> {
  constructor(...args: Args<'LSTM'>) {
    super('LSTM', parseLSTM(args));
  }
}

const parseGRU = signature(
  'GRU',
  `integer input_size, integer hidden_size, integer num_layers=1, bool bias=true,
   bool batch_first=false, number dropout=0, bool bidirectional=false, Device? device=null,
   ScalarType? dtype=null`,
);

/** Layers of gated recurrent units. The weights stack the reset, update and new gates. */
export class GRU extends RNNBase<Tensor> {
  constructor(...args: Args<'GRU'>) {
    super('GRU', { ...parseGRU(args), proj_size: 0 });
  }
}
