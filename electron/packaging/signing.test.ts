import { resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { macSigning, windowsSigning } from './signing.ts';

const account = { APPLE_ID: 'id', APPLE_APP_PASSWORD: 'word', APPLE_TEAM_ID: 'team' };

test('empty credentials mean an ad-hoc signature on macOS and none on Windows', () => {
  const env = { APPLE_SIGNING_IDENTITY: '', APPLE_ID: '', WINDOWS_CERTIFICATE_FILE: '' };
  expect(macSigning(env)).toEqual({ osxSign: expect.objectContaining({ identity: '-' }) });
  expect(windowsSigning(env)).toEqual({});
});

test('credentials sign and notarise', () => {
  expect(macSigning({ ...account, APPLE_SIGNING_IDENTITY: 'Us' })).toEqual({
    osxSign: { identity: 'Us', continueOnError: false },
    osxNotarize: { appleId: 'id', appleIdPassword: 'word', teamId: 'team' },
  });
  expect(
    windowsSigning({
      WINDOWS_CERTIFICATE_FILE: 'us.pfx',
      WINDOWS_CERTIFICATE_PASSWORD: 'word',
    }),
  ).toEqual({
    windowsSign: {
      certificateFile: resolve('us.pfx'),
      certificatePassword: 'word',
      hashes: ['sha256'],
      timestampServer: 'http://timestamp.digicert.com',
    },
  });
});

test('half a set of credentials names what is missing', () => {
  expect(() => macSigning(account)).toThrow('set APPLE_SIGNING_IDENTITY');
  expect(() => macSigning({ ...account, APPLE_TEAM_ID: '' })).toThrow('Missing: APPLE_TEAM_ID.');
  expect(() => windowsSigning({ WINDOWS_CERTIFICATE_FILE: 'us.pfx' })).toThrow(
    'Missing: WINDOWS_CERTIFICATE_PASSWORD.',
  );
});
