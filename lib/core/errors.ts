// The errors that Python has and JavaScript lacks. A wrong type is JavaScript's own TypeError.

/** An operation failed, as when shapes or dtypes do not fit. */
export class RuntimeError extends Error {
  override name = 'RuntimeError';
}

/** An argument has the right type but a value that is not allowed. */
export class ValueError extends Error {
  override name = 'ValueError';
}

/** An index or a dimension is out of range. */
export class IndexError extends Error {
  override name = 'IndexError';
}

/** The operation does not exist for this dtype or device. */
export class NotImplementedError extends RuntimeError {
  override name = 'NotImplementedError';
}

/** Memory ran out, even after dead tensors were collected. */
export class OutOfMemoryError extends RuntimeError {
  override name = 'OutOfMemoryError';
}

const classes: Partial<Record<string, new (message: string) => Error>> = {
  RuntimeError,
  ValueError,
  IndexError,
  NotImplementedError,
  OutOfMemoryError,
  TypeError,
};

/** The C++ source location of a warning, and the page of back ends after a missing kernel. */
const NATIVE_NOISE = / \(Triggered internally at .*| This could be because the operator doesn't.*/s;

/** Under a few nested modules, V8's usual ten frames would end before the user's code. */
export function withDeepStack<T extends Error>(make: () => T): T {
  const usual = Error.stackTraceLimit;
  Reflect.set(Error, 'stackTraceLimit', usual + 30);
  const error = make();
  Reflect.set(Error, 'stackTraceLimit', usual);
  return error;
}

/** Gives an error from the addon its class and the name of the call. */
export function fromNative(error: unknown, call: string): unknown {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const ErrorClass = classes[code];
  if (!ErrorClass) return error;
  const cause = message.replace(NATIVE_NOISE, '');
  return withDeepStack(
    () => new ErrorClass(cause.startsWith(`${call}(`) ? cause : `${call}(): ${cause}`),
  );
}

const MOST_REMEMBERED_WARNINGS = 1000;
const warned = new Set<string>();

/** Emits a process warning, once for each message. */
export function warn(message: string): void {
  if (warned.has(message)) return;
  if (warned.size >= MOST_REMEMBERED_WARNINGS) warned.clear();
  warned.add(message);
  process.emitWarning(message.replace(NATIVE_NOISE, ''), 'UserWarning');
}
