export { DistributedDataParallel } from './distributed.js';
