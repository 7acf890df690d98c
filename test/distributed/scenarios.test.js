import { describe } from 'vitest';
import { scenarios as collectives } from './collectives.js';
import { testScenarios } from './support.js';
import { scenarios as training } from './training.js';

describe('collectives', () => testScenarios('collectives.js', collectives, 3));
describe('DistributedDataParallel', () => testScenarios('training.js', training, 2));
