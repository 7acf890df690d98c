// `typetorch doctor`. It only looks: nothing is downloaded, built or changed.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ADDON_FILE, CACHE_ROOT, IS_CHECKOUT, PACKAGE_ROOT } from '../../binding/location.js';
import { isCurrent, linkedLibtorch } from '../setup/addon.js';
import { inspectLibtorch, type Libtorch, SUPPORTED_RELEASES } from '../setup/libtorch.js';
import { PLATFORM } from '../setup/paths.js';
import { checkToolchain } from '../setup/toolchain.js';
import { describeDriver, findDriver } from '../setup/variant.js';
import type { Probe } from './probe.js';

const SETUP = IS_CHECKOUT ? '`npm run setup`' : '`npx typetorch setup`';
const SETUP_CUDA = IS_CHECKOUT ? '`npm run setup -- --cuda`' : '`npx typetorch setup --cuda`';
const PROBE = fileURLToPath(new URL('probe.js', import.meta.url));
const PROBE_TIMEOUT_MS = 120_000;

const manifest = createRequire(import.meta.url)('../../../package.json') as {
  version: string;
  engines: { node: string };
};

class Report {
  readonly problems: string[] = [];

  fact(label: string, value: string): void {
    console.log(`${label.padEnd(10)} ${value}`);
  }

  problem(cause: string, remedy: string): void {
    this.problems.push(`Problem: ${cause}\nRemedy:  ${remedy}`);
  }

  /** The result of `check`, or `undefined` and a problem if it throws. */
  attempt<T>(check: () => T, remedy: string): T | undefined {
    try {
      return check();
    } catch (error) {
      this.problem((error as Error).message, remedy);
      return undefined;
    }
  }
}

function checkNode(report: Report): void {
  report.fact('Node', `${process.versions.node} on ${PLATFORM}`);
  const oldest = manifest.engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    report.problem('this Node is too old', `Install Node ${oldest} or later.`);
  }
}

function checkVariable(report: Report, linked: Libtorch | undefined): void {
  const folder = process.env.LIBTORCH;
  if (!folder) return;
  const remedy = `Point LIBTORCH at a libtorch ${SUPPORTED_RELEASES}, or unset it.`;
  const wanted = report.attempt(() => inspectLibtorch(folder), remedy);
  if (wanted && linked && wanted.identity !== linked.identity) {
    report.problem(`the addon was not built for LIBTORCH, which is ${folder}`, `Run ${SETUP}.`);
  }
}

function checkBuild(report: Report, linked: Libtorch): void {
  const root = dirname(linked.include);
  report.fact('libtorch', `${linked.version} in ${root}`);
  report.fact('addon', ADDON_FILE);
  const found = report.attempt(() => inspectLibtorch(root), `Run ${SETUP}.`);
  if (found && (found.identity !== linked.identity || !isCurrent(linked))) {
    report.problem('libtorch or the sources have changed since set-up', `Run ${SETUP}.`);
  }
}

function checkCuda(report: Report, { hasCuda }: Libtorch, gpus: number): void {
  const driver = findDriver();
  report.fact('driver', driver ? describeDriver(driver) : 'no NVIDIA driver');
  if (hasCuda) {
    report.fact('CUDA', `${gpus} GPU${gpus === 1 ? '' : 's'}`);
    if (gpus > 0) return;
    const remedy = `Check the driver with \`nvidia-smi\`, and the variable CUDA_VISIBLE_DEVICES. After a change of driver, run ${SETUP_CUDA}.`;
    return report.problem('libtorch has CUDA, but finds no GPU', remedy);
  }
  report.fact('CUDA', `not in this libtorch${driver ? `; to use the GPU, run ${SETUP_CUDA}` : ''}`);
}

function checkRunning(report: Report, linked: Libtorch): void {
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, [PROBE], {
    encoding: 'utf8',
    timeout: PROBE_TIMEOUT_MS,
  });
  if (status !== 0) {
    const remedy = `Delete ${dirname(ADDON_FILE)} and run ${SETUP}. If that fails, delete ${CACHE_ROOT} too.`;
    return report.problem(`the addon does not run: ${stderr.trim() || signal}`, remedy);
  }
  const { capability, threads, gpus } = JSON.parse(stdout) as Probe;
  const processors = availableParallelism();
  checkCuda(report, linked, gpus);
  report.fact('threads', `${threads} of ${processors} processors, with ${capability} kernels`);
  if (threads > processors) {
    const remedy = `Set OMP_NUM_THREADS to ${processors} or less.`;
    report.problem('there are more threads than processors, which is slow', remedy);
  }
}

/** Prints the findings, and tells whether all is well. */
export function doctor(): boolean {
  const report = new Report();
  report.fact('typetorch', `${manifest.version} in ${PACKAGE_ROOT}`);
  checkNode(report);
  report.fact('cache', CACHE_ROOT);
  const linked = linkedLibtorch();
  checkVariable(report, linked);
  if (linked) {
    checkBuild(report, linked);
    checkRunning(report, linked);
  } else {
    report.attempt(checkToolchain, 'Install these tools, which set-up needs.');
    report.problem('typetorch is not set up', `Run ${SETUP}.`);
  }
  console.log(`\n${report.problems.join('\n\n') || 'No problems found.'}`);
  return report.problems.length === 0;
}
