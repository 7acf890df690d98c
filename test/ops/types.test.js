import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const scripts = ['typed-script.ts', '../nn/typed-script.ts'].map((path) =>
  fileURLToPath(new URL(path, import.meta.url)),
);
const program = ts.createProgram(scripts, {
  strict: true,
  skipLibCheck: true,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2023.d.ts'],
  types: ['node'],
});
const checker = program.getTypeChecker();
const source = program.getSourceFile(scripts[0]);
const torch = checker.getSymbolAtLocation(source.statements[0].moduleSpecifier);
const exported = (module, name) => {
  const symbol = checker.tryGetMemberInModuleExports(name, module);
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
};
const callsOf = (symbol) => checker.getTypeOfSymbol(symbol).getCallSignatures();
const docOf = (item) => ts.displayPartsToString(item.getDocumentationComment(checker));

test.each(scripts)('right calls compile, and wrong ones do not: %s', (script) => {
  const errors = ts.getPreEmitDiagnostics(program, program.getSourceFile(script));
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText))).toEqual([]);
});

test('an editor shows what a function does, with its parameters and defaults', () => {
  for (const call of callsOf(exported(exported(torch, 'linalg'), 'qr'))) {
    expect(docOf(call)).toMatch(/^`linalg\.qr\(A, mode = 'reduced', .*`: Factors a matrix/);
  }
  const [tensor] = callsOf(exported(torch, 'tensor'));
  const [form] = checker.getTypeOfSymbol(tensor.parameters[0]).types;
  const options = checker.getTypeArguments(form).at(-1).getNonNullableType();
  expect(options.getProperty('requires_grad').getJsDocTags()).toEqual([
    { name: 'default', text: [{ kind: 'text', text: 'false' }] },
  ]);
});
