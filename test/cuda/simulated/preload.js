// `node --import ./test/cuda/simulated/preload.js script` runs a script with simulated GPUs.
import { buildSimulator } from './build.js';

process.dlopen({ exports: {} }, await buildSimulator());
