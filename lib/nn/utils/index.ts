export * from './clipping.js';
export { deepcopy } from './copy.js';
export * as rnn from './rnn.js';
export * from './vectors.js';
