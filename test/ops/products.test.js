// Products too large to record, against libtorch's own float64 kernel, which no tuned path replaces.
import * as torch from 'typetorch';
import { expect, test } from 'vitest';
import { assertClose } from '../support/compare.js';

const LAYOUTS = {
  rows: (rows, columns) => torch.randn(rows, columns),
  columns: (rows, columns) => torch.randn(columns, rows).t(),
  spaced: (rows, columns) => torch.randn(rows, 2 * columns).get(':', '::2'),
  repeated: (rows, columns) => torch.randn(1, columns).expand(rows, columns),
};
const PAIRS = Object.keys(LAYOUTS).flatMap((a) => Object.keys(LAYOUTS).map((b) => [a, b]));

function withGradients(call, given, dtype) {
  const inputs = given.map((tensor) => tensor.to(dtype).detach().requires_grad_());
  const result = call(...inputs);
  result.sin().sum().backward();
  return [result, ...inputs.map(({ grad }) => grad)];
}

test.each(PAIRS)('a large product of %s and %s', (left, right) => {
  torch.manual_seed(0);
  const [x, weight] = [LAYOUTS[left](150, 201), LAYOUTS[right](170, 201)];
  x.get(left === 'repeated' ? 0 : '...').div_(15);
  const calls = [
    [torch.nn.functional.linear, x, weight, torch.randn(170)],
    [torch.mm, x, weight.t()],
    [torch.addmm, torch.randn(170), x, weight.t()],
  ];
  for (const [call, ...inputs] of calls) {
    const found = withGradients(call, inputs, torch.float32);
    expect(found[0].stride()).toEqual([170, 1]);
    withGradients(call, inputs, torch.float64).forEach((expected, index) =>
      assertClose(found[index].typed_array(), expected.typed_array(), 1e-5),
    );
  }
});
