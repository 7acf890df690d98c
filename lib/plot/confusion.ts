import { ValueError } from '../core/errors.js';
import { type Args, signature } from '../ops/signature.js';
import { type Numbers, paired } from './data.js';
import { Figure } from './figure.js';

const parse = signature('confusion_matrix', "*, str[]? classes=null, str title=''");

const MOST_CLASSES = 100;

/**
 * How often each actual class (a row) was given each predicted class (a column). Both hold class
 * indices, which `classes` may name.
 *
 * @example confusion_matrix(net(images).argmax(1), labels)
 */
export function confusion_matrix(
  predicted: Numbers,
  actual: Numbers,
  ...args: Args<'confusion_matrix'>
): Figure {
  const { classes, title } = parse(args);
  const pairs = paired('confusion_matrix', predicted, actual);
  const indices = pairs.flat();
  const size = classes?.length ?? indices.reduce((most, index) => Math.max(most, index + 1), 1);
  const stranger = indices.find((index) => !Number.isInteger(index) || index < 0 || index >= size);
  if (stranger !== undefined) {
    throw new ValueError(`confusion_matrix(): ${stranger} is not the index of a class`);
  }
  if (size > MOST_CLASSES) {
    throw new ValueError(
      `confusion_matrix(): it draws at most ${MOST_CLASSES} classes, not ${size}`,
    );
  }
  const names = classes ? [...classes] : Array.from({ length: size }, (_, index) => String(index));
  if (new Set(names).size < size)
    throw new ValueError('confusion_matrix(): two classes have one name');

  const cells = names.flatMap((row) => names.map((column) => ({ row, column, count: 0 })));
  for (const [column, row] of pairs) cells[row * size + column].count++;
  const largest = Math.max(1, ...cells.map(({ count }) => count));
  const step = Math.max(34, 8 * String(largest).length + 8);
  const areShort = names.every((name) => name.length <= 4);
  const scale = { domain: names };
  return new Figure(title, {
    data: {
      values: cells.map((cell) => ({ ...cell, ink: cell.count > largest / 2 ? 'white' : 'black' })),
    },
    width: { step },
    height: { step },
    encoding: {
      x: {
        field: 'column',
        type: 'nominal',
        title: 'predicted',
        scale,
        axis: { labelAngle: areShort ? 0 : -45 },
      },
      y: { field: 'row', type: 'nominal', title: 'actual', scale },
    },
    layer: [
      {
        mark: 'rect',
        encoding: {
          fill: {
            field: 'count',
            type: 'quantitative',
            scale: { domain: [0, largest], range: ['#f7fbff', '#08519c'] },
            legend: null,
          },
        },
      },
      {
        mark: { type: 'text', fontSize: 12 },
        encoding: { text: { field: 'count' }, color: { field: 'ink', scale: null } },
      },
    ],
  });
}
