import { no_grad } from '../autograd/modes.js';
import { get_default_dtype } from '../ops/runtime.js';
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { tensor } from '../ops/creation.js';
import { type Args, signature } from '../ops/signature.js';
import { type Numbers, numbers } from './data.js';
import { Figure } from './figure.js';
import { DOT, Plane, type Range } from './plane.js';

const parse = signature('decision_boundary', "*, str title='', str xlabel='x1', str ylabel='x2'");

/** Cells along each side of the grid. */
const CELLS = 150;
const MOST_CLASSES = 20;

/** The place that is `cell` cells into the range. */
const at = ([low, high]: Range, cell: number): number => low + ((high - low) * cell) / CELLS;

/** One rectangle for each stretch of a row that has one class. */
function regions(plane: Plane, classes: number[]): object[] {
  const found = [];
  for (let start = 0, end = 1; end <= classes.length; end++) {
    if (end % CELLS > 0 && classes[end] === classes[start]) continue;
    const row = Math.floor(start / CELLS);
    const [x, x2] = [start, end].map((cell) => at(plane.x, cell - row * CELLS));
    found.push({
      name: String(classes[start]),
      x,
      x2,
      y: at(plane.y, row),
      y2: at(plane.y, row + 1),
    });
    start = end;
  }
  return found;
}

/**
 * Points `[N, 2]` on a plane coloured by the class that `predict` gives each row of a batch.
 *
 * @example decision_boundary((x) => net(x).argmax(1), points, labels)
 */
export function decision_boundary(
  predict: (points: Tensor) => Tensor,
  points: Tensor,
  labels: Numbers,
  ...args: Args<'decision_boundary'>
): Figure {
  const { title, xlabel, ylabel } = parse(args);
  const plane = new Plane('decision_boundary', points, labels);
  const centres = Array.from({ length: CELLS ** 2 }, (_, cell) => [
    at(plane.x, (cell % CELLS) + 0.5),
    at(plane.y, Math.floor(cell / CELLS) + 0.5),
  ]);
  const dtype = points.is_floating_point() ? points.dtype : get_default_dtype();
  const grid = tensor(centres, { dtype, device: points.device });
  const classes = numbers(
    'decision_boundary',
    no_grad(() => predict(grid)),
  );
  if (
    classes.length !== centres.length ||
    !classes.every(Number.isInteger) ||
    new Set(classes).size > MOST_CLASSES
  ) {
    throw new ValueError(
      `decision_boundary(): predict must give one of at most ${MOST_CLASSES} whole-number classes for each point, as logits.argmax(1) or logits.gt(0) does`,
    );
  }
  return new Figure(title, {
    encoding: { ...plane.axes(xlabel, ylabel), color: plane.color(classes) },
    layer: [
      {
        data: { values: regions(plane, classes) },
        mark: { type: 'rect', fillOpacity: 0.25 },
        encoding: { x2: { field: 'x2' }, y2: { field: 'y2' } },
      },
      { data: { values: plane.points }, mark: DOT },
    ],
  });
}
