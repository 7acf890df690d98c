// What the containers share: reading what they are given, and printing parameters.
import { ValueError } from '../../core/errors.js';
import { is_tensor } from '../../core/handles.js';
import { describeValue, isPlainObject } from '../../core/kinds.js';
import { isIntegerLike, type Kind, MODULE, type Named, PARAMETER } from '../members.js';
import type { Module } from '../module.js';
import { Parameter } from '../parameter.js';

/** A Map, or an array of `[name, item]` pairs. */
export type Pairs<Item> = ReadonlyMap<string, Item> | readonly (readonly [string, Item])[];

/** As in Python, a container of parameters makes one of a plain tensor. */
export function checkedItem<Item>(owner: Module, kind: Kind<Item>, item: unknown): Item {
  if (kind.accepts(item)) return item;
  if ((kind as unknown) === PARAMETER && is_tensor(item)) return new Parameter(item) as Item;
  const hint = (kind as unknown) === MODULE && Array.isArray(item) ? '; spread the array' : '';
  throw new TypeError(
    `${owner.constructor.name}(): expected ${kind.description}, not ${describeValue(item)}${hint}`,
  );
}

/** The pairs of an object, a Map or an array of pairs; `undefined` for anything else. */
export function namedEntries(owner: Module, given: unknown): Named<unknown>[] | undefined {
  if (given instanceof Map) return [...(given as Map<string, unknown>)];
  if (Array.isArray(given))
    return given.every(Array.isArray) ? (given as Named<unknown>[]) : undefined;
  if (!isPlainObject(given)) return undefined;
  const entries = Object.entries(given);
  if (entries.length > 1 && entries.some(([name]) => isIntegerLike(name))) {
    throw new ValueError(
      `${owner.constructor.name}(): JavaScript reorders an object's integer-like keys; use a Map or an array of [name, module] pairs`,
    );
  }
  return entries;
}

export function showParameters(
  entries: Named<Parameter>[],
  typeOf: (parameter: Parameter) => string,
): string {
  const lines = entries.map(([name, parameter]) => {
    const { shape, device } = parameter;
    const place = device.type === 'cuda' ? ` (${device.toString()})` : '';
    return `  (${name}): Parameter containing: [${typeOf(parameter)} of size ${shape.join('x')}${place}]`;
  });
  return lines.join('\n');
}
