import { botTokenShape, type BotLine } from '#shared/protocol/bots';
import { TestPlayer } from './test-player.ts';
import { until } from './until.ts';

/** A bot account that reads its stream, and keeps every line. */
export class TestBot extends TestPlayer {
  readonly lines: BotLine[] = [];
  isOpen = false;
  private reading = new AbortController();

  static async of(owner: TestPlayer, username: string): Promise<TestBot> {
    const { token } = botTokenShape.parse((await owner.post('/api/me/bots', { username })).body);
    return new TestBot(owner.url, username, token);
  }

  async listen(): Promise<this> {
    const { signal } = (this.reading = new AbortController());
    const headers = { Authorization: `Bearer ${this.token}` };
    const { ok, body } = await fetch(`${this.url}/api/bot/stream`, { headers, signal });
    if (!ok || !body) throw new Error('The stream was refused.');
    this.isOpen = true;
    let rest = '';
    const write = (chunk: string): void => {
      const texts = (rest + chunk).split('\n');
      rest = texts.pop() ?? '';
      for (const text of texts) if (text) this.lines.push(JSON.parse(text) as BotLine);
    };
    void body
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write }))
      .catch(() => undefined)
      .then(() => (this.isOpen = false));
    return this;
  }

  all<Type extends BotLine['type']>(type: Type): Extract<BotLine, { type: Type }>[] {
    return this.lines.filter(
      (line): line is Extract<BotLine, { type: Type }> => line.type === type,
    );
  }

  async first(type: BotLine['type']): Promise<BotLine | undefined> {
    await until(() => this.all(type).length > 0, `a "${type}" line`);
    return this.all(type)[0];
  }

  hangUp(): void {
    this.reading.abort();
  }
}
