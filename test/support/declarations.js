import { Signature } from '../../dist/core/signature.js';

/**
 * The parameter lists that a call checks its arguments against. Its last argument must be
 * `{ probe: true }`, which none of them takes.
 */
export function declaredBy(call) {
  const found = new Set();
  const { bind } = Signature.prototype;
  Signature.prototype.bind = function (args) {
    if (args.findLast((arg) => arg !== undefined)?.probe) found.add(this.parameters);
    return bind.call(this, args);
  };
  try {
    call();
  } catch {
    // The refusal of the probe.
  } finally {
    Signature.prototype.bind = bind;
  }
  return [...found];
}
