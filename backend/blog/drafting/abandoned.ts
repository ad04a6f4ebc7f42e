import { subSeconds } from 'date-fns';
import { and, eq, gt, lt, notInArray } from 'drizzle-orm';
import type { Backend } from '../../platform/backend';
import type { DraftTables } from './draft-tables';

/**
 * A draft is abandoned once the editor has sent no heartbeat for this long. Browsers delay the timers of a
 * background tab, but by less than this, so a draft that is still open is never reused.
 */
const ABANDONED_AFTER_SECONDS = 120;

/**
 * Finds an empty draft that this staff member created and no longer has open, and claims it for reuse. This
 * stops the New button from piling up empty drafts.
 */
export async function claimAbandonedDraft(
  { db }: Backend,
  { drafts, editors }: DraftTables,
  name: string,
): Promise<{ id: number } | undefined> {
  const cutoff = subSeconds(new Date(), ABANDONED_AFTER_SECONDS);
  const open = db.select({ id: editors.ownerId }).from(editors).where(gt(editors.seenAt, cutoff));
  const [draft] = await db
    .select({ id: drafts.ownerId })
    .from(drafts)
    .where(
      and(
        eq(drafts.revision, 0),
        eq(drafts.savedBy, name),
        eq(drafts.hasChanges, true),
        lt(drafts.savedAt, cutoff),
        notInArray(drafts.ownerId, open),
      ),
    )
    .limit(1)
    .for('update');
  if (draft) await db.update(drafts).set({ savedAt: new Date() }).where(eq(drafts.ownerId, draft.id));
  return draft;
}
