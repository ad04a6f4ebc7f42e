import { subDays } from 'date-fns';
import { and, eq, exists, gt, isNotNull, or } from 'drizzle-orm';
import { log } from '@/lib/node/logging/log';
import { providerProfiles } from '@/lib/node/payments/profiles';
import { belongsToOldShop, isImported } from '../../billing/payments/imported';
import { isTakeBack } from '../../billing/payments/money';
import { selectImported } from '../../billing/payments/subscriptions';
import { notifications, paymentEvents } from '../../billing/payments/tables';
import { inTransaction, type Backend } from '../../platform/backend';
import { enqueue } from '../../platform/outbox/enqueue';
import { findOrder } from '../../sales/orders/order';

import { recordEvents } from '../after-payment/after-payment';
import { mailOpenedDispute } from '../after-payment/dispute-mail';
import { NOT_SOLD_HERE, type ParsedNotification } from '../providers/provider';
import { providers } from '../providers/providers';
import { findOrderId, isAbout, referenceOf, selectImportedKnownBy } from './find-order';
import { notificationJob } from './job';
import { isCapReached } from './receive';

type Outcome = Pick<typeof notifications.$inferInsert, 'status' | 'reason' | 'waitsFor'>;

/**
 * How long a notification waits for an earlier event that it depends on, as a refund depends on its payment.
 * Providers retry an undelivered notification for about this long.
 */
const DAYS_TO_WAIT = 4;

async function apply(
  backend: Backend,
  { id, provider }: typeof notifications.$inferSelect,
  parsed: ParsedNotification,
): Promise<Outcome> {
  if (!('event' in parsed)) {
    const { disputed, ...outcome } = parsed;
    if (disputed) await mailOpenedDispute(backend, provider, disputed);
    return outcome;
  }
  const { event } = parsed;
  const reference = referenceOf(parsed);
  const orderId = await findOrderId(backend, parsed);
  if (!orderId && parsed.isForeign) return { status: 'ignored', reason: NOT_SOLD_HERE, waitsFor: reference };
  if (!orderId && reference) {
    return {
      status: 'unmatched',
      reason: `${isTakeBack(event) ? 'Money was taken back, and is not counted. ' : ''}It is about ${reference}, which we have not heard of.`,
      waitsFor: reference,
    };
  }
  const order = orderId ? await findOrder(backend, orderId, { forUpdate: true }) : null;
  if (!order) {
    // The notification may be about a subscription that the owner's previous shop sold. Save its id in
    // `waitsFor`, so that the notification is processed if that subscription is imported later.
    const isKnown = await findOrderId(backend, { ...parsed, orderId: null });
    const waitsFor = isKnown ? null : (event.subscriptionId ?? reference);
    return { status: 'unmatched', reason: 'It names no order of ours.', waitsFor };
  }
  if (order.mode !== backend.settings.PAYMENT_MODE) {
    return { status: 'unmatched', reason: `Order ${order.id} was made in ${order.mode} mode.` };
  }
  // PayPal's IPN and its webhooks are two providers here, and a PayPal account with both enabled reports each
  // payment twice. Accept only the order's own provider, or the payment would extend the key twice.
  //
  // An imported subscription is the exception, because PayPal may report it through only one of the two.
  // Accept both for it: `storeEvents` drops the repeats.
  const isSameCompany = providerProfiles[order.provider].method === providerProfiles[provider].method;
  if (order.provider !== provider && !(order.imported && isSameCompany)) {
    return {
      status: 'unmatched',
      reason: `Order ${order.id} is paid through ${order.provider}, not ${provider}.`,
    };
  }
  await recordEvents(backend, order, [event]);
  // The customer's data was erased, so delete the notification, whose body names the payer.
  if (order.erasedAt) await backend.db.delete(notifications).where(eq(notifications.id, id));
  if (event.kind === 'refund-failed') {
    // The event is recorded, but the notification stays under Problems because the buyer is still owed money.
    return {
      status: 'unmatched',
      reason: `Refund ${event.transactionId} failed, so the buyer has not had the money, and order ${order.id} no longer counts it. Refund it again, or pay them in another way and revoke the keys.`,
    };
  }
  return isImported(order) && belongsToOldShop(order, event)
    ? {
        status: 'ignored',
        reason: 'It is from before the subscription was imported, so it belongs to the old shop.',
      }
    : { status: 'applied', reason: null };
}

export async function isVerified(
  backend: Backend,
  notification: typeof notifications.$inferSelect,
): Promise<boolean> {
  if (notification.verifiedIn === backend.settings.PAYMENT_MODE) return true;
  return providers[notification.provider].isGenuine(notification, backend);
}

export async function readInFull(
  backend: Backend,
  notification: typeof notifications.$inferSelect,
): Promise<ParsedNotification> {
  const provider = providers[notification.provider];
  const parsed = provider.read(notification, backend);
  return provider.complete?.(parsed, notification, backend) ?? parsed;
}

/** Verifies a stored notification with its provider, then applies it. It is safe to run twice. */
export async function processNotification(outer: Backend, id: number): Promise<void> {
  const [notification] = await outer.db.select().from(notifications).where(eq(notifications.id, id));
  if (!notification) return;
  const parsed = (await isVerified(outer, notification)) && (await readInFull(outer, notification));
  // A notification that names one of our orders is stored even when `UNVERIFIED_CAP` is reached. If it then
  // proves forged, erase its body so that forgeries cannot fill the disk.
  const isEmptied = !parsed && notification.claimedOrderId !== null && (await isCapReached(outer));

  await inTransaction(outer, async (backend) => {
    const outcome: Outcome = parsed
      ? await apply(backend, notification, parsed)
      : { status: 'forged', reason: 'The provider says that it did not send this.' };
    // If the notification must wait for another event, record that it was verified. The wait can last weeks,
    // and the provider may refuse to verify it again by then.
    const verifiedIn = outcome.waitsFor ? backend.settings.PAYMENT_MODE : notification.verifiedIn;
    await backend.db
      .update(notifications)
      .set({
        waitsFor: null,
        verifiedIn,
        ...outcome,
        ...(isEmptied && { body: Buffer.alloc(0), headers: {}, mentions: [] }),
      })
      .where(eq(notifications.id, id));
    log.info({ notification: id, status: outcome.status }, 'processed a payment notification');
  });
}

/**
 * Queues each waiting notification again once the event that it refers to has arrived. For example, a refund
 * can be delivered before its payment. A notification stops waiting after `DAYS_TO_WAIT` days, unless it is
 * about an imported subscription.
 */
export function resumeWaitingNotifications(outer: Backend): Promise<void> {
  return inTransaction(outer, async (backend) => {
    const { db } = backend;
    const hasArrived = exists(
      db.select({ key: paymentEvents.key }).from(paymentEvents).where(isAbout(notifications.waitsFor)),
    );
    const isRecent = gt(notifications.receivedAt, subDays(new Date(), DAYS_TO_WAIT));
    const isOfImport = or(
      exists(selectImported(backend, notifications.waitsFor)),
      exists(selectImportedKnownBy(backend, notifications.waitsFor)),
    );
    const ready = await db
      .update(notifications)
      .set({ waitsFor: null })
      .where(and(isNotNull(notifications.waitsFor), or(and(isRecent, hasArrived), isOfImport)))
      .returning({ id: notifications.id });
    for (const notification of ready) await enqueue(backend, notificationJob, notification);
  });
}
