// What `fit` and `evaluate` take a model and its data to be.
import type { Device } from '../core/device.js';
import { ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { isIterable } from '../data/arguments.js';
import { Module } from '../nn/module.js';

/** A `DataLoader`, or any iterable of `[input, target]`. With more tensors, the last is the target. */
export type Batches = Iterable<readonly Tensor[]>;

export interface Batch {
  inputs: Tensor[];
  target: Tensor;
}

export function checkBatches(call: string, batches: unknown): Batches {
  if (isIterable(batches)) return batches as Batches;
  throw new TypeError(
    `${call}(): expected a DataLoader or other iterable of batches, not ${describeValue(batches)}`,
  );
}

/** Where batches must go for this model: the device of its first parameter. */
export function deviceOf(call: string, model: Module): Device | null {
  if (model instanceof Module) return model.parameters().at(0)?.device ?? null;
  throw new TypeError(`${call}(): the model must be an nn.Module, not ${describeValue(model)}`);
}

/** One pass over the batches, each checked and moved to the device. */
export function* pass(call: string, batches: Batches, device: Device | null): Generator<Batch> {
  let isEmpty = true;
  // A copy to a GPU need not be waited for, but one from a GPU would not be ready to read.
  const non_blocking = device?.type === 'cuda';
  for (const batch of checkBatches(call, batches) as Iterable<unknown>) {
    if (!Array.isArray(batch) || batch.length < 2 || !batch.every(is_tensor)) {
      throw new TypeError(
        `${call}(): a batch must be [input, target] tensors, not ${describeValue(batch)}`,
      );
    }
    const inputs = batch.map((tensor) =>
      device && tensor.device !== device ? tensor.to(device, { non_blocking }) : tensor,
    );
    const target = inputs.pop()!;
    isEmpty = false;
    yield { inputs, target };
  }
  if (isEmpty) {
    throw new ValueError(
      `${call}(): the data gave no batches; it is empty, or an iterator that an earlier pass used up`,
    );
  }
}

/** Runs `body`, and then gives every module of the model the mode that it had before. */
export function keepingModes<T>(model: Module, body: () => T): T {
  const modes = model.modules().map((module) => [module, module.training] as const);
  try {
    return body();
  } finally {
    for (const [module, training] of modes) module.training = training;
  }
}

/** A loader of a stream has no length, and says so by throwing. */
export function countOf(batches: Batches): number | null {
  try {
    return (batches as { length?: number }).length ?? null;
  } catch {
    return null;
  }
}
