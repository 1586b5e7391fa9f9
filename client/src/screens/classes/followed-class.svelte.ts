import { untrack } from 'svelte';
import type * as z from 'zod';
import type { Refusal } from '#shared/kit/rules';
import { classShape, ownClassesShape, type ClassView } from '#shared/protocol/classes';
import { doneShape } from '#shared/protocol/server-info';
import { poll } from '../../lobby/poll.ts';
import type { Api } from '../../net/api.ts';
import { Submission } from '../../net/submission.svelte.ts';

const REFRESH_MS = 2000;

export function ownClasses(api: Api): Promise<z.infer<typeof ownClassesShape>> {
  return api.call('GET', '/api/classes', ownClassesShape);
}

/** A class on its teacher's screen, kept up to date. Make it while a component starts. */
export class FollowedClass {
  view: ClassView | undefined = $state.raw();

  /** Why the last refresh failed. What was known stays on show. */
  trouble: Refusal | undefined = $state.raw();
  readonly submission = new Submission();

  constructor(
    readonly api: Api,
    readonly id: string,
  ) {
    $effect(() =>
      untrack(() =>
        poll({
          page: document,
          intervalMs: REFRESH_MS,
          ask: async () => ({ before: this.view, view: await this.call('GET', '', classShape) }),
          onAnswer: ({ before, view }) => {
            this.trouble = undefined;
            // One's own action may have brought a newer view while this one was on its way.
            if (this.view === before) this.view = view;
          },
          onRefusal: (refusal) => (this.trouble = refusal),
        }),
      ),
    );
  }

  call<Answer>(
    method: string,
    path: string,
    shape: z.ZodType<Answer>,
    body?: object,
  ): Promise<Answer> {
    return this.api.call(method, `/api/classes/${encodeURIComponent(this.id)}${path}`, shape, body);
  }

  /** Makes a change, and shows the class as it then is. */
  async change(path: string, body: object = {}, method = 'POST'): Promise<void> {
    await this.call(method, path, doneShape, body);
    this.view = await this.call('GET', '', classShape);
  }

  /** For a button: a refusal is shown at the top of the page. */
  act(path: string, body?: object, method?: string): Promise<void> {
    return this.submission.send(() => this.change(path, body, method));
  }
}

export interface TabProps {
  followed: FollowedClass;
  view: ClassView;
}
