import { getUnixTime } from 'date-fns';
import { sql } from 'drizzle-orm';
import type { PaymentMode } from '@/lib/node/settings/settings';
import type { Backend } from '../../platform/backend';
import { defineChoice } from '../../platform/database/choices';
import { onlyRow } from '../../platform/database/rows';
import { invoiceCounters } from './tables';

interface Series {
  /** The tag appears in every invoice number of this series. It is empty for the shop's first series. */
  tag: string;
  /**
   * The time at which a restore from backup started this series, or null for the first series. A payment made
   * before this time may have had an invoice that the restore lost, so its new invoice carries the
   * `AFTER_RESTORE` note.
   */
  startedAt: string | null;
}

export const seriesChoice = defineChoice<Series>('invoice-series', { tag: '', startedAt: null });

/**
 * Starts a new series of invoice numbers after a backup is restored. The restored database does not know
 * which numbers were issued after the backup, so continuing the old series could repeat them. The new tag is
 * made from the current time, so it cannot have been used before.
 */
export async function startNewSeries({ db }: Backend, now = new Date()): Promise<string> {
  const tag = getUnixTime(now).toString(36).toUpperCase();
  await seriesChoice.save(db, { tag, startedAt: now.toISOString() });
  return tag;
}

/** Test payments have their own prefixes, so that they leave no gaps in the live numbers. */
export function prefixOf(mode: PaymentMode, kind: 'INV' | 'ADJ', tag: string): string {
  return [mode === 'live' ? '' : mode.toUpperCase(), kind, tag].filter(Boolean).join('-');
}

export const numberIn = (prefix: string, count: number): string =>
  `${prefix}-${String(count).padStart(6, '0')}`;

/**
 * Takes the next number. The counter stays locked until the transaction ends, so concurrent payments get
 * consecutive numbers.
 */
export async function takeNumber({ db }: Backend, prefix: string): Promise<string> {
  const taken = await db
    .insert(invoiceCounters)
    .values({ prefix, last: 1 })
    .onConflictDoUpdate({ target: invoiceCounters.prefix, set: { last: sql`${invoiceCounters.last} + 1` } })
    .returning();
  return numberIn(prefix, onlyRow(taken).last);
}
