// Labelled points in the plane, on which boundaries are drawn.
import { ValueError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { colorBy, type Numbers, numbers } from './data.js';

export type Range = [low: number, high: number];

const MARGIN = 0.15;

function rangeOf(values: number[]): Range {
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  const margin = (high - low || 1) * MARGIN;
  return [low - margin, high + margin];
}

export class Plane {
  readonly points: { x: number; y: number; name: string }[];
  readonly x: Range;
  readonly y: Range;
  readonly #labels: number[];

  constructor(call: string, points: Tensor, labels: Numbers) {
    this.#labels = numbers(call, labels);
    const count = this.#labels.length;
    if (!is_tensor(points) || count === 0 || points.shape.join() !== `${count},2`) {
      const got = is_tensor(points) ? `[${points.shape.join(', ')}]` : describeValue(points);
      throw new ValueError(
        `${call}(): expected a tensor [N, 2] of points and N labels, not ${got} and ${count}`,
      );
    }
    const [xs, ys] = [0, 1].map((column) => numbers(call, points.select(1, column)));
    if (![xs, ys].every((values) => values.every(Number.isFinite))) {
      throw new ValueError(`${call}(): the points hold NaN or infinity`);
    }
    this.points = this.#labels.map((label, i) => ({ x: xs[i], y: ys[i], name: String(label) }));
    this.x = rangeOf(xs);
    this.y = rangeOf(ys);
  }

  /** The axes, for all layers. */
  axes(xlabel: string, ylabel: string): { x: Axis; y: Axis } {
    const axis = (field: 'x' | 'y', title: string): Axis => ({
      field,
      title,
      type: 'quantitative',
      scale: { domain: this[field], nice: false, zero: false },
      axis: { grid: false, tickCount: 8 },
    });
    return { x: axis('x', xlabel), y: axis('y', ylabel) };
  }

  /** A colour for each label, and for any other class that is predicted. */
  color(predicted: readonly number[] = []): ReturnType<typeof colorBy> {
    const classes = [...new Set([...this.#labels, ...predicted])].sort((a, b) => a - b);
    return colorBy(classes.map(String));
  }
}

export const DOT = {
  type: 'circle',
  size: 70,
  opacity: 1,
  stroke: 'white',
  strokeWidth: 1,
} as const;

interface Axis {
  field: string;
  title: string;
  type: 'quantitative';
  scale: { domain: Range; nice: boolean; zero: boolean };
  axis: { grid: boolean; tickCount: number };
}
