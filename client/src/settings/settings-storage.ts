const KEY = 'arcadehub.settings';

/** Where the settings are kept, as JSON text. Neither call throws. */
export interface SettingsStorage {
  read(): string | undefined;
  write(text: string): void;
}

/** @param storage a getter, since a browser that forbids storage throws as soon as it is named */
export function browserStorage(
  storage: () => Pick<Storage, 'getItem' | 'setItem'>,
): SettingsStorage {
  return {
    read() {
      try {
        return storage().getItem(KEY) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(text) {
      try {
        storage().setItem(KEY, text);
      } catch {
        // With no storage the settings last as long as the page.
      }
    },
  };
}
