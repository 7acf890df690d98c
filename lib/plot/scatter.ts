import { describeValue } from '../core/kinds.js';
import { type Args, signature } from '../ops/signature.js';
import { colorBy, entries, finiteOrGap, type Named, type Numbers, paired } from './data.js';
import { Figure } from './figure.js';

/** Sets of points by name, each as `[x, y]`. */
export type Series = Named<readonly [x: Numbers, y: Numbers]>;

const parse = signature(
  'scatter_plot',
  "*, custom? fits=null, str title='', str xlabel='x', str ylabel='y'",
);

function rowsOf(series: Series): { name: string; x: number | null; y: number | null }[] {
  return entries('scatter_plot', series).flatMap(([name, pair]) => {
    if (!Array.isArray(pair) || pair.length !== 2) {
      throw new TypeError(`scatter_plot(): '${name}' must be [x, y], not ${describeValue(pair)}`);
    }
    return paired('scatter_plot', pair[0], pair[1]).map(([x, y]) => ({
      name,
      x: finiteOrGap(x),
      y: finiteOrGap(y),
    }));
  });
}

/**
 * Points, and the curves in `fits` drawn through them.
 *
 * @example scatter_plot({ measured: [x, y] }, { fits: { linear: [grid, net(grid)] } })
 */
export function scatter_plot(
  points: Series,
  ...args: Args<'scatter_plot', { fits: Series }>
): Figure {
  const { fits, title, xlabel, ylabel } = parse<{ fits: Series }>(args);
  const [dots, lines] = [rowsOf(points), rowsOf(fits ?? {})];
  const names = [...new Set([...dots, ...lines].map(({ name }) => name))];
  return new Figure(title, {
    encoding: {
      x: { field: 'x', type: 'quantitative', title: xlabel, scale: { zero: false } },
      y: { field: 'y', type: 'quantitative', title: ylabel, scale: { zero: false } },
      color: colorBy(names),
    },
    layer: [
      { data: { values: lines }, mark: 'line' },
      { data: { values: dots }, mark: { type: 'circle', size: 60, opacity: 1 } },
    ],
  });
}
