import { z } from 'zod';
import type { EventKind } from '@/backend/billing/payments/event';
import { openedDispute, type ParsedNotification } from '../provider';
import { amount, restEvent, subscriptionEvent, subscriptionSchema, time } from './events';

const webhookSchema = z.object({
  id: z.string(),
  event_type: z.string(),
  create_time: time,
  resource: z.unknown(),
});
type Webhook = z.output<typeof webhookSchema>;

const saleSchema = z.object({
  id: z.string(),
  amount: z.object({ total: amount, currency: z.string() }),
  create_time: time.optional(),
  update_time: time.optional(),
  billing_agreement_id: z.string().optional(),
  custom: z.string().optional(),
  sale_id: z.string().optional(),
  links: z.array(z.object({ rel: z.string(), href: z.string() })).catch([]),
});

const disputedAmount = z.object({ value: amount, currency_code: z.string() });

const disputeSchema = z.object({
  dispute_id: z.string(),
  create_time: time.optional(),
  disputed_transactions: z.array(z.object({ seller_transaction_id: z.string() })),
  dispute_amount: disputedAmount,
  dispute_outcome: z
    .object({ outcome_code: z.string(), amount_refunded: disputedAmount.optional() })
    .optional(),
});

const SELLER_KEEPS_THE_MONEY = new Set<string | undefined>([
  'RESOLVED_SELLER_FAVOUR',
  'RESOLVED_WITH_PAYOUT',
  'CANCELED_BY_BUYER',
]);

/** Derives a reversal's transaction id from its sale's, because a reversal may have no id of its own. */
const reversalIdOf = (saleId: string): string => `${saleId}-reversal`;

const aboutSubscription =
  (kind: EventKind) =>
  (webhook: Webhook): ParsedNotification => {
    const subscription = subscriptionSchema.parse(webhook.resource);
    return {
      orderId: subscription.custom_id ?? null,
      event: subscriptionEvent(kind, subscription, webhook.create_time),
    };
  };

const aboutSale =
  (kind: EventKind) =>
  (webhook: Webhook): ParsedNotification => {
    const sale = saleSchema.parse(webhook.resource);
    const isReversal = kind === 'reversal';
    const linkedId = sale.links
      .find(({ rel }) => rel === 'sale')
      ?.href.split('/')
      .at(-1);
    // Find the refunded sale's id in `sale_id` or in a link. If both are missing, try the resource's own id.
    // A wrong guess is safe: it matches no payment, so the shop's owner gets a warning on the order.
    const parentId = isReversal || kind === 'refund' ? (sale.sale_id ?? linkedId ?? sale.id) : null;
    return {
      orderId: sale.custom || null,
      event: restEvent(kind, isReversal ? webhook.id : sale.id, {
        occurredAt: (!isReversal && sale.create_time) || webhook.create_time,
        ...(kind === 'payment' && sale.update_time && { clearedAt: sale.update_time }),
        subscriptionId: sale.billing_agreement_id ?? null,
        transactionId: isReversal && parentId ? reversalIdOf(parentId) : sale.id,
        parentTransactionId: parentId,
        amount: sale.amount.total,
        currency: sale.amount.currency,
      }),
    };
  };

function aboutDispute(webhook: Webhook): ParsedNotification {
  const dispute = disputeSchema.parse(webhook.resource);
  const saleId = dispute.disputed_transactions[0]?.seller_transaction_id;
  if (saleId && dispute.dispute_outcome?.outcome_code === 'RESOLVED_BUYER_FAVOUR') {
    const lost = dispute.dispute_outcome.amount_refunded ?? dispute.dispute_amount;
    return {
      orderId: null,
      event: restEvent('chargeback-lost', dispute.dispute_id, {
        occurredAt: webhook.create_time,
        disputedAt: dispute.create_time ?? null,
        transactionId: dispute.dispute_id,
        parentTransactionId: saleId,
        amount: lost.value,
        currency: lost.currency_code,
      }),
    };
  }
  if (!saleId || !SELLER_KEEPS_THE_MONEY.has(dispute.dispute_outcome?.outcome_code)) {
    return { status: 'ignored', reason: 'The outcome of this dispute names no money that moved.' };
  }
  return {
    orderId: null,
    // Store a won dispute even if the webhook for the reversal or lost dispute that it undoes has not arrived
    // yet. The win changes no total until that event is stored too.
    event: restEvent('reversal-cancelled', webhook.id, {
      occurredAt: webhook.create_time,
      transactionId: dispute.dispute_id,
      parentTransactionId: saleId,
      amount: dispute.dispute_amount.value,
      currency: dispute.dispute_amount.currency_code,
      isDisputeWon: true,
    }),
  };
}

const READERS = new Map<string, (webhook: Webhook) => ParsedNotification>([
  ['BILLING.SUBSCRIPTION.ACTIVATED', aboutSubscription('signup')],
  ['BILLING.SUBSCRIPTION.PAYMENT.FAILED', aboutSubscription('renewal-failed')],
  ['BILLING.SUBSCRIPTION.SUSPENDED', aboutSubscription('suspended')],
  ['BILLING.SUBSCRIPTION.CANCELLED', aboutSubscription('cancelled')],
  ['BILLING.SUBSCRIPTION.EXPIRED', aboutSubscription('ended')],
  ['PAYMENT.SALE.COMPLETED', aboutSale('payment')],
  ['PAYMENT.SALE.PENDING', aboutSale('payment-pending')],
  ['PAYMENT.SALE.DENIED', aboutSale('payment-failed')],
  ['PAYMENT.SALE.REFUNDED', aboutSale('refund')],
  ['PAYMENT.SALE.REVERSED', aboutSale('reversal')],
  [
    'CUSTOMER.DISPUTE.CREATED',
    ({ resource }) =>
      openedDispute(disputeSchema.parse(resource).disputed_transactions[0]?.seller_transaction_id),
  ],
  ['CUSTOMER.DISPUTE.RESOLVED', aboutDispute],
]);

/** The event types that the owner must enable on the PayPal webhook. */
export const EVENT_TYPES = [...READERS.keys()];

export function readWebhook(body: Buffer): ParsedNotification {
  try {
    const webhook = webhookSchema.parse(JSON.parse(body.toString()));
    return (
      READERS.get(webhook.event_type)?.(webhook) ?? {
        status: 'ignored',
        reason: `Nothing to do for ${webhook.event_type}.`,
      }
    );
  } catch (error) {
    const fault =
      error instanceof z.ZodError
        ? `its ${error.issues[0]?.path.join('.')} is not as expected`
        : 'it is not JSON';
    return { status: 'unmatched', reason: `The webhook could not be read: ${fault}.` };
  }
}
