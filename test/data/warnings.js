import { onTestFinished, vi } from 'vitest';

/** The warnings that the rest of this test emits, which then stay out of its output. */
export function captureWarnings() {
  const messages = [];
  const spy = vi.spyOn(process, 'emitWarning').mockImplementation((text) => messages.push(text));
  onTestFinished(() => spy.mockRestore());
  return messages;
}
