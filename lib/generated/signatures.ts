// Written by `npm run generate`. Do not edit.

import type { DType, Layout, MemoryFormat } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import type { GeneratorBase, Tensor } from '../core/handles.js';
import type { NamedTensors, Scalar } from '../core/kinds.js';

export interface Signatures<Custom extends Record<string, unknown>> {
  'autograd.backward': {
    args:
      | [tensors: Tensor | readonly Tensor[], grad_tensors?: Tensor | readonly (Tensor | null)[] | null, retain_graph?: boolean | null, create_graph?: boolean, options?: { inputs?: Tensor | readonly Tensor[] | null }]
      | [tensors: Tensor | readonly Tensor[], grad_tensors: Tensor | readonly (Tensor | null)[] | null, retain_graph: boolean | null, options: { create_graph?: boolean; inputs?: Tensor | readonly Tensor[] | null }]
      | [tensors: Tensor | readonly Tensor[], grad_tensors: Tensor | readonly (Tensor | null)[] | null, options: { retain_graph?: boolean | null; create_graph?: boolean; inputs?: Tensor | readonly Tensor[] | null }]
      | [tensors: Tensor | readonly Tensor[], options: { grad_tensors?: Tensor | readonly (Tensor | null)[] | null; retain_graph?: boolean | null; create_graph?: boolean; inputs?: Tensor | readonly Tensor[] | null }]
      | [options: { tensors: Tensor | readonly Tensor[]; grad_tensors?: Tensor | readonly (Tensor | null)[] | null; retain_graph?: boolean | null; create_graph?: boolean; inputs?: Tensor | readonly Tensor[] | null }];
    values: { tensors: Tensor | readonly Tensor[]; grad_tensors: Tensor | readonly (Tensor | null)[] | null; retain_graph: boolean | null; create_graph: boolean; inputs: Tensor | readonly Tensor[] | null };
  };
  'autograd.grad': {
    args:
      | [outputs: Tensor | readonly Tensor[], inputs: Tensor | readonly Tensor[], grad_outputs?: Tensor | readonly (Tensor | null)[] | null, retain_graph?: boolean | null, create_graph?: boolean, options?: { allow_unused?: boolean | null; materialize_grads?: boolean }]
      | [outputs: Tensor | readonly Tensor[], inputs: Tensor | readonly Tensor[], grad_outputs: Tensor | readonly (Tensor | null)[] | null, retain_graph: boolean | null, options: { create_graph?: boolean; allow_unused?: boolean | null; materialize_grads?: boolean }]
      | [outputs: Tensor | readonly Tensor[], inputs: Tensor | readonly Tensor[], grad_outputs: Tensor | readonly (Tensor | null)[] | null, options: { retain_graph?: boolean | null; create_graph?: boolean; allow_unused?: boolean | null; materialize_grads?: boolean }]
      | [outputs: Tensor | readonly Tensor[], inputs: Tensor | readonly Tensor[], options: { grad_outputs?: Tensor | readonly (Tensor | null)[] | null; retain_graph?: boolean | null; create_graph?: boolean; allow_unused?: boolean | null; materialize_grads?: boolean }]
      | [outputs: Tensor | readonly Tensor[], options: { inputs: Tensor | readonly Tensor[]; grad_outputs?: Tensor | readonly (Tensor | null)[] | null; retain_graph?: boolean | null; create_graph?: boolean; allow_unused?: boolean | null; materialize_grads?: boolean }]
      | [options: { outputs: Tensor | readonly Tensor[]; inputs: Tensor | readonly Tensor[]; grad_outputs?: Tensor | readonly (Tensor | null)[] | null; retain_graph?: boolean | null; create_graph?: boolean; allow_unused?: boolean | null; materialize_grads?: boolean }];
    values: { outputs: Tensor | readonly Tensor[]; inputs: Tensor | readonly Tensor[]; grad_outputs: Tensor | readonly (Tensor | null)[] | null; retain_graph: boolean | null; create_graph: boolean; allow_unused: boolean | null; materialize_grads: boolean };
  };
  'gradcheck': {
    args:
      | [options?: { eps?: number; atol?: number; rtol?: number; raise_exception?: boolean }];
    values: { eps: number; atol: number; rtol: number; raise_exception: boolean };
  };
  'requires_grad_': {
    args:
      | [requires_grad?: boolean]
      | [options: { requires_grad?: boolean }];
    values: { requires_grad: boolean };
  };
  'Tensor.grad': {
    args:
      | [grad?: Tensor | null]
      | [options: { grad?: Tensor | null }];
    values: { grad: Tensor | null };
  };
  'Tensor.data': {
    args:
      | [data: Tensor]
      | [options: { data: Tensor }];
    values: { data: Tensor };
  };
  'backward': {
    args:
      | [gradient?: Tensor | null, retain_graph?: boolean | null, create_graph?: boolean, inputs?: Tensor | readonly Tensor[] | null]
      | [gradient: Tensor | null, retain_graph: boolean | null, create_graph: boolean, options: { inputs?: Tensor | readonly Tensor[] | null }]
      | [gradient: Tensor | null, retain_graph: boolean | null, options: { create_graph?: boolean; inputs?: Tensor | readonly Tensor[] | null }]
      | [gradient: Tensor | null, options: { retain_graph?: boolean | null; create_graph?: boolean; inputs?: Tensor | readonly Tensor[] | null }]
      | [options: { gradient?: Tensor | null; retain_graph?: boolean | null; create_graph?: boolean; inputs?: Tensor | readonly Tensor[] | null }];
    values: { gradient: Tensor | null; retain_graph: boolean | null; create_graph: boolean; inputs: Tensor | readonly Tensor[] | null };
  };
  'BatchSampler': {
    args:
      | [sampler: Custom['sampler'], batch_size: number, drop_last: boolean]
      | [sampler: Custom['sampler'], batch_size: number, options: { drop_last: boolean }]
      | [sampler: Custom['sampler'], options: { batch_size: number; drop_last: boolean }]
      | [options: { sampler: Custom['sampler']; batch_size: number; drop_last: boolean }];
    values: { sampler: Custom['sampler']; batch_size: number; drop_last: boolean };
  };
  'Subset': {
    args:
      | [dataset: Custom['dataset'], indices: Custom['indices']]
      | [dataset: Custom['dataset'], options: { indices: Custom['indices'] }]
      | [options: { dataset: Custom['dataset']; indices: Custom['indices'] }];
    values: { dataset: Custom['dataset']; indices: Custom['indices'] };
  };
  'random_split': {
    args:
      | [dataset: Custom['dataset'], lengths: readonly number[], generator?: GeneratorBase | null]
      | [dataset: Custom['dataset'], lengths: readonly number[], options: { generator?: GeneratorBase | null }]
      | [dataset: Custom['dataset'], options: { lengths: readonly number[]; generator?: GeneratorBase | null }]
      | [options: { dataset: Custom['dataset']; lengths: readonly number[]; generator?: GeneratorBase | null }];
    values: { dataset: Custom['dataset']; lengths: readonly number[]; generator: GeneratorBase | null };
  };
  'ConcatDataset': {
    args:
      | [datasets: Custom['datasets']]
      | [options: { datasets: Custom['datasets'] }];
    values: { datasets: Custom['datasets'] };
  };
  'ChainDataset': {
    args:
      | [datasets: Custom['datasets']]
      | [options: { datasets: Custom['datasets'] }];
    values: { datasets: Custom['datasets'] };
  };
  'TensorDataset': {
    args:
      | [tensors: readonly Tensor[]]
      | [options: { tensors: readonly Tensor[] }];
    values: { tensors: readonly Tensor[] };
  };
  'DataLoader': {
    args:
      | [dataset: Custom['dataset'], batch_size?: number | null, shuffle?: boolean | null, sampler?: Custom['sampler'] | null, batch_sampler?: Custom['batch_sampler'] | null, num_workers?: number, collate_fn?: Custom['collate_fn'] | null, pin_memory?: boolean, drop_last?: boolean, timeout?: number, worker_init_fn?: Custom['worker_init_fn'] | null, multiprocessing_context?: string | null, generator?: GeneratorBase | null, options?: { prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, collate_fn: Custom['collate_fn'] | null, pin_memory: boolean, drop_last: boolean, timeout: number, worker_init_fn: Custom['worker_init_fn'] | null, multiprocessing_context: string | null, options: { generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, collate_fn: Custom['collate_fn'] | null, pin_memory: boolean, drop_last: boolean, timeout: number, worker_init_fn: Custom['worker_init_fn'] | null, options: { multiprocessing_context?: string | null; generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, collate_fn: Custom['collate_fn'] | null, pin_memory: boolean, drop_last: boolean, timeout: number, options: { worker_init_fn?: Custom['worker_init_fn'] | null; multiprocessing_context?: string | null; generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, collate_fn: Custom['collate_fn'] | null, pin_memory: boolean, drop_last: boolean, options: { timeout?: number; worker_init_fn?: Custom['worker_init_fn'] | null; multiprocessing_context?: string | null; generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, collate_fn: Custom['collate_fn'] | null, pin_memory: boolean, options: { drop_last?: boolean; timeout?: number; worker_init_fn?: Custom['worker_init_fn'] | null; multiprocessing_context?: string | null; generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, collate_fn: Custom['collate_fn'] | null, options: { pin_memory?: boolean; drop_last?: boolean; timeout?: number; worker_init_fn?: Custom['worker_init_fn'] | null; multiprocessing_context?: string | null; generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, options: { collate_fn?: Custom['collate_fn'] | null; pin_memory?: boolean; drop_last?: boolean; timeout?: number; worker_init_fn?: Custom['worker_init_fn'] | null; multiprocessing_context?: string | null; generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, options: { num_workers?: number; collate_fn?: Custom['collate_fn'] | null; pin_memory?: boolean; drop_last?: boolean; timeout?: number; worker_init_fn?: Custom['worker_init_fn'] | null; multiprocessing_context?: string | null; generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, options: { batch_sampler?: Custom['batch_sampler'] | null; num_workers?: number; collate_fn?: Custom['collate_fn'] | null; pin_memory?: boolean; drop_last?: boolean; timeout?: number; worker_init_fn?: Custom['worker_init_fn'] | null; multiprocessing_context?: string | null; generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, options: { sampler?: Custom['sampler'] | null; batch_sampler?: Custom['batch_sampler'] | null; num_workers?: number; collate_fn?: Custom['collate_fn'] | null; pin_memory?: boolean; drop_last?: boolean; timeout?: number; worker_init_fn?: Custom['worker_init_fn'] | null; multiprocessing_context?: string | null; generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, options: { shuffle?: boolean | null; sampler?: Custom['sampler'] | null; batch_sampler?: Custom['batch_sampler'] | null; num_workers?: number; collate_fn?: Custom['collate_fn'] | null; pin_memory?: boolean; drop_last?: boolean; timeout?: number; worker_init_fn?: Custom['worker_init_fn'] | null; multiprocessing_context?: string | null; generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [dataset: Custom['dataset'], options: { batch_size?: number | null; shuffle?: boolean | null; sampler?: Custom['sampler'] | null; batch_sampler?: Custom['batch_sampler'] | null; num_workers?: number; collate_fn?: Custom['collate_fn'] | null; pin_memory?: boolean; drop_last?: boolean; timeout?: number; worker_init_fn?: Custom['worker_init_fn'] | null; multiprocessing_context?: string | null; generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }]
      | [options: { dataset: Custom['dataset']; batch_size?: number | null; shuffle?: boolean | null; sampler?: Custom['sampler'] | null; batch_sampler?: Custom['batch_sampler'] | null; num_workers?: number; collate_fn?: Custom['collate_fn'] | null; pin_memory?: boolean; drop_last?: boolean; timeout?: number; worker_init_fn?: Custom['worker_init_fn'] | null; multiprocessing_context?: string | null; generator?: GeneratorBase | null; prefetch_factor?: number | null; persistent_workers?: boolean; pin_memory_device?: string; in_order?: boolean }];
    values: { dataset: Custom['dataset']; batch_size: number | null; shuffle: boolean | null; sampler: Custom['sampler'] | null; batch_sampler: Custom['batch_sampler'] | null; num_workers: number; collate_fn: Custom['collate_fn'] | null; pin_memory: boolean; drop_last: boolean; timeout: number; worker_init_fn: Custom['worker_init_fn'] | null; multiprocessing_context: string | null; generator: GeneratorBase | null; prefetch_factor: number | null; persistent_workers: boolean; pin_memory_device: string; in_order: boolean };
  };
  'SequentialSampler': {
    args:
      | [data_source: Custom['data_source']]
      | [options: { data_source: Custom['data_source'] }];
    values: { data_source: Custom['data_source'] };
  };
  'RandomSampler': {
    args:
      | [data_source: Custom['data_source'], replacement?: boolean, num_samples?: number | null, generator?: GeneratorBase | null]
      | [data_source: Custom['data_source'], replacement: boolean, num_samples: number | null, options: { generator?: GeneratorBase | null }]
      | [data_source: Custom['data_source'], replacement: boolean, options: { num_samples?: number | null; generator?: GeneratorBase | null }]
      | [data_source: Custom['data_source'], options: { replacement?: boolean; num_samples?: number | null; generator?: GeneratorBase | null }]
      | [options: { data_source: Custom['data_source']; replacement?: boolean; num_samples?: number | null; generator?: GeneratorBase | null }];
    values: { data_source: Custom['data_source']; replacement: boolean; num_samples: number | null; generator: GeneratorBase | null };
  };
  'SubsetRandomSampler': {
    args:
      | [indices: Custom['indices'], generator?: GeneratorBase | null]
      | [indices: Custom['indices'], options: { generator?: GeneratorBase | null }]
      | [options: { indices: Custom['indices']; generator?: GeneratorBase | null }];
    values: { indices: Custom['indices']; generator: GeneratorBase | null };
  };
  'WeightedRandomSampler': {
    args:
      | [weights: Custom['weights'], num_samples: number, replacement?: boolean, generator?: GeneratorBase | null]
      | [weights: Custom['weights'], num_samples: number, replacement: boolean, options: { generator?: GeneratorBase | null }]
      | [weights: Custom['weights'], num_samples: number, options: { replacement?: boolean; generator?: GeneratorBase | null }]
      | [weights: Custom['weights'], options: { num_samples: number; replacement?: boolean; generator?: GeneratorBase | null }]
      | [options: { weights: Custom['weights']; num_samples: number; replacement?: boolean; generator?: GeneratorBase | null }];
    values: { weights: Custom['weights']; num_samples: number; replacement: boolean; generator: GeneratorBase | null };
  };
  'DistributedSampler': {
    args:
      | [dataset: Custom['dataset'], num_replicas: number, rank: number, shuffle?: boolean, seed?: number, drop_last?: boolean]
      | [dataset: Custom['dataset'], num_replicas: number, rank: number, shuffle: boolean, seed: number, options: { drop_last?: boolean }]
      | [dataset: Custom['dataset'], num_replicas: number, rank: number, shuffle: boolean, options: { seed?: number; drop_last?: boolean }]
      | [dataset: Custom['dataset'], num_replicas: number, rank: number, options: { shuffle?: boolean; seed?: number; drop_last?: boolean }]
      | [dataset: Custom['dataset'], num_replicas: number, options: { rank: number; shuffle?: boolean; seed?: number; drop_last?: boolean }]
      | [dataset: Custom['dataset'], options: { num_replicas: number; rank: number; shuffle?: boolean; seed?: number; drop_last?: boolean }]
      | [options: { dataset: Custom['dataset']; num_replicas: number; rank: number; shuffle?: boolean; seed?: number; drop_last?: boolean }];
    values: { dataset: Custom['dataset']; num_replicas: number; rank: number; shuffle: boolean; seed: number; drop_last: boolean };
  };
  'set_epoch': {
    args:
      | [epoch: number]
      | [options: { epoch: number }];
    values: { epoch: number };
  };
  'MNIST': {
    args:
      | [root: string, train?: boolean, transform?: Custom['transform'] | null, target_transform?: Custom['target_transform'] | null, download?: boolean]
      | [root: string, train: boolean, transform: Custom['transform'] | null, target_transform: Custom['target_transform'] | null, options: { download?: boolean }]
      | [root: string, train: boolean, transform: Custom['transform'] | null, options: { target_transform?: Custom['target_transform'] | null; download?: boolean }]
      | [root: string, train: boolean, options: { transform?: Custom['transform'] | null; target_transform?: Custom['target_transform'] | null; download?: boolean }]
      | [root: string, options: { train?: boolean; transform?: Custom['transform'] | null; target_transform?: Custom['target_transform'] | null; download?: boolean }]
      | [options: { root: string; train?: boolean; transform?: Custom['transform'] | null; target_transform?: Custom['target_transform'] | null; download?: boolean }];
    values: { root: string; train: boolean; transform: Custom['transform'] | null; target_transform: Custom['target_transform'] | null; download: boolean };
  };
  'relu': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: { inplace?: boolean }]
      | [options: { input: Tensor; inplace?: boolean }];
    values: { input: Tensor; inplace: boolean };
  };
  'relu_': {
    args:
      | [input: Tensor]
      | [options: { input: Tensor }];
    values: { input: Tensor };
  };
  'relu6': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: { inplace?: boolean }]
      | [options: { input: Tensor; inplace?: boolean }];
    values: { input: Tensor; inplace: boolean };
  };
  'leaky_relu': {
    args:
      | [input: Tensor, negative_slope?: number, inplace?: boolean]
      | [input: Tensor, negative_slope: number, options: { inplace?: boolean }]
      | [input: Tensor, options: { negative_slope?: number; inplace?: boolean }]
      | [options: { input: Tensor; negative_slope?: number; inplace?: boolean }];
    values: { input: Tensor; negative_slope: number; inplace: boolean };
  };
  'leaky_relu_': {
    args:
      | [input: Tensor, negative_slope?: number]
      | [input: Tensor, options: { negative_slope?: number }]
      | [options: { input: Tensor; negative_slope?: number }];
    values: { input: Tensor; negative_slope: number };
  };
  'prelu': {
    args:
      | [input: Tensor, weight: Tensor]
      | [input: Tensor, options: { weight: Tensor }]
      | [options: { input: Tensor; weight: Tensor }];
    values: { input: Tensor; weight: Tensor };
  };
  'rrelu': {
    args:
      | [input: Tensor, lower?: number, upper?: number, training?: boolean, inplace?: boolean]
      | [input: Tensor, lower: number, upper: number, training: boolean, options: { inplace?: boolean }]
      | [input: Tensor, lower: number, upper: number, options: { training?: boolean; inplace?: boolean }]
      | [input: Tensor, lower: number, options: { upper?: number; training?: boolean; inplace?: boolean }]
      | [input: Tensor, options: { lower?: number; upper?: number; training?: boolean; inplace?: boolean }]
      | [options: { input: Tensor; lower?: number; upper?: number; training?: boolean; inplace?: boolean }];
    values: { input: Tensor; lower: number; upper: number; training: boolean; inplace: boolean };
  };
  'rrelu_': {
    args:
      | [input: Tensor, lower?: number, upper?: number, training?: boolean]
      | [input: Tensor, lower: number, upper: number, options: { training?: boolean }]
      | [input: Tensor, lower: number, options: { upper?: number; training?: boolean }]
      | [input: Tensor, options: { lower?: number; upper?: number; training?: boolean }]
      | [options: { input: Tensor; lower?: number; upper?: number; training?: boolean }];
    values: { input: Tensor; lower: number; upper: number; training: boolean };
  };
  'threshold': {
    args:
      | [input: Tensor, threshold: Scalar, value: Scalar, inplace?: boolean]
      | [input: Tensor, threshold: Scalar, value: Scalar, options: { inplace?: boolean }]
      | [input: Tensor, threshold: Scalar, options: { value: Scalar; inplace?: boolean }]
      | [input: Tensor, options: { threshold: Scalar; value: Scalar; inplace?: boolean }]
      | [options: { input: Tensor; threshold: Scalar; value: Scalar; inplace?: boolean }];
    values: { input: Tensor; threshold: Scalar; value: Scalar; inplace: boolean };
  };
  'threshold_': {
    args:
      | [input: Tensor, threshold: Scalar, value: Scalar]
      | [input: Tensor, threshold: Scalar, options: { value: Scalar }]
      | [input: Tensor, options: { threshold: Scalar; value: Scalar }]
      | [options: { input: Tensor; threshold: Scalar; value: Scalar }];
    values: { input: Tensor; threshold: Scalar; value: Scalar };
  };
  'elu': {
    args:
      | [input: Tensor, alpha?: number, inplace?: boolean]
      | [input: Tensor, alpha: number, options: { inplace?: boolean }]
      | [input: Tensor, options: { alpha?: number; inplace?: boolean }]
      | [options: { input: Tensor; alpha?: number; inplace?: boolean }];
    values: { input: Tensor; alpha: number; inplace: boolean };
  };
  'elu_': {
    args:
      | [input: Tensor, alpha?: number]
      | [input: Tensor, options: { alpha?: number }]
      | [options: { input: Tensor; alpha?: number }];
    values: { input: Tensor; alpha: number };
  };
  'celu': {
    args:
      | [input: Tensor, alpha?: number, inplace?: boolean]
      | [input: Tensor, alpha: number, options: { inplace?: boolean }]
      | [input: Tensor, options: { alpha?: number; inplace?: boolean }]
      | [options: { input: Tensor; alpha?: number; inplace?: boolean }];
    values: { input: Tensor; alpha: number; inplace: boolean };
  };
  'celu_': {
    args:
      | [input: Tensor, alpha?: number]
      | [input: Tensor, options: { alpha?: number }]
      | [options: { input: Tensor; alpha?: number }];
    values: { input: Tensor; alpha: number };
  };
  'selu': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: { inplace?: boolean }]
      | [options: { input: Tensor; inplace?: boolean }];
    values: { input: Tensor; inplace: boolean };
  };
  'selu_': {
    args:
      | [input: Tensor]
      | [options: { input: Tensor }];
    values: { input: Tensor };
  };
  'gelu': {
    args:
      | [input: Tensor, options?: { approximate?: 'none' | 'tanh' }]
      | [options: { input: Tensor; approximate?: 'none' | 'tanh' }];
    values: { input: Tensor; approximate: 'none' | 'tanh' };
  };
  'silu': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: { inplace?: boolean }]
      | [options: { input: Tensor; inplace?: boolean }];
    values: { input: Tensor; inplace: boolean };
  };
  'mish': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: { inplace?: boolean }]
      | [options: { input: Tensor; inplace?: boolean }];
    values: { input: Tensor; inplace: boolean };
  };
  'glu': {
    args:
      | [input: Tensor, dim?: number]
      | [input: Tensor, options: { dim?: number }]
      | [options: { input: Tensor; dim?: number }];
    values: { input: Tensor; dim: number };
  };
  'logsigmoid': {
    args:
      | [input: Tensor]
      | [options: { input: Tensor }];
    values: { input: Tensor };
  };
  'softplus': {
    args:
      | [input: Tensor, beta?: number, threshold?: number]
      | [input: Tensor, beta: number, options: { threshold?: number }]
      | [input: Tensor, options: { beta?: number; threshold?: number }]
      | [options: { input: Tensor; beta?: number; threshold?: number }];
    values: { input: Tensor; beta: number; threshold: number };
  };
  'hardsigmoid': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: { inplace?: boolean }]
      | [options: { input: Tensor; inplace?: boolean }];
    values: { input: Tensor; inplace: boolean };
  };
  'hardswish': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: { inplace?: boolean }]
      | [options: { input: Tensor; inplace?: boolean }];
    values: { input: Tensor; inplace: boolean };
  };
  'hardshrink': {
    args:
      | [input: Tensor, lambd?: number]
      | [input: Tensor, options: { lambd?: number }]
      | [options: { input: Tensor; lambd?: number }];
    values: { input: Tensor; lambd: number };
  };
  'softshrink': {
    args:
      | [input: Tensor, lambd?: number]
      | [input: Tensor, options: { lambd?: number }]
      | [options: { input: Tensor; lambd?: number }];
    values: { input: Tensor; lambd: number };
  };
  'hardtanh': {
    args:
      | [input: Tensor, min_val?: number, max_val?: number, inplace?: boolean]
      | [input: Tensor, min_val: number, max_val: number, options: { inplace?: boolean }]
      | [input: Tensor, min_val: number, options: { max_val?: number; inplace?: boolean }]
      | [input: Tensor, options: { min_val?: number; max_val?: number; inplace?: boolean }]
      | [options: { input: Tensor; min_val?: number; max_val?: number; inplace?: boolean }];
    values: { input: Tensor; min_val: number; max_val: number; inplace: boolean };
  };
  'hardtanh_': {
    args:
      | [input: Tensor, min_val?: number, max_val?: number]
      | [input: Tensor, min_val: number, options: { max_val?: number }]
      | [input: Tensor, options: { min_val?: number; max_val?: number }]
      | [options: { input: Tensor; min_val?: number; max_val?: number }];
    values: { input: Tensor; min_val: number; max_val: number };
  };
  'tanhshrink': {
    args:
      | [input: Tensor]
      | [options: { input: Tensor }];
    values: { input: Tensor };
  };
  'softsign': {
    args:
      | [input: Tensor]
      | [options: { input: Tensor }];
    values: { input: Tensor };
  };
  'adaptive_avg_poolNd': {
    args:
      | [input: Tensor, output_size: number | readonly (number | null)[]]
      | [input: Tensor, options: { output_size: number | readonly (number | null)[] }]
      | [options: { input: Tensor; output_size: number | readonly (number | null)[] }];
    values: { input: Tensor; output_size: number | readonly (number | null)[] };
  };
  'adaptive_max_poolNd': {
    args:
      | [input: Tensor, output_size: number | readonly (number | null)[], return_indices?: Custom['return_indices']]
      | [input: Tensor, output_size: number | readonly (number | null)[], options: { return_indices?: Custom['return_indices'] }]
      | [input: Tensor, options: { output_size: number | readonly (number | null)[]; return_indices?: Custom['return_indices'] }]
      | [options: { input: Tensor; output_size: number | readonly (number | null)[]; return_indices?: Custom['return_indices'] }];
    values: { input: Tensor; output_size: number | readonly (number | null)[]; return_indices: Custom['return_indices'] };
  };
  'fractional_max_poolNd': {
    args:
      | [input: Tensor, kernel_size: number | readonly number[], output_size?: number | readonly number[] | null, output_ratio?: number | readonly number[] | null, return_indices?: Custom['return_indices'], _random_samples?: Tensor | null]
      | [input: Tensor, kernel_size: number | readonly number[], output_size: number | readonly number[] | null, output_ratio: number | readonly number[] | null, return_indices: Custom['return_indices'], options: { _random_samples?: Tensor | null }]
      | [input: Tensor, kernel_size: number | readonly number[], output_size: number | readonly number[] | null, output_ratio: number | readonly number[] | null, options: { return_indices?: Custom['return_indices']; _random_samples?: Tensor | null }]
      | [input: Tensor, kernel_size: number | readonly number[], output_size: number | readonly number[] | null, options: { output_ratio?: number | readonly number[] | null; return_indices?: Custom['return_indices']; _random_samples?: Tensor | null }]
      | [input: Tensor, kernel_size: number | readonly number[], options: { output_size?: number | readonly number[] | null; output_ratio?: number | readonly number[] | null; return_indices?: Custom['return_indices']; _random_samples?: Tensor | null }]
      | [input: Tensor, options: { kernel_size: number | readonly number[]; output_size?: number | readonly number[] | null; output_ratio?: number | readonly number[] | null; return_indices?: Custom['return_indices']; _random_samples?: Tensor | null }]
      | [options: { input: Tensor; kernel_size: number | readonly number[]; output_size?: number | readonly number[] | null; output_ratio?: number | readonly number[] | null; return_indices?: Custom['return_indices']; _random_samples?: Tensor | null }];
    values: { input: Tensor; kernel_size: number | readonly number[]; output_size: number | readonly number[] | null; output_ratio: number | readonly number[] | null; return_indices: Custom['return_indices']; _random_samples: Tensor | null };
  };
  'cross_entropy': {
    args:
      | [input: Tensor, target: Tensor, weight?: Tensor | null, size_average?: boolean | null, ignore_index?: number, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', label_smoothing?: number]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, ignore_index: number, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: { label_smoothing?: number }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, ignore_index: number, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum'; label_smoothing?: number }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, ignore_index: number, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; label_smoothing?: number }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, options: { ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; label_smoothing?: number }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, options: { size_average?: boolean | null; ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; label_smoothing?: number }]
      | [input: Tensor, target: Tensor, options: { weight?: Tensor | null; size_average?: boolean | null; ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; label_smoothing?: number }]
      | [input: Tensor, options: { target: Tensor; weight?: Tensor | null; size_average?: boolean | null; ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; label_smoothing?: number }]
      | [options: { input: Tensor; target: Tensor; weight?: Tensor | null; size_average?: boolean | null; ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; label_smoothing?: number }];
    values: { input: Tensor; target: Tensor; weight: Tensor | null; size_average: boolean | null; ignore_index: number; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; label_smoothing: number };
  };
  'nll_loss': {
    args:
      | [input: Tensor, target: Tensor, weight?: Tensor | null, size_average?: boolean | null, ignore_index?: number, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, ignore_index: number, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, ignore_index: number, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, options: { ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, options: { size_average?: boolean | null; ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: { weight?: Tensor | null; size_average?: boolean | null; ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor; weight?: Tensor | null; size_average?: boolean | null; ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor; weight?: Tensor | null; size_average?: boolean | null; ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; weight: Tensor | null; size_average: boolean | null; ignore_index: number; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'binary_cross_entropy': {
    args:
      | [input: Tensor, target: Tensor, weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: { weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor; weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor; weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'binary_cross_entropy_with_logits': {
    args:
      | [input: Tensor, target: Tensor, weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', pos_weight?: Tensor | null]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: { pos_weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum'; pos_weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; pos_weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; pos_weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, options: { weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; pos_weight?: Tensor | null }]
      | [input: Tensor, options: { target: Tensor; weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; pos_weight?: Tensor | null }]
      | [options: { input: Tensor; target: Tensor; weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; pos_weight?: Tensor | null }];
    values: { input: Tensor; target: Tensor; weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; pos_weight: Tensor | null };
  };
  'linear_cross_entropy': {
    args:
      | [input: Tensor, linear_weight: Tensor, target: Tensor, options?: { linear_bias?: Tensor | null; weight?: Tensor | null; reduction?: 'none' | 'mean' | 'sum'; ignore_index?: number | null; label_smoothing?: number }]
      | [input: Tensor, linear_weight: Tensor, options: { target: Tensor; linear_bias?: Tensor | null; weight?: Tensor | null; reduction?: 'none' | 'mean' | 'sum'; ignore_index?: number | null; label_smoothing?: number }]
      | [input: Tensor, options: { linear_weight: Tensor; target: Tensor; linear_bias?: Tensor | null; weight?: Tensor | null; reduction?: 'none' | 'mean' | 'sum'; ignore_index?: number | null; label_smoothing?: number }]
      | [options: { input: Tensor; linear_weight: Tensor; target: Tensor; linear_bias?: Tensor | null; weight?: Tensor | null; reduction?: 'none' | 'mean' | 'sum'; ignore_index?: number | null; label_smoothing?: number }];
    values: { input: Tensor; linear_weight: Tensor; target: Tensor; linear_bias: Tensor | null; weight: Tensor | null; reduction: 'none' | 'mean' | 'sum'; ignore_index: number | null; label_smoothing: number };
  };
  'multilabel_soft_margin_loss': {
    args:
      | [input: Tensor, target: Tensor, weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: { weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor; weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor; weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'kl_div': {
    args:
      | [input: Tensor, target: Tensor, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'batchmean' | 'mean' | 'sum', log_target?: boolean]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'batchmean' | 'mean' | 'sum', options: { log_target?: boolean }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'batchmean' | 'mean' | 'sum'; log_target?: boolean }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'batchmean' | 'mean' | 'sum'; log_target?: boolean }]
      | [input: Tensor, target: Tensor, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'batchmean' | 'mean' | 'sum'; log_target?: boolean }]
      | [input: Tensor, options: { target: Tensor; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'batchmean' | 'mean' | 'sum'; log_target?: boolean }]
      | [options: { input: Tensor; target: Tensor; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'batchmean' | 'mean' | 'sum'; log_target?: boolean }];
    values: { input: Tensor; target: Tensor; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'batchmean' | 'mean' | 'sum'; log_target: boolean };
  };
  'ctc_loss': {
    args:
      | [log_probs: Tensor, targets: Tensor, input_lengths: Custom['input_lengths'], target_lengths: Custom['target_lengths'], blank?: number, reduction?: 'none' | 'mean' | 'sum', zero_infinity?: boolean]
      | [log_probs: Tensor, targets: Tensor, input_lengths: Custom['input_lengths'], target_lengths: Custom['target_lengths'], blank: number, reduction: 'none' | 'mean' | 'sum', options: { zero_infinity?: boolean }]
      | [log_probs: Tensor, targets: Tensor, input_lengths: Custom['input_lengths'], target_lengths: Custom['target_lengths'], blank: number, options: { reduction?: 'none' | 'mean' | 'sum'; zero_infinity?: boolean }]
      | [log_probs: Tensor, targets: Tensor, input_lengths: Custom['input_lengths'], target_lengths: Custom['target_lengths'], options: { blank?: number; reduction?: 'none' | 'mean' | 'sum'; zero_infinity?: boolean }]
      | [log_probs: Tensor, targets: Tensor, input_lengths: Custom['input_lengths'], options: { target_lengths: Custom['target_lengths']; blank?: number; reduction?: 'none' | 'mean' | 'sum'; zero_infinity?: boolean }]
      | [log_probs: Tensor, targets: Tensor, options: { input_lengths: Custom['input_lengths']; target_lengths: Custom['target_lengths']; blank?: number; reduction?: 'none' | 'mean' | 'sum'; zero_infinity?: boolean }]
      | [log_probs: Tensor, options: { targets: Tensor; input_lengths: Custom['input_lengths']; target_lengths: Custom['target_lengths']; blank?: number; reduction?: 'none' | 'mean' | 'sum'; zero_infinity?: boolean }]
      | [options: { log_probs: Tensor; targets: Tensor; input_lengths: Custom['input_lengths']; target_lengths: Custom['target_lengths']; blank?: number; reduction?: 'none' | 'mean' | 'sum'; zero_infinity?: boolean }];
    values: { log_probs: Tensor; targets: Tensor; input_lengths: Custom['input_lengths']; target_lengths: Custom['target_lengths']; blank: number; reduction: 'none' | 'mean' | 'sum'; zero_infinity: boolean };
  };
  'convNd': {
    args:
      | [input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: Custom['padding'], dilation?: number | readonly number[], groups?: number]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: Custom['padding'], dilation: number | readonly number[], options: { groups?: number }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: Custom['padding'], options: { dilation?: number | readonly number[]; groups?: number }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: { padding?: Custom['padding']; dilation?: number | readonly number[]; groups?: number }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: number | readonly number[]; padding?: Custom['padding']; dilation?: number | readonly number[]; groups?: number }]
      | [input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: number | readonly number[]; padding?: Custom['padding']; dilation?: number | readonly number[]; groups?: number }]
      | [input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: Custom['padding']; dilation?: number | readonly number[]; groups?: number }]
      | [options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: Custom['padding']; dilation?: number | readonly number[]; groups?: number }];
    values: { input: Tensor; weight: Tensor; bias: Tensor | null; stride: number | readonly number[]; padding: Custom['padding']; dilation: number | readonly number[]; groups: number };
  };
  'conv_transposeNd': {
    args:
      | [input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: number | readonly number[], output_padding?: number | readonly number[], groups?: number, dilation?: number | readonly number[]]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, options: { dilation?: number | readonly number[] }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], options: { groups?: number; dilation?: number | readonly number[] }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], options: { output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: { padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, options: { stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }]
      | [input: Tensor, weight: Tensor, options: { bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }]
      | [input: Tensor, options: { weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }]
      | [options: { input: Tensor; weight: Tensor; bias?: Tensor | null; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; dilation?: number | readonly number[] }];
    values: { input: Tensor; weight: Tensor; bias: Tensor | null; stride: number | readonly number[]; padding: number | readonly number[]; output_padding: number | readonly number[]; groups: number; dilation: number | readonly number[] };
  };
  'conv_tbc': {
    args:
      | [input: Tensor, weight: Tensor, bias: Tensor, pad?: number]
      | [input: Tensor, weight: Tensor, bias: Tensor, options: { pad?: number }]
      | [input: Tensor, weight: Tensor, options: { bias: Tensor; pad?: number }]
      | [input: Tensor, options: { weight: Tensor; bias: Tensor; pad?: number }]
      | [options: { input: Tensor; weight: Tensor; bias: Tensor; pad?: number }];
    values: { input: Tensor; weight: Tensor; bias: Tensor; pad: number };
  };
  'pairwise_distance': {
    args:
      | [x1: Tensor, x2: Tensor, p?: number, eps?: number, keepdim?: boolean]
      | [x1: Tensor, x2: Tensor, p: number, eps: number, options: { keepdim?: boolean }]
      | [x1: Tensor, x2: Tensor, p: number, options: { eps?: number; keepdim?: boolean }]
      | [x1: Tensor, x2: Tensor, options: { p?: number; eps?: number; keepdim?: boolean }]
      | [x1: Tensor, options: { x2: Tensor; p?: number; eps?: number; keepdim?: boolean }]
      | [options: { x1: Tensor; x2: Tensor; p?: number; eps?: number; keepdim?: boolean }];
    values: { x1: Tensor; x2: Tensor; p: number; eps: number; keepdim: boolean };
  };
  'cosine_similarity': {
    args:
      | [x1: Tensor, x2: Tensor, dim?: number, eps?: number]
      | [x1: Tensor, x2: Tensor, dim: number, options: { eps?: number }]
      | [x1: Tensor, x2: Tensor, options: { dim?: number; eps?: number }]
      | [x1: Tensor, options: { x2: Tensor; dim?: number; eps?: number }]
      | [options: { x1: Tensor; x2: Tensor; dim?: number; eps?: number }];
    values: { x1: Tensor; x2: Tensor; dim: number; eps: number };
  };
  'pdist': {
    args:
      | [input: Tensor, p?: number]
      | [input: Tensor, options: { p?: number }]
      | [options: { input: Tensor; p?: number }];
    values: { input: Tensor; p: number };
  };
  'dropout': {
    args:
      | [input: Tensor, p?: number, training?: boolean, inplace?: boolean]
      | [input: Tensor, p: number, training: boolean, options: { inplace?: boolean }]
      | [input: Tensor, p: number, options: { training?: boolean; inplace?: boolean }]
      | [input: Tensor, options: { p?: number; training?: boolean; inplace?: boolean }]
      | [options: { input: Tensor; p?: number; training?: boolean; inplace?: boolean }];
    values: { input: Tensor; p: number; training: boolean; inplace: boolean };
  };
  'alpha_dropout': {
    args:
      | [input: Tensor, p?: number, training?: boolean, inplace?: boolean]
      | [input: Tensor, p: number, training: boolean, options: { inplace?: boolean }]
      | [input: Tensor, p: number, options: { training?: boolean; inplace?: boolean }]
      | [input: Tensor, options: { p?: number; training?: boolean; inplace?: boolean }]
      | [options: { input: Tensor; p?: number; training?: boolean; inplace?: boolean }];
    values: { input: Tensor; p: number; training: boolean; inplace: boolean };
  };
  'feature_alpha_dropout': {
    args:
      | [input: Tensor, p?: number, training?: boolean, inplace?: boolean]
      | [input: Tensor, p: number, training: boolean, options: { inplace?: boolean }]
      | [input: Tensor, p: number, options: { training?: boolean; inplace?: boolean }]
      | [input: Tensor, options: { p?: number; training?: boolean; inplace?: boolean }]
      | [options: { input: Tensor; p?: number; training?: boolean; inplace?: boolean }];
    values: { input: Tensor; p: number; training: boolean; inplace: boolean };
  };
  'dropoutNd': {
    args:
      | [input: Tensor, p?: number, training?: boolean, inplace?: boolean]
      | [input: Tensor, p: number, training: boolean, options: { inplace?: boolean }]
      | [input: Tensor, p: number, options: { training?: boolean; inplace?: boolean }]
      | [input: Tensor, options: { p?: number; training?: boolean; inplace?: boolean }]
      | [options: { input: Tensor; p?: number; training?: boolean; inplace?: boolean }];
    values: { input: Tensor; p: number; training: boolean; inplace: boolean };
  };
  'one_hot': {
    args:
      | [tensor: Tensor, num_classes?: number]
      | [tensor: Tensor, options: { num_classes?: number }]
      | [options: { tensor: Tensor; num_classes?: number }];
    values: { tensor: Tensor; num_classes: number };
  };
  'embedding': {
    args:
      | [input: Tensor, weight: Tensor, padding_idx?: number | null, max_norm?: number | null, norm_type?: number, scale_grad_by_freq?: boolean, sparse?: boolean]
      | [input: Tensor, weight: Tensor, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, options: { sparse?: boolean }]
      | [input: Tensor, weight: Tensor, padding_idx: number | null, max_norm: number | null, norm_type: number, options: { scale_grad_by_freq?: boolean; sparse?: boolean }]
      | [input: Tensor, weight: Tensor, padding_idx: number | null, max_norm: number | null, options: { norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean }]
      | [input: Tensor, weight: Tensor, padding_idx: number | null, options: { max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean }]
      | [input: Tensor, weight: Tensor, options: { padding_idx?: number | null; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean }]
      | [input: Tensor, options: { weight: Tensor; padding_idx?: number | null; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean }]
      | [options: { input: Tensor; weight: Tensor; padding_idx?: number | null; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean }];
    values: { input: Tensor; weight: Tensor; padding_idx: number | null; max_norm: number | null; norm_type: number; scale_grad_by_freq: boolean; sparse: boolean };
  };
  'embedding_bag': {
    args:
      | [input: Tensor, weight: Tensor, offsets?: Tensor | null, max_norm?: number | null, norm_type?: number, scale_grad_by_freq?: boolean, mode?: 'sum' | 'mean' | 'max', sparse?: boolean, per_sample_weights?: Tensor | null, include_last_offset?: boolean, padding_idx?: number | null]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, per_sample_weights: Tensor | null, include_last_offset: boolean, options: { padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, per_sample_weights: Tensor | null, options: { include_last_offset?: boolean; padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, options: { per_sample_weights?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', options: { sparse?: boolean; per_sample_weights?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, options: { mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; per_sample_weights?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, norm_type: number, options: { scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; per_sample_weights?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, options: { norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; per_sample_weights?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, options: { max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; per_sample_weights?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, options: { offsets?: Tensor | null; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; per_sample_weights?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null }]
      | [input: Tensor, options: { weight: Tensor; offsets?: Tensor | null; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; per_sample_weights?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null }]
      | [options: { input: Tensor; weight: Tensor; offsets?: Tensor | null; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; per_sample_weights?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null }];
    values: { input: Tensor; weight: Tensor; offsets: Tensor | null; max_norm: number | null; norm_type: number; scale_grad_by_freq: boolean; mode: 'sum' | 'mean' | 'max'; sparse: boolean; per_sample_weights: Tensor | null; include_last_offset: boolean; padding_idx: number | null };
  };
  'linear': {
    args:
      | [input: Tensor, weight: Tensor, bias?: Tensor | null]
      | [input: Tensor, weight: Tensor, options: { bias?: Tensor | null }]
      | [input: Tensor, options: { weight: Tensor; bias?: Tensor | null }]
      | [options: { input: Tensor; weight: Tensor; bias?: Tensor | null }];
    values: { input: Tensor; weight: Tensor; bias: Tensor | null };
  };
  'bilinear': {
    args:
      | [input1: Tensor, input2: Tensor, weight: Tensor, bias?: Tensor | null]
      | [input1: Tensor, input2: Tensor, weight: Tensor, options: { bias?: Tensor | null }]
      | [input1: Tensor, input2: Tensor, options: { weight: Tensor; bias?: Tensor | null }]
      | [input1: Tensor, options: { input2: Tensor; weight: Tensor; bias?: Tensor | null }]
      | [options: { input1: Tensor; input2: Tensor; weight: Tensor; bias?: Tensor | null }];
    values: { input1: Tensor; input2: Tensor; weight: Tensor; bias: Tensor | null };
  };
  'soft_margin_loss': {
    args:
      | [input: Tensor, target: Tensor, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'hinge_embedding_loss': {
    args:
      | [input: Tensor, target: Tensor, margin?: number, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, margin: number, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, margin: number, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, margin: number, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: { margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor; margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor; margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; margin: number; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'margin_ranking_loss': {
    args:
      | [input1: Tensor, input2: Tensor, target: Tensor, margin?: number, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input1: Tensor, input2: Tensor, target: Tensor, margin: number, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, target: Tensor, margin: number, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, target: Tensor, margin: number, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, target: Tensor, options: { margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, options: { target: Tensor; margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, options: { input2: Tensor; target: Tensor; margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input1: Tensor; input2: Tensor; target: Tensor; margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { input1: Tensor; input2: Tensor; target: Tensor; margin: number; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'cosine_embedding_loss': {
    args:
      | [input1: Tensor, input2: Tensor, target: Tensor, margin?: number, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input1: Tensor, input2: Tensor, target: Tensor, margin: number, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, target: Tensor, margin: number, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, target: Tensor, margin: number, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, target: Tensor, options: { margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, options: { target: Tensor; margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, options: { input2: Tensor; target: Tensor; margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input1: Tensor; input2: Tensor; target: Tensor; margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { input1: Tensor; input2: Tensor; target: Tensor; margin: number; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'multi_margin_loss': {
    args:
      | [input: Tensor, target: Tensor, p?: number, margin?: number, weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, p: number, margin: number, weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, p: number, margin: number, weight: Tensor | null, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, p: number, margin: number, weight: Tensor | null, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, p: number, margin: number, options: { weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, p: number, options: { margin?: number; weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: { p?: number; margin?: number; weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor; p?: number; margin?: number; weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor; p?: number; margin?: number; weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; p: number; margin: number; weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'multilabel_margin_loss': {
    args:
      | [input: Tensor, target: Tensor, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'triplet_margin_loss': {
    args:
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin?: number, p?: number, eps?: number, swap?: boolean, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin: number, p: number, eps: number, swap: boolean, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin: number, p: number, eps: number, swap: boolean, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin: number, p: number, eps: number, swap: boolean, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin: number, p: number, eps: number, options: { swap?: boolean; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin: number, p: number, options: { eps?: number; swap?: boolean; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin: number, options: { p?: number; eps?: number; swap?: boolean; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, negative: Tensor, options: { margin?: number; p?: number; eps?: number; swap?: boolean; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, options: { negative: Tensor; margin?: number; p?: number; eps?: number; swap?: boolean; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, options: { positive: Tensor; negative: Tensor; margin?: number; p?: number; eps?: number; swap?: boolean; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { anchor: Tensor; positive: Tensor; negative: Tensor; margin?: number; p?: number; eps?: number; swap?: boolean; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { anchor: Tensor; positive: Tensor; negative: Tensor; margin: number; p: number; eps: number; swap: boolean; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'triplet_margin_with_distance_loss': {
    args:
      | [anchor: Tensor, positive: Tensor, negative: Tensor, options?: { distance_function?: Custom['distance_function'] | null; margin?: number; swap?: boolean; reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, options: { negative: Tensor; distance_function?: Custom['distance_function'] | null; margin?: number; swap?: boolean; reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, options: { positive: Tensor; negative: Tensor; distance_function?: Custom['distance_function'] | null; margin?: number; swap?: boolean; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { anchor: Tensor; positive: Tensor; negative: Tensor; distance_function?: Custom['distance_function'] | null; margin?: number; swap?: boolean; reduction?: 'none' | 'mean' | 'sum' }];
    values: { anchor: Tensor; positive: Tensor; negative: Tensor; distance_function: Custom['distance_function'] | null; margin: number; swap: boolean; reduction: 'none' | 'mean' | 'sum' };
  };
  'batch_norm': {
    args:
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight?: Tensor | null, bias?: Tensor | null, training?: boolean, momentum?: number, eps?: number]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, bias: Tensor | null, training: boolean, momentum: number, options: { eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, bias: Tensor | null, training: boolean, options: { momentum?: number; eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, bias: Tensor | null, options: { training?: boolean; momentum?: number; eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, options: { bias?: Tensor | null; training?: boolean; momentum?: number; eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, options: { weight?: Tensor | null; bias?: Tensor | null; training?: boolean; momentum?: number; eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, options: { running_var: Tensor | null; weight?: Tensor | null; bias?: Tensor | null; training?: boolean; momentum?: number; eps?: number }]
      | [input: Tensor, options: { running_mean: Tensor | null; running_var: Tensor | null; weight?: Tensor | null; bias?: Tensor | null; training?: boolean; momentum?: number; eps?: number }]
      | [options: { input: Tensor; running_mean: Tensor | null; running_var: Tensor | null; weight?: Tensor | null; bias?: Tensor | null; training?: boolean; momentum?: number; eps?: number }];
    values: { input: Tensor; running_mean: Tensor | null; running_var: Tensor | null; weight: Tensor | null; bias: Tensor | null; training: boolean; momentum: number; eps: number };
  };
  'instance_norm': {
    args:
      | [input: Tensor, running_mean?: Tensor | null, running_var?: Tensor | null, weight?: Tensor | null, bias?: Tensor | null, use_input_stats?: boolean, momentum?: number, eps?: number]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, bias: Tensor | null, use_input_stats: boolean, momentum: number, options: { eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, bias: Tensor | null, use_input_stats: boolean, options: { momentum?: number; eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, bias: Tensor | null, options: { use_input_stats?: boolean; momentum?: number; eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, options: { bias?: Tensor | null; use_input_stats?: boolean; momentum?: number; eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, options: { weight?: Tensor | null; bias?: Tensor | null; use_input_stats?: boolean; momentum?: number; eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, options: { running_var?: Tensor | null; weight?: Tensor | null; bias?: Tensor | null; use_input_stats?: boolean; momentum?: number; eps?: number }]
      | [input: Tensor, options: { running_mean?: Tensor | null; running_var?: Tensor | null; weight?: Tensor | null; bias?: Tensor | null; use_input_stats?: boolean; momentum?: number; eps?: number }]
      | [options: { input: Tensor; running_mean?: Tensor | null; running_var?: Tensor | null; weight?: Tensor | null; bias?: Tensor | null; use_input_stats?: boolean; momentum?: number; eps?: number }];
    values: { input: Tensor; running_mean: Tensor | null; running_var: Tensor | null; weight: Tensor | null; bias: Tensor | null; use_input_stats: boolean; momentum: number; eps: number };
  };
  'group_norm': {
    args:
      | [input: Tensor, num_groups: number, weight?: Tensor | null, bias?: Tensor | null, eps?: number]
      | [input: Tensor, num_groups: number, weight: Tensor | null, bias: Tensor | null, options: { eps?: number }]
      | [input: Tensor, num_groups: number, weight: Tensor | null, options: { bias?: Tensor | null; eps?: number }]
      | [input: Tensor, num_groups: number, options: { weight?: Tensor | null; bias?: Tensor | null; eps?: number }]
      | [input: Tensor, options: { num_groups: number; weight?: Tensor | null; bias?: Tensor | null; eps?: number }]
      | [options: { input: Tensor; num_groups: number; weight?: Tensor | null; bias?: Tensor | null; eps?: number }];
    values: { input: Tensor; num_groups: number; weight: Tensor | null; bias: Tensor | null; eps: number };
  };
  'layer_norm': {
    args:
      | [input: Tensor, normalized_shape: readonly number[], weight?: Tensor | null, bias?: Tensor | null, eps?: number]
      | [input: Tensor, normalized_shape: readonly number[], weight: Tensor | null, bias: Tensor | null, options: { eps?: number }]
      | [input: Tensor, normalized_shape: readonly number[], weight: Tensor | null, options: { bias?: Tensor | null; eps?: number }]
      | [input: Tensor, normalized_shape: readonly number[], options: { weight?: Tensor | null; bias?: Tensor | null; eps?: number }]
      | [input: Tensor, options: { normalized_shape: readonly number[]; weight?: Tensor | null; bias?: Tensor | null; eps?: number }]
      | [options: { input: Tensor; normalized_shape: readonly number[]; weight?: Tensor | null; bias?: Tensor | null; eps?: number }];
    values: { input: Tensor; normalized_shape: readonly number[]; weight: Tensor | null; bias: Tensor | null; eps: number };
  };
  'rms_norm': {
    args:
      | [input: Tensor, normalized_shape: readonly number[], weight?: Tensor | null, eps?: number | null]
      | [input: Tensor, normalized_shape: readonly number[], weight: Tensor | null, options: { eps?: number | null }]
      | [input: Tensor, normalized_shape: readonly number[], options: { weight?: Tensor | null; eps?: number | null }]
      | [input: Tensor, options: { normalized_shape: readonly number[]; weight?: Tensor | null; eps?: number | null }]
      | [options: { input: Tensor; normalized_shape: readonly number[]; weight?: Tensor | null; eps?: number | null }];
    values: { input: Tensor; normalized_shape: readonly number[]; weight: Tensor | null; eps: number | null };
  };
  'local_response_norm': {
    args:
      | [input: Tensor, size: number, alpha?: number, beta?: number, k?: number]
      | [input: Tensor, size: number, alpha: number, beta: number, options: { k?: number }]
      | [input: Tensor, size: number, alpha: number, options: { beta?: number; k?: number }]
      | [input: Tensor, size: number, options: { alpha?: number; beta?: number; k?: number }]
      | [input: Tensor, options: { size: number; alpha?: number; beta?: number; k?: number }]
      | [options: { input: Tensor; size: number; alpha?: number; beta?: number; k?: number }];
    values: { input: Tensor; size: number; alpha: number; beta: number; k: number };
  };
  'normalize': {
    args:
      | [input: Tensor, p?: number, dim?: number | readonly number[] | null, eps?: number, out?: Tensor | null]
      | [input: Tensor, p: number, dim: number | readonly number[] | null, eps: number, options: { out?: Tensor | null }]
      | [input: Tensor, p: number, dim: number | readonly number[] | null, options: { eps?: number; out?: Tensor | null }]
      | [input: Tensor, p: number, options: { dim?: number | readonly number[] | null; eps?: number; out?: Tensor | null }]
      | [input: Tensor, options: { p?: number; dim?: number | readonly number[] | null; eps?: number; out?: Tensor | null }]
      | [options: { input: Tensor; p?: number; dim?: number | readonly number[] | null; eps?: number; out?: Tensor | null }];
    values: { input: Tensor; p: number; dim: number | readonly number[] | null; eps: number; out: Tensor | null };
  };
  'max_poolNd': {
    args:
      | [input: Tensor, kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], dilation?: number | readonly number[], ceil_mode?: boolean, return_indices?: Custom['return_indices']]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], dilation: number | readonly number[], ceil_mode: boolean, options: { return_indices?: Custom['return_indices'] }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], dilation: number | readonly number[], options: { ceil_mode?: boolean; return_indices?: Custom['return_indices'] }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: { dilation?: number | readonly number[]; ceil_mode?: boolean; return_indices?: Custom['return_indices'] }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: { padding?: number | readonly number[]; dilation?: number | readonly number[]; ceil_mode?: boolean; return_indices?: Custom['return_indices'] }]
      | [input: Tensor, kernel_size: number | readonly number[], options: { stride?: number | readonly number[] | null; padding?: number | readonly number[]; dilation?: number | readonly number[]; ceil_mode?: boolean; return_indices?: Custom['return_indices'] }]
      | [input: Tensor, options: { kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[]; dilation?: number | readonly number[]; ceil_mode?: boolean; return_indices?: Custom['return_indices'] }]
      | [options: { input: Tensor; kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[]; dilation?: number | readonly number[]; ceil_mode?: boolean; return_indices?: Custom['return_indices'] }];
    values: { input: Tensor; kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; dilation: number | readonly number[]; ceil_mode: boolean; return_indices: Custom['return_indices'] };
  };
  'avg_pool1d': {
    args:
      | [input: Tensor, kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], ceil_mode?: boolean, count_include_pad?: boolean]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], ceil_mode: boolean, options: { count_include_pad?: boolean }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: { ceil_mode?: boolean; count_include_pad?: boolean }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: { padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean }]
      | [input: Tensor, kernel_size: number | readonly number[], options: { stride?: number | readonly number[] | null; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean }]
      | [input: Tensor, options: { kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean }]
      | [options: { input: Tensor; kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean }];
    values: { input: Tensor; kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; ceil_mode: boolean; count_include_pad: boolean };
  };
  'avg_poolNd': {
    args:
      | [input: Tensor, kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], ceil_mode?: boolean, count_include_pad?: boolean, divisor_override?: number | null]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], ceil_mode: boolean, count_include_pad: boolean, options: { divisor_override?: number | null }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], ceil_mode: boolean, options: { count_include_pad?: boolean; divisor_override?: number | null }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: { ceil_mode?: boolean; count_include_pad?: boolean; divisor_override?: number | null }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: { padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean; divisor_override?: number | null }]
      | [input: Tensor, kernel_size: number | readonly number[], options: { stride?: number | readonly number[] | null; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean; divisor_override?: number | null }]
      | [input: Tensor, options: { kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean; divisor_override?: number | null }]
      | [options: { input: Tensor; kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean; divisor_override?: number | null }];
    values: { input: Tensor; kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; ceil_mode: boolean; count_include_pad: boolean; divisor_override: number | null };
  };
  'lp_poolNd': {
    args:
      | [input: Tensor, norm_type: number, kernel_size: number | readonly number[], stride?: number | readonly number[] | null, ceil_mode?: boolean]
      | [input: Tensor, norm_type: number, kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: { ceil_mode?: boolean }]
      | [input: Tensor, norm_type: number, kernel_size: number | readonly number[], options: { stride?: number | readonly number[] | null; ceil_mode?: boolean }]
      | [input: Tensor, norm_type: number, options: { kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; ceil_mode?: boolean }]
      | [input: Tensor, options: { norm_type: number; kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; ceil_mode?: boolean }]
      | [options: { input: Tensor; norm_type: number; kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; ceil_mode?: boolean }];
    values: { input: Tensor; norm_type: number; kernel_size: number | readonly number[]; stride: number | readonly number[] | null; ceil_mode: boolean };
  };
  'max_unpoolNd': {
    args:
      | [input: Tensor, indices: Tensor, kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], output_size?: readonly number[] | null]
      | [input: Tensor, indices: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: { output_size?: readonly number[] | null }]
      | [input: Tensor, indices: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: { padding?: number | readonly number[]; output_size?: readonly number[] | null }]
      | [input: Tensor, indices: Tensor, kernel_size: number | readonly number[], options: { stride?: number | readonly number[] | null; padding?: number | readonly number[]; output_size?: readonly number[] | null }]
      | [input: Tensor, indices: Tensor, options: { kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[]; output_size?: readonly number[] | null }]
      | [input: Tensor, options: { indices: Tensor; kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[]; output_size?: readonly number[] | null }]
      | [options: { input: Tensor; indices: Tensor; kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[]; output_size?: readonly number[] | null }];
    values: { input: Tensor; indices: Tensor; kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; output_size: readonly number[] | null };
  };
  'pad': {
    args:
      | [input: Tensor, pad: readonly number[], mode?: 'constant' | 'reflect' | 'replicate' | 'circular', value?: number | null]
      | [input: Tensor, pad: readonly number[], mode: 'constant' | 'reflect' | 'replicate' | 'circular', options: { value?: number | null }]
      | [input: Tensor, pad: readonly number[], options: { mode?: 'constant' | 'reflect' | 'replicate' | 'circular'; value?: number | null }]
      | [input: Tensor, options: { pad: readonly number[]; mode?: 'constant' | 'reflect' | 'replicate' | 'circular'; value?: number | null }]
      | [options: { input: Tensor; pad: readonly number[]; mode?: 'constant' | 'reflect' | 'replicate' | 'circular'; value?: number | null }];
    values: { input: Tensor; pad: readonly number[]; mode: 'constant' | 'reflect' | 'replicate' | 'circular'; value: number | null };
  };
  'pixel_shuffle': {
    args:
      | [input: Tensor, upscale_factor: number]
      | [input: Tensor, options: { upscale_factor: number }]
      | [options: { input: Tensor; upscale_factor: number }];
    values: { input: Tensor; upscale_factor: number };
  };
  'pixel_unshuffle': {
    args:
      | [input: Tensor, downscale_factor: number]
      | [input: Tensor, options: { downscale_factor: number }]
      | [options: { input: Tensor; downscale_factor: number }];
    values: { input: Tensor; downscale_factor: number };
  };
  'channel_shuffle': {
    args:
      | [input: Tensor, groups: number]
      | [input: Tensor, options: { groups: number }]
      | [options: { input: Tensor; groups: number }];
    values: { input: Tensor; groups: number };
  };
  'unfold': {
    args:
      | [input: Tensor, kernel_size: number | readonly number[], dilation?: number | readonly number[], padding?: number | readonly number[], stride?: number | readonly number[]]
      | [input: Tensor, kernel_size: number | readonly number[], dilation: number | readonly number[], padding: number | readonly number[], options: { stride?: number | readonly number[] }]
      | [input: Tensor, kernel_size: number | readonly number[], dilation: number | readonly number[], options: { padding?: number | readonly number[]; stride?: number | readonly number[] }]
      | [input: Tensor, kernel_size: number | readonly number[], options: { dilation?: number | readonly number[]; padding?: number | readonly number[]; stride?: number | readonly number[] }]
      | [input: Tensor, options: { kernel_size: number | readonly number[]; dilation?: number | readonly number[]; padding?: number | readonly number[]; stride?: number | readonly number[] }]
      | [options: { input: Tensor; kernel_size: number | readonly number[]; dilation?: number | readonly number[]; padding?: number | readonly number[]; stride?: number | readonly number[] }];
    values: { input: Tensor; kernel_size: number | readonly number[]; dilation: number | readonly number[]; padding: number | readonly number[]; stride: number | readonly number[] };
  };
  'fold': {
    args:
      | [input: Tensor, output_size: number | readonly number[], kernel_size: number | readonly number[], dilation?: number | readonly number[], padding?: number | readonly number[], stride?: number | readonly number[]]
      | [input: Tensor, output_size: number | readonly number[], kernel_size: number | readonly number[], dilation: number | readonly number[], padding: number | readonly number[], options: { stride?: number | readonly number[] }]
      | [input: Tensor, output_size: number | readonly number[], kernel_size: number | readonly number[], dilation: number | readonly number[], options: { padding?: number | readonly number[]; stride?: number | readonly number[] }]
      | [input: Tensor, output_size: number | readonly number[], kernel_size: number | readonly number[], options: { dilation?: number | readonly number[]; padding?: number | readonly number[]; stride?: number | readonly number[] }]
      | [input: Tensor, output_size: number | readonly number[], options: { kernel_size: number | readonly number[]; dilation?: number | readonly number[]; padding?: number | readonly number[]; stride?: number | readonly number[] }]
      | [input: Tensor, options: { output_size: number | readonly number[]; kernel_size: number | readonly number[]; dilation?: number | readonly number[]; padding?: number | readonly number[]; stride?: number | readonly number[] }]
      | [options: { input: Tensor; output_size: number | readonly number[]; kernel_size: number | readonly number[]; dilation?: number | readonly number[]; padding?: number | readonly number[]; stride?: number | readonly number[] }];
    values: { input: Tensor; output_size: number | readonly number[]; kernel_size: number | readonly number[]; dilation: number | readonly number[]; padding: number | readonly number[]; stride: number | readonly number[] };
  };
  'mse_loss': {
    args:
      | [input: Tensor, target: Tensor, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', weight?: Tensor | null]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: { weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null }]
      | [input: Tensor, options: { target: Tensor; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null }]
      | [options: { input: Tensor; target: Tensor; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null }];
    values: { input: Tensor; target: Tensor; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; weight: Tensor | null };
  };
  'l1_loss': {
    args:
      | [input: Tensor, target: Tensor, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', weight?: Tensor | null]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: { weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null }]
      | [input: Tensor, options: { target: Tensor; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null }]
      | [options: { input: Tensor; target: Tensor; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null }];
    values: { input: Tensor; target: Tensor; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; weight: Tensor | null };
  };
  'smooth_l1_loss': {
    args:
      | [input: Tensor, target: Tensor, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', beta?: number]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: { beta?: number }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum'; beta?: number }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; beta?: number }]
      | [input: Tensor, target: Tensor, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; beta?: number }]
      | [input: Tensor, options: { target: Tensor; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; beta?: number }]
      | [options: { input: Tensor; target: Tensor; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; beta?: number }];
    values: { input: Tensor; target: Tensor; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; beta: number };
  };
  'huber_loss': {
    args:
      | [input: Tensor, target: Tensor, reduction?: 'none' | 'mean' | 'sum', delta?: number, weight?: Tensor | null]
      | [input: Tensor, target: Tensor, reduction: 'none' | 'mean' | 'sum', delta: number, options: { weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, reduction: 'none' | 'mean' | 'sum', options: { delta?: number; weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, options: { reduction?: 'none' | 'mean' | 'sum'; delta?: number; weight?: Tensor | null }]
      | [input: Tensor, options: { target: Tensor; reduction?: 'none' | 'mean' | 'sum'; delta?: number; weight?: Tensor | null }]
      | [options: { input: Tensor; target: Tensor; reduction?: 'none' | 'mean' | 'sum'; delta?: number; weight?: Tensor | null }];
    values: { input: Tensor; target: Tensor; reduction: 'none' | 'mean' | 'sum'; delta: number; weight: Tensor | null };
  };
  'poisson_nll_loss': {
    args:
      | [input: Tensor, target: Tensor, log_input?: boolean, full?: boolean, size_average?: boolean | null, eps?: number, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, log_input: boolean, full: boolean, size_average: boolean | null, eps: number, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, log_input: boolean, full: boolean, size_average: boolean | null, eps: number, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, log_input: boolean, full: boolean, size_average: boolean | null, options: { eps?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, log_input: boolean, full: boolean, options: { size_average?: boolean | null; eps?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, log_input: boolean, options: { full?: boolean; size_average?: boolean | null; eps?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: { log_input?: boolean; full?: boolean; size_average?: boolean | null; eps?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor; log_input?: boolean; full?: boolean; size_average?: boolean | null; eps?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor; log_input?: boolean; full?: boolean; size_average?: boolean | null; eps?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; log_input: boolean; full: boolean; size_average: boolean | null; eps: number; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'gaussian_nll_loss': {
    args:
      | [input: Tensor, target: Tensor, variance: Tensor | Scalar, full?: boolean, eps?: number, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, variance: Tensor | Scalar, full: boolean, eps: number, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, variance: Tensor | Scalar, full: boolean, options: { eps?: number; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, variance: Tensor | Scalar, options: { full?: boolean; eps?: number; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: { variance: Tensor | Scalar; full?: boolean; eps?: number; reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor; variance: Tensor | Scalar; full?: boolean; eps?: number; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor; variance: Tensor | Scalar; full?: boolean; eps?: number; reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; variance: Tensor | Scalar; full: boolean; eps: number; reduction: 'none' | 'mean' | 'sum' };
  };
  'interpolate': {
    args:
      | [input: Tensor, size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null, mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear', align_corners?: boolean | null, recompute_scale_factor?: boolean | null, antialias?: boolean]
      | [input: Tensor, size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear', align_corners: boolean | null, recompute_scale_factor: boolean | null, options: { antialias?: boolean }]
      | [input: Tensor, size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear', align_corners: boolean | null, options: { recompute_scale_factor?: boolean | null; antialias?: boolean }]
      | [input: Tensor, size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear', options: { align_corners?: boolean | null; recompute_scale_factor?: boolean | null; antialias?: boolean }]
      | [input: Tensor, size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, options: { mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear'; align_corners?: boolean | null; recompute_scale_factor?: boolean | null; antialias?: boolean }]
      | [input: Tensor, size: number | readonly number[] | null, options: { scale_factor?: number | readonly number[] | null; mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear'; align_corners?: boolean | null; recompute_scale_factor?: boolean | null; antialias?: boolean }]
      | [input: Tensor, options: { size?: number | readonly number[] | null; scale_factor?: number | readonly number[] | null; mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear'; align_corners?: boolean | null; recompute_scale_factor?: boolean | null; antialias?: boolean }]
      | [options: { input: Tensor; size?: number | readonly number[] | null; scale_factor?: number | readonly number[] | null; mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear'; align_corners?: boolean | null; recompute_scale_factor?: boolean | null; antialias?: boolean }];
    values: { input: Tensor; size: number | readonly number[] | null; scale_factor: number | readonly number[] | null; mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear'; align_corners: boolean | null; recompute_scale_factor: boolean | null; antialias: boolean };
  };
  'upsample': {
    args:
      | [input: Tensor, size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null, mode?: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear', align_corners?: boolean | null]
      | [input: Tensor, size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, mode: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear', options: { align_corners?: boolean | null }]
      | [input: Tensor, size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, options: { mode?: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear'; align_corners?: boolean | null }]
      | [input: Tensor, size: number | readonly number[] | null, options: { scale_factor?: number | readonly number[] | null; mode?: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear'; align_corners?: boolean | null }]
      | [input: Tensor, options: { size?: number | readonly number[] | null; scale_factor?: number | readonly number[] | null; mode?: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear'; align_corners?: boolean | null }]
      | [options: { input: Tensor; size?: number | readonly number[] | null; scale_factor?: number | readonly number[] | null; mode?: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear'; align_corners?: boolean | null }];
    values: { input: Tensor; size: number | readonly number[] | null; scale_factor: number | readonly number[] | null; mode: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear'; align_corners: boolean | null };
  };
  'upsample_nearest': {
    args:
      | [input: Tensor, size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null]
      | [input: Tensor, size: number | readonly number[] | null, options: { scale_factor?: number | readonly number[] | null }]
      | [input: Tensor, options: { size?: number | readonly number[] | null; scale_factor?: number | readonly number[] | null }]
      | [options: { input: Tensor; size?: number | readonly number[] | null; scale_factor?: number | readonly number[] | null }];
    values: { input: Tensor; size: number | readonly number[] | null; scale_factor: number | readonly number[] | null };
  };
  'upsample_bilinear': {
    args:
      | [input: Tensor, size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null]
      | [input: Tensor, size: number | readonly number[] | null, options: { scale_factor?: number | readonly number[] | null }]
      | [input: Tensor, options: { size?: number | readonly number[] | null; scale_factor?: number | readonly number[] | null }]
      | [options: { input: Tensor; size?: number | readonly number[] | null; scale_factor?: number | readonly number[] | null }];
    values: { input: Tensor; size: number | readonly number[] | null; scale_factor: number | readonly number[] | null };
  };
  'grid_sample': {
    args:
      | [input: Tensor, grid: Tensor, mode?: 'bilinear' | 'nearest' | 'bicubic', padding_mode?: 'zeros' | 'border' | 'reflection', align_corners?: boolean | null]
      | [input: Tensor, grid: Tensor, mode: 'bilinear' | 'nearest' | 'bicubic', padding_mode: 'zeros' | 'border' | 'reflection', options: { align_corners?: boolean | null }]
      | [input: Tensor, grid: Tensor, mode: 'bilinear' | 'nearest' | 'bicubic', options: { padding_mode?: 'zeros' | 'border' | 'reflection'; align_corners?: boolean | null }]
      | [input: Tensor, grid: Tensor, options: { mode?: 'bilinear' | 'nearest' | 'bicubic'; padding_mode?: 'zeros' | 'border' | 'reflection'; align_corners?: boolean | null }]
      | [input: Tensor, options: { grid: Tensor; mode?: 'bilinear' | 'nearest' | 'bicubic'; padding_mode?: 'zeros' | 'border' | 'reflection'; align_corners?: boolean | null }]
      | [options: { input: Tensor; grid: Tensor; mode?: 'bilinear' | 'nearest' | 'bicubic'; padding_mode?: 'zeros' | 'border' | 'reflection'; align_corners?: boolean | null }];
    values: { input: Tensor; grid: Tensor; mode: 'bilinear' | 'nearest' | 'bicubic'; padding_mode: 'zeros' | 'border' | 'reflection'; align_corners: boolean | null };
  };
  'affine_grid': {
    args:
      | [theta: Tensor, size: readonly number[], align_corners?: boolean | null]
      | [theta: Tensor, size: readonly number[], options: { align_corners?: boolean | null }]
      | [theta: Tensor, options: { size: readonly number[]; align_corners?: boolean | null }]
      | [options: { theta: Tensor; size: readonly number[]; align_corners?: boolean | null }];
    values: { theta: Tensor; size: readonly number[]; align_corners: boolean | null };
  };
  'softmax': {
    args:
      | [input: Tensor, dim?: number | null, options?: { dtype?: DType | null }]
      | [input: Tensor, options: { dim?: number | null; dtype?: DType | null }]
      | [options: { input: Tensor; dim?: number | null; dtype?: DType | null }];
    values: { input: Tensor; dim: number | null; dtype: DType | null };
  };
  'log_softmax': {
    args:
      | [input: Tensor, dim?: number | null, options?: { dtype?: DType | null }]
      | [input: Tensor, options: { dim?: number | null; dtype?: DType | null }]
      | [options: { input: Tensor; dim?: number | null; dtype?: DType | null }];
    values: { input: Tensor; dim: number | null; dtype: DType | null };
  };
  'softmin': {
    args:
      | [input: Tensor, dim?: number | null, options?: { dtype?: DType | null }]
      | [input: Tensor, options: { dim?: number | null; dtype?: DType | null }]
      | [options: { input: Tensor; dim?: number | null; dtype?: DType | null }];
    values: { input: Tensor; dim: number | null; dtype: DType | null };
  };
  'gumbel_softmax': {
    args:
      | [logits: Tensor, tau?: Tensor | Scalar, hard?: boolean, eps?: number, dim?: number]
      | [logits: Tensor, tau: Tensor | Scalar, hard: boolean, eps: number, options: { dim?: number }]
      | [logits: Tensor, tau: Tensor | Scalar, hard: boolean, options: { eps?: number; dim?: number }]
      | [logits: Tensor, tau: Tensor | Scalar, options: { hard?: boolean; eps?: number; dim?: number }]
      | [logits: Tensor, options: { tau?: Tensor | Scalar; hard?: boolean; eps?: number; dim?: number }]
      | [options: { logits: Tensor; tau?: Tensor | Scalar; hard?: boolean; eps?: number; dim?: number }];
    values: { logits: Tensor; tau: Tensor | Scalar; hard: boolean; eps: number; dim: number };
  };
  'calculate_gain': {
    args:
      | [nonlinearity: string, param?: number | null]
      | [nonlinearity: string, options: { param?: number | null }]
      | [options: { nonlinearity: string; param?: number | null }];
    values: { nonlinearity: string; param: number | null };
  };
  'uniform_': {
    args:
      | [tensor: Tensor, a?: number, b?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, a: number, b: number, options: { generator?: GeneratorBase | null }]
      | [tensor: Tensor, a: number, options: { b?: number; generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: { a?: number; b?: number; generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor; a?: number; b?: number; generator?: GeneratorBase | null }];
    values: { tensor: Tensor; a: number; b: number; generator: GeneratorBase | null };
  };
  'normal_': {
    args:
      | [tensor: Tensor, mean?: number, std?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, mean: number, std: number, options: { generator?: GeneratorBase | null }]
      | [tensor: Tensor, mean: number, options: { std?: number; generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: { mean?: number; std?: number; generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor; mean?: number; std?: number; generator?: GeneratorBase | null }];
    values: { tensor: Tensor; mean: number; std: number; generator: GeneratorBase | null };
  };
  'trunc_normal_': {
    args:
      | [tensor: Tensor, mean?: number, std?: number, a?: number, b?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, mean: number, std: number, a: number, b: number, options: { generator?: GeneratorBase | null }]
      | [tensor: Tensor, mean: number, std: number, a: number, options: { b?: number; generator?: GeneratorBase | null }]
      | [tensor: Tensor, mean: number, std: number, options: { a?: number; b?: number; generator?: GeneratorBase | null }]
      | [tensor: Tensor, mean: number, options: { std?: number; a?: number; b?: number; generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: { mean?: number; std?: number; a?: number; b?: number; generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor; mean?: number; std?: number; a?: number; b?: number; generator?: GeneratorBase | null }];
    values: { tensor: Tensor; mean: number; std: number; a: number; b: number; generator: GeneratorBase | null };
  };
  'constant_': {
    args:
      | [tensor: Tensor, val: Scalar]
      | [tensor: Tensor, options: { val: Scalar }]
      | [options: { tensor: Tensor; val: Scalar }];
    values: { tensor: Tensor; val: Scalar };
  };
  'eye_': {
    args:
      | [tensor: Tensor]
      | [options: { tensor: Tensor }];
    values: { tensor: Tensor };
  };
  'dirac_': {
    args:
      | [tensor: Tensor, groups?: number]
      | [tensor: Tensor, options: { groups?: number }]
      | [options: { tensor: Tensor; groups?: number }];
    values: { tensor: Tensor; groups: number };
  };
  'xavier_uniform_': {
    args:
      | [tensor: Tensor, gain?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, gain: number, options: { generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: { gain?: number; generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor; gain?: number; generator?: GeneratorBase | null }];
    values: { tensor: Tensor; gain: number; generator: GeneratorBase | null };
  };
  'xavier_normal_': {
    args:
      | [tensor: Tensor, gain?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, gain: number, options: { generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: { gain?: number; generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor; gain?: number; generator?: GeneratorBase | null }];
    values: { tensor: Tensor; gain: number; generator: GeneratorBase | null };
  };
  'kaiming_uniform_': {
    args:
      | [tensor: Tensor, a?: number, mode?: 'fan_in' | 'fan_out', nonlinearity?: string, generator?: GeneratorBase | null]
      | [tensor: Tensor, a: number, mode: 'fan_in' | 'fan_out', nonlinearity: string, options: { generator?: GeneratorBase | null }]
      | [tensor: Tensor, a: number, mode: 'fan_in' | 'fan_out', options: { nonlinearity?: string; generator?: GeneratorBase | null }]
      | [tensor: Tensor, a: number, options: { mode?: 'fan_in' | 'fan_out'; nonlinearity?: string; generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: { a?: number; mode?: 'fan_in' | 'fan_out'; nonlinearity?: string; generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor; a?: number; mode?: 'fan_in' | 'fan_out'; nonlinearity?: string; generator?: GeneratorBase | null }];
    values: { tensor: Tensor; a: number; mode: 'fan_in' | 'fan_out'; nonlinearity: string; generator: GeneratorBase | null };
  };
  'kaiming_normal_': {
    args:
      | [tensor: Tensor, a?: number, mode?: 'fan_in' | 'fan_out', nonlinearity?: string, generator?: GeneratorBase | null]
      | [tensor: Tensor, a: number, mode: 'fan_in' | 'fan_out', nonlinearity: string, options: { generator?: GeneratorBase | null }]
      | [tensor: Tensor, a: number, mode: 'fan_in' | 'fan_out', options: { nonlinearity?: string; generator?: GeneratorBase | null }]
      | [tensor: Tensor, a: number, options: { mode?: 'fan_in' | 'fan_out'; nonlinearity?: string; generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: { a?: number; mode?: 'fan_in' | 'fan_out'; nonlinearity?: string; generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor; a?: number; mode?: 'fan_in' | 'fan_out'; nonlinearity?: string; generator?: GeneratorBase | null }];
    values: { tensor: Tensor; a: number; mode: 'fan_in' | 'fan_out'; nonlinearity: string; generator: GeneratorBase | null };
  };
  'orthogonal_': {
    args:
      | [tensor: Tensor, gain?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, gain: number, options: { generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: { gain?: number; generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor; gain?: number; generator?: GeneratorBase | null }];
    values: { tensor: Tensor; gain: number; generator: GeneratorBase | null };
  };
  'sparse_': {
    args:
      | [tensor: Tensor, sparsity: number, std?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, sparsity: number, std: number, options: { generator?: GeneratorBase | null }]
      | [tensor: Tensor, sparsity: number, options: { std?: number; generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: { sparsity: number; std?: number; generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor; sparsity: number; std?: number; generator?: GeneratorBase | null }];
    values: { tensor: Tensor; sparsity: number; std: number; generator: GeneratorBase | null };
  };
  'parameters': {
    args:
      | [recurse?: boolean]
      | [options: { recurse?: boolean }];
    values: { recurse: boolean };
  };
  'named_parameters': {
    args:
      | [prefix?: string, recurse?: boolean, remove_duplicate?: boolean]
      | [prefix: string, recurse: boolean, options: { remove_duplicate?: boolean }]
      | [prefix: string, options: { recurse?: boolean; remove_duplicate?: boolean }]
      | [options: { prefix?: string; recurse?: boolean; remove_duplicate?: boolean }];
    values: { prefix: string; recurse: boolean; remove_duplicate: boolean };
  };
  'named_modules': {
    args:
      | [options?: { prefix?: string; remove_duplicate?: boolean }];
    values: { prefix: string; remove_duplicate: boolean };
  };
  'register_buffer': {
    args:
      | [name: string, tensor: Tensor | null, persistent?: boolean]
      | [name: string, tensor: Tensor | null, options: { persistent?: boolean }]
      | [name: string, options: { tensor: Tensor | null; persistent?: boolean }]
      | [options: { name: string; tensor: Tensor | null; persistent?: boolean }];
    values: { name: string; tensor: Tensor | null; persistent: boolean };
  };
  'train': {
    args:
      | [mode?: boolean]
      | [options: { mode?: boolean }];
    values: { mode: boolean };
  };
  'Module.zero_grad': {
    args:
      | [set_to_none?: boolean]
      | [options: { set_to_none?: boolean }];
    values: { set_to_none: boolean };
  };
  'state_dict': {
    args:
      | [options?: { prefix?: string; keep_vars?: boolean }];
    values: { prefix: string; keep_vars: boolean };
  };
  'load_state_dict': {
    args:
      | [strict?: boolean, assign?: boolean]
      | [strict: boolean, options: { assign?: boolean }]
      | [options: { strict?: boolean; assign?: boolean }];
    values: { strict: boolean; assign: boolean };
  };
  'register_forward_hook': {
    args:
      | [options?: { prepend?: boolean }];
    values: { prepend: boolean };
  };
  'Sigmoid': {
    args:
      | [];
    values: {  };
  };
  'LogSigmoid': {
    args:
      | [];
    values: {  };
  };
  'Tanh': {
    args:
      | [];
    values: {  };
  };
  'ReLU': {
    args:
      | [inplace?: boolean]
      | [options: { inplace?: boolean }];
    values: { inplace: boolean };
  };
  'LeakyReLU': {
    args:
      | [negative_slope?: number, inplace?: boolean]
      | [negative_slope: number, options: { inplace?: boolean }]
      | [options: { negative_slope?: number; inplace?: boolean }];
    values: { negative_slope: number; inplace: boolean };
  };
  'RReLU': {
    args:
      | [lower?: number, upper?: number, inplace?: boolean]
      | [lower: number, upper: number, options: { inplace?: boolean }]
      | [lower: number, options: { upper?: number; inplace?: boolean }]
      | [options: { lower?: number; upper?: number; inplace?: boolean }];
    values: { lower: number; upper: number; inplace: boolean };
  };
  'PReLU': {
    args:
      | [num_parameters?: number, init?: number, device?: DeviceLike | null, dtype?: DType | null]
      | [num_parameters: number, init: number, device: DeviceLike | null, options: { dtype?: DType | null }]
      | [num_parameters: number, init: number, options: { device?: DeviceLike | null; dtype?: DType | null }]
      | [num_parameters: number, options: { init?: number; device?: DeviceLike | null; dtype?: DType | null }]
      | [options: { num_parameters?: number; init?: number; device?: DeviceLike | null; dtype?: DType | null }];
    values: { num_parameters: number; init: number; device: DeviceLike | null; dtype: DType | null };
  };
  'Threshold': {
    args:
      | [threshold: number, value: number, inplace?: boolean]
      | [threshold: number, value: number, options: { inplace?: boolean }]
      | [threshold: number, options: { value: number; inplace?: boolean }]
      | [options: { threshold: number; value: number; inplace?: boolean }];
    values: { threshold: number; value: number; inplace: boolean };
  };
  'Hardtanh': {
    args:
      | [min_val?: number, max_val?: number, inplace?: boolean]
      | [min_val: number, max_val: number, options: { inplace?: boolean }]
      | [min_val: number, options: { max_val?: number; inplace?: boolean }]
      | [options: { min_val?: number; max_val?: number; inplace?: boolean }];
    values: { min_val: number; max_val: number; inplace: boolean };
  };
  'ReLU6': {
    args:
      | [inplace?: boolean]
      | [options: { inplace?: boolean }];
    values: { inplace: boolean };
  };
  'ELU': {
    args:
      | [alpha?: number, inplace?: boolean]
      | [alpha: number, options: { inplace?: boolean }]
      | [options: { alpha?: number; inplace?: boolean }];
    values: { alpha: number; inplace: boolean };
  };
  'CELU': {
    args:
      | [alpha?: number, inplace?: boolean]
      | [alpha: number, options: { inplace?: boolean }]
      | [options: { alpha?: number; inplace?: boolean }];
    values: { alpha: number; inplace: boolean };
  };
  'SELU': {
    args:
      | [inplace?: boolean]
      | [options: { inplace?: boolean }];
    values: { inplace: boolean };
  };
  'GELU': {
    args:
      | [approximate?: 'none' | 'tanh']
      | [options: { approximate?: 'none' | 'tanh' }];
    values: { approximate: 'none' | 'tanh' };
  };
  'SiLU': {
    args:
      | [inplace?: boolean]
      | [options: { inplace?: boolean }];
    values: { inplace: boolean };
  };
  'Mish': {
    args:
      | [inplace?: boolean]
      | [options: { inplace?: boolean }];
    values: { inplace: boolean };
  };
  'GLU': {
    args:
      | [dim?: number]
      | [options: { dim?: number }];
    values: { dim: number };
  };
  'Softplus': {
    args:
      | [beta?: number, threshold?: number]
      | [beta: number, options: { threshold?: number }]
      | [options: { beta?: number; threshold?: number }];
    values: { beta: number; threshold: number };
  };
  'Softsign': {
    args:
      | [];
    values: {  };
  };
  'Hardsigmoid': {
    args:
      | [inplace?: boolean]
      | [options: { inplace?: boolean }];
    values: { inplace: boolean };
  };
  'Hardswish': {
    args:
      | [inplace?: boolean]
      | [options: { inplace?: boolean }];
    values: { inplace: boolean };
  };
  'Hardshrink': {
    args:
      | [lambd?: number]
      | [options: { lambd?: number }];
    values: { lambd: number };
  };
  'Softshrink': {
    args:
      | [lambd?: number]
      | [options: { lambd?: number }];
    values: { lambd: number };
  };
  'Tanhshrink': {
    args:
      | [];
    values: {  };
  };
  'AdaptiveAvgPoolNd': {
    args:
      | [output_size: number | readonly (number | null)[]]
      | [options: { output_size: number | readonly (number | null)[] }];
    values: { output_size: number | readonly (number | null)[] };
  };
  'AdaptiveMaxPoolNd': {
    args:
      | [output_size: number | readonly (number | null)[], return_indices?: Custom['return_indices']]
      | [output_size: number | readonly (number | null)[], options: { return_indices?: Custom['return_indices'] }]
      | [options: { output_size: number | readonly (number | null)[]; return_indices?: Custom['return_indices'] }];
    values: { output_size: number | readonly (number | null)[]; return_indices: Custom['return_indices'] };
  };
  'FractionalMaxPoolNd': {
    args:
      | [kernel_size: number | readonly number[], output_size?: number | readonly number[] | null, output_ratio?: number | readonly number[] | null, return_indices?: Custom['return_indices'], _random_samples?: Tensor | null]
      | [kernel_size: number | readonly number[], output_size: number | readonly number[] | null, output_ratio: number | readonly number[] | null, return_indices: Custom['return_indices'], options: { _random_samples?: Tensor | null }]
      | [kernel_size: number | readonly number[], output_size: number | readonly number[] | null, output_ratio: number | readonly number[] | null, options: { return_indices?: Custom['return_indices']; _random_samples?: Tensor | null }]
      | [kernel_size: number | readonly number[], output_size: number | readonly number[] | null, options: { output_ratio?: number | readonly number[] | null; return_indices?: Custom['return_indices']; _random_samples?: Tensor | null }]
      | [kernel_size: number | readonly number[], options: { output_size?: number | readonly number[] | null; output_ratio?: number | readonly number[] | null; return_indices?: Custom['return_indices']; _random_samples?: Tensor | null }]
      | [options: { kernel_size: number | readonly number[]; output_size?: number | readonly number[] | null; output_ratio?: number | readonly number[] | null; return_indices?: Custom['return_indices']; _random_samples?: Tensor | null }];
    values: { kernel_size: number | readonly number[]; output_size: number | readonly number[] | null; output_ratio: number | readonly number[] | null; return_indices: Custom['return_indices']; _random_samples: Tensor | null };
  };
  'BatchNormNd': {
    args:
      | [num_features: number, eps?: number, momentum?: number | null, affine?: boolean, track_running_stats?: boolean, device?: DeviceLike | null, dtype?: DType | null, options?: { bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, affine: boolean, track_running_stats: boolean, device: DeviceLike | null, options: { dtype?: DType | null; bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, affine: boolean, track_running_stats: boolean, options: { device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, affine: boolean, options: { track_running_stats?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, options: { affine?: boolean; track_running_stats?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [num_features: number, eps: number, options: { momentum?: number | null; affine?: boolean; track_running_stats?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [num_features: number, options: { eps?: number; momentum?: number | null; affine?: boolean; track_running_stats?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [options: { num_features: number; eps?: number; momentum?: number | null; affine?: boolean; track_running_stats?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }];
    values: { num_features: number; eps: number; momentum: number | null; affine: boolean; track_running_stats: boolean; device: DeviceLike | null; dtype: DType | null; bias: boolean };
  };
  'InstanceNormNd': {
    args:
      | [num_features: number, eps?: number, momentum?: number | null, affine?: boolean, track_running_stats?: boolean, device?: DeviceLike | null, dtype?: DType | null, options?: { bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, affine: boolean, track_running_stats: boolean, device: DeviceLike | null, options: { dtype?: DType | null; bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, affine: boolean, track_running_stats: boolean, options: { device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, affine: boolean, options: { track_running_stats?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, options: { affine?: boolean; track_running_stats?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [num_features: number, eps: number, options: { momentum?: number | null; affine?: boolean; track_running_stats?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [num_features: number, options: { eps?: number; momentum?: number | null; affine?: boolean; track_running_stats?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [options: { num_features: number; eps?: number; momentum?: number | null; affine?: boolean; track_running_stats?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }];
    values: { num_features: number; eps: number; momentum: number | null; affine: boolean; track_running_stats: boolean; device: DeviceLike | null; dtype: DType | null; bias: boolean };
  };
  'CrossEntropyLoss': {
    args:
      | [weight?: Tensor | null, size_average?: boolean | null, ignore_index?: number, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', label_smoothing?: number]
      | [weight: Tensor | null, size_average: boolean | null, ignore_index: number, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: { label_smoothing?: number }]
      | [weight: Tensor | null, size_average: boolean | null, ignore_index: number, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum'; label_smoothing?: number }]
      | [weight: Tensor | null, size_average: boolean | null, ignore_index: number, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; label_smoothing?: number }]
      | [weight: Tensor | null, size_average: boolean | null, options: { ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; label_smoothing?: number }]
      | [weight: Tensor | null, options: { size_average?: boolean | null; ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; label_smoothing?: number }]
      | [options: { weight?: Tensor | null; size_average?: boolean | null; ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; label_smoothing?: number }];
    values: { weight: Tensor | null; size_average: boolean | null; ignore_index: number; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; label_smoothing: number };
  };
  'NLLLoss': {
    args:
      | [weight?: Tensor | null, size_average?: boolean | null, ignore_index?: number, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [weight: Tensor | null, size_average: boolean | null, ignore_index: number, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, size_average: boolean | null, ignore_index: number, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, size_average: boolean | null, options: { ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, options: { size_average?: boolean | null; ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { weight?: Tensor | null; size_average?: boolean | null; ignore_index?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { weight: Tensor | null; size_average: boolean | null; ignore_index: number; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'BCELoss': {
    args:
      | [weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'BCEWithLogitsLoss': {
    args:
      | [weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', pos_weight?: Tensor | null]
      | [weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: { pos_weight?: Tensor | null }]
      | [weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum'; pos_weight?: Tensor | null }]
      | [weight: Tensor | null, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; pos_weight?: Tensor | null }]
      | [weight: Tensor | null, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; pos_weight?: Tensor | null }]
      | [options: { weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; pos_weight?: Tensor | null }];
    values: { weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; pos_weight: Tensor | null };
  };
  'MultiLabelSoftMarginLoss': {
    args:
      | [weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'KLDivLoss': {
    args:
      | [size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'batchmean' | 'mean' | 'sum', log_target?: boolean]
      | [size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'batchmean' | 'mean' | 'sum', options: { log_target?: boolean }]
      | [size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'batchmean' | 'mean' | 'sum'; log_target?: boolean }]
      | [size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'batchmean' | 'mean' | 'sum'; log_target?: boolean }]
      | [options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'batchmean' | 'mean' | 'sum'; log_target?: boolean }];
    values: { size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'batchmean' | 'mean' | 'sum'; log_target: boolean };
  };
  'CTCLoss': {
    args:
      | [blank?: number, reduction?: 'none' | 'mean' | 'sum', zero_infinity?: boolean]
      | [blank: number, reduction: 'none' | 'mean' | 'sum', options: { zero_infinity?: boolean }]
      | [blank: number, options: { reduction?: 'none' | 'mean' | 'sum'; zero_infinity?: boolean }]
      | [options: { blank?: number; reduction?: 'none' | 'mean' | 'sum'; zero_infinity?: boolean }];
    values: { blank: number; reduction: 'none' | 'mean' | 'sum'; zero_infinity: boolean };
  };
  'LinearCrossEntropyLoss': {
    args:
      | [in_features: number, num_classes: number, options?: { out_features?: readonly number[]; bias?: boolean; device?: DeviceLike | null; dtype?: DType | null; reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null; ignore_index?: number | null; label_smoothing?: number }]
      | [in_features: number, options: { num_classes: number; out_features?: readonly number[]; bias?: boolean; device?: DeviceLike | null; dtype?: DType | null; reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null; ignore_index?: number | null; label_smoothing?: number }]
      | [options: { in_features: number; num_classes: number; out_features?: readonly number[]; bias?: boolean; device?: DeviceLike | null; dtype?: DType | null; reduction?: 'none' | 'mean' | 'sum'; weight?: Tensor | null; ignore_index?: number | null; label_smoothing?: number }];
    values: { in_features: number; num_classes: number; out_features: readonly number[]; bias: boolean; device: DeviceLike | null; dtype: DType | null; reduction: 'none' | 'mean' | 'sum'; weight: Tensor | null; ignore_index: number | null; label_smoothing: number };
  };
  'ConvNd': {
    args:
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride?: number | readonly number[], padding?: Custom['padding'], dilation?: number | readonly number[], groups?: number, bias?: boolean, padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular', device?: DeviceLike | null, dtype?: DType | null]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: Custom['padding'], dilation: number | readonly number[], groups: number, bias: boolean, padding_mode: 'zeros' | 'reflect' | 'replicate' | 'circular', device: DeviceLike | null, options: { dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: Custom['padding'], dilation: number | readonly number[], groups: number, bias: boolean, padding_mode: 'zeros' | 'reflect' | 'replicate' | 'circular', options: { device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: Custom['padding'], dilation: number | readonly number[], groups: number, bias: boolean, options: { padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: Custom['padding'], dilation: number | readonly number[], groups: number, options: { bias?: boolean; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: Custom['padding'], dilation: number | readonly number[], options: { groups?: number; bias?: boolean; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: Custom['padding'], options: { dilation?: number | readonly number[]; groups?: number; bias?: boolean; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], options: { padding?: Custom['padding']; dilation?: number | readonly number[]; groups?: number; bias?: boolean; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], options: { stride?: number | readonly number[]; padding?: Custom['padding']; dilation?: number | readonly number[]; groups?: number; bias?: boolean; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, options: { kernel_size: number | readonly number[]; stride?: number | readonly number[]; padding?: Custom['padding']; dilation?: number | readonly number[]; groups?: number; bias?: boolean; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, options: { out_channels: number; kernel_size: number | readonly number[]; stride?: number | readonly number[]; padding?: Custom['padding']; dilation?: number | readonly number[]; groups?: number; bias?: boolean; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [options: { in_channels: number; out_channels: number; kernel_size: number | readonly number[]; stride?: number | readonly number[]; padding?: Custom['padding']; dilation?: number | readonly number[]; groups?: number; bias?: boolean; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }];
    values: { in_channels: number; out_channels: number; kernel_size: number | readonly number[]; stride: number | readonly number[]; padding: Custom['padding']; dilation: number | readonly number[]; groups: number; bias: boolean; padding_mode: 'zeros' | 'reflect' | 'replicate' | 'circular'; device: DeviceLike | null; dtype: DType | null };
  };
  'ConvTransposeNd': {
    args:
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride?: number | readonly number[], padding?: number | readonly number[], output_padding?: number | readonly number[], groups?: number, bias?: boolean, dilation?: number | readonly number[], padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular', device?: DeviceLike | null, dtype?: DType | null]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, bias: boolean, dilation: number | readonly number[], padding_mode: 'zeros' | 'reflect' | 'replicate' | 'circular', device: DeviceLike | null, options: { dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, bias: boolean, dilation: number | readonly number[], padding_mode: 'zeros' | 'reflect' | 'replicate' | 'circular', options: { device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, bias: boolean, dilation: number | readonly number[], options: { padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, bias: boolean, options: { dilation?: number | readonly number[]; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, options: { bias?: boolean; dilation?: number | readonly number[]; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], options: { groups?: number; bias?: boolean; dilation?: number | readonly number[]; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], options: { output_padding?: number | readonly number[]; groups?: number; bias?: boolean; dilation?: number | readonly number[]; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], options: { padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; bias?: boolean; dilation?: number | readonly number[]; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], options: { stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; bias?: boolean; dilation?: number | readonly number[]; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, out_channels: number, options: { kernel_size: number | readonly number[]; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; bias?: boolean; dilation?: number | readonly number[]; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_channels: number, options: { out_channels: number; kernel_size: number | readonly number[]; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; bias?: boolean; dilation?: number | readonly number[]; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }]
      | [options: { in_channels: number; out_channels: number; kernel_size: number | readonly number[]; stride?: number | readonly number[]; padding?: number | readonly number[]; output_padding?: number | readonly number[]; groups?: number; bias?: boolean; dilation?: number | readonly number[]; padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular'; device?: DeviceLike | null; dtype?: DType | null }];
    values: { in_channels: number; out_channels: number; kernel_size: number | readonly number[]; stride: number | readonly number[]; padding: number | readonly number[]; output_padding: number | readonly number[]; groups: number; bias: boolean; dilation: number | readonly number[]; padding_mode: 'zeros' | 'reflect' | 'replicate' | 'circular'; device: DeviceLike | null; dtype: DType | null };
  };
  'ConvTransposeNd.forward': {
    args:
      | [input: Tensor, output_size?: readonly number[] | null]
      | [input: Tensor, options: { output_size?: readonly number[] | null }]
      | [options: { input: Tensor; output_size?: readonly number[] | null }];
    values: { input: Tensor; output_size: readonly number[] | null };
  };
  'CosineSimilarity': {
    args:
      | [dim?: number, eps?: number]
      | [dim: number, options: { eps?: number }]
      | [options: { dim?: number; eps?: number }];
    values: { dim: number; eps: number };
  };
  'PairwiseDistance': {
    args:
      | [p?: number, eps?: number, keepdim?: boolean]
      | [p: number, eps: number, options: { keepdim?: boolean }]
      | [p: number, options: { eps?: number; keepdim?: boolean }]
      | [options: { p?: number; eps?: number; keepdim?: boolean }];
    values: { p: number; eps: number; keepdim: boolean };
  };
  'Dropout': {
    args:
      | [p?: number, inplace?: boolean]
      | [p: number, options: { inplace?: boolean }]
      | [options: { p?: number; inplace?: boolean }];
    values: { p: number; inplace: boolean };
  };
  'DropoutNd': {
    args:
      | [p?: number, inplace?: boolean]
      | [p: number, options: { inplace?: boolean }]
      | [options: { p?: number; inplace?: boolean }];
    values: { p: number; inplace: boolean };
  };
  'AlphaDropout': {
    args:
      | [p?: number, inplace?: boolean]
      | [p: number, options: { inplace?: boolean }]
      | [options: { p?: number; inplace?: boolean }];
    values: { p: number; inplace: boolean };
  };
  'FeatureAlphaDropout': {
    args:
      | [p?: number, inplace?: boolean]
      | [p: number, options: { inplace?: boolean }]
      | [options: { p?: number; inplace?: boolean }];
    values: { p: number; inplace: boolean };
  };
  'Embedding': {
    args:
      | [num_embeddings: number, embedding_dim: number, padding_idx?: number | null, max_norm?: number | null, norm_type?: number, scale_grad_by_freq?: boolean, sparse?: boolean, _weight?: Tensor | null, _freeze?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, sparse: boolean, _weight: Tensor | null, _freeze: boolean, device: DeviceLike | null, options: { dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, sparse: boolean, _weight: Tensor | null, _freeze: boolean, options: { device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, sparse: boolean, _weight: Tensor | null, options: { _freeze?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, sparse: boolean, options: { _weight?: Tensor | null; _freeze?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, options: { sparse?: boolean; _weight?: Tensor | null; _freeze?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, norm_type: number, options: { scale_grad_by_freq?: boolean; sparse?: boolean; _weight?: Tensor | null; _freeze?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, options: { norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean; _weight?: Tensor | null; _freeze?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, options: { max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean; _weight?: Tensor | null; _freeze?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, options: { padding_idx?: number | null; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean; _weight?: Tensor | null; _freeze?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, options: { embedding_dim: number; padding_idx?: number | null; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean; _weight?: Tensor | null; _freeze?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [options: { num_embeddings: number; embedding_dim: number; padding_idx?: number | null; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean; _weight?: Tensor | null; _freeze?: boolean; device?: DeviceLike | null; dtype?: DType | null }];
    values: { num_embeddings: number; embedding_dim: number; padding_idx: number | null; max_norm: number | null; norm_type: number; scale_grad_by_freq: boolean; sparse: boolean; _weight: Tensor | null; _freeze: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'Embedding.from_pretrained': {
    args:
      | [embeddings: Tensor, freeze?: boolean, padding_idx?: number | null, max_norm?: number | null, norm_type?: number, scale_grad_by_freq?: boolean, sparse?: boolean]
      | [embeddings: Tensor, freeze: boolean, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, options: { sparse?: boolean }]
      | [embeddings: Tensor, freeze: boolean, padding_idx: number | null, max_norm: number | null, norm_type: number, options: { scale_grad_by_freq?: boolean; sparse?: boolean }]
      | [embeddings: Tensor, freeze: boolean, padding_idx: number | null, max_norm: number | null, options: { norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean }]
      | [embeddings: Tensor, freeze: boolean, padding_idx: number | null, options: { max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean }]
      | [embeddings: Tensor, freeze: boolean, options: { padding_idx?: number | null; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean }]
      | [embeddings: Tensor, options: { freeze?: boolean; padding_idx?: number | null; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean }]
      | [options: { embeddings: Tensor; freeze?: boolean; padding_idx?: number | null; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; sparse?: boolean }];
    values: { embeddings: Tensor; freeze: boolean; padding_idx: number | null; max_norm: number | null; norm_type: number; scale_grad_by_freq: boolean; sparse: boolean };
  };
  'EmbeddingBag': {
    args:
      | [num_embeddings: number, embedding_dim: number, max_norm?: number | null, norm_type?: number, scale_grad_by_freq?: boolean, mode?: 'sum' | 'mean' | 'max', sparse?: boolean, _weight?: Tensor | null, include_last_offset?: boolean, padding_idx?: number | null, device?: DeviceLike | null, dtype?: DType | null]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, _weight: Tensor | null, include_last_offset: boolean, padding_idx: number | null, device: DeviceLike | null, options: { dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, _weight: Tensor | null, include_last_offset: boolean, padding_idx: number | null, options: { device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, _weight: Tensor | null, include_last_offset: boolean, options: { padding_idx?: number | null; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, _weight: Tensor | null, options: { include_last_offset?: boolean; padding_idx?: number | null; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, options: { _weight?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', options: { sparse?: boolean; _weight?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, options: { mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; _weight?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, options: { scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; _weight?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, options: { norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; _weight?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, options: { max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; _weight?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null; device?: DeviceLike | null; dtype?: DType | null }]
      | [num_embeddings: number, options: { embedding_dim: number; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; _weight?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null; device?: DeviceLike | null; dtype?: DType | null }]
      | [options: { num_embeddings: number; embedding_dim: number; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; _weight?: Tensor | null; include_last_offset?: boolean; padding_idx?: number | null; device?: DeviceLike | null; dtype?: DType | null }];
    values: { num_embeddings: number; embedding_dim: number; max_norm: number | null; norm_type: number; scale_grad_by_freq: boolean; mode: 'sum' | 'mean' | 'max'; sparse: boolean; _weight: Tensor | null; include_last_offset: boolean; padding_idx: number | null; device: DeviceLike | null; dtype: DType | null };
  };
  'EmbeddingBag.from_pretrained': {
    args:
      | [embeddings: Tensor, freeze?: boolean, max_norm?: number | null, norm_type?: number, scale_grad_by_freq?: boolean, mode?: 'sum' | 'mean' | 'max', sparse?: boolean, include_last_offset?: boolean, padding_idx?: number | null]
      | [embeddings: Tensor, freeze: boolean, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, include_last_offset: boolean, options: { padding_idx?: number | null }]
      | [embeddings: Tensor, freeze: boolean, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, options: { include_last_offset?: boolean; padding_idx?: number | null }]
      | [embeddings: Tensor, freeze: boolean, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', options: { sparse?: boolean; include_last_offset?: boolean; padding_idx?: number | null }]
      | [embeddings: Tensor, freeze: boolean, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, options: { mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; include_last_offset?: boolean; padding_idx?: number | null }]
      | [embeddings: Tensor, freeze: boolean, max_norm: number | null, norm_type: number, options: { scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; include_last_offset?: boolean; padding_idx?: number | null }]
      | [embeddings: Tensor, freeze: boolean, max_norm: number | null, options: { norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; include_last_offset?: boolean; padding_idx?: number | null }]
      | [embeddings: Tensor, freeze: boolean, options: { max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; include_last_offset?: boolean; padding_idx?: number | null }]
      | [embeddings: Tensor, options: { freeze?: boolean; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; include_last_offset?: boolean; padding_idx?: number | null }]
      | [options: { embeddings: Tensor; freeze?: boolean; max_norm?: number | null; norm_type?: number; scale_grad_by_freq?: boolean; mode?: 'sum' | 'mean' | 'max'; sparse?: boolean; include_last_offset?: boolean; padding_idx?: number | null }];
    values: { embeddings: Tensor; freeze: boolean; max_norm: number | null; norm_type: number; scale_grad_by_freq: boolean; mode: 'sum' | 'mean' | 'max'; sparse: boolean; include_last_offset: boolean; padding_idx: number | null };
  };
  'EmbeddingBag.forward': {
    args:
      | [input: Tensor, offsets?: Tensor | null, per_sample_weights?: Tensor | null]
      | [input: Tensor, offsets: Tensor | null, options: { per_sample_weights?: Tensor | null }]
      | [input: Tensor, options: { offsets?: Tensor | null; per_sample_weights?: Tensor | null }]
      | [options: { input: Tensor; offsets?: Tensor | null; per_sample_weights?: Tensor | null }];
    values: { input: Tensor; offsets: Tensor | null; per_sample_weights: Tensor | null };
  };
  'Linear': {
    args:
      | [in_features: number, out_features: number, bias?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [in_features: number, out_features: number, bias: boolean, device: DeviceLike | null, options: { dtype?: DType | null }]
      | [in_features: number, out_features: number, bias: boolean, options: { device?: DeviceLike | null; dtype?: DType | null }]
      | [in_features: number, out_features: number, options: { bias?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [in_features: number, options: { out_features: number; bias?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [options: { in_features: number; out_features: number; bias?: boolean; device?: DeviceLike | null; dtype?: DType | null }];
    values: { in_features: number; out_features: number; bias: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'Bilinear': {
    args:
      | [in1_features: number, in2_features: number, out_features: number, bias?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [in1_features: number, in2_features: number, out_features: number, bias: boolean, device: DeviceLike | null, options: { dtype?: DType | null }]
      | [in1_features: number, in2_features: number, out_features: number, bias: boolean, options: { device?: DeviceLike | null; dtype?: DType | null }]
      | [in1_features: number, in2_features: number, out_features: number, options: { bias?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [in1_features: number, in2_features: number, options: { out_features: number; bias?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [in1_features: number, options: { in2_features: number; out_features: number; bias?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [options: { in1_features: number; in2_features: number; out_features: number; bias?: boolean; device?: DeviceLike | null; dtype?: DType | null }];
    values: { in1_features: number; in2_features: number; out_features: number; bias: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'SoftMarginLoss': {
    args:
      | [size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'HingeEmbeddingLoss': {
    args:
      | [margin?: number, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [margin: number, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { margin: number; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'MarginRankingLoss': {
    args:
      | [margin?: number, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [margin: number, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { margin: number; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'CosineEmbeddingLoss': {
    args:
      | [margin?: number, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [margin: number, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { margin?: number; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { margin: number; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'MultiMarginLoss': {
    args:
      | [p?: number, margin?: number, weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [p: number, margin: number, weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [p: number, margin: number, weight: Tensor | null, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [p: number, margin: number, weight: Tensor | null, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [p: number, margin: number, options: { weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [p: number, options: { margin?: number; weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { p?: number; margin?: number; weight?: Tensor | null; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { p: number; margin: number; weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'MultiLabelMarginLoss': {
    args:
      | [size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'TripletMarginLoss': {
    args:
      | [margin?: number, p?: number, eps?: number, swap?: boolean, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [margin: number, p: number, eps: number, swap: boolean, size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, p: number, eps: number, swap: boolean, size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, p: number, eps: number, swap: boolean, options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, p: number, eps: number, options: { swap?: boolean; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, p: number, options: { eps?: number; swap?: boolean; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, options: { p?: number; eps?: number; swap?: boolean; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { margin?: number; p?: number; eps?: number; swap?: boolean; size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { margin: number; p: number; eps: number; swap: boolean; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'TripletMarginWithDistanceLoss': {
    args:
      | [options?: { distance_function?: Custom['distance_function'] | null; margin?: number; swap?: boolean; reduction?: 'none' | 'mean' | 'sum' }];
    values: { distance_function: Custom['distance_function'] | null; margin: number; swap: boolean; reduction: 'none' | 'mean' | 'sum' };
  };
  'LayerNorm': {
    args:
      | [normalized_shape: number | readonly number[], eps?: number, elementwise_affine?: boolean, bias?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [normalized_shape: number | readonly number[], eps: number, elementwise_affine: boolean, bias: boolean, device: DeviceLike | null, options: { dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], eps: number, elementwise_affine: boolean, bias: boolean, options: { device?: DeviceLike | null; dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], eps: number, elementwise_affine: boolean, options: { bias?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], eps: number, options: { elementwise_affine?: boolean; bias?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], options: { eps?: number; elementwise_affine?: boolean; bias?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [options: { normalized_shape: number | readonly number[]; eps?: number; elementwise_affine?: boolean; bias?: boolean; device?: DeviceLike | null; dtype?: DType | null }];
    values: { normalized_shape: number | readonly number[]; eps: number; elementwise_affine: boolean; bias: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'RMSNorm': {
    args:
      | [normalized_shape: number | readonly number[], eps?: number | null, elementwise_affine?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [normalized_shape: number | readonly number[], eps: number | null, elementwise_affine: boolean, device: DeviceLike | null, options: { dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], eps: number | null, elementwise_affine: boolean, options: { device?: DeviceLike | null; dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], eps: number | null, options: { elementwise_affine?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], options: { eps?: number | null; elementwise_affine?: boolean; device?: DeviceLike | null; dtype?: DType | null }]
      | [options: { normalized_shape: number | readonly number[]; eps?: number | null; elementwise_affine?: boolean; device?: DeviceLike | null; dtype?: DType | null }];
    values: { normalized_shape: number | readonly number[]; eps: number | null; elementwise_affine: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'GroupNorm': {
    args:
      | [num_groups: number, num_channels: number, eps?: number, affine?: boolean, device?: DeviceLike | null, dtype?: DType | null, options?: { bias?: boolean }]
      | [num_groups: number, num_channels: number, eps: number, affine: boolean, device: DeviceLike | null, options: { dtype?: DType | null; bias?: boolean }]
      | [num_groups: number, num_channels: number, eps: number, affine: boolean, options: { device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [num_groups: number, num_channels: number, eps: number, options: { affine?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [num_groups: number, num_channels: number, options: { eps?: number; affine?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [num_groups: number, options: { num_channels: number; eps?: number; affine?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }]
      | [options: { num_groups: number; num_channels: number; eps?: number; affine?: boolean; device?: DeviceLike | null; dtype?: DType | null; bias?: boolean }];
    values: { num_groups: number; num_channels: number; eps: number; affine: boolean; device: DeviceLike | null; dtype: DType | null; bias: boolean };
  };
  'LocalResponseNorm': {
    args:
      | [size: number, alpha?: number, beta?: number, k?: number]
      | [size: number, alpha: number, beta: number, options: { k?: number }]
      | [size: number, alpha: number, options: { beta?: number; k?: number }]
      | [size: number, options: { alpha?: number; beta?: number; k?: number }]
      | [options: { size: number; alpha?: number; beta?: number; k?: number }];
    values: { size: number; alpha: number; beta: number; k: number };
  };
  'ConstantPadNd': {
    args:
      | [padding: number | readonly number[], value: number]
      | [padding: number | readonly number[], options: { value: number }]
      | [options: { padding: number | readonly number[]; value: number }];
    values: { padding: number | readonly number[]; value: number };
  };
  'ZeroPadNd': {
    args:
      | [padding: number | readonly number[]]
      | [options: { padding: number | readonly number[] }];
    values: { padding: number | readonly number[] };
  };
  'ReflectionPadNd': {
    args:
      | [padding: number | readonly number[]]
      | [options: { padding: number | readonly number[] }];
    values: { padding: number | readonly number[] };
  };
  'ReplicationPadNd': {
    args:
      | [padding: number | readonly number[]]
      | [options: { padding: number | readonly number[] }];
    values: { padding: number | readonly number[] };
  };
  'CircularPadNd': {
    args:
      | [padding: number | readonly number[]]
      | [options: { padding: number | readonly number[] }];
    values: { padding: number | readonly number[] };
  };
  'MaxPoolNd': {
    args:
      | [kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], dilation?: number | readonly number[], return_indices?: Custom['return_indices'], ceil_mode?: boolean]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], dilation: number | readonly number[], return_indices: Custom['return_indices'], options: { ceil_mode?: boolean }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], dilation: number | readonly number[], options: { return_indices?: Custom['return_indices']; ceil_mode?: boolean }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: { dilation?: number | readonly number[]; return_indices?: Custom['return_indices']; ceil_mode?: boolean }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: { padding?: number | readonly number[]; dilation?: number | readonly number[]; return_indices?: Custom['return_indices']; ceil_mode?: boolean }]
      | [kernel_size: number | readonly number[], options: { stride?: number | readonly number[] | null; padding?: number | readonly number[]; dilation?: number | readonly number[]; return_indices?: Custom['return_indices']; ceil_mode?: boolean }]
      | [options: { kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[]; dilation?: number | readonly number[]; return_indices?: Custom['return_indices']; ceil_mode?: boolean }];
    values: { kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; dilation: number | readonly number[]; return_indices: Custom['return_indices']; ceil_mode: boolean };
  };
  'MaxUnpoolNd': {
    args:
      | [kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[]]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: { padding?: number | readonly number[] }]
      | [kernel_size: number | readonly number[], options: { stride?: number | readonly number[] | null; padding?: number | readonly number[] }]
      | [options: { kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[] }];
    values: { kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[] };
  };
  'MaxUnpoolNd.forward': {
    args:
      | [input: Tensor, indices: Tensor, output_size?: readonly number[] | null]
      | [input: Tensor, indices: Tensor, options: { output_size?: readonly number[] | null }]
      | [input: Tensor, options: { indices: Tensor; output_size?: readonly number[] | null }]
      | [options: { input: Tensor; indices: Tensor; output_size?: readonly number[] | null }];
    values: { input: Tensor; indices: Tensor; output_size: readonly number[] | null };
  };
  'AvgPool1d': {
    args:
      | [kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], ceil_mode?: boolean, count_include_pad?: boolean]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], ceil_mode: boolean, options: { count_include_pad?: boolean }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: { ceil_mode?: boolean; count_include_pad?: boolean }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: { padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean }]
      | [kernel_size: number | readonly number[], options: { stride?: number | readonly number[] | null; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean }]
      | [options: { kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean }];
    values: { kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; ceil_mode: boolean; count_include_pad: boolean };
  };
  'AvgPoolNd': {
    args:
      | [kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], ceil_mode?: boolean, count_include_pad?: boolean, divisor_override?: number | null]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], ceil_mode: boolean, count_include_pad: boolean, options: { divisor_override?: number | null }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], ceil_mode: boolean, options: { count_include_pad?: boolean; divisor_override?: number | null }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: { ceil_mode?: boolean; count_include_pad?: boolean; divisor_override?: number | null }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: { padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean; divisor_override?: number | null }]
      | [kernel_size: number | readonly number[], options: { stride?: number | readonly number[] | null; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean; divisor_override?: number | null }]
      | [options: { kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; padding?: number | readonly number[]; ceil_mode?: boolean; count_include_pad?: boolean; divisor_override?: number | null }];
    values: { kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; ceil_mode: boolean; count_include_pad: boolean; divisor_override: number | null };
  };
  'LPPoolNd': {
    args:
      | [norm_type: number, kernel_size: number | readonly number[], stride?: number | readonly number[] | null, ceil_mode?: boolean]
      | [norm_type: number, kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: { ceil_mode?: boolean }]
      | [norm_type: number, kernel_size: number | readonly number[], options: { stride?: number | readonly number[] | null; ceil_mode?: boolean }]
      | [norm_type: number, options: { kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; ceil_mode?: boolean }]
      | [options: { norm_type: number; kernel_size: number | readonly number[]; stride?: number | readonly number[] | null; ceil_mode?: boolean }];
    values: { norm_type: number; kernel_size: number | readonly number[]; stride: number | readonly number[] | null; ceil_mode: boolean };
  };
  'MSELoss': {
    args:
      | [size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'L1Loss': {
    args:
      | [size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'SmoothL1Loss': {
    args:
      | [size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', beta?: number]
      | [size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: { beta?: number }]
      | [size_average: boolean | null, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum'; beta?: number }]
      | [size_average: boolean | null, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; beta?: number }]
      | [options: { size_average?: boolean | null; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum'; beta?: number }];
    values: { size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; beta: number };
  };
  'HuberLoss': {
    args:
      | [reduction?: 'none' | 'mean' | 'sum', delta?: number]
      | [reduction: 'none' | 'mean' | 'sum', options: { delta?: number }]
      | [options: { reduction?: 'none' | 'mean' | 'sum'; delta?: number }];
    values: { reduction: 'none' | 'mean' | 'sum'; delta: number };
  };
  'PoissonNLLLoss': {
    args:
      | [log_input?: boolean, full?: boolean, size_average?: boolean | null, eps?: number, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [log_input: boolean, full: boolean, size_average: boolean | null, eps: number, reduce: boolean | null, options: { reduction?: 'none' | 'mean' | 'sum' }]
      | [log_input: boolean, full: boolean, size_average: boolean | null, eps: number, options: { reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [log_input: boolean, full: boolean, size_average: boolean | null, options: { eps?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [log_input: boolean, full: boolean, options: { size_average?: boolean | null; eps?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [log_input: boolean, options: { full?: boolean; size_average?: boolean | null; eps?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { log_input?: boolean; full?: boolean; size_average?: boolean | null; eps?: number; reduce?: boolean | null; reduction?: 'none' | 'mean' | 'sum' }];
    values: { log_input: boolean; full: boolean; size_average: boolean | null; eps: number; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'GaussianNLLLoss': {
    args:
      | [options?: { full?: boolean; eps?: number; reduction?: 'none' | 'mean' | 'sum' }];
    values: { full: boolean; eps: number; reduction: 'none' | 'mean' | 'sum' };
  };
  'Flatten': {
    args:
      | [start_dim?: number, end_dim?: number]
      | [start_dim: number, options: { end_dim?: number }]
      | [options: { start_dim?: number; end_dim?: number }];
    values: { start_dim: number; end_dim: number };
  };
  'Unflatten': {
    args:
      | [dim: number, unflattened_size: readonly number[]]
      | [dim: number, options: { unflattened_size: readonly number[] }]
      | [options: { dim: number; unflattened_size: readonly number[] }];
    values: { dim: number; unflattened_size: readonly number[] };
  };
  'PixelShuffle': {
    args:
      | [upscale_factor: number]
      | [options: { upscale_factor: number }];
    values: { upscale_factor: number };
  };
  'PixelUnshuffle': {
    args:
      | [downscale_factor: number]
      | [options: { downscale_factor: number }];
    values: { downscale_factor: number };
  };
  'ChannelShuffle': {
    args:
      | [groups: number]
      | [options: { groups: number }];
    values: { groups: number };
  };
  'Unfold': {
    args:
      | [kernel_size: number | readonly number[], dilation?: number | readonly number[], padding?: number | readonly number[], stride?: number | readonly number[]]
      | [kernel_size: number | readonly number[], dilation: number | readonly number[], padding: number | readonly number[], options: { stride?: number | readonly number[] }]
      | [kernel_size: number | readonly number[], dilation: number | readonly number[], options: { padding?: number | readonly number[]; stride?: number | readonly number[] }]
      | [kernel_size: number | readonly number[], options: { dilation?: number | readonly number[]; padding?: number | readonly number[]; stride?: number | readonly number[] }]
      | [options: { kernel_size: number | readonly number[]; dilation?: number | readonly number[]; padding?: number | readonly number[]; stride?: number | readonly number[] }];
    values: { kernel_size: number | readonly number[]; dilation: number | readonly number[]; padding: number | readonly number[]; stride: number | readonly number[] };
  };
  'Fold': {
    args:
      | [output_size: number | readonly number[], kernel_size: number | readonly number[], dilation?: number | readonly number[], padding?: number | readonly number[], stride?: number | readonly number[]]
      | [output_size: number | readonly number[], kernel_size: number | readonly number[], dilation: number | readonly number[], padding: number | readonly number[], options: { stride?: number | readonly number[] }]
      | [output_size: number | readonly number[], kernel_size: number | readonly number[], dilation: number | readonly number[], options: { padding?: number | readonly number[]; stride?: number | readonly number[] }]
      | [output_size: number | readonly number[], kernel_size: number | readonly number[], options: { dilation?: number | readonly number[]; padding?: number | readonly number[]; stride?: number | readonly number[] }]
      | [output_size: number | readonly number[], options: { kernel_size: number | readonly number[]; dilation?: number | readonly number[]; padding?: number | readonly number[]; stride?: number | readonly number[] }]
      | [options: { output_size: number | readonly number[]; kernel_size: number | readonly number[]; dilation?: number | readonly number[]; padding?: number | readonly number[]; stride?: number | readonly number[] }];
    values: { output_size: number | readonly number[]; kernel_size: number | readonly number[]; dilation: number | readonly number[]; padding: number | readonly number[]; stride: number | readonly number[] };
  };
  'Softmax': {
    args:
      | [dim?: number | null]
      | [options: { dim?: number | null }];
    values: { dim: number | null };
  };
  'LogSoftmax': {
    args:
      | [dim?: number | null]
      | [options: { dim?: number | null }];
    values: { dim: number | null };
  };
  'Softmin': {
    args:
      | [dim?: number | null]
      | [options: { dim?: number | null }];
    values: { dim: number | null };
  };
  'Softmax2d': {
    args:
      | [];
    values: {  };
  };
  'Upsample': {
    args:
      | [size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null, mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear', align_corners?: boolean | null, recompute_scale_factor?: boolean | null]
      | [size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear', align_corners: boolean | null, options: { recompute_scale_factor?: boolean | null }]
      | [size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear', options: { align_corners?: boolean | null; recompute_scale_factor?: boolean | null }]
      | [size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, options: { mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear'; align_corners?: boolean | null; recompute_scale_factor?: boolean | null }]
      | [size: number | readonly number[] | null, options: { scale_factor?: number | readonly number[] | null; mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear'; align_corners?: boolean | null; recompute_scale_factor?: boolean | null }]
      | [options: { size?: number | readonly number[] | null; scale_factor?: number | readonly number[] | null; mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear'; align_corners?: boolean | null; recompute_scale_factor?: boolean | null }];
    values: { size: number | readonly number[] | null; scale_factor: number | readonly number[] | null; mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear'; align_corners: boolean | null; recompute_scale_factor: boolean | null };
  };
  'UpsamplingNearest2d': {
    args:
      | [size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null]
      | [size: number | readonly number[] | null, options: { scale_factor?: number | readonly number[] | null }]
      | [options: { size?: number | readonly number[] | null; scale_factor?: number | readonly number[] | null }];
    values: { size: number | readonly number[] | null; scale_factor: number | readonly number[] | null };
  };
  'UpsamplingBilinear2d': {
    args:
      | [size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null]
      | [size: number | readonly number[] | null, options: { scale_factor?: number | readonly number[] | null }]
      | [options: { size?: number | readonly number[] | null; scale_factor?: number | readonly number[] | null }];
    values: { size: number | readonly number[] | null; scale_factor: number | readonly number[] | null };
  };
  'Parameter': {
    args:
      | [data?: Tensor | null, requires_grad?: boolean]
      | [data: Tensor | null, options: { requires_grad?: boolean }]
      | [options: { data?: Tensor | null; requires_grad?: boolean }];
    values: { data: Tensor | null; requires_grad: boolean };
  };
  'to': {
    args:
      | [device?: DeviceLike | null, dtype?: DType | null, non_blocking?: boolean, copy?: boolean, options?: { memory_format?: MemoryFormat | null }]
      | [device: DeviceLike | null, dtype: DType | null, non_blocking: boolean, options: { copy?: boolean; memory_format?: MemoryFormat | null }]
      | [device: DeviceLike | null, dtype: DType | null, options: { non_blocking?: boolean; copy?: boolean; memory_format?: MemoryFormat | null }]
      | [device: DeviceLike | null, options: { dtype?: DType | null; non_blocking?: boolean; copy?: boolean; memory_format?: MemoryFormat | null }]
      | [options: { device?: DeviceLike | null; dtype?: DType | null; non_blocking?: boolean; copy?: boolean; memory_format?: MemoryFormat | null }];
    values: { device: DeviceLike | null; dtype: DType | null; non_blocking: boolean; copy: boolean; memory_format: MemoryFormat | null };
  };
  'to.dtype': {
    args:
      | [dtype: DType, non_blocking?: boolean, copy?: boolean, options?: { memory_format?: MemoryFormat | null }]
      | [dtype: DType, non_blocking: boolean, options: { copy?: boolean; memory_format?: MemoryFormat | null }]
      | [dtype: DType, options: { non_blocking?: boolean; copy?: boolean; memory_format?: MemoryFormat | null }]
      | [options: { dtype: DType; non_blocking?: boolean; copy?: boolean; memory_format?: MemoryFormat | null }];
    values: { dtype: DType; non_blocking: boolean; copy: boolean; memory_format: MemoryFormat | null };
  };
  'to.other': {
    args:
      | [other: Tensor, non_blocking?: boolean, copy?: boolean, options?: { memory_format?: MemoryFormat | null }]
      | [other: Tensor, non_blocking: boolean, options: { copy?: boolean; memory_format?: MemoryFormat | null }]
      | [other: Tensor, options: { non_blocking?: boolean; copy?: boolean; memory_format?: MemoryFormat | null }]
      | [options: { other: Tensor; non_blocking?: boolean; copy?: boolean; memory_format?: MemoryFormat | null }];
    values: { other: Tensor; non_blocking: boolean; copy: boolean; memory_format: MemoryFormat | null };
  };
  'tensor': {
    args:
      | [data: Custom['data'], options?: { dtype?: DType | null; device?: DeviceLike | null; requires_grad?: boolean; pin_memory?: boolean }]
      | [options: { data: Custom['data']; dtype?: DType | null; device?: DeviceLike | null; requires_grad?: boolean; pin_memory?: boolean }];
    values: { data: Custom['data']; dtype: DType | null; device: DeviceLike | null; requires_grad: boolean; pin_memory: boolean };
  };
  'as_tensor': {
    args:
      | [data: Custom['data'], dtype?: DType | null, device?: DeviceLike | null]
      | [data: Custom['data'], dtype: DType | null, options: { device?: DeviceLike | null }]
      | [data: Custom['data'], options: { dtype?: DType | null; device?: DeviceLike | null }]
      | [options: { data: Custom['data']; dtype?: DType | null; device?: DeviceLike | null }];
    values: { data: Custom['data']; dtype: DType | null; device: DeviceLike | null };
  };
  'full': {
    args:
      | [size: readonly number[], fill_value: Scalar, options?: { dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; requires_grad?: boolean; pin_memory?: boolean }]
      | [size: readonly number[], options: { fill_value: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; requires_grad?: boolean; pin_memory?: boolean }]
      | [options: { size: readonly number[]; fill_value: Scalar; dtype?: DType | null; layout?: Layout | null; device?: DeviceLike | null; requires_grad?: boolean; pin_memory?: boolean }];
    values: { size: readonly number[]; fill_value: Scalar; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean; pin_memory: boolean };
  };
  'is_contiguous': {
    args:
      | [options?: { memory_format?: MemoryFormat | null }];
    values: { memory_format: MemoryFormat | null };
  };
  'size': {
    args:
      | [dim?: number | null]
      | [options: { dim?: number | null }];
    values: { dim: number | null };
  };
  'stride': {
    args:
      | [dim?: number | null]
      | [options: { dim?: number | null }];
    values: { dim: number | null };
  };
  'numel': {
    args:
      | [input: Tensor]
      | [options: { input: Tensor }];
    values: { input: Tensor };
  };
  'set_printoptions': {
    args:
      | [precision?: number | null, threshold?: number | null, edgeitems?: number | null, linewidth?: number | null, profile?: 'default' | 'short' | 'full' | null, sci_mode?: boolean | null]
      | [precision: number | null, threshold: number | null, edgeitems: number | null, linewidth: number | null, profile: 'default' | 'short' | 'full' | null, options: { sci_mode?: boolean | null }]
      | [precision: number | null, threshold: number | null, edgeitems: number | null, linewidth: number | null, options: { profile?: 'default' | 'short' | 'full' | null; sci_mode?: boolean | null }]
      | [precision: number | null, threshold: number | null, edgeitems: number | null, options: { linewidth?: number | null; profile?: 'default' | 'short' | 'full' | null; sci_mode?: boolean | null }]
      | [precision: number | null, threshold: number | null, options: { edgeitems?: number | null; linewidth?: number | null; profile?: 'default' | 'short' | 'full' | null; sci_mode?: boolean | null }]
      | [precision: number | null, options: { threshold?: number | null; edgeitems?: number | null; linewidth?: number | null; profile?: 'default' | 'short' | 'full' | null; sci_mode?: boolean | null }]
      | [options: { precision?: number | null; threshold?: number | null; edgeitems?: number | null; linewidth?: number | null; profile?: 'default' | 'short' | 'full' | null; sci_mode?: boolean | null }];
    values: { precision: number | null; threshold: number | null; edgeitems: number | null; linewidth: number | null; profile: 'default' | 'short' | 'full' | null; sci_mode: boolean | null };
  };
  'Generator': {
    args:
      | [device?: DeviceLike]
      | [options: { device?: DeviceLike }];
    values: { device: DeviceLike };
  };
  'set_state': {
    args:
      | [new_state: Tensor]
      | [options: { new_state: Tensor }];
    values: { new_state: Tensor };
  };
  'device': {
    args:
      | [type: DeviceLike, index?: number | null]
      | [type: DeviceLike, options: { index?: number | null }]
      | [options: { type: DeviceLike; index?: number | null }];
    values: { type: DeviceLike; index: number | null };
  };
  'set_num_threads': {
    args:
      | [count: number]
      | [options: { count: number }];
    values: { count: number };
  };
  'set_default_dtype': {
    args:
      | [d: DType]
      | [options: { d: DType }];
    values: { d: DType };
  };
  'split': {
    args:
      | [tensor: Tensor, split_size_or_sections: number | readonly number[], dim?: number]
      | [tensor: Tensor, split_size_or_sections: number | readonly number[], options: { dim?: number }]
      | [tensor: Tensor, options: { split_size_or_sections: number | readonly number[]; dim?: number }]
      | [options: { tensor: Tensor; split_size_or_sections: number | readonly number[]; dim?: number }];
    values: { tensor: Tensor; split_size_or_sections: number | readonly number[]; dim: number };
  };
  'Tensor.split': {
    args:
      | [split_size: number | readonly number[], dim?: number]
      | [split_size: number | readonly number[], options: { dim?: number }]
      | [options: { split_size: number | readonly number[]; dim?: number }];
    values: { split_size: number | readonly number[]; dim: number };
  };
  'norm': {
    args:
      | [input: Tensor, p?: Custom['p'] | null, dim?: number | readonly number[] | null, keepdim?: boolean, dtype?: DType | null]
      | [input: Tensor, p: Custom['p'] | null, dim: number | readonly number[] | null, keepdim: boolean, options: { dtype?: DType | null }]
      | [input: Tensor, p: Custom['p'] | null, dim: number | readonly number[] | null, options: { keepdim?: boolean; dtype?: DType | null }]
      | [input: Tensor, p: Custom['p'] | null, options: { dim?: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null }]
      | [input: Tensor, options: { p?: Custom['p'] | null; dim?: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null }]
      | [options: { input: Tensor; p?: Custom['p'] | null; dim?: number | readonly number[] | null; keepdim?: boolean; dtype?: DType | null }];
    values: { input: Tensor; p: Custom['p'] | null; dim: number | readonly number[] | null; keepdim: boolean; dtype: DType | null };
  };
  'einsum': {
    args:
      | [equation: string, operands: readonly Tensor[]]
      | [equation: string, options: { operands: readonly Tensor[] }]
      | [options: { equation: string; operands: readonly Tensor[] }];
    values: { equation: string; operands: readonly Tensor[] };
  };
  'nonzero': {
    args:
      | [input: Tensor, options?: { as_tuple?: boolean }]
      | [options: { input: Tensor; as_tuple?: boolean }];
    values: { input: Tensor; as_tuple: boolean };
  };
  'Adadelta': {
    args:
      | [lr?: number, rho?: number, eps?: number, weight_decay?: number, foreach?: boolean | null, options?: { capturable?: boolean; maximize?: boolean; differentiable?: boolean }]
      | [lr: number, rho: number, eps: number, weight_decay: number, options: { foreach?: boolean | null; capturable?: boolean; maximize?: boolean; differentiable?: boolean }]
      | [lr: number, rho: number, eps: number, options: { weight_decay?: number; foreach?: boolean | null; capturable?: boolean; maximize?: boolean; differentiable?: boolean }]
      | [lr: number, rho: number, options: { eps?: number; weight_decay?: number; foreach?: boolean | null; capturable?: boolean; maximize?: boolean; differentiable?: boolean }]
      | [lr: number, options: { rho?: number; eps?: number; weight_decay?: number; foreach?: boolean | null; capturable?: boolean; maximize?: boolean; differentiable?: boolean }]
      | [options: { lr?: number; rho?: number; eps?: number; weight_decay?: number; foreach?: boolean | null; capturable?: boolean; maximize?: boolean; differentiable?: boolean }];
    values: { lr: number; rho: number; eps: number; weight_decay: number; foreach: boolean | null; capturable: boolean; maximize: boolean; differentiable: boolean };
  };
  'Adagrad': {
    args:
      | [lr?: number, lr_decay?: number, weight_decay?: number, initial_accumulator_value?: number, eps?: number, foreach?: boolean | null, options?: { maximize?: boolean; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, lr_decay: number, weight_decay: number, initial_accumulator_value: number, eps: number, options: { foreach?: boolean | null; maximize?: boolean; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, lr_decay: number, weight_decay: number, initial_accumulator_value: number, options: { eps?: number; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, lr_decay: number, weight_decay: number, options: { initial_accumulator_value?: number; eps?: number; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, lr_decay: number, options: { weight_decay?: number; initial_accumulator_value?: number; eps?: number; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, options: { lr_decay?: number; weight_decay?: number; initial_accumulator_value?: number; eps?: number; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean; fused?: boolean | null }]
      | [options: { lr?: number; lr_decay?: number; weight_decay?: number; initial_accumulator_value?: number; eps?: number; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean; fused?: boolean | null }];
    values: { lr: number; lr_decay: number; weight_decay: number; initial_accumulator_value: number; eps: number; foreach: boolean | null; maximize: boolean; differentiable: boolean; fused: boolean | null };
  };
  'Adamax': {
    args:
      | [lr?: number, betas?: readonly number[], eps?: number, weight_decay?: number, foreach?: boolean | null, options?: { maximize?: boolean; differentiable?: boolean; capturable?: boolean }]
      | [lr: number, betas: readonly number[], eps: number, weight_decay: number, options: { foreach?: boolean | null; maximize?: boolean; differentiable?: boolean; capturable?: boolean }]
      | [lr: number, betas: readonly number[], eps: number, options: { weight_decay?: number; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean; capturable?: boolean }]
      | [lr: number, betas: readonly number[], options: { eps?: number; weight_decay?: number; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean; capturable?: boolean }]
      | [lr: number, options: { betas?: readonly number[]; eps?: number; weight_decay?: number; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean; capturable?: boolean }]
      | [options: { lr?: number; betas?: readonly number[]; eps?: number; weight_decay?: number; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean; capturable?: boolean }];
    values: { lr: number; betas: readonly number[]; eps: number; weight_decay: number; foreach: boolean | null; maximize: boolean; differentiable: boolean; capturable: boolean };
  };
  'NAdam': {
    args:
      | [lr?: number, betas?: readonly number[], eps?: number, weight_decay?: number, momentum_decay?: number, decoupled_weight_decay?: boolean, options?: { foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }]
      | [lr: number, betas: readonly number[], eps: number, weight_decay: number, momentum_decay: number, options: { decoupled_weight_decay?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }]
      | [lr: number, betas: readonly number[], eps: number, weight_decay: number, options: { momentum_decay?: number; decoupled_weight_decay?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }]
      | [lr: number, betas: readonly number[], eps: number, options: { weight_decay?: number; momentum_decay?: number; decoupled_weight_decay?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }]
      | [lr: number, betas: readonly number[], options: { eps?: number; weight_decay?: number; momentum_decay?: number; decoupled_weight_decay?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }]
      | [lr: number, options: { betas?: readonly number[]; eps?: number; weight_decay?: number; momentum_decay?: number; decoupled_weight_decay?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }]
      | [options: { lr?: number; betas?: readonly number[]; eps?: number; weight_decay?: number; momentum_decay?: number; decoupled_weight_decay?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }];
    values: { lr: number; betas: readonly number[]; eps: number; weight_decay: number; momentum_decay: number; decoupled_weight_decay: boolean; foreach: boolean | null; maximize: boolean; capturable: boolean; differentiable: boolean };
  };
  'RAdam': {
    args:
      | [lr?: number, betas?: readonly number[], eps?: number, weight_decay?: number, decoupled_weight_decay?: boolean, options?: { foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }]
      | [lr: number, betas: readonly number[], eps: number, weight_decay: number, options: { decoupled_weight_decay?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }]
      | [lr: number, betas: readonly number[], eps: number, options: { weight_decay?: number; decoupled_weight_decay?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }]
      | [lr: number, betas: readonly number[], options: { eps?: number; weight_decay?: number; decoupled_weight_decay?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }]
      | [lr: number, options: { betas?: readonly number[]; eps?: number; weight_decay?: number; decoupled_weight_decay?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }]
      | [options: { lr?: number; betas?: readonly number[]; eps?: number; weight_decay?: number; decoupled_weight_decay?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean }];
    values: { lr: number; betas: readonly number[]; eps: number; weight_decay: number; decoupled_weight_decay: boolean; foreach: boolean | null; maximize: boolean; capturable: boolean; differentiable: boolean };
  };
  'Adam': {
    args:
      | [lr?: number, betas?: readonly number[], eps?: number, weight_decay?: number, amsgrad?: boolean, options?: { foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean; fused?: boolean | null; decoupled_weight_decay?: boolean }]
      | [lr: number, betas: readonly number[], eps: number, weight_decay: number, options: { amsgrad?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean; fused?: boolean | null; decoupled_weight_decay?: boolean }]
      | [lr: number, betas: readonly number[], eps: number, options: { weight_decay?: number; amsgrad?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean; fused?: boolean | null; decoupled_weight_decay?: boolean }]
      | [lr: number, betas: readonly number[], options: { eps?: number; weight_decay?: number; amsgrad?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean; fused?: boolean | null; decoupled_weight_decay?: boolean }]
      | [lr: number, options: { betas?: readonly number[]; eps?: number; weight_decay?: number; amsgrad?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean; fused?: boolean | null; decoupled_weight_decay?: boolean }]
      | [options: { lr?: number; betas?: readonly number[]; eps?: number; weight_decay?: number; amsgrad?: boolean; foreach?: boolean | null; maximize?: boolean; capturable?: boolean; differentiable?: boolean; fused?: boolean | null; decoupled_weight_decay?: boolean }];
    values: { lr: number; betas: readonly number[]; eps: number; weight_decay: number; amsgrad: boolean; foreach: boolean | null; maximize: boolean; capturable: boolean; differentiable: boolean; fused: boolean | null; decoupled_weight_decay: boolean };
  };
  'AdamW': {
    args:
      | [lr?: number, betas?: readonly number[], eps?: number, weight_decay?: number, amsgrad?: boolean, options?: { maximize?: boolean; foreach?: boolean | null; capturable?: boolean; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, betas: readonly number[], eps: number, weight_decay: number, options: { amsgrad?: boolean; maximize?: boolean; foreach?: boolean | null; capturable?: boolean; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, betas: readonly number[], eps: number, options: { weight_decay?: number; amsgrad?: boolean; maximize?: boolean; foreach?: boolean | null; capturable?: boolean; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, betas: readonly number[], options: { eps?: number; weight_decay?: number; amsgrad?: boolean; maximize?: boolean; foreach?: boolean | null; capturable?: boolean; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, options: { betas?: readonly number[]; eps?: number; weight_decay?: number; amsgrad?: boolean; maximize?: boolean; foreach?: boolean | null; capturable?: boolean; differentiable?: boolean; fused?: boolean | null }]
      | [options: { lr?: number; betas?: readonly number[]; eps?: number; weight_decay?: number; amsgrad?: boolean; maximize?: boolean; foreach?: boolean | null; capturable?: boolean; differentiable?: boolean; fused?: boolean | null }];
    values: { lr: number; betas: readonly number[]; eps: number; weight_decay: number; amsgrad: boolean; maximize: boolean; foreach: boolean | null; capturable: boolean; differentiable: boolean; fused: boolean | null };
  };
  'LBFGS': {
    args:
      | [lr?: number, max_iter?: number, max_eval?: number | null, tolerance_grad?: number, tolerance_change?: number, history_size?: number, line_search_fn?: Custom['line_search_fn'] | null, options?: { maximize?: boolean }]
      | [lr: number, max_iter: number, max_eval: number | null, tolerance_grad: number, tolerance_change: number, history_size: number, options: { line_search_fn?: Custom['line_search_fn'] | null; maximize?: boolean }]
      | [lr: number, max_iter: number, max_eval: number | null, tolerance_grad: number, tolerance_change: number, options: { history_size?: number; line_search_fn?: Custom['line_search_fn'] | null; maximize?: boolean }]
      | [lr: number, max_iter: number, max_eval: number | null, tolerance_grad: number, options: { tolerance_change?: number; history_size?: number; line_search_fn?: Custom['line_search_fn'] | null; maximize?: boolean }]
      | [lr: number, max_iter: number, max_eval: number | null, options: { tolerance_grad?: number; tolerance_change?: number; history_size?: number; line_search_fn?: Custom['line_search_fn'] | null; maximize?: boolean }]
      | [lr: number, max_iter: number, options: { max_eval?: number | null; tolerance_grad?: number; tolerance_change?: number; history_size?: number; line_search_fn?: Custom['line_search_fn'] | null; maximize?: boolean }]
      | [lr: number, options: { max_iter?: number; max_eval?: number | null; tolerance_grad?: number; tolerance_change?: number; history_size?: number; line_search_fn?: Custom['line_search_fn'] | null; maximize?: boolean }]
      | [options: { lr?: number; max_iter?: number; max_eval?: number | null; tolerance_grad?: number; tolerance_change?: number; history_size?: number; line_search_fn?: Custom['line_search_fn'] | null; maximize?: boolean }];
    values: { lr: number; max_iter: number; max_eval: number | null; tolerance_grad: number; tolerance_change: number; history_size: number; line_search_fn: Custom['line_search_fn'] | null; maximize: boolean };
  };
  'zero_grad': {
    args:
      | [set_to_none?: boolean]
      | [options: { set_to_none?: boolean }];
    values: { set_to_none: boolean };
  };
  'RMSprop': {
    args:
      | [lr?: number, alpha?: number, eps?: number, weight_decay?: number, momentum?: number, centered?: boolean, capturable?: boolean, foreach?: boolean | null, maximize?: boolean, differentiable?: boolean]
      | [lr: number, alpha: number, eps: number, weight_decay: number, momentum: number, centered: boolean, capturable: boolean, foreach: boolean | null, maximize: boolean, options: { differentiable?: boolean }]
      | [lr: number, alpha: number, eps: number, weight_decay: number, momentum: number, centered: boolean, capturable: boolean, foreach: boolean | null, options: { maximize?: boolean; differentiable?: boolean }]
      | [lr: number, alpha: number, eps: number, weight_decay: number, momentum: number, centered: boolean, capturable: boolean, options: { foreach?: boolean | null; maximize?: boolean; differentiable?: boolean }]
      | [lr: number, alpha: number, eps: number, weight_decay: number, momentum: number, centered: boolean, options: { capturable?: boolean; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean }]
      | [lr: number, alpha: number, eps: number, weight_decay: number, momentum: number, options: { centered?: boolean; capturable?: boolean; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean }]
      | [lr: number, alpha: number, eps: number, weight_decay: number, options: { momentum?: number; centered?: boolean; capturable?: boolean; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean }]
      | [lr: number, alpha: number, eps: number, options: { weight_decay?: number; momentum?: number; centered?: boolean; capturable?: boolean; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean }]
      | [lr: number, alpha: number, options: { eps?: number; weight_decay?: number; momentum?: number; centered?: boolean; capturable?: boolean; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean }]
      | [lr: number, options: { alpha?: number; eps?: number; weight_decay?: number; momentum?: number; centered?: boolean; capturable?: boolean; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean }]
      | [options: { lr?: number; alpha?: number; eps?: number; weight_decay?: number; momentum?: number; centered?: boolean; capturable?: boolean; foreach?: boolean | null; maximize?: boolean; differentiable?: boolean }];
    values: { lr: number; alpha: number; eps: number; weight_decay: number; momentum: number; centered: boolean; capturable: boolean; foreach: boolean | null; maximize: boolean; differentiable: boolean };
  };
  'SequentialLR': {
    args:
      | [schedulers: Custom['schedulers'], milestones: readonly number[], last_epoch?: number]
      | [schedulers: Custom['schedulers'], milestones: readonly number[], options: { last_epoch?: number }]
      | [schedulers: Custom['schedulers'], options: { milestones: readonly number[]; last_epoch?: number }]
      | [options: { schedulers: Custom['schedulers']; milestones: readonly number[]; last_epoch?: number }];
    values: { schedulers: Custom['schedulers']; milestones: readonly number[]; last_epoch: number };
  };
  'ChainedScheduler': {
    args:
      | [schedulers: Custom['schedulers'], optimizer?: Custom['optimizer'] | null]
      | [schedulers: Custom['schedulers'], options: { optimizer?: Custom['optimizer'] | null }]
      | [options: { schedulers: Custom['schedulers']; optimizer?: Custom['optimizer'] | null }];
    values: { schedulers: Custom['schedulers']; optimizer: Custom['optimizer'] | null };
  };
  'CosineAnnealingLR': {
    args:
      | [T_max: number, eta_min?: number, last_epoch?: number]
      | [T_max: number, eta_min: number, options: { last_epoch?: number }]
      | [T_max: number, options: { eta_min?: number; last_epoch?: number }]
      | [options: { T_max: number; eta_min?: number; last_epoch?: number }];
    values: { T_max: number; eta_min: number; last_epoch: number };
  };
  'CosineAnnealingWarmRestarts': {
    args:
      | [T_0: number, T_mult?: number, eta_min?: number, last_epoch?: number]
      | [T_0: number, T_mult: number, eta_min: number, options: { last_epoch?: number }]
      | [T_0: number, T_mult: number, options: { eta_min?: number; last_epoch?: number }]
      | [T_0: number, options: { T_mult?: number; eta_min?: number; last_epoch?: number }]
      | [options: { T_0: number; T_mult?: number; eta_min?: number; last_epoch?: number }];
    values: { T_0: number; T_mult: number; eta_min: number; last_epoch: number };
  };
  'CyclicLR': {
    args:
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up?: number, step_size_down?: number | null, mode?: 'triangular' | 'triangular2' | 'exp_range', gamma?: number, scale_fn?: Custom['scale_fn'] | null, scale_mode?: 'cycle' | 'iterations', cycle_momentum?: boolean, base_momentum?: number | readonly number[], max_momentum?: number | readonly number[], last_epoch?: number]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', gamma: number, scale_fn: Custom['scale_fn'] | null, scale_mode: 'cycle' | 'iterations', cycle_momentum: boolean, base_momentum: number | readonly number[], max_momentum: number | readonly number[], options: { last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', gamma: number, scale_fn: Custom['scale_fn'] | null, scale_mode: 'cycle' | 'iterations', cycle_momentum: boolean, base_momentum: number | readonly number[], options: { max_momentum?: number | readonly number[]; last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', gamma: number, scale_fn: Custom['scale_fn'] | null, scale_mode: 'cycle' | 'iterations', cycle_momentum: boolean, options: { base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', gamma: number, scale_fn: Custom['scale_fn'] | null, scale_mode: 'cycle' | 'iterations', options: { cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', gamma: number, scale_fn: Custom['scale_fn'] | null, options: { scale_mode?: 'cycle' | 'iterations'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', gamma: number, options: { scale_fn?: Custom['scale_fn'] | null; scale_mode?: 'cycle' | 'iterations'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', options: { gamma?: number; scale_fn?: Custom['scale_fn'] | null; scale_mode?: 'cycle' | 'iterations'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, options: { mode?: 'triangular' | 'triangular2' | 'exp_range'; gamma?: number; scale_fn?: Custom['scale_fn'] | null; scale_mode?: 'cycle' | 'iterations'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, options: { step_size_down?: number | null; mode?: 'triangular' | 'triangular2' | 'exp_range'; gamma?: number; scale_fn?: Custom['scale_fn'] | null; scale_mode?: 'cycle' | 'iterations'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], options: { step_size_up?: number; step_size_down?: number | null; mode?: 'triangular' | 'triangular2' | 'exp_range'; gamma?: number; scale_fn?: Custom['scale_fn'] | null; scale_mode?: 'cycle' | 'iterations'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; last_epoch?: number }]
      | [base_lr: number | readonly number[], options: { max_lr: number | readonly number[]; step_size_up?: number; step_size_down?: number | null; mode?: 'triangular' | 'triangular2' | 'exp_range'; gamma?: number; scale_fn?: Custom['scale_fn'] | null; scale_mode?: 'cycle' | 'iterations'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; last_epoch?: number }]
      | [options: { base_lr: number | readonly number[]; max_lr: number | readonly number[]; step_size_up?: number; step_size_down?: number | null; mode?: 'triangular' | 'triangular2' | 'exp_range'; gamma?: number; scale_fn?: Custom['scale_fn'] | null; scale_mode?: 'cycle' | 'iterations'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; last_epoch?: number }];
    values: { base_lr: number | readonly number[]; max_lr: number | readonly number[]; step_size_up: number; step_size_down: number | null; mode: 'triangular' | 'triangular2' | 'exp_range'; gamma: number; scale_fn: Custom['scale_fn'] | null; scale_mode: 'cycle' | 'iterations'; cycle_momentum: boolean; base_momentum: number | readonly number[]; max_momentum: number | readonly number[]; last_epoch: number };
  };
  'OneCycleLR': {
    args:
      | [max_lr: number | readonly number[], total_steps?: number | null, epochs?: number | null, steps_per_epoch?: number | null, pct_start?: number, anneal_strategy?: 'cos' | 'linear', cycle_momentum?: boolean, base_momentum?: number | readonly number[], max_momentum?: number | readonly number[], div_factor?: number, final_div_factor?: number, three_phase?: boolean, last_epoch?: number]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', cycle_momentum: boolean, base_momentum: number | readonly number[], max_momentum: number | readonly number[], div_factor: number, final_div_factor: number, three_phase: boolean, options: { last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', cycle_momentum: boolean, base_momentum: number | readonly number[], max_momentum: number | readonly number[], div_factor: number, final_div_factor: number, options: { three_phase?: boolean; last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', cycle_momentum: boolean, base_momentum: number | readonly number[], max_momentum: number | readonly number[], div_factor: number, options: { final_div_factor?: number; three_phase?: boolean; last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', cycle_momentum: boolean, base_momentum: number | readonly number[], max_momentum: number | readonly number[], options: { div_factor?: number; final_div_factor?: number; three_phase?: boolean; last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', cycle_momentum: boolean, base_momentum: number | readonly number[], options: { max_momentum?: number | readonly number[]; div_factor?: number; final_div_factor?: number; three_phase?: boolean; last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', cycle_momentum: boolean, options: { base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; div_factor?: number; final_div_factor?: number; three_phase?: boolean; last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', options: { cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; div_factor?: number; final_div_factor?: number; three_phase?: boolean; last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, options: { anneal_strategy?: 'cos' | 'linear'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; div_factor?: number; final_div_factor?: number; three_phase?: boolean; last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, options: { pct_start?: number; anneal_strategy?: 'cos' | 'linear'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; div_factor?: number; final_div_factor?: number; three_phase?: boolean; last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, options: { steps_per_epoch?: number | null; pct_start?: number; anneal_strategy?: 'cos' | 'linear'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; div_factor?: number; final_div_factor?: number; three_phase?: boolean; last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, options: { epochs?: number | null; steps_per_epoch?: number | null; pct_start?: number; anneal_strategy?: 'cos' | 'linear'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; div_factor?: number; final_div_factor?: number; three_phase?: boolean; last_epoch?: number }]
      | [max_lr: number | readonly number[], options: { total_steps?: number | null; epochs?: number | null; steps_per_epoch?: number | null; pct_start?: number; anneal_strategy?: 'cos' | 'linear'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; div_factor?: number; final_div_factor?: number; three_phase?: boolean; last_epoch?: number }]
      | [options: { max_lr: number | readonly number[]; total_steps?: number | null; epochs?: number | null; steps_per_epoch?: number | null; pct_start?: number; anneal_strategy?: 'cos' | 'linear'; cycle_momentum?: boolean; base_momentum?: number | readonly number[]; max_momentum?: number | readonly number[]; div_factor?: number; final_div_factor?: number; three_phase?: boolean; last_epoch?: number }];
    values: { max_lr: number | readonly number[]; total_steps: number | null; epochs: number | null; steps_per_epoch: number | null; pct_start: number; anneal_strategy: 'cos' | 'linear'; cycle_momentum: boolean; base_momentum: number | readonly number[]; max_momentum: number | readonly number[]; div_factor: number; final_div_factor: number; three_phase: boolean; last_epoch: number };
  };
  'StepLR': {
    args:
      | [step_size: number, gamma?: number, last_epoch?: number]
      | [step_size: number, gamma: number, options: { last_epoch?: number }]
      | [step_size: number, options: { gamma?: number; last_epoch?: number }]
      | [options: { step_size: number; gamma?: number; last_epoch?: number }];
    values: { step_size: number; gamma: number; last_epoch: number };
  };
  'MultiStepLR': {
    args:
      | [milestones: readonly number[], gamma?: number, last_epoch?: number]
      | [milestones: readonly number[], gamma: number, options: { last_epoch?: number }]
      | [milestones: readonly number[], options: { gamma?: number; last_epoch?: number }]
      | [options: { milestones: readonly number[]; gamma?: number; last_epoch?: number }];
    values: { milestones: readonly number[]; gamma: number; last_epoch: number };
  };
  'ConstantLR': {
    args:
      | [factor?: number, total_iters?: number, last_epoch?: number]
      | [factor: number, total_iters: number, options: { last_epoch?: number }]
      | [factor: number, options: { total_iters?: number; last_epoch?: number }]
      | [options: { factor?: number; total_iters?: number; last_epoch?: number }];
    values: { factor: number; total_iters: number; last_epoch: number };
  };
  'LinearLR': {
    args:
      | [start_factor?: number, end_factor?: number, total_iters?: number, last_epoch?: number]
      | [start_factor: number, end_factor: number, total_iters: number, options: { last_epoch?: number }]
      | [start_factor: number, end_factor: number, options: { total_iters?: number; last_epoch?: number }]
      | [start_factor: number, options: { end_factor?: number; total_iters?: number; last_epoch?: number }]
      | [options: { start_factor?: number; end_factor?: number; total_iters?: number; last_epoch?: number }];
    values: { start_factor: number; end_factor: number; total_iters: number; last_epoch: number };
  };
  'ExponentialLR': {
    args:
      | [gamma: number, last_epoch?: number]
      | [gamma: number, options: { last_epoch?: number }]
      | [options: { gamma: number; last_epoch?: number }];
    values: { gamma: number; last_epoch: number };
  };
  'PolynomialLR': {
    args:
      | [total_iters?: number, power?: number, last_epoch?: number]
      | [total_iters: number, power: number, options: { last_epoch?: number }]
      | [total_iters: number, options: { power?: number; last_epoch?: number }]
      | [options: { total_iters?: number; power?: number; last_epoch?: number }];
    values: { total_iters: number; power: number; last_epoch: number };
  };
  'LambdaLR': {
    args:
      | [lr_lambda: Custom['lr_lambda'], last_epoch?: number]
      | [lr_lambda: Custom['lr_lambda'], options: { last_epoch?: number }]
      | [options: { lr_lambda: Custom['lr_lambda']; last_epoch?: number }];
    values: { lr_lambda: Custom['lr_lambda']; last_epoch: number };
  };
  'ReduceLROnPlateau': {
    args:
      | [mode?: 'min' | 'max', factor?: number, patience?: number, threshold?: number, threshold_mode?: 'rel' | 'abs', cooldown?: number, min_lr?: number | readonly number[], eps?: number]
      | [mode: 'min' | 'max', factor: number, patience: number, threshold: number, threshold_mode: 'rel' | 'abs', cooldown: number, min_lr: number | readonly number[], options: { eps?: number }]
      | [mode: 'min' | 'max', factor: number, patience: number, threshold: number, threshold_mode: 'rel' | 'abs', cooldown: number, options: { min_lr?: number | readonly number[]; eps?: number }]
      | [mode: 'min' | 'max', factor: number, patience: number, threshold: number, threshold_mode: 'rel' | 'abs', options: { cooldown?: number; min_lr?: number | readonly number[]; eps?: number }]
      | [mode: 'min' | 'max', factor: number, patience: number, threshold: number, options: { threshold_mode?: 'rel' | 'abs'; cooldown?: number; min_lr?: number | readonly number[]; eps?: number }]
      | [mode: 'min' | 'max', factor: number, patience: number, options: { threshold?: number; threshold_mode?: 'rel' | 'abs'; cooldown?: number; min_lr?: number | readonly number[]; eps?: number }]
      | [mode: 'min' | 'max', factor: number, options: { patience?: number; threshold?: number; threshold_mode?: 'rel' | 'abs'; cooldown?: number; min_lr?: number | readonly number[]; eps?: number }]
      | [mode: 'min' | 'max', options: { factor?: number; patience?: number; threshold?: number; threshold_mode?: 'rel' | 'abs'; cooldown?: number; min_lr?: number | readonly number[]; eps?: number }]
      | [options: { mode?: 'min' | 'max'; factor?: number; patience?: number; threshold?: number; threshold_mode?: 'rel' | 'abs'; cooldown?: number; min_lr?: number | readonly number[]; eps?: number }];
    values: { mode: 'min' | 'max'; factor: number; patience: number; threshold: number; threshold_mode: 'rel' | 'abs'; cooldown: number; min_lr: number | readonly number[]; eps: number };
  };
  'ReduceLROnPlateau.step': {
    args:
      | [metrics: Custom['metrics'], epoch?: number | null]
      | [metrics: Custom['metrics'], options: { epoch?: number | null }]
      | [options: { metrics: Custom['metrics']; epoch?: number | null }];
    values: { metrics: Custom['metrics']; epoch: number | null };
  };
  'LRScheduler.step': {
    args:
      | [epoch?: number | null]
      | [options: { epoch?: number | null }];
    values: { epoch: number | null };
  };
  'SGD': {
    args:
      | [lr?: number, momentum?: number, dampening?: number, weight_decay?: number, nesterov?: boolean, options?: { maximize?: boolean; foreach?: boolean | null; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, momentum: number, dampening: number, weight_decay: number, options: { nesterov?: boolean; maximize?: boolean; foreach?: boolean | null; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, momentum: number, dampening: number, options: { weight_decay?: number; nesterov?: boolean; maximize?: boolean; foreach?: boolean | null; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, momentum: number, options: { dampening?: number; weight_decay?: number; nesterov?: boolean; maximize?: boolean; foreach?: boolean | null; differentiable?: boolean; fused?: boolean | null }]
      | [lr: number, options: { momentum?: number; dampening?: number; weight_decay?: number; nesterov?: boolean; maximize?: boolean; foreach?: boolean | null; differentiable?: boolean; fused?: boolean | null }]
      | [options: { lr?: number; momentum?: number; dampening?: number; weight_decay?: number; nesterov?: boolean; maximize?: boolean; foreach?: boolean | null; differentiable?: boolean; fused?: boolean | null }];
    values: { lr: number; momentum: number; dampening: number; weight_decay: number; nesterov: boolean; maximize: boolean; foreach: boolean | null; differentiable: boolean; fused: boolean | null };
  };
  'decision_boundary': {
    args:
      | [options?: { title?: string; xlabel?: string; ylabel?: string }];
    values: { title: string; xlabel: string; ylabel: string };
  };
  'confusion_matrix': {
    args:
      | [options?: { classes?: readonly string[] | null; title?: string }];
    values: { classes: readonly string[] | null; title: string };
  };
  'curves': {
    args:
      | [metric?: string, options?: { title?: string; log_y?: boolean; columns?: readonly string[] | null }]
      | [options: { metric?: string; title?: string; log_y?: boolean; columns?: readonly string[] | null }];
    values: { metric: string; title: string; log_y: boolean; columns: readonly string[] | null };
  };
  'to_png': {
    args:
      | [scale?: number]
      | [options: { scale?: number }];
    values: { scale: number };
  };
  'Figure.save': {
    args:
      | [path: string]
      | [options: { path: string }];
    values: { path: string };
  };
  'perceptron_animation': {
    args:
      | [options?: { title?: string; xlabel?: string; ylabel?: string }];
    values: { title: string; xlabel: string; ylabel: string };
  };
  'Report': {
    args:
      | [title: string, options?: { root?: string }]
      | [options: { title: string; root?: string }];
    values: { title: string; root: string };
  };
  'Report.text': {
    args:
      | [text: string]
      | [options: { text: string }];
    values: { text: string };
  };
  'scatter_plot': {
    args:
      | [options?: { fits?: Custom['fits'] | null; title?: string; xlabel?: string; ylabel?: string }];
    values: { fits: Custom['fits'] | null; title: string; xlabel: string; ylabel: string };
  };
  'load_file': {
    args:
      | [device?: DeviceLike]
      | [options: { device?: DeviceLike }];
    values: { device: DeviceLike };
  };
  'load': {
    args:
      | [map_location?: Custom['map_location'] | null, options?: { weights_only?: boolean | null }]
      | [options: { map_location?: Custom['map_location'] | null; weights_only?: boolean | null }];
    values: { map_location: Custom['map_location'] | null; weights_only: boolean | null };
  };
  'cross_validate': {
    args:
      | [options?: { k?: number; batch_size?: number; shuffle?: boolean; seed?: number; stratify?: Custom['stratify'] | null }];
    values: { k: number; batch_size: number; shuffle: boolean; seed: number; stratify: Custom['stratify'] | null };
  };
  'early_stopping': {
    args:
      | [options?: { patience?: number; min_delta?: number; mode?: 'min' | 'max' | null; restore_best?: boolean }];
    values: { patience: number; min_delta: number; mode: 'min' | 'max' | null; restore_best: boolean };
  };
  'evaluate': {
    args:
      | [loss_fn?: Custom['loss_fn'] | null, options?: { metrics?: Custom['metrics'] | null }]
      | [options: { loss_fn?: Custom['loss_fn'] | null; metrics?: Custom['metrics'] | null }];
    values: { loss_fn: Custom['loss_fn'] | null; metrics: Custom['metrics'] | null };
  };
  'fit': {
    args:
      | [options: { loss_fn: Custom['loss_fn']; optimizer: Custom['optimizer']; epochs?: number; validation?: Custom['validation'] | null; metrics?: Custom['metrics'] | null; callbacks?: readonly Custom['callbacks'][]; monitor?: string | null; early_stopping?: Custom['early_stopping'] | null; history?: Custom['history'] | null; progress?: boolean; label?: string }];
    values: { loss_fn: Custom['loss_fn']; optimizer: Custom['optimizer']; epochs: number; validation: Custom['validation'] | null; metrics: Custom['metrics'] | null; callbacks: readonly Custom['callbacks'][]; monitor: string | null; early_stopping: Custom['early_stopping'] | null; history: Custom['history'] | null; progress: boolean; label: string };
  };
  'k_fold': {
    args:
      | [rows: number, k?: number, options?: { shuffle?: boolean; seed?: number; stratify?: Custom['stratify'] | null }]
      | [rows: number, options: { k?: number; shuffle?: boolean; seed?: number; stratify?: Custom['stratify'] | null }]
      | [options: { rows: number; k?: number; shuffle?: boolean; seed?: number; stratify?: Custom['stratify'] | null }];
    values: { rows: number; k: number; shuffle: boolean; seed: number; stratify: Custom['stratify'] | null };
  };
  'History': {
    args:
      | [path?: string | null, options?: { overwrite?: boolean }]
      | [options: { path?: string | null; overwrite?: boolean }];
    values: { path: string | null; overwrite: boolean };
  };
  'to_csv': {
    args:
      | [path?: string | null]
      | [options: { path?: string | null }];
    values: { path: string | null };
  };
  'to_json': {
    args:
      | [path?: string | null]
      | [options: { path?: string | null }];
    values: { path: string | null };
  };
  'accuracy': {
    args:
      | [logits: Tensor, target: Tensor]
      | [logits: Tensor, options: { target: Tensor }]
      | [options: { logits: Tensor; target: Tensor }];
    values: { logits: Tensor; target: Tensor };
  };
}
