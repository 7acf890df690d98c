export type { FunctionCtx } from './context.js';
export { backward, grad } from './engine.js';
export { Function } from './function.js';
export { gradcheck } from './gradcheck.js';
