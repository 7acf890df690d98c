import { flatten } from '../../generated/functions.js';
import { signature } from '../../ops/signature.js';
import { configured } from './configured.js';

/** Joins the dimensions from `start_dim` to `end_dim`; by default all but the batch. */
export class Flatten extends configured(
  signature('Flatten', 'integer start_dim=1, integer end_dim=-1'),
  (input, { start_dim, end_dim }) => flatten(input, start_dim, end_dim),
) {}
