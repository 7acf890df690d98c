export { type Layer, ModuleList, Sequential } from './sequences.js';
