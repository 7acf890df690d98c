// Scores over epochs.
import { ValueError } from '../core/errors.js';
import { describeValue } from '../core/kinds.js';
import { type Args, signature, type Values } from '../ops/signature.js';
import { History } from '../train/history.js';
import { colorBy, entries, finiteOrGap, type Named } from './data.js';
import { Figure } from './figure.js';

const parse = signature(
  'curves',
  "str metric='loss', *, str title='', bool log_y=false, str[]? columns=null",
);

/** Up to this many epochs, each has a dot, and a tick. */
const FEW_EPOCHS = 20;

interface Line {
  name: string;
  column: string;
  history: History;
}

function linesOf(call: string, history: History, { metric, columns }: Values<'curves'>): Line[] {
  if (!(history instanceof History)) {
    throw new TypeError(`${call}(): expected a History, not ${describeValue(history)}`);
  }
  const found =
    columns ?? history.columns.filter((name) => name === metric || name.endsWith(`_${metric}`));
  if (found.length > 0) return found.map((column) => ({ name: column, column, history }));
  throw new ValueError(
    `${call}(): the history has no '${metric}', only [${history.columns.join(', ')}]`,
  );
}

function chart(lines: Line[], { metric, title, log_y }: Values<'curves'>): Figure {
  const values = lines.flatMap(({ name, column, history }) => {
    const epochs = history.column('epoch');
    return history.column(column).map((value, index) => ({
      name,
      column,
      x: epochs[index],
      y: log_y && value <= 0 ? null : finiteOrGap(value),
    }));
  });
  const [names, columns] = (['name', 'column'] as const).map((key) => [
    ...new Set(lines.map((line) => line[key])),
  ]);
  const epochs = [...new Set(values.map(({ x }) => x))];
  const areFew = epochs.length <= FEW_EPOCHS;
  const needsDashes = lines.length > names.length;
  const strokeDash = {
    field: 'column',
    title: null,
    scale: { domain: columns },
    legend: { symbolType: 'stroke', symbolSize: 500, symbolStrokeWidth: 2 },
  };
  return new Figure(title, {
    data: { values },
    encoding: {
      x: {
        field: 'x',
        type: 'quantitative',
        title: 'epoch',
        scale: { zero: false, nice: false },
        axis: { format: ',d', ...(areFew ? { values: epochs } : { tickCount: 8 }) },
      },
      y: {
        field: 'y',
        type: 'quantitative',
        title: columns.length === 1 ? columns[0] : metric,
        scale: log_y ? { type: 'log', nice: false, padding: 8 } : { zero: false },
        ...(log_y && { axis: { format: '~g', tickCount: 6 } }),
      },
      color: colorBy(names),
    },
    layer: [
      { mark: 'line', encoding: needsDashes ? { strokeDash } : {} },
      ...(areFew ? [{ mark: { type: 'circle', opacity: 1 } } as const] : []),
    ],
  });
}

/**
 * One run's curves of a metric: for `'loss'`, the columns `loss`, `val_loss` and any other that
 * ends so, or else those in `columns`.
 *
 * @example await curves(history, 'accuracy').save('accuracy.png');
 */
export function curves(history: History, ...args: Args<'curves'>): Figure {
  const options = parse(args);
  return chart(linesOf('curves', history, options), options);
}

/**
 * The same curves for several runs, with a colour for each run and a dash for each column.
 *
 * @example compare_runs({ ReLU: first, Tanh: second }, 'val_loss')
 */
export function compare_runs(runs: Named<History>, ...args: Args<'curves'>): Figure {
  const options = parse(args);
  const lines = entries('compare_runs', runs).flatMap(([name, history]) =>
    linesOf('compare_runs', history, options).map((line) => ({ ...line, name })),
  );
  if (lines.length === 0) throw new ValueError('compare_runs(): there are no runs');
  return chart(lines, options);
}
