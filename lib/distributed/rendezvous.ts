// Reads `init_method` and the environment: where the ranks meet, and which of them this one is.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ValueError } from '../core/errors.js';

export interface Rendezvous {
  rank: number;
  size: number;
  /** The store is this file or, if it is empty, a server at `host` and `port`. */
  path: string;
  host: string;
  port: number;
  /** Whether the server is torchrun's, so that no rank starts one. */
  isAgents: boolean;
}

const invalid = (problem: string): ValueError => new ValueError(`init_process_group(): ${problem}`);

function variable(name: string): string {
  const value = process.env[name];
  if (value) return value;
  throw invalid(
    `the environment variable ${name} is not set. Start the script with \`npx typetorch run\` or torchrun, or give init_method, rank and world_size.`,
  );
}

function whole(name: string, text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw invalid(`${name} must be a whole number, not '${text}'`);
}

function serverOf(url: URL): { host: string; port: number } {
  if (url.protocol === 'env:') {
    return { host: variable('MASTER_ADDR'), port: whole('MASTER_PORT', variable('MASTER_PORT')) };
  }
  if (!url.hostname || !url.port) throw invalid(`'${url.href}' needs a host and a port`);
  return { host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(url.port) };
}

function pathOf(url: URL): string {
  if (url.host)
    throw invalid(`'${url.href}' must name an absolute path, as file:///shared/store does`);
  const path = fileURLToPath(url);
  // libtorch would wait five minutes for it.
  if (!existsSync(dirname(path))) throw invalid(`there is no folder ${dirname(path)}`);
  return path;
}

/** A rank or a size of -1 is taken from the URL's query or, for `env://`, from the environment. */
export function findRendezvous(method: string, rank: number, size: number): Rendezvous {
  if (!/^(env|tcp|file):\/\//.test(method) || !URL.canParse(method)) {
    throw invalid(`init_method must be env://, tcp://HOST:PORT or file://PATH, not '${method}'`);
  }
  const url = new URL(method);
  const setting = (name: string, given: number): number => {
    if (given !== -1) return given;
    const inQuery = url.searchParams.get(name);
    if (inQuery !== null) return whole(name, inQuery);
    if (url.protocol !== 'env:') throw invalid(`${url.protocol}// needs ${name}`);
    return whole(name.toUpperCase(), variable(name.toUpperCase()));
  };
  const place = { rank: setting('rank', rank), size: setting('world_size', size) };
  if (url.protocol === 'file:') {
    return { ...place, path: pathOf(url), host: '', port: 0, isAgents: false };
  }

  const { host, port } = serverOf(url);
  const { TORCHELASTIC_USE_AGENT_STORE, MASTER_PORT } = process.env;
  const isAgents = TORCHELASTIC_USE_AGENT_STORE === 'True' && port === Number(MASTER_PORT);
  return { ...place, path: '', host, port, isAgents };
}
