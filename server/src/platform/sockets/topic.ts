import { matchMaker } from '@colyseus/core';

/** Messages of one kind for every process, this one included. They are plain JSON. */
export class Topic<Message> {
  private readonly listeners = new Set<(message: Message) => void>();

  private constructor(private readonly channel: string) {}

  static async open<Message>(name: string): Promise<Topic<Message>> {
    const topic = new Topic<Message>(`arcadehub:${name}`);
    await matchMaker.presence.subscribe(topic.channel, (message: Message) => {
      for (const listener of topic.listeners) listener(message);
    });
    return topic;
  }

  publish(message: Message): void {
    matchMaker.presence.publish(this.channel, message);
  }

  /** @returns a function that stops listening */
  listen(listener: (message: Message) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}
