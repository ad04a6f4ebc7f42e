import { and, eq, gt, inArray, like, or, sql } from 'drizzle-orm';
import { syncOrderLicences } from '../../billing/licences/order-licences';
import { ADJUSTMENT_KINDS } from '../../billing/payments/money';
import { readEvents, saveState } from '../../billing/payments/store-events';
import { notifications, paymentEvents } from '../../billing/payments/tables';
import { providers } from '../../payment-processing/providers/providers';
import type { Backend } from '../../platform/backend';
import { requireOrder } from '../../sales/orders/order';

const BATCH_SIZE = 200;

/**
 * Matches the notifications that an earlier release ignored. It checks `reason` too, because a notification
 * that the shop's owner dismissed also has the status 'ignored'.
 */
const wasPassedOver = and(
  eq(notifications.status, 'ignored'),
  or(
    like(notifications.reason, 'Nothing to do for %'),
    eq(notifications.reason, 'This dispute returned no money to us.'),
  ),
);
const wasReadWithoutItsSign = and(
  eq(notifications.status, 'applied'),
  sql`position('Canceled_Reversal' in ${notifications.body}) > 0`,
);

/**
 * Finds the lost disputes that an earlier release did not count, and lists them on the admin's Problems page.
 * They are not applied automatically, because the shop's owner may have dealt with them by hand long ago.
 */
async function listMisreadNotifications(backend: Backend): Promise<void> {
  const { db, settings } = backend;
  for (let lastId: number | undefined = 0; lastId !== undefined;) {
    const batch: (typeof notifications.$inferSelect)[] = await db
      .select()
      .from(notifications)
      .where(and(gt(notifications.id, lastId), or(wasPassedOver, wasReadWithoutItsSign)))
      .orderBy(notifications.id)
      .limit(BATCH_SIZE);
    for (const notification of batch) {
      const parsed = providers[notification.provider].read(notification, backend);
      const isMisread =
        'event' in parsed
          ? parsed.event.kind === 'chargeback-lost'
          : parsed.status === 'unmatched' && notification.status === 'ignored';
      if (!isMisread) continue;
      const reason =
        'event' in parsed
          ? 'This is a lost dispute that an earlier release did not count. Retry it to count it.'
          : parsed.reason;
      await db
        .update(notifications)
        // Mark the notification as verified, as it was when it arrived. A provider may refuse to verify such
        // an old notification again.
        .set({ status: 'unmatched', reason, verifiedIn: 'event' in parsed ? settings.PAYMENT_MODE : null })
        .where(eq(notifications.id, notification.id));
    }
    lastId = batch.at(-1)?.id;
  }
}

/**
 * Recomputes the state of each order that has a refund, reversal or chargeback. The payment rules changed
 * only for those orders. No mail is sent, because nothing new has happened.
 */
async function deriveStatesAgain(backend: Backend): Promise<void> {
  const { db } = backend;
  const adjusted = await db
    .selectDistinct({ id: paymentEvents.orderId })
    .from(paymentEvents)
    .where(inArray(paymentEvents.kind, ADJUSTMENT_KINDS));
  for (const { id } of adjusted) {
    const order = await requireOrder(backend, id, { forUpdate: true });
    const events = await readEvents(backend, id);
    await syncOrderLicences(backend, await saveState(backend, order, events));
  }
}

/** Applies the current rules for disputes, refunds and reversals to the payments that release 1.0.0 stored. */
export async function applyCurrentPaymentRules(backend: Backend): Promise<void> {
  await listMisreadNotifications(backend);
  await deriveStatesAgain(backend);
}
