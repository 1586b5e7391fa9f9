import type { Writable } from 'node:stream';
import type { StreamedLine } from '#server/play/rooms/bot-client';

/** Results and first states that may wait for a reader, before it is given up. */
const MAX_WAITING = 20;

/** Writes lines to a reader. While it does not keep up, only the newest state waits for it. */
export function lineWriter(output: Writable): (line: StreamedLine) => void {
  const waiting: StreamedLine[] = [];
  function flush(): void {
    while (!output.writableNeedDrain && output.writable && waiting.length > 0)
      output.write(`${waiting.shift()?.text ?? ''}\n`);
  }
  output.on('drain', flush);
  return (line) => {
    if (line.text === '' && output.writableNeedDrain) return;
    if (waiting.at(-1)?.replaceable) waiting.pop();
    if (waiting.push(line) > MAX_WAITING) output.destroy();
    flush();
  };
}
