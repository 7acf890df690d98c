// Checks the declaration files that users' editors read.
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from '../support/process.js';

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const entries = Object.entries(manifest.exports)
  .filter(([, target]) => target.endsWith('.js'))
  .map(([name, target]) => [
    `typetorch${name.slice(1)}`,
    join(ROOT, target.replace(/js$/, 'd.ts')),
  ]);

const program = ts.createProgram(
  entries.map(([, file]) => file),
  { strict: true, module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'], types: ['node'] },
);
const checker = program.getTypeChecker();
const isOurs = (node) => relative(ROOT, node.getSourceFile().fileName).startsWith('dist');

test('no type is any', () => {
  const found = [];
  const visit = (node) => {
    if (node.kind === ts.SyntaxKind.AnyKeyword)
      found.push(`${relative(ROOT, node.getSourceFile().fileName)}: ${node.parent.getText()}`);
    ts.forEachChild(node, visit);
  };
  const files = program.getSourceFiles().filter(isOurs);
  files.forEach(visit);
  expect(found).toEqual([]);
  expect(files.length).toBeGreaterThan(100);
});

test('every name in the declarations resolves, since one that does not is any', () => {
  const handWritten = program
    .getSourceFiles()
    .filter((file) => isOurs(file) && !file.fileName.includes('/generated/'));
  const errors = handWritten.flatMap((file) =>
    program
      .getSemanticDiagnostics(file)
      .map(
        ({ messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText)}`,
      ),
  );
  expect(errors).toEqual([]);
});

const { Alias, Class, Module, Value, Method, Accessor } = ts.SymbolFlags;

/** What its class's comment describes, or JavaScript itself does. */
const SELF_EVIDENT = /^(forward|toString|prototype|#private|__@.*)$/;

function* publicMembers(symbol) {
  const types = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)];
  for (const member of types.flatMap((type) => type.getProperties())) {
    const [declaration] = member.declarations ?? [];
    if (!declaration || !isOurs(declaration) || SELF_EVIDENT.test(member.name)) continue;
    const isHidden =
      ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier;
    // A field that holds the constructor's argument of the same name needs no words of its own.
    const needsWords = member.flags & (Method | Accessor) || symbol.name === 'Tensor';
    if (!isHidden && needsWords) yield member;
  }
}

function* publicSymbols(module, path) {
  for (const exported of checker.getExportsOfModule(module)) {
    const symbol = exported.flags & Alias ? checker.getAliasedSymbol(exported) : exported;
    const name = `${path}.${exported.name}`;
    if (symbol.flags & Module) yield* publicSymbols(symbol, name);
    else if (symbol.flags & Value || symbol.flags & ts.SymbolFlags.Type) yield [name, symbol];
    if (symbol.flags & Class)
      for (const member of publicMembers(symbol)) yield [`${name}.${member.name}`, member];
  }
}

test.each(entries)('all that %s exports has a doc comment', (name, file) => {
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  const bare = new Map();
  for (const [path, symbol] of publicSymbols(module, name)) {
    if (symbol.getDocumentationComment(checker).length === 0)
      bare.set(symbol.declarations[0], path);
  }
  expect([...bare.values()]).toEqual([]);
});
