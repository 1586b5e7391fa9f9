#!/usr/bin/env node
import { messageOf } from '#server/platform/files/errors';
import { createProgram } from './program.ts';

try {
  await createProgram().parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
