import { fromUnixTime } from 'date-fns';
import type Stripe from 'stripe';
import type { EventKind, PaymentEvent } from '@/backend/billing/payments/event';
import { readMetadata } from './metadata';

type Reference = string | { id: string } | null | undefined;

export const idOf = (reference: Reference): string | null =>
  typeof reference === 'string' ? reference : (reference?.id ?? null);

/**
 * Builds a payment event. Webhooks and polling both use this function, so an event that is found both ways
 * has one key and is stored once. A subscription's payment is identified by its invoice id, and a one-time
 * payment by its payment intent id.
 */
export function stripeEvent(
  kind: EventKind,
  identity: string,
  seconds: number,
  details: Partial<PaymentEvent>,
): PaymentEvent {
  return {
    key: `stripe:${kind}:${identity}`,
    kind,
    occurredAt: fromUnixTime(seconds),
    subscriptionId: null,
    transactionId: null,
    parentTransactionId: null,
    amount: null,
    terms: null,
    payerName: null,
    ...details,
    currency: details.currency?.toUpperCase() ?? null,
  };
}

export function billedIn(address: Stripe.Address | null | undefined): PaymentEvent['countryEvidence'] {
  if (!address?.country) return null;
  const billingLines = [address.line1, address.line2, address.city, address.state].filter(Boolean).join('\n');
  return {
    billing: address.country,
    ...(address.postal_code && { billingPostcode: address.postal_code }),
    ...(billingLines && { billingLines }),
  };
}

/**
 * An invoice in any API version. Stripe lists events in the account's own version, and versions before March
 * 2025 have no `parent` field.
 */
type AnyInvoice = Stripe.Invoice & {
  subscription?: Reference;
  subscription_details?: { metadata: Stripe.Metadata | null } | null;
};

export function subscriptionOf(invoice: AnyInvoice): {
  id: string | null;
  metadata?: Stripe.Metadata | null;
} {
  const details = invoice.parent?.subscription_details;
  return {
    id: idOf(details?.subscription ?? invoice.subscription),
    metadata: (details ?? invoice.subscription_details)?.metadata,
  };
}

/** Returns the end of the period that an invoice pays for. The invoice's own `period_end` is for the period before. */
function paidPeriodEnd({ lines }: Stripe.Invoice): Date | null {
  const ends = lines?.data.map(({ period }) => period.end) ?? [];
  return ends.length > 0 ? fromUnixTime(Math.max(...ends)) : null;
}

export function invoicePayment(invoice: Stripe.Invoice): PaymentEvent {
  const { id: subscriptionId, metadata } = subscriptionOf(invoice);
  const { terms, isSoldByProvider } = readMetadata(metadata);
  const isFirst = invoice.billing_reason === 'subscription_create';
  return stripeEvent('payment', invoice.id, invoice.status_transitions.paid_at ?? invoice.created, {
    subscriptionId,
    transactionId: invoice.id,
    amount: invoice.amount_paid,
    currency: invoice.currency,
    payerName: invoice.customer_name,
    countryEvidence: billedIn(invoice.customer_address),
    terms: terms && { ...terms, firstAmount: isFirst ? invoice.amount_paid : null },
    isSoldByProvider,
    nextChargeAt: paidPeriodEnd(invoice),
  });
}

/**
 * Converts a completed Checkout Session to an event. A session that paid for a subscription becomes a
 * 'signup' event, because Stripe reports the payment itself separately, with the invoice.
 */
export function sessionEvent(
  session: Stripe.Checkout.Session,
  seconds: number,
  hasFailed = false,
): PaymentEvent {
  const subscriptionId = idOf(session.subscription);
  const payer = {
    subscriptionId,
    payerName: session.customer_details?.name ?? null,
    countryEvidence: billedIn(session.customer_details?.address),
  };
  const isPaid = !hasFailed && session.payment_status !== 'unpaid';
  if (subscriptionId && isPaid) return stripeEvent('signup', subscriptionId, seconds, payer);

  const transactionId = idOf(subscriptionId ? session.invoice : session.payment_intent) ?? session.id;
  const unpaid = hasFailed ? 'payment-failed' : 'payment-pending';
  return stripeEvent(isPaid ? 'payment' : unpaid, transactionId, seconds, {
    ...payer,
    transactionId,
    amount: session.amount_total,
    currency: session.currency,
    isSoldByProvider: readMetadata(session.metadata).isSoldByProvider,
  });
}

export const isOver = ({ status }: Stripe.Subscription): boolean =>
  status === 'canceled' || status === 'incomplete_expired';

/**
 * Whether a subscription is set to end with its current period, which is how Stripe's billing portal cancels.
 */
export function isSetToEnd({ cancel_at_period_end, cancel_at, items }: Stripe.Subscription): boolean {
  return (
    cancel_at_period_end ||
    (cancel_at !== null && items.data.some(({ current_period_end }) => cancel_at <= current_period_end))
  );
}

export function endEvent(subscription: Stripe.Subscription, seconds: number): PaymentEvent {
  const { id, canceled_at, cancellation_details } = subscription;
  const kind = cancellation_details?.reason === 'payment_failed' ? 'ended' : 'cancelled';
  return stripeEvent(kind, id, canceled_at ?? seconds, { subscriptionId: id });
}

/**
 * Converts a refund or its failure to an event, with the payment intent's id as `parentTransactionId`. We
 * identify a subscription's payment by its invoice id, so for those the caller must put the invoice id there.
 */
export function refundEvent(
  refund: Stripe.Refund,
  kind: 'refund' | 'refund-failed' = 'refund',
  seconds = refund.created,
): PaymentEvent {
  return stripeEvent(kind, refund.id, seconds, {
    transactionId: refund.id,
    parentTransactionId: idOf(refund.payment_intent),
    amount: refund.amount,
    currency: refund.currency,
  });
}

export const isRefundUnderWay = ({ status }: Stripe.Refund): boolean =>
  status === 'succeeded' || status === 'pending';
