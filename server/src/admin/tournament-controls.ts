import { tournamentShape } from '#shared/protocol/tournaments';
import { route, type Route } from '../http/route.ts';
import { controlsOf } from '../tournaments/steering.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { AuditLog } from './audit-log.ts';

/** An admin may do to any tournament what its host may. */
export function tournamentControls(tournaments: Tournaments, audit: AuditLog): Route[] {
  return controlsOf(tournaments).map((control) => {
    const path = `/admin/tournaments/:id/${control.name}`;
    return route({
      method: 'post',
      path,
      summary: control.summary,
      access: 'public',
      body: control.body,
      answer: tournamentShape,
      async handle({ body, param }) {
        const director = await tournaments.find(param('id'));
        const { id } = director.tournament.facts;
        await audit.record(path, { id, body }, () => control.use(director, body));
        return director.view();
      },
    });
  });
}
