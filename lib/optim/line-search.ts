// Finds a step length that meets the strong Wolfe conditions: first a bracket around one, then
// narrower brackets (Nocedal and Wright, "Numerical Optimization", algorithms 3.5 and 3.6).
import type { Tensor } from '../core/handles.js';

/** The objective at `t` steps along the search direction. */
export interface Probe {
  t: number;
  loss: number;
  grad: Tensor;
  /** The derivative of the loss by `t`. */
  slope: number;
}

export interface Search {
  /** At `t` = 0. */
  origin: Probe;
  probe: (t: number) => Probe;
  /** How many probes may follow the first. */
  budget: number;
  /** The largest size of an element of the direction. */
  reach: number;
}

const SUFFICIENT_DECREASE = 1e-4;
const CURVATURE = 0.9;
const SMALLEST_MOVE = 1e-9;

/** The minimum, within bounds, of the cubic that has both probes' losses and slopes. */
function cubicMinimum(a: Probe, b: Probe, lowest: number, highest: number): number {
  const bend = a.slope + b.slope - (3 * (a.loss - b.loss)) / (a.t - b.t);
  const root = Math.sqrt(bend ** 2 - a.slope * b.slope);
  if (Number.isNaN(root)) return (lowest + highest) / 2;
  const [left, right] = a.t <= b.t ? [a, b] : [b, a];
  const part = (right.slope + root - bend) / (right.slope - left.slope + 2 * root);
  return Math.min(Math.max(right.t - (right.t - left.t) * part, lowest), highest);
}

const isTooHigh = ({ origin }: Search, { t, loss }: Probe): boolean =>
  loss > origin.loss + SUFFICIENT_DECREASE * t * origin.slope;

const isFlatEnough = ({ origin }: Search, { slope }: Probe): boolean =>
  Math.abs(slope) <= -CURVATURE * origin.slope;

const lowerFirst = (a: Probe, b: Probe): [Probe, Probe] => (a.loss <= b.loss ? [a, b] : [b, a]);

function narrow(search: Search, ends: [Probe, Probe], budget: number): Probe {
  let [low, high] = lowerFirst(...ends);
  let wasNearEnd = false;
  for (; budget > 0; budget--) {
    const [left, right] = [Math.min(low.t, high.t), Math.max(low.t, high.t)];
    if ((right - left) * search.reach < SMALLEST_MOVE) break;
    let t = cubicMinimum(low, high, left, right);

    // A probe beside an end hardly narrows the bracket, so it is not allowed twice running.
    const margin = 0.1 * (right - left);
    const isNearEnd = Math.min(right - t, t - left) < margin;
    const isPushedIn: boolean = isNearEnd && (wasNearEnd || t >= right || t <= left);
    if (isPushedIn) t = right - t < t - left ? right - margin : left + margin;
    wasNearEnd = isNearEnd && !isPushedIn;

    const found = search.probe(t);
    if (isTooHigh(search, found) || found.loss >= low.loss) {
      [low, high] = lowerFirst(low, found);
      continue;
    }
    if (isFlatEnough(search, found)) return found;
    if (found.slope * (high.t - low.t) >= 0) high = low;
    low = found;
  }
  return low;
}

export function strongWolfe(search: Search, firstGuess: number): Probe {
  let previous = search.origin;
  let current = search.probe(firstGuess);
  for (let used = 0; used < search.budget; used++) {
    const overshot = isTooHigh(search, current) || (used > 1 && current.loss >= previous.loss);
    if (!overshot && isFlatEnough(search, current)) return current;
    if (overshot || current.slope >= 0) {
      return narrow(search, [previous, current], search.budget - used);
    }
    const nearest = current.t + 0.01 * (current.t - previous.t);
    const t = cubicMinimum(previous, current, nearest, current.t * 10);
    [previous, current] = [current, search.probe(t)];
  }
  return lowerFirst(search.origin, current)[0];
}
