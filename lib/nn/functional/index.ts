export * from './activation.js';
export { dropout } from './dropout.js';
export * from './linear.js';
export * from './loss.js';
export * from './attention.js';
