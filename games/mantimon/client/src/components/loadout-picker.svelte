<script lang="ts">
  import type { LoadoutPickerProps } from '#shared/bridge/game-page';
  import { settingsShape } from '../../../rules/settings.ts';
  import { Collection } from '../lib/decks/collection.svelte.ts';
  import { rulesOf } from '../lib/decks/deck-edits.ts';
  import DeckSelect from './decks/deck-select.svelte';

  const { desk, settings }: LoadoutPickerProps = $props();
  const collection = new Collection(() => desk);
  // Half-typed settings cannot start a match, and their form says why.
  const rules = $derived(settingsShape.safeParse(settings).data ?? rulesOf('default'));
</script>

<DeckSelect {desk} {collection} {rules} />
