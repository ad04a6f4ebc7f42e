import { and, desc, notInArray, sql, type SQL } from 'drizzle-orm';
import { MISSES_STORED, type Miss } from '@/lib/domain/redirects/missed';
import { inTransaction, type Backend } from '../../platform/backend';
import { missedUrls } from './tables';

/**
 * Adds requests for missing pages to each URL's count, then trims the table to the most requested URLs and
 * the most recent ones. Keeping the first group stops a flood of made-up URLs from pushing out the common
 * ones. Keeping the second lets a new URL into the table.
 */
export function storeMisses(outer: Backend, misses: Miss[]): Promise<void> {
  return inTransaction(outer, async ({ db }) => {
    // Without this lock, two backends that update the same rows in a different order would deadlock.
    await db.execute(sql`lock table ${missedUrls} in share row exclusive mode`);
    await db
      .insert(missedUrls)
      .values(misses)
      .onConflictDoUpdate({
        target: missedUrls.path,
        set: {
          count: sql`least(${missedUrls.count} + excluded.count, 1000000000)`,
          referrer: sql`coalesce(excluded.referrer, ${missedUrls.referrer})`,
          lastMissedAt: sql`now()`,
        },
      });
    const { path, count, lastMissedAt } = missedUrls;
    const isOutsideTop = (...order: SQL[]): SQL =>
      notInArray(
        path,
        db
          .select({ path })
          .from(missedUrls)
          .orderBy(...order, path)
          .limit(MISSES_STORED),
      );
    await db
      .delete(missedUrls)
      .where(and(isOutsideTop(desc(count), desc(lastMissedAt)), isOutsideTop(desc(lastMissedAt))));
  });
}
