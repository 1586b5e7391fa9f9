import type { IncomingMessage } from 'node:http';
import { CloseCode, ErrorCode, matchMaker } from '@colyseus/core';
import { WebSocketClient, WebSocketTransport } from '@colyseus/ws-transport';
import type { VerifyClientCallbackAsync, WebSocket } from 'ws';
import { refusal } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { CallLimits } from '../http/call-limits.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Clock } from '../time/clock.ts';
import { inSlices } from '../time/in-slices.ts';
import type { Wires } from '../time/ticker.ts';
import { gateFloods } from './flood-gate.ts';
import { FrameWriter } from './frame-writer.ts';
import { InputTray } from './input-tray.ts';
import { holderOfSeat } from './room-internals.ts';

const HEARTBEAT_MS = 5000;
/** The socket is dropped at the beat after these, which is 20 s after its last answer. */
const HEARTBEATS_MISSED = 3;
const PINGS_PER_SLICE = 50;

export interface TransportParts {
  clock: Clock;
  limits: CallLimits;
  metrics: Metrics;
}

/** The origin is not checked: no cookie signs a socket, and only a reservation opens a room. */
function verifier(limits: CallLimits): VerifyClientCallbackAsync {
  return ({ req: request }, answer) => {
    // Colyseus throws on a target that is no path.
    if (!request.url?.startsWith('/')) answer(false, 400);
    else if (limits.admitsSocket(request)) answer(true);
    else answer(false, 429, 'Too many new sockets from this address.', { 'Retry-After': '2' });
  };
}

/** The player whose reservation the request shows, if it shows a good one. */
function playerOf({ url = '/' }: IncomingMessage): string | undefined {
  const { pathname, searchParams } = new URL(`ws://server${url}`);
  return holderOfSeat(
    matchMaker.getLocalRoomById(pathname.slice(pathname.lastIndexOf('/') + 1)),
    searchParams.get('sessionId') ?? '',
    searchParams.get('reconnectionToken') ?? undefined,
  );
}

/** Colyseus sets a socket's `pingCount` back at each answer. */
function pingOrDrop(socket: WebSocket & { pingCount?: number }): void {
  socket.pingCount = (socket.pingCount ?? 0) + 1;
  if (socket.pingCount > HEARTBEATS_MISSED) socket.terminate();
  else socket.ping();
}

/** Colyseus's transport, with bounds on what one socket or player can cost, in any kind of room. */
export class GuardedTransport extends WebSocketTransport implements Wires {
  private readonly writer: FrameWriter;
  private readonly tray = new InputTray();
  private readonly socketsByPlayer = new Map<string, number>();

  constructor({ clock, limits, metrics }: TransportParts) {
    super({
      noServer: true,
      maxPayload: LIMITS.frameBytes,
      verifyClient: verifier(limits),
    });
    this.writer = new FrameWriter(metrics.traffic);
    this.wss.removeAllListeners('connection').on('connection', (socket, request) => {
      metrics.traffic.watch(socket);
      this.writer.serve(socket, request.socket);
      this.tray.serve(request.socket);
      gateFloods(socket, request.socket, clock);
      if (this.count(socket, playerOf(request))) {
        const { host } = request.headers;
        void this.onConnection(Object.assign(socket, { pingCount: 0, host }), request);
        return;
      }
      const { message } = refusal('too_many_sockets', { limit: LIMITS.socketsPerPlayer });
      socket.on('error', socket.terminate.bind(socket));
      new WebSocketClient('', socket).error(ErrorCode.APPLICATION_ERROR, message);
      socket.close(CloseCode.WITH_ERROR);
    });
  }

  together(run: () => void): void {
    this.tray.empty();
    this.writer.together(run);
  }

  setBusy(busy: boolean): void {
    this.tray.setOpen(busy);
  }

  /** Colyseus pings all sockets in one go, which with thousands would hold up the ticks. */
  protected override autoTerminateUnresponsiveClients(): void {
    this.pingInterval = setInterval(() => {
      void inSlices([...this.wss.clients], PINGS_PER_SLICE, (sockets) => {
        sockets.forEach(pingOrDrop);
      });
    }, HEARTBEAT_MS);
  }

  /** @returns whether the player has room for this socket */
  private count(socket: WebSocket, playerId: string | undefined): boolean {
    if (playerId === undefined) return true;
    const held = this.socketsByPlayer.get(playerId) ?? 0;
    if (held >= LIMITS.socketsPerPlayer) return false;
    this.socketsByPlayer.set(playerId, held + 1);
    socket.once('close', () => {
      const left = (this.socketsByPlayer.get(playerId) ?? 1) - 1;
      if (left > 0) this.socketsByPlayer.set(playerId, left);
      else this.socketsByPlayer.delete(playerId);
    });
    return true;
  }
}
