export { ModuleDict, ParameterDict } from './dictionaries.js';
export { type Layer, ModuleList, ParameterList, Sequential } from './sequences.js';
