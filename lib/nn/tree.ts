// Walks over a module and everything below it.
import { ValueError } from '../core/errors.js';
import type { Tensor } from '../core/handles.js';
import { describeValue } from '../core/kinds.js';
import { MEMBERS, type Members, MODULE, type Named, PARAMETER } from './members.js';
import type { Module } from './module.js';

/** Where a tensor is kept, and its dotted name from the root. */
export interface Slot {
  path: string;
  owner: Members;
  name: string;
  tensor: Tensor;
}

export interface Walk {
  prefix: string;
  remove_duplicate: boolean;
}

const join = (prefix: string, name: string): string => (prefix ? `${prefix}.${name}` : name);

export const withoutNames = <T>(named: Named<T>[]): T[] => named.map(([, member]) => member);

export function withoutDuplicates<T>(named: Named<T>[]): Named<T>[] {
  const seen = new Set<T>();
  return named.filter(([, member]) => !seen.has(member) && seen.add(member));
}

/** Parents come first. */
export function namedModules(root: Module, { prefix, remove_duplicate }: Walk): Named<Module>[] {
  const found: Named<Module>[] = [];
  const seen = new Set<Module>();
  const visit = (path: string, module: Module): void => {
    if (remove_duplicate && seen.has(module)) return;
    seen.add(module);
    module[MEMBERS].checkNothingIsHidden();
    found.push([path, module]);
    for (const [name, child] of module[MEMBERS].entries(MODULE)) visit(join(path, name), child);
  };
  visit(prefix, root);
  return found;
}

export function namedTensors<T>(
  root: Module,
  walk: Walk & { recurse: boolean },
  own: (members: Members) => Named<T>[],
): Named<T>[] {
  const modules: Named<Module>[] = walk.recurse ? namedModules(root, walk) : [[walk.prefix, root]];
  const named: Named<T>[] = [];
  for (const [path, module] of modules) {
    for (const [name, tensor] of own(module[MEMBERS])) named.push([join(path, name), tensor]);
  }
  return walk.remove_duplicate ? withoutDuplicates(named) : named;
}

/** Every place of a parameter or a buffer, in a state dict's order. A tied tensor has several. */
export function slotsOf(root: Module): Slot[] {
  return namedModules(root, { prefix: '', remove_duplicate: false }).flatMap(([path, module]) => {
    const owner = module[MEMBERS];
    return [...owner.entries(PARAMETER), ...owner.buffers()].map(([name, tensor]) => ({
      path: join(path, name),
      owner,
      name,
      tensor,
    }));
  });
}

/** Puts each replacement in all the places of its original, so that tied tensors stay tied. */
export function replaceTensors(slots: Slot[], replacements: ReadonlyMap<Tensor, Tensor>): void {
  for (const { owner, name, tensor } of slots) {
    owner.fields[name] = replacements.get(tensor) ?? tensor;
  }
}

/** Follows a dotted name. `own` lists the members among which its last part is sought. */
export function findMember<T>(
  root: Module,
  target: string,
  noun: 'submodule' | 'parameter' | 'buffer',
  own: (members: Members) => Named<T>[],
): T {
  if (typeof target !== 'string') {
    throw new TypeError(`get_${noun}(): expected a dotted name, not ${describeValue(target)}`);
  }
  const pick = <Found>(from: Named<Found>[], name: string, sought: string): Found => {
    const found = from.find(([key]) => key === name);
    if (found) return found[1];
    throw new ValueError(`get_${noun}(): cannot find '${target}': there is no ${sought} '${name}'`);
  };
  const parts = target.split('.');
  const last = parts.pop()!;
  let module = root;
  for (const part of parts) module = pick(module[MEMBERS].entries(MODULE), part, 'submodule');
  return pick(own(module[MEMBERS]), last, noun);
}
