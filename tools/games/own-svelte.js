// Bundled into a packed game, where "svelte" is the game's own.
import { mount as mountComponent, unmount } from 'svelte';
import { createSubscriber } from 'svelte/reactivity';

/** @type {import('#shared/bridge/game-entry').Mount} */
export const mount = (component, target, props) => {
  /** @type {(() => void) | undefined} */
  let changed;
  const subscribe = createSubscriber((update) => void (changed = update));
  /** @type {(object: object) => object} */
  const live = (object) =>
    new Proxy(object, {
      get(_, key) {
        subscribe();
        /** @type {unknown} */
        const value = Reflect.get(object, key);
        if (object === props)
          return typeof value === 'object' && value !== null ? live(value) : value;
        return typeof value === 'function' ? /** @type {unknown} */ (value.bind(object)) : value;
      },
    });
  // eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- Svelte types a component's exports as any.
  const shown = mountComponent(/** @type {import('svelte').Component<object>} */ (component), {
    target,
    props: live(props),
  });
  // eslint-disable-next-line @typescript-eslint/no-unsafe-argument -- The same.
  return { update: () => changed?.(), remove: () => void unmount(shown) };
};
