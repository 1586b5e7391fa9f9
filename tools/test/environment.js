import vm from 'node:vm';
import { ModernFakeTimers } from '@jest/fake-timers';
import { TestEnvironment } from 'jest-environment-node';
import { ModuleMocker } from 'jest-mock';
import { trackStorages } from './track-storages.js';

/** Of the built-ins that every context has, Jest gives tests Node's own of these. */
const SHARED = ['ArrayBuffer', 'Uint8Array'];

/**
 * Jest's Node environment, in a context with an ordinary global object. In Jest's own, each mention
 * of a global such as `Math` calls into C++ and a proxy, and the games' tests take four times as long.
 */
export default class QuickEnvironment extends TestEnvironment {
  #disableStorages = trackStorages();

  /** @param {ConstructorParameters<typeof TestEnvironment>} args */
  constructor(...args) {
    super(...args);
    const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
    for (const key of Reflect.ownKeys(this.global)) {
      if (key in context && !SHARED.includes(String(key))) continue;
      Reflect.set(context, key, Reflect.get(this.global, key));
    }
    /** @type {(code: string, context: vm.Context) => InstanceType<typeof TestEnvironment>['global']} */
    const run = vm.runInContext;
    const global = run('Error.stackTraceLimit = 100; globalThis.global = globalThis', context);
    this.context = context;
    this.global = global;
    this.moduleMocker = new ModuleMocker(global);
    this.fakeTimersModern = new ModernFakeTimers({ config: args[0].projectConfig, global });
  }

  /**
   * @override
   * @returns {Promise<void>}
   */
  async teardown() {
    this.#disableStorages();
    await super.teardown();
  }
}
