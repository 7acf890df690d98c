export { progress, ProgressBar } from './progress.js';
