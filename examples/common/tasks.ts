// The three problems that the feed-forward networks learn.
import * as torch from 'typetorch';
import type { Tensor } from 'typetorch';
import { loadDigits } from '../mnist-data.js';

export type Data = [x: Tensor, y: Tensor];

export interface Task {
  kind: 'multiclass' | 'binary' | 'regression';
  train: Data;
  test: Data;
}

export function digits(): Task {
  return { kind: 'multiclass', train: loadDigits(true).tensors, test: loadDigits(false).tensors };
}

/** 200 features of variance 1, with mean 10 in class 1 and -10 in class 0. Class 1 comes first. */
export function two_normals(): Task {
  const draw = (each: number): Data => [
    torch.cat([torch.randn(each, 200).add(10), torch.randn(each, 200).sub(10)]),
    torch.cat([torch.ones(each, 1), torch.zeros(each, 1)]),
  ];
  return { kind: 'binary', train: draw(7000), test: draw(3000) };
}

/** y = 0.028 + 0.056 * sum(x) + noise, for 500 standard normal features and noise of deviation 0.01. */
export function noisy_sum(): Task {
  const draw = (rows: number): Data => {
    const x = torch.randn(rows, 500);
    const noise = torch.randn(rows, 1).mul(0.01);
    return [x, x.sum({ dim: 1, keepdim: true }).mul(0.056).add(0.028).add(noise)];
  };
  return { kind: 'regression', train: draw(7000), test: draw(3000) };
}
