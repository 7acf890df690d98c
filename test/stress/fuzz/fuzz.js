// Runs child.js within limits, and starts it again after each call that kills or stalls it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { underMemoryLimit } from '../limits.js';

const CHILD = fileURLToPath(new URL('child.js', import.meta.url));
const MEMORY_LIMIT_MIB = 1024;
const TICKS_PER_SECOND = 100;
/** A deadlock takes no processor time. */
const MOST_IDLE_MS = 60_000;

function processorSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND;
}

const lastNote = (journal) =>
  existsSync(journal) ? readFileSync(journal, 'utf8').split('\n')[0] : '';

/** Processor time decides what has stalled, so that a busy machine raises no alarm. */
function killWhenStalled(child, journal, patience) {
  let last = {};
  const timer = setInterval(() => {
    const now = { note: lastNote(journal), seconds: processorSeconds(child.pid), at: Date.now() };
    if (!now.note || now.note !== last.note) last = now;
    if (now.seconds - last.seconds > patience || now.at - last.at > MOST_IDLE_MS)
      child.kill('SIGKILL');
  }, 200);
  child.on('exit', () => clearInterval(timer));
}

async function runChild(settings, folder) {
  const journal = join(folder, 'journal');
  rmSync(journal, { force: true });
  const args = ['--no-warnings', CHILD, JSON.stringify({ ...settings, journal })];
  const child = spawn(...underMemoryLimit(MEMORY_LIMIT_MIB, args), {
    cwd: folder,
    env: { ...process.env, OMP_NUM_THREADS: '1' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr = (stderr + chunk).slice(-8000)));
  killWhenStalled(child, journal, settings.patience);
  const [code, signal] = await once(child, 'close');
  if (!lastNote(journal)) throw new Error(`The fuzzer did not start: ${stderr}`);
  const outcome = child.killed
    ? 'stalled'
    : (signal ?? (code === 0 ? undefined : `status ${code}`));
  return { ...JSON.parse(lastNote(journal)), outcome, stderr };
}

/**
 * Makes `calls` calls of each target whose name matches `only`. A call fails if it ends the
 * process, or takes more than `patience` seconds. Resolves with the failures and some counts.
 */
export async function fuzz({ seed, calls, only = '', patience = 10, onFailure = () => {} }) {
  const folder = mkdtempSync(join(tmpdir(), 'typetorch-fuzz-'));
  const summary = { targets: 0, calls: 0, returned: 0, failures: [] };
  try {
    let from = { target: 0, call: 0 };
    do {
      const { target, call, counts, ...end } = await runChild(
        { seed, calls, only, patience, from },
        folder,
      );
      summary.targets = counts.targets;
      summary.calls += counts.calls;
      summary.returned += counts.returned;
      if (end.outcome) {
        summary.failures.push(end);
        onFailure(end);
      }
      const isHopeless = summary.failures.filter(({ name }) => name === end.name).length >= 3;
      from =
        isHopeless || call + 1 >= calls
          ? { target: target + 1, call: 0 }
          : { target, call: call + 1 };
      if (target >= summary.targets) break;
    } while (from.target < summary.targets);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return summary;
}
