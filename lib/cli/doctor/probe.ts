// Tries the library out. The doctor runs this in a process of its own, so as to outlive a crash.
export interface Probe {
  capability: string;
  threads: number;
  gpus: number;
}

try {
  const torch = await import('../../index.js');
  const weight = torch.ones(2, 2, { requires_grad: true });
  weight.matmul(weight).sum().backward();
  const probe: Probe = {
    capability: torch.backends.cpu.get_cpu_capability(),
    threads: torch.get_num_threads(),
    gpus: torch.cuda.device_count(),
  };
  console.log(JSON.stringify(probe));
} catch (error) {
  const { message, cause } = error as Error;
  console.error(cause instanceof Error ? cause.message : message);
  process.exitCode = 1;
}
