// The loader's parameters, and which of them go together.
import { ValueError, warn } from '../core/errors.js';
import { signature, type Values } from '../ops/signature.js';
import {
  checkFunction,
  checkPositive,
  type Indices,
  isIterable,
  withOptions,
  wrongType,
} from './arguments.js';
import { type Indexed, isIndexed, isStream, type IterableDataset } from './dataset.js';

export type LoaderTypes<Sample, Batch> = {
  dataset: Indexed<Sample> | IterableDataset<Sample>;
  sampler: Iterable<number>;
  batch_sampler: Iterable<Indices>;
  collate_fn: (samples: Awaited<Sample>[]) => Batch;
  worker_init_fn: (worker_id: number) => void;
};

const parse = signature(
  'DataLoader',
  `custom dataset, integer? batch_size=1, bool? shuffle=null, custom? sampler=null,
   custom? batch_sampler=null, integer num_workers=0, custom? collate_fn=null,
   bool pin_memory=false, bool drop_last=false, number timeout=0, custom? worker_init_fn=null,
   str? multiprocessing_context=null, Generator? generator=null, *, integer? prefetch_factor=null,
   bool persistent_workers=false, str pin_memory_device='', bool in_order=true`,
);

function refuseWith(subject: string, others: Record<string, unknown>): void {
  const clash = Object.keys(others).find((name) => others[name]);
  if (clash) throw new ValueError(`DataLoader(): ${clash} does not go with ${subject}`);
}

export function readOptions<Sample, Batch>(
  args: readonly unknown[],
): Values<'DataLoader', LoaderTypes<Sample, Batch>> {
  const options = parse<LoaderTypes<Sample, Batch>>(withOptions(args));
  const { dataset, batch_size, shuffle, sampler, batch_sampler, drop_last, num_workers } = options;
  if (!isIndexed(dataset) && !isStream(dataset))
    throw wrongType(
      'DataLoader',
      'dataset',
      'iterable, or have a length and a get(index)',
      dataset,
    );
  for (const [name, value] of Object.entries({ sampler, batch_sampler })) {
    if (value !== null && !isIterable(value))
      throw wrongType('DataLoader', name, 'iterable', value);
  }
  checkFunction('DataLoader', 'collate_fn', options.collate_fn);

  if (isStream(dataset)) refuseWith('an iterable data set', { shuffle, sampler, batch_sampler });
  if (sampler) refuseWith('a sampler', { shuffle });
  if (batch_sampler)
    refuseWith('a batch_sampler', { batch_size: batch_size !== 1, shuffle, sampler, drop_last });
  if (batch_size === null) refuseWith('a batch_size of null', { drop_last });
  else checkPositive('DataLoader', 'batch_size', batch_size);

  if (num_workers < 0)
    throw new ValueError(`DataLoader(): num_workers must be 0 or more, not ${num_workers}`);
  if (num_workers > 0)
    warn('DataLoader(): num_workers has no effect: samples are loaded in the calling thread');
  return options;
}
