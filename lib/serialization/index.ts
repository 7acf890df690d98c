export { load } from './load.js';
export type { MapLocation } from './placement.js';
export { save } from './save.js';
