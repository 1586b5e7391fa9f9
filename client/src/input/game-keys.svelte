<script lang="ts">
  import type { ActionDefinition } from '#shared/bridge/action-definition';
  import type { Preference } from '#shared/bridge/preference';
  import Button from '../components/button.svelte';
  import { t, tGame } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';
  import ActionKeys from './action-keys.svelte';
  import { bindActions, conflictsOf } from './bindings.ts';
  import GamePreferences from './game-preferences.svelte';

  interface Props {
    gameId: string;
    definitions: readonly ActionDefinition[];
    preferences: readonly Preference[];
  }

  const { gameId, definitions, preferences }: Props = $props();
  const { settings, devices } = getShell();
  const uid = $props.id();

  let news = $state('');
  const text = $derived(tGame(gameId));
  const own = $derived(settings.values.keyBindings[gameId] ?? {});
  const actions = $derived(bindActions(definitions, own));
  const conflicts = $derived(conflictsOf(actions));
  const nameOf = (action: string): string => text(`actions.${action}`);

  function save(bindings: typeof own): void {
    settings.update({ keyBindings: { ...settings.values.keyBindings, [gameId]: bindings } });
  }

  function reset(): void {
    save({});
    news = t('controls.wasReset');
  }
</script>

<section aria-labelledby={uid}>
  <header>
    <h3 id={uid}>{text('title')}</h3>
    <Button tone="muted" aria-describedby={uid} onclick={reset}>{t('controls.reset')}</Button>
  </header>
  {#each actions as { id, keys } (id)}
    <ActionKeys
      name={nameOf(id)}
      {keys}
      clashing={conflicts.map(({ code }) => code)}
      onchange={(next: string[]) => {
        save({ ...own, [id]: next });
      }}
      onnews={(next: string) => (news = next)}
    />
  {/each}
  <GamePreferences {gameId} {preferences} />
  <div class="news" role="status">
    <p>{news}</p>
    {#each conflicts as { code, winner, loser } (code + loser)}
      <p class="conflict">
        {t('controls.conflict', {
          key: devices.keyLabel(code),
          winner: nameOf(winner),
          loser: nameOf(loser),
        })}
      </p>
    {/each}
  </div>
</section>

<style>
  header {
    --button-height: 2rem;
    --button-text: 0.625rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    margin-bottom: 0.5rem;
  }

  h3 {
    color: var(--secondary);
    font-size: 0.875rem;
  }

  .news {
    min-height: 1.45em;
    margin-top: 0.5rem;
    color: var(--secondary);
    font-size: 0.875rem;
  }

  .conflict {
    color: var(--danger);
  }
</style>
