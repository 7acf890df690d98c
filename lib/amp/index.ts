export { autocast, type AutocastOptions } from './autocast.js';
export { GradScaler, type GradScalerState } from './grad-scaler.js';
