// The work that is timed, and the speed-ups that it aims at.

export interface Row {
  label: string;
  workload: string;
  args: unknown[];
  /** Of eager typetorch over PyTorch's best; of compiled over PyTorch's best; of compiled over JAX. */
  targets: { eager?: number; compiled?: number; overJax?: number };
}

const row = (
  label: string,
  workload: string,
  args: unknown[],
  targets: Row['targets'] = {},
): Row => ({
  label,
  workload,
  args,
  targets,
});

const NO_SLOWER = { eager: 1, compiled: 1 };
const NEAR_PYTHON = { eager: 1 / 1.3 };

// prettier-ignore
export const trainingRows = (lateState: string): Row[] => [
  row('1-12-1, SGD, 9 rows', 'tanh', [[1, 12, 1], 9, 'SGD'], { eager: 2, overJax: 2 }),
  row('MNIST modules, batch 10', 'mnist', [10], { eager: 2, overJax: 2 }),
  row('MNIST modules, batch 10, after ten epochs', 'resumed', [10, lateState], { eager: 2 }),
  row('MNIST modules, batch 256', 'mnist', [256], { eager: 1, overJax: 1 }),
  row('MNIST epoch through the DataLoader', 'epoch', [], { eager: 3 }),
  row('MNIST manual 784-10, batch 10', 'manual', [[784, 10], 10], { eager: 1.2, compiled: 4 }),
  row('MNIST manual 784-256-32-10, batch 10', 'manual', [[784, 256, 32, 10], 10], { eager: 1.2, compiled: 4 }),
  row('MNIST manual 784-256-32-10, batch 256', 'manual', [[784, 256, 32, 10], 256], { eager: 1 }),
  row('Regression, 500 features, batch 200', 'one_layer', [500, 200, 'MSELoss'], { compiled: 4 }),
  row('Binary, 200 features, batch 1,000', 'one_layer', [200, 1000, 'BCEWithLogitsLoss'], { compiled: 4 }),
  row('MNIST inference, batch 1', 'inference', [1], { compiled: 3 }),
  row('CNN, batch 64', 'cnn', [64], NO_SLOWER),
  row('LSTM, 64 units, 32 steps, batch 32', 'lstm', [64, 32, 32], NO_SLOWER),
  row('GPT, 2 layers of 128, 64 tokens, batch 16', 'gpt', [2, 128, 64, 16], NO_SLOWER),
  row('Untuned: 20-64-64-3, Adam, batch 32', 'tanh', [[20, 64, 64, 3], 32, 'Adam']),
  row('Untuned: 300-500-7, Adam, batch 5', 'tanh', [[300, 500, 7], 5, 'Adam']),
  row('Untuned: 1000-2000-100, SGD, batch 128', 'tanh', [[1000, 2000, 100], 128, 'SGD']),
  row('Tenfold: 10-120-10, SGD, 90 rows', 'tanh', [[10, 120, 10], 90, 'SGD']),
  row('Tenfold: MNIST modules, batch 100', 'mnist', [100]),
  row('Tenfold: MNIST modules, batch 2,560', 'mnist', [2560]),
];

const OPERATORS = [
  'add',
  'times_two',
  'exp',
  'sum',
  'softmax',
  'matmul',
  'cat',
  'slice',
  'take_rows',
  'mask',
  'assign',
];
const TRANSFERS = ['tolist', 'from_array', 'to_typed_array', 'from_typed_array', 'save', 'load'];

export const OPERATOR_ROWS: Row[] = [
  ...[...OPERATORS, ...TRANSFERS].flatMap((name) => [
    row(`${name}, 4 elements`, 'operator', [name, 2], NEAR_PYTHON),
    row(`${name}, 4 million elements`, 'operator', [name, 2000], NEAR_PYTHON),
  ]),
  row(
    'save, 4 million elements, Python too waiting for the disk',
    'operator',
    ['save_safely', 2000],
    NEAR_PYTHON,
  ),
  row('add, 1 MiB', 'operator', ['add', 512], { eager: 1 / 1.5 }),
  row('item', 'operator', ['item', 1], NEAR_PYTHON),
  row('DataLoader pass, TensorDataset, batch 64', 'loader', [true], NEAR_PYTHON),
  row('DataLoader pass, own Dataset, batch 64', 'loader', [false], NEAR_PYTHON),
];
