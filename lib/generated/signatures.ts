// Written by `npm run generate`. Do not edit.

import type { DType, Layout, MemoryFormat } from '../core/constants.js';
import type { DeviceLike } from '../core/device.js';
import type { GeneratorBase, Tensor } from '../core/handles.js';
import type { FloatLike, IntLike, NamedTensors, Scalar, ScalarLike } from '../core/kinds.js';

export interface Signatures<Custom extends Record<string, unknown>> {
  'autocast': {
    args:
      | [device_type: 'cpu' | 'cuda', options?: {
        /** @default null */ dtype?: DType | null;
        /** @default true */ enabled?: boolean;
        /** @default null */ cache_enabled?: boolean | null }]
      | [options: { device_type: 'cpu' | 'cuda';
        /** @default null */ dtype?: DType | null;
        /** @default true */ enabled?: boolean;
        /** @default null */ cache_enabled?: boolean | null }];
    values: { device_type: 'cpu' | 'cuda'; dtype: DType | null; enabled: boolean; cache_enabled: boolean | null };
  };
  'is_autocast_enabled': {
    args:
      | [device_type?: 'cpu' | 'cuda']
      | [options: {
        /** @default 'cuda' */ device_type?: 'cpu' | 'cuda' }];
    values: { device_type: 'cpu' | 'cuda' };
  };
  'get_autocast_dtype': {
    args:
      | [device_type: 'cpu' | 'cuda']
      | [options: { device_type: 'cpu' | 'cuda' }];
    values: { device_type: 'cpu' | 'cuda' };
  };
  'GradScaler': {
    args:
      | [device?: DeviceLike, init_scale?: number, growth_factor?: number, backoff_factor?: number, growth_interval?: number, enabled?: boolean]
      | [device: DeviceLike, init_scale: number, growth_factor: number, backoff_factor: number, growth_interval: number, options: {
        /** @default true */ enabled?: boolean }]
      | [device: DeviceLike, init_scale: number, growth_factor: number, backoff_factor: number, options: {
        /** @default 2000 */ growth_interval?: number;
        /** @default true */ enabled?: boolean }]
      | [device: DeviceLike, init_scale: number, growth_factor: number, options: {
        /** @default 0.5 */ backoff_factor?: number;
        /** @default 2000 */ growth_interval?: number;
        /** @default true */ enabled?: boolean }]
      | [device: DeviceLike, init_scale: number, options: {
        /** @default 2 */ growth_factor?: number;
        /** @default 0.5 */ backoff_factor?: number;
        /** @default 2000 */ growth_interval?: number;
        /** @default true */ enabled?: boolean }]
      | [device: DeviceLike, options: {
        /** @default 65536 */ init_scale?: number;
        /** @default 2 */ growth_factor?: number;
        /** @default 0.5 */ backoff_factor?: number;
        /** @default 2000 */ growth_interval?: number;
        /** @default true */ enabled?: boolean }]
      | [options: {
        /** @default 'cuda' */ device?: DeviceLike;
        /** @default 65536 */ init_scale?: number;
        /** @default 2 */ growth_factor?: number;
        /** @default 0.5 */ backoff_factor?: number;
        /** @default 2000 */ growth_interval?: number;
        /** @default true */ enabled?: boolean }];
    values: { device: DeviceLike; init_scale: number; growth_factor: number; backoff_factor: number; growth_interval: number; enabled: boolean };
  };
  'scale': {
    args:
      | [outputs: Tensor | readonly Tensor[]]
      | [options: { outputs: Tensor | readonly Tensor[] }];
    values: { outputs: Tensor | readonly Tensor[] };
  };
  'update': {
    args:
      | [new_scale?: FloatLike | null]
      | [options: {
        /** @default null */ new_scale?: FloatLike | null }];
    values: { new_scale: number | null };
  };
  'autograd.backward': {
    args:
      | [tensors: Tensor | readonly Tensor[], grad_tensors?: Tensor | readonly (Tensor | null)[] | null, retain_graph?: boolean | null, create_graph?: boolean, options?: {
        /** @default null */ inputs?: Tensor | readonly Tensor[] | null }]
      | [tensors: Tensor | readonly Tensor[], grad_tensors: Tensor | readonly (Tensor | null)[] | null, retain_graph: boolean | null, options: {
        /** @default false */ create_graph?: boolean;
        /** @default null */ inputs?: Tensor | readonly Tensor[] | null }]
      | [tensors: Tensor | readonly Tensor[], grad_tensors: Tensor | readonly (Tensor | null)[] | null, options: {
        /** @default null */ retain_graph?: boolean | null;
        /** @default false */ create_graph?: boolean;
        /** @default null */ inputs?: Tensor | readonly Tensor[] | null }]
      | [tensors: Tensor | readonly Tensor[], options: {
        /** @default null */ grad_tensors?: Tensor | readonly (Tensor | null)[] | null;
        /** @default null */ retain_graph?: boolean | null;
        /** @default false */ create_graph?: boolean;
        /** @default null */ inputs?: Tensor | readonly Tensor[] | null }]
      | [options: { tensors: Tensor | readonly Tensor[];
        /** @default null */ grad_tensors?: Tensor | readonly (Tensor | null)[] | null;
        /** @default null */ retain_graph?: boolean | null;
        /** @default false */ create_graph?: boolean;
        /** @default null */ inputs?: Tensor | readonly Tensor[] | null }];
    values: { tensors: Tensor | readonly Tensor[]; grad_tensors: Tensor | readonly (Tensor | null)[] | null; retain_graph: boolean | null; create_graph: boolean; inputs: Tensor | readonly Tensor[] | null };
  };
  'autograd.grad': {
    args:
      | [outputs: Tensor | readonly Tensor[], inputs: Tensor | readonly Tensor[], grad_outputs?: Tensor | readonly (Tensor | null)[] | null, retain_graph?: boolean | null, create_graph?: boolean, options?: {
        /** @default null */ allow_unused?: boolean | null;
        /** @default false */ materialize_grads?: boolean }]
      | [outputs: Tensor | readonly Tensor[], inputs: Tensor | readonly Tensor[], grad_outputs: Tensor | readonly (Tensor | null)[] | null, retain_graph: boolean | null, options: {
        /** @default false */ create_graph?: boolean;
        /** @default null */ allow_unused?: boolean | null;
        /** @default false */ materialize_grads?: boolean }]
      | [outputs: Tensor | readonly Tensor[], inputs: Tensor | readonly Tensor[], grad_outputs: Tensor | readonly (Tensor | null)[] | null, options: {
        /** @default null */ retain_graph?: boolean | null;
        /** @default false */ create_graph?: boolean;
        /** @default null */ allow_unused?: boolean | null;
        /** @default false */ materialize_grads?: boolean }]
      | [outputs: Tensor | readonly Tensor[], inputs: Tensor | readonly Tensor[], options: {
        /** @default null */ grad_outputs?: Tensor | readonly (Tensor | null)[] | null;
        /** @default null */ retain_graph?: boolean | null;
        /** @default false */ create_graph?: boolean;
        /** @default null */ allow_unused?: boolean | null;
        /** @default false */ materialize_grads?: boolean }]
      | [outputs: Tensor | readonly Tensor[], options: { inputs: Tensor | readonly Tensor[];
        /** @default null */ grad_outputs?: Tensor | readonly (Tensor | null)[] | null;
        /** @default null */ retain_graph?: boolean | null;
        /** @default false */ create_graph?: boolean;
        /** @default null */ allow_unused?: boolean | null;
        /** @default false */ materialize_grads?: boolean }]
      | [options: { outputs: Tensor | readonly Tensor[]; inputs: Tensor | readonly Tensor[];
        /** @default null */ grad_outputs?: Tensor | readonly (Tensor | null)[] | null;
        /** @default null */ retain_graph?: boolean | null;
        /** @default false */ create_graph?: boolean;
        /** @default null */ allow_unused?: boolean | null;
        /** @default false */ materialize_grads?: boolean }];
    values: { outputs: Tensor | readonly Tensor[]; inputs: Tensor | readonly Tensor[]; grad_outputs: Tensor | readonly (Tensor | null)[] | null; retain_graph: boolean | null; create_graph: boolean; allow_unused: boolean | null; materialize_grads: boolean };
  };
  'gradcheck': {
    args:
      | [options?: {
        /** @default 1e-6 */ eps?: number;
        /** @default 1e-5 */ atol?: number;
        /** @default 0.001 */ rtol?: number;
        /** @default true */ raise_exception?: boolean }];
    values: { eps: number; atol: number; rtol: number; raise_exception: boolean };
  };
  'requires_grad_': {
    args:
      | [requires_grad?: boolean]
      | [options: {
        /** @default true */ requires_grad?: boolean }];
    values: { requires_grad: boolean };
  };
  'Tensor.grad': {
    args:
      | [grad?: Tensor | null]
      | [options: {
        /** @default null */ grad?: Tensor | null }];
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
      | [gradient: Tensor | null, retain_graph: boolean | null, create_graph: boolean, options: {
        /** @default null */ inputs?: Tensor | readonly Tensor[] | null }]
      | [gradient: Tensor | null, retain_graph: boolean | null, options: {
        /** @default false */ create_graph?: boolean;
        /** @default null */ inputs?: Tensor | readonly Tensor[] | null }]
      | [gradient: Tensor | null, options: {
        /** @default null */ retain_graph?: boolean | null;
        /** @default false */ create_graph?: boolean;
        /** @default null */ inputs?: Tensor | readonly Tensor[] | null }]
      | [options: {
        /** @default null */ gradient?: Tensor | null;
        /** @default null */ retain_graph?: boolean | null;
        /** @default false */ create_graph?: boolean;
        /** @default null */ inputs?: Tensor | readonly Tensor[] | null }];
    values: { gradient: Tensor | null; retain_graph: boolean | null; create_graph: boolean; inputs: Tensor | readonly Tensor[] | null };
  };
  'set_float32_matmul_precision': {
    args:
      | [precision: 'highest' | 'high' | 'medium']
      | [options: { precision: 'highest' | 'high' | 'medium' }];
    values: { precision: 'highest' | 'high' | 'medium' };
  };
  'gpu': {
    args:
      | [device?: Custom['device'] | null]
      | [options: {
        /** @default null */ device?: Custom['device'] | null }];
    values: { device: Custom['device'] | null };
  };
  'Event': {
    args:
      | [enable_timing?: boolean]
      | [options: {
        /** @default false */ enable_timing?: boolean }];
    values: { enable_timing: boolean };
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
      | [dataset: Custom['dataset'], lengths: readonly number[], options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [dataset: Custom['dataset'], options: { lengths: readonly number[];
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { dataset: Custom['dataset']; lengths: readonly number[];
        /** @default null */ generator?: GeneratorBase | null }];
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
      | [dataset: Custom['dataset'], batch_size?: number | null, shuffle?: boolean | null, sampler?: Custom['sampler'] | null, batch_sampler?: Custom['batch_sampler'] | null, num_workers?: number, collate_fn?: Custom['collate_fn'] | null, pin_memory?: boolean, drop_last?: boolean, timeout?: number, worker_init_fn?: Custom['worker_init_fn'] | null, multiprocessing_context?: string | null, generator?: GeneratorBase | null, options?: {
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, collate_fn: Custom['collate_fn'] | null, pin_memory: boolean, drop_last: boolean, timeout: number, worker_init_fn: Custom['worker_init_fn'] | null, multiprocessing_context: string | null, options: {
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, collate_fn: Custom['collate_fn'] | null, pin_memory: boolean, drop_last: boolean, timeout: number, worker_init_fn: Custom['worker_init_fn'] | null, options: {
        /** @default null */ multiprocessing_context?: string | null;
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, collate_fn: Custom['collate_fn'] | null, pin_memory: boolean, drop_last: boolean, timeout: number, options: {
        /** @default null */ worker_init_fn?: Custom['worker_init_fn'] | null;
        /** @default null */ multiprocessing_context?: string | null;
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, collate_fn: Custom['collate_fn'] | null, pin_memory: boolean, drop_last: boolean, options: {
        /** @default 0 */ timeout?: number;
        /** @default null */ worker_init_fn?: Custom['worker_init_fn'] | null;
        /** @default null */ multiprocessing_context?: string | null;
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, collate_fn: Custom['collate_fn'] | null, pin_memory: boolean, options: {
        /** @default false */ drop_last?: boolean;
        /** @default 0 */ timeout?: number;
        /** @default null */ worker_init_fn?: Custom['worker_init_fn'] | null;
        /** @default null */ multiprocessing_context?: string | null;
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, collate_fn: Custom['collate_fn'] | null, options: {
        /** @default false */ pin_memory?: boolean;
        /** @default false */ drop_last?: boolean;
        /** @default 0 */ timeout?: number;
        /** @default null */ worker_init_fn?: Custom['worker_init_fn'] | null;
        /** @default null */ multiprocessing_context?: string | null;
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, num_workers: number, options: {
        /** @default null */ collate_fn?: Custom['collate_fn'] | null;
        /** @default false */ pin_memory?: boolean;
        /** @default false */ drop_last?: boolean;
        /** @default 0 */ timeout?: number;
        /** @default null */ worker_init_fn?: Custom['worker_init_fn'] | null;
        /** @default null */ multiprocessing_context?: string | null;
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, batch_sampler: Custom['batch_sampler'] | null, options: {
        /** @default 0 */ num_workers?: number;
        /** @default null */ collate_fn?: Custom['collate_fn'] | null;
        /** @default false */ pin_memory?: boolean;
        /** @default false */ drop_last?: boolean;
        /** @default 0 */ timeout?: number;
        /** @default null */ worker_init_fn?: Custom['worker_init_fn'] | null;
        /** @default null */ multiprocessing_context?: string | null;
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, sampler: Custom['sampler'] | null, options: {
        /** @default null */ batch_sampler?: Custom['batch_sampler'] | null;
        /** @default 0 */ num_workers?: number;
        /** @default null */ collate_fn?: Custom['collate_fn'] | null;
        /** @default false */ pin_memory?: boolean;
        /** @default false */ drop_last?: boolean;
        /** @default 0 */ timeout?: number;
        /** @default null */ worker_init_fn?: Custom['worker_init_fn'] | null;
        /** @default null */ multiprocessing_context?: string | null;
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, shuffle: boolean | null, options: {
        /** @default null */ sampler?: Custom['sampler'] | null;
        /** @default null */ batch_sampler?: Custom['batch_sampler'] | null;
        /** @default 0 */ num_workers?: number;
        /** @default null */ collate_fn?: Custom['collate_fn'] | null;
        /** @default false */ pin_memory?: boolean;
        /** @default false */ drop_last?: boolean;
        /** @default 0 */ timeout?: number;
        /** @default null */ worker_init_fn?: Custom['worker_init_fn'] | null;
        /** @default null */ multiprocessing_context?: string | null;
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [dataset: Custom['dataset'], batch_size: number | null, options: {
        /** @default null */ shuffle?: boolean | null;
        /** @default null */ sampler?: Custom['sampler'] | null;
        /** @default null */ batch_sampler?: Custom['batch_sampler'] | null;
        /** @default 0 */ num_workers?: number;
        /** @default null */ collate_fn?: Custom['collate_fn'] | null;
        /** @default false */ pin_memory?: boolean;
        /** @default false */ drop_last?: boolean;
        /** @default 0 */ timeout?: number;
        /** @default null */ worker_init_fn?: Custom['worker_init_fn'] | null;
        /** @default null */ multiprocessing_context?: string | null;
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [dataset: Custom['dataset'], options: {
        /** @default 1 */ batch_size?: number | null;
        /** @default null */ shuffle?: boolean | null;
        /** @default null */ sampler?: Custom['sampler'] | null;
        /** @default null */ batch_sampler?: Custom['batch_sampler'] | null;
        /** @default 0 */ num_workers?: number;
        /** @default null */ collate_fn?: Custom['collate_fn'] | null;
        /** @default false */ pin_memory?: boolean;
        /** @default false */ drop_last?: boolean;
        /** @default 0 */ timeout?: number;
        /** @default null */ worker_init_fn?: Custom['worker_init_fn'] | null;
        /** @default null */ multiprocessing_context?: string | null;
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }]
      | [options: { dataset: Custom['dataset'];
        /** @default 1 */ batch_size?: number | null;
        /** @default null */ shuffle?: boolean | null;
        /** @default null */ sampler?: Custom['sampler'] | null;
        /** @default null */ batch_sampler?: Custom['batch_sampler'] | null;
        /** @default 0 */ num_workers?: number;
        /** @default null */ collate_fn?: Custom['collate_fn'] | null;
        /** @default false */ pin_memory?: boolean;
        /** @default false */ drop_last?: boolean;
        /** @default 0 */ timeout?: number;
        /** @default null */ worker_init_fn?: Custom['worker_init_fn'] | null;
        /** @default null */ multiprocessing_context?: string | null;
        /** @default null */ generator?: GeneratorBase | null;
        /** @default null */ prefetch_factor?: number | null;
        /** @default false */ persistent_workers?: boolean;
        /** @default '' */ pin_memory_device?: string;
        /** @default true */ in_order?: boolean }];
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
      | [data_source: Custom['data_source'], replacement: boolean, num_samples: number | null, options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [data_source: Custom['data_source'], replacement: boolean, options: {
        /** @default null */ num_samples?: number | null;
        /** @default null */ generator?: GeneratorBase | null }]
      | [data_source: Custom['data_source'], options: {
        /** @default false */ replacement?: boolean;
        /** @default null */ num_samples?: number | null;
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { data_source: Custom['data_source'];
        /** @default false */ replacement?: boolean;
        /** @default null */ num_samples?: number | null;
        /** @default null */ generator?: GeneratorBase | null }];
    values: { data_source: Custom['data_source']; replacement: boolean; num_samples: number | null; generator: GeneratorBase | null };
  };
  'SubsetRandomSampler': {
    args:
      | [indices: Custom['indices'], generator?: GeneratorBase | null]
      | [indices: Custom['indices'], options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { indices: Custom['indices'];
        /** @default null */ generator?: GeneratorBase | null }];
    values: { indices: Custom['indices']; generator: GeneratorBase | null };
  };
  'WeightedRandomSampler': {
    args:
      | [weights: Custom['weights'], num_samples: number, replacement?: boolean, generator?: GeneratorBase | null]
      | [weights: Custom['weights'], num_samples: number, replacement: boolean, options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [weights: Custom['weights'], num_samples: number, options: {
        /** @default true */ replacement?: boolean;
        /** @default null */ generator?: GeneratorBase | null }]
      | [weights: Custom['weights'], options: { num_samples: number;
        /** @default true */ replacement?: boolean;
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { weights: Custom['weights']; num_samples: number;
        /** @default true */ replacement?: boolean;
        /** @default null */ generator?: GeneratorBase | null }];
    values: { weights: Custom['weights']; num_samples: number; replacement: boolean; generator: GeneratorBase | null };
  };
  'DistributedSampler': {
    args:
      | [dataset: Custom['dataset'], num_replicas?: number | null, rank?: number | null, shuffle?: boolean, seed?: number, drop_last?: boolean]
      | [dataset: Custom['dataset'], num_replicas: number | null, rank: number | null, shuffle: boolean, seed: number, options: {
        /** @default false */ drop_last?: boolean }]
      | [dataset: Custom['dataset'], num_replicas: number | null, rank: number | null, shuffle: boolean, options: {
        /** @default 0 */ seed?: number;
        /** @default false */ drop_last?: boolean }]
      | [dataset: Custom['dataset'], num_replicas: number | null, rank: number | null, options: {
        /** @default true */ shuffle?: boolean;
        /** @default 0 */ seed?: number;
        /** @default false */ drop_last?: boolean }]
      | [dataset: Custom['dataset'], num_replicas: number | null, options: {
        /** @default null */ rank?: number | null;
        /** @default true */ shuffle?: boolean;
        /** @default 0 */ seed?: number;
        /** @default false */ drop_last?: boolean }]
      | [dataset: Custom['dataset'], options: {
        /** @default null */ num_replicas?: number | null;
        /** @default null */ rank?: number | null;
        /** @default true */ shuffle?: boolean;
        /** @default 0 */ seed?: number;
        /** @default false */ drop_last?: boolean }]
      | [options: { dataset: Custom['dataset'];
        /** @default null */ num_replicas?: number | null;
        /** @default null */ rank?: number | null;
        /** @default true */ shuffle?: boolean;
        /** @default 0 */ seed?: number;
        /** @default false */ drop_last?: boolean }];
    values: { dataset: Custom['dataset']; num_replicas: number | null; rank: number | null; shuffle: boolean; seed: number; drop_last: boolean };
  };
  'set_epoch': {
    args:
      | [epoch: number]
      | [options: { epoch: number }];
    values: { epoch: number };
  };
  'read_csv': {
    args:
      | [path: Custom['path'], options?: {
        /** @default null */ target?: Custom['target'] | null;
        /** @default null */ features?: Custom['features'] | null;
        /** @default null */ classes?: readonly string[] | null;
        /** @default null */ delimiter?: string | null;
        /** @default null */ decimal?: Custom['decimal'] | null;
        /** @default true */ header?: boolean;
        /** @default null */ skiprows?: number | null;
        /** @default 'utf-8' */ encoding?: string;
        /** @default null */ dtype?: DType | null }]
      | [options: { path: Custom['path'];
        /** @default null */ target?: Custom['target'] | null;
        /** @default null */ features?: Custom['features'] | null;
        /** @default null */ classes?: readonly string[] | null;
        /** @default null */ delimiter?: string | null;
        /** @default null */ decimal?: Custom['decimal'] | null;
        /** @default true */ header?: boolean;
        /** @default null */ skiprows?: number | null;
        /** @default 'utf-8' */ encoding?: string;
        /** @default null */ dtype?: DType | null }];
    values: { path: Custom['path']; target: Custom['target'] | null; features: Custom['features'] | null; classes: readonly string[] | null; delimiter: string | null; decimal: Custom['decimal'] | null; header: boolean; skiprows: number | null; encoding: string; dtype: DType | null };
  };
  'MNIST': {
    args:
      | [root: string, train?: boolean, transform?: Custom['transform'] | null, target_transform?: Custom['target_transform'] | null, download?: boolean]
      | [root: string, train: boolean, transform: Custom['transform'] | null, target_transform: Custom['target_transform'] | null, options: {
        /** @default false */ download?: boolean }]
      | [root: string, train: boolean, transform: Custom['transform'] | null, options: {
        /** @default null */ target_transform?: Custom['target_transform'] | null;
        /** @default false */ download?: boolean }]
      | [root: string, train: boolean, options: {
        /** @default null */ transform?: Custom['transform'] | null;
        /** @default null */ target_transform?: Custom['target_transform'] | null;
        /** @default false */ download?: boolean }]
      | [root: string, options: {
        /** @default true */ train?: boolean;
        /** @default null */ transform?: Custom['transform'] | null;
        /** @default null */ target_transform?: Custom['target_transform'] | null;
        /** @default false */ download?: boolean }]
      | [options: { root: string;
        /** @default true */ train?: boolean;
        /** @default null */ transform?: Custom['transform'] | null;
        /** @default null */ target_transform?: Custom['target_transform'] | null;
        /** @default false */ download?: boolean }];
    values: { root: string; train: boolean; transform: Custom['transform'] | null; target_transform: Custom['target_transform'] | null; download: boolean };
  };
  'all_reduce': {
    args:
      | [tensor: Tensor, op?: 'SUM' | 'AVG' | 'PRODUCT' | 'MIN' | 'MAX' | 'BAND' | 'BOR' | 'BXOR']
      | [tensor: Tensor, options: {
        /** @default 'SUM' */ op?: 'SUM' | 'AVG' | 'PRODUCT' | 'MIN' | 'MAX' | 'BAND' | 'BOR' | 'BXOR' }]
      | [options: { tensor: Tensor;
        /** @default 'SUM' */ op?: 'SUM' | 'AVG' | 'PRODUCT' | 'MIN' | 'MAX' | 'BAND' | 'BOR' | 'BXOR' }];
    values: { tensor: Tensor; op: 'SUM' | 'AVG' | 'PRODUCT' | 'MIN' | 'MAX' | 'BAND' | 'BOR' | 'BXOR' };
  };
  'distributed.broadcast': {
    args:
      | [tensor: Tensor, src: number]
      | [tensor: Tensor, options: { src: number }]
      | [options: { tensor: Tensor; src: number }];
    values: { tensor: Tensor; src: number };
  };
  'all_gather': {
    args:
      | [tensor_list: readonly Tensor[], tensor: Tensor]
      | [tensor_list: readonly Tensor[], options: { tensor: Tensor }]
      | [options: { tensor_list: readonly Tensor[]; tensor: Tensor }];
    values: { tensor_list: readonly Tensor[]; tensor: Tensor };
  };
  'barrier': {
    args:
      | [];
    values: {  };
  };
  'init_process_group': {
    args:
      | [backend?: 'gloo' | 'nccl' | null, init_method?: string | null, timeout?: number, world_size?: number, rank?: number]
      | [backend: 'gloo' | 'nccl' | null, init_method: string | null, timeout: number, world_size: number, options: {
        /** @default -1 */ rank?: number }]
      | [backend: 'gloo' | 'nccl' | null, init_method: string | null, timeout: number, options: {
        /** @default -1 */ world_size?: number;
        /** @default -1 */ rank?: number }]
      | [backend: 'gloo' | 'nccl' | null, init_method: string | null, options: {
        /** @default 1800000 */ timeout?: number;
        /** @default -1 */ world_size?: number;
        /** @default -1 */ rank?: number }]
      | [backend: 'gloo' | 'nccl' | null, options: {
        /** @default null */ init_method?: string | null;
        /** @default 1800000 */ timeout?: number;
        /** @default -1 */ world_size?: number;
        /** @default -1 */ rank?: number }]
      | [options: {
        /** @default null */ backend?: 'gloo' | 'nccl' | null;
        /** @default null */ init_method?: string | null;
        /** @default 1800000 */ timeout?: number;
        /** @default -1 */ world_size?: number;
        /** @default -1 */ rank?: number }];
    values: { backend: 'gloo' | 'nccl' | null; init_method: string | null; timeout: number; world_size: number; rank: number };
  };
  'Normal': {
    args:
      | [loc: Tensor | Scalar, scale: Tensor | Scalar, validate_args?: boolean | null]
      | [loc: Tensor | Scalar, scale: Tensor | Scalar, options: {
        /** @default null */ validate_args?: boolean | null }]
      | [loc: Tensor | Scalar, options: { scale: Tensor | Scalar;
        /** @default null */ validate_args?: boolean | null }]
      | [options: { loc: Tensor | Scalar; scale: Tensor | Scalar;
        /** @default null */ validate_args?: boolean | null }];
    values: { loc: Tensor | Scalar; scale: Tensor | Scalar; validate_args: boolean | null };
  };
  'Uniform': {
    args:
      | [low: Tensor | Scalar, high: Tensor | Scalar, validate_args?: boolean | null]
      | [low: Tensor | Scalar, high: Tensor | Scalar, options: {
        /** @default null */ validate_args?: boolean | null }]
      | [low: Tensor | Scalar, options: { high: Tensor | Scalar;
        /** @default null */ validate_args?: boolean | null }]
      | [options: { low: Tensor | Scalar; high: Tensor | Scalar;
        /** @default null */ validate_args?: boolean | null }];
    values: { low: Tensor | Scalar; high: Tensor | Scalar; validate_args: boolean | null };
  };
  'enumerate_support': {
    args:
      | [expand?: boolean]
      | [options: {
        /** @default true */ expand?: boolean }];
    values: { expand: boolean };
  };
  'Bernoulli': {
    args:
      | [probs?: Tensor | Scalar | null, logits?: Tensor | Scalar | null, validate_args?: boolean | null]
      | [probs: Tensor | Scalar | null, logits: Tensor | Scalar | null, options: {
        /** @default null */ validate_args?: boolean | null }]
      | [probs: Tensor | Scalar | null, options: {
        /** @default null */ logits?: Tensor | Scalar | null;
        /** @default null */ validate_args?: boolean | null }]
      | [options: {
        /** @default null */ probs?: Tensor | Scalar | null;
        /** @default null */ logits?: Tensor | Scalar | null;
        /** @default null */ validate_args?: boolean | null }];
    values: { probs: Tensor | Scalar | null; logits: Tensor | Scalar | null; validate_args: boolean | null };
  };
  'Categorical': {
    args:
      | [probs?: Tensor | null, logits?: Tensor | null, validate_args?: boolean | null]
      | [probs: Tensor | null, logits: Tensor | null, options: {
        /** @default null */ validate_args?: boolean | null }]
      | [probs: Tensor | null, options: {
        /** @default null */ logits?: Tensor | null;
        /** @default null */ validate_args?: boolean | null }]
      | [options: {
        /** @default null */ probs?: Tensor | null;
        /** @default null */ logits?: Tensor | null;
        /** @default null */ validate_args?: boolean | null }];
    values: { probs: Tensor | null; logits: Tensor | null; validate_args: boolean | null };
  };
  'Distribution': {
    args:
      | [batch_shape?: readonly number[], event_shape?: readonly number[], validate_args?: boolean | null]
      | [batch_shape: readonly number[], event_shape: readonly number[], options: {
        /** @default null */ validate_args?: boolean | null }]
      | [batch_shape: readonly number[], options: {
        /** @default [] */ event_shape?: readonly number[];
        /** @default null */ validate_args?: boolean | null }]
      | [options: {
        /** @default [] */ batch_shape?: readonly number[];
        /** @default [] */ event_shape?: readonly number[];
        /** @default null */ validate_args?: boolean | null }];
    values: { batch_shape: readonly number[]; event_shape: readonly number[]; validate_args: boolean | null };
  };
  'set_default_validate_args': {
    args:
      | [value: boolean]
      | [options: { value: boolean }];
    values: { value: boolean };
  };
  'Distribution.sample': {
    args:
      | [sample_shape?: readonly number[]]
      | [options: {
        /** @default [] */ sample_shape?: readonly number[] }];
    values: { sample_shape: readonly number[] };
  };
  'Distribution.expand': {
    args:
      | [batch_shape: readonly number[]]
      | [options: { batch_shape: readonly number[] }];
    values: { batch_shape: readonly number[] };
  };
  'Distribution.log_prob': {
    args:
      | [value: Tensor]
      | [options: { value: Tensor }];
    values: { value: Tensor };
  };
  'Distribution.cdf': {
    args:
      | [value: Tensor]
      | [options: { value: Tensor }];
    values: { value: Tensor };
  };
  'Distribution.icdf': {
    args:
      | [value: Tensor]
      | [options: { value: Tensor }];
    values: { value: Tensor };
  };
  'Gamma': {
    args:
      | [concentration: Tensor | Scalar, rate: Tensor | Scalar, validate_args?: boolean | null]
      | [concentration: Tensor | Scalar, rate: Tensor | Scalar, options: {
        /** @default null */ validate_args?: boolean | null }]
      | [concentration: Tensor | Scalar, options: { rate: Tensor | Scalar;
        /** @default null */ validate_args?: boolean | null }]
      | [options: { concentration: Tensor | Scalar; rate: Tensor | Scalar;
        /** @default null */ validate_args?: boolean | null }];
    values: { concentration: Tensor | Scalar; rate: Tensor | Scalar; validate_args: boolean | null };
  };
  'Dirichlet': {
    args:
      | [concentration: Tensor, validate_args?: boolean | null]
      | [concentration: Tensor, options: {
        /** @default null */ validate_args?: boolean | null }]
      | [options: { concentration: Tensor;
        /** @default null */ validate_args?: boolean | null }];
    values: { concentration: Tensor; validate_args: boolean | null };
  };
  'Beta': {
    args:
      | [concentration1: Tensor | Scalar, concentration0: Tensor | Scalar, validate_args?: boolean | null]
      | [concentration1: Tensor | Scalar, concentration0: Tensor | Scalar, options: {
        /** @default null */ validate_args?: boolean | null }]
      | [concentration1: Tensor | Scalar, options: { concentration0: Tensor | Scalar;
        /** @default null */ validate_args?: boolean | null }]
      | [options: { concentration1: Tensor | Scalar; concentration0: Tensor | Scalar;
        /** @default null */ validate_args?: boolean | null }];
    values: { concentration1: Tensor | Scalar; concentration0: Tensor | Scalar; validate_args: boolean | null };
  };
  'kl_divergence': {
    args:
      | [p: Custom['p'], q: Custom['q']]
      | [p: Custom['p'], options: { q: Custom['q'] }]
      | [options: { p: Custom['p']; q: Custom['q'] }];
    values: { p: Custom['p']; q: Custom['q'] };
  };
  'Independent': {
    args:
      | [base_distribution: Custom['base_distribution'], reinterpreted_batch_ndims: number, validate_args?: boolean | null]
      | [base_distribution: Custom['base_distribution'], reinterpreted_batch_ndims: number, options: {
        /** @default null */ validate_args?: boolean | null }]
      | [base_distribution: Custom['base_distribution'], options: { reinterpreted_batch_ndims: number;
        /** @default null */ validate_args?: boolean | null }]
      | [options: { base_distribution: Custom['base_distribution']; reinterpreted_batch_ndims: number;
        /** @default null */ validate_args?: boolean | null }];
    values: { base_distribution: Custom['base_distribution']; reinterpreted_batch_ndims: number; validate_args: boolean | null };
  };
  'MultivariateNormal': {
    args:
      | [loc: Tensor, covariance_matrix?: Tensor | null, precision_matrix?: Tensor | null, scale_tril?: Tensor | null, validate_args?: boolean | null]
      | [loc: Tensor, covariance_matrix: Tensor | null, precision_matrix: Tensor | null, scale_tril: Tensor | null, options: {
        /** @default null */ validate_args?: boolean | null }]
      | [loc: Tensor, covariance_matrix: Tensor | null, precision_matrix: Tensor | null, options: {
        /** @default null */ scale_tril?: Tensor | null;
        /** @default null */ validate_args?: boolean | null }]
      | [loc: Tensor, covariance_matrix: Tensor | null, options: {
        /** @default null */ precision_matrix?: Tensor | null;
        /** @default null */ scale_tril?: Tensor | null;
        /** @default null */ validate_args?: boolean | null }]
      | [loc: Tensor, options: {
        /** @default null */ covariance_matrix?: Tensor | null;
        /** @default null */ precision_matrix?: Tensor | null;
        /** @default null */ scale_tril?: Tensor | null;
        /** @default null */ validate_args?: boolean | null }]
      | [options: { loc: Tensor;
        /** @default null */ covariance_matrix?: Tensor | null;
        /** @default null */ precision_matrix?: Tensor | null;
        /** @default null */ scale_tril?: Tensor | null;
        /** @default null */ validate_args?: boolean | null }];
    values: { loc: Tensor; covariance_matrix: Tensor | null; precision_matrix: Tensor | null; scale_tril: Tensor | null; validate_args: boolean | null };
  };
  'relu': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: {
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default false */ inplace?: boolean }];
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
      | [input: Tensor, options: {
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; inplace: boolean };
  };
  'leaky_relu': {
    args:
      | [input: Tensor, negative_slope?: number, inplace?: boolean]
      | [input: Tensor, negative_slope: number, options: {
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, options: {
        /** @default 0.01 */ negative_slope?: number;
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default 0.01 */ negative_slope?: number;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; negative_slope: number; inplace: boolean };
  };
  'leaky_relu_': {
    args:
      | [input: Tensor, negative_slope?: number]
      | [input: Tensor, options: {
        /** @default 0.01 */ negative_slope?: number }]
      | [options: { input: Tensor;
        /** @default 0.01 */ negative_slope?: number }];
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
      | [input: Tensor, lower: number, upper: number, training: boolean, options: {
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, lower: number, upper: number, options: {
        /** @default false */ training?: boolean;
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, lower: number, options: {
        /** @default 0.3333333333333333 */ upper?: number;
        /** @default false */ training?: boolean;
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, options: {
        /** @default 0.125 */ lower?: number;
        /** @default 0.3333333333333333 */ upper?: number;
        /** @default false */ training?: boolean;
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default 0.125 */ lower?: number;
        /** @default 0.3333333333333333 */ upper?: number;
        /** @default false */ training?: boolean;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; lower: number; upper: number; training: boolean; inplace: boolean };
  };
  'rrelu_': {
    args:
      | [input: Tensor, lower?: number, upper?: number, training?: boolean]
      | [input: Tensor, lower: number, upper: number, options: {
        /** @default false */ training?: boolean }]
      | [input: Tensor, lower: number, options: {
        /** @default 0.3333333333333333 */ upper?: number;
        /** @default false */ training?: boolean }]
      | [input: Tensor, options: {
        /** @default 0.125 */ lower?: number;
        /** @default 0.3333333333333333 */ upper?: number;
        /** @default false */ training?: boolean }]
      | [options: { input: Tensor;
        /** @default 0.125 */ lower?: number;
        /** @default 0.3333333333333333 */ upper?: number;
        /** @default false */ training?: boolean }];
    values: { input: Tensor; lower: number; upper: number; training: boolean };
  };
  'threshold': {
    args:
      | [input: Tensor, threshold: ScalarLike, value: ScalarLike, inplace?: boolean]
      | [input: Tensor, threshold: ScalarLike, value: ScalarLike, options: {
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, threshold: ScalarLike, options: { value: ScalarLike;
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, options: { threshold: ScalarLike; value: ScalarLike;
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor; threshold: ScalarLike; value: ScalarLike;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; threshold: Scalar; value: Scalar; inplace: boolean };
  };
  'threshold_': {
    args:
      | [input: Tensor, threshold: ScalarLike, value: ScalarLike]
      | [input: Tensor, threshold: ScalarLike, options: { value: ScalarLike }]
      | [input: Tensor, options: { threshold: ScalarLike; value: ScalarLike }]
      | [options: { input: Tensor; threshold: ScalarLike; value: ScalarLike }];
    values: { input: Tensor; threshold: Scalar; value: Scalar };
  };
  'elu': {
    args:
      | [input: Tensor, alpha?: number, inplace?: boolean]
      | [input: Tensor, alpha: number, options: {
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, options: {
        /** @default 1 */ alpha?: number;
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default 1 */ alpha?: number;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; alpha: number; inplace: boolean };
  };
  'elu_': {
    args:
      | [input: Tensor, alpha?: number]
      | [input: Tensor, options: {
        /** @default 1 */ alpha?: number }]
      | [options: { input: Tensor;
        /** @default 1 */ alpha?: number }];
    values: { input: Tensor; alpha: number };
  };
  'celu': {
    args:
      | [input: Tensor, alpha?: number, inplace?: boolean]
      | [input: Tensor, alpha: number, options: {
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, options: {
        /** @default 1 */ alpha?: number;
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default 1 */ alpha?: number;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; alpha: number; inplace: boolean };
  };
  'celu_': {
    args:
      | [input: Tensor, alpha?: number]
      | [input: Tensor, options: {
        /** @default 1 */ alpha?: number }]
      | [options: { input: Tensor;
        /** @default 1 */ alpha?: number }];
    values: { input: Tensor; alpha: number };
  };
  'selu': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: {
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default false */ inplace?: boolean }];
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
      | [input: Tensor, options?: {
        /** @default 'none' */ approximate?: 'none' | 'tanh' }]
      | [options: { input: Tensor;
        /** @default 'none' */ approximate?: 'none' | 'tanh' }];
    values: { input: Tensor; approximate: 'none' | 'tanh' };
  };
  'silu': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: {
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; inplace: boolean };
  };
  'mish': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: {
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; inplace: boolean };
  };
  'glu': {
    args:
      | [input: Tensor, dim?: IntLike]
      | [input: Tensor, options: {
        /** @default -1 */ dim?: IntLike }]
      | [options: { input: Tensor;
        /** @default -1 */ dim?: IntLike }];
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
      | [input: Tensor, beta: number, options: {
        /** @default 20 */ threshold?: number }]
      | [input: Tensor, options: {
        /** @default 1 */ beta?: number;
        /** @default 20 */ threshold?: number }]
      | [options: { input: Tensor;
        /** @default 1 */ beta?: number;
        /** @default 20 */ threshold?: number }];
    values: { input: Tensor; beta: number; threshold: number };
  };
  'hardsigmoid': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: {
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; inplace: boolean };
  };
  'hardswish': {
    args:
      | [input: Tensor, inplace?: boolean]
      | [input: Tensor, options: {
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; inplace: boolean };
  };
  'hardshrink': {
    args:
      | [input: Tensor, lambd?: number]
      | [input: Tensor, options: {
        /** @default 0.5 */ lambd?: number }]
      | [options: { input: Tensor;
        /** @default 0.5 */ lambd?: number }];
    values: { input: Tensor; lambd: number };
  };
  'softshrink': {
    args:
      | [input: Tensor, lambd?: number]
      | [input: Tensor, options: {
        /** @default 0.5 */ lambd?: number }]
      | [options: { input: Tensor;
        /** @default 0.5 */ lambd?: number }];
    values: { input: Tensor; lambd: number };
  };
  'hardtanh': {
    args:
      | [input: Tensor, min_val?: number, max_val?: number, inplace?: boolean]
      | [input: Tensor, min_val: number, max_val: number, options: {
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, min_val: number, options: {
        /** @default 1 */ max_val?: number;
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, options: {
        /** @default -1 */ min_val?: number;
        /** @default 1 */ max_val?: number;
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default -1 */ min_val?: number;
        /** @default 1 */ max_val?: number;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; min_val: number; max_val: number; inplace: boolean };
  };
  'hardtanh_': {
    args:
      | [input: Tensor, min_val?: number, max_val?: number]
      | [input: Tensor, min_val: number, options: {
        /** @default 1 */ max_val?: number }]
      | [input: Tensor, options: {
        /** @default -1 */ min_val?: number;
        /** @default 1 */ max_val?: number }]
      | [options: { input: Tensor;
        /** @default -1 */ min_val?: number;
        /** @default 1 */ max_val?: number }];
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
      | [input: Tensor, output_size: number | readonly (number | null)[], options: {
        /** @default false */ return_indices?: Custom['return_indices'] }]
      | [input: Tensor, options: { output_size: number | readonly (number | null)[];
        /** @default false */ return_indices?: Custom['return_indices'] }]
      | [options: { input: Tensor; output_size: number | readonly (number | null)[];
        /** @default false */ return_indices?: Custom['return_indices'] }];
    values: { input: Tensor; output_size: number | readonly (number | null)[]; return_indices: Custom['return_indices'] };
  };
  'fractional_max_poolNd': {
    args:
      | [input: Tensor, kernel_size: number | readonly number[], output_size?: number | readonly number[] | null, output_ratio?: number | readonly number[] | null, return_indices?: Custom['return_indices'], _random_samples?: Tensor | null]
      | [input: Tensor, kernel_size: number | readonly number[], output_size: number | readonly number[] | null, output_ratio: number | readonly number[] | null, return_indices: Custom['return_indices'], options: {
        /** @default null */ _random_samples?: Tensor | null }]
      | [input: Tensor, kernel_size: number | readonly number[], output_size: number | readonly number[] | null, output_ratio: number | readonly number[] | null, options: {
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default null */ _random_samples?: Tensor | null }]
      | [input: Tensor, kernel_size: number | readonly number[], output_size: number | readonly number[] | null, options: {
        /** @default null */ output_ratio?: number | readonly number[] | null;
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default null */ _random_samples?: Tensor | null }]
      | [input: Tensor, kernel_size: number | readonly number[], options: {
        /** @default null */ output_size?: number | readonly number[] | null;
        /** @default null */ output_ratio?: number | readonly number[] | null;
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default null */ _random_samples?: Tensor | null }]
      | [input: Tensor, options: { kernel_size: number | readonly number[];
        /** @default null */ output_size?: number | readonly number[] | null;
        /** @default null */ output_ratio?: number | readonly number[] | null;
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default null */ _random_samples?: Tensor | null }]
      | [options: { input: Tensor; kernel_size: number | readonly number[];
        /** @default null */ output_size?: number | readonly number[] | null;
        /** @default null */ output_ratio?: number | readonly number[] | null;
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default null */ _random_samples?: Tensor | null }];
    values: { input: Tensor; kernel_size: number | readonly number[]; output_size: number | readonly number[] | null; output_ratio: number | readonly number[] | null; return_indices: Custom['return_indices']; _random_samples: Tensor | null };
  };
  'LinearCrossEntropyOptions': {
    args:
      | [allow_retain_graph?: boolean, batch_chunk_size?: number | null, chunking_method?: string | null, acc_policy?: 'auto' | 'accurate' | 'compact', acc_dtype?: DType | null]
      | [allow_retain_graph: boolean, batch_chunk_size: number | null, chunking_method: string | null, acc_policy: 'auto' | 'accurate' | 'compact', options: {
        /** @default null */ acc_dtype?: DType | null }]
      | [allow_retain_graph: boolean, batch_chunk_size: number | null, chunking_method: string | null, options: {
        /** @default 'auto' */ acc_policy?: 'auto' | 'accurate' | 'compact';
        /** @default null */ acc_dtype?: DType | null }]
      | [allow_retain_graph: boolean, batch_chunk_size: number | null, options: {
        /** @default 'auto' */ chunking_method?: string | null;
        /** @default 'auto' */ acc_policy?: 'auto' | 'accurate' | 'compact';
        /** @default null */ acc_dtype?: DType | null }]
      | [allow_retain_graph: boolean, options: {
        /** @default null */ batch_chunk_size?: number | null;
        /** @default 'auto' */ chunking_method?: string | null;
        /** @default 'auto' */ acc_policy?: 'auto' | 'accurate' | 'compact';
        /** @default null */ acc_dtype?: DType | null }]
      | [options: {
        /** @default false */ allow_retain_graph?: boolean;
        /** @default null */ batch_chunk_size?: number | null;
        /** @default 'auto' */ chunking_method?: string | null;
        /** @default 'auto' */ acc_policy?: 'auto' | 'accurate' | 'compact';
        /** @default null */ acc_dtype?: DType | null }];
    values: { allow_retain_graph: boolean; batch_chunk_size: number | null; chunking_method: string | null; acc_policy: 'auto' | 'accurate' | 'compact'; acc_dtype: DType | null };
  };
  'cross_entropy': {
    args:
      | [input: Tensor, target: Tensor, weight?: Tensor | null, size_average?: boolean | null, ignore_index?: IntLike, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', label_smoothing?: number]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, ignore_index: IntLike, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: {
        /** @default 0 */ label_smoothing?: number }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, ignore_index: IntLike, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 0 */ label_smoothing?: number }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, ignore_index: IntLike, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 0 */ label_smoothing?: number }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, options: {
        /** @default -100 */ ignore_index?: IntLike;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 0 */ label_smoothing?: number }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default -100 */ ignore_index?: IntLike;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 0 */ label_smoothing?: number }]
      | [input: Tensor, target: Tensor, options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default -100 */ ignore_index?: IntLike;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 0 */ label_smoothing?: number }]
      | [input: Tensor, options: { target: Tensor;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default -100 */ ignore_index?: IntLike;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 0 */ label_smoothing?: number }]
      | [options: { input: Tensor; target: Tensor;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default -100 */ ignore_index?: IntLike;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 0 */ label_smoothing?: number }];
    values: { input: Tensor; target: Tensor; weight: Tensor | null; size_average: boolean | null; ignore_index: number; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; label_smoothing: number };
  };
  'nll_loss': {
    args:
      | [input: Tensor, target: Tensor, weight?: Tensor | null, size_average?: boolean | null, ignore_index?: IntLike, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, ignore_index: IntLike, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, ignore_index: IntLike, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, options: {
        /** @default -100 */ ignore_index?: IntLike;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default -100 */ ignore_index?: IntLike;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default -100 */ ignore_index?: IntLike;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default -100 */ ignore_index?: IntLike;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default -100 */ ignore_index?: IntLike;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; weight: Tensor | null; size_average: boolean | null; ignore_index: number; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'binary_cross_entropy': {
    args:
      | [input: Tensor, target: Tensor, weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'binary_cross_entropy_with_logits': {
    args:
      | [input: Tensor, target: Tensor, weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', pos_weight?: Tensor | null]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: {
        /** @default null */ pos_weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ pos_weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ pos_weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ pos_weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ pos_weight?: Tensor | null }]
      | [input: Tensor, options: { target: Tensor;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ pos_weight?: Tensor | null }]
      | [options: { input: Tensor; target: Tensor;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ pos_weight?: Tensor | null }];
    values: { input: Tensor; target: Tensor; weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; pos_weight: Tensor | null };
  };
  'multilabel_soft_margin_loss': {
    args:
      | [input: Tensor, target: Tensor, weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, weight: Tensor | null, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'kl_div': {
    args:
      | [input: Tensor, target: Tensor, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'batchmean' | 'mean' | 'sum', log_target?: boolean]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'batchmean' | 'mean' | 'sum', options: {
        /** @default false */ log_target?: boolean }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'batchmean' | 'mean' | 'sum';
        /** @default false */ log_target?: boolean }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'batchmean' | 'mean' | 'sum';
        /** @default false */ log_target?: boolean }]
      | [input: Tensor, target: Tensor, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'batchmean' | 'mean' | 'sum';
        /** @default false */ log_target?: boolean }]
      | [input: Tensor, options: { target: Tensor;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'batchmean' | 'mean' | 'sum';
        /** @default false */ log_target?: boolean }]
      | [options: { input: Tensor; target: Tensor;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'batchmean' | 'mean' | 'sum';
        /** @default false */ log_target?: boolean }];
    values: { input: Tensor; target: Tensor; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'batchmean' | 'mean' | 'sum'; log_target: boolean };
  };
  'ctc_loss': {
    args:
      | [log_probs: Tensor, targets: Tensor, input_lengths: Custom['input_lengths'], target_lengths: Custom['target_lengths'], blank?: number, reduction?: 'none' | 'mean' | 'sum', zero_infinity?: boolean]
      | [log_probs: Tensor, targets: Tensor, input_lengths: Custom['input_lengths'], target_lengths: Custom['target_lengths'], blank: number, reduction: 'none' | 'mean' | 'sum', options: {
        /** @default false */ zero_infinity?: boolean }]
      | [log_probs: Tensor, targets: Tensor, input_lengths: Custom['input_lengths'], target_lengths: Custom['target_lengths'], blank: number, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default false */ zero_infinity?: boolean }]
      | [log_probs: Tensor, targets: Tensor, input_lengths: Custom['input_lengths'], target_lengths: Custom['target_lengths'], options: {
        /** @default 0 */ blank?: number;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default false */ zero_infinity?: boolean }]
      | [log_probs: Tensor, targets: Tensor, input_lengths: Custom['input_lengths'], options: { target_lengths: Custom['target_lengths'];
        /** @default 0 */ blank?: number;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default false */ zero_infinity?: boolean }]
      | [log_probs: Tensor, targets: Tensor, options: { input_lengths: Custom['input_lengths']; target_lengths: Custom['target_lengths'];
        /** @default 0 */ blank?: number;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default false */ zero_infinity?: boolean }]
      | [log_probs: Tensor, options: { targets: Tensor; input_lengths: Custom['input_lengths']; target_lengths: Custom['target_lengths'];
        /** @default 0 */ blank?: number;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default false */ zero_infinity?: boolean }]
      | [options: { log_probs: Tensor; targets: Tensor; input_lengths: Custom['input_lengths']; target_lengths: Custom['target_lengths'];
        /** @default 0 */ blank?: number;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default false */ zero_infinity?: boolean }];
    values: { log_probs: Tensor; targets: Tensor; input_lengths: Custom['input_lengths']; target_lengths: Custom['target_lengths']; blank: number; reduction: 'none' | 'mean' | 'sum'; zero_infinity: boolean };
  };
  'convNd': {
    args:
      | [input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: Custom['padding'], dilation?: number | readonly number[], groups?: number]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: Custom['padding'], dilation: number | readonly number[], options: {
        /** @default 1 */ groups?: number }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: Custom['padding'], options: {
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 1 */ groups?: number }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: {
        /** @default 0 */ padding?: Custom['padding'];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 1 */ groups?: number }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, options: {
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: Custom['padding'];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 1 */ groups?: number }]
      | [input: Tensor, weight: Tensor, options: {
        /** @default null */ bias?: Tensor | null;
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: Custom['padding'];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 1 */ groups?: number }]
      | [input: Tensor, options: { weight: Tensor;
        /** @default null */ bias?: Tensor | null;
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: Custom['padding'];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 1 */ groups?: number }]
      | [options: { input: Tensor; weight: Tensor;
        /** @default null */ bias?: Tensor | null;
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: Custom['padding'];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 1 */ groups?: number }];
    values: { input: Tensor; weight: Tensor; bias: Tensor | null; stride: number | readonly number[]; padding: Custom['padding']; dilation: number | readonly number[]; groups: number };
  };
  'conv_transposeNd': {
    args:
      | [input: Tensor, weight: Tensor, bias?: Tensor | null, stride?: number | readonly number[], padding?: number | readonly number[], output_padding?: number | readonly number[], groups?: number, dilation?: number | readonly number[]]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, options: {
        /** @default 1 */ dilation?: number | readonly number[] }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], options: {
        /** @default 1 */ groups?: number;
        /** @default 1 */ dilation?: number | readonly number[] }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], padding: number | readonly number[], options: {
        /** @default 0 */ output_padding?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default 1 */ dilation?: number | readonly number[] }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, stride: number | readonly number[], options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 0 */ output_padding?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default 1 */ dilation?: number | readonly number[] }]
      | [input: Tensor, weight: Tensor, bias: Tensor | null, options: {
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 0 */ output_padding?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default 1 */ dilation?: number | readonly number[] }]
      | [input: Tensor, weight: Tensor, options: {
        /** @default null */ bias?: Tensor | null;
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 0 */ output_padding?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default 1 */ dilation?: number | readonly number[] }]
      | [input: Tensor, options: { weight: Tensor;
        /** @default null */ bias?: Tensor | null;
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 0 */ output_padding?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default 1 */ dilation?: number | readonly number[] }]
      | [options: { input: Tensor; weight: Tensor;
        /** @default null */ bias?: Tensor | null;
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 0 */ output_padding?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default 1 */ dilation?: number | readonly number[] }];
    values: { input: Tensor; weight: Tensor; bias: Tensor | null; stride: number | readonly number[]; padding: number | readonly number[]; output_padding: number | readonly number[]; groups: number; dilation: number | readonly number[] };
  };
  'conv_tbc': {
    args:
      | [input: Tensor, weight: Tensor, bias: Tensor, pad?: number]
      | [input: Tensor, weight: Tensor, bias: Tensor, options: {
        /** @default 0 */ pad?: number }]
      | [input: Tensor, weight: Tensor, options: { bias: Tensor;
        /** @default 0 */ pad?: number }]
      | [input: Tensor, options: { weight: Tensor; bias: Tensor;
        /** @default 0 */ pad?: number }]
      | [options: { input: Tensor; weight: Tensor; bias: Tensor;
        /** @default 0 */ pad?: number }];
    values: { input: Tensor; weight: Tensor; bias: Tensor; pad: number };
  };
  'pairwise_distance': {
    args:
      | [x1: Tensor, x2: Tensor, p?: number, eps?: number, keepdim?: boolean]
      | [x1: Tensor, x2: Tensor, p: number, eps: number, options: {
        /** @default false */ keepdim?: boolean }]
      | [x1: Tensor, x2: Tensor, p: number, options: {
        /** @default 1e-6 */ eps?: number;
        /** @default false */ keepdim?: boolean }]
      | [x1: Tensor, x2: Tensor, options: {
        /** @default 2 */ p?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default false */ keepdim?: boolean }]
      | [x1: Tensor, options: { x2: Tensor;
        /** @default 2 */ p?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default false */ keepdim?: boolean }]
      | [options: { x1: Tensor; x2: Tensor;
        /** @default 2 */ p?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default false */ keepdim?: boolean }];
    values: { x1: Tensor; x2: Tensor; p: number; eps: number; keepdim: boolean };
  };
  'cosine_similarity': {
    args:
      | [x1: Tensor, x2: Tensor, dim?: IntLike, eps?: number]
      | [x1: Tensor, x2: Tensor, dim: IntLike, options: {
        /** @default 1e-8 */ eps?: number }]
      | [x1: Tensor, x2: Tensor, options: {
        /** @default 1 */ dim?: IntLike;
        /** @default 1e-8 */ eps?: number }]
      | [x1: Tensor, options: { x2: Tensor;
        /** @default 1 */ dim?: IntLike;
        /** @default 1e-8 */ eps?: number }]
      | [options: { x1: Tensor; x2: Tensor;
        /** @default 1 */ dim?: IntLike;
        /** @default 1e-8 */ eps?: number }];
    values: { x1: Tensor; x2: Tensor; dim: number; eps: number };
  };
  'pdist': {
    args:
      | [input: Tensor, p?: number]
      | [input: Tensor, options: {
        /** @default 2 */ p?: number }]
      | [options: { input: Tensor;
        /** @default 2 */ p?: number }];
    values: { input: Tensor; p: number };
  };
  'scaled_dot_product_attention': {
    args:
      | [query: Tensor, key: Tensor, value: Tensor, attn_mask?: Tensor | null, dropout_p?: number, is_causal?: boolean, options?: {
        /** @default null */ scale?: number | null;
        /** @default false */ enable_gqa?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, attn_mask: Tensor | null, dropout_p: number, options: {
        /** @default false */ is_causal?: boolean;
        /** @default null */ scale?: number | null;
        /** @default false */ enable_gqa?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, attn_mask: Tensor | null, options: {
        /** @default 0 */ dropout_p?: number;
        /** @default false */ is_causal?: boolean;
        /** @default null */ scale?: number | null;
        /** @default false */ enable_gqa?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, options: {
        /** @default null */ attn_mask?: Tensor | null;
        /** @default 0 */ dropout_p?: number;
        /** @default false */ is_causal?: boolean;
        /** @default null */ scale?: number | null;
        /** @default false */ enable_gqa?: boolean }]
      | [query: Tensor, key: Tensor, options: { value: Tensor;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default 0 */ dropout_p?: number;
        /** @default false */ is_causal?: boolean;
        /** @default null */ scale?: number | null;
        /** @default false */ enable_gqa?: boolean }]
      | [query: Tensor, options: { key: Tensor; value: Tensor;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default 0 */ dropout_p?: number;
        /** @default false */ is_causal?: boolean;
        /** @default null */ scale?: number | null;
        /** @default false */ enable_gqa?: boolean }]
      | [options: { query: Tensor; key: Tensor; value: Tensor;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default 0 */ dropout_p?: number;
        /** @default false */ is_causal?: boolean;
        /** @default null */ scale?: number | null;
        /** @default false */ enable_gqa?: boolean }];
    values: { query: Tensor; key: Tensor; value: Tensor; attn_mask: Tensor | null; dropout_p: number; is_causal: boolean; scale: number | null; enable_gqa: boolean };
  };
  'dropout': {
    args:
      | [input: Tensor, p?: number, training?: boolean, inplace?: boolean]
      | [input: Tensor, p: number, training: boolean, options: {
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, p: number, options: {
        /** @default true */ training?: boolean;
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, options: {
        /** @default 0.5 */ p?: number;
        /** @default true */ training?: boolean;
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default 0.5 */ p?: number;
        /** @default true */ training?: boolean;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; p: number; training: boolean; inplace: boolean };
  };
  'alpha_dropout': {
    args:
      | [input: Tensor, p?: number, training?: boolean, inplace?: boolean]
      | [input: Tensor, p: number, training: boolean, options: {
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, p: number, options: {
        /** @default false */ training?: boolean;
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, options: {
        /** @default 0.5 */ p?: number;
        /** @default false */ training?: boolean;
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default 0.5 */ p?: number;
        /** @default false */ training?: boolean;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; p: number; training: boolean; inplace: boolean };
  };
  'feature_alpha_dropout': {
    args:
      | [input: Tensor, p?: number, training?: boolean, inplace?: boolean]
      | [input: Tensor, p: number, training: boolean, options: {
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, p: number, options: {
        /** @default false */ training?: boolean;
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, options: {
        /** @default 0.5 */ p?: number;
        /** @default false */ training?: boolean;
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default 0.5 */ p?: number;
        /** @default false */ training?: boolean;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; p: number; training: boolean; inplace: boolean };
  };
  'dropoutNd': {
    args:
      | [input: Tensor, p?: number, training?: boolean, inplace?: boolean]
      | [input: Tensor, p: number, training: boolean, options: {
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, p: number, options: {
        /** @default true */ training?: boolean;
        /** @default false */ inplace?: boolean }]
      | [input: Tensor, options: {
        /** @default 0.5 */ p?: number;
        /** @default true */ training?: boolean;
        /** @default false */ inplace?: boolean }]
      | [options: { input: Tensor;
        /** @default 0.5 */ p?: number;
        /** @default true */ training?: boolean;
        /** @default false */ inplace?: boolean }];
    values: { input: Tensor; p: number; training: boolean; inplace: boolean };
  };
  'one_hot': {
    args:
      | [tensor: Tensor, num_classes?: IntLike]
      | [tensor: Tensor, options: {
        /** @default -1 */ num_classes?: IntLike }]
      | [options: { tensor: Tensor;
        /** @default -1 */ num_classes?: IntLike }];
    values: { tensor: Tensor; num_classes: number };
  };
  'embedding': {
    args:
      | [input: Tensor, weight: Tensor, padding_idx?: number | null, max_norm?: number | null, norm_type?: number, scale_grad_by_freq?: boolean, sparse?: boolean]
      | [input: Tensor, weight: Tensor, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, options: {
        /** @default false */ sparse?: boolean }]
      | [input: Tensor, weight: Tensor, padding_idx: number | null, max_norm: number | null, norm_type: number, options: {
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean }]
      | [input: Tensor, weight: Tensor, padding_idx: number | null, max_norm: number | null, options: {
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean }]
      | [input: Tensor, weight: Tensor, padding_idx: number | null, options: {
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean }]
      | [input: Tensor, weight: Tensor, options: {
        /** @default null */ padding_idx?: number | null;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean }]
      | [input: Tensor, options: { weight: Tensor;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean }]
      | [options: { input: Tensor; weight: Tensor;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean }];
    values: { input: Tensor; weight: Tensor; padding_idx: number | null; max_norm: number | null; norm_type: number; scale_grad_by_freq: boolean; sparse: boolean };
  };
  'embedding_bag': {
    args:
      | [input: Tensor, weight: Tensor, offsets?: Tensor | null, max_norm?: number | null, norm_type?: number, scale_grad_by_freq?: boolean, mode?: 'sum' | 'mean' | 'max', sparse?: boolean, per_sample_weights?: Tensor | null, include_last_offset?: boolean, padding_idx?: number | null]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, per_sample_weights: Tensor | null, include_last_offset: boolean, options: {
        /** @default null */ padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, per_sample_weights: Tensor | null, options: {
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, options: {
        /** @default null */ per_sample_weights?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', options: {
        /** @default false */ sparse?: boolean;
        /** @default null */ per_sample_weights?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, options: {
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ per_sample_weights?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, norm_type: number, options: {
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ per_sample_weights?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, max_norm: number | null, options: {
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ per_sample_weights?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, offsets: Tensor | null, options: {
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ per_sample_weights?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [input: Tensor, weight: Tensor, options: {
        /** @default null */ offsets?: Tensor | null;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ per_sample_weights?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [input: Tensor, options: { weight: Tensor;
        /** @default null */ offsets?: Tensor | null;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ per_sample_weights?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [options: { input: Tensor; weight: Tensor;
        /** @default null */ offsets?: Tensor | null;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ per_sample_weights?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }];
    values: { input: Tensor; weight: Tensor; offsets: Tensor | null; max_norm: number | null; norm_type: number; scale_grad_by_freq: boolean; mode: 'sum' | 'mean' | 'max'; sparse: boolean; per_sample_weights: Tensor | null; include_last_offset: boolean; padding_idx: number | null };
  };
  'linear_cross_entropy': {
    args:
      | [input: Tensor, linear_weight: Tensor, target: Tensor, options?: {
        /** @default null */ linear_bias?: Tensor | null;
        /** @default null */ weight?: Tensor | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ ignore_index?: number | null;
        /** @default 0 */ label_smoothing?: number;
        /** @default null */ options?: Custom['options'] | null }]
      | [input: Tensor, linear_weight: Tensor, options: { target: Tensor;
        /** @default null */ linear_bias?: Tensor | null;
        /** @default null */ weight?: Tensor | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ ignore_index?: number | null;
        /** @default 0 */ label_smoothing?: number;
        /** @default null */ options?: Custom['options'] | null }]
      | [input: Tensor, options: { linear_weight: Tensor; target: Tensor;
        /** @default null */ linear_bias?: Tensor | null;
        /** @default null */ weight?: Tensor | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ ignore_index?: number | null;
        /** @default 0 */ label_smoothing?: number;
        /** @default null */ options?: Custom['options'] | null }]
      | [options: { input: Tensor; linear_weight: Tensor; target: Tensor;
        /** @default null */ linear_bias?: Tensor | null;
        /** @default null */ weight?: Tensor | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ ignore_index?: number | null;
        /** @default 0 */ label_smoothing?: number;
        /** @default null */ options?: Custom['options'] | null }];
    values: { input: Tensor; linear_weight: Tensor; target: Tensor; linear_bias: Tensor | null; weight: Tensor | null; reduction: 'none' | 'mean' | 'sum'; ignore_index: number | null; label_smoothing: number; options: Custom['options'] | null };
  };
  'linear': {
    args:
      | [input: Tensor, weight: Tensor, bias?: Tensor | null]
      | [input: Tensor, weight: Tensor, options: {
        /** @default null */ bias?: Tensor | null }]
      | [input: Tensor, options: { weight: Tensor;
        /** @default null */ bias?: Tensor | null }]
      | [options: { input: Tensor; weight: Tensor;
        /** @default null */ bias?: Tensor | null }];
    values: { input: Tensor; weight: Tensor; bias: Tensor | null };
  };
  'bilinear': {
    args:
      | [input1: Tensor, input2: Tensor, weight: Tensor, bias?: Tensor | null]
      | [input1: Tensor, input2: Tensor, weight: Tensor, options: {
        /** @default null */ bias?: Tensor | null }]
      | [input1: Tensor, input2: Tensor, options: { weight: Tensor;
        /** @default null */ bias?: Tensor | null }]
      | [input1: Tensor, options: { input2: Tensor; weight: Tensor;
        /** @default null */ bias?: Tensor | null }]
      | [options: { input1: Tensor; input2: Tensor; weight: Tensor;
        /** @default null */ bias?: Tensor | null }];
    values: { input1: Tensor; input2: Tensor; weight: Tensor; bias: Tensor | null };
  };
  'soft_margin_loss': {
    args:
      | [input: Tensor, target: Tensor, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'hinge_embedding_loss': {
    args:
      | [input: Tensor, target: Tensor, margin?: number, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, margin: number, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, margin: number, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, margin: number, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: {
        /** @default 1 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor;
        /** @default 1 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor;
        /** @default 1 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; margin: number; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'margin_ranking_loss': {
    args:
      | [input1: Tensor, input2: Tensor, target: Tensor, margin?: number, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input1: Tensor, input2: Tensor, target: Tensor, margin: number, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, target: Tensor, margin: number, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, target: Tensor, margin: number, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, target: Tensor, options: {
        /** @default 0 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, options: { target: Tensor;
        /** @default 0 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, options: { input2: Tensor; target: Tensor;
        /** @default 0 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input1: Tensor; input2: Tensor; target: Tensor;
        /** @default 0 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { input1: Tensor; input2: Tensor; target: Tensor; margin: number; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'cosine_embedding_loss': {
    args:
      | [input1: Tensor, input2: Tensor, target: Tensor, margin?: number, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input1: Tensor, input2: Tensor, target: Tensor, margin: number, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, target: Tensor, margin: number, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, target: Tensor, margin: number, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, target: Tensor, options: {
        /** @default 0 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, input2: Tensor, options: { target: Tensor;
        /** @default 0 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input1: Tensor, options: { input2: Tensor; target: Tensor;
        /** @default 0 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input1: Tensor; input2: Tensor; target: Tensor;
        /** @default 0 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { input1: Tensor; input2: Tensor; target: Tensor; margin: number; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'multi_margin_loss': {
    args:
      | [input: Tensor, target: Tensor, p?: number, margin?: number, weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, p: number, margin: number, weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, p: number, margin: number, weight: Tensor | null, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, p: number, margin: number, weight: Tensor | null, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, p: number, margin: number, options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, p: number, options: {
        /** @default 1 */ margin?: number;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: {
        /** @default 1 */ p?: number;
        /** @default 1 */ margin?: number;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor;
        /** @default 1 */ p?: number;
        /** @default 1 */ margin?: number;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor;
        /** @default 1 */ p?: number;
        /** @default 1 */ margin?: number;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; p: number; margin: number; weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'multilabel_margin_loss': {
    args:
      | [input: Tensor, target: Tensor, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'triplet_margin_loss': {
    args:
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin?: number, p?: number, eps?: number, swap?: boolean, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin: number, p: number, eps: number, swap: boolean, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin: number, p: number, eps: number, swap: boolean, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin: number, p: number, eps: number, swap: boolean, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin: number, p: number, eps: number, options: {
        /** @default false */ swap?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin: number, p: number, options: {
        /** @default 1e-6 */ eps?: number;
        /** @default false */ swap?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, negative: Tensor, margin: number, options: {
        /** @default 2 */ p?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default false */ swap?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, negative: Tensor, options: {
        /** @default 1 */ margin?: number;
        /** @default 2 */ p?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default false */ swap?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, options: { negative: Tensor;
        /** @default 1 */ margin?: number;
        /** @default 2 */ p?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default false */ swap?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, options: { positive: Tensor; negative: Tensor;
        /** @default 1 */ margin?: number;
        /** @default 2 */ p?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default false */ swap?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { anchor: Tensor; positive: Tensor; negative: Tensor;
        /** @default 1 */ margin?: number;
        /** @default 2 */ p?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default false */ swap?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { anchor: Tensor; positive: Tensor; negative: Tensor; margin: number; p: number; eps: number; swap: boolean; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'triplet_margin_with_distance_loss': {
    args:
      | [anchor: Tensor, positive: Tensor, negative: Tensor, options?: {
        /** @default null */ distance_function?: Custom['distance_function'] | null;
        /** @default 1 */ margin?: number;
        /** @default false */ swap?: boolean;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, positive: Tensor, options: { negative: Tensor;
        /** @default null */ distance_function?: Custom['distance_function'] | null;
        /** @default 1 */ margin?: number;
        /** @default false */ swap?: boolean;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [anchor: Tensor, options: { positive: Tensor; negative: Tensor;
        /** @default null */ distance_function?: Custom['distance_function'] | null;
        /** @default 1 */ margin?: number;
        /** @default false */ swap?: boolean;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { anchor: Tensor; positive: Tensor; negative: Tensor;
        /** @default null */ distance_function?: Custom['distance_function'] | null;
        /** @default 1 */ margin?: number;
        /** @default false */ swap?: boolean;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { anchor: Tensor; positive: Tensor; negative: Tensor; distance_function: Custom['distance_function'] | null; margin: number; swap: boolean; reduction: 'none' | 'mean' | 'sum' };
  };
  'multi_head_attention_forward': {
    args:
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, training?: boolean, key_padding_mask?: Tensor | null, need_weights?: boolean, attn_mask?: Tensor | null, use_separate_proj_weight?: boolean, q_proj_weight?: Tensor | null, k_proj_weight?: Tensor | null, v_proj_weight?: Tensor | null, static_k?: Tensor | null, static_v?: Tensor | null, average_attn_weights?: boolean, is_causal?: boolean]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, training: boolean, key_padding_mask: Tensor | null, need_weights: boolean, attn_mask: Tensor | null, use_separate_proj_weight: boolean, q_proj_weight: Tensor | null, k_proj_weight: Tensor | null, v_proj_weight: Tensor | null, static_k: Tensor | null, static_v: Tensor | null, average_attn_weights: boolean, options: {
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, training: boolean, key_padding_mask: Tensor | null, need_weights: boolean, attn_mask: Tensor | null, use_separate_proj_weight: boolean, q_proj_weight: Tensor | null, k_proj_weight: Tensor | null, v_proj_weight: Tensor | null, static_k: Tensor | null, static_v: Tensor | null, options: {
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, training: boolean, key_padding_mask: Tensor | null, need_weights: boolean, attn_mask: Tensor | null, use_separate_proj_weight: boolean, q_proj_weight: Tensor | null, k_proj_weight: Tensor | null, v_proj_weight: Tensor | null, static_k: Tensor | null, options: {
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, training: boolean, key_padding_mask: Tensor | null, need_weights: boolean, attn_mask: Tensor | null, use_separate_proj_weight: boolean, q_proj_weight: Tensor | null, k_proj_weight: Tensor | null, v_proj_weight: Tensor | null, options: {
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, training: boolean, key_padding_mask: Tensor | null, need_weights: boolean, attn_mask: Tensor | null, use_separate_proj_weight: boolean, q_proj_weight: Tensor | null, k_proj_weight: Tensor | null, options: {
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, training: boolean, key_padding_mask: Tensor | null, need_weights: boolean, attn_mask: Tensor | null, use_separate_proj_weight: boolean, q_proj_weight: Tensor | null, options: {
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, training: boolean, key_padding_mask: Tensor | null, need_weights: boolean, attn_mask: Tensor | null, use_separate_proj_weight: boolean, options: {
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, training: boolean, key_padding_mask: Tensor | null, need_weights: boolean, attn_mask: Tensor | null, options: {
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, training: boolean, key_padding_mask: Tensor | null, need_weights: boolean, options: {
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, training: boolean, key_padding_mask: Tensor | null, options: {
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, training: boolean, options: {
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, out_proj_bias: Tensor | null, options: {
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, out_proj_weight: Tensor, options: { out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, dropout_p: number, options: { out_proj_weight: Tensor; out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, add_zero_attn: boolean, options: { dropout_p: number; out_proj_weight: Tensor; out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, bias_v: Tensor | null, options: { add_zero_attn: boolean; dropout_p: number; out_proj_weight: Tensor; out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, bias_k: Tensor | null, options: { bias_v: Tensor | null; add_zero_attn: boolean; dropout_p: number; out_proj_weight: Tensor; out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, in_proj_bias: Tensor | null, options: { bias_k: Tensor | null; bias_v: Tensor | null; add_zero_attn: boolean; dropout_p: number; out_proj_weight: Tensor; out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, in_proj_weight: Tensor | null, options: { in_proj_bias: Tensor | null; bias_k: Tensor | null; bias_v: Tensor | null; add_zero_attn: boolean; dropout_p: number; out_proj_weight: Tensor; out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, num_heads: number, options: { in_proj_weight: Tensor | null; in_proj_bias: Tensor | null; bias_k: Tensor | null; bias_v: Tensor | null; add_zero_attn: boolean; dropout_p: number; out_proj_weight: Tensor; out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, embed_dim_to_check: number, options: { num_heads: number; in_proj_weight: Tensor | null; in_proj_bias: Tensor | null; bias_k: Tensor | null; bias_v: Tensor | null; add_zero_attn: boolean; dropout_p: number; out_proj_weight: Tensor; out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, options: { embed_dim_to_check: number; num_heads: number; in_proj_weight: Tensor | null; in_proj_bias: Tensor | null; bias_k: Tensor | null; bias_v: Tensor | null; add_zero_attn: boolean; dropout_p: number; out_proj_weight: Tensor; out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, options: { value: Tensor; embed_dim_to_check: number; num_heads: number; in_proj_weight: Tensor | null; in_proj_bias: Tensor | null; bias_k: Tensor | null; bias_v: Tensor | null; add_zero_attn: boolean; dropout_p: number; out_proj_weight: Tensor; out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, options: { key: Tensor; value: Tensor; embed_dim_to_check: number; num_heads: number; in_proj_weight: Tensor | null; in_proj_bias: Tensor | null; bias_k: Tensor | null; bias_v: Tensor | null; add_zero_attn: boolean; dropout_p: number; out_proj_weight: Tensor; out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [options: { query: Tensor; key: Tensor; value: Tensor; embed_dim_to_check: number; num_heads: number; in_proj_weight: Tensor | null; in_proj_bias: Tensor | null; bias_k: Tensor | null; bias_v: Tensor | null; add_zero_attn: boolean; dropout_p: number; out_proj_weight: Tensor; out_proj_bias: Tensor | null;
        /** @default true */ training?: boolean;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default false */ use_separate_proj_weight?: boolean;
        /** @default null */ q_proj_weight?: Tensor | null;
        /** @default null */ k_proj_weight?: Tensor | null;
        /** @default null */ v_proj_weight?: Tensor | null;
        /** @default null */ static_k?: Tensor | null;
        /** @default null */ static_v?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }];
    values: { query: Tensor; key: Tensor; value: Tensor; embed_dim_to_check: number; num_heads: number; in_proj_weight: Tensor | null; in_proj_bias: Tensor | null; bias_k: Tensor | null; bias_v: Tensor | null; add_zero_attn: boolean; dropout_p: number; out_proj_weight: Tensor; out_proj_bias: Tensor | null; training: boolean; key_padding_mask: Tensor | null; need_weights: boolean; attn_mask: Tensor | null; use_separate_proj_weight: boolean; q_proj_weight: Tensor | null; k_proj_weight: Tensor | null; v_proj_weight: Tensor | null; static_k: Tensor | null; static_v: Tensor | null; average_attn_weights: boolean; is_causal: boolean };
  };
  'batch_norm': {
    args:
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight?: Tensor | null, bias?: Tensor | null, training?: boolean, momentum?: number, eps?: number]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, bias: Tensor | null, training: boolean, momentum: number, options: {
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, bias: Tensor | null, training: boolean, options: {
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, bias: Tensor | null, options: {
        /** @default false */ training?: boolean;
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, options: {
        /** @default null */ bias?: Tensor | null;
        /** @default false */ training?: boolean;
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default false */ training?: boolean;
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, options: { running_var: Tensor | null;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default false */ training?: boolean;
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, options: { running_mean: Tensor | null; running_var: Tensor | null;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default false */ training?: boolean;
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }]
      | [options: { input: Tensor; running_mean: Tensor | null; running_var: Tensor | null;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default false */ training?: boolean;
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }];
    values: { input: Tensor; running_mean: Tensor | null; running_var: Tensor | null; weight: Tensor | null; bias: Tensor | null; training: boolean; momentum: number; eps: number };
  };
  'instance_norm': {
    args:
      | [input: Tensor, running_mean?: Tensor | null, running_var?: Tensor | null, weight?: Tensor | null, bias?: Tensor | null, use_input_stats?: boolean, momentum?: number, eps?: number]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, bias: Tensor | null, use_input_stats: boolean, momentum: number, options: {
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, bias: Tensor | null, use_input_stats: boolean, options: {
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, bias: Tensor | null, options: {
        /** @default true */ use_input_stats?: boolean;
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, weight: Tensor | null, options: {
        /** @default null */ bias?: Tensor | null;
        /** @default true */ use_input_stats?: boolean;
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, running_var: Tensor | null, options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default true */ use_input_stats?: boolean;
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, running_mean: Tensor | null, options: {
        /** @default null */ running_var?: Tensor | null;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default true */ use_input_stats?: boolean;
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, options: {
        /** @default null */ running_mean?: Tensor | null;
        /** @default null */ running_var?: Tensor | null;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default true */ use_input_stats?: boolean;
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }]
      | [options: { input: Tensor;
        /** @default null */ running_mean?: Tensor | null;
        /** @default null */ running_var?: Tensor | null;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default true */ use_input_stats?: boolean;
        /** @default 0.1 */ momentum?: number;
        /** @default 1e-5 */ eps?: number }];
    values: { input: Tensor; running_mean: Tensor | null; running_var: Tensor | null; weight: Tensor | null; bias: Tensor | null; use_input_stats: boolean; momentum: number; eps: number };
  };
  'group_norm': {
    args:
      | [input: Tensor, num_groups: number, weight?: Tensor | null, bias?: Tensor | null, eps?: number]
      | [input: Tensor, num_groups: number, weight: Tensor | null, bias: Tensor | null, options: {
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, num_groups: number, weight: Tensor | null, options: {
        /** @default null */ bias?: Tensor | null;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, num_groups: number, options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, options: { num_groups: number;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default 1e-5 */ eps?: number }]
      | [options: { input: Tensor; num_groups: number;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default 1e-5 */ eps?: number }];
    values: { input: Tensor; num_groups: number; weight: Tensor | null; bias: Tensor | null; eps: number };
  };
  'layer_norm': {
    args:
      | [input: Tensor, normalized_shape: readonly number[], weight?: Tensor | null, bias?: Tensor | null, eps?: number]
      | [input: Tensor, normalized_shape: readonly number[], weight: Tensor | null, bias: Tensor | null, options: {
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, normalized_shape: readonly number[], weight: Tensor | null, options: {
        /** @default null */ bias?: Tensor | null;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, normalized_shape: readonly number[], options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default 1e-5 */ eps?: number }]
      | [input: Tensor, options: { normalized_shape: readonly number[];
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default 1e-5 */ eps?: number }]
      | [options: { input: Tensor; normalized_shape: readonly number[];
        /** @default null */ weight?: Tensor | null;
        /** @default null */ bias?: Tensor | null;
        /** @default 1e-5 */ eps?: number }];
    values: { input: Tensor; normalized_shape: readonly number[]; weight: Tensor | null; bias: Tensor | null; eps: number };
  };
  'rms_norm': {
    args:
      | [input: Tensor, normalized_shape: readonly number[], weight?: Tensor | null, eps?: number | null]
      | [input: Tensor, normalized_shape: readonly number[], weight: Tensor | null, options: {
        /** @default null */ eps?: number | null }]
      | [input: Tensor, normalized_shape: readonly number[], options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ eps?: number | null }]
      | [input: Tensor, options: { normalized_shape: readonly number[];
        /** @default null */ weight?: Tensor | null;
        /** @default null */ eps?: number | null }]
      | [options: { input: Tensor; normalized_shape: readonly number[];
        /** @default null */ weight?: Tensor | null;
        /** @default null */ eps?: number | null }];
    values: { input: Tensor; normalized_shape: readonly number[]; weight: Tensor | null; eps: number | null };
  };
  'local_response_norm': {
    args:
      | [input: Tensor, size: number, alpha?: number, beta?: number, k?: number]
      | [input: Tensor, size: number, alpha: number, beta: number, options: {
        /** @default 1 */ k?: number }]
      | [input: Tensor, size: number, alpha: number, options: {
        /** @default 0.75 */ beta?: number;
        /** @default 1 */ k?: number }]
      | [input: Tensor, size: number, options: {
        /** @default 0.0001 */ alpha?: number;
        /** @default 0.75 */ beta?: number;
        /** @default 1 */ k?: number }]
      | [input: Tensor, options: { size: number;
        /** @default 0.0001 */ alpha?: number;
        /** @default 0.75 */ beta?: number;
        /** @default 1 */ k?: number }]
      | [options: { input: Tensor; size: number;
        /** @default 0.0001 */ alpha?: number;
        /** @default 0.75 */ beta?: number;
        /** @default 1 */ k?: number }];
    values: { input: Tensor; size: number; alpha: number; beta: number; k: number };
  };
  'normalize': {
    args:
      | [input: Tensor, p?: number, dim?: number | readonly number[] | null, eps?: number, out?: Tensor | null]
      | [input: Tensor, p: number, dim: number | readonly number[] | null, eps: number, options: {
        /** @default null */ out?: Tensor | null }]
      | [input: Tensor, p: number, dim: number | readonly number[] | null, options: {
        /** @default 1e-12 */ eps?: number;
        /** @default null */ out?: Tensor | null }]
      | [input: Tensor, p: number, options: {
        /** @default 1 */ dim?: number | readonly number[] | null;
        /** @default 1e-12 */ eps?: number;
        /** @default null */ out?: Tensor | null }]
      | [input: Tensor, options: {
        /** @default 2 */ p?: number;
        /** @default 1 */ dim?: number | readonly number[] | null;
        /** @default 1e-12 */ eps?: number;
        /** @default null */ out?: Tensor | null }]
      | [options: { input: Tensor;
        /** @default 2 */ p?: number;
        /** @default 1 */ dim?: number | readonly number[] | null;
        /** @default 1e-12 */ eps?: number;
        /** @default null */ out?: Tensor | null }];
    values: { input: Tensor; p: number; dim: number | readonly number[] | null; eps: number; out: Tensor | null };
  };
  'max_poolNd': {
    args:
      | [input: Tensor, kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], dilation?: number | readonly number[], ceil_mode?: boolean, return_indices?: Custom['return_indices']]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], dilation: number | readonly number[], ceil_mode: boolean, options: {
        /** @default false */ return_indices?: Custom['return_indices'] }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], dilation: number | readonly number[], options: {
        /** @default false */ ceil_mode?: boolean;
        /** @default false */ return_indices?: Custom['return_indices'] }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: {
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default false */ return_indices?: Custom['return_indices'] }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default false */ return_indices?: Custom['return_indices'] }]
      | [input: Tensor, kernel_size: number | readonly number[], options: {
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default false */ return_indices?: Custom['return_indices'] }]
      | [input: Tensor, options: { kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default false */ return_indices?: Custom['return_indices'] }]
      | [options: { input: Tensor; kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default false */ return_indices?: Custom['return_indices'] }];
    values: { input: Tensor; kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; dilation: number | readonly number[]; ceil_mode: boolean; return_indices: Custom['return_indices'] };
  };
  'avg_pool1d': {
    args:
      | [input: Tensor, kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], ceil_mode?: boolean, count_include_pad?: boolean]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], ceil_mode: boolean, options: {
        /** @default true */ count_include_pad?: boolean }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: {
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean }]
      | [input: Tensor, kernel_size: number | readonly number[], options: {
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean }]
      | [input: Tensor, options: { kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean }]
      | [options: { input: Tensor; kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean }];
    values: { input: Tensor; kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; ceil_mode: boolean; count_include_pad: boolean };
  };
  'avg_poolNd': {
    args:
      | [input: Tensor, kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], ceil_mode?: boolean, count_include_pad?: boolean, divisor_override?: number | null]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], ceil_mode: boolean, count_include_pad: boolean, options: {
        /** @default null */ divisor_override?: number | null }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], ceil_mode: boolean, options: {
        /** @default true */ count_include_pad?: boolean;
        /** @default null */ divisor_override?: number | null }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: {
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean;
        /** @default null */ divisor_override?: number | null }]
      | [input: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean;
        /** @default null */ divisor_override?: number | null }]
      | [input: Tensor, kernel_size: number | readonly number[], options: {
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean;
        /** @default null */ divisor_override?: number | null }]
      | [input: Tensor, options: { kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean;
        /** @default null */ divisor_override?: number | null }]
      | [options: { input: Tensor; kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean;
        /** @default null */ divisor_override?: number | null }];
    values: { input: Tensor; kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; ceil_mode: boolean; count_include_pad: boolean; divisor_override: number | null };
  };
  'lp_poolNd': {
    args:
      | [input: Tensor, norm_type: number, kernel_size: number | readonly number[], stride?: number | readonly number[] | null, ceil_mode?: boolean]
      | [input: Tensor, norm_type: number, kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: {
        /** @default false */ ceil_mode?: boolean }]
      | [input: Tensor, norm_type: number, kernel_size: number | readonly number[], options: {
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default false */ ceil_mode?: boolean }]
      | [input: Tensor, norm_type: number, options: { kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default false */ ceil_mode?: boolean }]
      | [input: Tensor, options: { norm_type: number; kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default false */ ceil_mode?: boolean }]
      | [options: { input: Tensor; norm_type: number; kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default false */ ceil_mode?: boolean }];
    values: { input: Tensor; norm_type: number; kernel_size: number | readonly number[]; stride: number | readonly number[] | null; ceil_mode: boolean };
  };
  'max_unpoolNd': {
    args:
      | [input: Tensor, indices: Tensor, kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], output_size?: readonly number[] | null]
      | [input: Tensor, indices: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: {
        /** @default null */ output_size?: readonly number[] | null }]
      | [input: Tensor, indices: Tensor, kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default null */ output_size?: readonly number[] | null }]
      | [input: Tensor, indices: Tensor, kernel_size: number | readonly number[], options: {
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default null */ output_size?: readonly number[] | null }]
      | [input: Tensor, indices: Tensor, options: { kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default null */ output_size?: readonly number[] | null }]
      | [input: Tensor, options: { indices: Tensor; kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default null */ output_size?: readonly number[] | null }]
      | [options: { input: Tensor; indices: Tensor; kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default null */ output_size?: readonly number[] | null }];
    values: { input: Tensor; indices: Tensor; kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; output_size: readonly number[] | null };
  };
  'pad': {
    args:
      | [input: Tensor, pad: readonly IntLike[], mode?: 'constant' | 'reflect' | 'replicate' | 'circular', value?: FloatLike | null]
      | [input: Tensor, pad: readonly IntLike[], mode: 'constant' | 'reflect' | 'replicate' | 'circular', options: {
        /** @default null */ value?: FloatLike | null }]
      | [input: Tensor, pad: readonly IntLike[], options: {
        /** @default 'constant' */ mode?: 'constant' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ value?: FloatLike | null }]
      | [input: Tensor, options: { pad: readonly IntLike[];
        /** @default 'constant' */ mode?: 'constant' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ value?: FloatLike | null }]
      | [options: { input: Tensor; pad: readonly IntLike[];
        /** @default 'constant' */ mode?: 'constant' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ value?: FloatLike | null }];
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
  'native_channel_shuffle': {
    args:
      | [input: Tensor, groups: number]
      | [input: Tensor, options: { groups: number }]
      | [options: { input: Tensor; groups: number }];
    values: { input: Tensor; groups: number };
  };
  'unfold': {
    args:
      | [input: Tensor, kernel_size: number | readonly number[], dilation?: number | readonly number[], padding?: number | readonly number[], stride?: number | readonly number[]]
      | [input: Tensor, kernel_size: number | readonly number[], dilation: number | readonly number[], padding: number | readonly number[], options: {
        /** @default 1 */ stride?: number | readonly number[] }]
      | [input: Tensor, kernel_size: number | readonly number[], dilation: number | readonly number[], options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }]
      | [input: Tensor, kernel_size: number | readonly number[], options: {
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }]
      | [input: Tensor, options: { kernel_size: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }]
      | [options: { input: Tensor; kernel_size: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }];
    values: { input: Tensor; kernel_size: number | readonly number[]; dilation: number | readonly number[]; padding: number | readonly number[]; stride: number | readonly number[] };
  };
  'fold': {
    args:
      | [input: Tensor, output_size: number | readonly number[], kernel_size: number | readonly number[], dilation?: number | readonly number[], padding?: number | readonly number[], stride?: number | readonly number[]]
      | [input: Tensor, output_size: number | readonly number[], kernel_size: number | readonly number[], dilation: number | readonly number[], padding: number | readonly number[], options: {
        /** @default 1 */ stride?: number | readonly number[] }]
      | [input: Tensor, output_size: number | readonly number[], kernel_size: number | readonly number[], dilation: number | readonly number[], options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }]
      | [input: Tensor, output_size: number | readonly number[], kernel_size: number | readonly number[], options: {
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }]
      | [input: Tensor, output_size: number | readonly number[], options: { kernel_size: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }]
      | [input: Tensor, options: { output_size: number | readonly number[]; kernel_size: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }]
      | [options: { input: Tensor; output_size: number | readonly number[]; kernel_size: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }];
    values: { input: Tensor; output_size: number | readonly number[]; kernel_size: number | readonly number[]; dilation: number | readonly number[]; padding: number | readonly number[]; stride: number | readonly number[] };
  };
  'mse_loss': {
    args:
      | [input: Tensor, target: Tensor, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', weight?: Tensor | null]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: {
        /** @default null */ weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null }]
      | [input: Tensor, options: { target: Tensor;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null }]
      | [options: { input: Tensor; target: Tensor;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null }];
    values: { input: Tensor; target: Tensor; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; weight: Tensor | null };
  };
  'l1_loss': {
    args:
      | [input: Tensor, target: Tensor, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', weight?: Tensor | null]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: {
        /** @default null */ weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null }]
      | [input: Tensor, options: { target: Tensor;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null }]
      | [options: { input: Tensor; target: Tensor;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null }];
    values: { input: Tensor; target: Tensor; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; weight: Tensor | null };
  };
  'smooth_l1_loss': {
    args:
      | [input: Tensor, target: Tensor, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', beta?: number]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: {
        /** @default 1 */ beta?: number }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 1 */ beta?: number }]
      | [input: Tensor, target: Tensor, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 1 */ beta?: number }]
      | [input: Tensor, target: Tensor, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 1 */ beta?: number }]
      | [input: Tensor, options: { target: Tensor;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 1 */ beta?: number }]
      | [options: { input: Tensor; target: Tensor;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 1 */ beta?: number }];
    values: { input: Tensor; target: Tensor; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; beta: number };
  };
  'huber_loss': {
    args:
      | [input: Tensor, target: Tensor, reduction?: 'none' | 'mean' | 'sum', delta?: number, weight?: Tensor | null]
      | [input: Tensor, target: Tensor, reduction: 'none' | 'mean' | 'sum', delta: number, options: {
        /** @default null */ weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, reduction: 'none' | 'mean' | 'sum', options: {
        /** @default 1 */ delta?: number;
        /** @default null */ weight?: Tensor | null }]
      | [input: Tensor, target: Tensor, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 1 */ delta?: number;
        /** @default null */ weight?: Tensor | null }]
      | [input: Tensor, options: { target: Tensor;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 1 */ delta?: number;
        /** @default null */ weight?: Tensor | null }]
      | [options: { input: Tensor; target: Tensor;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 1 */ delta?: number;
        /** @default null */ weight?: Tensor | null }];
    values: { input: Tensor; target: Tensor; reduction: 'none' | 'mean' | 'sum'; delta: number; weight: Tensor | null };
  };
  'poisson_nll_loss': {
    args:
      | [input: Tensor, target: Tensor, log_input?: boolean, full?: boolean, size_average?: boolean | null, eps?: number, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, log_input: boolean, full: boolean, size_average: boolean | null, eps: number, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, log_input: boolean, full: boolean, size_average: boolean | null, eps: number, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, log_input: boolean, full: boolean, size_average: boolean | null, options: {
        /** @default 1e-8 */ eps?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, log_input: boolean, full: boolean, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default 1e-8 */ eps?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, log_input: boolean, options: {
        /** @default false */ full?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default 1e-8 */ eps?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: {
        /** @default true */ log_input?: boolean;
        /** @default false */ full?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default 1e-8 */ eps?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor;
        /** @default true */ log_input?: boolean;
        /** @default false */ full?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default 1e-8 */ eps?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor;
        /** @default true */ log_input?: boolean;
        /** @default false */ full?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default 1e-8 */ eps?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; log_input: boolean; full: boolean; size_average: boolean | null; eps: number; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'gaussian_nll_loss': {
    args:
      | [input: Tensor, target: Tensor, var_: Tensor | Scalar, full?: boolean, eps?: number, reduction?: 'none' | 'mean' | 'sum']
      | [input: Tensor, target: Tensor, var_: Tensor | Scalar, full: boolean, eps: number, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, var_: Tensor | Scalar, full: boolean, options: {
        /** @default 1e-6 */ eps?: number;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, var_: Tensor | Scalar, options: {
        /** @default false */ full?: boolean;
        /** @default 1e-6 */ eps?: number;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, target: Tensor, options: { var: Tensor | Scalar;
        /** @default false */ full?: boolean;
        /** @default 1e-6 */ eps?: number;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [input: Tensor, options: { target: Tensor; var: Tensor | Scalar;
        /** @default false */ full?: boolean;
        /** @default 1e-6 */ eps?: number;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: { input: Tensor; target: Tensor; var: Tensor | Scalar;
        /** @default false */ full?: boolean;
        /** @default 1e-6 */ eps?: number;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { input: Tensor; target: Tensor; var: Tensor | Scalar; full: boolean; eps: number; reduction: 'none' | 'mean' | 'sum' };
  };
  'interpolate': {
    args:
      | [input: Tensor, size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null, mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear', align_corners?: boolean | null, recompute_scale_factor?: boolean | null, antialias?: boolean]
      | [input: Tensor, size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear', align_corners: boolean | null, recompute_scale_factor: boolean | null, options: {
        /** @default false */ antialias?: boolean }]
      | [input: Tensor, size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear', align_corners: boolean | null, options: {
        /** @default null */ recompute_scale_factor?: boolean | null;
        /** @default false */ antialias?: boolean }]
      | [input: Tensor, size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear', options: {
        /** @default null */ align_corners?: boolean | null;
        /** @default null */ recompute_scale_factor?: boolean | null;
        /** @default false */ antialias?: boolean }]
      | [input: Tensor, size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, options: {
        /** @default 'nearest' */ mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear';
        /** @default null */ align_corners?: boolean | null;
        /** @default null */ recompute_scale_factor?: boolean | null;
        /** @default false */ antialias?: boolean }]
      | [input: Tensor, size: number | readonly number[] | null, options: {
        /** @default null */ scale_factor?: number | readonly number[] | null;
        /** @default 'nearest' */ mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear';
        /** @default null */ align_corners?: boolean | null;
        /** @default null */ recompute_scale_factor?: boolean | null;
        /** @default false */ antialias?: boolean }]
      | [input: Tensor, options: {
        /** @default null */ size?: number | readonly number[] | null;
        /** @default null */ scale_factor?: number | readonly number[] | null;
        /** @default 'nearest' */ mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear';
        /** @default null */ align_corners?: boolean | null;
        /** @default null */ recompute_scale_factor?: boolean | null;
        /** @default false */ antialias?: boolean }]
      | [options: { input: Tensor;
        /** @default null */ size?: number | readonly number[] | null;
        /** @default null */ scale_factor?: number | readonly number[] | null;
        /** @default 'nearest' */ mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear';
        /** @default null */ align_corners?: boolean | null;
        /** @default null */ recompute_scale_factor?: boolean | null;
        /** @default false */ antialias?: boolean }];
    values: { input: Tensor; size: number | readonly number[] | null; scale_factor: number | readonly number[] | null; mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'lanczos' | 'trilinear'; align_corners: boolean | null; recompute_scale_factor: boolean | null; antialias: boolean };
  };
  'upsample': {
    args:
      | [input: Tensor, size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null, mode?: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear', align_corners?: boolean | null]
      | [input: Tensor, size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, mode: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear', options: {
        /** @default null */ align_corners?: boolean | null }]
      | [input: Tensor, size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, options: {
        /** @default 'nearest' */ mode?: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear';
        /** @default null */ align_corners?: boolean | null }]
      | [input: Tensor, size: number | readonly number[] | null, options: {
        /** @default null */ scale_factor?: number | readonly number[] | null;
        /** @default 'nearest' */ mode?: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear';
        /** @default null */ align_corners?: boolean | null }]
      | [input: Tensor, options: {
        /** @default null */ size?: number | readonly number[] | null;
        /** @default null */ scale_factor?: number | readonly number[] | null;
        /** @default 'nearest' */ mode?: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear';
        /** @default null */ align_corners?: boolean | null }]
      | [options: { input: Tensor;
        /** @default null */ size?: number | readonly number[] | null;
        /** @default null */ scale_factor?: number | readonly number[] | null;
        /** @default 'nearest' */ mode?: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear';
        /** @default null */ align_corners?: boolean | null }];
    values: { input: Tensor; size: number | readonly number[] | null; scale_factor: number | readonly number[] | null; mode: 'nearest' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear'; align_corners: boolean | null };
  };
  'upsample_nearest': {
    args:
      | [input: Tensor, size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null]
      | [input: Tensor, size: number | readonly number[] | null, options: {
        /** @default null */ scale_factor?: number | readonly number[] | null }]
      | [input: Tensor, options: {
        /** @default null */ size?: number | readonly number[] | null;
        /** @default null */ scale_factor?: number | readonly number[] | null }]
      | [options: { input: Tensor;
        /** @default null */ size?: number | readonly number[] | null;
        /** @default null */ scale_factor?: number | readonly number[] | null }];
    values: { input: Tensor; size: number | readonly number[] | null; scale_factor: number | readonly number[] | null };
  };
  'upsample_bilinear': {
    args:
      | [input: Tensor, size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null]
      | [input: Tensor, size: number | readonly number[] | null, options: {
        /** @default null */ scale_factor?: number | readonly number[] | null }]
      | [input: Tensor, options: {
        /** @default null */ size?: number | readonly number[] | null;
        /** @default null */ scale_factor?: number | readonly number[] | null }]
      | [options: { input: Tensor;
        /** @default null */ size?: number | readonly number[] | null;
        /** @default null */ scale_factor?: number | readonly number[] | null }];
    values: { input: Tensor; size: number | readonly number[] | null; scale_factor: number | readonly number[] | null };
  };
  'grid_sample': {
    args:
      | [input: Tensor, grid: Tensor, mode?: 'bilinear' | 'nearest' | 'bicubic', padding_mode?: 'zeros' | 'border' | 'reflection', align_corners?: boolean | null]
      | [input: Tensor, grid: Tensor, mode: 'bilinear' | 'nearest' | 'bicubic', padding_mode: 'zeros' | 'border' | 'reflection', options: {
        /** @default null */ align_corners?: boolean | null }]
      | [input: Tensor, grid: Tensor, mode: 'bilinear' | 'nearest' | 'bicubic', options: {
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'border' | 'reflection';
        /** @default null */ align_corners?: boolean | null }]
      | [input: Tensor, grid: Tensor, options: {
        /** @default 'bilinear' */ mode?: 'bilinear' | 'nearest' | 'bicubic';
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'border' | 'reflection';
        /** @default null */ align_corners?: boolean | null }]
      | [input: Tensor, options: { grid: Tensor;
        /** @default 'bilinear' */ mode?: 'bilinear' | 'nearest' | 'bicubic';
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'border' | 'reflection';
        /** @default null */ align_corners?: boolean | null }]
      | [options: { input: Tensor; grid: Tensor;
        /** @default 'bilinear' */ mode?: 'bilinear' | 'nearest' | 'bicubic';
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'border' | 'reflection';
        /** @default null */ align_corners?: boolean | null }];
    values: { input: Tensor; grid: Tensor; mode: 'bilinear' | 'nearest' | 'bicubic'; padding_mode: 'zeros' | 'border' | 'reflection'; align_corners: boolean | null };
  };
  'affine_grid': {
    args:
      | [theta: Tensor, size: readonly number[], align_corners?: boolean | null]
      | [theta: Tensor, size: readonly number[], options: {
        /** @default null */ align_corners?: boolean | null }]
      | [theta: Tensor, options: { size: readonly number[];
        /** @default null */ align_corners?: boolean | null }]
      | [options: { theta: Tensor; size: readonly number[];
        /** @default null */ align_corners?: boolean | null }];
    values: { theta: Tensor; size: readonly number[]; align_corners: boolean | null };
  };
  'softmax': {
    args:
      | [input: Tensor, dim?: IntLike | null, options?: {
        /** @default null */ dtype?: DType | null }]
      | [input: Tensor, options: {
        /** @default null */ dim?: IntLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { input: Tensor;
        /** @default null */ dim?: IntLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { input: Tensor; dim: number | null; dtype: DType | null };
  };
  'log_softmax': {
    args:
      | [input: Tensor, dim?: IntLike | null, options?: {
        /** @default null */ dtype?: DType | null }]
      | [input: Tensor, options: {
        /** @default null */ dim?: IntLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { input: Tensor;
        /** @default null */ dim?: IntLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { input: Tensor; dim: number | null; dtype: DType | null };
  };
  'softmin': {
    args:
      | [input: Tensor, dim?: IntLike | null, options?: {
        /** @default null */ dtype?: DType | null }]
      | [input: Tensor, options: {
        /** @default null */ dim?: IntLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { input: Tensor;
        /** @default null */ dim?: IntLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { input: Tensor; dim: number | null; dtype: DType | null };
  };
  'gumbel_softmax': {
    args:
      | [logits: Tensor, tau?: Tensor | Scalar, hard?: boolean, eps?: number, dim?: IntLike]
      | [logits: Tensor, tau: Tensor | Scalar, hard: boolean, eps: number, options: {
        /** @default -1 */ dim?: IntLike }]
      | [logits: Tensor, tau: Tensor | Scalar, hard: boolean, options: {
        /** @default 1e-10 */ eps?: number;
        /** @default -1 */ dim?: IntLike }]
      | [logits: Tensor, tau: Tensor | Scalar, options: {
        /** @default false */ hard?: boolean;
        /** @default 1e-10 */ eps?: number;
        /** @default -1 */ dim?: IntLike }]
      | [logits: Tensor, options: {
        /** @default 1 */ tau?: Tensor | Scalar;
        /** @default false */ hard?: boolean;
        /** @default 1e-10 */ eps?: number;
        /** @default -1 */ dim?: IntLike }]
      | [options: { logits: Tensor;
        /** @default 1 */ tau?: Tensor | Scalar;
        /** @default false */ hard?: boolean;
        /** @default 1e-10 */ eps?: number;
        /** @default -1 */ dim?: IntLike }];
    values: { logits: Tensor; tau: Tensor | Scalar; hard: boolean; eps: number; dim: number };
  };
  'calculate_gain': {
    args:
      | [nonlinearity: string, param?: number | null]
      | [nonlinearity: string, options: {
        /** @default null */ param?: number | null }]
      | [options: { nonlinearity: string;
        /** @default null */ param?: number | null }];
    values: { nonlinearity: string; param: number | null };
  };
  '_calculate_fan_in_and_fan_out': {
    args:
      | [tensor: Tensor]
      | [options: { tensor: Tensor }];
    values: { tensor: Tensor };
  };
  'uniform_': {
    args:
      | [tensor: Tensor, a?: number, b?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, a: number, b: number, options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, a: number, options: {
        /** @default 1 */ b?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: {
        /** @default 0 */ a?: number;
        /** @default 1 */ b?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor;
        /** @default 0 */ a?: number;
        /** @default 1 */ b?: number;
        /** @default null */ generator?: GeneratorBase | null }];
    values: { tensor: Tensor; a: number; b: number; generator: GeneratorBase | null };
  };
  'normal_': {
    args:
      | [tensor: Tensor, mean?: number, std?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, mean: number, std: number, options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, mean: number, options: {
        /** @default 1 */ std?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: {
        /** @default 0 */ mean?: number;
        /** @default 1 */ std?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor;
        /** @default 0 */ mean?: number;
        /** @default 1 */ std?: number;
        /** @default null */ generator?: GeneratorBase | null }];
    values: { tensor: Tensor; mean: number; std: number; generator: GeneratorBase | null };
  };
  'trunc_normal_': {
    args:
      | [tensor: Tensor, mean?: number, std?: number, a?: number, b?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, mean: number, std: number, a: number, b: number, options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, mean: number, std: number, a: number, options: {
        /** @default 2 */ b?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, mean: number, std: number, options: {
        /** @default -2 */ a?: number;
        /** @default 2 */ b?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, mean: number, options: {
        /** @default 1 */ std?: number;
        /** @default -2 */ a?: number;
        /** @default 2 */ b?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: {
        /** @default 0 */ mean?: number;
        /** @default 1 */ std?: number;
        /** @default -2 */ a?: number;
        /** @default 2 */ b?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor;
        /** @default 0 */ mean?: number;
        /** @default 1 */ std?: number;
        /** @default -2 */ a?: number;
        /** @default 2 */ b?: number;
        /** @default null */ generator?: GeneratorBase | null }];
    values: { tensor: Tensor; mean: number; std: number; a: number; b: number; generator: GeneratorBase | null };
  };
  'constant_': {
    args:
      | [tensor: Tensor, val: ScalarLike]
      | [tensor: Tensor, options: { val: ScalarLike }]
      | [options: { tensor: Tensor; val: ScalarLike }];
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
      | [tensor: Tensor, options: {
        /** @default 1 */ groups?: number }]
      | [options: { tensor: Tensor;
        /** @default 1 */ groups?: number }];
    values: { tensor: Tensor; groups: number };
  };
  'xavier_uniform_': {
    args:
      | [tensor: Tensor, gain?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, gain: number, options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: {
        /** @default 1 */ gain?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor;
        /** @default 1 */ gain?: number;
        /** @default null */ generator?: GeneratorBase | null }];
    values: { tensor: Tensor; gain: number; generator: GeneratorBase | null };
  };
  'xavier_normal_': {
    args:
      | [tensor: Tensor, gain?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, gain: number, options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: {
        /** @default 1 */ gain?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor;
        /** @default 1 */ gain?: number;
        /** @default null */ generator?: GeneratorBase | null }];
    values: { tensor: Tensor; gain: number; generator: GeneratorBase | null };
  };
  'kaiming_uniform_': {
    args:
      | [tensor: Tensor, a?: number, mode?: 'fan_in' | 'fan_out', nonlinearity?: string, generator?: GeneratorBase | null]
      | [tensor: Tensor, a: number, mode: 'fan_in' | 'fan_out', nonlinearity: string, options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, a: number, mode: 'fan_in' | 'fan_out', options: {
        /** @default 'leaky_relu' */ nonlinearity?: string;
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, a: number, options: {
        /** @default 'fan_in' */ mode?: 'fan_in' | 'fan_out';
        /** @default 'leaky_relu' */ nonlinearity?: string;
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: {
        /** @default 0 */ a?: number;
        /** @default 'fan_in' */ mode?: 'fan_in' | 'fan_out';
        /** @default 'leaky_relu' */ nonlinearity?: string;
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor;
        /** @default 0 */ a?: number;
        /** @default 'fan_in' */ mode?: 'fan_in' | 'fan_out';
        /** @default 'leaky_relu' */ nonlinearity?: string;
        /** @default null */ generator?: GeneratorBase | null }];
    values: { tensor: Tensor; a: number; mode: 'fan_in' | 'fan_out'; nonlinearity: string; generator: GeneratorBase | null };
  };
  'kaiming_normal_': {
    args:
      | [tensor: Tensor, a?: number, mode?: 'fan_in' | 'fan_out', nonlinearity?: string, generator?: GeneratorBase | null]
      | [tensor: Tensor, a: number, mode: 'fan_in' | 'fan_out', nonlinearity: string, options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, a: number, mode: 'fan_in' | 'fan_out', options: {
        /** @default 'leaky_relu' */ nonlinearity?: string;
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, a: number, options: {
        /** @default 'fan_in' */ mode?: 'fan_in' | 'fan_out';
        /** @default 'leaky_relu' */ nonlinearity?: string;
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: {
        /** @default 0 */ a?: number;
        /** @default 'fan_in' */ mode?: 'fan_in' | 'fan_out';
        /** @default 'leaky_relu' */ nonlinearity?: string;
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor;
        /** @default 0 */ a?: number;
        /** @default 'fan_in' */ mode?: 'fan_in' | 'fan_out';
        /** @default 'leaky_relu' */ nonlinearity?: string;
        /** @default null */ generator?: GeneratorBase | null }];
    values: { tensor: Tensor; a: number; mode: 'fan_in' | 'fan_out'; nonlinearity: string; generator: GeneratorBase | null };
  };
  'orthogonal_': {
    args:
      | [tensor: Tensor, gain?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, gain: number, options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: {
        /** @default 1 */ gain?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor;
        /** @default 1 */ gain?: number;
        /** @default null */ generator?: GeneratorBase | null }];
    values: { tensor: Tensor; gain: number; generator: GeneratorBase | null };
  };
  'sparse_': {
    args:
      | [tensor: Tensor, sparsity: number, std?: number, generator?: GeneratorBase | null]
      | [tensor: Tensor, sparsity: number, std: number, options: {
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, sparsity: number, options: {
        /** @default 0.01 */ std?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [tensor: Tensor, options: { sparsity: number;
        /** @default 0.01 */ std?: number;
        /** @default null */ generator?: GeneratorBase | null }]
      | [options: { tensor: Tensor; sparsity: number;
        /** @default 0.01 */ std?: number;
        /** @default null */ generator?: GeneratorBase | null }];
    values: { tensor: Tensor; sparsity: number; std: number; generator: GeneratorBase | null };
  };
  'parameters': {
    args:
      | [recurse?: boolean]
      | [options: {
        /** @default true */ recurse?: boolean }];
    values: { recurse: boolean };
  };
  'named_parameters': {
    args:
      | [prefix?: string, recurse?: boolean, remove_duplicate?: boolean]
      | [prefix: string, recurse: boolean, options: {
        /** @default true */ remove_duplicate?: boolean }]
      | [prefix: string, options: {
        /** @default true */ recurse?: boolean;
        /** @default true */ remove_duplicate?: boolean }]
      | [options: {
        /** @default '' */ prefix?: string;
        /** @default true */ recurse?: boolean;
        /** @default true */ remove_duplicate?: boolean }];
    values: { prefix: string; recurse: boolean; remove_duplicate: boolean };
  };
  'named_modules': {
    args:
      | [options?: {
        /** @default '' */ prefix?: string;
        /** @default true */ remove_duplicate?: boolean }];
    values: { prefix: string; remove_duplicate: boolean };
  };
  'register_buffer': {
    args:
      | [name: string, tensor: Tensor | null, persistent?: boolean]
      | [name: string, tensor: Tensor | null, options: {
        /** @default true */ persistent?: boolean }]
      | [name: string, options: { tensor: Tensor | null;
        /** @default true */ persistent?: boolean }]
      | [options: { name: string; tensor: Tensor | null;
        /** @default true */ persistent?: boolean }];
    values: { name: string; tensor: Tensor | null; persistent: boolean };
  };
  'train': {
    args:
      | [mode?: boolean]
      | [options: {
        /** @default true */ mode?: boolean }];
    values: { mode: boolean };
  };
  'Module.zero_grad': {
    args:
      | [set_to_none?: boolean]
      | [options: {
        /** @default true */ set_to_none?: boolean }];
    values: { set_to_none: boolean };
  };
  'state_dict': {
    args:
      | [options?: {
        /** @default '' */ prefix?: string;
        /** @default false */ keep_vars?: boolean }];
    values: { prefix: string; keep_vars: boolean };
  };
  'load_state_dict': {
    args:
      | [strict?: boolean, assign?: boolean]
      | [strict: boolean, options: {
        /** @default false */ assign?: boolean }]
      | [options: {
        /** @default true */ strict?: boolean;
        /** @default false */ assign?: boolean }];
    values: { strict: boolean; assign: boolean };
  };
  'register_forward_hook': {
    args:
      | [options?: {
        /** @default false */ prepend?: boolean }];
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
      | [options: {
        /** @default false */ inplace?: boolean }];
    values: { inplace: boolean };
  };
  'LeakyReLU': {
    args:
      | [negative_slope?: number, inplace?: boolean]
      | [negative_slope: number, options: {
        /** @default false */ inplace?: boolean }]
      | [options: {
        /** @default 0.01 */ negative_slope?: number;
        /** @default false */ inplace?: boolean }];
    values: { negative_slope: number; inplace: boolean };
  };
  'RReLU': {
    args:
      | [lower?: number, upper?: number, inplace?: boolean]
      | [lower: number, upper: number, options: {
        /** @default false */ inplace?: boolean }]
      | [lower: number, options: {
        /** @default 0.3333333333333333 */ upper?: number;
        /** @default false */ inplace?: boolean }]
      | [options: {
        /** @default 0.125 */ lower?: number;
        /** @default 0.3333333333333333 */ upper?: number;
        /** @default false */ inplace?: boolean }];
    values: { lower: number; upper: number; inplace: boolean };
  };
  'PReLU': {
    args:
      | [num_parameters?: number, init?: number, device?: DeviceLike | null, dtype?: DType | null]
      | [num_parameters: number, init: number, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [num_parameters: number, init: number, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_parameters: number, options: {
        /** @default 0.25 */ init?: number;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: {
        /** @default 1 */ num_parameters?: number;
        /** @default 0.25 */ init?: number;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { num_parameters: number; init: number; device: DeviceLike | null; dtype: DType | null };
  };
  'Threshold': {
    args:
      | [threshold: number, value: number, inplace?: boolean]
      | [threshold: number, value: number, options: {
        /** @default false */ inplace?: boolean }]
      | [threshold: number, options: { value: number;
        /** @default false */ inplace?: boolean }]
      | [options: { threshold: number; value: number;
        /** @default false */ inplace?: boolean }];
    values: { threshold: number; value: number; inplace: boolean };
  };
  'Hardtanh': {
    args:
      | [min_val?: number, max_val?: number, inplace?: boolean]
      | [min_val: number, max_val: number, options: {
        /** @default false */ inplace?: boolean }]
      | [min_val: number, options: {
        /** @default 1 */ max_val?: number;
        /** @default false */ inplace?: boolean }]
      | [options: {
        /** @default -1 */ min_val?: number;
        /** @default 1 */ max_val?: number;
        /** @default false */ inplace?: boolean }];
    values: { min_val: number; max_val: number; inplace: boolean };
  };
  'ReLU6': {
    args:
      | [inplace?: boolean]
      | [options: {
        /** @default false */ inplace?: boolean }];
    values: { inplace: boolean };
  };
  'ELU': {
    args:
      | [alpha?: number, inplace?: boolean]
      | [alpha: number, options: {
        /** @default false */ inplace?: boolean }]
      | [options: {
        /** @default 1 */ alpha?: number;
        /** @default false */ inplace?: boolean }];
    values: { alpha: number; inplace: boolean };
  };
  'CELU': {
    args:
      | [alpha?: number, inplace?: boolean]
      | [alpha: number, options: {
        /** @default false */ inplace?: boolean }]
      | [options: {
        /** @default 1 */ alpha?: number;
        /** @default false */ inplace?: boolean }];
    values: { alpha: number; inplace: boolean };
  };
  'SELU': {
    args:
      | [inplace?: boolean]
      | [options: {
        /** @default false */ inplace?: boolean }];
    values: { inplace: boolean };
  };
  'GELU': {
    args:
      | [approximate?: 'none' | 'tanh']
      | [options: {
        /** @default 'none' */ approximate?: 'none' | 'tanh' }];
    values: { approximate: 'none' | 'tanh' };
  };
  'SiLU': {
    args:
      | [inplace?: boolean]
      | [options: {
        /** @default false */ inplace?: boolean }];
    values: { inplace: boolean };
  };
  'Mish': {
    args:
      | [inplace?: boolean]
      | [options: {
        /** @default false */ inplace?: boolean }];
    values: { inplace: boolean };
  };
  'GLU': {
    args:
      | [dim?: number]
      | [options: {
        /** @default -1 */ dim?: number }];
    values: { dim: number };
  };
  'Softplus': {
    args:
      | [beta?: number, threshold?: number]
      | [beta: number, options: {
        /** @default 20 */ threshold?: number }]
      | [options: {
        /** @default 1 */ beta?: number;
        /** @default 20 */ threshold?: number }];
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
      | [options: {
        /** @default false */ inplace?: boolean }];
    values: { inplace: boolean };
  };
  'Hardswish': {
    args:
      | [inplace?: boolean]
      | [options: {
        /** @default false */ inplace?: boolean }];
    values: { inplace: boolean };
  };
  'Hardshrink': {
    args:
      | [lambd?: number]
      | [options: {
        /** @default 0.5 */ lambd?: number }];
    values: { lambd: number };
  };
  'Softshrink': {
    args:
      | [lambd?: number]
      | [options: {
        /** @default 0.5 */ lambd?: number }];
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
      | [output_size: number | readonly (number | null)[], options: {
        /** @default false */ return_indices?: Custom['return_indices'] }]
      | [options: { output_size: number | readonly (number | null)[];
        /** @default false */ return_indices?: Custom['return_indices'] }];
    values: { output_size: number | readonly (number | null)[]; return_indices: Custom['return_indices'] };
  };
  'FractionalMaxPoolNd': {
    args:
      | [kernel_size: number | readonly number[], output_size?: number | readonly number[] | null, output_ratio?: number | readonly number[] | null, return_indices?: Custom['return_indices'], _random_samples?: Tensor | null]
      | [kernel_size: number | readonly number[], output_size: number | readonly number[] | null, output_ratio: number | readonly number[] | null, return_indices: Custom['return_indices'], options: {
        /** @default null */ _random_samples?: Tensor | null }]
      | [kernel_size: number | readonly number[], output_size: number | readonly number[] | null, output_ratio: number | readonly number[] | null, options: {
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default null */ _random_samples?: Tensor | null }]
      | [kernel_size: number | readonly number[], output_size: number | readonly number[] | null, options: {
        /** @default null */ output_ratio?: number | readonly number[] | null;
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default null */ _random_samples?: Tensor | null }]
      | [kernel_size: number | readonly number[], options: {
        /** @default null */ output_size?: number | readonly number[] | null;
        /** @default null */ output_ratio?: number | readonly number[] | null;
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default null */ _random_samples?: Tensor | null }]
      | [options: { kernel_size: number | readonly number[];
        /** @default null */ output_size?: number | readonly number[] | null;
        /** @default null */ output_ratio?: number | readonly number[] | null;
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default null */ _random_samples?: Tensor | null }];
    values: { kernel_size: number | readonly number[]; output_size: number | readonly number[] | null; output_ratio: number | readonly number[] | null; return_indices: Custom['return_indices']; _random_samples: Tensor | null };
  };
  'BatchNormNd': {
    args:
      | [num_features: number, eps?: number, momentum?: number | null, affine?: boolean, track_running_stats?: boolean, device?: DeviceLike | null, dtype?: DType | null, options?: {
        /** @default true */ bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, affine: boolean, track_running_stats: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, affine: boolean, track_running_stats: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, affine: boolean, options: {
        /** @default true */ track_running_stats?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, options: {
        /** @default true */ affine?: boolean;
        /** @default true */ track_running_stats?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_features: number, eps: number, options: {
        /** @default 0.1 */ momentum?: number | null;
        /** @default true */ affine?: boolean;
        /** @default true */ track_running_stats?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_features: number, options: {
        /** @default 1e-5 */ eps?: number;
        /** @default 0.1 */ momentum?: number | null;
        /** @default true */ affine?: boolean;
        /** @default true */ track_running_stats?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [options: { num_features: number;
        /** @default 1e-5 */ eps?: number;
        /** @default 0.1 */ momentum?: number | null;
        /** @default true */ affine?: boolean;
        /** @default true */ track_running_stats?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }];
    values: { num_features: number; eps: number; momentum: number | null; affine: boolean; track_running_stats: boolean; device: DeviceLike | null; dtype: DType | null; bias: boolean };
  };
  'InstanceNormNd': {
    args:
      | [num_features: number, eps?: number, momentum?: number | null, affine?: boolean, track_running_stats?: boolean, device?: DeviceLike | null, dtype?: DType | null, options?: {
        /** @default true */ bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, affine: boolean, track_running_stats: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, affine: boolean, track_running_stats: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, affine: boolean, options: {
        /** @default false */ track_running_stats?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_features: number, eps: number, momentum: number | null, options: {
        /** @default false */ affine?: boolean;
        /** @default false */ track_running_stats?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_features: number, eps: number, options: {
        /** @default 0.1 */ momentum?: number | null;
        /** @default false */ affine?: boolean;
        /** @default false */ track_running_stats?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_features: number, options: {
        /** @default 1e-5 */ eps?: number;
        /** @default 0.1 */ momentum?: number | null;
        /** @default false */ affine?: boolean;
        /** @default false */ track_running_stats?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [options: { num_features: number;
        /** @default 1e-5 */ eps?: number;
        /** @default 0.1 */ momentum?: number | null;
        /** @default false */ affine?: boolean;
        /** @default false */ track_running_stats?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }];
    values: { num_features: number; eps: number; momentum: number | null; affine: boolean; track_running_stats: boolean; device: DeviceLike | null; dtype: DType | null; bias: boolean };
  };
  'CrossEntropyLoss': {
    args:
      | [weight?: Tensor | null, size_average?: boolean | null, ignore_index?: number, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', label_smoothing?: number]
      | [weight: Tensor | null, size_average: boolean | null, ignore_index: number, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: {
        /** @default 0 */ label_smoothing?: number }]
      | [weight: Tensor | null, size_average: boolean | null, ignore_index: number, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 0 */ label_smoothing?: number }]
      | [weight: Tensor | null, size_average: boolean | null, ignore_index: number, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 0 */ label_smoothing?: number }]
      | [weight: Tensor | null, size_average: boolean | null, options: {
        /** @default -100 */ ignore_index?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 0 */ label_smoothing?: number }]
      | [weight: Tensor | null, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default -100 */ ignore_index?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 0 */ label_smoothing?: number }]
      | [options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default -100 */ ignore_index?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 0 */ label_smoothing?: number }];
    values: { weight: Tensor | null; size_average: boolean | null; ignore_index: number; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; label_smoothing: number };
  };
  'NLLLoss': {
    args:
      | [weight?: Tensor | null, size_average?: boolean | null, ignore_index?: number, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [weight: Tensor | null, size_average: boolean | null, ignore_index: number, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, size_average: boolean | null, ignore_index: number, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, size_average: boolean | null, options: {
        /** @default -100 */ ignore_index?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default -100 */ ignore_index?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default -100 */ ignore_index?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { weight: Tensor | null; size_average: boolean | null; ignore_index: number; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'BCELoss': {
    args:
      | [weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'BCEWithLogitsLoss': {
    args:
      | [weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', pos_weight?: Tensor | null]
      | [weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: {
        /** @default null */ pos_weight?: Tensor | null }]
      | [weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ pos_weight?: Tensor | null }]
      | [weight: Tensor | null, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ pos_weight?: Tensor | null }]
      | [weight: Tensor | null, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ pos_weight?: Tensor | null }]
      | [options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ pos_weight?: Tensor | null }];
    values: { weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; pos_weight: Tensor | null };
  };
  'MultiLabelSoftMarginLoss': {
    args:
      | [weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [weight: Tensor | null, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'KLDivLoss': {
    args:
      | [size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'batchmean' | 'mean' | 'sum', log_target?: boolean]
      | [size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'batchmean' | 'mean' | 'sum', options: {
        /** @default false */ log_target?: boolean }]
      | [size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'batchmean' | 'mean' | 'sum';
        /** @default false */ log_target?: boolean }]
      | [size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'batchmean' | 'mean' | 'sum';
        /** @default false */ log_target?: boolean }]
      | [options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'batchmean' | 'mean' | 'sum';
        /** @default false */ log_target?: boolean }];
    values: { size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'batchmean' | 'mean' | 'sum'; log_target: boolean };
  };
  'CTCLoss': {
    args:
      | [blank?: number, reduction?: 'none' | 'mean' | 'sum', zero_infinity?: boolean]
      | [blank: number, reduction: 'none' | 'mean' | 'sum', options: {
        /** @default false */ zero_infinity?: boolean }]
      | [blank: number, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default false */ zero_infinity?: boolean }]
      | [options: {
        /** @default 0 */ blank?: number;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default false */ zero_infinity?: boolean }];
    values: { blank: number; reduction: 'none' | 'mean' | 'sum'; zero_infinity: boolean };
  };
  'LinearCrossEntropyLoss': {
    args:
      | [in_features: number, num_classes: number, options?: {
        /** @default [] */ out_features?: readonly number[];
        /** @default false */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null;
        /** @default null */ ignore_index?: number | null;
        /** @default 0 */ label_smoothing?: number;
        /** @default null */ options?: Custom['options'] | null }]
      | [in_features: number, options: { num_classes: number;
        /** @default [] */ out_features?: readonly number[];
        /** @default false */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null;
        /** @default null */ ignore_index?: number | null;
        /** @default 0 */ label_smoothing?: number;
        /** @default null */ options?: Custom['options'] | null }]
      | [options: { in_features: number; num_classes: number;
        /** @default [] */ out_features?: readonly number[];
        /** @default false */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default null */ weight?: Tensor | null;
        /** @default null */ ignore_index?: number | null;
        /** @default 0 */ label_smoothing?: number;
        /** @default null */ options?: Custom['options'] | null }];
    values: { in_features: number; num_classes: number; out_features: readonly number[]; bias: boolean; device: DeviceLike | null; dtype: DType | null; reduction: 'none' | 'mean' | 'sum'; weight: Tensor | null; ignore_index: number | null; label_smoothing: number; options: Custom['options'] | null };
  };
  'ConvNd': {
    args:
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride?: number | readonly number[], padding?: Custom['padding'], dilation?: number | readonly number[], groups?: number, bias?: boolean, padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular', device?: DeviceLike | null, dtype?: DType | null]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: Custom['padding'], dilation: number | readonly number[], groups: number, bias: boolean, padding_mode: 'zeros' | 'reflect' | 'replicate' | 'circular', device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: Custom['padding'], dilation: number | readonly number[], groups: number, bias: boolean, padding_mode: 'zeros' | 'reflect' | 'replicate' | 'circular', options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: Custom['padding'], dilation: number | readonly number[], groups: number, bias: boolean, options: {
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: Custom['padding'], dilation: number | readonly number[], groups: number, options: {
        /** @default true */ bias?: boolean;
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: Custom['padding'], dilation: number | readonly number[], options: {
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: Custom['padding'], options: {
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], options: {
        /** @default 0 */ padding?: Custom['padding'];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], options: {
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: Custom['padding'];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, options: { kernel_size: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: Custom['padding'];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, options: { out_channels: number; kernel_size: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: Custom['padding'];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { in_channels: number; out_channels: number; kernel_size: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: Custom['padding'];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { in_channels: number; out_channels: number; kernel_size: number | readonly number[]; stride: number | readonly number[]; padding: Custom['padding']; dilation: number | readonly number[]; groups: number; bias: boolean; padding_mode: 'zeros' | 'reflect' | 'replicate' | 'circular'; device: DeviceLike | null; dtype: DType | null };
  };
  'ConvTransposeNd': {
    args:
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride?: number | readonly number[], padding?: number | readonly number[], output_padding?: number | readonly number[], groups?: number, bias?: boolean, dilation?: number | readonly number[], padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular', device?: DeviceLike | null, dtype?: DType | null]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, bias: boolean, dilation: number | readonly number[], padding_mode: 'zeros' | 'reflect' | 'replicate' | 'circular', device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, bias: boolean, dilation: number | readonly number[], padding_mode: 'zeros' | 'reflect' | 'replicate' | 'circular', options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, bias: boolean, dilation: number | readonly number[], options: {
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, bias: boolean, options: {
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], groups: number, options: {
        /** @default true */ bias?: boolean;
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], output_padding: number | readonly number[], options: {
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], padding: number | readonly number[], options: {
        /** @default 0 */ output_padding?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], stride: number | readonly number[], options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 0 */ output_padding?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, kernel_size: number | readonly number[], options: {
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 0 */ output_padding?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, out_channels: number, options: { kernel_size: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 0 */ output_padding?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_channels: number, options: { out_channels: number; kernel_size: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 0 */ output_padding?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { in_channels: number; out_channels: number; kernel_size: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 0 */ output_padding?: number | readonly number[];
        /** @default 1 */ groups?: number;
        /** @default true */ bias?: boolean;
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 'zeros' */ padding_mode?: 'zeros' | 'reflect' | 'replicate' | 'circular';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { in_channels: number; out_channels: number; kernel_size: number | readonly number[]; stride: number | readonly number[]; padding: number | readonly number[]; output_padding: number | readonly number[]; groups: number; bias: boolean; dilation: number | readonly number[]; padding_mode: 'zeros' | 'reflect' | 'replicate' | 'circular'; device: DeviceLike | null; dtype: DType | null };
  };
  'ConvTransposeNd.forward': {
    args:
      | [input: Tensor, output_size?: readonly number[] | null]
      | [input: Tensor, options: {
        /** @default null */ output_size?: readonly number[] | null }]
      | [options: { input: Tensor;
        /** @default null */ output_size?: readonly number[] | null }];
    values: { input: Tensor; output_size: readonly number[] | null };
  };
  'CosineSimilarity': {
    args:
      | [dim?: number, eps?: number]
      | [dim: number, options: {
        /** @default 1e-8 */ eps?: number }]
      | [options: {
        /** @default 1 */ dim?: number;
        /** @default 1e-8 */ eps?: number }];
    values: { dim: number; eps: number };
  };
  'PairwiseDistance': {
    args:
      | [p?: number, eps?: number, keepdim?: boolean]
      | [p: number, eps: number, options: {
        /** @default false */ keepdim?: boolean }]
      | [p: number, options: {
        /** @default 1e-6 */ eps?: number;
        /** @default false */ keepdim?: boolean }]
      | [options: {
        /** @default 2 */ p?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default false */ keepdim?: boolean }];
    values: { p: number; eps: number; keepdim: boolean };
  };
  'Dropout': {
    args:
      | [p?: number, inplace?: boolean]
      | [p: number, options: {
        /** @default false */ inplace?: boolean }]
      | [options: {
        /** @default 0.5 */ p?: number;
        /** @default false */ inplace?: boolean }];
    values: { p: number; inplace: boolean };
  };
  'DropoutNd': {
    args:
      | [p?: number, inplace?: boolean]
      | [p: number, options: {
        /** @default false */ inplace?: boolean }]
      | [options: {
        /** @default 0.5 */ p?: number;
        /** @default false */ inplace?: boolean }];
    values: { p: number; inplace: boolean };
  };
  'AlphaDropout': {
    args:
      | [p?: number, inplace?: boolean]
      | [p: number, options: {
        /** @default false */ inplace?: boolean }]
      | [options: {
        /** @default 0.5 */ p?: number;
        /** @default false */ inplace?: boolean }];
    values: { p: number; inplace: boolean };
  };
  'FeatureAlphaDropout': {
    args:
      | [p?: number, inplace?: boolean]
      | [p: number, options: {
        /** @default false */ inplace?: boolean }]
      | [options: {
        /** @default 0.5 */ p?: number;
        /** @default false */ inplace?: boolean }];
    values: { p: number; inplace: boolean };
  };
  'Embedding': {
    args:
      | [num_embeddings: number, embedding_dim: number, padding_idx?: number | null, max_norm?: number | null, norm_type?: number, scale_grad_by_freq?: boolean, sparse?: boolean, _weight?: Tensor | null, _freeze?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, sparse: boolean, _weight: Tensor | null, _freeze: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, sparse: boolean, _weight: Tensor | null, _freeze: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, sparse: boolean, _weight: Tensor | null, options: {
        /** @default false */ _freeze?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, sparse: boolean, options: {
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ _freeze?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, options: {
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ _freeze?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, norm_type: number, options: {
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ _freeze?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, max_norm: number | null, options: {
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ _freeze?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, padding_idx: number | null, options: {
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ _freeze?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, options: {
        /** @default null */ padding_idx?: number | null;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ _freeze?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, options: { embedding_dim: number;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ _freeze?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { num_embeddings: number; embedding_dim: number;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ _freeze?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { num_embeddings: number; embedding_dim: number; padding_idx: number | null; max_norm: number | null; norm_type: number; scale_grad_by_freq: boolean; sparse: boolean; _weight: Tensor | null; _freeze: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'Embedding.from_pretrained': {
    args:
      | [embeddings: Tensor, freeze?: boolean, padding_idx?: number | null, max_norm?: number | null, norm_type?: number, scale_grad_by_freq?: boolean, sparse?: boolean]
      | [embeddings: Tensor, freeze: boolean, padding_idx: number | null, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, options: {
        /** @default false */ sparse?: boolean }]
      | [embeddings: Tensor, freeze: boolean, padding_idx: number | null, max_norm: number | null, norm_type: number, options: {
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean }]
      | [embeddings: Tensor, freeze: boolean, padding_idx: number | null, max_norm: number | null, options: {
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean }]
      | [embeddings: Tensor, freeze: boolean, padding_idx: number | null, options: {
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean }]
      | [embeddings: Tensor, freeze: boolean, options: {
        /** @default null */ padding_idx?: number | null;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean }]
      | [embeddings: Tensor, options: {
        /** @default true */ freeze?: boolean;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean }]
      | [options: { embeddings: Tensor;
        /** @default true */ freeze?: boolean;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default false */ sparse?: boolean }];
    values: { embeddings: Tensor; freeze: boolean; padding_idx: number | null; max_norm: number | null; norm_type: number; scale_grad_by_freq: boolean; sparse: boolean };
  };
  'EmbeddingBag': {
    args:
      | [num_embeddings: number, embedding_dim: number, max_norm?: number | null, norm_type?: number, scale_grad_by_freq?: boolean, mode?: 'sum' | 'mean' | 'max', sparse?: boolean, _weight?: Tensor | null, include_last_offset?: boolean, padding_idx?: number | null, device?: DeviceLike | null, dtype?: DType | null]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, _weight: Tensor | null, include_last_offset: boolean, padding_idx: number | null, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, _weight: Tensor | null, include_last_offset: boolean, padding_idx: number | null, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, _weight: Tensor | null, include_last_offset: boolean, options: {
        /** @default null */ padding_idx?: number | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, _weight: Tensor | null, options: {
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, options: {
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', options: {
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, options: {
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, norm_type: number, options: {
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, max_norm: number | null, options: {
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, embedding_dim: number, options: {
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [num_embeddings: number, options: { embedding_dim: number;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { num_embeddings: number; embedding_dim: number;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default null */ _weight?: Tensor | null;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { num_embeddings: number; embedding_dim: number; max_norm: number | null; norm_type: number; scale_grad_by_freq: boolean; mode: 'sum' | 'mean' | 'max'; sparse: boolean; _weight: Tensor | null; include_last_offset: boolean; padding_idx: number | null; device: DeviceLike | null; dtype: DType | null };
  };
  'EmbeddingBag.from_pretrained': {
    args:
      | [embeddings: Tensor, freeze?: boolean, max_norm?: number | null, norm_type?: number, scale_grad_by_freq?: boolean, mode?: 'sum' | 'mean' | 'max', sparse?: boolean, include_last_offset?: boolean, padding_idx?: number | null]
      | [embeddings: Tensor, freeze: boolean, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, include_last_offset: boolean, options: {
        /** @default null */ padding_idx?: number | null }]
      | [embeddings: Tensor, freeze: boolean, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', sparse: boolean, options: {
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [embeddings: Tensor, freeze: boolean, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, mode: 'sum' | 'mean' | 'max', options: {
        /** @default false */ sparse?: boolean;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [embeddings: Tensor, freeze: boolean, max_norm: number | null, norm_type: number, scale_grad_by_freq: boolean, options: {
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [embeddings: Tensor, freeze: boolean, max_norm: number | null, norm_type: number, options: {
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [embeddings: Tensor, freeze: boolean, max_norm: number | null, options: {
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [embeddings: Tensor, freeze: boolean, options: {
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [embeddings: Tensor, options: {
        /** @default true */ freeze?: boolean;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }]
      | [options: { embeddings: Tensor;
        /** @default true */ freeze?: boolean;
        /** @default null */ max_norm?: number | null;
        /** @default 2 */ norm_type?: number;
        /** @default false */ scale_grad_by_freq?: boolean;
        /** @default 'mean' */ mode?: 'sum' | 'mean' | 'max';
        /** @default false */ sparse?: boolean;
        /** @default false */ include_last_offset?: boolean;
        /** @default null */ padding_idx?: number | null }];
    values: { embeddings: Tensor; freeze: boolean; max_norm: number | null; norm_type: number; scale_grad_by_freq: boolean; mode: 'sum' | 'mean' | 'max'; sparse: boolean; include_last_offset: boolean; padding_idx: number | null };
  };
  'EmbeddingBag.forward': {
    args:
      | [input: Tensor, offsets?: Tensor | null, per_sample_weights?: Tensor | null]
      | [input: Tensor, offsets: Tensor | null, options: {
        /** @default null */ per_sample_weights?: Tensor | null }]
      | [input: Tensor, options: {
        /** @default null */ offsets?: Tensor | null;
        /** @default null */ per_sample_weights?: Tensor | null }]
      | [options: { input: Tensor;
        /** @default null */ offsets?: Tensor | null;
        /** @default null */ per_sample_weights?: Tensor | null }];
    values: { input: Tensor; offsets: Tensor | null; per_sample_weights: Tensor | null };
  };
  'Linear': {
    args:
      | [in_features: number, out_features: number, bias?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [in_features: number, out_features: number, bias: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [in_features: number, out_features: number, bias: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_features: number, out_features: number, options: {
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in_features: number, options: { out_features: number;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { in_features: number; out_features: number;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { in_features: number; out_features: number; bias: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'Bilinear': {
    args:
      | [in1_features: number, in2_features: number, out_features: number, bias?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [in1_features: number, in2_features: number, out_features: number, bias: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [in1_features: number, in2_features: number, out_features: number, bias: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in1_features: number, in2_features: number, out_features: number, options: {
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in1_features: number, in2_features: number, options: { out_features: number;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [in1_features: number, options: { in2_features: number; out_features: number;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { in1_features: number; in2_features: number; out_features: number;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { in1_features: number; in2_features: number; out_features: number; bias: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'SoftMarginLoss': {
    args:
      | [size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'HingeEmbeddingLoss': {
    args:
      | [margin?: number, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [margin: number, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default 1 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { margin: number; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'MarginRankingLoss': {
    args:
      | [margin?: number, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [margin: number, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default 0 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { margin: number; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'CosineEmbeddingLoss': {
    args:
      | [margin?: number, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [margin: number, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default 0 */ margin?: number;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { margin: number; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'MultiMarginLoss': {
    args:
      | [p?: number, margin?: number, weight?: Tensor | null, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [p: number, margin: number, weight: Tensor | null, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [p: number, margin: number, weight: Tensor | null, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [p: number, margin: number, weight: Tensor | null, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [p: number, margin: number, options: {
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [p: number, options: {
        /** @default 1 */ margin?: number;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default 1 */ p?: number;
        /** @default 1 */ margin?: number;
        /** @default null */ weight?: Tensor | null;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { p: number; margin: number; weight: Tensor | null; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'MultiLabelMarginLoss': {
    args:
      | [size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'TripletMarginLoss': {
    args:
      | [margin?: number, p?: number, eps?: number, swap?: boolean, size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [margin: number, p: number, eps: number, swap: boolean, size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, p: number, eps: number, swap: boolean, size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, p: number, eps: number, swap: boolean, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, p: number, eps: number, options: {
        /** @default false */ swap?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, p: number, options: {
        /** @default 1e-6 */ eps?: number;
        /** @default false */ swap?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [margin: number, options: {
        /** @default 2 */ p?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default false */ swap?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default 1 */ margin?: number;
        /** @default 2 */ p?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default false */ swap?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { margin: number; p: number; eps: number; swap: boolean; size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'TripletMarginWithDistanceLoss': {
    args:
      | [options?: {
        /** @default null */ distance_function?: Custom['distance_function'] | null;
        /** @default 1 */ margin?: number;
        /** @default false */ swap?: boolean;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { distance_function: Custom['distance_function'] | null; margin: number; swap: boolean; reduction: 'none' | 'mean' | 'sum' };
  };
  'LayerNorm': {
    args:
      | [normalized_shape: number | readonly number[], eps?: number, elementwise_affine?: boolean, bias?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [normalized_shape: number | readonly number[], eps: number, elementwise_affine: boolean, bias: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], eps: number, elementwise_affine: boolean, bias: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], eps: number, elementwise_affine: boolean, options: {
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], eps: number, options: {
        /** @default true */ elementwise_affine?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], options: {
        /** @default 1e-5 */ eps?: number;
        /** @default true */ elementwise_affine?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { normalized_shape: number | readonly number[];
        /** @default 1e-5 */ eps?: number;
        /** @default true */ elementwise_affine?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { normalized_shape: number | readonly number[]; eps: number; elementwise_affine: boolean; bias: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'RMSNorm': {
    args:
      | [normalized_shape: number | readonly number[], eps?: number | null, elementwise_affine?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [normalized_shape: number | readonly number[], eps: number | null, elementwise_affine: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], eps: number | null, elementwise_affine: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], eps: number | null, options: {
        /** @default true */ elementwise_affine?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [normalized_shape: number | readonly number[], options: {
        /** @default null */ eps?: number | null;
        /** @default true */ elementwise_affine?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { normalized_shape: number | readonly number[];
        /** @default null */ eps?: number | null;
        /** @default true */ elementwise_affine?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { normalized_shape: number | readonly number[]; eps: number | null; elementwise_affine: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'GroupNorm': {
    args:
      | [num_groups: number, num_channels: number, eps?: number, affine?: boolean, device?: DeviceLike | null, dtype?: DType | null, options?: {
        /** @default true */ bias?: boolean }]
      | [num_groups: number, num_channels: number, eps: number, affine: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_groups: number, num_channels: number, eps: number, affine: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_groups: number, num_channels: number, eps: number, options: {
        /** @default true */ affine?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_groups: number, num_channels: number, options: {
        /** @default 1e-5 */ eps?: number;
        /** @default true */ affine?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [num_groups: number, options: { num_channels: number;
        /** @default 1e-5 */ eps?: number;
        /** @default true */ affine?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }]
      | [options: { num_groups: number; num_channels: number;
        /** @default 1e-5 */ eps?: number;
        /** @default true */ affine?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default true */ bias?: boolean }];
    values: { num_groups: number; num_channels: number; eps: number; affine: boolean; device: DeviceLike | null; dtype: DType | null; bias: boolean };
  };
  'LocalResponseNorm': {
    args:
      | [size: number, alpha?: number, beta?: number, k?: number]
      | [size: number, alpha: number, beta: number, options: {
        /** @default 1 */ k?: number }]
      | [size: number, alpha: number, options: {
        /** @default 0.75 */ beta?: number;
        /** @default 1 */ k?: number }]
      | [size: number, options: {
        /** @default 0.0001 */ alpha?: number;
        /** @default 0.75 */ beta?: number;
        /** @default 1 */ k?: number }]
      | [options: { size: number;
        /** @default 0.0001 */ alpha?: number;
        /** @default 0.75 */ beta?: number;
        /** @default 1 */ k?: number }];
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
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], dilation: number | readonly number[], return_indices: Custom['return_indices'], options: {
        /** @default false */ ceil_mode?: boolean }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], dilation: number | readonly number[], options: {
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default false */ ceil_mode?: boolean }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: {
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default false */ ceil_mode?: boolean }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default false */ ceil_mode?: boolean }]
      | [kernel_size: number | readonly number[], options: {
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default false */ ceil_mode?: boolean }]
      | [options: { kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default false */ return_indices?: Custom['return_indices'];
        /** @default false */ ceil_mode?: boolean }];
    values: { kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; dilation: number | readonly number[]; return_indices: Custom['return_indices']; ceil_mode: boolean };
  };
  'MaxUnpoolNd': {
    args:
      | [kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[]]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: {
        /** @default 0 */ padding?: number | readonly number[] }]
      | [kernel_size: number | readonly number[], options: {
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[] }]
      | [options: { kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[] }];
    values: { kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[] };
  };
  'MaxUnpoolNd.forward': {
    args:
      | [input: Tensor, indices: Tensor, output_size?: readonly number[] | null]
      | [input: Tensor, indices: Tensor, options: {
        /** @default null */ output_size?: readonly number[] | null }]
      | [input: Tensor, options: { indices: Tensor;
        /** @default null */ output_size?: readonly number[] | null }]
      | [options: { input: Tensor; indices: Tensor;
        /** @default null */ output_size?: readonly number[] | null }];
    values: { input: Tensor; indices: Tensor; output_size: readonly number[] | null };
  };
  'AvgPool1d': {
    args:
      | [kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], ceil_mode?: boolean, count_include_pad?: boolean]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], ceil_mode: boolean, options: {
        /** @default true */ count_include_pad?: boolean }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: {
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean }]
      | [kernel_size: number | readonly number[], options: {
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean }]
      | [options: { kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean }];
    values: { kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; ceil_mode: boolean; count_include_pad: boolean };
  };
  'AvgPoolNd': {
    args:
      | [kernel_size: number | readonly number[], stride?: number | readonly number[] | null, padding?: number | readonly number[], ceil_mode?: boolean, count_include_pad?: boolean, divisor_override?: number | null]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], ceil_mode: boolean, count_include_pad: boolean, options: {
        /** @default null */ divisor_override?: number | null }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], ceil_mode: boolean, options: {
        /** @default true */ count_include_pad?: boolean;
        /** @default null */ divisor_override?: number | null }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, padding: number | readonly number[], options: {
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean;
        /** @default null */ divisor_override?: number | null }]
      | [kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean;
        /** @default null */ divisor_override?: number | null }]
      | [kernel_size: number | readonly number[], options: {
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean;
        /** @default null */ divisor_override?: number | null }]
      | [options: { kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default 0 */ padding?: number | readonly number[];
        /** @default false */ ceil_mode?: boolean;
        /** @default true */ count_include_pad?: boolean;
        /** @default null */ divisor_override?: number | null }];
    values: { kernel_size: number | readonly number[]; stride: number | readonly number[] | null; padding: number | readonly number[]; ceil_mode: boolean; count_include_pad: boolean; divisor_override: number | null };
  };
  'LPPoolNd': {
    args:
      | [norm_type: number, kernel_size: number | readonly number[], stride?: number | readonly number[] | null, ceil_mode?: boolean]
      | [norm_type: number, kernel_size: number | readonly number[], stride: number | readonly number[] | null, options: {
        /** @default false */ ceil_mode?: boolean }]
      | [norm_type: number, kernel_size: number | readonly number[], options: {
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default false */ ceil_mode?: boolean }]
      | [norm_type: number, options: { kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default false */ ceil_mode?: boolean }]
      | [options: { norm_type: number; kernel_size: number | readonly number[];
        /** @default null */ stride?: number | readonly number[] | null;
        /** @default false */ ceil_mode?: boolean }];
    values: { norm_type: number; kernel_size: number | readonly number[]; stride: number | readonly number[] | null; ceil_mode: boolean };
  };
  'MSELoss': {
    args:
      | [size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'L1Loss': {
    args:
      | [size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'SmoothL1Loss': {
    args:
      | [size_average?: boolean | null, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum', beta?: number]
      | [size_average: boolean | null, reduce: boolean | null, reduction: 'none' | 'mean' | 'sum', options: {
        /** @default 1 */ beta?: number }]
      | [size_average: boolean | null, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 1 */ beta?: number }]
      | [size_average: boolean | null, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 1 */ beta?: number }]
      | [options: {
        /** @default null */ size_average?: boolean | null;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 1 */ beta?: number }];
    values: { size_average: boolean | null; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum'; beta: number };
  };
  'HuberLoss': {
    args:
      | [reduction?: 'none' | 'mean' | 'sum', delta?: number]
      | [reduction: 'none' | 'mean' | 'sum', options: {
        /** @default 1 */ delta?: number }]
      | [options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum';
        /** @default 1 */ delta?: number }];
    values: { reduction: 'none' | 'mean' | 'sum'; delta: number };
  };
  'PoissonNLLLoss': {
    args:
      | [log_input?: boolean, full?: boolean, size_average?: boolean | null, eps?: number, reduce?: boolean | null, reduction?: 'none' | 'mean' | 'sum']
      | [log_input: boolean, full: boolean, size_average: boolean | null, eps: number, reduce: boolean | null, options: {
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [log_input: boolean, full: boolean, size_average: boolean | null, eps: number, options: {
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [log_input: boolean, full: boolean, size_average: boolean | null, options: {
        /** @default 1e-8 */ eps?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [log_input: boolean, full: boolean, options: {
        /** @default null */ size_average?: boolean | null;
        /** @default 1e-8 */ eps?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [log_input: boolean, options: {
        /** @default false */ full?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default 1e-8 */ eps?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }]
      | [options: {
        /** @default true */ log_input?: boolean;
        /** @default false */ full?: boolean;
        /** @default null */ size_average?: boolean | null;
        /** @default 1e-8 */ eps?: number;
        /** @default null */ reduce?: boolean | null;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { log_input: boolean; full: boolean; size_average: boolean | null; eps: number; reduce: boolean | null; reduction: 'none' | 'mean' | 'sum' };
  };
  'GaussianNLLLoss': {
    args:
      | [options?: {
        /** @default false */ full?: boolean;
        /** @default 1e-6 */ eps?: number;
        /** @default 'mean' */ reduction?: 'none' | 'mean' | 'sum' }];
    values: { full: boolean; eps: number; reduction: 'none' | 'mean' | 'sum' };
  };
  'Flatten': {
    args:
      | [start_dim?: number, end_dim?: number]
      | [start_dim: number, options: {
        /** @default -1 */ end_dim?: number }]
      | [options: {
        /** @default 1 */ start_dim?: number;
        /** @default -1 */ end_dim?: number }];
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
      | [kernel_size: number | readonly number[], dilation: number | readonly number[], padding: number | readonly number[], options: {
        /** @default 1 */ stride?: number | readonly number[] }]
      | [kernel_size: number | readonly number[], dilation: number | readonly number[], options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }]
      | [kernel_size: number | readonly number[], options: {
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }]
      | [options: { kernel_size: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }];
    values: { kernel_size: number | readonly number[]; dilation: number | readonly number[]; padding: number | readonly number[]; stride: number | readonly number[] };
  };
  'Fold': {
    args:
      | [output_size: number | readonly number[], kernel_size: number | readonly number[], dilation?: number | readonly number[], padding?: number | readonly number[], stride?: number | readonly number[]]
      | [output_size: number | readonly number[], kernel_size: number | readonly number[], dilation: number | readonly number[], padding: number | readonly number[], options: {
        /** @default 1 */ stride?: number | readonly number[] }]
      | [output_size: number | readonly number[], kernel_size: number | readonly number[], dilation: number | readonly number[], options: {
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }]
      | [output_size: number | readonly number[], kernel_size: number | readonly number[], options: {
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }]
      | [output_size: number | readonly number[], options: { kernel_size: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }]
      | [options: { output_size: number | readonly number[]; kernel_size: number | readonly number[];
        /** @default 1 */ dilation?: number | readonly number[];
        /** @default 0 */ padding?: number | readonly number[];
        /** @default 1 */ stride?: number | readonly number[] }];
    values: { output_size: number | readonly number[]; kernel_size: number | readonly number[]; dilation: number | readonly number[]; padding: number | readonly number[]; stride: number | readonly number[] };
  };
  'Softmax': {
    args:
      | [dim?: number | null]
      | [options: {
        /** @default null */ dim?: number | null }];
    values: { dim: number | null };
  };
  'LogSoftmax': {
    args:
      | [dim?: number | null]
      | [options: {
        /** @default null */ dim?: number | null }];
    values: { dim: number | null };
  };
  'Softmin': {
    args:
      | [dim?: number | null]
      | [options: {
        /** @default null */ dim?: number | null }];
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
      | [size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear', align_corners: boolean | null, options: {
        /** @default null */ recompute_scale_factor?: boolean | null }]
      | [size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear', options: {
        /** @default null */ align_corners?: boolean | null;
        /** @default null */ recompute_scale_factor?: boolean | null }]
      | [size: number | readonly number[] | null, scale_factor: number | readonly number[] | null, options: {
        /** @default 'nearest' */ mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear';
        /** @default null */ align_corners?: boolean | null;
        /** @default null */ recompute_scale_factor?: boolean | null }]
      | [size: number | readonly number[] | null, options: {
        /** @default null */ scale_factor?: number | readonly number[] | null;
        /** @default 'nearest' */ mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear';
        /** @default null */ align_corners?: boolean | null;
        /** @default null */ recompute_scale_factor?: boolean | null }]
      | [options: {
        /** @default null */ size?: number | readonly number[] | null;
        /** @default null */ scale_factor?: number | readonly number[] | null;
        /** @default 'nearest' */ mode?: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear';
        /** @default null */ align_corners?: boolean | null;
        /** @default null */ recompute_scale_factor?: boolean | null }];
    values: { size: number | readonly number[] | null; scale_factor: number | readonly number[] | null; mode: 'nearest' | 'nearest-exact' | 'area' | 'linear' | 'bilinear' | 'bicubic' | 'trilinear'; align_corners: boolean | null; recompute_scale_factor: boolean | null };
  };
  'UpsamplingNearest2d': {
    args:
      | [size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null]
      | [size: number | readonly number[] | null, options: {
        /** @default null */ scale_factor?: number | readonly number[] | null }]
      | [options: {
        /** @default null */ size?: number | readonly number[] | null;
        /** @default null */ scale_factor?: number | readonly number[] | null }];
    values: { size: number | readonly number[] | null; scale_factor: number | readonly number[] | null };
  };
  'UpsamplingBilinear2d': {
    args:
      | [size?: number | readonly number[] | null, scale_factor?: number | readonly number[] | null]
      | [size: number | readonly number[] | null, options: {
        /** @default null */ scale_factor?: number | readonly number[] | null }]
      | [options: {
        /** @default null */ size?: number | readonly number[] | null;
        /** @default null */ scale_factor?: number | readonly number[] | null }];
    values: { size: number | readonly number[] | null; scale_factor: number | readonly number[] | null };
  };
  'DistributedDataParallel': {
    args:
      | [device_ids?: readonly number[] | null, options?: {
        /** @default true */ broadcast_buffers?: boolean;
        /** @default 25 */ bucket_cap_mb?: number;
        /** @default false */ find_unused_parameters?: boolean }]
      | [options: {
        /** @default null */ device_ids?: readonly number[] | null;
        /** @default true */ broadcast_buffers?: boolean;
        /** @default 25 */ bucket_cap_mb?: number;
        /** @default false */ find_unused_parameters?: boolean }];
    values: { device_ids: readonly number[] | null; broadcast_buffers: boolean; bucket_cap_mb: number; find_unused_parameters: boolean };
  };
  'Parameter': {
    args:
      | [data?: Tensor | null, requires_grad?: boolean]
      | [data: Tensor | null, options: {
        /** @default true */ requires_grad?: boolean }]
      | [options: {
        /** @default null */ data?: Tensor | null;
        /** @default true */ requires_grad?: boolean }];
    values: { data: Tensor | null; requires_grad: boolean };
  };
  'MultiheadAttention': {
    args:
      | [embed_dim: number, num_heads: number, dropout?: number, bias?: boolean, add_bias_kv?: boolean, add_zero_attn?: boolean, kdim?: number | null, vdim?: number | null, batch_first?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [embed_dim: number, num_heads: number, dropout: number, bias: boolean, add_bias_kv: boolean, add_zero_attn: boolean, kdim: number | null, vdim: number | null, batch_first: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [embed_dim: number, num_heads: number, dropout: number, bias: boolean, add_bias_kv: boolean, add_zero_attn: boolean, kdim: number | null, vdim: number | null, batch_first: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [embed_dim: number, num_heads: number, dropout: number, bias: boolean, add_bias_kv: boolean, add_zero_attn: boolean, kdim: number | null, vdim: number | null, options: {
        /** @default false */ batch_first?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [embed_dim: number, num_heads: number, dropout: number, bias: boolean, add_bias_kv: boolean, add_zero_attn: boolean, kdim: number | null, options: {
        /** @default null */ vdim?: number | null;
        /** @default false */ batch_first?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [embed_dim: number, num_heads: number, dropout: number, bias: boolean, add_bias_kv: boolean, add_zero_attn: boolean, options: {
        /** @default null */ kdim?: number | null;
        /** @default null */ vdim?: number | null;
        /** @default false */ batch_first?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [embed_dim: number, num_heads: number, dropout: number, bias: boolean, add_bias_kv: boolean, options: {
        /** @default false */ add_zero_attn?: boolean;
        /** @default null */ kdim?: number | null;
        /** @default null */ vdim?: number | null;
        /** @default false */ batch_first?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [embed_dim: number, num_heads: number, dropout: number, bias: boolean, options: {
        /** @default false */ add_bias_kv?: boolean;
        /** @default false */ add_zero_attn?: boolean;
        /** @default null */ kdim?: number | null;
        /** @default null */ vdim?: number | null;
        /** @default false */ batch_first?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [embed_dim: number, num_heads: number, dropout: number, options: {
        /** @default true */ bias?: boolean;
        /** @default false */ add_bias_kv?: boolean;
        /** @default false */ add_zero_attn?: boolean;
        /** @default null */ kdim?: number | null;
        /** @default null */ vdim?: number | null;
        /** @default false */ batch_first?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [embed_dim: number, num_heads: number, options: {
        /** @default 0 */ dropout?: number;
        /** @default true */ bias?: boolean;
        /** @default false */ add_bias_kv?: boolean;
        /** @default false */ add_zero_attn?: boolean;
        /** @default null */ kdim?: number | null;
        /** @default null */ vdim?: number | null;
        /** @default false */ batch_first?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [embed_dim: number, options: { num_heads: number;
        /** @default 0 */ dropout?: number;
        /** @default true */ bias?: boolean;
        /** @default false */ add_bias_kv?: boolean;
        /** @default false */ add_zero_attn?: boolean;
        /** @default null */ kdim?: number | null;
        /** @default null */ vdim?: number | null;
        /** @default false */ batch_first?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { embed_dim: number; num_heads: number;
        /** @default 0 */ dropout?: number;
        /** @default true */ bias?: boolean;
        /** @default false */ add_bias_kv?: boolean;
        /** @default false */ add_zero_attn?: boolean;
        /** @default null */ kdim?: number | null;
        /** @default null */ vdim?: number | null;
        /** @default false */ batch_first?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { embed_dim: number; num_heads: number; dropout: number; bias: boolean; add_bias_kv: boolean; add_zero_attn: boolean; kdim: number | null; vdim: number | null; batch_first: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'MultiheadAttention.forward': {
    args:
      | [query: Tensor, key: Tensor, value: Tensor, key_padding_mask?: Tensor | null, need_weights?: boolean, attn_mask?: Tensor | null, average_attn_weights?: boolean, is_causal?: boolean]
      | [query: Tensor, key: Tensor, value: Tensor, key_padding_mask: Tensor | null, need_weights: boolean, attn_mask: Tensor | null, average_attn_weights: boolean, options: {
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, key_padding_mask: Tensor | null, need_weights: boolean, attn_mask: Tensor | null, options: {
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, key_padding_mask: Tensor | null, need_weights: boolean, options: {
        /** @default null */ attn_mask?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, key_padding_mask: Tensor | null, options: {
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, value: Tensor, options: {
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, key: Tensor, options: { value: Tensor;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [query: Tensor, options: { key: Tensor; value: Tensor;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }]
      | [options: { query: Tensor; key: Tensor; value: Tensor;
        /** @default null */ key_padding_mask?: Tensor | null;
        /** @default true */ need_weights?: boolean;
        /** @default null */ attn_mask?: Tensor | null;
        /** @default true */ average_attn_weights?: boolean;
        /** @default false */ is_causal?: boolean }];
    values: { query: Tensor; key: Tensor; value: Tensor; key_padding_mask: Tensor | null; need_weights: boolean; attn_mask: Tensor | null; average_attn_weights: boolean; is_causal: boolean };
  };
  'RNNCell': {
    args:
      | [input_size: number, hidden_size: number, bias?: boolean, nonlinearity?: 'tanh' | 'relu', device?: DeviceLike | null, dtype?: DType | null]
      | [input_size: number, hidden_size: number, bias: boolean, nonlinearity: 'tanh' | 'relu', device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, bias: boolean, nonlinearity: 'tanh' | 'relu', options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, bias: boolean, options: {
        /** @default 'tanh' */ nonlinearity?: 'tanh' | 'relu';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, options: {
        /** @default true */ bias?: boolean;
        /** @default 'tanh' */ nonlinearity?: 'tanh' | 'relu';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, options: { hidden_size: number;
        /** @default true */ bias?: boolean;
        /** @default 'tanh' */ nonlinearity?: 'tanh' | 'relu';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { input_size: number; hidden_size: number;
        /** @default true */ bias?: boolean;
        /** @default 'tanh' */ nonlinearity?: 'tanh' | 'relu';
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { input_size: number; hidden_size: number; bias: boolean; nonlinearity: 'tanh' | 'relu'; device: DeviceLike | null; dtype: DType | null };
  };
  'LSTMCell': {
    args:
      | [input_size: number, hidden_size: number, bias?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [input_size: number, hidden_size: number, bias: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, bias: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, options: {
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, options: { hidden_size: number;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { input_size: number; hidden_size: number;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { input_size: number; hidden_size: number; bias: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'GRUCell': {
    args:
      | [input_size: number, hidden_size: number, bias?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [input_size: number, hidden_size: number, bias: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, bias: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, options: {
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, options: { hidden_size: number;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { input_size: number; hidden_size: number;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { input_size: number; hidden_size: number; bias: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'RNN': {
    args:
      | [input_size: number, hidden_size: number, num_layers?: number, nonlinearity?: 'tanh' | 'relu', bias?: boolean, batch_first?: boolean, dropout?: number, bidirectional?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [input_size: number, hidden_size: number, num_layers: number, nonlinearity: 'tanh' | 'relu', bias: boolean, batch_first: boolean, dropout: number, bidirectional: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, nonlinearity: 'tanh' | 'relu', bias: boolean, batch_first: boolean, dropout: number, bidirectional: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, nonlinearity: 'tanh' | 'relu', bias: boolean, batch_first: boolean, dropout: number, options: {
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, nonlinearity: 'tanh' | 'relu', bias: boolean, batch_first: boolean, options: {
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, nonlinearity: 'tanh' | 'relu', bias: boolean, options: {
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, nonlinearity: 'tanh' | 'relu', options: {
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, options: {
        /** @default 'tanh' */ nonlinearity?: 'tanh' | 'relu';
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, options: {
        /** @default 1 */ num_layers?: number;
        /** @default 'tanh' */ nonlinearity?: 'tanh' | 'relu';
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, options: { hidden_size: number;
        /** @default 1 */ num_layers?: number;
        /** @default 'tanh' */ nonlinearity?: 'tanh' | 'relu';
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { input_size: number; hidden_size: number;
        /** @default 1 */ num_layers?: number;
        /** @default 'tanh' */ nonlinearity?: 'tanh' | 'relu';
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { input_size: number; hidden_size: number; num_layers: number; nonlinearity: 'tanh' | 'relu'; bias: boolean; batch_first: boolean; dropout: number; bidirectional: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'LSTM': {
    args:
      | [input_size: number, hidden_size: number, num_layers?: number, bias?: boolean, batch_first?: boolean, dropout?: number, bidirectional?: boolean, proj_size?: number, device?: DeviceLike | null, dtype?: DType | null]
      | [input_size: number, hidden_size: number, num_layers: number, bias: boolean, batch_first: boolean, dropout: number, bidirectional: boolean, proj_size: number, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, bias: boolean, batch_first: boolean, dropout: number, bidirectional: boolean, proj_size: number, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, bias: boolean, batch_first: boolean, dropout: number, bidirectional: boolean, options: {
        /** @default 0 */ proj_size?: number;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, bias: boolean, batch_first: boolean, dropout: number, options: {
        /** @default false */ bidirectional?: boolean;
        /** @default 0 */ proj_size?: number;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, bias: boolean, batch_first: boolean, options: {
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default 0 */ proj_size?: number;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, bias: boolean, options: {
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default 0 */ proj_size?: number;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, options: {
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default 0 */ proj_size?: number;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, options: {
        /** @default 1 */ num_layers?: number;
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default 0 */ proj_size?: number;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, options: { hidden_size: number;
        /** @default 1 */ num_layers?: number;
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default 0 */ proj_size?: number;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { input_size: number; hidden_size: number;
        /** @default 1 */ num_layers?: number;
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default 0 */ proj_size?: number;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { input_size: number; hidden_size: number; num_layers: number; bias: boolean; batch_first: boolean; dropout: number; bidirectional: boolean; proj_size: number; device: DeviceLike | null; dtype: DType | null };
  };
  'GRU': {
    args:
      | [input_size: number, hidden_size: number, num_layers?: number, bias?: boolean, batch_first?: boolean, dropout?: number, bidirectional?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [input_size: number, hidden_size: number, num_layers: number, bias: boolean, batch_first: boolean, dropout: number, bidirectional: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, bias: boolean, batch_first: boolean, dropout: number, bidirectional: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, bias: boolean, batch_first: boolean, dropout: number, options: {
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, bias: boolean, batch_first: boolean, options: {
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, bias: boolean, options: {
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, num_layers: number, options: {
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, hidden_size: number, options: {
        /** @default 1 */ num_layers?: number;
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [input_size: number, options: { hidden_size: number;
        /** @default 1 */ num_layers?: number;
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { input_size: number; hidden_size: number;
        /** @default 1 */ num_layers?: number;
        /** @default true */ bias?: boolean;
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ dropout?: number;
        /** @default false */ bidirectional?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { input_size: number; hidden_size: number; num_layers: number; bias: boolean; batch_first: boolean; dropout: number; bidirectional: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'TransformerEncoderLayer': {
    args:
      | [d_model: number, nhead: number, dim_feedforward?: number, dropout?: number, activation?: Custom['activation'], layer_norm_eps?: number, batch_first?: boolean, norm_first?: boolean, bias?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], layer_norm_eps: number, batch_first: boolean, norm_first: boolean, bias: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], layer_norm_eps: number, batch_first: boolean, norm_first: boolean, bias: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], layer_norm_eps: number, batch_first: boolean, norm_first: boolean, options: {
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], layer_norm_eps: number, batch_first: boolean, options: {
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], layer_norm_eps: number, options: {
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], options: {
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, options: {
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, options: {
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, options: {
        /** @default 2048 */ dim_feedforward?: number;
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, options: { nhead: number;
        /** @default 2048 */ dim_feedforward?: number;
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { d_model: number; nhead: number;
        /** @default 2048 */ dim_feedforward?: number;
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { d_model: number; nhead: number; dim_feedforward: number; dropout: number; activation: Custom['activation']; layer_norm_eps: number; batch_first: boolean; norm_first: boolean; bias: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'TransformerEncoderLayer.forward': {
    args:
      | [src: Tensor, src_mask?: Tensor | null, src_key_padding_mask?: Tensor | null, is_causal?: boolean]
      | [src: Tensor, src_mask: Tensor | null, src_key_padding_mask: Tensor | null, options: {
        /** @default false */ is_causal?: boolean }]
      | [src: Tensor, src_mask: Tensor | null, options: {
        /** @default null */ src_key_padding_mask?: Tensor | null;
        /** @default false */ is_causal?: boolean }]
      | [src: Tensor, options: {
        /** @default null */ src_mask?: Tensor | null;
        /** @default null */ src_key_padding_mask?: Tensor | null;
        /** @default false */ is_causal?: boolean }]
      | [options: { src: Tensor;
        /** @default null */ src_mask?: Tensor | null;
        /** @default null */ src_key_padding_mask?: Tensor | null;
        /** @default false */ is_causal?: boolean }];
    values: { src: Tensor; src_mask: Tensor | null; src_key_padding_mask: Tensor | null; is_causal: boolean };
  };
  'TransformerDecoderLayer': {
    args:
      | [d_model: number, nhead: number, dim_feedforward?: number, dropout?: number, activation?: Custom['activation'], layer_norm_eps?: number, batch_first?: boolean, norm_first?: boolean, bias?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], layer_norm_eps: number, batch_first: boolean, norm_first: boolean, bias: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], layer_norm_eps: number, batch_first: boolean, norm_first: boolean, bias: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], layer_norm_eps: number, batch_first: boolean, norm_first: boolean, options: {
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], layer_norm_eps: number, batch_first: boolean, options: {
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], layer_norm_eps: number, options: {
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], options: {
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, dropout: number, options: {
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, dim_feedforward: number, options: {
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, options: {
        /** @default 2048 */ dim_feedforward?: number;
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, options: { nhead: number;
        /** @default 2048 */ dim_feedforward?: number;
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { d_model: number; nhead: number;
        /** @default 2048 */ dim_feedforward?: number;
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { d_model: number; nhead: number; dim_feedforward: number; dropout: number; activation: Custom['activation']; layer_norm_eps: number; batch_first: boolean; norm_first: boolean; bias: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'TransformerDecoderLayer.forward': {
    args:
      | [tgt: Tensor, memory: Tensor, tgt_mask?: Tensor | null, memory_mask?: Tensor | null, tgt_key_padding_mask?: Tensor | null, memory_key_padding_mask?: Tensor | null, tgt_is_causal?: boolean, memory_is_causal?: boolean]
      | [tgt: Tensor, memory: Tensor, tgt_mask: Tensor | null, memory_mask: Tensor | null, tgt_key_padding_mask: Tensor | null, memory_key_padding_mask: Tensor | null, tgt_is_causal: boolean, options: {
        /** @default false */ memory_is_causal?: boolean }]
      | [tgt: Tensor, memory: Tensor, tgt_mask: Tensor | null, memory_mask: Tensor | null, tgt_key_padding_mask: Tensor | null, memory_key_padding_mask: Tensor | null, options: {
        /** @default false */ tgt_is_causal?: boolean;
        /** @default false */ memory_is_causal?: boolean }]
      | [tgt: Tensor, memory: Tensor, tgt_mask: Tensor | null, memory_mask: Tensor | null, tgt_key_padding_mask: Tensor | null, options: {
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default false */ tgt_is_causal?: boolean;
        /** @default false */ memory_is_causal?: boolean }]
      | [tgt: Tensor, memory: Tensor, tgt_mask: Tensor | null, memory_mask: Tensor | null, options: {
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default false */ tgt_is_causal?: boolean;
        /** @default false */ memory_is_causal?: boolean }]
      | [tgt: Tensor, memory: Tensor, tgt_mask: Tensor | null, options: {
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default false */ tgt_is_causal?: boolean;
        /** @default false */ memory_is_causal?: boolean }]
      | [tgt: Tensor, memory: Tensor, options: {
        /** @default null */ tgt_mask?: Tensor | null;
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default false */ tgt_is_causal?: boolean;
        /** @default false */ memory_is_causal?: boolean }]
      | [tgt: Tensor, options: { memory: Tensor;
        /** @default null */ tgt_mask?: Tensor | null;
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default false */ tgt_is_causal?: boolean;
        /** @default false */ memory_is_causal?: boolean }]
      | [options: { tgt: Tensor; memory: Tensor;
        /** @default null */ tgt_mask?: Tensor | null;
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default false */ tgt_is_causal?: boolean;
        /** @default false */ memory_is_causal?: boolean }];
    values: { tgt: Tensor; memory: Tensor; tgt_mask: Tensor | null; memory_mask: Tensor | null; tgt_key_padding_mask: Tensor | null; memory_key_padding_mask: Tensor | null; tgt_is_causal: boolean; memory_is_causal: boolean };
  };
  'TransformerEncoder': {
    args:
      | [encoder_layer: Custom['encoder_layer'], num_layers: number, norm?: Custom['norm'] | null, enable_nested_tensor?: boolean, mask_check?: boolean]
      | [encoder_layer: Custom['encoder_layer'], num_layers: number, norm: Custom['norm'] | null, enable_nested_tensor: boolean, options: {
        /** @default true */ mask_check?: boolean }]
      | [encoder_layer: Custom['encoder_layer'], num_layers: number, norm: Custom['norm'] | null, options: {
        /** @default true */ enable_nested_tensor?: boolean;
        /** @default true */ mask_check?: boolean }]
      | [encoder_layer: Custom['encoder_layer'], num_layers: number, options: {
        /** @default null */ norm?: Custom['norm'] | null;
        /** @default true */ enable_nested_tensor?: boolean;
        /** @default true */ mask_check?: boolean }]
      | [encoder_layer: Custom['encoder_layer'], options: { num_layers: number;
        /** @default null */ norm?: Custom['norm'] | null;
        /** @default true */ enable_nested_tensor?: boolean;
        /** @default true */ mask_check?: boolean }]
      | [options: { encoder_layer: Custom['encoder_layer']; num_layers: number;
        /** @default null */ norm?: Custom['norm'] | null;
        /** @default true */ enable_nested_tensor?: boolean;
        /** @default true */ mask_check?: boolean }];
    values: { encoder_layer: Custom['encoder_layer']; num_layers: number; norm: Custom['norm'] | null; enable_nested_tensor: boolean; mask_check: boolean };
  };
  'TransformerEncoder.forward': {
    args:
      | [src: Tensor, mask?: Tensor | null, src_key_padding_mask?: Tensor | null, is_causal?: boolean | null]
      | [src: Tensor, mask: Tensor | null, src_key_padding_mask: Tensor | null, options: {
        /** @default null */ is_causal?: boolean | null }]
      | [src: Tensor, mask: Tensor | null, options: {
        /** @default null */ src_key_padding_mask?: Tensor | null;
        /** @default null */ is_causal?: boolean | null }]
      | [src: Tensor, options: {
        /** @default null */ mask?: Tensor | null;
        /** @default null */ src_key_padding_mask?: Tensor | null;
        /** @default null */ is_causal?: boolean | null }]
      | [options: { src: Tensor;
        /** @default null */ mask?: Tensor | null;
        /** @default null */ src_key_padding_mask?: Tensor | null;
        /** @default null */ is_causal?: boolean | null }];
    values: { src: Tensor; mask: Tensor | null; src_key_padding_mask: Tensor | null; is_causal: boolean | null };
  };
  'TransformerDecoder': {
    args:
      | [decoder_layer: Custom['decoder_layer'], num_layers: number, norm?: Custom['norm'] | null]
      | [decoder_layer: Custom['decoder_layer'], num_layers: number, options: {
        /** @default null */ norm?: Custom['norm'] | null }]
      | [decoder_layer: Custom['decoder_layer'], options: { num_layers: number;
        /** @default null */ norm?: Custom['norm'] | null }]
      | [options: { decoder_layer: Custom['decoder_layer']; num_layers: number;
        /** @default null */ norm?: Custom['norm'] | null }];
    values: { decoder_layer: Custom['decoder_layer']; num_layers: number; norm: Custom['norm'] | null };
  };
  'TransformerDecoder.forward': {
    args:
      | [tgt: Tensor, memory: Tensor, tgt_mask?: Tensor | null, memory_mask?: Tensor | null, tgt_key_padding_mask?: Tensor | null, memory_key_padding_mask?: Tensor | null, tgt_is_causal?: boolean | null, memory_is_causal?: boolean]
      | [tgt: Tensor, memory: Tensor, tgt_mask: Tensor | null, memory_mask: Tensor | null, tgt_key_padding_mask: Tensor | null, memory_key_padding_mask: Tensor | null, tgt_is_causal: boolean | null, options: {
        /** @default false */ memory_is_causal?: boolean }]
      | [tgt: Tensor, memory: Tensor, tgt_mask: Tensor | null, memory_mask: Tensor | null, tgt_key_padding_mask: Tensor | null, memory_key_padding_mask: Tensor | null, options: {
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [tgt: Tensor, memory: Tensor, tgt_mask: Tensor | null, memory_mask: Tensor | null, tgt_key_padding_mask: Tensor | null, options: {
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [tgt: Tensor, memory: Tensor, tgt_mask: Tensor | null, memory_mask: Tensor | null, options: {
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [tgt: Tensor, memory: Tensor, tgt_mask: Tensor | null, options: {
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [tgt: Tensor, memory: Tensor, options: {
        /** @default null */ tgt_mask?: Tensor | null;
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [tgt: Tensor, options: { memory: Tensor;
        /** @default null */ tgt_mask?: Tensor | null;
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [options: { tgt: Tensor; memory: Tensor;
        /** @default null */ tgt_mask?: Tensor | null;
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }];
    values: { tgt: Tensor; memory: Tensor; tgt_mask: Tensor | null; memory_mask: Tensor | null; tgt_key_padding_mask: Tensor | null; memory_key_padding_mask: Tensor | null; tgt_is_causal: boolean | null; memory_is_causal: boolean };
  };
  'Transformer': {
    args:
      | [d_model?: number, nhead?: number, num_encoder_layers?: number, num_decoder_layers?: number, dim_feedforward?: number, dropout?: number, activation?: Custom['activation'], custom_encoder?: Custom['custom_encoder'] | null, custom_decoder?: Custom['custom_decoder'] | null, layer_norm_eps?: number, batch_first?: boolean, norm_first?: boolean, bias?: boolean, device?: DeviceLike | null, dtype?: DType | null]
      | [d_model: number, nhead: number, num_encoder_layers: number, num_decoder_layers: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], custom_encoder: Custom['custom_encoder'] | null, custom_decoder: Custom['custom_decoder'] | null, layer_norm_eps: number, batch_first: boolean, norm_first: boolean, bias: boolean, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, num_encoder_layers: number, num_decoder_layers: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], custom_encoder: Custom['custom_encoder'] | null, custom_decoder: Custom['custom_decoder'] | null, layer_norm_eps: number, batch_first: boolean, norm_first: boolean, bias: boolean, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, num_encoder_layers: number, num_decoder_layers: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], custom_encoder: Custom['custom_encoder'] | null, custom_decoder: Custom['custom_decoder'] | null, layer_norm_eps: number, batch_first: boolean, norm_first: boolean, options: {
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, num_encoder_layers: number, num_decoder_layers: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], custom_encoder: Custom['custom_encoder'] | null, custom_decoder: Custom['custom_decoder'] | null, layer_norm_eps: number, batch_first: boolean, options: {
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, num_encoder_layers: number, num_decoder_layers: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], custom_encoder: Custom['custom_encoder'] | null, custom_decoder: Custom['custom_decoder'] | null, layer_norm_eps: number, options: {
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, num_encoder_layers: number, num_decoder_layers: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], custom_encoder: Custom['custom_encoder'] | null, custom_decoder: Custom['custom_decoder'] | null, options: {
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, num_encoder_layers: number, num_decoder_layers: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], custom_encoder: Custom['custom_encoder'] | null, options: {
        /** @default null */ custom_decoder?: Custom['custom_decoder'] | null;
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, num_encoder_layers: number, num_decoder_layers: number, dim_feedforward: number, dropout: number, activation: Custom['activation'], options: {
        /** @default null */ custom_encoder?: Custom['custom_encoder'] | null;
        /** @default null */ custom_decoder?: Custom['custom_decoder'] | null;
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, num_encoder_layers: number, num_decoder_layers: number, dim_feedforward: number, dropout: number, options: {
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default null */ custom_encoder?: Custom['custom_encoder'] | null;
        /** @default null */ custom_decoder?: Custom['custom_decoder'] | null;
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, num_encoder_layers: number, num_decoder_layers: number, dim_feedforward: number, options: {
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default null */ custom_encoder?: Custom['custom_encoder'] | null;
        /** @default null */ custom_decoder?: Custom['custom_decoder'] | null;
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, num_encoder_layers: number, num_decoder_layers: number, options: {
        /** @default 2048 */ dim_feedforward?: number;
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default null */ custom_encoder?: Custom['custom_encoder'] | null;
        /** @default null */ custom_decoder?: Custom['custom_decoder'] | null;
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, num_encoder_layers: number, options: {
        /** @default 6 */ num_decoder_layers?: number;
        /** @default 2048 */ dim_feedforward?: number;
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default null */ custom_encoder?: Custom['custom_encoder'] | null;
        /** @default null */ custom_decoder?: Custom['custom_decoder'] | null;
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, nhead: number, options: {
        /** @default 6 */ num_encoder_layers?: number;
        /** @default 6 */ num_decoder_layers?: number;
        /** @default 2048 */ dim_feedforward?: number;
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default null */ custom_encoder?: Custom['custom_encoder'] | null;
        /** @default null */ custom_decoder?: Custom['custom_decoder'] | null;
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [d_model: number, options: {
        /** @default 8 */ nhead?: number;
        /** @default 6 */ num_encoder_layers?: number;
        /** @default 6 */ num_decoder_layers?: number;
        /** @default 2048 */ dim_feedforward?: number;
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default null */ custom_encoder?: Custom['custom_encoder'] | null;
        /** @default null */ custom_decoder?: Custom['custom_decoder'] | null;
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: {
        /** @default 512 */ d_model?: number;
        /** @default 8 */ nhead?: number;
        /** @default 6 */ num_encoder_layers?: number;
        /** @default 6 */ num_decoder_layers?: number;
        /** @default 2048 */ dim_feedforward?: number;
        /** @default 0.1 */ dropout?: number;
        /** @default 'relu' */ activation?: Custom['activation'];
        /** @default null */ custom_encoder?: Custom['custom_encoder'] | null;
        /** @default null */ custom_decoder?: Custom['custom_decoder'] | null;
        /** @default 1e-5 */ layer_norm_eps?: number;
        /** @default false */ batch_first?: boolean;
        /** @default false */ norm_first?: boolean;
        /** @default true */ bias?: boolean;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { d_model: number; nhead: number; num_encoder_layers: number; num_decoder_layers: number; dim_feedforward: number; dropout: number; activation: Custom['activation']; custom_encoder: Custom['custom_encoder'] | null; custom_decoder: Custom['custom_decoder'] | null; layer_norm_eps: number; batch_first: boolean; norm_first: boolean; bias: boolean; device: DeviceLike | null; dtype: DType | null };
  };
  'Transformer.forward': {
    args:
      | [src: Tensor, tgt: Tensor, src_mask?: Tensor | null, tgt_mask?: Tensor | null, memory_mask?: Tensor | null, src_key_padding_mask?: Tensor | null, tgt_key_padding_mask?: Tensor | null, memory_key_padding_mask?: Tensor | null, src_is_causal?: boolean | null, tgt_is_causal?: boolean | null, memory_is_causal?: boolean]
      | [src: Tensor, tgt: Tensor, src_mask: Tensor | null, tgt_mask: Tensor | null, memory_mask: Tensor | null, src_key_padding_mask: Tensor | null, tgt_key_padding_mask: Tensor | null, memory_key_padding_mask: Tensor | null, src_is_causal: boolean | null, tgt_is_causal: boolean | null, options: {
        /** @default false */ memory_is_causal?: boolean }]
      | [src: Tensor, tgt: Tensor, src_mask: Tensor | null, tgt_mask: Tensor | null, memory_mask: Tensor | null, src_key_padding_mask: Tensor | null, tgt_key_padding_mask: Tensor | null, memory_key_padding_mask: Tensor | null, src_is_causal: boolean | null, options: {
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [src: Tensor, tgt: Tensor, src_mask: Tensor | null, tgt_mask: Tensor | null, memory_mask: Tensor | null, src_key_padding_mask: Tensor | null, tgt_key_padding_mask: Tensor | null, memory_key_padding_mask: Tensor | null, options: {
        /** @default null */ src_is_causal?: boolean | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [src: Tensor, tgt: Tensor, src_mask: Tensor | null, tgt_mask: Tensor | null, memory_mask: Tensor | null, src_key_padding_mask: Tensor | null, tgt_key_padding_mask: Tensor | null, options: {
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ src_is_causal?: boolean | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [src: Tensor, tgt: Tensor, src_mask: Tensor | null, tgt_mask: Tensor | null, memory_mask: Tensor | null, src_key_padding_mask: Tensor | null, options: {
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ src_is_causal?: boolean | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [src: Tensor, tgt: Tensor, src_mask: Tensor | null, tgt_mask: Tensor | null, memory_mask: Tensor | null, options: {
        /** @default null */ src_key_padding_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ src_is_causal?: boolean | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [src: Tensor, tgt: Tensor, src_mask: Tensor | null, tgt_mask: Tensor | null, options: {
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ src_key_padding_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ src_is_causal?: boolean | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [src: Tensor, tgt: Tensor, src_mask: Tensor | null, options: {
        /** @default null */ tgt_mask?: Tensor | null;
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ src_key_padding_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ src_is_causal?: boolean | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [src: Tensor, tgt: Tensor, options: {
        /** @default null */ src_mask?: Tensor | null;
        /** @default null */ tgt_mask?: Tensor | null;
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ src_key_padding_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ src_is_causal?: boolean | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [src: Tensor, options: { tgt: Tensor;
        /** @default null */ src_mask?: Tensor | null;
        /** @default null */ tgt_mask?: Tensor | null;
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ src_key_padding_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ src_is_causal?: boolean | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }]
      | [options: { src: Tensor; tgt: Tensor;
        /** @default null */ src_mask?: Tensor | null;
        /** @default null */ tgt_mask?: Tensor | null;
        /** @default null */ memory_mask?: Tensor | null;
        /** @default null */ src_key_padding_mask?: Tensor | null;
        /** @default null */ tgt_key_padding_mask?: Tensor | null;
        /** @default null */ memory_key_padding_mask?: Tensor | null;
        /** @default null */ src_is_causal?: boolean | null;
        /** @default null */ tgt_is_causal?: boolean | null;
        /** @default false */ memory_is_causal?: boolean }];
    values: { src: Tensor; tgt: Tensor; src_mask: Tensor | null; tgt_mask: Tensor | null; memory_mask: Tensor | null; src_key_padding_mask: Tensor | null; tgt_key_padding_mask: Tensor | null; memory_key_padding_mask: Tensor | null; src_is_causal: boolean | null; tgt_is_causal: boolean | null; memory_is_causal: boolean };
  };
  'generate_square_subsequent_mask': {
    args:
      | [sz: number, device?: DeviceLike | null, dtype?: DType | null]
      | [sz: number, device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null }]
      | [sz: number, options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }]
      | [options: { sz: number;
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null }];
    values: { sz: number; device: DeviceLike | null; dtype: DType | null };
  };
  'get_total_norm': {
    args:
      | [norm_type?: number, error_if_nonfinite?: boolean, foreach?: boolean | null]
      | [norm_type: number, error_if_nonfinite: boolean, options: {
        /** @default null */ foreach?: boolean | null }]
      | [norm_type: number, options: {
        /** @default false */ error_if_nonfinite?: boolean;
        /** @default null */ foreach?: boolean | null }]
      | [options: {
        /** @default 2 */ norm_type?: number;
        /** @default false */ error_if_nonfinite?: boolean;
        /** @default null */ foreach?: boolean | null }];
    values: { norm_type: number; error_if_nonfinite: boolean; foreach: boolean | null };
  };
  'clip_grads_with_norm_': {
    args:
      | [max_norm: number, total_norm: Tensor, foreach?: boolean | null]
      | [max_norm: number, total_norm: Tensor, options: {
        /** @default null */ foreach?: boolean | null }]
      | [max_norm: number, options: { total_norm: Tensor;
        /** @default null */ foreach?: boolean | null }]
      | [options: { max_norm: number; total_norm: Tensor;
        /** @default null */ foreach?: boolean | null }];
    values: { max_norm: number; total_norm: Tensor; foreach: boolean | null };
  };
  'clip_grad_norm_': {
    args:
      | [max_norm: number, norm_type?: number, error_if_nonfinite?: boolean, foreach?: boolean | null]
      | [max_norm: number, norm_type: number, error_if_nonfinite: boolean, options: {
        /** @default null */ foreach?: boolean | null }]
      | [max_norm: number, norm_type: number, options: {
        /** @default false */ error_if_nonfinite?: boolean;
        /** @default null */ foreach?: boolean | null }]
      | [max_norm: number, options: {
        /** @default 2 */ norm_type?: number;
        /** @default false */ error_if_nonfinite?: boolean;
        /** @default null */ foreach?: boolean | null }]
      | [options: { max_norm: number;
        /** @default 2 */ norm_type?: number;
        /** @default false */ error_if_nonfinite?: boolean;
        /** @default null */ foreach?: boolean | null }];
    values: { max_norm: number; norm_type: number; error_if_nonfinite: boolean; foreach: boolean | null };
  };
  'clip_grad_value_': {
    args:
      | [clip_value: number, foreach?: boolean | null]
      | [clip_value: number, options: {
        /** @default null */ foreach?: boolean | null }]
      | [options: { clip_value: number;
        /** @default null */ foreach?: boolean | null }];
    values: { clip_value: number; foreach: boolean | null };
  };
  'PackedSequence': {
    args:
      | [data: Tensor, batch_sizes: Tensor, sorted_indices?: Tensor | null, unsorted_indices?: Tensor | null]
      | [data: Tensor, batch_sizes: Tensor, sorted_indices: Tensor | null, options: {
        /** @default null */ unsorted_indices?: Tensor | null }]
      | [data: Tensor, batch_sizes: Tensor, options: {
        /** @default null */ sorted_indices?: Tensor | null;
        /** @default null */ unsorted_indices?: Tensor | null }]
      | [data: Tensor, options: { batch_sizes: Tensor;
        /** @default null */ sorted_indices?: Tensor | null;
        /** @default null */ unsorted_indices?: Tensor | null }]
      | [options: { data: Tensor; batch_sizes: Tensor;
        /** @default null */ sorted_indices?: Tensor | null;
        /** @default null */ unsorted_indices?: Tensor | null }];
    values: { data: Tensor; batch_sizes: Tensor; sorted_indices: Tensor | null; unsorted_indices: Tensor | null };
  };
  'pack_padded_sequence': {
    args:
      | [input: Tensor, lengths: Custom['lengths'], batch_first?: boolean, enforce_sorted?: boolean]
      | [input: Tensor, lengths: Custom['lengths'], batch_first: boolean, options: {
        /** @default true */ enforce_sorted?: boolean }]
      | [input: Tensor, lengths: Custom['lengths'], options: {
        /** @default false */ batch_first?: boolean;
        /** @default true */ enforce_sorted?: boolean }]
      | [input: Tensor, options: { lengths: Custom['lengths'];
        /** @default false */ batch_first?: boolean;
        /** @default true */ enforce_sorted?: boolean }]
      | [options: { input: Tensor; lengths: Custom['lengths'];
        /** @default false */ batch_first?: boolean;
        /** @default true */ enforce_sorted?: boolean }];
    values: { input: Tensor; lengths: Custom['lengths']; batch_first: boolean; enforce_sorted: boolean };
  };
  'pad_packed_sequence': {
    args:
      | [batch_first?: boolean, padding_value?: number, total_length?: number | null]
      | [batch_first: boolean, padding_value: number, options: {
        /** @default null */ total_length?: number | null }]
      | [batch_first: boolean, options: {
        /** @default 0 */ padding_value?: number;
        /** @default null */ total_length?: number | null }]
      | [options: {
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ padding_value?: number;
        /** @default null */ total_length?: number | null }];
    values: { batch_first: boolean; padding_value: number; total_length: number | null };
  };
  'pad_sequence': {
    args:
      | [sequences: readonly Tensor[], batch_first?: boolean, padding_value?: number, padding_side?: 'right' | 'left']
      | [sequences: readonly Tensor[], batch_first: boolean, padding_value: number, options: {
        /** @default 'right' */ padding_side?: 'right' | 'left' }]
      | [sequences: readonly Tensor[], batch_first: boolean, options: {
        /** @default 0 */ padding_value?: number;
        /** @default 'right' */ padding_side?: 'right' | 'left' }]
      | [sequences: readonly Tensor[], options: {
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ padding_value?: number;
        /** @default 'right' */ padding_side?: 'right' | 'left' }]
      | [options: { sequences: readonly Tensor[];
        /** @default false */ batch_first?: boolean;
        /** @default 0 */ padding_value?: number;
        /** @default 'right' */ padding_side?: 'right' | 'left' }];
    values: { sequences: readonly Tensor[]; batch_first: boolean; padding_value: number; padding_side: 'right' | 'left' };
  };
  'unpad_sequence': {
    args:
      | [padded_sequences: Tensor, lengths: Tensor, batch_first?: boolean]
      | [padded_sequences: Tensor, lengths: Tensor, options: {
        /** @default false */ batch_first?: boolean }]
      | [padded_sequences: Tensor, options: { lengths: Tensor;
        /** @default false */ batch_first?: boolean }]
      | [options: { padded_sequences: Tensor; lengths: Tensor;
        /** @default false */ batch_first?: boolean }];
    values: { padded_sequences: Tensor; lengths: Tensor; batch_first: boolean };
  };
  'pack_sequence': {
    args:
      | [sequences: readonly Tensor[], enforce_sorted?: boolean]
      | [sequences: readonly Tensor[], options: {
        /** @default true */ enforce_sorted?: boolean }]
      | [options: { sequences: readonly Tensor[];
        /** @default true */ enforce_sorted?: boolean }];
    values: { sequences: readonly Tensor[]; enforce_sorted: boolean };
  };
  'vector_to_parameters': {
    args:
      | [vec: Tensor]
      | [options: { vec: Tensor }];
    values: { vec: Tensor };
  };
  'to': {
    args:
      | [device?: DeviceLike | null, dtype?: DType | null, non_blocking?: boolean, copy?: boolean, options?: {
        /** @default null */ memory_format?: MemoryFormat | null }]
      | [device: DeviceLike | null, dtype: DType | null, non_blocking: boolean, options: {
        /** @default false */ copy?: boolean;
        /** @default null */ memory_format?: MemoryFormat | null }]
      | [device: DeviceLike | null, dtype: DType | null, options: {
        /** @default false */ non_blocking?: boolean;
        /** @default false */ copy?: boolean;
        /** @default null */ memory_format?: MemoryFormat | null }]
      | [device: DeviceLike | null, options: {
        /** @default null */ dtype?: DType | null;
        /** @default false */ non_blocking?: boolean;
        /** @default false */ copy?: boolean;
        /** @default null */ memory_format?: MemoryFormat | null }]
      | [options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ dtype?: DType | null;
        /** @default false */ non_blocking?: boolean;
        /** @default false */ copy?: boolean;
        /** @default null */ memory_format?: MemoryFormat | null }];
    values: { device: DeviceLike | null; dtype: DType | null; non_blocking: boolean; copy: boolean; memory_format: MemoryFormat | null };
  };
  'to.dtype': {
    args:
      | [dtype: DType, non_blocking?: boolean, copy?: boolean, options?: {
        /** @default null */ memory_format?: MemoryFormat | null }]
      | [dtype: DType, non_blocking: boolean, options: {
        /** @default false */ copy?: boolean;
        /** @default null */ memory_format?: MemoryFormat | null }]
      | [dtype: DType, options: {
        /** @default false */ non_blocking?: boolean;
        /** @default false */ copy?: boolean;
        /** @default null */ memory_format?: MemoryFormat | null }]
      | [options: { dtype: DType;
        /** @default false */ non_blocking?: boolean;
        /** @default false */ copy?: boolean;
        /** @default null */ memory_format?: MemoryFormat | null }];
    values: { dtype: DType; non_blocking: boolean; copy: boolean; memory_format: MemoryFormat | null };
  };
  'to.other': {
    args:
      | [other: Tensor, non_blocking?: boolean, copy?: boolean, options?: {
        /** @default null */ memory_format?: MemoryFormat | null }]
      | [other: Tensor, non_blocking: boolean, options: {
        /** @default false */ copy?: boolean;
        /** @default null */ memory_format?: MemoryFormat | null }]
      | [other: Tensor, options: {
        /** @default false */ non_blocking?: boolean;
        /** @default false */ copy?: boolean;
        /** @default null */ memory_format?: MemoryFormat | null }]
      | [options: { other: Tensor;
        /** @default false */ non_blocking?: boolean;
        /** @default false */ copy?: boolean;
        /** @default null */ memory_format?: MemoryFormat | null }];
    values: { other: Tensor; non_blocking: boolean; copy: boolean; memory_format: MemoryFormat | null };
  };
  'cast': {
    args:
      | [options?: {
        /** @default null */ memory_format?: MemoryFormat | null }];
    values: { memory_format: MemoryFormat | null };
  };
  'Tensor.cuda': {
    args:
      | [device?: Custom['device'] | null, non_blocking?: boolean, options?: {
        /** @default null */ memory_format?: MemoryFormat | null }]
      | [device: Custom['device'] | null, options: {
        /** @default false */ non_blocking?: boolean;
        /** @default null */ memory_format?: MemoryFormat | null }]
      | [options: {
        /** @default null */ device?: Custom['device'] | null;
        /** @default false */ non_blocking?: boolean;
        /** @default null */ memory_format?: MemoryFormat | null }];
    values: { device: Custom['device'] | null; non_blocking: boolean; memory_format: MemoryFormat | null };
  };
  'Tensor.type': {
    args:
      | [dtype: Custom['dtype'], non_blocking?: boolean]
      | [dtype: Custom['dtype'], options: {
        /** @default false */ non_blocking?: boolean }]
      | [options: { dtype: Custom['dtype'];
        /** @default false */ non_blocking?: boolean }];
    values: { dtype: Custom['dtype']; non_blocking: boolean };
  };
  'tensor': {
    args:
      | [data: Custom['data'], options?: {
        /** @default null */ dtype?: DType | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean;
        /** @default false */ pin_memory?: boolean }]
      | [options: { data: Custom['data'];
        /** @default null */ dtype?: DType | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean;
        /** @default false */ pin_memory?: boolean }];
    values: { data: Custom['data']; dtype: DType | null; device: DeviceLike | null; requires_grad: boolean; pin_memory: boolean };
  };
  'as_tensor': {
    args:
      | [data: Custom['data'], dtype?: DType | null, device?: DeviceLike | null]
      | [data: Custom['data'], dtype: DType | null, options: {
        /** @default null */ device?: DeviceLike | null }]
      | [data: Custom['data'], options: {
        /** @default null */ dtype?: DType | null;
        /** @default null */ device?: DeviceLike | null }]
      | [options: { data: Custom['data'];
        /** @default null */ dtype?: DType | null;
        /** @default null */ device?: DeviceLike | null }];
    values: { data: Custom['data']; dtype: DType | null; device: DeviceLike | null };
  };
  'new_tensor': {
    args:
      | [data: Custom['data'], options?: {
        /** @default null */ dtype?: DType | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean;
        /** @default false */ pin_memory?: boolean }]
      | [options: { data: Custom['data'];
        /** @default null */ dtype?: DType | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean;
        /** @default false */ pin_memory?: boolean }];
    values: { data: Custom['data']; dtype: DType | null; device: DeviceLike | null; requires_grad: boolean; pin_memory: boolean };
  };
  'full': {
    args:
      | [size: readonly IntLike[], fill_value: ScalarLike, options?: {
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean;
        /** @default false */ pin_memory?: boolean }]
      | [size: readonly IntLike[], options: { fill_value: ScalarLike;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean;
        /** @default false */ pin_memory?: boolean }]
      | [options: { size: readonly IntLike[]; fill_value: ScalarLike;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean;
        /** @default false */ pin_memory?: boolean }];
    values: { size: readonly number[]; fill_value: Scalar; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean; pin_memory: boolean };
  };
  'tensordot': {
    args:
      | [a: Tensor, b: Tensor, dims?: Custom['dims']]
      | [a: Tensor, b: Tensor, options: {
        /** @default 2 */ dims?: Custom['dims'] }]
      | [a: Tensor, options: { b: Tensor;
        /** @default 2 */ dims?: Custom['dims'] }]
      | [options: { a: Tensor; b: Tensor;
        /** @default 2 */ dims?: Custom['dims'] }];
    values: { a: Tensor; b: Tensor; dims: Custom['dims'] };
  };
  'cdist': {
    args:
      | [x1: Tensor, x2: Tensor, p?: FloatLike, compute_mode?: 'use_mm_for_euclid_dist_if_necessary' | 'use_mm_for_euclid_dist' | 'donot_use_mm_for_euclid_dist']
      | [x1: Tensor, x2: Tensor, p: FloatLike, options: {
        /** @default 'use_mm_for_euclid_dist_if_necessary' */ compute_mode?: 'use_mm_for_euclid_dist_if_necessary' | 'use_mm_for_euclid_dist' | 'donot_use_mm_for_euclid_dist' }]
      | [x1: Tensor, x2: Tensor, options: {
        /** @default 2 */ p?: FloatLike;
        /** @default 'use_mm_for_euclid_dist_if_necessary' */ compute_mode?: 'use_mm_for_euclid_dist_if_necessary' | 'use_mm_for_euclid_dist' | 'donot_use_mm_for_euclid_dist' }]
      | [x1: Tensor, options: { x2: Tensor;
        /** @default 2 */ p?: FloatLike;
        /** @default 'use_mm_for_euclid_dist_if_necessary' */ compute_mode?: 'use_mm_for_euclid_dist_if_necessary' | 'use_mm_for_euclid_dist' | 'donot_use_mm_for_euclid_dist' }]
      | [options: { x1: Tensor; x2: Tensor;
        /** @default 2 */ p?: FloatLike;
        /** @default 'use_mm_for_euclid_dist_if_necessary' */ compute_mode?: 'use_mm_for_euclid_dist_if_necessary' | 'use_mm_for_euclid_dist' | 'donot_use_mm_for_euclid_dist' }];
    values: { x1: Tensor; x2: Tensor; p: number; compute_mode: 'use_mm_for_euclid_dist_if_necessary' | 'use_mm_for_euclid_dist' | 'donot_use_mm_for_euclid_dist' };
  };
  'lu': {
    args:
      | [A: Tensor, pivot?: boolean, get_infos?: boolean]
      | [A: Tensor, pivot: boolean, options: {
        /** @default false */ get_infos?: boolean }]
      | [A: Tensor, options: {
        /** @default true */ pivot?: boolean;
        /** @default false */ get_infos?: boolean }]
      | [options: { A: Tensor;
        /** @default true */ pivot?: boolean;
        /** @default false */ get_infos?: boolean }];
    values: { A: Tensor; pivot: boolean; get_infos: boolean };
  };
  'svd_lowrank': {
    args:
      | [A: Tensor, q?: number | null, niter?: number | null, M?: Tensor | null]
      | [A: Tensor, q: number | null, niter: number | null, options: {
        /** @default null */ M?: Tensor | null }]
      | [A: Tensor, q: number | null, options: {
        /** @default 2 */ niter?: number | null;
        /** @default null */ M?: Tensor | null }]
      | [A: Tensor, options: {
        /** @default 6 */ q?: number | null;
        /** @default 2 */ niter?: number | null;
        /** @default null */ M?: Tensor | null }]
      | [options: { A: Tensor;
        /** @default 6 */ q?: number | null;
        /** @default 2 */ niter?: number | null;
        /** @default null */ M?: Tensor | null }];
    values: { A: Tensor; q: number | null; niter: number | null; M: Tensor | null };
  };
  'pca_lowrank': {
    args:
      | [A: Tensor, q?: number | null, center?: boolean, niter?: number]
      | [A: Tensor, q: number | null, center: boolean, options: {
        /** @default 2 */ niter?: number }]
      | [A: Tensor, q: number | null, options: {
        /** @default true */ center?: boolean;
        /** @default 2 */ niter?: number }]
      | [A: Tensor, options: {
        /** @default null */ q?: number | null;
        /** @default true */ center?: boolean;
        /** @default 2 */ niter?: number }]
      | [options: { A: Tensor;
        /** @default null */ q?: number | null;
        /** @default true */ center?: boolean;
        /** @default 2 */ niter?: number }];
    values: { A: Tensor; q: number | null; center: boolean; niter: number };
  };
  'is_contiguous': {
    args:
      | [options?: {
        /** @default null */ memory_format?: MemoryFormat | null }];
    values: { memory_format: MemoryFormat | null };
  };
  'size': {
    args:
      | [dim?: IntLike | null]
      | [options: {
        /** @default null */ dim?: IntLike | null }];
    values: { dim: number | null };
  };
  'stride': {
    args:
      | [dim?: IntLike | null]
      | [options: {
        /** @default null */ dim?: IntLike | null }];
    values: { dim: number | null };
  };
  'numel': {
    args:
      | [input: Tensor]
      | [options: { input: Tensor }];
    values: { input: Tensor };
  };
  'finfo': {
    args:
      | [type?: DType | null]
      | [options: {
        /** @default null */ type?: DType | null }];
    values: { type: DType | null };
  };
  'iinfo': {
    args:
      | [type: DType]
      | [options: { type: DType }];
    values: { type: DType };
  };
  'set_printoptions': {
    args:
      | [precision?: number | null, threshold?: number | null, edgeitems?: number | null, linewidth?: number | null, profile?: 'default' | 'short' | 'full' | null, sci_mode?: boolean | null]
      | [precision: number | null, threshold: number | null, edgeitems: number | null, linewidth: number | null, profile: 'default' | 'short' | 'full' | null, options: {
        /** @default null */ sci_mode?: boolean | null }]
      | [precision: number | null, threshold: number | null, edgeitems: number | null, linewidth: number | null, options: {
        /** @default null */ profile?: 'default' | 'short' | 'full' | null;
        /** @default null */ sci_mode?: boolean | null }]
      | [precision: number | null, threshold: number | null, edgeitems: number | null, options: {
        /** @default null */ linewidth?: number | null;
        /** @default null */ profile?: 'default' | 'short' | 'full' | null;
        /** @default null */ sci_mode?: boolean | null }]
      | [precision: number | null, threshold: number | null, options: {
        /** @default null */ edgeitems?: number | null;
        /** @default null */ linewidth?: number | null;
        /** @default null */ profile?: 'default' | 'short' | 'full' | null;
        /** @default null */ sci_mode?: boolean | null }]
      | [precision: number | null, options: {
        /** @default null */ threshold?: number | null;
        /** @default null */ edgeitems?: number | null;
        /** @default null */ linewidth?: number | null;
        /** @default null */ profile?: 'default' | 'short' | 'full' | null;
        /** @default null */ sci_mode?: boolean | null }]
      | [options: {
        /** @default null */ precision?: number | null;
        /** @default null */ threshold?: number | null;
        /** @default null */ edgeitems?: number | null;
        /** @default null */ linewidth?: number | null;
        /** @default null */ profile?: 'default' | 'short' | 'full' | null;
        /** @default null */ sci_mode?: boolean | null }];
    values: { precision: number | null; threshold: number | null; edgeitems: number | null; linewidth: number | null; profile: 'default' | 'short' | 'full' | null; sci_mode: boolean | null };
  };
  'Generator': {
    args:
      | [device?: DeviceLike]
      | [options: {
        /** @default 'cpu' */ device?: DeviceLike }];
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
      | [type: DeviceLike, options: {
        /** @default null */ index?: number | null }]
      | [options: { type: DeviceLike;
        /** @default null */ index?: number | null }];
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
  'windows.bartlett': {
    args:
      | [M: number, options?: {
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }]
      | [options: { M: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }];
    values: { M: number; sym: boolean; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean };
  };
  'windows.blackman': {
    args:
      | [M: number, options?: {
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }]
      | [options: { M: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }];
    values: { M: number; sym: boolean; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean };
  };
  'windows.cosine': {
    args:
      | [M: number, options?: {
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }]
      | [options: { M: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }];
    values: { M: number; sym: boolean; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean };
  };
  'windows.exponential': {
    args:
      | [M: number, options?: {
        /** @default null */ center?: number | null;
        /** @default 1 */ tau?: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }]
      | [options: { M: number;
        /** @default null */ center?: number | null;
        /** @default 1 */ tau?: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }];
    values: { M: number; center: number | null; tau: number; sym: boolean; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean };
  };
  'windows.gaussian': {
    args:
      | [M: number, options?: {
        /** @default 1 */ std?: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }]
      | [options: { M: number;
        /** @default 1 */ std?: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }];
    values: { M: number; std: number; sym: boolean; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean };
  };
  'windows.general_cosine': {
    args:
      | [M: number, options: { a: readonly number[];
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }]
      | [options: { M: number; a: readonly number[];
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }];
    values: { M: number; a: readonly number[]; sym: boolean; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean };
  };
  'windows.general_hamming': {
    args:
      | [M: number, options?: {
        /** @default 0.54 */ alpha?: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }]
      | [options: { M: number;
        /** @default 0.54 */ alpha?: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }];
    values: { M: number; alpha: number; sym: boolean; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean };
  };
  'windows.hamming': {
    args:
      | [M: number, options?: {
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }]
      | [options: { M: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }];
    values: { M: number; sym: boolean; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean };
  };
  'windows.hann': {
    args:
      | [M: number, options?: {
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }]
      | [options: { M: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }];
    values: { M: number; sym: boolean; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean };
  };
  'windows.kaiser': {
    args:
      | [M: number, options?: {
        /** @default 12 */ beta?: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }]
      | [options: { M: number;
        /** @default 12 */ beta?: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }];
    values: { M: number; beta: number; sym: boolean; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean };
  };
  'windows.nuttall': {
    args:
      | [M: number, options?: {
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }]
      | [options: { M: number;
        /** @default true */ sym?: boolean;
        /** @default null */ dtype?: DType | null;
        /** @default null */ layout?: Layout | null;
        /** @default null */ device?: DeviceLike | null;
        /** @default false */ requires_grad?: boolean }];
    values: { M: number; sym: boolean; dtype: DType | null; layout: Layout | null; device: DeviceLike | null; requires_grad: boolean };
  };
  'assert_close': {
    args:
      | [actual: Custom['actual'], expected: Custom['expected'], options?: {
        /** @default null */ rtol?: number | null;
        /** @default null */ atol?: number | null;
        /** @default false */ equal_nan?: boolean;
        /** @default true */ check_device?: boolean;
        /** @default true */ check_dtype?: boolean;
        /** @default false */ check_stride?: boolean;
        /** @default null */ msg?: string | null }]
      | [actual: Custom['actual'], options: { expected: Custom['expected'];
        /** @default null */ rtol?: number | null;
        /** @default null */ atol?: number | null;
        /** @default false */ equal_nan?: boolean;
        /** @default true */ check_device?: boolean;
        /** @default true */ check_dtype?: boolean;
        /** @default false */ check_stride?: boolean;
        /** @default null */ msg?: string | null }]
      | [options: { actual: Custom['actual']; expected: Custom['expected'];
        /** @default null */ rtol?: number | null;
        /** @default null */ atol?: number | null;
        /** @default false */ equal_nan?: boolean;
        /** @default true */ check_device?: boolean;
        /** @default true */ check_dtype?: boolean;
        /** @default false */ check_stride?: boolean;
        /** @default null */ msg?: string | null }];
    values: { actual: Custom['actual']; expected: Custom['expected']; rtol: number | null; atol: number | null; equal_nan: boolean; check_device: boolean; check_dtype: boolean; check_stride: boolean; msg: string | null };
  };
  'unique': {
    args:
      | [input: Tensor, sorted?: boolean, return_inverse?: boolean, return_counts?: boolean, dim?: IntLike | null]
      | [input: Tensor, sorted: boolean, return_inverse: boolean, return_counts: boolean, options: {
        /** @default null */ dim?: IntLike | null }]
      | [input: Tensor, sorted: boolean, return_inverse: boolean, options: {
        /** @default false */ return_counts?: boolean;
        /** @default null */ dim?: IntLike | null }]
      | [input: Tensor, sorted: boolean, options: {
        /** @default false */ return_inverse?: boolean;
        /** @default false */ return_counts?: boolean;
        /** @default null */ dim?: IntLike | null }]
      | [input: Tensor, options: {
        /** @default true */ sorted?: boolean;
        /** @default false */ return_inverse?: boolean;
        /** @default false */ return_counts?: boolean;
        /** @default null */ dim?: IntLike | null }]
      | [options: { input: Tensor;
        /** @default true */ sorted?: boolean;
        /** @default false */ return_inverse?: boolean;
        /** @default false */ return_counts?: boolean;
        /** @default null */ dim?: IntLike | null }];
    values: { input: Tensor; sorted: boolean; return_inverse: boolean; return_counts: boolean; dim: number | null };
  };
  'unique_consecutive': {
    args:
      | [input: Tensor, return_inverse?: boolean, return_counts?: boolean, dim?: IntLike | null]
      | [input: Tensor, return_inverse: boolean, return_counts: boolean, options: {
        /** @default null */ dim?: IntLike | null }]
      | [input: Tensor, return_inverse: boolean, options: {
        /** @default false */ return_counts?: boolean;
        /** @default null */ dim?: IntLike | null }]
      | [input: Tensor, options: {
        /** @default false */ return_inverse?: boolean;
        /** @default false */ return_counts?: boolean;
        /** @default null */ dim?: IntLike | null }]
      | [options: { input: Tensor;
        /** @default false */ return_inverse?: boolean;
        /** @default false */ return_counts?: boolean;
        /** @default null */ dim?: IntLike | null }];
    values: { input: Tensor; return_inverse: boolean; return_counts: boolean; dim: number | null };
  };
  'meshgrid': {
    args:
      | [tensors: readonly Tensor[], options?: {
        /** @default null */ indexing?: 'ij' | 'xy' | null }]
      | [options: { tensors: readonly Tensor[];
        /** @default null */ indexing?: 'ij' | 'xy' | null }];
    values: { tensors: readonly Tensor[]; indexing: 'ij' | 'xy' | null };
  };
  'broadcast_shapes': {
    args:
      | [shape: number | readonly number[]]
      | [options: { shape: number | readonly number[] }];
    values: { shape: number | readonly number[] };
  };
  'split': {
    args:
      | [tensor: Tensor, split_size_or_sections: number | readonly number[], dim?: IntLike]
      | [tensor: Tensor, split_size_or_sections: number | readonly number[], options: {
        /** @default 0 */ dim?: IntLike }]
      | [tensor: Tensor, options: { split_size_or_sections: number | readonly number[];
        /** @default 0 */ dim?: IntLike }]
      | [options: { tensor: Tensor; split_size_or_sections: number | readonly number[];
        /** @default 0 */ dim?: IntLike }];
    values: { tensor: Tensor; split_size_or_sections: number | readonly number[]; dim: number };
  };
  'Tensor.split': {
    args:
      | [split_size: number | readonly number[], dim?: IntLike]
      | [split_size: number | readonly number[], options: {
        /** @default 0 */ dim?: IntLike }]
      | [options: { split_size: number | readonly number[];
        /** @default 0 */ dim?: IntLike }];
    values: { split_size: number | readonly number[]; dim: number };
  };
  'norm': {
    args:
      | [input: Tensor, p?: Custom['p'] | null, dim?: IntLike | readonly IntLike[] | null, keepdim?: boolean, dtype?: DType | null]
      | [input: Tensor, p: Custom['p'] | null, dim: IntLike | readonly IntLike[] | null, keepdim: boolean, options: {
        /** @default null */ dtype?: DType | null }]
      | [input: Tensor, p: Custom['p'] | null, dim: IntLike | readonly IntLike[] | null, options: {
        /** @default false */ keepdim?: boolean;
        /** @default null */ dtype?: DType | null }]
      | [input: Tensor, p: Custom['p'] | null, options: {
        /** @default null */ dim?: IntLike | readonly IntLike[] | null;
        /** @default false */ keepdim?: boolean;
        /** @default null */ dtype?: DType | null }]
      | [input: Tensor, options: {
        /** @default 'fro' */ p?: Custom['p'] | null;
        /** @default null */ dim?: IntLike | readonly IntLike[] | null;
        /** @default false */ keepdim?: boolean;
        /** @default null */ dtype?: DType | null }]
      | [options: { input: Tensor;
        /** @default 'fro' */ p?: Custom['p'] | null;
        /** @default null */ dim?: IntLike | readonly IntLike[] | null;
        /** @default false */ keepdim?: boolean;
        /** @default null */ dtype?: DType | null }];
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
      | [input: Tensor, options?: {
        /** @default false */ as_tuple?: boolean }]
      | [options: { input: Tensor;
        /** @default false */ as_tuple?: boolean }];
    values: { input: Tensor; as_tuple: boolean };
  };
  'unravel_index': {
    args:
      | [indices: Tensor, shape: number | readonly number[]]
      | [indices: Tensor, options: { shape: number | readonly number[] }]
      | [options: { indices: Tensor; shape: number | readonly number[] }];
    values: { indices: Tensor; shape: number | readonly number[] };
  };
  'Adadelta': {
    args:
      | [lr?: FloatLike, rho?: number, eps?: number, weight_decay?: number, foreach?: boolean | null, options?: {
        /** @default false */ capturable?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, rho: number, eps: number, weight_decay: number, options: {
        /** @default null */ foreach?: boolean | null;
        /** @default false */ capturable?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, rho: number, eps: number, options: {
        /** @default 0 */ weight_decay?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ capturable?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, rho: number, options: {
        /** @default 1e-6 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ capturable?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, options: {
        /** @default 0.9 */ rho?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ capturable?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [options: {
        /** @default 1 */ lr?: FloatLike;
        /** @default 0.9 */ rho?: number;
        /** @default 1e-6 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ capturable?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }];
    values: { lr: number; rho: number; eps: number; weight_decay: number; foreach: boolean | null; capturable: boolean; maximize: boolean; differentiable: boolean };
  };
  'Adagrad': {
    args:
      | [lr?: FloatLike, lr_decay?: number, weight_decay?: number, initial_accumulator_value?: number, eps?: number, foreach?: boolean | null, options?: {
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, lr_decay: number, weight_decay: number, initial_accumulator_value: number, eps: number, options: {
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, lr_decay: number, weight_decay: number, initial_accumulator_value: number, options: {
        /** @default 1e-10 */ eps?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, lr_decay: number, weight_decay: number, options: {
        /** @default 0 */ initial_accumulator_value?: number;
        /** @default 1e-10 */ eps?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, lr_decay: number, options: {
        /** @default 0 */ weight_decay?: number;
        /** @default 0 */ initial_accumulator_value?: number;
        /** @default 1e-10 */ eps?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, options: {
        /** @default 0 */ lr_decay?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default 0 */ initial_accumulator_value?: number;
        /** @default 1e-10 */ eps?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [options: {
        /** @default 0.01 */ lr?: FloatLike;
        /** @default 0 */ lr_decay?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default 0 */ initial_accumulator_value?: number;
        /** @default 1e-10 */ eps?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }];
    values: { lr: number; lr_decay: number; weight_decay: number; initial_accumulator_value: number; eps: number; foreach: boolean | null; maximize: boolean; differentiable: boolean; fused: boolean | null };
  };
  'Adamax': {
    args:
      | [lr?: FloatLike, betas?: readonly number[], eps?: number, weight_decay?: number, foreach?: boolean | null, options?: {
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default false */ capturable?: boolean }]
      | [lr: FloatLike, betas: readonly number[], eps: number, weight_decay: number, options: {
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default false */ capturable?: boolean }]
      | [lr: FloatLike, betas: readonly number[], eps: number, options: {
        /** @default 0 */ weight_decay?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default false */ capturable?: boolean }]
      | [lr: FloatLike, betas: readonly number[], options: {
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default false */ capturable?: boolean }]
      | [lr: FloatLike, options: {
        /** @default [0.9, 0.999] */ betas?: readonly number[];
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default false */ capturable?: boolean }]
      | [options: {
        /** @default 0.002 */ lr?: FloatLike;
        /** @default [0.9, 0.999] */ betas?: readonly number[];
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default false */ capturable?: boolean }];
    values: { lr: number; betas: readonly number[]; eps: number; weight_decay: number; foreach: boolean | null; maximize: boolean; differentiable: boolean; capturable: boolean };
  };
  'NAdam': {
    args:
      | [lr?: FloatLike, betas?: readonly number[], eps?: number, weight_decay?: number, momentum_decay?: number, decoupled_weight_decay?: boolean, options?: {
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, betas: readonly number[], eps: number, weight_decay: number, momentum_decay: number, options: {
        /** @default false */ decoupled_weight_decay?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, betas: readonly number[], eps: number, weight_decay: number, options: {
        /** @default 0.004 */ momentum_decay?: number;
        /** @default false */ decoupled_weight_decay?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, betas: readonly number[], eps: number, options: {
        /** @default 0 */ weight_decay?: number;
        /** @default 0.004 */ momentum_decay?: number;
        /** @default false */ decoupled_weight_decay?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, betas: readonly number[], options: {
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default 0.004 */ momentum_decay?: number;
        /** @default false */ decoupled_weight_decay?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, options: {
        /** @default [0.9, 0.999] */ betas?: readonly number[];
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default 0.004 */ momentum_decay?: number;
        /** @default false */ decoupled_weight_decay?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [options: {
        /** @default 0.002 */ lr?: FloatLike;
        /** @default [0.9, 0.999] */ betas?: readonly number[];
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default 0.004 */ momentum_decay?: number;
        /** @default false */ decoupled_weight_decay?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }];
    values: { lr: number; betas: readonly number[]; eps: number; weight_decay: number; momentum_decay: number; decoupled_weight_decay: boolean; foreach: boolean | null; maximize: boolean; capturable: boolean; differentiable: boolean };
  };
  'RAdam': {
    args:
      | [lr?: FloatLike, betas?: readonly number[], eps?: number, weight_decay?: number, decoupled_weight_decay?: boolean, options?: {
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, betas: readonly number[], eps: number, weight_decay: number, options: {
        /** @default false */ decoupled_weight_decay?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, betas: readonly number[], eps: number, options: {
        /** @default 0 */ weight_decay?: number;
        /** @default false */ decoupled_weight_decay?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, betas: readonly number[], options: {
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default false */ decoupled_weight_decay?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, options: {
        /** @default [0.9, 0.999] */ betas?: readonly number[];
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default false */ decoupled_weight_decay?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [options: {
        /** @default 0.001 */ lr?: FloatLike;
        /** @default [0.9, 0.999] */ betas?: readonly number[];
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default false */ decoupled_weight_decay?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean }];
    values: { lr: number; betas: readonly number[]; eps: number; weight_decay: number; decoupled_weight_decay: boolean; foreach: boolean | null; maximize: boolean; capturable: boolean; differentiable: boolean };
  };
  'Adam': {
    args:
      | [lr?: FloatLike, betas?: readonly number[], eps?: number, weight_decay?: number, amsgrad?: boolean, options?: {
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null;
        /** @default false */ decoupled_weight_decay?: boolean }]
      | [lr: FloatLike, betas: readonly number[], eps: number, weight_decay: number, options: {
        /** @default false */ amsgrad?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null;
        /** @default false */ decoupled_weight_decay?: boolean }]
      | [lr: FloatLike, betas: readonly number[], eps: number, options: {
        /** @default 0 */ weight_decay?: number;
        /** @default false */ amsgrad?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null;
        /** @default false */ decoupled_weight_decay?: boolean }]
      | [lr: FloatLike, betas: readonly number[], options: {
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default false */ amsgrad?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null;
        /** @default false */ decoupled_weight_decay?: boolean }]
      | [lr: FloatLike, options: {
        /** @default [0.9, 0.999] */ betas?: readonly number[];
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default false */ amsgrad?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null;
        /** @default false */ decoupled_weight_decay?: boolean }]
      | [options: {
        /** @default 0.001 */ lr?: FloatLike;
        /** @default [0.9, 0.999] */ betas?: readonly number[];
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default false */ amsgrad?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null;
        /** @default false */ decoupled_weight_decay?: boolean }];
    values: { lr: number; betas: readonly number[]; eps: number; weight_decay: number; amsgrad: boolean; foreach: boolean | null; maximize: boolean; capturable: boolean; differentiable: boolean; fused: boolean | null; decoupled_weight_decay: boolean };
  };
  'AdamW': {
    args:
      | [lr?: FloatLike, betas?: readonly number[], eps?: number, weight_decay?: number, amsgrad?: boolean, options?: {
        /** @default false */ maximize?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, betas: readonly number[], eps: number, weight_decay: number, options: {
        /** @default false */ amsgrad?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, betas: readonly number[], eps: number, options: {
        /** @default 0.01 */ weight_decay?: number;
        /** @default false */ amsgrad?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, betas: readonly number[], options: {
        /** @default 1e-8 */ eps?: number;
        /** @default 0.01 */ weight_decay?: number;
        /** @default false */ amsgrad?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, options: {
        /** @default [0.9, 0.999] */ betas?: readonly number[];
        /** @default 1e-8 */ eps?: number;
        /** @default 0.01 */ weight_decay?: number;
        /** @default false */ amsgrad?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [options: {
        /** @default 0.001 */ lr?: FloatLike;
        /** @default [0.9, 0.999] */ betas?: readonly number[];
        /** @default 1e-8 */ eps?: number;
        /** @default 0.01 */ weight_decay?: number;
        /** @default false */ amsgrad?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ capturable?: boolean;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }];
    values: { lr: number; betas: readonly number[]; eps: number; weight_decay: number; amsgrad: boolean; maximize: boolean; foreach: boolean | null; capturable: boolean; differentiable: boolean; fused: boolean | null };
  };
  'LBFGS': {
    args:
      | [lr?: FloatLike, max_iter?: number, max_eval?: number | null, tolerance_grad?: number, tolerance_change?: number, history_size?: number, line_search_fn?: Custom['line_search_fn'] | null, options?: {
        /** @default false */ maximize?: boolean }]
      | [lr: FloatLike, max_iter: number, max_eval: number | null, tolerance_grad: number, tolerance_change: number, history_size: number, options: {
        /** @default null */ line_search_fn?: Custom['line_search_fn'] | null;
        /** @default false */ maximize?: boolean }]
      | [lr: FloatLike, max_iter: number, max_eval: number | null, tolerance_grad: number, tolerance_change: number, options: {
        /** @default 100 */ history_size?: number;
        /** @default null */ line_search_fn?: Custom['line_search_fn'] | null;
        /** @default false */ maximize?: boolean }]
      | [lr: FloatLike, max_iter: number, max_eval: number | null, tolerance_grad: number, options: {
        /** @default 1e-9 */ tolerance_change?: number;
        /** @default 100 */ history_size?: number;
        /** @default null */ line_search_fn?: Custom['line_search_fn'] | null;
        /** @default false */ maximize?: boolean }]
      | [lr: FloatLike, max_iter: number, max_eval: number | null, options: {
        /** @default 1e-7 */ tolerance_grad?: number;
        /** @default 1e-9 */ tolerance_change?: number;
        /** @default 100 */ history_size?: number;
        /** @default null */ line_search_fn?: Custom['line_search_fn'] | null;
        /** @default false */ maximize?: boolean }]
      | [lr: FloatLike, max_iter: number, options: {
        /** @default null */ max_eval?: number | null;
        /** @default 1e-7 */ tolerance_grad?: number;
        /** @default 1e-9 */ tolerance_change?: number;
        /** @default 100 */ history_size?: number;
        /** @default null */ line_search_fn?: Custom['line_search_fn'] | null;
        /** @default false */ maximize?: boolean }]
      | [lr: FloatLike, options: {
        /** @default 20 */ max_iter?: number;
        /** @default null */ max_eval?: number | null;
        /** @default 1e-7 */ tolerance_grad?: number;
        /** @default 1e-9 */ tolerance_change?: number;
        /** @default 100 */ history_size?: number;
        /** @default null */ line_search_fn?: Custom['line_search_fn'] | null;
        /** @default false */ maximize?: boolean }]
      | [options: {
        /** @default 1 */ lr?: FloatLike;
        /** @default 20 */ max_iter?: number;
        /** @default null */ max_eval?: number | null;
        /** @default 1e-7 */ tolerance_grad?: number;
        /** @default 1e-9 */ tolerance_change?: number;
        /** @default 100 */ history_size?: number;
        /** @default null */ line_search_fn?: Custom['line_search_fn'] | null;
        /** @default false */ maximize?: boolean }];
    values: { lr: number; max_iter: number; max_eval: number | null; tolerance_grad: number; tolerance_change: number; history_size: number; line_search_fn: Custom['line_search_fn'] | null; maximize: boolean };
  };
  'zero_grad': {
    args:
      | [set_to_none?: boolean]
      | [options: {
        /** @default true */ set_to_none?: boolean }];
    values: { set_to_none: boolean };
  };
  'RMSprop': {
    args:
      | [lr?: FloatLike, alpha?: number, eps?: number, weight_decay?: number, momentum?: number, centered?: boolean, capturable?: boolean, foreach?: boolean | null, maximize?: boolean, differentiable?: boolean]
      | [lr: FloatLike, alpha: number, eps: number, weight_decay: number, momentum: number, centered: boolean, capturable: boolean, foreach: boolean | null, maximize: boolean, options: {
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, alpha: number, eps: number, weight_decay: number, momentum: number, centered: boolean, capturable: boolean, foreach: boolean | null, options: {
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, alpha: number, eps: number, weight_decay: number, momentum: number, centered: boolean, capturable: boolean, options: {
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, alpha: number, eps: number, weight_decay: number, momentum: number, centered: boolean, options: {
        /** @default false */ capturable?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, alpha: number, eps: number, weight_decay: number, momentum: number, options: {
        /** @default false */ centered?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, alpha: number, eps: number, weight_decay: number, options: {
        /** @default 0 */ momentum?: number;
        /** @default false */ centered?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, alpha: number, eps: number, options: {
        /** @default 0 */ weight_decay?: number;
        /** @default 0 */ momentum?: number;
        /** @default false */ centered?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, alpha: number, options: {
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default 0 */ momentum?: number;
        /** @default false */ centered?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [lr: FloatLike, options: {
        /** @default 0.99 */ alpha?: number;
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default 0 */ momentum?: number;
        /** @default false */ centered?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }]
      | [options: {
        /** @default 0.01 */ lr?: FloatLike;
        /** @default 0.99 */ alpha?: number;
        /** @default 1e-8 */ eps?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default 0 */ momentum?: number;
        /** @default false */ centered?: boolean;
        /** @default false */ capturable?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ maximize?: boolean;
        /** @default false */ differentiable?: boolean }];
    values: { lr: number; alpha: number; eps: number; weight_decay: number; momentum: number; centered: boolean; capturable: boolean; foreach: boolean | null; maximize: boolean; differentiable: boolean };
  };
  'SequentialLR': {
    args:
      | [schedulers: Custom['schedulers'], milestones: readonly number[], last_epoch?: number]
      | [schedulers: Custom['schedulers'], milestones: readonly number[], options: {
        /** @default -1 */ last_epoch?: number }]
      | [schedulers: Custom['schedulers'], options: { milestones: readonly number[];
        /** @default -1 */ last_epoch?: number }]
      | [options: { schedulers: Custom['schedulers']; milestones: readonly number[];
        /** @default -1 */ last_epoch?: number }];
    values: { schedulers: Custom['schedulers']; milestones: readonly number[]; last_epoch: number };
  };
  'ChainedScheduler': {
    args:
      | [schedulers: Custom['schedulers'], optimizer?: Custom['optimizer'] | null]
      | [schedulers: Custom['schedulers'], options: {
        /** @default null */ optimizer?: Custom['optimizer'] | null }]
      | [options: { schedulers: Custom['schedulers'];
        /** @default null */ optimizer?: Custom['optimizer'] | null }];
    values: { schedulers: Custom['schedulers']; optimizer: Custom['optimizer'] | null };
  };
  'CosineAnnealingLR': {
    args:
      | [T_max: number, eta_min?: number, last_epoch?: number]
      | [T_max: number, eta_min: number, options: {
        /** @default -1 */ last_epoch?: number }]
      | [T_max: number, options: {
        /** @default 0 */ eta_min?: number;
        /** @default -1 */ last_epoch?: number }]
      | [options: { T_max: number;
        /** @default 0 */ eta_min?: number;
        /** @default -1 */ last_epoch?: number }];
    values: { T_max: number; eta_min: number; last_epoch: number };
  };
  'CosineAnnealingWarmRestarts': {
    args:
      | [T_0: number, T_mult?: number, eta_min?: number, last_epoch?: number]
      | [T_0: number, T_mult: number, eta_min: number, options: {
        /** @default -1 */ last_epoch?: number }]
      | [T_0: number, T_mult: number, options: {
        /** @default 0 */ eta_min?: number;
        /** @default -1 */ last_epoch?: number }]
      | [T_0: number, options: {
        /** @default 1 */ T_mult?: number;
        /** @default 0 */ eta_min?: number;
        /** @default -1 */ last_epoch?: number }]
      | [options: { T_0: number;
        /** @default 1 */ T_mult?: number;
        /** @default 0 */ eta_min?: number;
        /** @default -1 */ last_epoch?: number }];
    values: { T_0: number; T_mult: number; eta_min: number; last_epoch: number };
  };
  'CyclicLR': {
    args:
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up?: number, step_size_down?: number | null, mode?: 'triangular' | 'triangular2' | 'exp_range', gamma?: number, scale_fn?: Custom['scale_fn'] | null, scale_mode?: 'cycle' | 'iterations', cycle_momentum?: boolean, base_momentum?: number | readonly number[], max_momentum?: number | readonly number[], last_epoch?: number]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', gamma: number, scale_fn: Custom['scale_fn'] | null, scale_mode: 'cycle' | 'iterations', cycle_momentum: boolean, base_momentum: number | readonly number[], max_momentum: number | readonly number[], options: {
        /** @default -1 */ last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', gamma: number, scale_fn: Custom['scale_fn'] | null, scale_mode: 'cycle' | 'iterations', cycle_momentum: boolean, base_momentum: number | readonly number[], options: {
        /** @default 0.9 */ max_momentum?: number | readonly number[];
        /** @default -1 */ last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', gamma: number, scale_fn: Custom['scale_fn'] | null, scale_mode: 'cycle' | 'iterations', cycle_momentum: boolean, options: {
        /** @default 0.8 */ base_momentum?: number | readonly number[];
        /** @default 0.9 */ max_momentum?: number | readonly number[];
        /** @default -1 */ last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', gamma: number, scale_fn: Custom['scale_fn'] | null, scale_mode: 'cycle' | 'iterations', options: {
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.8 */ base_momentum?: number | readonly number[];
        /** @default 0.9 */ max_momentum?: number | readonly number[];
        /** @default -1 */ last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', gamma: number, scale_fn: Custom['scale_fn'] | null, options: {
        /** @default 'cycle' */ scale_mode?: 'cycle' | 'iterations';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.8 */ base_momentum?: number | readonly number[];
        /** @default 0.9 */ max_momentum?: number | readonly number[];
        /** @default -1 */ last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', gamma: number, options: {
        /** @default null */ scale_fn?: Custom['scale_fn'] | null;
        /** @default 'cycle' */ scale_mode?: 'cycle' | 'iterations';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.8 */ base_momentum?: number | readonly number[];
        /** @default 0.9 */ max_momentum?: number | readonly number[];
        /** @default -1 */ last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, mode: 'triangular' | 'triangular2' | 'exp_range', options: {
        /** @default 1 */ gamma?: number;
        /** @default null */ scale_fn?: Custom['scale_fn'] | null;
        /** @default 'cycle' */ scale_mode?: 'cycle' | 'iterations';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.8 */ base_momentum?: number | readonly number[];
        /** @default 0.9 */ max_momentum?: number | readonly number[];
        /** @default -1 */ last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, step_size_down: number | null, options: {
        /** @default 'triangular' */ mode?: 'triangular' | 'triangular2' | 'exp_range';
        /** @default 1 */ gamma?: number;
        /** @default null */ scale_fn?: Custom['scale_fn'] | null;
        /** @default 'cycle' */ scale_mode?: 'cycle' | 'iterations';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.8 */ base_momentum?: number | readonly number[];
        /** @default 0.9 */ max_momentum?: number | readonly number[];
        /** @default -1 */ last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], step_size_up: number, options: {
        /** @default null */ step_size_down?: number | null;
        /** @default 'triangular' */ mode?: 'triangular' | 'triangular2' | 'exp_range';
        /** @default 1 */ gamma?: number;
        /** @default null */ scale_fn?: Custom['scale_fn'] | null;
        /** @default 'cycle' */ scale_mode?: 'cycle' | 'iterations';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.8 */ base_momentum?: number | readonly number[];
        /** @default 0.9 */ max_momentum?: number | readonly number[];
        /** @default -1 */ last_epoch?: number }]
      | [base_lr: number | readonly number[], max_lr: number | readonly number[], options: {
        /** @default 2000 */ step_size_up?: number;
        /** @default null */ step_size_down?: number | null;
        /** @default 'triangular' */ mode?: 'triangular' | 'triangular2' | 'exp_range';
        /** @default 1 */ gamma?: number;
        /** @default null */ scale_fn?: Custom['scale_fn'] | null;
        /** @default 'cycle' */ scale_mode?: 'cycle' | 'iterations';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.8 */ base_momentum?: number | readonly number[];
        /** @default 0.9 */ max_momentum?: number | readonly number[];
        /** @default -1 */ last_epoch?: number }]
      | [base_lr: number | readonly number[], options: { max_lr: number | readonly number[];
        /** @default 2000 */ step_size_up?: number;
        /** @default null */ step_size_down?: number | null;
        /** @default 'triangular' */ mode?: 'triangular' | 'triangular2' | 'exp_range';
        /** @default 1 */ gamma?: number;
        /** @default null */ scale_fn?: Custom['scale_fn'] | null;
        /** @default 'cycle' */ scale_mode?: 'cycle' | 'iterations';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.8 */ base_momentum?: number | readonly number[];
        /** @default 0.9 */ max_momentum?: number | readonly number[];
        /** @default -1 */ last_epoch?: number }]
      | [options: { base_lr: number | readonly number[]; max_lr: number | readonly number[];
        /** @default 2000 */ step_size_up?: number;
        /** @default null */ step_size_down?: number | null;
        /** @default 'triangular' */ mode?: 'triangular' | 'triangular2' | 'exp_range';
        /** @default 1 */ gamma?: number;
        /** @default null */ scale_fn?: Custom['scale_fn'] | null;
        /** @default 'cycle' */ scale_mode?: 'cycle' | 'iterations';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.8 */ base_momentum?: number | readonly number[];
        /** @default 0.9 */ max_momentum?: number | readonly number[];
        /** @default -1 */ last_epoch?: number }];
    values: { base_lr: number | readonly number[]; max_lr: number | readonly number[]; step_size_up: number; step_size_down: number | null; mode: 'triangular' | 'triangular2' | 'exp_range'; gamma: number; scale_fn: Custom['scale_fn'] | null; scale_mode: 'cycle' | 'iterations'; cycle_momentum: boolean; base_momentum: number | readonly number[]; max_momentum: number | readonly number[]; last_epoch: number };
  };
  'OneCycleLR': {
    args:
      | [max_lr: number | readonly number[], total_steps?: number | null, epochs?: number | null, steps_per_epoch?: number | null, pct_start?: number, anneal_strategy?: 'cos' | 'linear', cycle_momentum?: boolean, base_momentum?: number | readonly number[], max_momentum?: number | readonly number[], div_factor?: number, final_div_factor?: number, three_phase?: boolean, last_epoch?: number]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', cycle_momentum: boolean, base_momentum: number | readonly number[], max_momentum: number | readonly number[], div_factor: number, final_div_factor: number, three_phase: boolean, options: {
        /** @default -1 */ last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', cycle_momentum: boolean, base_momentum: number | readonly number[], max_momentum: number | readonly number[], div_factor: number, final_div_factor: number, options: {
        /** @default false */ three_phase?: boolean;
        /** @default -1 */ last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', cycle_momentum: boolean, base_momentum: number | readonly number[], max_momentum: number | readonly number[], div_factor: number, options: {
        /** @default 10000 */ final_div_factor?: number;
        /** @default false */ three_phase?: boolean;
        /** @default -1 */ last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', cycle_momentum: boolean, base_momentum: number | readonly number[], max_momentum: number | readonly number[], options: {
        /** @default 25 */ div_factor?: number;
        /** @default 10000 */ final_div_factor?: number;
        /** @default false */ three_phase?: boolean;
        /** @default -1 */ last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', cycle_momentum: boolean, base_momentum: number | readonly number[], options: {
        /** @default 0.95 */ max_momentum?: number | readonly number[];
        /** @default 25 */ div_factor?: number;
        /** @default 10000 */ final_div_factor?: number;
        /** @default false */ three_phase?: boolean;
        /** @default -1 */ last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', cycle_momentum: boolean, options: {
        /** @default 0.85 */ base_momentum?: number | readonly number[];
        /** @default 0.95 */ max_momentum?: number | readonly number[];
        /** @default 25 */ div_factor?: number;
        /** @default 10000 */ final_div_factor?: number;
        /** @default false */ three_phase?: boolean;
        /** @default -1 */ last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, anneal_strategy: 'cos' | 'linear', options: {
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.85 */ base_momentum?: number | readonly number[];
        /** @default 0.95 */ max_momentum?: number | readonly number[];
        /** @default 25 */ div_factor?: number;
        /** @default 10000 */ final_div_factor?: number;
        /** @default false */ three_phase?: boolean;
        /** @default -1 */ last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, pct_start: number, options: {
        /** @default 'cos' */ anneal_strategy?: 'cos' | 'linear';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.85 */ base_momentum?: number | readonly number[];
        /** @default 0.95 */ max_momentum?: number | readonly number[];
        /** @default 25 */ div_factor?: number;
        /** @default 10000 */ final_div_factor?: number;
        /** @default false */ three_phase?: boolean;
        /** @default -1 */ last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, steps_per_epoch: number | null, options: {
        /** @default 0.3 */ pct_start?: number;
        /** @default 'cos' */ anneal_strategy?: 'cos' | 'linear';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.85 */ base_momentum?: number | readonly number[];
        /** @default 0.95 */ max_momentum?: number | readonly number[];
        /** @default 25 */ div_factor?: number;
        /** @default 10000 */ final_div_factor?: number;
        /** @default false */ three_phase?: boolean;
        /** @default -1 */ last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, epochs: number | null, options: {
        /** @default null */ steps_per_epoch?: number | null;
        /** @default 0.3 */ pct_start?: number;
        /** @default 'cos' */ anneal_strategy?: 'cos' | 'linear';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.85 */ base_momentum?: number | readonly number[];
        /** @default 0.95 */ max_momentum?: number | readonly number[];
        /** @default 25 */ div_factor?: number;
        /** @default 10000 */ final_div_factor?: number;
        /** @default false */ three_phase?: boolean;
        /** @default -1 */ last_epoch?: number }]
      | [max_lr: number | readonly number[], total_steps: number | null, options: {
        /** @default null */ epochs?: number | null;
        /** @default null */ steps_per_epoch?: number | null;
        /** @default 0.3 */ pct_start?: number;
        /** @default 'cos' */ anneal_strategy?: 'cos' | 'linear';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.85 */ base_momentum?: number | readonly number[];
        /** @default 0.95 */ max_momentum?: number | readonly number[];
        /** @default 25 */ div_factor?: number;
        /** @default 10000 */ final_div_factor?: number;
        /** @default false */ three_phase?: boolean;
        /** @default -1 */ last_epoch?: number }]
      | [max_lr: number | readonly number[], options: {
        /** @default null */ total_steps?: number | null;
        /** @default null */ epochs?: number | null;
        /** @default null */ steps_per_epoch?: number | null;
        /** @default 0.3 */ pct_start?: number;
        /** @default 'cos' */ anneal_strategy?: 'cos' | 'linear';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.85 */ base_momentum?: number | readonly number[];
        /** @default 0.95 */ max_momentum?: number | readonly number[];
        /** @default 25 */ div_factor?: number;
        /** @default 10000 */ final_div_factor?: number;
        /** @default false */ three_phase?: boolean;
        /** @default -1 */ last_epoch?: number }]
      | [options: { max_lr: number | readonly number[];
        /** @default null */ total_steps?: number | null;
        /** @default null */ epochs?: number | null;
        /** @default null */ steps_per_epoch?: number | null;
        /** @default 0.3 */ pct_start?: number;
        /** @default 'cos' */ anneal_strategy?: 'cos' | 'linear';
        /** @default true */ cycle_momentum?: boolean;
        /** @default 0.85 */ base_momentum?: number | readonly number[];
        /** @default 0.95 */ max_momentum?: number | readonly number[];
        /** @default 25 */ div_factor?: number;
        /** @default 10000 */ final_div_factor?: number;
        /** @default false */ three_phase?: boolean;
        /** @default -1 */ last_epoch?: number }];
    values: { max_lr: number | readonly number[]; total_steps: number | null; epochs: number | null; steps_per_epoch: number | null; pct_start: number; anneal_strategy: 'cos' | 'linear'; cycle_momentum: boolean; base_momentum: number | readonly number[]; max_momentum: number | readonly number[]; div_factor: number; final_div_factor: number; three_phase: boolean; last_epoch: number };
  };
  'StepLR': {
    args:
      | [step_size: number, gamma?: number, last_epoch?: number]
      | [step_size: number, gamma: number, options: {
        /** @default -1 */ last_epoch?: number }]
      | [step_size: number, options: {
        /** @default 0.1 */ gamma?: number;
        /** @default -1 */ last_epoch?: number }]
      | [options: { step_size: number;
        /** @default 0.1 */ gamma?: number;
        /** @default -1 */ last_epoch?: number }];
    values: { step_size: number; gamma: number; last_epoch: number };
  };
  'MultiStepLR': {
    args:
      | [milestones: readonly number[], gamma?: number, last_epoch?: number]
      | [milestones: readonly number[], gamma: number, options: {
        /** @default -1 */ last_epoch?: number }]
      | [milestones: readonly number[], options: {
        /** @default 0.1 */ gamma?: number;
        /** @default -1 */ last_epoch?: number }]
      | [options: { milestones: readonly number[];
        /** @default 0.1 */ gamma?: number;
        /** @default -1 */ last_epoch?: number }];
    values: { milestones: readonly number[]; gamma: number; last_epoch: number };
  };
  'ConstantLR': {
    args:
      | [factor?: number, total_iters?: number, last_epoch?: number]
      | [factor: number, total_iters: number, options: {
        /** @default -1 */ last_epoch?: number }]
      | [factor: number, options: {
        /** @default 5 */ total_iters?: number;
        /** @default -1 */ last_epoch?: number }]
      | [options: {
        /** @default 0.3333333333333333 */ factor?: number;
        /** @default 5 */ total_iters?: number;
        /** @default -1 */ last_epoch?: number }];
    values: { factor: number; total_iters: number; last_epoch: number };
  };
  'LinearLR': {
    args:
      | [start_factor?: number, end_factor?: number, total_iters?: number, last_epoch?: number]
      | [start_factor: number, end_factor: number, total_iters: number, options: {
        /** @default -1 */ last_epoch?: number }]
      | [start_factor: number, end_factor: number, options: {
        /** @default 5 */ total_iters?: number;
        /** @default -1 */ last_epoch?: number }]
      | [start_factor: number, options: {
        /** @default 1 */ end_factor?: number;
        /** @default 5 */ total_iters?: number;
        /** @default -1 */ last_epoch?: number }]
      | [options: {
        /** @default 0.3333333333333333 */ start_factor?: number;
        /** @default 1 */ end_factor?: number;
        /** @default 5 */ total_iters?: number;
        /** @default -1 */ last_epoch?: number }];
    values: { start_factor: number; end_factor: number; total_iters: number; last_epoch: number };
  };
  'ExponentialLR': {
    args:
      | [gamma: number, last_epoch?: number]
      | [gamma: number, options: {
        /** @default -1 */ last_epoch?: number }]
      | [options: { gamma: number;
        /** @default -1 */ last_epoch?: number }];
    values: { gamma: number; last_epoch: number };
  };
  'PolynomialLR': {
    args:
      | [total_iters?: number, power?: number, last_epoch?: number]
      | [total_iters: number, power: number, options: {
        /** @default -1 */ last_epoch?: number }]
      | [total_iters: number, options: {
        /** @default 1 */ power?: number;
        /** @default -1 */ last_epoch?: number }]
      | [options: {
        /** @default 5 */ total_iters?: number;
        /** @default 1 */ power?: number;
        /** @default -1 */ last_epoch?: number }];
    values: { total_iters: number; power: number; last_epoch: number };
  };
  'LambdaLR': {
    args:
      | [lr_lambda: Custom['lr_lambda'], last_epoch?: number]
      | [lr_lambda: Custom['lr_lambda'], options: {
        /** @default -1 */ last_epoch?: number }]
      | [options: { lr_lambda: Custom['lr_lambda'];
        /** @default -1 */ last_epoch?: number }];
    values: { lr_lambda: Custom['lr_lambda']; last_epoch: number };
  };
  'ReduceLROnPlateau': {
    args:
      | [mode?: 'min' | 'max', factor?: number, patience?: number, threshold?: number, threshold_mode?: 'rel' | 'abs', cooldown?: number, min_lr?: number | readonly number[], eps?: number]
      | [mode: 'min' | 'max', factor: number, patience: number, threshold: number, threshold_mode: 'rel' | 'abs', cooldown: number, min_lr: number | readonly number[], options: {
        /** @default 1e-8 */ eps?: number }]
      | [mode: 'min' | 'max', factor: number, patience: number, threshold: number, threshold_mode: 'rel' | 'abs', cooldown: number, options: {
        /** @default 0 */ min_lr?: number | readonly number[];
        /** @default 1e-8 */ eps?: number }]
      | [mode: 'min' | 'max', factor: number, patience: number, threshold: number, threshold_mode: 'rel' | 'abs', options: {
        /** @default 0 */ cooldown?: number;
        /** @default 0 */ min_lr?: number | readonly number[];
        /** @default 1e-8 */ eps?: number }]
      | [mode: 'min' | 'max', factor: number, patience: number, threshold: number, options: {
        /** @default 'rel' */ threshold_mode?: 'rel' | 'abs';
        /** @default 0 */ cooldown?: number;
        /** @default 0 */ min_lr?: number | readonly number[];
        /** @default 1e-8 */ eps?: number }]
      | [mode: 'min' | 'max', factor: number, patience: number, options: {
        /** @default 0.0001 */ threshold?: number;
        /** @default 'rel' */ threshold_mode?: 'rel' | 'abs';
        /** @default 0 */ cooldown?: number;
        /** @default 0 */ min_lr?: number | readonly number[];
        /** @default 1e-8 */ eps?: number }]
      | [mode: 'min' | 'max', factor: number, options: {
        /** @default 10 */ patience?: number;
        /** @default 0.0001 */ threshold?: number;
        /** @default 'rel' */ threshold_mode?: 'rel' | 'abs';
        /** @default 0 */ cooldown?: number;
        /** @default 0 */ min_lr?: number | readonly number[];
        /** @default 1e-8 */ eps?: number }]
      | [mode: 'min' | 'max', options: {
        /** @default 0.1 */ factor?: number;
        /** @default 10 */ patience?: number;
        /** @default 0.0001 */ threshold?: number;
        /** @default 'rel' */ threshold_mode?: 'rel' | 'abs';
        /** @default 0 */ cooldown?: number;
        /** @default 0 */ min_lr?: number | readonly number[];
        /** @default 1e-8 */ eps?: number }]
      | [options: {
        /** @default 'min' */ mode?: 'min' | 'max';
        /** @default 0.1 */ factor?: number;
        /** @default 10 */ patience?: number;
        /** @default 0.0001 */ threshold?: number;
        /** @default 'rel' */ threshold_mode?: 'rel' | 'abs';
        /** @default 0 */ cooldown?: number;
        /** @default 0 */ min_lr?: number | readonly number[];
        /** @default 1e-8 */ eps?: number }];
    values: { mode: 'min' | 'max'; factor: number; patience: number; threshold: number; threshold_mode: 'rel' | 'abs'; cooldown: number; min_lr: number | readonly number[]; eps: number };
  };
  'ReduceLROnPlateau.step': {
    args:
      | [metrics: Custom['metrics'], epoch?: number | null]
      | [metrics: Custom['metrics'], options: {
        /** @default null */ epoch?: number | null }]
      | [options: { metrics: Custom['metrics'];
        /** @default null */ epoch?: number | null }];
    values: { metrics: Custom['metrics']; epoch: number | null };
  };
  'LRScheduler.step': {
    args:
      | [epoch?: number | null]
      | [options: {
        /** @default null */ epoch?: number | null }];
    values: { epoch: number | null };
  };
  'SGD': {
    args:
      | [lr?: FloatLike, momentum?: number, dampening?: number, weight_decay?: number, nesterov?: boolean, options?: {
        /** @default false */ maximize?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, momentum: number, dampening: number, weight_decay: number, options: {
        /** @default false */ nesterov?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, momentum: number, dampening: number, options: {
        /** @default 0 */ weight_decay?: number;
        /** @default false */ nesterov?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, momentum: number, options: {
        /** @default 0 */ dampening?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default false */ nesterov?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [lr: FloatLike, options: {
        /** @default 0 */ momentum?: number;
        /** @default 0 */ dampening?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default false */ nesterov?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }]
      | [options: {
        /** @default 0.001 */ lr?: FloatLike;
        /** @default 0 */ momentum?: number;
        /** @default 0 */ dampening?: number;
        /** @default 0 */ weight_decay?: number;
        /** @default false */ nesterov?: boolean;
        /** @default false */ maximize?: boolean;
        /** @default null */ foreach?: boolean | null;
        /** @default false */ differentiable?: boolean;
        /** @default null */ fused?: boolean | null }];
    values: { lr: number; momentum: number; dampening: number; weight_decay: number; nesterov: boolean; maximize: boolean; foreach: boolean | null; differentiable: boolean; fused: boolean | null };
  };
  'get_ema_avg_fn': {
    args:
      | [decay?: number]
      | [options: {
        /** @default 0.999 */ decay?: number }];
    values: { decay: number };
  };
  'AveragedModel': {
    args:
      | [model: Custom['model'], device?: DeviceLike | null, avg_fn?: Custom['avg_fn'] | null, multi_avg_fn?: Custom['multi_avg_fn'] | null, use_buffers?: boolean]
      | [model: Custom['model'], device: DeviceLike | null, avg_fn: Custom['avg_fn'] | null, multi_avg_fn: Custom['multi_avg_fn'] | null, options: {
        /** @default false */ use_buffers?: boolean }]
      | [model: Custom['model'], device: DeviceLike | null, avg_fn: Custom['avg_fn'] | null, options: {
        /** @default null */ multi_avg_fn?: Custom['multi_avg_fn'] | null;
        /** @default false */ use_buffers?: boolean }]
      | [model: Custom['model'], device: DeviceLike | null, options: {
        /** @default null */ avg_fn?: Custom['avg_fn'] | null;
        /** @default null */ multi_avg_fn?: Custom['multi_avg_fn'] | null;
        /** @default false */ use_buffers?: boolean }]
      | [model: Custom['model'], options: {
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ avg_fn?: Custom['avg_fn'] | null;
        /** @default null */ multi_avg_fn?: Custom['multi_avg_fn'] | null;
        /** @default false */ use_buffers?: boolean }]
      | [options: { model: Custom['model'];
        /** @default null */ device?: DeviceLike | null;
        /** @default null */ avg_fn?: Custom['avg_fn'] | null;
        /** @default null */ multi_avg_fn?: Custom['multi_avg_fn'] | null;
        /** @default false */ use_buffers?: boolean }];
    values: { model: Custom['model']; device: DeviceLike | null; avg_fn: Custom['avg_fn'] | null; multi_avg_fn: Custom['multi_avg_fn'] | null; use_buffers: boolean };
  };
  'update_bn': {
    args:
      | [loader: Custom['loader'], model: Custom['model'], device?: DeviceLike | null]
      | [loader: Custom['loader'], model: Custom['model'], options: {
        /** @default null */ device?: DeviceLike | null }]
      | [loader: Custom['loader'], options: { model: Custom['model'];
        /** @default null */ device?: DeviceLike | null }]
      | [options: { loader: Custom['loader']; model: Custom['model'];
        /** @default null */ device?: DeviceLike | null }];
    values: { loader: Custom['loader']; model: Custom['model']; device: DeviceLike | null };
  };
  'decision_boundary': {
    args:
      | [options?: {
        /** @default '' */ title?: string;
        /** @default 'x1' */ xlabel?: string;
        /** @default 'x2' */ ylabel?: string }];
    values: { title: string; xlabel: string; ylabel: string };
  };
  'confusion_matrix': {
    args:
      | [options?: {
        /** @default null */ classes?: readonly string[] | null;
        /** @default '' */ title?: string }];
    values: { classes: readonly string[] | null; title: string };
  };
  'curves': {
    args:
      | [metric?: string, options?: {
        /** @default '' */ title?: string;
        /** @default false */ log_y?: boolean;
        /** @default null */ columns?: readonly string[] | null }]
      | [options: {
        /** @default 'loss' */ metric?: string;
        /** @default '' */ title?: string;
        /** @default false */ log_y?: boolean;
        /** @default null */ columns?: readonly string[] | null }];
    values: { metric: string; title: string; log_y: boolean; columns: readonly string[] | null };
  };
  'to_png': {
    args:
      | [scale?: number]
      | [options: {
        /** @default 2 */ scale?: number }];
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
      | [options?: {
        /** @default '' */ title?: string;
        /** @default 'x1' */ xlabel?: string;
        /** @default 'x2' */ ylabel?: string }];
    values: { title: string; xlabel: string; ylabel: string };
  };
  'Report': {
    args:
      | [title: string, options?: {
        /** @default 'runs' */ root?: string }]
      | [options: { title: string;
        /** @default 'runs' */ root?: string }];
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
      | [options?: {
        /** @default null */ fits?: Custom['fits'] | null;
        /** @default '' */ title?: string;
        /** @default 'x' */ xlabel?: string;
        /** @default 'y' */ ylabel?: string }];
    values: { fits: Custom['fits'] | null; title: string; xlabel: string; ylabel: string };
  };
  'load_file': {
    args:
      | [device?: DeviceLike]
      | [options: {
        /** @default 'cpu' */ device?: DeviceLike }];
    values: { device: DeviceLike };
  };
  'load': {
    args:
      | [map_location?: Custom['map_location'] | null, options?: {
        /** @default null */ weights_only?: boolean | null }]
      | [options: {
        /** @default null */ map_location?: Custom['map_location'] | null;
        /** @default null */ weights_only?: boolean | null }];
    values: { map_location: Custom['map_location'] | null; weights_only: boolean | null };
  };
  'cross_validate': {
    args:
      | [options?: {
        /** @default 5 */ k?: number;
        /** @default 32 */ batch_size?: number;
        /** @default true */ shuffle?: boolean;
        /** @default 0 */ seed?: number;
        /** @default null */ stratify?: Custom['stratify'] | null }];
    values: { k: number; batch_size: number; shuffle: boolean; seed: number; stratify: Custom['stratify'] | null };
  };
  'early_stopping': {
    args:
      | [options?: {
        /** @default 3 */ patience?: number;
        /** @default 0 */ min_delta?: number;
        /** @default null */ mode?: 'min' | 'max' | null;
        /** @default true */ restore_best?: boolean }];
    values: { patience: number; min_delta: number; mode: 'min' | 'max' | null; restore_best: boolean };
  };
  'evaluate': {
    args:
      | [loss_fn?: Custom['loss_fn'] | null, options?: {
        /** @default null */ metrics?: Custom['metrics'] | null }]
      | [options: {
        /** @default null */ loss_fn?: Custom['loss_fn'] | null;
        /** @default null */ metrics?: Custom['metrics'] | null }];
    values: { loss_fn: Custom['loss_fn'] | null; metrics: Custom['metrics'] | null };
  };
  'k_fold': {
    args:
      | [rows: number, k?: number, options?: {
        /** @default true */ shuffle?: boolean;
        /** @default 0 */ seed?: number;
        /** @default null */ stratify?: Custom['stratify'] | null }]
      | [rows: number, options: {
        /** @default 5 */ k?: number;
        /** @default true */ shuffle?: boolean;
        /** @default 0 */ seed?: number;
        /** @default null */ stratify?: Custom['stratify'] | null }]
      | [options: { rows: number;
        /** @default 5 */ k?: number;
        /** @default true */ shuffle?: boolean;
        /** @default 0 */ seed?: number;
        /** @default null */ stratify?: Custom['stratify'] | null }];
    values: { rows: number; k: number; shuffle: boolean; seed: number; stratify: Custom['stratify'] | null };
  };
  'History': {
    args:
      | [path?: string | null, options?: {
        /** @default false */ overwrite?: boolean }]
      | [options: {
        /** @default null */ path?: string | null;
        /** @default false */ overwrite?: boolean }];
    values: { path: string | null; overwrite: boolean };
  };
  'to_csv': {
    args:
      | [path?: string | null]
      | [options: {
        /** @default null */ path?: string | null }];
    values: { path: string | null };
  };
  'to_json': {
    args:
      | [path?: string | null]
      | [options: {
        /** @default null */ path?: string | null }];
    values: { path: string | null };
  };
  'accuracy': {
    args:
      | [logits: Tensor, target: Tensor]
      | [logits: Tensor, options: { target: Tensor }]
      | [options: { logits: Tensor; target: Tensor }];
    values: { logits: Tensor; target: Tensor };
  };
  'fit': {
    args:
      | [options: { loss_fn: Custom['loss_fn']; optimizer: Custom['optimizer'];
        /** @default 1 */ epochs?: number;
        /** @default null */ validation?: Custom['validation'] | null;
        /** @default null */ metrics?: Custom['metrics'] | null;
        /** @default null */ scheduler?: Custom['scheduler'] | null;
        /** @default null */ scheduler_interval?: 'epoch' | 'step' | null;
        /** @default null */ early_stopping?: Custom['early_stopping'] | null;
        /** @default null */ monitor?: string | null;
        /** @default [] */ callbacks?: readonly Custom['callbacks'][];
        /** @default null */ history?: Custom['history'] | null;
        /** @default null */ checkpoint?: string | null;
        /** @default false */ resume?: boolean;
        /** @default true */ progress?: boolean;
        /** @default '' */ label?: string;
        /** @default null */ autocast?: DType | null;
        /** @default null */ scaler?: Custom['scaler'] | null;
        /** @default null */ compile?: boolean | null }];
    values: { loss_fn: Custom['loss_fn']; optimizer: Custom['optimizer']; epochs: number; validation: Custom['validation'] | null; metrics: Custom['metrics'] | null; scheduler: Custom['scheduler'] | null; scheduler_interval: 'epoch' | 'step' | null; early_stopping: Custom['early_stopping'] | null; monitor: string | null; callbacks: readonly Custom['callbacks'][]; history: Custom['history'] | null; checkpoint: string | null; resume: boolean; progress: boolean; label: string; autocast: DType | null; scaler: Custom['scaler'] | null; compile: boolean | null };
  };
}
