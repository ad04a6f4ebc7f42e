import type { Handoff } from '@/lib/contract/checkout/calls';
import type { Amount } from '@/lib/domain/money/amount';
import type { Settings } from '@/lib/node/settings/settings';
import type { PaymentEvent } from '../../billing/payments/event';
import type { Subscription } from '../../billing/payments/subscription';
import type { Backend } from '../../platform/backend';
import type { Order } from '../../sales/orders/order';

export interface Notification {
  body: Buffer;
  headers: Record<string, string>;
  receivedAt: Date;
}

export type ParsedNotification =
  /**
   * `orderId` is null when the notification names only a subscription or an earlier payment. The order is
   * then found through that subscription or payment.
   *
   * `isForeign` marks a subscription that this shop did not sell. Its notifications are ignored unless the
   * subscription has been imported.
   */
  | { event: PaymentEvent; orderId: string | null; isForeign?: boolean }
  /**
   * An 'ignored' notification changes no order. An 'unmatched' one is listed for the owner to review. `disputed`
   * is the transaction id of a payment whose buyer has just opened a dispute.
   */
  | { status: 'ignored' | 'unmatched'; reason: string; disputed?: string };

export const NOT_SOLD_HERE = 'It is about something that this shop did not sell.';

export const openedDispute = (transactionId?: string | null): ParsedNotification => ({
  status: 'ignored',
  reason: 'A dispute was opened, which moves no money by itself.',
  disputed: transactionId ?? undefined,
});

/** The payer and the purchase, as a notification reports them. `items` is the description that we sent. */
export type PurchaseDetails = Partial<Record<'firstName' | 'lastName' | 'email' | 'items', string>>;

export interface RefundRequest {
  transactionId: string;
  amount: Amount;
  /** The idempotency key: a request that is repeated with this id refunds nothing more. */
  requestId: string;
}

/** Thrown when the provider has definitely refused a refund, so no money has moved. Staff see the message. */
export class RefundRefused extends Error {}

/** An entry in a provider's event log. `body` has the same form as the webhook for that event. */
export interface LoggedEvent {
  id: string;
  body: Buffer;
}

/** A provider's own list of the webhooks that it has created for us, whether or not they were delivered. */
export interface EventLog {
  /** The prefix of the `facts` key that stores how far the log has been read. It must never change. */
  name: string;
  /** Whether the log may hold events for this shop, and the shop has the credentials to read it. */
  isInUse(backend: Backend): Promise<boolean>;
  /** Returns how long the whole shop should wait between two reads of the log. It is a minute or more. */
  secondsBetweenReads(backend: Backend, now: Date): Promise<number>;
  /** Yields the events of a period a page at a time, newest first. */
  read(settings: Settings, from: Date, to: Date): AsyncIterable<LoggedEvent[]>;
}

/** The webhook endpoints that are active in a provider's account, and the events that the shop must receive. */
export interface WebhookSetup {
  /** An endpoint whose `events` include '*' receives every event. */
  endpoints: { url: string; events: string[] }[];
  neededEvents: string[];
}

/** What the backend needs from a payment provider. Its display names and URLs are in `providerProfiles`. */
export interface PaymentProvider {
  /** Returns the link or form that takes the shopper to pay. They come back to `returnOrigin`, or `SITE_URL`. */
  beginCheckout(order: Order, backend: Backend, returnOrigin?: string): Promise<Handoff>;
  /** Verifies that the provider sent a notification. Throws if that cannot be decided, so that the job retries. */
  isGenuine(notification: Notification, backend: Backend): Promise<boolean>;
  /** Parses a notification without calling the provider. */
  read(notification: Notification, backend: Backend): ParsedNotification;
  /** Fetches the details that a verified notification leaves out. Throws to have the job retried. */
  complete?(
    parsed: ParsedNotification,
    notification: Notification,
    backend: Backend,
  ): Promise<ParsedNotification>;
  /**
   * Decodes a notification's fields for display in the admin. The body may be unverified, and a malformed one
   * may throw.
   */
  decode(body: Buffer): unknown;
  /**
   * Reads the details needed to rebuild an order that is missing from a restored backup. Pass only a body
   * that `read` has parsed successfully.
   */
  readPurchase(body: Buffer): PurchaseDetails;
  /** Checks the checkouts that are due, in case a webhook is late or lost. Null if there is no API for that. */
  poll: ((backend: Backend) => Promise<void>) | null;
  /**
   * Polls one order's pay pages immediately. This records a payment whose webhook is late, and closes the
   * pages if the order no longer awaits payment. It is absent if the provider has no API for that.
   */
  checkPayPages?(order: Order, backend: Backend): Promise<void>;
  /** The log in which the backend finds webhooks that never arrived. Null if the provider has none. */
  eventLog: EventLog | null;
  /** Reads the account's webhook endpoints for `check-launch`. Absent if there is no API for that. */
  readWebhookSetup?(settings: Settings): Promise<WebhookSetup>;
  /** Returns the name of a missing setting that the provider's API requires, or null if none is missing. */
  missingSetting(settings: Settings): keyof Settings | null;
  /**
   * Adds a subscription to our table of this provider's checkouts, which lists what the backend polls. A
   * subscription that began after the last backup is missing from that table after a restore.
   */
  adopt?(subscription: Subscription, backend: Backend): Promise<void>;
  /** Fetches and records the events of a subscription. Absent if there is no API for that. */
  catchUp?(subscription: Subscription, backend: Backend): Promise<void>;
  /** Cancels a subscription. If this is absent, the customer cancels on the provider's site. */
  cancelRenewal?(subscription: Subscription, backend: Backend): Promise<void>;
  /**
   * Refunds a payment, and returns the same refund event that the provider's notification will report later.
   * Absent if the provider has no API for refunds.
   */
  refund?(order: Order, request: RefundRequest, backend: Backend): Promise<PaymentEvent>;
  /** Returns a short-lived link to the page on which a subscriber changes their card. */
  openPortal?(subscription: Subscription, backend: Backend): Promise<string>;
}
