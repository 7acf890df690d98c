// Compiled by ops/types.test.js, never run. Each line marked as an error must fail to compile.
import * as torch from 'typetorch';
import { autograd, nn, type Tensor } from 'typetorch';

class Net extends nn.Module {
  body = new nn.Sequential({ L1: new nn.Linear(4, 4), A1: new nn.ReLU() });
  heads = new nn.ModuleDict({ mean: new nn.Linear(4, 1), memory: new nn.GRU(4, 1) });
  blocks = new nn.ModuleList([new nn.Linear(4, 4)]);

  override forward(x: Tensor, scale = 1): { mean: Tensor } {
    return { mean: this.heads.mean(this.body(x)).mul(scale) };
  }
}

class Scale extends autograd.Function {
  static forward(_: autograd.FunctionCtx, x: Tensor, factor: number): Tensor {
    return x.mul(factor);
  }
}

const x = torch.randn(3, 4);
const net = new Net();
const lstm = new nn.LSTM(4, 2, { num_layers: 2, batch_first: true });
const [output, [h, c]] = lstm(x);
const attention = new nn.MultiheadAttention(4, 2);
const layer = new nn.TransformerEncoderLayer(4, 2, { activation: 'gelu' });
const { pack_sequence, pad_packed_sequence } = nn.utils.rnn;

net.register_forward_hook((module, [input], { mean }) => module.body(input).add(mean));

export const tensors: Tensor[] = [
  net(x).mean,
  net.eval().to('cpu')(x, 2).mean,
  nn.utils.deepcopy(net)(x).mean,
  net.body.L1.weight,
  net.blocks.get(0).bias,
  net.heads.memory(x)[1],
  net.body.get(':1')(x),
  output,
  lstm(x, [h, c])[0],
  lstm.weight_ih_l0,
  pad_packed_sequence(lstm(pack_sequence([x]))[0])[0],
  new nn.LSTMCell(4, 2)(x, [h, c])[1],
  attention(x, x, x, { need_weights: false })[0],
  new nn.TransformerEncoder(layer, 2).layers.get(0).linear1.weight,
  new nn.CrossEntropyLoss()(x, x),
  nn.utils.clip_grad_norm_(net.parameters(), 1),
  Scale.apply(x, 2),
];

// @ts-expect-error A misspelt option.
new nn.Linear(4, 2, { bais: false });
// @ts-expect-error The name is batch_first.
new nn.LSTM(4, 2, { batchFirst: true });
// @ts-expect-error A misspelt option of forward.
attention(x, x, x, { attn_msk: x });
// @ts-expect-error Not one of the choices.
new nn.TransformerEncoderLayer(4, 2, { activation: 'swish' });
// @ts-expect-error An array is no tensor.
net([1, 2, 3, 4]);
// @ts-expect-error The input is missing.
net();
// @ts-expect-error The scale is a number.
net(x, '2');
// @ts-expect-error It returns an object.
export const whole: Tensor = net(x);
// @ts-expect-error A Sequential takes one tensor.
net.body(x, x);
// @ts-expect-error Children check their arguments too.
net.body.L1(3);
// @ts-expect-error A loss needs a target.
new nn.MSELoss()(x);
// @ts-expect-error There is no such child.
export const absent: unknown = net.body.L2;
// @ts-expect-error A ReLU has no weight.
export const weightless: unknown = net.body.A1.weight;
// @ts-expect-error An LSTM's state is a pair.
lstm(x, h);
// @ts-expect-error A plain tensor would not be trained.
net.body.L1.weight = x;
// @ts-expect-error A function is no module.
new nn.Sequential(new nn.Linear(4, 4), torch.relu);
// @ts-expect-error The factor is missing.
Scale.apply(x);
// @ts-expect-error The mode would end at the first await.
void torch.no_grad(() => Promise.resolve(net(x)));
