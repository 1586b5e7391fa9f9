<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { GameClient, OverlayProps } from '#shared/bridge/game-client';
  import type { GameEvent } from '#shared/kit/rules';
  import { tGame, tRefusal } from '../../locales/translate.svelte.ts';
  import type { MatchState } from '../../play/match-state.ts';
  import type { OverlayLink } from '../../play/overlay-link.ts';
  import { getShell } from '../../shell.ts';
  import InjectionBanner from './injection-banner.svelte';

  interface Props {
    client: GameClient;
    match: MatchState;
    link: OverlayLink;
    earlierEvents?: readonly GameEvent[];
  }

  const { client, match, link, earlierEvents }: Props = $props();
  const { settings, sounds } = getShell();
  const translate = $derived(tGame(client.rules.id));

  const calls: Pick<
    OverlayProps<unknown, object, unknown>,
    'send' | 'onEvent' | 'onRefusal' | 'sound'
  > = {
    send(input) {
      link.send(input);
    },
    onEvent: (listener) => link.events.add(listener),
    onRefusal: (listener) =>
      link.refusals.add((refusal) => {
        listener(refusal, tRefusal(refusal, client.rules.id));
      }),
    sound: sounds.play.bind(sounds),
  };
</script>

<client.Overlay
  unifiedGameState={match}
  t={translate}
  reducedMotion={settings.values.reducedMotion || prefersReducedMotion.current}
  {earlierEvents}
  {...calls}
/>
<InjectionBanner {link} {translate} />
