import { sql } from 'drizzle-orm';
import { eventually } from '@/scripts/testing/eventually';
import { inTransaction } from '../../../platform/backend';

/** PGlite has one connection, so its transactions never overlap. */
export const testOnPostgres = process.env.TEST_DATABASE_URL ? test : test.skip;

/**
 * Runs `first` in a transaction that stays open until `second` has finished or is waiting for a lock. Returns
 * the result of `second`.
 */
export async function overlap(shop, first, second) {
  const isWaiting = sql`datname = current_database() and wait_event_type = 'Lock'`;
  let running;
  let hasFinished = false;
  await inTransaction(shop.backend, async (backend) => {
    await first(backend);
    running = second();
    void Promise.allSettled([running]).then(() => (hasFinished = true));
    await eventually(async () =>
      expect(hasFinished || (await shop.db.$count(sql`pg_stat_activity`, isWaiting)) > 0).toBe(true),
    );
  });
  return running;
}
