<script lang="ts">
  import type { OwnTournament } from '#shared/protocol/tournaments';
  import LinkButton from '../../components/link-button.svelte';
  import '../../lobby/rows.css';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import { getShell } from '../../shell.ts';
  import { ownTournaments } from '../../tournaments/tournament-calls.ts';
  import PlaySection from './play-section.svelte';

  const MAX_SHOWN = 5;
  const id = $props.id();
  let tournaments = $state.raw<OwnTournament[]>([]);

  ownTournaments(serverOf(getShell()).api).then(
    (all) => (tournaments = all.filter(({ status }) => status !== 'cancelled').slice(0, MAX_SHOWN)),
    // The list of public rooms already says when the server is out of reach.
    () => undefined,
  );
</script>

{#if tournaments.length > 0}
  <PlaySection title={t('tournament.own')} tone="secondary">
    <ul class="rows">
      {#each tournaments as { code, name, game, status } (code)}
        <li>
          <div id="{id}-{code}" class="about">
            <b><bdi>{name}</bdi></b>
            <small>{tGame(game)('title')} · {t(`tournament.statuses.${status}`)}</small>
          </div>
          <LinkButton to={{ screen: 'tournament', code }} aria-describedby="{id}-{code}">
            {t('tournament.open')}
          </LinkButton>
        </li>
      {/each}
    </ul>
  </PlaySection>
{/if}
