<script lang="ts">
  import type * as z from 'zod';
  import { addedGameShape, type adminGamesShape } from '#shared/protocol/packages';
  import Button from '../../src/components/button.svelte';
  import { t, tGame } from '../../src/locales/translate.svelte.ts';
  import { getDashboard } from '../dashboard-context.ts';
  import ConfirmDialog from '../parts/confirm-dialog.svelte';
  import Loaded from '../parts/loaded.svelte';
  import Records from '../parts/records.svelte';
  import type { Polled } from '../polled.svelte.ts';

  const { games }: { games: Polled<z.infer<typeof adminGamesShape>> } = $props();
  const { session, say } = getDashboard();

  let picker = $state<HTMLInputElement>();
  let npmName = $state('');
  let adding = $state.raw<File | string>();
  let removing = $state<string>();

  function choose(input: HTMLInputElement): void {
    adding = input.files?.[0];
    // Or the same file, once mended, could not be chosen again.
    input.value = '';
  }

  async function add(source: File | string): Promise<void> {
    const { id, version } = await (typeof source === 'string'
      ? session.ask('/admin/games/from-npm', { npmName: source }, addedGameShape)
      : session.ask('/admin/games', source, addedGameShape));
    say(t('admin.games.added', { id, version }));
    adding = undefined;
    games.refresh();
  }

  async function remove(id: string): Promise<void> {
    await session.tell(`/admin/games/${id}/remove`, {});
    removing = undefined;
    games.refresh();
  }
</script>

<div class="tools">
  <Button solid onclick={() => picker?.click()}>{t('admin.games.choose')}</Button>
  <input
    type="file"
    accept=".tgz"
    hidden
    bind:this={picker}
    onchange={({ currentTarget }) => choose(currentTarget)}
  />
  <input
    aria-label={t('admin.games.npmName')}
    placeholder={t('admin.games.npmName')}
    bind:value={npmName}
  />
  <Button disabled={!npmName.trim()} onclick={() => (adding = npmName.trim())}>
    {t('admin.games.fromNpm')}
  </Button>
</div>
<Loaded from={games}>
  {#snippet children({ playable, added })}
    <Records
      items={[
        ...new Set([
          ...playable,
          ...added.flatMap(({ manifest, removed }) => (removed ? [] : manifest.id)),
        ]),
      ]}
      key={(id) => id}
      empty={t('play.empty')}
    >
      {#snippet children(id)}
        {const version = $derived(
          added.find(({ manifest }) => manifest.id === id)?.manifest.version,
        )}
        <span class="about">
          <b><bdi>{tGame(id)('title')}</bdi></b>
          <small>{id} · {version ?? t('admin.games.builtIn')}</small>
        </span>
        {#if version}<div class="tools">
            <Button tone="danger" onclick={() => (removing = id)}>{t('admin.games.remove')}</Button>
          </div>{/if}
      {/snippet}
    </Records>
  {/snippet}
</Loaded>

{#if adding}
  {const source = $derived(adding)}
  <ConfirmDialog
    title={typeof source === 'string' ? source : source.name}
    confirm={t('admin.games.add')}
    work={() => add(source)}
    onclose={() => (adding = undefined)}
  >
    <p>{t('admin.games.warning')}</p>
  </ConfirmDialog>
{:else if removing}
  {const id = $derived(removing)}
  <ConfirmDialog
    title={tGame(id)('title')}
    confirm={t('admin.games.remove')}
    work={() => remove(id)}
    onclose={() => (removing = undefined)}
  >
    <p>{t('admin.games.removeText')}</p>
  </ConfirmDialog>
{/if}
