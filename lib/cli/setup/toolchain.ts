import which from 'which';

export function findProgram(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

const REMEDY =
  process.platform === 'darwin'
    ? '  xcode-select --install && brew install cmake'
    : '  Debian, Ubuntu: sudo apt-get install g++ make cmake\n' +
      '  Fedora:         sudo dnf install gcc-c++ make cmake';

/** Throws unless the addon can be built, before any time goes into downloads. */
export function checkToolchain(): void {
  const compilers = process.env.CXX ? [process.env.CXX.split(' ')[0]] : ['g++', 'clang++'];
  const needs: [string, string[]][] = [
    ['a C++20 compiler', compilers],
    ['CMake 3.18 or later', ['cmake']],
    ['a build tool', ['make', 'ninja']],
  ];
  const missing = needs
    .filter(([, programs]) => !findProgram(...programs))
    .map(([what, programs]) => `${what} (${programs.join(' or ')})`);
  if (missing.length > 0) {
    throw new Error(`the PATH lacks ${missing.join(' and ')}. To install:\n${REMEDY}`);
  }
}
