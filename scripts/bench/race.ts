// Times one row in every entrant that can run it, in turns, so that all meet the same noise.
import { Contestant } from './contestant.js';
import type { Entrant, Name } from './entrants.js';
import type { Row } from './rows.js';

export type Figures = Partial<Record<Name, number>>;

const SECONDS_PER_TURN = 0.06;
const WARM_UP_SECONDS = 0.4;
const TURNS = 9;
/** A unit this long is its own warm-up, and gets fewer turns. */
const LONG_UNIT_SECONDS = 0.3;
const TURNS_WHEN_LONG = 3;
const STEPS_BEFORE_PEAK = 500;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Returns the seconds that a unit then takes. */
async function warmUp(contestant: Contestant): Promise<number> {
  let unit = await contestant.time(1); // JAX compiles here
  if (unit > 5 * LONG_UNIT_SECONDS) return unit;
  for (let spent = 0, count = 1; spent < WARM_UP_SECONDS; count *= 2) {
    unit = await contestant.time(count);
    spent += unit * count;
  }
  return unit;
}

export class Field {
  readonly #runners;

  constructor(
    entrants: Entrant[],
    readonly device: string,
    threads?: number,
  ) {
    this.#runners = entrants.map((entrant) => ({
      ...entrant,
      contestant: new Contestant(entrant.command, threads),
    }));
  }

  /** Median seconds for a unit of work. */
  async race({ workload, args }: Row): Promise<Figures> {
    const racers = [];
    for (const { name, variant, contestant } of this.#runners) {
      if (await contestant.prepare({ workload, args, variant, device: this.device })) {
        racers.push({ name, contestant, unit: await warmUp(contestant), times: [] as number[] });
      }
    }
    for (let turn = 0; turn < TURNS; turn++) {
      for (const { contestant, unit, times } of racers) {
        if (unit > LONG_UNIT_SECONDS && turn >= TURNS_WHEN_LONG) continue;
        times.push(await contestant.time(Math.ceil(SECONDS_PER_TURN / unit)));
      }
    }
    return Object.fromEntries(racers.map(({ name, times }) => [name, median(times)]));
  }

  close(): void {
    for (const { contestant } of this.#runners) contestant.close();
  }
}

/** In fresh processes: seconds to the end of the first step, of the next two, and bytes at the peak. */
export async function footprint(
  entrants: Entrant[],
  { workload, args }: Row,
  device: string,
): Promise<Record<'startUp' | 'nextTwo' | 'peak', Figures>> {
  const found = { startUp: {} as Figures, nextTwo: {} as Figures, peak: {} as Figures };
  for (const { name, command, variant } of entrants) {
    const start = performance.now();
    const contestant = new Contestant(command);
    try {
      await contestant.prepare({ workload, args, variant, device });
      await contestant.time(1);
      found.startUp[name] = (performance.now() - start) / 1000;
      found.nextTwo[name] = 2 * (await contestant.time(2));
      await contestant.time(STEPS_BEFORE_PEAK);
      found.peak[name] = await contestant.peakBytes();
    } finally {
      contestant.close();
    }
  }
  return found;
}
