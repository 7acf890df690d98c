// Some calls loop as often as an argument says, in Python too. A vast count asks them for honest
// work, which the fuzzer could not tell from a hang.
import { render } from './values.js';

/** Targets, each with the parameters that set its number of rounds. */
const LOOPS = [
  [/LBFGS$/, /^max_(iter|eval)$/],
  [/_lowrank$/, /^niter$/],
  [/_polynomial_|(^|\.)diff$/, /^n$/],
  [/\.bilinear$/, /^weight$/],
  [/RNN|LSTM|GRU|Transformer/, /^num_.*layers$/],
  [/init\.(sparse|dirac)_$/, /^tensor$/],
  [/cosine_?similarity$/i, /./],
  [/Dataset$/, /^datasets$/],
];
const VAST = /\*\*|\de\d|Infinity/;

export const asksForVastWork = (name, { form, given }) =>
  LOOPS.some(
    ([target, counts]) =>
      target.test(name) &&
      form.parameters.some((one, i) => counts.test(one.name) && VAST.test(render(given[i]))),
  );
