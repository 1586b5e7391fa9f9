<script lang="ts">
  import { takeFocus } from '../../components/take-focus.ts';
  import { cardsShape } from '#shared/protocol/classes';
  import Button from '../../components/button.svelte';
  import EmptyState from '../../components/empty-state.svelte';
  import ErrorState from '../../components/error-state.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import { sharedOrigin } from '../../net/shared-origin.svelte.ts';
  import { getShell } from '../../shell.ts';
  import NetworkChoice from '../room/network-choice.svelte';
  import type { TabProps } from './followed-class.svelte.ts';
  import SignInCard from './sign-in-card.svelte';

  const { followed }: TabProps = $props();
  const origin = sharedOrigin(getShell());
  const cards = new Remote(() => followed.call('GET', '/cards', cardsShape));
</script>

{#if cards.refusal}
  <ErrorState refusal={cards.refusal} onretry={cards.retry} />
{:else if cards.value?.pupils.length === 0}
  <EmptyState message={t('classes.pupils.none')} />
{:else if cards.value}
  <div class="actions">
    <Button solid onclick={() => print()} {@attach takeFocus}>{t('classes.cards.print')}</Button>
    <NetworkChoice {origin} />
  </div>
  <div class="sheet">
    {#each cards.value.pupils as pupil (pupil.card)}<SignInCard
        {pupil}
        origin={origin.current}
      />{/each}
  </div>
{/if}

<style>
  .sheet {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 0.5rem;
  }

  /* The cards alone, on white. */
  @media print {
    :global(:root:has(.sheet)) {
      --background: #fff;
      color-scheme: light;
    }

    :global(body:has(.sheet) :not(.sheet, .sheet *, :has(.sheet))) {
      display: none;
    }
  }
</style>
