import { spawn } from 'node:child_process';
import { once } from 'node:events';

/**
 * Runs a program to its end. Its output goes to stderr, leaving stdout to the user's own script.
 * @param {string} command
 * @param {string[]} args
 * @param {Pick<import('node:child_process').SpawnOptions, 'cwd' | 'env' | 'shell'>} [options]
 */
export async function run(command, args, options) {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 2, 2] });
  const [code, signal] = await once(child, 'exit');
  if (code !== 0) throw new Error(`${[command, ...args].join(' ')} ended with ${code ?? signal}`);
}
