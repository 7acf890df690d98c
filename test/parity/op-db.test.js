// Replays PyTorch's own operator samples. scripts/record/op-db.ts runs this on a whole recording.
import { describe, expect, test, vi } from 'vitest';
import { failureOf, INTERNAL, isExplained } from '../support/op-db.js';
import { readRecording, recorded } from '../support/recordings.js';

const { OP_DB_RECORDING } = process.env;

// Many of the samples are deprecated calls.
vi.spyOn(process, 'emitWarning').mockImplementation(() => {});

function replayAll(recordings) {
  return recordings.flatMap((recording) => {
    const failure = failureOf(recording);
    return failure ? [{ ...recording, reason: failure.message.split('\n')[0] }] : [];
  });
}

const described = ({ entry, variant = 'float32', index, reason }) =>
  `${entry}, ${variant} #${index}: ${reason}`;

const unexplained = (failures) => failures.filter((one) => !isExplained(one)).map(described);

const passRate = (recordings, failures) => 1 - failures.length / recordings.length;

describe.skipIf(OP_DB_RECORDING)('the kept recordings', () => {
  test.each(['op_db', 'op_db_variants'])('%s: every public operator matches', (suite) => {
    const recordings = recorded(suite);
    const failures = replayAll(recordings);
    expect(unexplained(failures)).toEqual([]);
    expect(passRate(recordings, failures)).toBeGreaterThanOrEqual(0.98);
  });
});

test.runIf(OP_DB_RECORDING)('98% of a whole recording match', { timeout: 600_000 }, () => {
  const recordings = readRecording(OP_DB_RECORDING);
  const failures = replayAll(recordings);
  const rate = passRate(recordings, failures);
  const internal = failures.filter(({ entry }) => INTERNAL.test(entry));
  const others = failures.filter((failure) => !internal.includes(failure));
  console.log(others.map(described).join('\n'));
  console.log(
    `${recordings.length - failures.length} of ${recordings.length} calls match (${(100 * rate).toFixed(2)}%). ` +
      `${internal.length} of the rest are of internal kernels, and ${others.length} are listed above.`,
  );
  expect(rate).toBeGreaterThanOrEqual(0.98);
});
