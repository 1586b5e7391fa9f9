<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { ClassRules } from '#shared/protocol/classes';
  import { Sounds } from './audio/sounds.ts';
  import Backdrop from './components/backdrop.svelte';
  import Lazy from './components/lazy.svelte';
  import type { Desktop } from './desktop/desktop.svelte.ts';
  import type { Contacts } from './friends/contacts.svelte.ts';
  import { Devices } from './input/devices.svelte.ts';
  import { Loadouts } from './loadouts/loadouts.svelte.ts';
  import type { LobbyConnection } from './lobby/lobby-connection.ts';
  import { currentLanguage, languages, setLanguage } from './locales/translate.svelte.ts';
  import { Listeners } from './net/listeners.ts';
  import { redirectFor } from './routing/route.ts';
  import { Router } from './routing/router.svelte.ts';
  import RouteScreen from './screens/route-screen.svelte';
  import { playerKey } from './session/player-storage.ts';
  import { Session } from './session/session.svelte.ts';
  import { applySettings } from './settings/apply-settings.ts';
  import { nearestLanguage } from './settings/setting-values.ts';
  import { browserStorage } from './settings/settings-storage.ts';
  import { Settings } from './settings/settings.svelte.ts';
  import { setShell } from './shell.ts';

  const props: { desktop?: Desktop } = $props();
  const desktop = untrack(() => props.desktop);

  const local = (): Storage => localStorage;
  const serverUrl = $derived(desktop?.serverUrl ?? location.origin);
  const storage = $derived(desktop?.storage ?? local);
  const router = new Router();
  const session = $derived(
    new Session(storage, desktop?.tabStorage ?? ((): Storage => sessionStorage)),
  );
  $effect(() => session.shareWithTabs(serverUrl));
  const settings = new Settings(desktop?.settingsStorage ?? browserStorage(local), () => ({
    language: nearestLanguage(navigator.languages, languages),
    reducedMotion: prefersReducedMotion.current,
  }));
  const loadouts = $derived(new Loadouts(storage, playerKey('loadouts', session.account)));
  const sounds = new Sounds();
  const username = $derived(session.account?.username ?? '');
  let contacts = $state.raw<Contacts>();
  let lobby = $state.raw<LobbyConnection>();
  let ownClass = $state.raw<ClassRules>();
  setShell({
    desktop,
    get serverUrl() {
      return serverUrl;
    },
    router,
    get session() {
      return session;
    },
    settings,
    sounds,
    get loadouts() {
      return loadouts;
    },
    get contacts() {
      return contacts;
    },
    set contacts(next) {
      contacts = next;
    },
    get lobby() {
      return lobby;
    },
    set lobby(next) {
      lobby = next;
    },
    get ownClass() {
      return ownClass;
    },
    set ownClass(next) {
      ownClass = next;
    },
    notices: new Listeners(),
    devices: new Devices(),
    joinedRoom: undefined,
    summonedTo: undefined,
    pageMatch: undefined,
  });

  const redirect = $derived(
    desktop?.redirectFor(router.route) ?? redirectFor(router.route, session.account !== undefined),
  );
  const route = $derived(redirect ?? router.route);
  const screenKey = $derived.by(() => {
    // These two outlast a change of server, which they make themselves.
    if (route.screen === 'server' || route.screen === 'host') return route.screen;
    // A file opened over a linked replay stays on the same screen.
    return `${route.screen === 'replayFile' ? 'replay' : route.screen} ${serverUrl}`;
  });

  $effect(() => {
    if (redirect) router.replace(redirect);
  });
  /** Every other screen waits for the server's games. */
  const GAMELESS = ['menu', 'name', 'card', 'server', 'host', 'notFound'];
  const catalogue = $derived.by(async () => {
    const source = { serverUrl, desktop };
    return { default: await (await import('./catalogue/games.svelte.ts')).loadCatalogue(source) };
  });

  $effect(() => {
    if (desktop?.needsReloadFor(route)) location.reload();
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
  }}
  onclickcapture={(event) => {
    sounds.click(event);
  }}
  onkeydowncapture={() => sounds.wake()}
/>

{#if !['room', 'practice', 'replay', 'replayFile'].includes(route.screen)}<Backdrop />{/if}
<div class="screens">
  {#key screenKey}
    <div class="screen">
      {#if GAMELESS.includes(route.screen)}<RouteScreen {route} />{:else}
        <Lazy module={catalogue}><RouteScreen {route} /></Lazy>
      {/if}
    </div>
  {/key}
</div>
{#key serverUrl}
  {#if username}
    {#await import('./lobby/lobby-link.svelte') then { default: LobbyLink }}
      <LobbyLink />
    {:catch}
      <!-- The server is out of reach, which each screen that needs it says for itself. -->
    {/await}
  {/if}
  {#if settings.values.telemetry && serverUrl}
    {#await import('./telemetry/telemetry-link.svelte') then { default: TelemetryLink }}
      <TelemetryLink />
    {:catch}
      <!-- With the server out of reach there is nobody to report to. -->
    {/await}
  {/if}
{/key}
{#if desktop}
  {#await import('./desktop/desktop-dialogs.svelte') then { default: DesktopDialogs }}
    <DesktopDialogs {desktop} />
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
