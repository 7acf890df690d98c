import { History } from 'typetorch/train';

export function historyOf(columns) {
  const history = new History();
  const entries = Object.entries(columns);
  for (const index of entries[0][1].keys()) {
    history.append(Object.fromEntries(entries.map(([name, values]) => [name, values[index]])));
  }
  return history;
}

const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"' };

/** What an SVG's text elements say. */
export const textsOf = (svg) =>
  [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) =>
    text.replace(/&(\w+);/g, (_, name) => ENTITIES[name]),
  );

/** The attributes of each data mark of a type, such as `line` or `symbol`. */
export const marksOf = (svg, type) =>
  [...svg.matchAll(new RegExp(`<g class="mark-${type} role-mark[^>]*>(.*?)</g>`, 'g'))]
    .flatMap(([, group]) => group.match(/<\w+ [^>]*>/g))
    .map((tag) =>
      Object.fromEntries([...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map((match) => match.slice(1))),
    );

export const numbersIn = (text) => text.match(/-?[\d.]+(e-?\d+)?/g).map(Number);
