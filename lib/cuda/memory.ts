// The figures of libtorch's caching allocator. They count dead tensors until these are collected.
import { collectAll } from '../core/collector.js';
import { native } from '../core/dispatch.js';
import { type GpuArgs, gpuIn, is_available, ofGpu } from './devices.js';

const readStats = ofGpu<[string[], number[]]>('cuda_memory_stats', 'memory_stats');
const emptyCache = native<() => void>('typetorch::cuda_empty_cache', 'empty_cache');

/** The allocator's counters, under names such as `'allocated_bytes.all.peak'`. None without a GPU. */
export function memory_stats(...args: GpuArgs): Record<string, number> {
  const gpu = gpuIn('memory_stats', args);
  const [names, values] = is_available() ? readStats(gpu) : [[], []];
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}

const statistic =
  (name: string) =>
  (...args: GpuArgs): number =>
    memory_stats(...args)[name] ?? 0;

/** The bytes that tensors hold. */
export const memory_allocated = statistic('allocated_bytes.all.current');

/** The most bytes that tensors have held since `reset_peak_memory_stats`. */
export const max_memory_allocated = statistic('allocated_bytes.all.peak');

/** The bytes that libtorch has taken from the driver, whether they are in use or kept for reuse. */
export const memory_reserved = statistic('reserved_bytes.all.current');

/** The most bytes that libtorch has had from the driver since `reset_peak_memory_stats`. */
export const max_memory_reserved = statistic('reserved_bytes.all.peak');

/** Starts the peaks afresh from the current values. */
export const reset_peak_memory_stats = ofGpu<void>(
  'cuda_reset_peak_stats',
  'reset_peak_memory_stats',
);

/** Sets the running totals to zero. */
export const reset_accumulated_memory_stats = ofGpu<void>(
  'cuda_reset_accumulated_stats',
  'reset_accumulated_memory_stats',
);

/** The GPU's free and total bytes, as the driver sees them. */
export const mem_get_info = ofGpu<[free: number, total: number]>(
  'cuda_memory_info',
  'mem_get_info',
);

/** Collects dead tensors, and gives the memory that is not in use back to the driver. */
export function empty_cache(): void {
  collectAll();
  emptyCache();
}
