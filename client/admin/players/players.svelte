<script lang="ts">
  import { untrack } from 'svelte';
  import { adminPlayersShape } from '#shared/protocol/admin';
  import { playersAddress } from '../address.ts';
  import { getDashboard } from '../dashboard-context.ts';
  import Field from '../parts/field.svelte';
  import Loaded from '../parts/loaded.svelte';
  import Pager from '../parts/pager.svelte';
  import { pageQuery } from '../parts/paging.ts';
  import Records from '../parts/records.svelte';
  import { Polled } from '../polled.svelte.ts';
  import { t } from '../text.ts';
  import ActionDialog, { type PlayerAction } from './action-dialog.svelte';
  import PlayerRow from './player-row.svelte';

  const { initialSearch }: { initialSearch: string } = $props();
  let search = $state(untrack(() => initialSearch));
  let page = $state(0);
  let action = $state.raw<PlayerAction>();

  function path(): string {
    const wanted = new URLSearchParams({ search: search.trim() });
    return `/admin/players?${wanted.toString()}&${pageQuery(page)}`;
  }
  const found = new Polled(getDashboard().session, adminPlayersShape, path);

  function searchFor(text: string): void {
    search = text;
    page = 0;
    history.replaceState(null, '', playersAddress(text));
  }
</script>

<div class="narrow" role="search">
  <Field label={t('admin.players.search')}>
    <input
      type="search"
      autocomplete="off"
      spellcheck="false"
      bind:value={() => search, searchFor}
      {@attach (input) => input.focus()}
    />
  </Field>
</div>
<Loaded from={found}>
  {#snippet children({ players, more })}
    <Records
      items={players}
      key={({ username }) => username}
      tone={({ ban }) => (ban ? 'danger' : 'accent')}
      empty={t(search ? 'admin.players.noMatch' : 'admin.players.empty')}
    >
      {#snippet children(player)}
        <PlayerRow {player} onbegin={(begun) => (action = begun)} />
      {/snippet}
    </Records>
    <Pager bind:page {more} />
  {/snippet}
</Loaded>

{#if action}
  <ActionDialog
    {action}
    onclose={() => {
      action = undefined;
      found.refresh();
    }}
  />
{/if}
