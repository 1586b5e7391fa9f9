import { expect, test } from '@jest/globals';
import { callRoute } from '#server/testing/stored-arcade';
import { parseSettings } from '../settings/settings.ts';
import { addressesOf } from './addresses.ts';
import { parseDefaultRoutes } from './default-route.ts';
import { serverInfoRoute } from './server-routes.ts';

const card = (address, mac = '02:00:00:00:00:01') => [
  { family: 'IPv4', address, mac, internal: false },
  { family: 'IPv6', address: '2001:db8::7', mac, internal: false },
];
const lo = [{ family: 'IPv4', address: '127.0.0.1', internal: true }];
const machine = (interfaces, defaultRoutes = [], inContainer = false) => ({
  interfaces: { lo, ...interfaces },
  defaultRoutes,
  inContainer,
});
const wifi = card('192.0.2.7');
const laptop = {
  tun0: card('10.8.0.2', '00:00:00:00:00:00'),
  vboxnet0: card('192.168.56.1'),
  docker0: card('172.17.0.1'),
  'br-0123456789ab': card('172.18.0.1'),
  'vEthernet (WSL (Hyper-V firewall))': card('172.20.0.1'),
  wifi,
  eth0: card('198.51.100.7'),
};

test.each([
  [undefined, 'http://localhost:5050', ['http://192.0.2.7:5050']],
  ['0.0.0.0', 'http://localhost:5050', ['http://192.0.2.7:5050']],
  ['127.0.0.1', 'http://127.0.0.1:5050', []],
  ['::1', 'http://[::1]:5050', []],
  ['192.0.2.7', 'http://192.0.2.7:5050', ['http://192.0.2.7:5050']],
])('a server on %s is reached at %s and %j', (host, local, network) => {
  expect(addressesOf(host, 5050, machine({ wifi }))).toMatchObject({
    local,
    network: network.map((url) => ({ url })),
  });
});

test.each([
  ["the default route's is first", machine(laptop, ['wifi']), 'wifi vboxnet0 eth0 tun0'],
  [
    'a route may name an address',
    machine(laptop, ['198.51.100.7', '192.0.2.7']),
    'eth0 wifi vboxnet0 tun0',
  ],
  [
    "a VPN's route comes after a real one",
    machine(laptop, ['tun0', 'wifi']),
    'wifi tun0 vboxnet0 eth0',
  ],
  ['a network needs no route', machine(laptop), 'vboxnet0 wifi eth0 tun0'],
  ['a container offers none', machine({ eth0: card('172.17.0.2') }, ['eth0'], true), ''],
  [
    "a container on its host's network offers that",
    machine({ docker0: laptop.docker0, wifi }, [], true),
    'wifi',
  ],
])('of the adapters, %s', (_name, given, order) => {
  const { network } = addressesOf(undefined, 5050, given);
  expect(network.map(({ adapter }) => adapter).join(' ')).toBe(order);
});

const LINUX = `Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
wlan0 00000000 010200C0 0003 0 0 600 00000000 0 0 0
enp3s0 00000000 016433C6 0003 0 0 100 00000000 0 0 0
vboxnet0 0038A8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0`.replaceAll(' ', '\t');
const MAC = `Destination        Gateway            Flags               Netif Expire
0/1                10.8.0.1           UGScg               utun4
default            192.0.2.1          UGScg                 en0
default            link#22            UCSIg           bridge100      !
127                127.0.0.1          UCS                   lo0`;
const WINDOWS = `Rutas activas:
Destino de red        Máscara de red   Puerta de enlace   Interfaz  Métrica
          0.0.0.0          0.0.0.0        192.0.2.1        192.0.2.7     55
          0.0.0.0          0.0.0.0      En vínculo      198.51.100.7     25
          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.2      3
Rutas persistentes:
          0.0.0.0          0.0.0.0        192.0.2.9       1`.replaceAll('\n', '\r\n');

test.each([
  ['linux', LINUX, ['enp3s0', 'wlan0']],
  ['darwin', MAC, ['en0', 'bridge100']],
  ['win32', WINDOWS, ['198.51.100.7', '192.0.2.7']],
  ['aix', MAC, []],
])("the default routes are read from %s's table", (platform, table, routes) => {
  expect(parseDefaultRoutes(platform, table)).toEqual(routes);
});

test("the host's own page is told every address, or that none is known", async () => {
  const info = (given, env = {}) => {
    const route = serverInfoRoute(parseSettings(env), addressesOf(env.HOST, 5050, given));
    return callRoute([route], '/api/server');
  };
  const both = machine({ vboxnet0: laptop.vboxnet0, wifi }, ['wifi']);
  expect(await info(both)).toMatchObject({
    networkAddress: 'http://192.0.2.7:5050',
    networkAddresses: [
      { adapter: 'wifi', url: 'http://192.0.2.7:5050' },
      { adapter: 'vboxnet0', url: 'http://192.168.56.1:5050' },
    ],
    networkUnknown: false,
  });
  const none = { networkAddress: null, networkAddresses: [] };
  const container = machine({ eth0: card('172.17.0.2') }, ['eth0'], true);
  expect(await info(container)).toMatchObject({ ...none, networkUnknown: true });
  expect(await info(both, { HOST: '127.0.0.1' })).toMatchObject({ ...none, networkUnknown: false });
});
