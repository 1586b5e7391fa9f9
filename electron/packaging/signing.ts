import { resolve } from 'node:path';

import type { ForgePackagerOptions } from '@electron-forge/shared-types';

/** A timestamp keeps a signature valid after its certificate has expired. */
const TIMESTAMP_SERVER = 'http://timestamp.digicert.com';

/** Whether a set of credentials is given. CI passes a missing secret as empty text. */
function given<Name extends string>(
  env: NodeJS.ProcessEnv,
  names: Name[],
): env is NodeJS.ProcessEnv & Record<Name, string> {
  const missing = names.filter((name) => !env[name]);
  if (missing.length === 0 || missing.length === names.length) return missing.length === 0;
  throw new Error(`Set all of ${names.join(', ')}, or none. Missing: ${missing.join(', ')}.`);
}

export function macSigning(
  env: NodeJS.ProcessEnv,
): Pick<ForgePackagerOptions, 'osxSign' | 'osxNotarize'> {
  const identity = env.APPLE_SIGNING_IDENTITY;
  const osxNotarize = given(env, ['APPLE_ID', 'APPLE_APP_PASSWORD', 'APPLE_TEAM_ID'])
    ? { appleId: env.APPLE_ID, appleIdPassword: env.APPLE_APP_PASSWORD, teamId: env.APPLE_TEAM_ID }
    : undefined;
  // The packager would otherwise only warn, and hand over an unsigned app.
  const strict = { continueOnError: false };
  if (identity) return { osxSign: { ...strict, identity }, ...(osxNotarize && { osxNotarize }) };
  if (osxNotarize) throw new Error('Only a signed app is notarised: set APPLE_SIGNING_IDENTITY.');
  // Apple Silicon runs nothing unsigned, and packaging breaks Electron's own signature. An ad-hoc
  // one names no team, so a hardened runtime would refuse the app's own libraries.
  return {
    osxSign: {
      ...strict,
      identity: '-',
      identityValidation: false,
      preAutoEntitlements: false,
      optionsForFile: () => ({ hardenedRuntime: false, timestamp: 'none' }),
    },
  };
}

interface WindowsSign {
  certificateFile: string;
  certificatePassword: string;
  /** The packager and Squirrel each type these as a const enum of their own, and export neither. */
  hashes: never[];
  timestampServer: string;
}

/** For the app and its installer alike. Squirrel's own `certificateFile` signs with SHA-1, undated. */
export function windowsSigning(env: NodeJS.ProcessEnv): { windowsSign?: WindowsSign } {
  if (!given(env, ['WINDOWS_CERTIFICATE_FILE', 'WINDOWS_CERTIFICATE_PASSWORD'])) return {};
  return {
    windowsSign: {
      // Squirrel's signer runs in a folder of its own.
      certificateFile: resolve(env.WINDOWS_CERTIFICATE_FILE),
      certificatePassword: env.WINDOWS_CERTIFICATE_PASSWORD,
      // @ts-expect-error -- See `WindowsSign`.
      hashes: ['sha256'],
      timestampServer: TIMESTAMP_SERVER,
    },
  };
}
