// The report's markup. All text passes through `escape`.
import { type Cell, cellsOf, columnsOf } from '../train/csv.js';
import { formatNumber } from '../train/progress.js';

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #222; background: white; max-width: 90rem; margin: 2rem auto; padding: 0 1rem; }
h2 { border-bottom: 1px solid #ccc; margin-top: 2.5rem; }
p { max-width: 50rem; white-space: pre-wrap; }
table { border-collapse: collapse; margin: 1.25rem 0; font-variant-numeric: tabular-nums; }
caption { text-align: left; font-weight: 600; white-space: nowrap; }
th, td { padding: 0.2rem 0.75rem; border-bottom: 1px solid #ddd; text-align: left; }
.number { text-align: right; }
img { max-width: 100%; vertical-align: top; }`;

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

const escape = (text: string): string =>
  text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const element = (tag: string, text: string, attributes = ''): string =>
  `<${tag}${attributes}>${escape(text)}</${tag}>`;

/** A measurement is rounded; a number that is short already, like a setting, is left as it is. */
function show(cell: Cell): string {
  const text = String(cell ?? '');
  return typeof cell === 'number' && text.length > 7 ? formatNumber(cell) : text;
}

export function table(caption: string, rows: readonly Readonly<Record<string, Cell>>[]): string {
  const columns = columnsOf(rows);
  const body = rows.map((row) => cellsOf(row, columns));
  const alignments = columns.map((_, index) =>
    body.some((cells) => typeof cells[index] === 'number') ? ' class="number"' : '',
  );
  const line = (tag: string, cells: Cell[]): string =>
    `<tr>${cells.map((cell, index) => element(tag, show(cell), alignments[index])).join('')}</tr>`;
  const lines = [line('th', columns), ...body.map((cells) => line('td', cells))];
  return ['<table>', element('caption', caption), ...lines, '</table>'].join('\n');
}

/** As an image, each SVG keeps its ids and its style sheet to itself. */
export const image = (description: string, svg: string): string =>
  `<img alt="${escape(description)}" src="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}">`;

export const page = (title: string, parts: readonly string[]): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${element('title', title)}
<style>${STYLE}</style>
${element('h1', title)}
${parts.join('\n')}
</html>
`;
