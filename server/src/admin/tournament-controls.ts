import { tournamentShape } from '#shared/protocol/tournaments';
import { route, type Route } from '#server/platform/http/route';
import type { Order } from '#server/events/tournaments/orders';
import { CONTROLS } from '#server/events/tournaments/steering';
import type { Tournaments } from '#server/events/tournaments/tournaments';
import type { AuditLog } from './audit-log.ts';

/** An admin may do to any tournament what its host may. */
export function tournamentControls(tournaments: Tournaments, audit: AuditLog): Route[] {
  return CONTROLS.map((control) => {
    const path = `/admin/tournaments/:id/${control.name}`;
    return route({
      method: 'post',
      path,
      summary: control.summary,
      access: 'public',
      body: control.body,
      answer: tournamentShape,
      async handle({ body, param }) {
        const id = await tournaments.idOf(param('id'));
        const order: Order = { kind: 'steer', control: control.name, body, by: 'admin' };
        return audit.record(path, { id, body }, () => tournaments.switchboard.send(id, order));
      },
    });
  });
}
