<script lang="ts">
  import { untrack } from 'svelte';
  import { adminPlayersShape } from '#shared/protocol/admin';
  import { playersAddress } from '../address.ts';
  import { getDesk } from '../desk.ts';
  import Field from '../parts/field.svelte';
  import Loaded from '../parts/loaded.svelte';
  import Pager from '../parts/pager.svelte';
  import { pageQuery } from '../parts/paging.ts';
  import Records from '../parts/records.svelte';
  import { Polled } from '../polled.svelte.ts';
  import { t } from '../text.ts';
  import DeedDialog from './deed-dialog.svelte';
  import type { Deed } from './deed.ts';
  import PlayerRow from './player-row.svelte';

  const { initialSearch }: { initialSearch: string } = $props();
  let search = $state(untrack(() => initialSearch));
  let page = $state(0);
  let deed = $state.raw<Deed>();

  function path(): string {
    const wanted = new URLSearchParams({ search: search.trim() });
    return `/admin/players?${wanted.toString()}&${pageQuery(page)}`;
  }
  const found = new Polled(getDesk().session, adminPlayersShape, path);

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
        <PlayerRow {player} onbegin={(begun) => (deed = begun)} />
      {/snippet}
    </Records>
    <Pager bind:page {more} />
  {/snippet}
</Loaded>

{#if deed}
  <DeedDialog
    {deed}
    onclose={() => {
      deed = undefined;
      found.refresh();
    }}
  />
{/if}
