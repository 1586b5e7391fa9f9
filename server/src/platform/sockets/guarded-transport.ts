import type { IncomingMessage } from 'node:http';
import { CloseCode, createAuthContext, ErrorCode, ServerError } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { VerifyClientCallbackAsync } from 'ws';
import { LIMITS } from '#shared/protocol/limits';
import type { CallLimits } from '../http/call-limits.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Clock } from '../time/clock.ts';
import { inSlices } from '../time/in-slices.ts';
import { localRoom } from './call-room.ts';
import { joinRoom } from './colyseus-internals.ts';
import { GuardedClient } from './guarded-client.ts';
import { GuardedSocket } from './guarded-socket.ts';
import { FrameWriter, Outbox } from './outbox.ts';

const HEARTBEAT_MS = 5000;
const PINGS_PER_SLICE = 50;

export interface TransportParts {
  clock: Clock;
  limits: CallLimits;
  metrics: Metrics;
}

/** The origin is not checked: no cookie signs a socket, and only a reservation opens a room. */
function verifier(limits: CallLimits): VerifyClientCallbackAsync {
  return ({ req: request }, answer) => {
    if (!request.url?.startsWith('/')) answer(false, 400);
    else if (limits.admitsSocket(request)) answer(true);
    else answer(false, 429, 'Too many new sockets from this address.', { 'Retry-After': '2' });
  };
}

/** Colyseus's transport, with our own socket and client. */
export class GuardedTransport extends WebSocketTransport {
  private readonly frames: FrameWriter;

  constructor(private readonly parts: TransportParts) {
    super({
      noServer: true,
      WebSocket: GuardedSocket,
      maxPayload: LIMITS.frameBytes,
      // Lets ticks run between the frames of a flood.
      allowSynchronousEvents: false,
      verifyClient: verifier(parts.limits),
    });
    this.frames = new FrameWriter(parts.metrics.packets);
    this.wss.removeAllListeners('connection').on('connection', (socket, request) => {
      if (socket instanceof GuardedSocket) void this.accept(socket, request);
    });
  }

  /** Colyseus pings all sockets in one go, which with thousands would hold up the ticks. */
  protected override autoTerminateUnresponsiveClients(): void {
    this.pingInterval = setInterval(() => {
      const all = [...this.wss.clients].filter((socket) => socket instanceof GuardedSocket);
      void inSlices(all, PINGS_PER_SLICE, (sockets) => {
        for (const socket of sockets) socket.heartbeat(this.parts.clock.now());
      });
    }, HEARTBEAT_MS);
  }

  private async accept(socket: GuardedSocket, request: IncomingMessage): Promise<void> {
    socket.guard(request.socket, this.parts);
    const { pathname, searchParams: query } = new URL(`ws://server${request.url ?? ''}`);
    const sessionId = query.get('sessionId') ?? '';
    const outbox = new Outbox(socket, request.socket, this.frames);
    const client = new GuardedClient(sessionId, socket, outbox, this.parts.clock);
    try {
      const room = localRoom(pathname.slice(pathname.lastIndexOf('/') + 1));
      const context = createAuthContext({ headers: { host: request.headers.host } });
      await joinRoom(room, client, context, query);
    } catch (error) {
      const code = error instanceof ServerError ? error.code : ErrorCode.APPLICATION_ERROR;
      client.error(code, error instanceof Error ? error.message : '');
      socket.close(
        query.has('reconnectionToken') ? CloseCode.FAILED_TO_RECONNECT : CloseCode.WITH_ERROR,
      );
    }
  }
}
