// The examples in models/ stand alone, and know nothing of reports. This writes theirs.
import { scatter_plot } from 'typetorch/plot';
import type { Experiment, Options } from './experiment.js';

type Train = (options: Options) => { losses: number[] };

export const reported =
  (train: Train) =>
  async ({ name, options, report }: Experiment): Promise<void> => {
    if (options.rows !== undefined) console.log('(not used here: rows)');
    const { losses, ...results } = train(options);
    const scores = Object.entries(results).filter(([, value]) => typeof value === 'number');
    report.table(`${name}: result`, [
      { steps: losses.length, last_loss: losses.at(-1), ...Object.fromEntries(scores) },
    ]);
    const fits = { training: [losses.map((_, step) => step + 1), losses] as const };
    const labels = { title: `${name}: loss`, xlabel: 'step', ylabel: 'loss' };
    await report.figure(scatter_plot({}, { fits, ...labels }));
  };
