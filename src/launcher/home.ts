import { homedir } from 'node:os';
import { join } from 'node:path';

/** Holds what must outlast a checkout or an upgrade: the browser's profile, and any browser that was downloaded. */
export const HOME: string = process.env.GENRELENS_HOME || join(homedir(), '.genrelens');
