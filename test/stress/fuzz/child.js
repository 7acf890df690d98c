// Makes the calls. Before each it notes in a file where it is, for the parent to read if it dies.
import { createHash } from 'node:crypto';
import { openSync, writeSync } from 'node:fs';
import * as torch from 'typetorch';
import { asksForVastWork } from './loops.js';
import { attempt } from './scope.js';
import { surface } from './surface.js';
import { render, Values } from './values.js';

const { seed, calls, only, journal, from } = JSON.parse(process.argv[2]);
const file = openSync(journal, 'w');
const counts = { targets: 0, calls: 0, returned: 0 };
const note = (place) => writeSync(file, `${JSON.stringify({ ...place, counts })}\n`, 0);

/** Calls that returned are spoilt one argument at a time, which reaches deeper than chance. */
function nextCall(values, forms, accepted) {
  if (accepted.length > 0 && !values.oneIn(6)) {
    const { form, given } = values.pick(accepted);
    const spoilt = [...given];
    do {
      const at = values.below(form.parameters.length || 1);
      if (form.parameters[at]) spoilt[at] = values.hostile(form.parameters[at], spoilt[at]);
    } while (values.oneIn(3));
    return { form, given: spoilt, isPlain: false, original: given };
  }
  values.newShape();
  const form = values.pick(forms);
  if (form.example) return { form, given: form.example, isPlain: true };
  const isPlain = !values.oneIn(5);
  const given = form.parameters.map((parameter) => {
    if (parameter.defaultText && !values.oneIn(3)) return undefined;
    return isPlain || values.oneIn(2) ? values.plain(parameter) : values.hostile(parameter);
  });
  return { form, given, isPlain };
}

function fuzz({ name, forms: findForms }, target, first) {
  note({ target, call: calls, source: `the probe of ${name}` });
  const forms = findForms();
  const values = new Values(
    createHash('sha256').update(`${seed} ${name} ${first}`).digest().readInt32LE(),
  );
  const accepted = [];
  torch.manual_seed(seed);
  for (let call = first; call < calls; call++) {
    const next = nextCall(values, forms, accepted);
    if (asksForVastWork(name, next)) continue;
    const write = (given) => next.form.write(given.map(render));
    // A plan that was recorded for good values then meets the bad ones.
    const isCompiled = next.original && values.oneIn(8);
    const source = isCompiled
      ? `compiled(() => ${write(next.original)}, () => ${write(next.given)})`
      : write(next.given);
    counts.calls++;
    note({ target, call, name, source });
    const returned = attempt(source);
    if (!returned && next.given === next.form.example) throw new Error('The example fails');
    if (!returned || isCompiled) continue;
    counts.returned++;
    // Some faults take two hostile arguments.
    if (next.isPlain || values.oneIn(3)) accepted.push(next);
  }
}

function restoreSettings() {
  attempt("operator('typetorch::trace_end')()");
  torch.set_default_dtype(torch.float32);
  attempt("operator('typetorch::set_autocast')(false, false, torch.bfloat16, true)");
  torch.set_num_threads(1);
  torch.set_grad_enabled(true);
}

const targets = surface().filter(({ name }) => new RegExp(only).test(name));
counts.targets = targets.length;
for (let target = from.target; target < targets.length; target++) {
  restoreSettings();
  fuzz(targets[target], target, target === from.target ? from.call : 0);
}
note({ target: targets.length, call: 0, name: 'exit', source: 'the end of the process' });
