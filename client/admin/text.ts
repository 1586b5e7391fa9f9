import '../src/locales/other-screens.ts';
import { addBuiltIn } from '../src/locales/translate.svelte.ts';

export { t } from '../src/locales/translate.svelte.ts';

// The dashboard's bundles are kept apart from the players', who would have to download them.
addBuiltIn(import.meta.glob<object>('./locales/*/*.json', { eager: true, import: 'default' }));
