import { randomUUID } from 'node:crypto';
import { matchMaker } from '@colyseus/core';

/** @param id is the message's own, and the same in every process */
type Listener<Message> = (message: Message, id: string) => void;

/** Messages of one kind for every process, this one included. They are plain JSON. */
export class Topic<Message> {
  private readonly listeners = new Set<Listener<Message>>();

  private constructor(private readonly channel: string) {}

  static async open<Message>(name: string): Promise<Topic<Message>> {
    const topic = new Topic<Message>(`arcadehub:${name}`);
    await matchMaker.presence.subscribe(topic.channel, ([message, id]: [Message, string]) => {
      for (const listener of topic.listeners) listener(message, id);
    });
    return topic;
  }

  publish(message: Message): void {
    matchMaker.presence.publish(this.channel, [message, randomUUID()]);
  }

  /** @returns a function that stops listening */
  listen(listener: Listener<Message>): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}
