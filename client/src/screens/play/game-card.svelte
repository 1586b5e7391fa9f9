<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '#shared/kit/bot';
  import LinkButton from '../../components/link-button.svelte';
  import type { ListedGame } from '../../games.ts';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import { getShell } from '../../shell.ts';

  const { game }: { game: ListedGame } = $props();
  const uid = $props.id();

  const { id, metadata, pages } = $derived(game.manifest);
  const { minPlayers: min, maxPlayers: max } = $derived(metadata);
  const text = $derived(tGame(id));
  const { loadouts } = getShell();
  const loadout = $derived(loadouts.of(id));
  let level: BotLevel = $state('normal');
</script>

<article aria-labelledby="{uid}-title">
  <div class="top">
    {#if game.cover}<img src={game.cover} alt="" />{/if}
    <div class="pitch">
      <header>
        <h2 id="{uid}-title" class="neon">{text('title')}</h2>
        <p class="muted">{t(min === max ? 'play.players' : 'play.playerRange', { min, max })}</p>
      </header>
      <p>{text('description')}</p>
    </div>
  </div>
  <div class="about">
    <details>
      <summary>{t('play.howToPlay')}</summary>
      <p>{text('howToPlay')}</p>
    </details>
    {#if loadout}<p class="loadout muted">{t('loadout.chosen', { label: loadout.label })}</p>{/if}
  </div>
  <div class="modes">
    {#if pages.length > 0}
      <div class="row">
        {#each pages as page (page)}
          <LinkButton
            to={{ screen: 'gamePage', game: id, page }}
            tone="secondary"
            aria-describedby="{uid}-title"
          >
            {text(`pages.${page}`)}
          </LinkButton>
        {/each}
      </div>
    {/if}
    <div class="row">
      <LinkButton to={{ screen: 'quickMatch', game: id }} solid aria-describedby="{uid}-title">
        {t('play.quickMatch')}
      </LinkButton>
      <LinkButton to={{ screen: 'newRoom', game: id }} aria-describedby="{uid}-title">
        {t('play.newRoom')}
      </LinkButton>
      <LinkButton to={{ screen: 'newTournament', game: id }} aria-describedby="{uid}-title">
        {t('tournament.title')}
      </LinkButton>
    </div>
    <div class="row">
      <div class="levels" role="radiogroup" aria-label={t('play.botLevel')}>
        {#each BOT_LEVELS as option (option)}
          <label>
            <input type="radio" name="{uid}-level" value={option} bind:group={level} />
            {t(`play.levels.${option}`)}
          </label>
        {/each}
      </div>
      <LinkButton
        to={{ screen: 'practice', game: id, level }}
        tone="accent"
        aria-describedby="{uid}-title"
      >
        {t('play.bot')}
      </LinkButton>
    </div>
  </div>
</article>

<style>
  article {
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 0.0625rem solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 1.5rem 3rem #000a;
    transition:
      border-color var(--hover),
      box-shadow var(--hover);
  }

  article:is(:hover, :focus-within) {
    border-color: var(--primary);
    box-shadow: 0 0 2rem color-mix(in srgb, var(--primary) 25%, transparent);
  }

  img {
    width: 100%;
    aspect-ratio: 2 / 1;
    max-height: 12rem;
    border-bottom: 0.0625rem solid var(--line);
    object-fit: cover;
  }

  .pitch,
  .about,
  .modes {
    display: grid;
    gap: 0.5rem;
    padding: 1rem min(1rem, 4vw);
  }

  .modes {
    --button-text: 0.625rem;
  }

  .about {
    flex: 1;
    align-content: start;
    padding-block: 0.5rem 0;
  }

  .pitch {
    align-content: start;
    padding-bottom: 0;
  }

  header,
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
  }

  h2 {
    --tone: var(--secondary);
    font-size: 1.25rem;
  }

  summary {
    width: fit-content;
    min-height: 1.5rem;
    color: var(--accent);
    font-weight: 700;
    cursor: pointer;
  }

  .loadout {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  details p {
    margin-top: 0.5rem;
    white-space: pre-line;
  }

  .row {
    gap: 0.5rem;
  }

  .row > :global(*) {
    flex: 1 1 auto;
  }

  .row > :global(.button) {
    padding-inline: 0.625rem;
  }

  .levels {
    display: flex;
    flex-wrap: wrap;
    padding: 0.1875rem;
    border: 0.0625rem solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
  }

  label {
    position: relative;
    flex: 1 1 auto;
    padding: 0.5rem 0.4375rem;
    font-size: 0.875rem;
    border-radius: calc(var(--radius) - 0.1875rem);
    color: var(--muted);
    font-weight: 700;
    text-align: center;
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--background);
  }

  label:has(:focus-visible) {
    outline: 0.1875rem solid var(--text);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  /* With the cover at the side, two rows of games fit a window of 720 px. */
  @container (width >= 25rem) {
    .top:has(img) {
      display: grid;
      grid-template-columns: 46% minmax(0, 1fr);
    }

    img {
      height: 100%;
      min-height: 7.5rem;
      max-height: none;
      border-right: 0.0625rem solid var(--line);
      border-bottom-right-radius: var(--radius);
    }

    .pitch {
      gap: 0.25rem;
      padding: 0.75rem 0.75rem 0;
      font-size: 0.875rem;
    }

    header {
      display: grid;
      gap: 0;
    }

    .about {
      padding-inline: 0.75rem;
    }

    .modes {
      --button-height: 2.5rem;
      padding: 0.375rem 0.75rem 0.75rem;
    }

    label {
      padding-block: 0.375rem;
    }
  }
</style>
