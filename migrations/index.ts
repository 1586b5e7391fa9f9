import { AddClasses } from './1798416000000-add-classes.ts';
import { CreateArcade } from './1798156800000-create-arcade.ts';
import { LockTournaments } from './1798243200000-lock-tournaments.ts';
import { AddSafety } from './1798329600000-add-safety.ts';
import { AddArenas } from './1798502400000-add-arenas.ts';
import { AddTeams } from './1798588800000-add-teams.ts';
import { AddPackages } from './1798675200000-add-packages.ts';
import { AddBotAccounts } from './1798761600000-add-bot-accounts.ts';
import { AddEndings } from './1798848000000-add-endings.ts';

/** Every migration, oldest first. A released one never changes: add another. */
export const MIGRATIONS = [
  CreateArcade,
  LockTournaments,
  AddSafety,
  AddClasses,
  AddArenas,
  AddTeams,
  AddPackages,
  AddBotAccounts,
  AddEndings,
];
