<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../components/button.svelte';
  import '../lobby/rows.css';
  import { t } from '../locales/translate.svelte.ts';
  import type { Desktop } from './desktop.svelte.ts';
  import { shortAddress } from './typed-address.ts';

  interface Props {
    desktop: Desktop;
    origin: string;
    name?: string;
    /** Resolves with what is wrong, if anything is. */
    join: (origin: string) => Promise<string | undefined>;
    children?: Snippet;
  }

  const { desktop, origin, name, join, children }: Props = $props();
  const address = $derived(shortAddress(origin));
  let joining = $state(false);
  let problem = $state<string>();

  async function onclick(): Promise<void> {
    if (joining) return;
    joining = true;
    problem = undefined;
    problem = await join(origin);
    joining = false;
  }
</script>

<li>
  <div class="about">
    <bdi>{name ?? address}</bdi>
    {#if name !== undefined}<small>{address}</small>{/if}
    {#if desktop.isInUse(origin)}<small>{t('desktop.inUse')}</small>{/if}
    <p class="field-problem" aria-live="polite">{problem}</p>
  </div>
  <Button aria-label={t('desktop.joinOne', { address })} aria-disabled={joining} {onclick}>
    {t('desktop.join')}
  </Button>
  {@render children?.()}
</li>
