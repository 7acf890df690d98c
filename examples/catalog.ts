// The examples that `npm start` knows. One line adds another.
import { activations } from './activations.js';
import { architecture } from './architecture.js';
import type { Experiment } from './common/experiment.js';
import { reported } from './common/standalone.js';
import { dropout } from './dropout.js';
import { gates } from './gates.js';
import { kfold } from './kfold.js';
import { l2 } from './l2.js';
import { mnist } from './mnist.js';
import { cnn } from './models/cnn.js';
import { gpt } from './models/gpt.js';
import { lstm } from './models/lstm.js';
import { vae } from './models/vae.js';
import { binary, regression } from './one-layer.js';
import { perceptron } from './perceptron.js';
import { temperature } from './temperature.js';

export interface Example {
  about: string;
  run: (experiment: Experiment) => unknown;
  /** Left out of `all`. */
  separate?: boolean;
}

export const EXAMPLES: Record<string, Example> = {
  gates: { run: gates, about: 'A perceptron learns AND, OR and NOT; XOR takes a hidden layer' },
  perceptron: { run: perceptron, about: 'A boundary between two clouds, update by update' },
  temperature: { run: temperature, about: 'A line and two small networks fit a thermometer' },
  mnist: { run: mnist, about: 'Handwritten digits, with modules and by hand' },
  binary: { run: binary, about: 'Logistic regression on two normal classes' },
  regression: { run: regression, about: 'Linear regression on 500 features' },
  activations: { run: activations, about: 'Five activations in the MNIST network' },
  architecture: { run: architecture, about: 'Depths and widths on MNIST' },
  dropout: { run: dropout, about: 'Dropout from 0 to 0.6 on MNIST' },
  l2: { run: l2, about: 'An L2 penalty and weight decay on MNIST' },
  kfold: { run: kfold, about: 'Ten-fold cross-validation on all three data sets' },
  lstm: { run: reported(lstm), about: 'An LSTM forecasts the weather', separate: true },
  gpt: { run: reported(gpt), about: 'A small GPT writes one-line stories', separate: true },
  cnn: { run: reported(cnn), about: 'A convolutional network on MNIST', separate: true },
  vae: { run: reported(vae), about: 'A variational autoencoder draws digits', separate: true },
};

/** What runs when no name is given. */
export const DEFAULT = ['temperature', 'mnist'];
