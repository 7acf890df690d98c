// An animated SVG: every frame is drawn, and a style sheet shows one at a time.
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { type Args, signature } from '../ops/signature.js';
import { type Numbers, numbers } from './data.js';
import { Figure } from './figure.js';
import { DOT, Plane } from './plane.js';

/** One step of a perceptron. */
export interface Update {
  /** `[w1, w2, bias]` after the step. */
  weights: Numbers;
  /** The row of the point that caused it. */
  row: number;
}

const parse = signature(
  'perceptron_animation',
  "*, str title='', str xlabel='x1', str ylabel='x2'",
);

const MOST_UPDATES = 5000;
const SECONDS = { frame: 0.6, allFrames: 30, pause: 2 };

/** The line where `a x + b y + c` is zero, long enough to cross the whole plane. */
function segment({ x, y }: Plane, [a, b, c]: number[]): Record<'x' | 'y' | 'x2' | 'y2', number> {
  const norm = Math.hypot(a, b);
  if (norm === 0) return { x: x[0], y: y[0], x2: x[0], y2: y[0] };
  const reach = Math.hypot(x[1] - x[0], y[1] - y[0]);
  const distance = (a * x[0] + b * y[0] + c) / norm;
  const [nearX, nearY] = [x[0] - (distance * a) / norm, y[0] - (distance * b) / norm];
  const [alongX, alongY] = [(-b * reach) / norm, (a * reach) / norm];
  return { x: nearX - alongX, y: nearY - alongY, x2: nearX + alongX, y2: nearY + alongY };
}

/** Shows the children of each `frames` layer in turn, and lingers on the last. */
function animation(count: number): string {
  const frame = Math.min(SECONDS.frame, SECONDS.allFrames / count);
  const total = count * frame + SECONDS.pause;
  const marks = '[class*=frames_]>*';
  const visibleFor = (name: string, seconds: number): string =>
    `@keyframes ${name}{0%{opacity:1}${((100 * seconds) / total).toFixed(5)}%,100%{opacity:0}}`;
  const delays = Array.from(
    { length: count },
    (_, index) =>
      `${marks}:nth-child(${index + 1}){animation-delay:${(index * frame).toFixed(4)}s}`,
  );
  return [
    visibleFor('frame', frame),
    visibleFor('last', frame + SECONDS.pause),
    `${marks}{opacity:0;animation:frame ${total.toFixed(4)}s step-end infinite}`,
    `${marks}:last-child{animation-name:last}`,
    ...delays,
  ].join('\n');
}

/**
 * A linear boundary that moves update by update, with a ring round the point that moved it. The SVG
 * is animated; the PNG shows the last boundary over a faint trail of the others.
 */
export function perceptron_animation(
  updates: readonly Update[],
  points: Tensor,
  labels: Numbers,
  ...args: Args<'perceptron_animation'>
): Figure {
  const call = 'perceptron_animation';
  const { title, xlabel, ylabel } = parse(args);
  const plane = new Plane(call, points, labels);
  if (!(updates.length >= 1 && updates.length <= MOST_UPDATES)) {
    throw new ValueError(`${call}(): it takes 1 to ${MOST_UPDATES} updates, not ${updates.length}`);
  }
  const frames = updates.map(({ weights, row }, index) => {
    const line = numbers(call, weights);
    if (line.length !== 3 || !line.every(Number.isFinite) || !plane.points[row]) {
      throw new ValueError(
        `${call}(): update ${index + 1} needs three finite weights and the row of a point`,
      );
    }
    const isLast = index === updates.length - 1;
    return {
      line: { ...segment(plane, line), opacity: isLast ? 1 : 0.12 },
      ring: {
        ...plane.points[row],
        opacity: Number(isLast),
        text: `update ${index + 1} of ${updates.length}`,
      },
    };
  });
  const opacity = { field: 'opacity', type: 'quantitative', scale: null } as const;
  const rings = { values: frames.map(({ ring }) => ring) };
  return new Figure(
    title,
    {
      encoding: plane.axes(xlabel, ylabel),
      layer: [
        { data: { values: plane.points }, mark: DOT, encoding: { color: plane.color() } },
        {
          name: 'frames_line',
          data: { values: frames.map(({ line }) => line) },
          mark: { type: 'rule', clip: true, strokeWidth: 2 },
          encoding: { x2: { field: 'x2' }, y2: { field: 'y2' }, opacity },
        },
        {
          name: 'frames_ring',
          data: rings,
          mark: { type: 'point', size: 260, stroke: 'black' },
          encoding: { opacity },
        },
        {
          name: 'frames_caption',
          data: rings,
          mark: { type: 'text', align: 'right', fontSize: 13, dy: 28 },
          encoding: {
            x: { value: 'width' },
            y: { value: 'height' },
            text: { field: 'text' },
            opacity,
          },
        },
      ],
    },
    animation(updates.length),
  );
}
