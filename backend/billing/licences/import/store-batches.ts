import { logStaffAction } from '@/backend/identity/staff/log';
import { inTransaction, type Backend } from '@/backend/platform/backend';
import type { Caller } from '@/backend/platform/http/caller';
import type { ImportNoun } from '@/lib/contract/licences/import-summary';
import { countOf } from '@/lib/domain/count-of';
import { Refusal } from '@/lib/domain/refusal';
import { DISK_IS_FULL, isDiskFull } from '@/lib/node/disk';
import { log } from '@/lib/node/logging/log';
import { inTurns } from './in-turns';

const LOGGED_AS = { key: 'Imported licences', subscription: 'Imported subscriptions' };

/**
 * Stores each batch of checked rows in its own transaction. On the embedded database, one long transaction
 * would block every shopper. On PostgreSQL, it would block the shoppers whose customer record or key it had
 * locked.
 */
export async function storeBatches<Row>(
  backend: Backend,
  caller: Caller,
  noun: ImportNoun,
  rows: Row[],
  insert: (transaction: Backend, batch: Row[]) => Promise<void>,
): Promise<void> {
  let stored = 0;
  try {
    for await (const batch of inTurns(rows)) {
      if (await isDiskFull(backend.settings.DATA_DIR)) throw new Refusal(DISK_IS_FULL, 409);
      await inTransaction(backend, (transaction) => insert(transaction, batch));
      stored += batch.length;
    }
  } catch (error) {
    if (stored === 0) throw error;
    log.error({ error }, `an import of ${noun}s stopped part-way`);
    const cause = error instanceof Refusal && error.message === DISK_IS_FULL ? `${DISK_IS_FULL} ` : '';
    throw new Refusal(
      `The import stopped after ${countOf(stored, noun)}. ${cause}Import the same file again to add the rest.`,
      409,
    );
  } finally {
    if (stored > 0) await logStaffAction(backend, caller, LOGGED_AS[noun], countOf(stored, noun));
  }
}
