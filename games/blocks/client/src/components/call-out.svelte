<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import type { BlocksEvent } from '../../../rules/types.ts';
  import { callOutOf } from '../lib/call-outs.ts';

  const SHOWN_MS = 1400;

  interface Props {
    seat: number;
    t: Translate;
    onEvent: (listener: (event: BlocksEvent) => void) => () => void;
    reducedMotion: boolean;
    /** Whether screen readers announce it. */
    spoken: boolean;
  }

  const { seat, t, onEvent, reducedMotion, spoken }: Props = $props();
  let lines = $state.raw<string[]>([]);

  $effect(() =>
    onEvent((event) => {
      const next = event.seat === seat ? callOutOf(event, t) : [];
      if (next.length === 0) return;
      // A new level comes with a clear, whose call it must not wipe.
      lines = event.type === 'levelUp' ? [...lines, ...next] : next;
    }),
  );
  $effect(() => {
    if (lines.length === 0) return;
    const timer = setTimeout(() => (lines = []), SHOWN_MS);
    return () => {
      clearTimeout(timer);
    };
  });
</script>

<div role={spoken ? 'status' : undefined}>
  {#key lines}
    {#each lines as line, index (index)}<p class={{ lively: !reducedMotion }}>{line}</p>{/each}
  {/key}
</div>

<style>
  div {
    position: absolute;
    inset: 16% 0 auto;
    font-family: var(--font-arcade);
    font-weight: 400;
    text-align: center;
    text-transform: uppercase;
  }

  p {
    margin: 0 0 0.6em;
    text-shadow:
      0 2px 0 var(--background),
      0 0 0.7em var(--tone);
  }

  p:first-child {
    color: var(--secondary);
    font-size: 1.4em;
  }

  .lively {
    animation: pop 220ms ease-out;
  }

  @keyframes pop {
    from {
      opacity: 0;
      scale: 1.6;
    }
  }
</style>
