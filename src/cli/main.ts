#!/usr/bin/env node
import { InputError } from '../core/input-error.ts';
import { program } from './program.ts';
import { complain, endWhenOutputCloses } from './terminal/output.ts';

endWhenOutputCloses();
// Not awaited: the commands' chunks import from this module, and would wait for it for ever.
program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof InputError)) throw error;
  complain(error.message);
});
