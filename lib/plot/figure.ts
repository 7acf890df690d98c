import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Config, TopLevelSpec } from 'vega-lite';
import { ValueError, warn } from '../core/errors.js';
import { type Args, signature } from '../ops/signature.js';
import { compile, Resvg, vega } from './libraries.js';

const THEME: Config = {
  font: 'Helvetica, Arial, DejaVu Sans, sans-serif',
  background: 'white',
  padding: 12,
  // Vega-Lite would build each mark's description as an expression, out of users' text.
  aria: false,
  view: { continuousWidth: 460, continuousHeight: 300 },
  title: { fontSize: 15, anchor: 'start', frame: 'group', offset: 10 },
  axis: {
    labelFontSize: 12,
    titleFontSize: 13,
    titleFontWeight: 'normal',
    labelLimit: 400,
    gridColor: '#e8e8e8',
  },
  legend: { labelFontSize: 12, titleFontSize: 12, labelLimit: 400, symbolLimit: 0 },
};

/** Characters that XML forbids even when escaped. */
const NOT_XML = /[^\t\n\r\u{20}-\u{D7FF}\u{E000}-\u{FFFD}\u{10000}-\u{10FFFF}]/gu;

/** Vega looks strings up in plain objects, and trips over 'constructor' and its kin. It trims text. */
const padReserved = (_key: string, value: unknown): unknown =>
  typeof value === 'string' && value in Object.prototype ? `${value} ` : value;

const TEXT_PROBE = '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">A</text></svg>';
let hasFonts: boolean | undefined;

const parsePng = signature('to_png', 'number scale=2');
const parseSave = signature('Figure.save', 'str path');

/** A chart, drawn on request. */
export class Figure {
  readonly title: string;
  readonly #spec: TopLevelSpec;
  readonly #animation: string;
  #still: Promise<string> | undefined;

  /** @internal `animation` is CSS, which a PNG goes without. */
  constructor(title: string, spec: TopLevelSpec, animation = '') {
    this.title = title;
    const whole = { ...spec, ...(title && { title }), config: THEME };
    this.#spec = JSON.parse(JSON.stringify(whole, padReserved)) as TopLevelSpec;
    this.#animation = animation;
  }

  /** A standalone SVG document. It holds no script. */
  async to_svg(): Promise<string> {
    const svg = await this.#draw();
    return this.#animation
      ? svg.replace(/<\/svg>$/, `<style>${this.#animation}</style></svg>`)
      : svg;
  }

  /** The bytes of a PNG file, with `scale` pixels to each of the SVG's. */
  async to_png(...args: Args<'to_png'>): Promise<Uint8Array> {
    const { scale } = parsePng(args);
    if (!(scale >= 0.1 && scale <= 16)) {
      throw new ValueError(`to_png(): scale must be from 0.1 to 16, not ${scale}`);
    }
    hasFonts ??= new Resvg(TEXT_PROBE).getBBox() !== undefined;
    if (!hasFonts)
      warn(
        'to_png(): this system has no fonts, so the text is missing; install one, such as DejaVu Sans',
      );
    return new Resvg(await this.#draw(), { fitTo: { mode: 'zoom', value: scale } })
      .render()
      .asPng();
  }

  /** Writes an `.svg` or a `.png` file. */
  async save(...args: Args<'Figure.save'>): Promise<void> {
    const { path } = parseSave(args);
    const extension = extname(path).toLowerCase();
    if (extension !== '.svg' && extension !== '.png') {
      throw new ValueError(`save(): the path must end in .svg or .png, unlike '${path}'`);
    }
    await writeFile(path, extension === '.svg' ? await this.to_svg() : await this.to_png());
  }

  #draw(): Promise<string> {
    this.#still ??= new vega.View(vega.parse(compile(this.#spec).spec), { renderer: 'none' })
      .toSVG()
      .then((svg) => svg.replace(NOT_XML, '\uFFFD'));
    return this.#still;
  }
}
