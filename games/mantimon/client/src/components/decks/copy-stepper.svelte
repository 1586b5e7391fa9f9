<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';

  interface Props {
    name: string;
    count: number;
    most: number;
    t: Translate;
    onchange: (count: number) => void;
  }

  const { name, count, most, t, onchange }: Props = $props();
</script>

<span class="stepper">
  <button
    type="button"
    aria-label={t('decks.remove', { name })}
    aria-disabled={count === 0}
    onclick={() => {
      if (count > 0) onchange(count - 1);
    }}
  >
    −
  </button>
  <b class={{ some: count > 0, over: count > most }}>{count}</b>
  <button
    type="button"
    aria-label={t('decks.add', { name })}
    aria-disabled={count >= most}
    onclick={() => {
      if (count < most) onchange(count + 1);
    }}
  >
    +
  </button>
</span>

<style>
  .stepper {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
  }

  button {
    width: var(--step-width, 2.75rem);
    height: var(--step-height, 2.25rem);
    padding: 0;
    border: 0.0625rem solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--primary);
    font-size: 1.25rem;
    line-height: 1;
    cursor: pointer;
    touch-action: manipulation;
  }

  button:hover {
    border-color: currentColor;
  }

  button[aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }

  b {
    min-width: 2em;
    color: var(--muted);
    text-align: center;
  }

  .some {
    color: var(--secondary);
  }

  .over {
    color: var(--danger);
  }
</style>
