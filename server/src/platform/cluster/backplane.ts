import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from '@colyseus/core';

/** What joins the processes, besides the database. All that it holds can be built again. */
export interface Backplane {
  presence: Presence;
  driver: MatchMakerDriver;
  register: Register;
  status(): 'up' | 'down' | 'unused';
  close(): void;
}

/** Short texts by key, shared by all processes. Each call is atomic. Redis may lose all of them. */
export interface Register {
  get(key: string): Promise<string | undefined>;
  /** @returns what was there before */
  swap(key: string, value: string): Promise<string | undefined>;
  /** Changes or removes the value only if it is the expected one. @returns whether it was */
  replace(key: string, expected: string | undefined, value: string | undefined): Promise<boolean>;
}

/** For a process that is alone. */
class LocalRegister implements Register {
  private readonly values = new Map<string, string>();

  get(key: string): Promise<string | undefined> {
    return Promise.resolve(this.values.get(key));
  }

  swap(key: string, value: string): Promise<string | undefined> {
    const before = this.get(key);
    this.values.set(key, value);
    return before;
  }

  replace(key: string, expected: string | undefined, value: string | undefined): Promise<boolean> {
    if (this.values.get(key) !== expected) return Promise.resolve(false);
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
    return Promise.resolve(true);
  }
}

/** For a process that is alone. */
export function localBackplane(): Backplane {
  const presence = new LocalPresence();
  return {
    presence,
    driver: new LocalDriver(),
    register: new LocalRegister(),
    status: () => 'unused',
    close: presence.shutdown.bind(presence),
  };
}
