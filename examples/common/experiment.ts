// What every example shares: the command line's options, seeding, and writing results down.
import * as torch from 'typetorch';
import { compare_runs, type Report } from 'typetorch/plot';
import type { History } from 'typetorch/train';
import type { Data, Task } from './tasks.js';

export interface Options {
  epochs?: number;
  batch_size?: number;
  lr?: number;
  /** The most rows to train on, and to test on. */
  rows?: number;
  seed: number;
  device: string;
}

export type Row = Record<string, string | number | boolean>;

/** One training run, and where it records its epochs. */
export type Run<Settings = { epochs: number; batch_size: number; lr: number }> = Settings & {
  label: string;
  device: string;
  history: History;
};

const OVERRIDES = ['epochs', 'batch_size', 'lr'] as const;

const describe = (settings: Row): string =>
  Object.entries(settings)
    .map(([name, value]) => `${name} ${value}`)
    .join(', ');

export class Experiment {
  /** Every run so far, by label. */
  readonly histories = new Map<string, History>();
  #uncompared: Run<{ settings: Row }>[] = [];

  constructor(
    readonly name: string,
    readonly options: Options,
    readonly report: Report,
  ) {
    torch.manual_seed(options.seed);
  }

  /** The task, made from the seed and put on the device, with evenly spaced rows of it under --rows. */
  load(make: () => Task): Task {
    const { seed, device, rows = Infinity } = this.options;
    torch.manual_seed(seed);
    const { kind, train, test } = make();
    const thin = ([x, y]: Data): Data => {
      if (y.length <= rows) return [x, y];
      const kept = torch.arange(rows).mul(y.length).floor_divide(rows);
      return [x.get(kept), y.get(kept)];
    };
    const place = ([x, y]: Data): Data => [x.to(device), y.to(device)];
    return { kind, train: place(thin(train)), test: place(thin(test)) };
  }

  /** The example's own settings, except where the command line gives another. */
  settings<Settings extends Row>(label: string, defaults: Settings): Settings {
    const given = OVERRIDES.filter((name) => this.options[name] !== undefined);
    const overrides = given
      .filter((name) => name in defaults)
      .map((name) => [name, this.options[name]]);
    const settings = { ...defaults, ...(Object.fromEntries(overrides) as Partial<Settings>) };
    const unused = given.filter((name) => !(name in defaults));
    const remark = unused.length > 0 ? ` (not used here: ${unused.join(', ')})` : '';
    console.log(`\n${label}: ${describe(settings)}${remark}`);
    return settings;
  }

  /** Gives a run its device, and a CSV file for its epochs. */
  track<Settings>(label: string, settings: Settings): Run<Settings> {
    const history = this.report.history(`${this.name} ${label}`);
    this.histories.set(label, history);
    return { ...settings, label, device: this.options.device, history };
  }

  /** Starts a run. Each starts from the seed, so that runs differ only by their settings. */
  start<Settings extends Row>(label: string, defaults: Settings): Run<Settings> {
    const settings = this.settings(label, defaults);
    const run = this.track(label, settings);
    this.#uncompared.push({ ...run, settings });
    torch.manual_seed(this.options.seed);
    return run;
  }

  /** Prints a remark, and adds it to the report. */
  say(text: string): void {
    console.log(text);
    this.report.text(text);
  }

  /** Prints a table, and adds it to the report. Its first column names the rows. */
  table(caption: string, rows: Row[]): void {
    const round = (value: Row[string]): Row[string] =>
      typeof value === 'number' ? Number(value.toPrecision(4)) : value;
    const printed = rows.map((row) => {
      const [[, name], ...cells] = Object.entries(row);
      return [name, Object.fromEntries(cells.map(([column, value]) => [column, round(value)]))];
    });
    console.log(`\n${caption}`);
    console.table(Object.fromEntries(printed));
    this.report.table(`${this.name}: ${caption}`, rows);
  }

  /** Reports the runs since the last comparison: their settings, last scores and curves. */
  async compare(title: string, { log_y = false } = {}): Promise<void> {
    const runs = this.#uncompared.splice(0);
    const histories = new Map(runs.map(({ label, history }) => [label, history]));
    // fit also records `loss` and `accuracy` as it goes, with dropout on. These are in eval mode.
    const evaluated = runs[0].history.columns.filter((name) => /_(loss|accuracy)$/.test(name));
    this.report.table(
      `${this.name}: ${title}, settings`,
      runs.map(({ label, settings }) => ({ run: label, ...settings })),
    );
    this.table(
      `${title}, last epoch`,
      runs.map(({ label, history }) => ({
        run: label,
        ...Object.fromEntries(evaluated.map((name) => [name, history.last[name]])),
      })),
    );
    for (const metric of ['loss', 'accuracy']) {
      const columns = evaluated.filter((name) => name.endsWith(metric));
      if (columns.length === 0) continue;
      const options = {
        title: `${this.name}: ${title}, ${metric}`,
        columns,
        log_y: log_y && metric === 'loss',
      };
      await this.report.figure(compare_runs(histories, metric, options));
    }
  }
}
