import { max, min } from 'date-fns';
import { monthsIn } from '@/lib/domain/catalogue/billing-period';
import { toDecimal } from '@/lib/domain/money/amount';
import type { ImportedSubscription } from '@/lib/domain/orders/imported';
import { canStillCharge } from '@/lib/domain/orders/renewal';
import { placeOf } from '@/lib/domain/tax/evidence';
import type { Order } from '../../sales/orders/order';
import { ofKind, type EventKind, type PaymentEvent } from './event';
import { isAdjustment } from './money';
import { nextChargeOf, plusMonths } from './next-charge';
import { deriveOutlook, type SubscriptionState } from './subscription';

/** An imported subscription has an order with no checkout behind it, under which its payments are recorded. */
export type ImportedOrder = Pick<Order, 'currency' | 'period' | 'total' | 'createdAt' | 'invoiceDetails'> & {
  erasedAt?: Date | null;
  imported: ImportedSubscription;
};

export const isImported = <Given extends Partial<Pick<Order, 'imported'>>>(
  order: Given,
): order is Given & ImportedOrder => Boolean(order.imported);

/**
 * Returns the time from which this shop, and not the old one, records the subscription's payments. That is
 * half a billing period before the next charge date in the imported file.
 */
function takeoverOf({ imported, period }: ImportedOrder): Date {
  const next = new Date(imported.nextChargeAt);
  return new Date((next.getTime() + plusMonths(next, -monthsIn(period)).getTime()) / 2);
}

/**
 * Whether to ignore an event because it happened before this shop took over the imported subscription.
 * Returns false for cancellations, endings, refunds and disputes, because even an old one can affect the
 * subscription.
 */
export function belongsToOldShop(order: ImportedOrder, event: PaymentEvent): boolean {
  const isLasting = event.kind === 'cancelled' || event.kind === 'ended' || isAdjustment(event);
  return !isLasting && event.occurredAt < takeoverOf(order);
}

const bareEvent = (kind: EventKind, occurredAt: Date, subscriptionId: string): PaymentEvent => ({
  ...{ key: `imported:${kind}`, kind, occurredAt, subscriptionId },
  ...{ transactionId: null, parentTransactionId: null, amount: null, currency: null },
  ...{ terms: null, payerName: null },
});

/**
 * Whether two events are the same PayPal event, reported once by IPN and once by webhook. An event's key
 * starts with the channel that reported it. Both channels use the same ids for payments and refunds. Their
 * dispute ids differ, so disputes are compared by payment and amount.
 */
function isSameByOtherChannel(one: PaymentEvent, other: PaymentEvent): boolean {
  if (one.kind !== other.kind || one.key.split(':')[0] === other.key.split(':')[0]) return false;
  return isAdjustment(one) && one.kind !== 'refund'
    ? one.parentTransactionId === other.parentTransactionId && one.amount === other.amount
    : one.transactionId !== null && one.transactionId === other.transactionId;
}

/**
 * Returns the events to store for an imported order, without the old shop's events and without duplicates.
 * PayPal can report one payment by both webhook and IPN, and only the IPN names the payer's country. So if a
 * duplicate payment has a country, the country alone is stored, as a 'signup' event.
 */
export function eventsToStore(
  order: ImportedOrder,
  reported: PaymentEvent[],
  known: PaymentEvent[],
): PaymentEvent[] {
  const old = reported.filter((event) => belongsToOldShop(order, event));
  const { providerId } = order.imported;
  return reported.flatMap((event) => {
    const { key, kind, occurredAt, countryEvidence, parentTransactionId: parent } = event;
    if (old.some((each) => each === event || (parent && each.transactionId === parent))) return [];
    if (!known.some((each) => isSameByOtherChannel(each, event)))
      return kind === 'payment' ? { ...event, subscriptionId: providerId } : event;
    return kind === 'payment' && placeOf(countryEvidence ?? {})
      ? { ...bareEvent('signup', occurredAt, providerId), key: `${key}:country`, countryEvidence }
      : [];
  });
}

/** Whether an imported order's invoices must wait, because nothing says where its customer lives. */
export function awaitsCountry(order: Order | ImportedOrder, events: readonly PaymentEvent[]): boolean {
  return (
    isImported(order) &&
    // An erased customer's details cannot be added again, so their invoice assumes the seller's country.
    !order.erasedAt &&
    !order.invoiceDetails?.country &&
    ofKind(events, 'payment').length > 0 &&
    !events.some(({ countryEvidence }) => placeOf(countryEvidence ?? {}))
  );
}

/** Warns of a missing country, and of a latest payment that differs from the one before it or from the export. */
export function flagImported(order: ImportedOrder, events: PaymentEvent[]): string[] {
  const payments = ofKind(events, 'payment');
  const [last, previous] = payments
    .toReversed()
    .map(({ amount, currency }) => `${toDecimal(amount ?? 0)} ${currency}`);
  const expected = previous ?? `${toDecimal(order.total)} ${order.currency}`;
  return [
    last &&
      last !== expected &&
      `Payment ${payments.at(-1)?.transactionId} was ${last}, and ${previous ? 'the one before it was' : 'the export said'} ${expected}. It has renewed the key all the same.`,
    awaitsCountry(order, events) &&
      'The customer’s country is not known, so a payment has no invoice yet. Give the country under Invoices.',
  ].flatMap((flag) => flag || []);
}

const KIND_BY_STATUS: Record<ImportedSubscription['status'], EventKind | null> = {
  active: null,
  'past-due': 'renewal-failed',
  suspended: 'suspended',
  cancelled: 'cancelled',
  ended: 'ended',
};

/**
 * Returns an imported subscription's next charge date. The first payment after the import is treated as made
 * on the date that the imported file gave for it, so an early or late payment does not shift the schedule. If
 * that payment came a whole period late or more, its real date is used instead.
 */
function nextChargeAfter(order: ImportedOrder, [first, ...later]: PaymentEvent[]): Date | null {
  const exported = new Date(order.imported.nextChargeAt);
  if (!first) return exported;
  const isForExported = first.occurredAt < plusMonths(exported, monthsIn(order.period));
  return nextChargeOf(order.period, [isForExported ? { ...first, occurredAt: exported } : first, ...later]);
}

/** Derives an imported subscription's state from the export and the events since. Pass events oldest first. */
export function deriveImported(
  order: ImportedOrder,
  history: Record<'events' | 'counted' | 'unrefunded' | 'failed', PaymentEvent[]>,
): SubscriptionState {
  const { imported, currency, period } = order;
  const { providerId } = imported;
  const { counted, unrefunded } = history;
  // `deriveOutlook` reads only events, so represent the imported row as two made-up events: a payment, then
  // the row's status. Both are dated before the import.
  const exportedAt = min([takeoverOf(order), imported.importedAt]);
  const kind = KIND_BY_STATUS[imported.status];
  const paid = bareEvent('payment', new Date(exportedAt.getTime() - 2), providerId);
  const exported = kind ? [bareEvent(kind, new Date(exportedAt.getTime() - 1), providerId)] : [];
  const amount = counted.findLast((each) => each.currency === currency)?.amount || order.total;
  const outlook = deriveOutlook(
    { currency, period, amount },
    {
      events: [paid, ...exported, ...history.events],
      counted: [paid, ...counted],
      failed: [...ofKind(exported, 'renewal-failed'), ...history.failed],
    },
  );
  const isFromExport = (time: Date | null): boolean => time !== null && time < exportedAt;
  const scheduled = nextChargeAfter(order, counted);
  // A suspended subscription skips its charges, so `scheduled` can be too early after a reactivation. Use the
  // provider's next charge date from the reactivation if that is later.
  const resumed = ofKind(history.events, 'reactivated').flatMap(({ nextChargeAt }) => nextChargeAt ?? []);
  const dueAt = min([imported.nextChargeAt, imported.importedAt]);
  return {
    ...outlook,
    providerId,
    nextChargeAt: outlook.status === 'active' ? scheduled && max([scheduled, ...resumed]) : null,
    failedAt: isFromExport(outlook.failedAt) ? dueAt : outlook.failedAt,
    stoppedAt: outlook.stoppedAt && max([outlook.stoppedAt, imported.importedAt]),
    isSecond: false,
    isRefunded: false,
    // Leave this null if the subscription had already stopped in the old shop. Reports then skip the
    // subscription, instead of counting it as a lost customer.
    firstPaidAt: canStillCharge(imported) ? order.createdAt : null,
    paidUntil: plusMonths(new Date(imported.nextChargeAt), monthsIn(period) * unrefunded.length),
  };
}
