/** AddressSanitizer reserves terabytes and holds on to freed blocks, so memory cannot be judged. */
export const isSanitized = process.env.ASAN_OPTIONS !== undefined;

/** The command and arguments that run Node so that allocations beyond the limit fail. Linux only. */
export function underMemoryLimit(mebibytes, args) {
  if (isSanitized) return [process.execPath, args];
  const limited = ['prlimit', '--core=0', `--data=${mebibytes * 2 ** 20}`, process.execPath];
  // A child that hangs would otherwise run on after its parent is killed.
  return ['setpriv', ['--pdeathsig=KILL', ...limited, ...args]];
}
