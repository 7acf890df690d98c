// Runs one command for each rank, and leaves nothing of them behind.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';

const PASSED_ON = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** How long a rank that was told to stop may take. */
const GRACE_MS = 10_000;

/** A rank leads a process group, so whatever it has started gets the signal too. */
function signalRank({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(-pid, signal);
  } catch {
    // Nothing is left of it.
  }
}

/** Kills the rank's process group when its input closes, as it does even if we are killed. */
function watch({ pid }: ChildProcess): ChildProcess {
  return spawn('/bin/sh', ['-c', `read line; kill -s KILL -- -${pid}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
}

const statusOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Resolves with 0, or with the status of the first rank that failed or the signal that came. */
export async function runRanks(
  command: string,
  args: string[],
  environments: NodeJS.ProcessEnv[],
): Promise<number> {
  const running = new Set<ChildProcess>();
  let status = 0;
  const stop = (signal: NodeJS.Signals, reason = statusOf(signal)): void => {
    status ||= reason;
    for (const rank of running) signalRank(rank, signal);
    setTimeout(() => running.forEach((rank) => signalRank(rank, 'SIGKILL')), GRACE_MS).unref();
  };
  const passOn = (signal: NodeJS.Signals): void => stop(signal);

  async function runRank(env: NodeJS.ProcessEnv): Promise<void> {
    const rank = spawn(command, args, { env, detached: true, stdio: 'inherit' });
    const watcher = rank.pid ? watch(rank) : undefined;
    running.add(rank);
    const [code, signal] = (await once(rank, 'exit')) as [number | null, NodeJS.Signals];
    running.delete(rank);
    signalRank(rank, 'SIGKILL');
    watcher?.kill();
    if (code === 0 || status !== 0) return;
    console.error(`Rank ${env.RANK} ended with ${code === null ? signal : `status ${code}`}`);
    stop('SIGTERM', code ?? statusOf(signal));
  }

  for (const signal of PASSED_ON) process.on(signal, passOn);
  try {
    await Promise.all(environments.map(runRank));
  } finally {
    for (const signal of PASSED_ON) process.off(signal, passOn);
    for (const rank of running) signalRank(rank, 'SIGKILL');
  }
  return status;
}
