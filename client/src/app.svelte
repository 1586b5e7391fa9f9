<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { LIMITS } from '#shared/protocol/limits';
  import { Sounds } from './audio/sounds.ts';
  import Backdrop from './components/backdrop.svelte';
  import { NameList } from './friends/name-list.svelte.ts';
  import type { LobbyConnection } from './lobby/lobby-connection.ts';
  import { Devices } from './input/devices.svelte.ts';
  import { Loadouts } from './loadouts/loadouts.svelte.ts';
  import { currentLanguage, languages, setLanguage } from './locales/translate.svelte.ts';
  import { Listeners } from './net/listeners.ts';
  import { detourFor } from './routing/route.ts';
  import { Router } from './routing/router.svelte.ts';
  import RouteScreen from './screens/route-screen.svelte';
  import { Session } from './session/session.svelte.ts';
  import { applySettings } from './settings/apply-settings.ts';
  import { nearestLanguage } from './settings/setting-values.ts';
  import { browserStorage } from './settings/settings-storage.ts';
  import { Settings } from './settings/settings.svelte.ts';
  import { setShell } from './shell.ts';

  const { serverUrl }: { serverUrl: string } = $props();

  const router = new Router();
  const session = new Session();
  const settings = new Settings(
    browserStorage(() => localStorage),
    () => ({
      language: nearestLanguage(navigator.languages, languages),
      reducedMotion: prefersReducedMotion.current,
    }),
  );
  const loadouts = new Loadouts();
  const sounds = new Sounds();
  const username = $derived(session.account?.username ?? '');
  const friends = $derived(new NameList('friends', username, LIMITS.friends));
  const muted = $derived(new NameList('muted', username));
  let lobby = $state.raw<LobbyConnection>();
  setShell({
    get serverUrl() {
      return serverUrl;
    },
    router,
    session,
    settings,
    sounds,
    loadouts,
    get friends() {
      return friends;
    },
    get muted() {
      return muted;
    },
    get lobby() {
      return lobby;
    },
    set lobby(next) {
      lobby = next;
    },
    notices: new Listeners(),
    devices: new Devices(),
    joinedRoom: undefined,
    summonedTo: undefined,
    errand: undefined,
    playedReplay: undefined,
  });

  const detour = $derived(detourFor(router.route, session.account !== undefined));
  const route = $derived(detour ?? router.route);

  $effect(() => {
    if (detour) router.replace(detour);
  });
  const language = $derived(settings.values.language);
  $effect(() => {
    // A language that cannot be fetched leaves the page in the one that it has.
    setLanguage(language).catch(() => undefined);
  });
  $effect(() => {
    document.documentElement.lang = currentLanguage();
  });
  // Before the screens' own effects, some of which read the theme from the page.
  $effect.pre(() => {
    applySettings(document.documentElement, settings.values);
  });
  $effect(() => {
    sounds.setVolumes(settings.values);
  });
</script>

<svelte:document
  onvisibilitychange={() => {
    sounds.followVisibility();
  }}
/>
<svelte:window
  onpopstate={() => {
    router.traverse();
  }}
  onstorage={() => {
    session.sync();
    settings.sync();
    loadouts.sync();
    friends.sync();
    muted.sync();
  }}
  onclickcapture={(event) => {
    sounds.click(event);
  }}
  onkeydowncapture={() => sounds.wake()}
/>

{#if !['room', 'practice', 'replay', 'replayFile'].includes(route.screen)}<Backdrop />{/if}
<div class="screens">
  <!-- A file opened over a linked replay stays on the same screen. -->
  {#key route.screen === 'replayFile' ? 'replay' : route.screen}
    <div class="screen"><RouteScreen {route} /></div>
  {/key}
</div>
{#if username}
  {#await import('./lobby/lobby-link.svelte') then { default: LobbyLink }}
    <LobbyLink />
  {:catch}
    <!-- The server is out of reach, which each screen that needs it says for itself. -->
  {/await}
{/if}
{#if settings.values.telemetry}
  {#await import('./telemetry/telemetry-link.svelte') then { default: TelemetryLink }}
    <TelemetryLink />
  {:catch}
    <!-- With the server out of reach there is nobody to report to. -->
  {/await}
{/if}

<style>
  .screens {
    overflow-x: clip;
  }

  .screen {
    min-height: 100dvh;
    animation: enter var(--arrive);
  }

  @keyframes enter {
    from {
      opacity: 0;
      translate: 2.5rem 0;
    }
  }
</style>
