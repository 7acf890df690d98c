export { type Collated, default_collate } from './collate.js';
export { DataLoader } from './dataloader.js';
export { type Dataset, TensorDataset } from './dataset.js';
