import { AsyncLocalStorage } from 'node:async_hooks';
import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Jest's Node environment, less two needless costs. */
export default class QuickEnvironment extends TestEnvironment {
  /** @type {Set<AsyncLocalStorage<unknown>>} */
  #storages = new Set();
  #run = Reflect.get(AsyncLocalStorage.prototype, 'run');

  /**
   * In Jest's own sandbox, each mention of a global such as `Math` calls into C++ and then a proxy.
   * This one is just as separate, but has an ordinary global object.
   * @param {ConstructorParameters<typeof TestEnvironment>} args
   */
  constructor(...args) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    super(...args);
    vm.createContext = createContext;
  }

  /**
   * Jest leaves one `AsyncLocalStorage` enabled per test file, and before Node 24 each of them slows
   * every later promise in the worker. So note those in use, to disable them when the file ends.
   * @override
   * @returns {Promise<void>}
   */
  async setup() {
    await super.setup();
    AsyncLocalStorage.prototype.run = new Proxy(this.#run, {
      apply: (run, /** @type {AsyncLocalStorage<unknown>} */ storage, args) => {
        this.#storages.add(storage);
        return /** @type {unknown} */ (Reflect.apply(run, storage, args));
      },
    });
  }

  /**
   * @override
   * @returns {Promise<void>}
   */
  async teardown() {
    AsyncLocalStorage.prototype.run = this.#run;
    for (const storage of this.#storages) storage.disable();
    await super.teardown();
  }
}
