import { AsyncLocalStorage } from 'node:async_hooks';

/**
 * Jest leaves one `AsyncLocalStorage` enabled for each test file, and has no public way to reach it.
 * Before Node 24, twenty of them make every promise in the worker six times as slow.
 * @returns {() => number} disables those that were used since this call, and gives their count
 */
export function trackStorages() {
  /** @type {Set<AsyncLocalStorage<unknown>>} */
  const used = new Set();
  const original = Reflect.get(AsyncLocalStorage.prototype, 'run');
  AsyncLocalStorage.prototype.run = new Proxy(original, {
    apply: (run, /** @type {AsyncLocalStorage<unknown>} */ storage, args) => {
      used.add(storage);
      return /** @type {unknown} */ (Reflect.apply(run, storage, args));
    },
  });
  return () => {
    AsyncLocalStorage.prototype.run = original;
    for (const storage of used) storage.disable();
    return used.size;
  };
}
