import { and, eq, like, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { refundPayment } from '@/lib/contract/refunds/calls';
import { parseAmount } from '@/lib/domain/money/amount';
import { formatReceived } from '@/lib/domain/money/any-currency';
import { Refusal } from '@/lib/domain/refusal';
import { log } from '@/lib/node/logging/log';
import { sha256 } from '@/lib/node/secrets';
import { paymentEvents } from '../../billing/payments/tables';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import { rememberOnce } from '../../platform/database/facts';
import { facts } from '../../platform/database/tables';
import type { Caller } from '../../platform/http/caller';
import { requireOrder } from '../../sales/orders/order';
import { lockAndRecordEvents } from '../after-payment/after-payment';
import { RefundRefused } from '../providers/provider';
import { providers } from '../providers/providers';
import { actionsOf } from './actions';

/**
 * Returns a refund's idempotency key. Retries share one key, so they cannot refund twice. The key changes
 * after the provider rejects a refund, because the provider would return the same rejection for the old key.
 */
async function requestIdFor({ db }: Backend, ...request: (string | number)[]): Promise<string> {
  const stem = sha256(JSON.stringify(request)).slice(0, 32);
  return `${stem}-${await db.$count(facts, like(facts.name, `refund-refused:${stem}-%`))}`;
}

/**
 * A refund's claim on a payment expires after this long. A claim outlasts a refund request that timed out,
 * because the refund may still have happened. If it did, the provider's notification arrives within this
 * time.
 */
const CLAIM_MS = 60 * 60_000;

/**
 * Claims a payment for a refund of `amount`, so that two staff members cannot refund different amounts at
 * once. Returns false if it is already claimed for a different amount. A database lock is not used, because
 * it would have to be held during the call to the provider.
 */
async function claim({ db }: Backend, name: string, amount: number): Promise<boolean> {
  const value = { amount, at: Date.now() };
  const isFree = sql`(${facts.value} ->> 'amount')::int = ${amount} or (${facts.value} ->> 'at')::bigint < ${value.at - CLAIM_MS}`;
  const claimed = await db
    .insert(facts)
    .values({ name, value })
    .onConflictDoUpdate({ target: facts.name, set: { value }, setWhere: isFree })
    .returning();
  return claimed.length > 0;
}

/** Refunds a payment for a staff member. Repeating a request never refunds twice. */
export async function refund(
  { id, transactionId, left, ...typed }: z.output<typeof refundPayment.input>,
  outer: Backend,
  caller: Caller,
): Promise<Record<string, never>> {
  const order = await requireOrder(outer, id);
  const { provider, obstacle, payments } = await actionsOf(outer, order);
  const send = providers[order.provider].refund;
  if (obstacle || !send) throw new Refusal(`${obstacle} Refund it at ${provider}.`, 409);
  const payment = payments.find((each) => each.transactionId === transactionId);
  if (!payment) throw new Refusal('Nothing is left of that payment, so nothing more was refunded.', 409);
  const money = (amount: number): string => formatReceived(amount, payment.currency);
  if (payment.left !== left)
    throw new Refusal(
      `This payment has changed since you opened it, and ${money(payment.left)} is left. Nothing more was refunded. Reload the page to see its history.`,
      409,
    );
  const amount = parseAmount(typed.amount) ?? 0;
  if (amount > left) throw Refusal.ofField('amount', `Only ${money(left)} of this payment is left.`);

  // The claim's name and the idempotency key are built from `left`, which returns to an earlier value when a
  // refund fails. Add the number of failures to both. With the old key, the provider would only repeat its
  // response for the refund that failed.
  const failures = await outer.db.$count(
    paymentEvents,
    and(eq(paymentEvents.orderId, id), eq(paymentEvents.kind, 'refund-failed')),
  );
  const state = failures > 0 ? `${left}:${failures}` : left;
  const claimName = `refund-claimed:${transactionId}:${state}`;
  if (!(await claim(outer, claimName, amount)))
    throw new Refusal(
      'This payment has changed since you opened it: a refund of another amount has been requested. Nothing more was refunded. Reload the page to see its history.',
      409,
    );

  const requestId = await requestIdFor(outer, id, transactionId, state, amount);
  const subject = `${id}: ${money(amount)} of payment ${transactionId}`;
  const event = await send(order, { transactionId, amount, requestId }, outer).catch(
    async (error: unknown) => {
      if (error instanceof RefundRefused) {
        await rememberOnce(outer.db, `refund-refused:${requestId}`, {});
        await outer.db.delete(facts).where(eq(facts.name, claimName));
        throw new Refusal(`${provider} refused the refund: ${error.message.replace(/\.$/, '')}.`, 409);
      }
      log.error({ error, order: id }, 'could not confirm a refund');
      // The refund may have succeeded, and its notification will not name the staff member, so log the
      // request now.
      await logStaffAction(outer, caller, 'Requested a refund, without a response, on order', subject);
      throw new Refusal(
        `${provider} did not confirm the refund. Send the same amount again: it cannot be refunded twice.`,
        409,
      );
    },
  );

  return inTransaction(outer, async (backend) => {
    await lockAndRecordEvents(backend, id, [event]);
    if (await rememberOnce(backend.db, `refund-logged:${event.key}`, {}))
      await logStaffAction(backend, caller, 'Refunded order', subject);
    return {};
  });
}
