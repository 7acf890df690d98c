export { compile, type Compiled } from './compile.js';
export type { CompileStats } from './session.js';
