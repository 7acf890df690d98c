export * from './composite.js';
export { CosineAnnealingLR, CosineAnnealingWarmRestarts } from './cosine.js';
export * from './cyclic.js';
export * from './decay.js';
export * from './lambda.js';
export * from './plateau.js';
export { LRScheduler, type Scheduled, type SchedulerStateDict } from './scheduler.js';
