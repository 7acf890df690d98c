import which from 'which';
import { IS_WINDOWS } from './paths.js';

export function findProgram(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

const REMEDIES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '  xcode-select --install && brew install cmake',
  win32: '  winget install Kitware.CMake, and the C++ workload of Visual Studio Build Tools 2022',
};
const REMEDY =
  REMEDIES[process.platform] ??
  '  Debian, Ubuntu: sudo apt-get install g++ make cmake\n' +
    '  Fedora:         sudo dnf install gcc-c++ make cmake';

/** Throws unless the addon can be built, before any time goes into downloads. */
export function checkToolchain(): void {
  const compilers = process.env.CXX ? [process.env.CXX.split(' ')[0]] : ['g++', 'clang++'];
  const cmake: [string, string[]] = ['CMake 3.18 or later', ['cmake']];
  // Visual Studio is not on the PATH. cmake-js finds it, or says that it is missing.
  const needs: (typeof cmake)[] = IS_WINDOWS
    ? [cmake]
    : [['a C++20 compiler', compilers], cmake, ['a build tool', ['make', 'ninja']]];
  const missing = needs
    .filter(([, programs]) => !findProgram(...programs))
    .map(([what, programs]) => `${what} (${programs.join(' or ')})`);
  if (missing.length > 0) {
    throw new Error(`the PATH lacks ${missing.join(' and ')}. To install:\n${REMEDY}`);
  }
}
