export * from './adagrad.js';
export * from './adam.js';
export {
  Optimizer,
  type OptimizerStateDict,
  type ParamGroup,
  type ParamsInput,
} from './optimizer.js';
export * from './sgd.js';
