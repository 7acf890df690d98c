export * from './adadelta.js';
export * from './adagrad.js';
export * from './adam.js';
export * from './adam-variants.js';
export * from './lbfgs.js';
export {
  Optimizer,
  type OptimizerStateDict,
  type ParamGroup,
  type ParamsInput,
} from './optimizer.js';
export * from './rmsprop.js';
export * as lr_scheduler from './schedulers/index.js';
export * from './sgd.js';
export * as swa_utils from './swa-utils.js';
