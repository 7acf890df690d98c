import { is_tensor, type Tensor } from '../../core/handles.js';
import { describeValue } from '../../core/kinds.js';

/** One tensor, or several, such as `net.parameters()`. */
export type Tensors = Tensor | Iterable<Tensor>;

export function tensorList(call: string, given: Tensors): Tensor[] {
  const isIterable = !is_tensor(given) && typeof given?.[Symbol.iterator] === 'function';
  const items: unknown[] = isIterable ? [...given] : [given];
  if (items.every(is_tensor)) return items;
  const wrong = items.find((item) => !is_tensor(item));
  throw new TypeError(
    `${call}(): expected tensors, such as net.parameters(), but got ${describeValue(wrong)}`,
  );
}
