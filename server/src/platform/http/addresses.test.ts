import { expect, test } from '@jest/globals';
import { addressesOf } from './addresses.ts';

const interfaces = {
  lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
  wifi: [
    { family: 'IPv4', address: '192.0.2.7', internal: false },
    { family: 'IPv6', address: '2001:db8::7', internal: false },
  ],
};

test.each([
  [undefined, 'http://localhost:5050', ['http://192.0.2.7:5050']],
  ['0.0.0.0', 'http://localhost:5050', ['http://192.0.2.7:5050']],
  ['127.0.0.1', 'http://127.0.0.1:5050', []],
  ['::1', 'http://[::1]:5050', []],
  ['192.0.2.7', 'http://192.0.2.7:5050', ['http://192.0.2.7:5050']],
])('a server on %s is reached at %s and %j', (host, local, network) => {
  expect(addressesOf(host, 5050, interfaces)).toEqual({ local, network });
});
