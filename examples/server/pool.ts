import { Worker } from 'node:worker_threads';
import type { Prediction, Weights } from './model.js';

const MOST_WAITING = 256;

// A worker does not inherit tsx. Compiled code would pass the worker's URL itself.
const ENTRY = JSON.stringify(new URL('worker.ts', import.meta.url));
const TSX = JSON.stringify(import.meta.resolve('tsx/esm/api'));
const BOOT = `import(${TSX}).then((tsx) => tsx.register() && import(${ENTRY}))`;

interface Job {
  resolve: (prediction: Prediction) => void;
  reject: (error: Error) => void;
}

/** A worker, started when it is first needed and again after it has failed. */
class Lane {
  readonly jobs: Job[] = [];
  #worker: Worker | undefined;

  constructor(readonly weights: Weights) {}

  #start(): Worker {
    return new Worker(BOOT, { eval: true, workerData: this.weights })
      .on('message', (prediction: Prediction) => this.jobs.shift()?.resolve(prediction))
      .on('error', console.error)
      .on('exit', () => {
        this.#worker = undefined;
        for (const job of this.jobs.splice(0)) job.reject(new Error('the worker failed'));
      });
  }

  predict(pixels: Uint8Array): Promise<Prediction> {
    (this.#worker ??= this.#start()).postMessage(pixels);
    return new Promise((resolve, reject) => this.jobs.push({ resolve, reject }));
  }
}

export class Pool {
  readonly #lanes: Lane[];

  constructor(weights: Weights, size: number) {
    this.#lanes = Array.from({ length: size }, () => new Lane(weights));
  }

  /** Gives the work to the least busy worker, or returns `undefined` if all have enough. */
  predict(pixels: Uint8Array): Promise<Prediction> | undefined {
    const lane = this.#lanes.reduce((a, b) => (b.jobs.length < a.jobs.length ? b : a));
    return lane.jobs.length < MOST_WAITING ? lane.predict(pixels) : undefined;
  }
}
