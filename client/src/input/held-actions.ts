export type ActionListener = (action: string, pressed: boolean) => void;

/** Which actions are held. One held through two sources is pressed once, and released with the last. */
export class HeldActions {
  private readonly bySource = new Map<string, string>();
  private readonly listeners = new Set<ActionListener>();

  /** In the order that they were pressed. */
  get held(): string[] {
    return [...new Set(this.bySource.values())];
  }

  /** @returns a function that stops the listening */
  listen(listener: ActionListener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** @param source what holds the action down, such as a key or a finger. It holds one at a time. */
  press(source: string, action: string): void {
    if (this.bySource.get(source) !== action) this.release(source);
    const already = this.held.includes(action);
    this.bySource.set(source, action);
    if (!already) this.tell(action, true);
  }

  release(source: string): void {
    const action = this.bySource.get(source);
    if (action === undefined) return;
    this.bySource.delete(source);
    if (!this.held.includes(action)) this.tell(action, false);
  }

  /** @param prefix releases only the sources whose names start with this */
  releaseAll(prefix = ''): void {
    for (const source of [...this.bySource.keys()]) {
      if (source.startsWith(prefix)) this.release(source);
    }
  }

  private tell(action: string, pressed: boolean): void {
    for (const listener of this.listeners) listener(action, pressed);
  }
}
