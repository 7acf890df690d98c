import * as torch from 'typetorch';
import { serve, THREADS, type Work } from '../serve.js';
import { loader, operator } from './operators.js';
import { Training } from './training.js';

type Workloads = Record<string, ((...args: unknown[]) => Work) | undefined>;

if (THREADS) torch.set_num_threads(THREADS);
let isOnGpu = false;

await serve(
  ({ workload, args, variant, device }) => {
    torch.manual_seed(0);
    isOnGpu = device.startsWith('cuda');
    const isCompiled = 'compiled' in variant;
    const training = new Training(device, isCompiled) as unknown as Workloads;
    if (workload in training) return training[workload]!(...args);
    return isCompiled ? undefined : ({ loader, operator } as Workloads)[workload]!(device, ...args);
  },
  () => void (isOnGpu && torch.cuda.synchronize()),
);
