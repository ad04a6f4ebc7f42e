import { subHours } from 'date-fns';
import { and, gt, like } from 'drizzle-orm';
import { isAdjustment } from '@/backend/billing/payments/money';
import { selectImported } from '@/backend/billing/payments/subscriptions';
import { paymentEvents, stripeSessions } from '@/backend/billing/payments/tables';
import type { Backend } from '@/backend/platform/backend';
import { lockAndRecordEvents } from '../../after-payment/after-payment';
import { hasCheckouts } from '../polling';
import type { Notification, ParsedNotification, PaymentProvider } from '../provider';
import { checkoutLink } from './checkout';
import { stripeClient } from './client';
import { idOf, isOver, isSetToEnd } from './events';
import { chargeOf, refundPayment, transactionIdOf, withCardCountry } from './payments';
import { decodeEvent, EVENT_TYPES, readEvent, readPurchase } from './read';
import {
  cancelSubscription,
  paidInvoices,
  pollSessions,
  readStripeLog,
  reconcileOpenSessions,
} from './reconcile';

async function isGenuine(
  { body, headers, receivedAt }: Notification,
  { settings }: Backend,
): Promise<boolean> {
  const signature = headers['stripe-signature'];
  if (!signature || !settings.STRIPE_WEBHOOK_SECRET) return false;
  const { webhooks } = await stripeClient(settings);
  try {
    // Check the signature's age against the time that the webhook arrived, not the current time. A signature
    // expires after five minutes, and this job may run later than that.
    webhooks.constructEvent(
      body,
      signature,
      settings.STRIPE_WEBHOOK_SECRET,
      undefined,
      undefined,
      receivedAt.getTime(),
    );
    return true;
  } catch {
    return false;
  }
}

async function complete(
  parsed: ParsedNotification,
  { body }: Notification,
  backend: Backend,
): Promise<ParsedNotification> {
  const { settings } = backend;
  if (!('event' in parsed)) {
    if (!parsed.disputed) return parsed;
    return { ...parsed, disputed: await transactionIdOf(await stripeClient(settings), parsed.disputed) };
  }
  const { event } = parsed;
  // Leave alone a subscription that belongs to another business on the same Stripe account.
  if (parsed.isForeign && (await selectImported(backend, event.subscriptionId ?? '')).length === 0)
    return parsed;
  const client = await stripeClient(settings);
  if (event.kind === 'payment')
    return { ...parsed, event: withCardCountry(event, await chargeOf(client, event)) };
  if (isAdjustment(event) && event.parentTransactionId) {
    const parentTransactionId = await transactionIdOf(client, event.parentTransactionId);
    return { ...parsed, event: { ...event, parentTransactionId } };
  }
  if (
    event.kind === 'cancelled' &&
    event.subscriptionId &&
    decodeEvent(body).type === 'customer.subscription.updated'
  ) {
    // Stripe's portal lets a customer undo a cancellation, but this shop treats a cancellation as final. End
    // the subscription at Stripe first, or the customer could resume one that we have recorded as cancelled.
    const subscription = await client.subscriptions.retrieve(event.subscriptionId);
    if (isOver(subscription)) return parsed;
    if (!isSetToEnd(subscription)) return { status: 'ignored', reason: 'The cancellation has been undone.' };
    await cancelSubscription(client, subscription.id);
  }
  return parsed;
}

/**
 * Returns the wait between reads of Stripe's event log: one minute in the hour after a payment, and otherwise
 * ten minutes. The waits stay within Stripe's limit of 10,000 reads a month, or 500 per payment if that is
 * more. Reading every ten minutes uses at most 4,464 reads a month.
 */
async function secondsBetweenReads({ db }: Backend, now: Date): Promise<number> {
  const isRecentPayment = and(
    gt(paymentEvents.occurredAt, subHours(now, 1)),
    like(paymentEvents.key, 'stripe:payment:%'),
  );
  return (await db.$count(paymentEvents, isRecentPayment)) > 0 ? 60 : 10 * 60;
}

export const stripe: PaymentProvider = {
  async beginCheckout(order, backend, returnOrigin = backend.settings.SITE_URL) {
    return { kind: 'link', url: await checkoutLink(order, backend, returnOrigin) };
  },
  isGenuine,
  read: ({ body }, { settings }) => readEvent(body, settings.PAYMENT_MODE),
  complete,
  decode: decodeEvent,
  readPurchase,
  poll: pollSessions,
  checkPayPages: ({ id }, backend) => reconcileOpenSessions(backend, id),
  eventLog: {
    name: 'stripe',
    async isInUse(backend) {
      const { STRIPE_SECRET_KEY, PAYMENT_MODE } = backend.settings;
      if (!STRIPE_SECRET_KEY) return false;
      // Read a real Stripe account's log even when we have no stored sessions, because restoring an old
      // backup may have lost them all.
      return PAYMENT_MODE !== 'local' || hasCheckouts(backend, stripeSessions);
    },
    secondsBetweenReads,
    read: readStripeLog,
  },
  missingSetting: ({ STRIPE_SECRET_KEY }) => (STRIPE_SECRET_KEY ? null : 'STRIPE_SECRET_KEY'),

  async readWebhookSetup(settings) {
    // One page holds them all, because an account can have at most 16 endpoints.
    const { data } = await (await stripeClient(settings)).webhookEndpoints.list({ limit: 100 });
    const endpoints = data
      .filter(({ status }) => status === 'enabled')
      .map(({ url, enabled_events }) => ({ url, events: enabled_events }));
    return { endpoints, neededEvents: EVENT_TYPES };
  },

  async catchUp({ providerId, orderId }, backend) {
    const payments = await paidInvoices(await stripeClient(backend.settings), providerId);
    await lockAndRecordEvents(backend, orderId, payments);
  },

  async cancelRenewal({ providerId, orderId }, backend) {
    const cancellation = await cancelSubscription(await stripeClient(backend.settings), providerId);
    await lockAndRecordEvents(backend, orderId, [cancellation]);
  },

  refund: async (_order, request, { settings }) => refundPayment(await stripeClient(settings), request),

  async openPortal({ providerId }, { settings }) {
    const client = await stripeClient(settings);
    const { customer } = await client.subscriptions.retrieve(providerId);
    const session = await client.billingPortal.sessions.create({
      customer: String(idOf(customer)),
      return_url: settings.SITE_URL,
    });
    return session.url;
  },
};
