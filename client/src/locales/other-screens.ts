import { addBuiltIn } from './translate.svelte.ts';

// Imported for its effect, before any screen but the menu is shown.
addBuiltIn(
  import.meta.glob<object>(['./en/*.json', '!**/{common,menu,language,desktop}.json'], {
    eager: true,
    import: 'default',
  }),
);
