import type { z } from 'zod';
import type { Extension } from '@/lib/contract/platform/extension';
import type { Schema } from '@/lib/domain/validation/parse';
import { isDiskFull } from '@/lib/node/disk';
import { isLocked } from '@/lib/node/process/lock';
import { runInUpkeepProcess } from '@/lib/node/process/upkeep-process';
import { getSettings, type Settings } from '@/lib/node/settings/settings';
import { StartupError } from '@/lib/node/startup-error';
import { callAsOperator } from '@/lib/storefront/v1/operator';

export const hasOwnDatabase = ({ V1_HOST, DATABASE_URL }: Settings): boolean => !V1_HOST || !!DATABASE_URL;

export const isBackendRunning = ({ DATA_DIR }: Settings): Promise<boolean> =>
  isLocked(DATA_DIR, 'backend-process');

/**
 * Returns whether the backend has the PGlite database open. `isBackendRunning` normally settles that, but it
 * only shows that the command which starts the backend is running. On a full disk the backend itself may have
 * failed to start, so in that case this also checks the lock on the database.
 */
async function holdsEmbeddedDatabase(settings: Settings): Promise<boolean> {
  if (!(await isBackendRunning(settings))) return false;
  return !(await isDiskFull(settings.DATA_DIR)) || isLocked(settings.DATA_DIR, 'database');
}

/** Runs an upkeep task on this machine's database, whether or not the shop is running. */
export async function runUpkeep<Input extends Schema, Output extends Schema>(
  task: Extension<Input, Output>,
  input: z.input<Input>,
): Promise<z.output<Output>> {
  const settings = getSettings();
  if (!hasOwnDatabase(settings)) {
    throw new StartupError("The shop's data is kept by V1_HOST, not here. Run this where the backend runs.");
  }
  // Only one process can open PGlite, so if the backend has it open, the backend runs the task.
  if (!settings.DATABASE_URL && (await holdsEmbeddedDatabase(settings))) return callAsOperator(task, input);
  return runInUpkeepProcess(task, input, process.env);
}
