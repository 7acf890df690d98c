// What the package exports, read from its source, so that nothing has to be built.
import { join } from 'node:path';
import ts from 'typescript';

/** Gives the names in a namespace such as `torch.nn`, or on the instances of a class. */
export function exportReader(lib: string): (path: string) => Set<string> {
  const entry = join(lib, 'index.ts');
  const program = ts.createProgram([entry], {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const root = checker.getSymbolAtLocation(program.getSourceFile(entry)!)!;

  const resolved = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  function membersOf(symbol: ts.Symbol | undefined): ts.Symbol[] {
    if (!symbol) return [];
    const owner = resolved(symbol);
    if (owner.flags & ts.SymbolFlags.Module) return checker.getExportsOfModule(owner);
    const isClass = owner.flags & ts.SymbolFlags.Class;
    const type = isClass ? checker.getDeclaredTypeOfSymbol(owner) : checker.getTypeOfSymbol(owner);
    return type.getProperties();
  }

  return (path) => {
    let members = membersOf(root);
    for (const step of path.split('.').slice(1))
      members = membersOf(members.find(({ name }) => name === step));
    return new Set(members.map(({ name }) => name));
  };
}
