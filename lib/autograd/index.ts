export { backward, grad } from './engine.js';
