/** Runs the jobs that share a key one after another, and others side by side. */
export class Turns {
  /** The end of each key's line, while any of its jobs is under way. */
  private readonly lines = new Map<string, Promise<unknown>>();

  run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const result = (this.lines.get(key) ?? Promise.resolve()).then(job);
    const settled = result
      .catch(() => undefined)
      .then(() => {
        if (this.lines.get(key) === settled) this.lines.delete(key);
      });
    this.lines.set(key, settled);
    return result;
  }
}
