import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { errorCode } from '../files/errors.ts';
import type { Settings } from '../settings/settings.ts';

export interface TlsFiles {
  cert: Buffer;
  key: Buffer;
}

function orExplain<Value>(attempt: () => Value, problem: string): Value {
  try {
    return attempt();
  } catch (cause) {
    throw new Error(`${problem} (${errorCode(cause)}).`, { cause });
  }
}

function read(setting: string, path: string): Buffer {
  if (path.includes('-----BEGIN'))
    throw new Error(`${setting} must be a file's path, not its text.`);
  return orExplain(() => readFileSync(path), `${setting} ${JSON.stringify(path)} cannot be read`);
}

/** The certificate and its key, if set. Throws one line that names the setting at fault. */
export function readTlsFiles({ TLS_CERT, TLS_KEY }: Settings): TlsFiles | undefined {
  if (TLS_CERT === undefined && TLS_KEY === undefined) return undefined;
  if (TLS_CERT === undefined) throw new Error('TLS_CERT must be set when TLS_KEY is.');
  if (TLS_KEY === undefined) throw new Error('TLS_KEY must be set when TLS_CERT is.');
  const cert = read('TLS_CERT', TLS_CERT);
  const key = read('TLS_KEY', TLS_KEY);
  const certificate = orExplain(
    () => new X509Certificate(cert),
    'TLS_CERT must hold a certificate in PEM form',
  );
  const privateKey = orExplain(
    () => createPrivateKey(key),
    'TLS_KEY must hold a private key in PEM form, with no passphrase',
  );
  if (!certificate.checkPrivateKey(privateKey)) {
    throw new Error('TLS_KEY is not the key of the first certificate in TLS_CERT.');
  }
  orExplain(() => createSecureContext({ cert, key }), 'TLS_CERT cannot be used');
  return { cert, key };
}
