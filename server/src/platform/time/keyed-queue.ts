import { Queue } from './queue.ts';

/** Runs the jobs that share a key one after another, and others side by side. */
export class KeyedQueue {
  /** A key has a line only while any of its jobs is under way. */
  private readonly lines = new Map<string, { queue: Queue; jobs: number }>();

  run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const line = this.lines.get(key) ?? { queue: new Queue(), jobs: 0 };
    this.lines.set(key, line);
    line.jobs++;
    return line.queue.run(job).finally(() => {
      if (--line.jobs === 0) this.lines.delete(key);
    });
  }
}
