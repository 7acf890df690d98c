// Answers each message with a prediction, in the order of arrival.
import { parentPort, workerData } from 'node:worker_threads';
import * as torch from 'typetorch';
import { classifier, type Weights } from './model.js';

// The workers already keep every processor busy.
torch.set_num_threads(1);
const classify = classifier(workerData as Weights);
parentPort!.on('message', (pixels: Uint8Array) => parentPort!.postMessage(classify(pixels)));
