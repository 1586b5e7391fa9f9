<script lang="ts">
  import { onMount } from 'svelte';
  import { seatRange } from '#shared/kit/modes';
  import type { Refusal } from '#shared/kit/rules';
  import type { RoomView } from '#shared/protocol/room-state';
  import type { RoomChanges } from '#shared/protocol/rooms';
  import ChatPanel from '../../chat/chat-panel.svelte';
  import Backdrop from '../../components/backdrop.svelte';
  import EnterBots from '../../bots/enter-bots.svelte';
  import Button from '../../components/button.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import { takeFocus } from '../../components/take-focus.ts';
  import InviteFriends from '../../friends/invite-friends.svelte';
  import { findGame, loadGameClient } from '../../catalogue/games.svelte.ts';
  import LoadoutField from '../../loadouts/loadout-field.svelte';
  import LoadoutRefusal from '../../loadouts/loadout-refusal.svelte';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import { ownRooms } from '../../net/room-calls.ts';
  import type { RoomConnection } from '../../net/room-connection.ts';
  import { serverOf } from '../../net/server.ts';
  import { presentSeats } from '../../play/seats.ts';
  import { getShell } from '../../shell.ts';
  import { prepareGame } from '../game/prepare-game.ts';
  import { FormProblems, setFormProblems } from '../new-room/form-problems.svelte.ts';
  import ProblemList from '../new-room/problem-list.svelte';
  import { draftOf } from '../new-room/room-draft.ts';
  import RoomFields from '../new-room/room-fields.svelte';
  import CloseRoom from './close-room.svelte';
  import HostActions from './host-actions.svelte';
  import SeatList from './seat-list.svelte';
  import ShareCode from './share-code.svelte';
  import SpectatorList from './spectator-list.svelte';

  interface Props {
    connection: RoomConnection;
    room: RoomView;
    username: string;
    /** When it changes, an edit may have missed the room, so the form shows the room's values again. */
    resetKey: number;
    /** Why the player's loadout was refused. */
    loadoutRefusal: Refusal | undefined;
    onleave: () => void;
  }

  const { connection, room, username, resetKey, loadoutRefusal, onleave }: Props = $props();
  const { api } = serverOf(getShell());
  const { settings, loadouts } = getShell();
  const look = settings.values;
  const problems = setFormProblems(new FormProblems());

  let prepared = $state(false);
  let mayClose = $state(false);
  const { gameId, code, role } = $derived(connection);
  const manifest = $derived(findGame(gameId)?.manifest);
  const loading = $derived(loadGameClient(gameId));
  const seats = $derived(presentSeats(room));
  const own = $derived(
    role === 'player' ? seats.find((seat) => !seat.bot && seat.username === username) : undefined,
  );
  const hosting = $derived(username === room.host);
  let watching = $state.raw<string[]>([]);
  $effect(() => connection.onSpectators((names) => (watching = names)));
  const draft = $derived(draftOf(room));
  const full = $derived(seats.length >= room.maxPlayers);

  problems.add(
    () => own && loadoutRefusal && t('loadout.unfit', { label: loadouts.of(gameId)?.label ?? '' }),
  );

  function setReady(ready: boolean): void {
    if (!ready || problems.check()) connection.tell('ready', ready);
  }

  function start(): void {
    if (problems.check()) connection.tell('start', undefined);
  }

  /** Or another player's Ready could start the match under a half-typed setting. */
  function unreadyOnEdit(): void {
    if (own?.ready) setReady(false);
  }

  onMount(() => {
    // The settings panel tells of a game that did not load, and the retry notice of a lost server.
    const ignore = (): void => undefined;
    prepareGame(gameId, look).then(() => (prepared = true), ignore);
    if (!room.persistent) return;
    ownRooms(api).then((rooms) => (mayClose = rooms.some((mine) => mine.code === code)), ignore);
  });
</script>

<Backdrop />
<main data-phase={room.phase}>
  <div class="people">
    <header>
      <Button tone="muted" onclick={onleave}>{t('room.leave')}</Button>
      <h1 class="neon" tabindex="-1" {@attach takeFocus}><bdi>{room.name}</bdi></h1>
    </header>
    <ul class="facts">
      <li>{tGame(gameId)('title')}</li>
      <li>{t(room.private ? 'room.private' : 'room.public')}</li>
      {#if room.persistent}<li>{t('room.persistent')}</li>{/if}
      <li class={{ unrated: room.unratedReason }}>
        {t(room.unratedReason ? `room.unrated.${room.unratedReason}` : 'room.rated')}
      </li>
      {#if room.spectators > 0 && !hosting}<li>
          {t('room.spectators', { count: room.spectators })}
        </li>{/if}
    </ul>
    <SeatList
      {room}
      {own}
      {hosting}
      {prepared}
      onready={setReady}
      onteam={(name: string, team: number) => connection.tell('team', { team, username: name })}
      onremove={(name: string) => {
        connection.tell('remove', { username: name });
      }}
    />
    {#if hosting}<SpectatorList {connection} />{/if}
    <div class="ways">
      {#if hosting && manifest}
        <HostActions
          {connection}
          {full}
          onstart={start}
          mayStart={prepared && seats.length >= seatRange(manifest.metadata, draft).min}
        />
      {/if}
      {#if hosting && room.teams}<Button
          tone="accent"
          onclick={() => connection.tell('balance', undefined)}
        >
          {t('room.balance')}
        </Button>{/if}
      {#if role === 'player'}
        <LinkButton to={{ screen: 'room', code, watch: true }} replace tone="muted">
          {t('room.watchInstead')}
        </LinkButton>
      {:else if !full}
        <LinkButton to={{ screen: 'room', code }} replace solid>{t('room.takeSeat')}</LinkButton>
      {/if}
      {#if !full && !room.tournament}<EnterBots
          {code}
          entered={seats.map((seat) => seat.username)}
        />{/if}
      {#if mayClose}<CloseRoom {code} onclosed={onleave}>{t('room.close.button')}</CloseRoom>{/if}
    </div>
    <ProblemList />
    <p class="hint muted">{t(role === 'player' ? 'room.startHint' : 'room.watching')}</p>
    {#if own}
      {#if loadoutRefusal}<LoadoutRefusal {gameId} refusal={loadoutRefusal} />{/if}
      <LoadoutField {gameId} settings={draft.settings} seated />
    {/if}
    <ShareCode kind="room" {code} to={{ screen: 'room', code }}>
      <InviteFriends {code} here={[...seats.map((seat) => seat.username), ...watching]} />
    </ShareCode>
  </div>

  <div class="side">
    <div class="chat">
      <h2>{t('chat.title')}</h2>
      <ChatPanel feed={connection.chat} />
    </div>
    <section aria-label={t('room.settings.title')} oninput={unreadyOnEdit}>
      <div class="heading">
        <h2>{t('room.settings.title')}</h2>
        {#if !hosting && room.host}<p class="hint muted">{t('room.settings.hostOnly')}</p>{/if}
      </div>
      {#await loading}
        <LoadingState message={t('game.loading')} />
      {:then { rules }}
        {#if manifest}
          {#key `${String(resetKey)} ${String(hosting)}`}
            <RoomFields
              {manifest}
              {rules}
              {draft}
              taken={seats.length}
              disabled={!hosting}
              onchange={(changes: RoomChanges) => {
                // The form keeps settings that conflict, and says why, until the host mends them.
                if (rules.settings.safeParse(changes.settings ?? {}).success)
                  connection.tell('configure', changes);
              }}
            />
          {/key}
        {/if}
      {:catch}
        <p role="alert">{t('game.trouble.notLoaded')}</p>
      {/await}
    </section>
  </div>
</main>

<style>
  /* 720 and 560 px at 1280 × 720. */
  main {
    display: flex;
    flex-wrap: wrap;
    max-width: 100rem;
    min-height: 100dvh;
    margin-inline: auto;
  }

  .people,
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    min-width: 0;
    padding: min(1.25rem, 3vw);
  }

  .people {
    flex: 9 1 max(56.25%, 30rem);
  }

  .side {
    flex: 7 1 max(43.75%, 22rem);
    align-self: start;
    min-height: 100dvh;
  }

  header,
  .ways,
  .facts,
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 0.75rem;
  }

  header {
    column-gap: min(1.25rem, 4vw);
  }

  .ways {
    --button-text: 0.625rem;
    --button-height: 2.5rem;
    column-gap: 0.5rem;
  }

  h1 {
    flex: 1 1 12rem;
    font-size: min(1.25rem, 7vw);
  }

  .facts {
    margin: 0;
    padding: 0;
    font-size: 0.875rem;
    list-style: none;
  }

  .facts li {
    padding: 0.1rem 0.7rem;
    border: 0.0625rem solid var(--line);
    border-radius: 1rem;
    background: var(--panel);
  }

  .unrated {
    color: var(--secondary);
  }

  .hint {
    font-size: 0.875rem;
  }

  .chat {
    display: grid;
    flex: 1 0 20rem;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.9rem min(1rem, 3vw) 0.75rem;
    border: 0.0625rem solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    contain: size;
  }

  section {
    display: grid;
    gap: 0.6rem;
    padding: 0.9rem 1rem 0.5rem;
    border: 0.0625rem solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  h2 {
    flex: 1;
    color: var(--accent);
    font-size: max(var(--least-text), 0.75rem);
    white-space: nowrap;
  }
</style>
