import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { describe, expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/process.js';
import { pythonFiles, roundTrip, savedBytes, scratchFile } from './support.js';

const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 0);

test('data that span many reads come back exactly, from a file too', () => {
  const path = scratchFile();
  const large = torch.randn(300_001, { dtype: torch.float64 });
  torch.save([large], path);
  expect(torch.load(path)[0].equal(large)).toBe(true);
});

test('a result of operations comes back as a leaf, and two dtypes can share a storage', () => {
  const floats = torch.ones(2);
  const saved = [torch.ones(1, { requires_grad: true }).neg(), floats.view(torch.int32), floats];
  const [result, bits, values] = roundTrip(saved);
  expect([result.is_leaf, result.requires_grad, result.item()]).toEqual([true, true, -1]);
  bits.get(0).zero_();
  expect(values.tolist()).toEqual([0, 1]);
});

test('values that Python lacks get their nearest form', () => {
  const saved = { gone: undefined, small: 5n, names: new Map([['a', 1]]), buffer: Buffer.of(1) };
  expect(roundTrip(saved)).toEqual({
    gone: null,
    small: 5,
    names: { a: 1 },
    buffer: Uint8Array.of(1),
  });
});

test("Python's kinds of dict are written back", () => {
  const checkpoint = torch.load(pythonFiles('checkpoints').get('training'));
  expect(savedBytes(checkpoint.model).includes('_metadata')).toBe(true);
  const scheduler = new optim.lr_scheduler.MultiStepLR(new optim.SGD([torch.ones(1)]), [1]);
  expect(savedBytes(scheduler.state_dict()).includes('collections\nCounter')).toBe(true);
});

test('the same data give the same file, with each storage aligned to 64 bytes', () => {
  const tensors = { a: torch.full([3], 7), longer_name: torch.full([5], 9) };
  const file = savedBytes(tensors);
  expect(file.equals(savedBytes(tensors))).toBe(true);
  for (const tensor of Object.values(tensors)) {
    expect(file.indexOf(Buffer.from(tensor.typed_array().buffer)) % 64).toBe(0);
  }
});

test('more records than a plain zip file can count', () => {
  const loaded = roundTrip(Array.from({ length: 2 ** 16 }, (_, index) => torch.full([], index)));
  expect([loaded.length, loaded.at(-1).item()]).toEqual([2 ** 16, 2 ** 16 - 1]);
}, 120_000);

test('what is nested as deeply as can be saved can be loaded', () => {
  expect(JSON.stringify(roundTrip(nested(500)))).toBe(JSON.stringify(nested(500)));
});

const disposed = torch.ones(1);
disposed.dispose();

test.each([
  [{ model: new nn.Linear(1, 1) }, /obj\['model'\] is a Linear.*state_dict\(\)/],
  [[new torch.Generator()], /obj\[0\].*get_state\(\)/],
  [{ a: { b: new Float32Array(1) } }, /obj\['a'\]\['b'\] is a Float32Array.*tensor/],
  [new Date(0), 'is a Date'],
  [new Map([[{}, 1]]), "dict's key"],
  [nested(501), 'depth of nesting'],
  [2n ** 4000n, "integer's number of bytes"],
  [[disposed], 'disposed of'],
])('case %# is refused, and the earlier file stays', (value, message) => {
  const path = scratchFile();
  torch.save('earlier', path);
  expect(() => torch.save(value, path)).toThrow(message);
  expect([torch.load(path), fs.readdirSync(dirname(path))]).toEqual(['earlier', ['file.pt']]);
});

test('swapped arguments and a missing folder are named', () => {
  expect(() => torch.save('model.pt', {})).toThrow("save(): expected a file's path");
  const path = join(scratchFolder(), 'missing', 'file.pt');
  expect(() => torch.save(1, path)).toThrow(`save(): cannot write '${path}': ENOENT`);
});

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  test('a link is followed, and permissions are kept', () => {
    const [link, target] = [scratchFile(), scratchFile()];
    fs.symlinkSync(target, link);
    torch.save(1, link);
    fs.chmodSync(target, 0o600);
    torch.save(2, link);
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect([torch.load(target), fs.statSync(target).mode & 0o777]).toEqual([2, 0o600]);
  });

  test('a pipe is not replaced', () => {
    const path = scratchFile();
    execFileSync('mkfifo', [path]);
    expect(() => torch.save(1, path)).toThrow('not a file');
    expect(fs.statSync(path).isFIFO()).toBe(true);
  });

  describe.each(['torch.save', 'save_file'])('%s leaves the earlier file whole', (call) => {
    const nodeArgs = (prelude, path) => [
      '--input-type=module',
      '--eval',
      `import * as torch from 'typetorch'; import { save_file } from 'typetorch/safetensors';
       ${prelude}; ${call}({ weight: torch.ones(2 ** 20) }, process.argv[1]);`,
      path,
    ];

    test('when there is no more room', () => {
      const path = scratchFile();
      fs.writeFileSync(path, 'earlier');
      const limited = ['-c', 'ulimit -f 1024 && exec "$@"', 'sh', process.execPath];
      const { stderr } = spawnSync('sh', [...limited, ...nodeArgs('', path)], { cwd: ROOT });
      expect(String(stderr)).toContain(`cannot write '${path}': EFBIG`);
      expect(fs.readFileSync(path, 'utf8')).toBe('earlier');
      expect(fs.readdirSync(dirname(path))).toEqual(['file.pt']);
    });

    test('when the process is killed part-way', async () => {
      const path = scratchFile();
      fs.writeFileSync(path, 'earlier');
      const killAfterOneMiB = `
        import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
        const { writeSync } = fs;
        fs.writeSync = (...args) => args[4] > 2 ** 20 ? process.kill(process.pid, 'SIGKILL') : writeSync(...args);
        syncBuiltinESMExports()`;
      const child = spawn(process.execPath, nodeArgs(killAfterOneMiB, path), { cwd: ROOT });
      expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
      expect(fs.readFileSync(path, 'utf8')).toBe('earlier');
      expect(fs.readdirSync(dirname(path)).sort()[1]).toMatch(/^file\.pt\.\w+\.partial$/);
    });
  });
});
