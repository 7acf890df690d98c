export type { Indices } from './arguments.js';
export { BatchSampler } from './batch-sampler.js';
export { type Collated, type Converted, default_collate, default_convert } from './collate.js';
export { ChainDataset, ConcatDataset, random_split, Subset } from './combined.js';
export { DataLoader, get_worker_info } from './dataloader.js';
export { Dataset, type Indexed, IterableDataset, TensorDataset } from './dataset.js';
export {
  DistributedSampler,
  RandomSampler,
  Sampler,
  SequentialSampler,
  SubsetRandomSampler,
  WeightedRandomSampler,
} from './sampler.js';
