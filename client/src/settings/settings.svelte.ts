import {
  defaultSettings,
  parseSaved,
  readSettings,
  type SettingValues,
  type SystemPreferences,
} from './setting-values.ts';
import type { SettingsStorage } from './settings-storage.ts';

/** The player's settings on this device. Only choices are saved, so the rest follow the system. */
export class Settings {
  readonly #storage: SettingsStorage;
  readonly #defaults: () => SettingValues;
  /** Keys that this version does not know stay here, for the version that wrote them. */
  #saved: Record<string, unknown> = $state.raw({});
  /** Replaced as a whole at each change. */
  readonly values: SettingValues;

  /** @param system may read reactive state, which the defaults then follow */
  constructor(storage: SettingsStorage, system: () => SystemPreferences) {
    this.#storage = storage;
    this.#defaults = () => defaultSettings(system());
    this.values = $derived(readSettings(this.#saved, this.#defaults()));
    this.sync();
  }

  update(changes: Partial<SettingValues>): void {
    this.#save({ ...this.#saved, ...changes });
  }

  reset(): void {
    const known = this.#defaults();
    this.#save(Object.fromEntries(Object.entries(this.#saved).filter(([key]) => !(key in known))));
  }

  /** Takes up what another tab has saved. */
  sync(): void {
    this.#saved = parseSaved(this.#storage.read());
  }

  #save(saved: Record<string, unknown>): void {
    this.#saved = saved;
    this.#storage.write(JSON.stringify(saved));
  }
}
