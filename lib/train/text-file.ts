import { writeAtomically } from '../serialization/files.js';

/** Replaces a file in one step, so that Ctrl-C cannot leave half of it. */
export function writeText(call: string, path: string, text: string): void {
  writeAtomically(call, path, (sink) => sink.append(Buffer.from(text)));
}
