export { decision_boundary } from './boundary.js';
export { confusion_matrix } from './confusion.js';
export { compare_runs, curves } from './curves.js';
export type { Named, Numbers } from './data.js';
export type { Figure } from './figure.js';
export { perceptron_animation, type Update } from './perceptron.js';
export { Report } from './report.js';
export { scatter_plot, type Series } from './scatter.js';
