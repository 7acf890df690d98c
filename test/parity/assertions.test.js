import * as torch from 'typetorch';
import { expect, test } from 'vitest';
import { decode, recorded } from '../support/recordings.js';

const { assert_close } = torch.testing;

test.each(recorded('assertions'))('assert_close #%# ends in $error', ({ args, error }) => {
  const call = () => assert_close(...decode(args));
  if (error) expect(call).toThrow(expect.objectContaining({ name: error }));
  else expect(call).not.toThrow();
});

test('a failure says where', () => {
  expect(() => assert_close({ w: torch.tensor([1, 2]) }, { w: torch.tensor([1, 3]) })).toThrow(
    'actual[w] differs in 1 of 2 elements (rtol 0.0000013, atol 0.00001); at [1] it is 2, not 3',
  );
});
