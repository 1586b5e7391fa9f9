import { Decoder, Encoder, type Schema } from '@colyseus/schema';
import { viewCopier } from '../copy-view.ts';
import type { ViewSchema } from '../rules.ts';

/** A view's way from a room to its clients, with the real encoder and decoder but no socket. */
export class ViewWire {
  private readonly state: Schema;
  private readonly encoder: Encoder;
  private readonly copy: (view: object) => void;
  private readonly clients = new Map<string, Decoder<Schema>>();

  constructor(private readonly Class: ViewSchema) {
    this.state = new Class();
    this.encoder = new Encoder(this.state);
    this.copy = viewCopier(Class)(this.state);
  }

  /** @returns the size of the patch in bytes */
  send(view: object): number {
    this.copy(view);
    const patch = this.encoder.encode();
    for (const client of this.clients.values()) client.decode(patch);
    this.encoder.discardChanges();
    return patch.length;
  }

  /**
   * Adds a client, in place of any with that name.
   *
   * @returns the size of the full state in bytes
   */
  join(name: string): number {
    const client = new Decoder(new this.Class());
    const full = this.encoder.encodeAll();
    client.decode(full);
    this.clients.set(name, client);
    return full.length;
  }

  /** Each client's name, with the view as it has it. */
  received(): [string, unknown][] {
    return [...this.clients].map(([name, client]) => [name, client.state.toJSON()]);
  }
}
