import { parseArgs } from 'node:util';

export const USAGE = `Usage: typetorch run [options] script [arguments]

Starts a process for each rank. If one fails, the others are stopped.

  --nproc-per-node N   processes on this machine (default 1)
  --nnodes N           machines (default 1)
  --node-rank N        this machine's number, from 0 (default 0)
  --master-addr HOST   the address of machine 0 (default 127.0.0.1)
  --master-port PORT   a port there (default: a free one, or 29500 with several machines)`;

const MOST_PROCESSES = 1024;
const SHARED_PORT = '29500';

const FLAGS = {
  'nproc-per-node': { type: 'string', default: '1' },
  nnodes: { type: 'string', default: '1' },
  'node-rank': { type: 'string', default: '0' },
  'master-addr': { type: 'string' },
  'master-port': { type: 'string' },
} as const;

export interface Launch {
  script: string;
  scriptArgs: string[];
  processes: number;
  nodes: number;
  nodeRank: number;
  host: string;
  port: number | undefined;
}

function whole(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${flag} must be a whole number from ${least} to ${most}, not '${text}'`);
}

/** Whatever follows the script belongs to the script. */
export function parseLaunch(args: string[]): Launch {
  const { tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const at = tokens.find(({ kind }) => kind === 'positional')?.index;
  if (at === undefined) throw new Error('Name the script to run');
  const { values } = parseArgs({ args: args.slice(0, at), options: FLAGS });

  const nodes = whole('nnodes', values.nnodes, 1, MOST_PROCESSES);
  if (nodes > 1 && !values['master-addr']) throw new Error('Several machines need --master-addr');
  const port = values['master-port'] ?? (nodes > 1 ? SHARED_PORT : undefined);
  return {
    script: args[at],
    scriptArgs: args.slice(at + 1),
    processes: whole('nproc-per-node', values['nproc-per-node'], 1, MOST_PROCESSES),
    nodes,
    nodeRank: whole('node-rank', values['node-rank'], 0, nodes - 1),
    host: values['master-addr'] ?? '127.0.0.1',
    port: port === undefined ? undefined : whole('master-port', port, 1, 65535),
  };
}
