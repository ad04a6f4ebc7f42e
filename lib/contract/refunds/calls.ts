import { z } from 'zod';
import { described } from '@/lib/domain/admin/fields';
import { toDecimal } from '@/lib/domain/money/amount';
import { orderId } from '@/lib/domain/validation/checkout';
import { tidyAmount, typedAmount } from '@/lib/domain/validation/money';
import { defineExtension } from '../platform/extension';
import { moment } from '../platform/list';

/** This timeout allows for two attempts to reach the provider. */
const timeoutMs = 45_000;
const providerId = z.string().min(1).max(255);

const refundable = z.object({
  transactionId: z.string(),
  paidAt: moment,
  amount: z.int(),
  currency: z.string(),
  /** The amount that has not been refunded or charged back. */
  left: z.int(),
  /** The payment's page on the provider's site. */
  url: z.url(),
});
export type Refundable = z.output<typeof refundable>;

/**
 * Returns the order's refundable payments and running subscriptions, and whether the admin can act on them.
 */
export const getOrderActions = defineExtension({
  name: 'refunds/actions',
  access: 'owner',
  isRead: true,
  input: z.object({ id: orderId }),
  output: z.object({
    provider: z.string(),
    /** The reason why the shop cannot call the provider for this order, or null if it can. */
    obstacle: z.string().nullable(),
    payments: z.array(refundable),
    /**
     * `isSecond` marks a subscription that was started by paying twice. The order's keys do not depend on it.
     */
    subscriptions: z.array(z.object({ id: z.string(), isSecond: z.boolean(), url: z.url() })),
  }),
});
export type OrderActions = z.output<typeof getOrderActions.output>;

/**
 * Refunds a payment. `left` is the refundable amount that the shop's owner saw on screen, and the backend
 * refuses the call if that amount has changed. Each refund lowers it, so a repeated request cannot refund
 * twice.
 */
export const refundPayment = defineExtension({
  name: 'refunds/refund',
  access: 'owner',
  timeoutMs,
  input: z
    .object({
      id: orderId,
      transactionId: providerId,
      amount: described(z.string().overwrite(tidyAmount), { label: 'Amount', control: 'decimal' }),
      left: z.int(),
    })
    .superRefine(({ amount, left }, context) => {
      if (typedAmount.safeParse(amount).success) return;
      const message = `Enter an amount from 0.01 to ${toDecimal(left)}, which is what is left of this payment.`;
      context.addIssue({ code: 'custom', path: ['amount'], message });
    }),
  output: z.object({}),
});

export const cancelSubscription = defineExtension({
  name: 'refunds/cancel',
  access: 'support',
  timeoutMs,
  input: z.object({ id: orderId, subscriptionId: providerId }),
  output: z.object({}),
});

/**
 * Records the shop owner's decision on an order that needs review.
 *
 * If the order was paid after its coupon ran out, accepting it issues its keys, and refusing it refunds and
 * cancels it. If the order is a likely duplicate, accepting it only removes the warning.
 */
export const decideOnOrder = defineExtension({
  name: 'orders/decide',
  access: 'owner',
  input: z.object({ id: orderId, decision: z.enum(['accepted', 'refused']) }),
  output: z.object({}),
});
