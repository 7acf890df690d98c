// Joining and leaving the process group.
import { native } from '../core/dispatch.js';
import { RuntimeError } from '../core/errors.js';
import { type Args, signature } from '../ops/signature.js';
import { findRendezvous, type Rendezvous } from './rendezvous.js';

export interface Group {
  readonly backend: 'gloo' | 'nccl';
  readonly rank: number;
  readonly size: number;
}

const joinGroup = native<
  (
    path: string,
    host: string,
    port: number,
    hostsStore: boolean,
    keyPrefix: string,
    interfaceName: string,
    usesNccl: boolean,
    rank: number,
    size: number,
    timeout: number,
  ) => void
>('typetorch::join_group', 'init_process_group');
const leaveGroup = native<() => void>('typetorch::leave_group', 'destroy_process_group');
const hasGloo = native<() => boolean>('typetorch::has_gloo', 'is_available');
const hasNccl = native<() => boolean>('typetorch::has_nccl', 'is_nccl_available');

let group: Group | undefined;
const timesJoined = new Map<string, number>();

export function currentGroup(call: string): Group {
  if (group) return group;
  throw new RuntimeError(`${call}(): there is no process group; call init_process_group first`);
}

/** A file, or torchrun's server, may still hold the keys of an earlier group or attempt. */
function groupName({ path, isAgents }: Rendezvous): string {
  const count = path || isAgents ? (timesJoined.get(path) ?? 0) : 0;
  const attempt = isAgents ? Number(process.env.TORCHELASTIC_RESTART_COUNT) : 0;
  return attempt ? `${count}.${attempt}` : `${count}`;
}

const parseInit = signature(
  'init_process_group',
  `gloo|nccl? backend=null, str? init_method=null, integer timeout=1800000, integer world_size=-1,
   integer rank=-1`,
);

/**
 * Joins the other ranks, and returns when all have. `init_method` is `env://` (the default),
 * `tcp://HOST:PORT` or `file://PATH`. `timeout`, in milliseconds, limits each wait for other ranks,
 * now and in every later exchange.
 *
 * @example torch.distributed.init_process_group('gloo', { timeout: 60_000 });
 */
export function init_process_group(...args: Args<'init_process_group'>): void {
  const { init_method, timeout, ...given } = parseInit(args);
  const backend = given.backend ?? 'gloo';
  const rendezvous = findRendezvous(init_method ?? 'env://', given.rank, given.world_size);
  const { path, host, port, rank, size, isAgents } = rendezvous;
  joinGroup(
    path,
    host,
    port,
    rank === 0 && !isAgents,
    `default_pg/${groupName(rendezvous)}//cpu/`, // as Python's, so that its ranks can join
    process.env.GLOO_SOCKET_IFNAME ?? '',
    backend === 'nccl',
    rank,
    size,
    timeout,
  );
  if (path || isAgents) timesJoined.set(path, (timesJoined.get(path) ?? 0) + 1);
  group = { backend, rank, size };
}

/** Closes the connections to the other ranks. The end of the process does that too. */
export function destroy_process_group(): void {
  currentGroup('destroy_process_group');
  group = undefined;
  leaveGroup();
}

/** Whether this build can make process groups. */
export const is_available = (): boolean => hasGloo();

/** Whether this build has the `'nccl'` back end. */
export const is_nccl_available = (): boolean => hasNccl();

/** Whether this process is in a group. */
export const is_initialized = (): boolean => group !== undefined;

/** This process's number in the group, from 0. */
export const get_rank = (): number => currentGroup('get_rank').rank;

/** The number of processes in the group. */
export const get_world_size = (): number => currentGroup('get_world_size').size;

/** The back end that the group was made with. */
export const get_backend = (): 'gloo' | 'nccl' => currentGroup('get_backend').backend;
