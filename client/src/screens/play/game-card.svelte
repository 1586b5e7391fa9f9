<script lang="ts">
  import LinkButton from '../../components/link-button.svelte';
  import type { ListedGame } from '../../catalogue/listed-game.ts';
  import { t, tGame } from '../../locales/translate.svelte.ts';

  const { game }: { game: ListedGame } = $props();

  const uid = $props.id();
  const { id, metadata } = $derived(game.manifest);
  const min = $derived(metadata.solo ? 1 : metadata.minPlayers);
  const max = $derived(
    Math.max(
      metadata.maxPlayers,
      metadata.party?.maxPlayers ?? 0,
      metadata.teams ? metadata.teams.count * metadata.teams.size : 0,
    ),
  );
  const text = $derived(tGame(id));
</script>

<article aria-labelledby={uid}>
  {#if game.cover}<img src={game.cover} alt="" />{/if}
  <div>
    <h2 id={uid} class="neon">{text('title')}</h2>
    <p class="muted">
      {max === 1
        ? t('play.onePlayer')
        : t(min === max ? 'play.players' : 'play.playerRange', { min, max })}
    </p>
    <p class="pitch">{text('description')}</p>
    <LinkButton to={{ screen: 'game', game: id }} solid aria-describedby={uid}>
      {t('menu.play')}
    </LinkButton>
  </div>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 0.0625rem solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 1.5rem 3rem #000a;
    transition: border-color var(--hover);
  }
  article:is(:hover, :focus-within) {
    border-color: var(--primary);
  }
  img {
    width: 100%;
    aspect-ratio: 16 / 9;
    max-height: 10rem;
    border-bottom: 0.0625rem solid var(--line);
    object-fit: cover;
  }
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.35rem;
    padding: 0.75rem;
    font-size: 0.875rem;
  }
  h2 {
    --tone: var(--secondary);
    font-size: 1rem;
    overflow-wrap: anywhere;
  }
  .pitch {
    flex: 1;
    margin-bottom: 0.35rem;
  }
</style>
