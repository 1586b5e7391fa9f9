import { untrack } from 'svelte';
import { figuresShape, type Figures } from '#shared/protocol/health';
import type { AdminSession } from '../admin-session.svelte.ts';
import { Polled } from '../polled.svelte.ts';
import { withSample, type Sample } from './samples.ts';

const INTERVAL_MS = 2000;
const SECOND_MS = 1000;

/** The server's figures since the page was opened. Make it while a component starts. */
export class History {
  readonly latest: Polled<Figures>;
  samples: readonly Sample[] = $state.raw([]);

  constructor(session: AdminSession) {
    this.latest = new Polled(session, figuresShape, () => '/admin/metrics', INTERVAL_MS);
    $effect(() => {
      const figures = this.latest.value;
      if (!figures) return;
      const earlier = untrack(() => this.samples);
      this.samples = withSample(earlier, { at: Date.now() / SECOND_MS, figures });
    });
  }
}
