import { createHmac } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { formatDate, toDay } from '@/lib/domain/dates';
import type { Backend } from '../../platform/backend';
import { onlyRow } from '../../platform/database/rows';
import type { Order } from '../../sales/orders/order';
import { signingKey } from '../licences/token';
import { movedAt, type PaymentEvent } from '../payments/event';
import { isTakeBack, moneyMoved } from '../payments/money';
import { currentInvoice, missingAdjustments, type Adjustment } from './adjustments';
import { draftAdjustment, draftInvoice, type Draft } from './draft';
import { prefixOf, seriesChoice, takeNumber } from './numbers';
import { bookEntries, type BookEntry, type EntryKind } from './tables';
import { ENTRY_NAMES } from './wording';

const AFTER_RESTORE =
  'Issued after our records were restored from a backup. It replaces any document that you already hold for this transaction.';

export function entriesOf({ db }: Backend, orderId: string): Promise<BookEntry[]> {
  return db.select().from(bookEntries).where(eq(bookEntries.orderId, orderId)).orderBy(bookEntries.id);
}

/**
 * Returns the secret part of an invoice's or adjustment note's URL. The secret is derived, not random, so
 * that an emailed link survives a restore: if the backup lacks the payment, processing the payment again
 * produces the same link.
 */
async function linkFor(backend: Backend, name: string): Promise<string> {
  const secret = (await signingKey(backend)).export({ type: 'pkcs8', format: 'der' });
  return createHmac('sha256', secret).update(`invoice-link/${name}`).digest('hex').slice(0, 32);
}

type NewEntry = typeof bookEntries.$inferInsert;

/** The event that a new book entry records. `entries` are the order's existing entries. */
interface Occasion {
  event: PaymentEvent;
  kind?: EntryKind;
  at?: Date;
  entries: readonly Pick<NewEntry, 'eventKey'>[];
}

/**
 * Turns a draft into a book entry, and gives its document the next number. Insert the entry in the same
 * transaction.
 *
 * Callers must number invoices before adjustment notes. Each kind locks its own counter, and always taking
 * the two locks in the same sequence avoids a deadlock.
 */
export async function toEntry(
  backend: Backend,
  order: Order,
  draft: Draft,
  { event, kind = event.kind, at = movedAt(event), entries }: Occasion,
): Promise<NewEntry> {
  const { key: eventKey, transactionId } = event;
  const entry = {
    ...draft,
    orderId: order.id,
    mode: order.mode,
    eventKey,
    kind,
    transactionId,
    occurredAt: at,
    day: toDay(at),
  };
  const { document } = draft;
  if (!document) return entry;

  const { tag, startedAt } = await seriesChoice.read(backend.db);
  const earlierEntries = entries.filter((earlier) => earlier.eventKey === eventKey).length;
  const link = order.erasedAt ? null : await linkFor(backend, `${eventKey}/${earlierEntries}`);
  const series = kind === 'payment' || kind === 'correction' ? 'INV' : 'ADJ';
  const issuedAt = new Date();
  const mayBeRepeat = startedAt !== null && kind === event.kind && event.occurredAt < new Date(startedAt);
  return {
    ...entry,
    number: await takeNumber(backend, prefixOf(order.mode, series, tag)),
    link,
    issuedAt,
    document: {
      ...document,
      facts: [['Date issued', formatDate(issuedAt)], ...document.facts],
      notes: mayBeRepeat ? [...document.notes, AFTER_RESTORE] : document.notes,
    },
  };
}

/** Returns the day on which a payment was first entered in the books. */
export const dayPaidIn = (entries: readonly BookEntry[], paymentKey: string): string =>
  onlyRow(entries.filter(({ kind, eventKey }) => kind === 'payment' && eventKey === paymentKey)).day;

function reasonFor({ event, gross }: Adjustment): string {
  const isCountedTwice = gross > 0 === isTakeBack(event);
  return `${ENTRY_NAMES[event.kind]}${isCountedTwice ? ', counted twice' : ''}`;
}

/**
 * Creates a bookkeeping entry for each payment, refund and chargeback that has none yet, along with its
 * invoice or adjustment note, and returns the new entries. Call this with the order locked.
 */
export async function enterInBooks(
  backend: Backend,
  order: Order,
  events: PaymentEvent[],
): Promise<BookEntry[]> {
  const payments = moneyMoved(events).flatMap(({ event }) => (event.kind === 'payment' ? event : []));
  if (payments.length === 0) return [];
  const entries = await entriesOf(backend, order.id);
  const earlierCount = entries.length;

  async function enter(event: PaymentEvent, draft: Draft): Promise<void> {
    const entry = await toEntry(backend, order, draft, { event, entries });
    entries.push(...(await backend.db.insert(bookEntries).values(entry).returning()));
  }

  for (const payment of payments) {
    if (!currentInvoice(entries, payment.key))
      await enter(payment, await draftInvoice(backend, order, payment, events));
  }
  for (const payment of payments) {
    const paid = currentInvoice(entries, payment.key);
    if (!paid) continue;
    const dayPaid = dayPaidIn(entries, payment.key);
    for (const adjustment of missingAdjustments(payment, events, entries)) {
      const note = { ...adjustment, reason: reasonFor(adjustment), at: adjustment.event.occurredAt, dayPaid };
      await enter(adjustment.event, await draftAdjustment(backend, order, paid, note));
    }
  }
  return entries.slice(earlierCount);
}
