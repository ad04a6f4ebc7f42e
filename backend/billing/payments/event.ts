import type { BillingPeriod } from '@/lib/domain/catalogue/billing-period';
import type { Amount } from '@/lib/domain/money/amount';
import type { CountryEvidence } from '@/lib/domain/tax/evidence';

export type EventKind =
  | 'signup'
  | 'payment'
  | 'payment-pending'
  | 'payment-failed'
  | 'renewal-failed'
  | 'suspended'
  | 'reactivated'
  | 'cancelled'
  | 'ended'
  | 'refund'
  | 'refund-failed'
  | 'reversal'
  | 'reversal-cancelled'
  | 'chargeback-lost';

/**
 * The prices and periods that the provider says the buyer subscribed to. They can differ from the order's,
 * because a buyer can tamper with the form that is posted to PayPal.
 */
export interface SignupTerms {
  firstAmount: Amount | null;
  firstPeriod: BillingPeriod | null;
  renewalAmount: Amount | null;
  renewalPeriod: BillingPeriod | null;
}

/** A verified event from a payment provider, in a form that is the same for all providers. */
export interface PaymentEvent {
  /** The event's unique key. Every delivery of the same event has the same key. */
  key: string;
  kind: EventKind;
  occurredAt: Date;
  subscriptionId: string | null;
  transactionId: string | null;
  /** The transaction id of the payment that a refund, a reversal or a lost dispute applies to. */
  parentTransactionId: string | null;
  /** The amount is never negative. `kind` says which way the money moved. */
  amount: Amount | null;
  currency: string | null;
  terms: SignupTerms | null;
  payerName: string | null;
  /**
   * The time at which a lost dispute was opened, if the provider reports it. A refund made while the dispute
   * was open is treated as part of the disputed amount, so that the money is not counted twice.
   */
  disputedAt?: Date | null;
  /**
   * When a pending payment cleared. It is set only if `occurredAt` holds the earlier time at which the buyer
   * paid.
   */
  clearedAt?: Date | null;
  /**
   * Evidence of the buyer's country, for tax. Set it on the payment event if possible, because the tax is
   * calculated when that event arrives. Evidence on an earlier signup event is used too.
   */
  countryEvidence?: CountryEvidence | null;
  /**
   * True if the provider was the merchant of record for this payment. The provider then issues the invoice
   * and pays the tax.
   */
  isSoldByProvider?: boolean;
  /** The date of the subscription's next charge, if the provider states it with this event. */
  nextChargeAt?: Date | null;
  /** On a failed renewal, the provider's page on which the customer can approve or pay it. */
  paymentUrl?: string | null;
  /** True on a cancelled reversal if the provider reports that the dispute was decided in our favour. */
  isDisputeWon?: boolean;
}

/** Returns when an event's money moved. Invoices, the books and revenue are dated by this time. */
export const movedAt = ({ clearedAt, occurredAt }: PaymentEvent): Date => clearedAt ?? occurredAt;

export const ofKind = <Event extends PaymentEvent>(events: readonly Event[], kind: EventKind): Event[] =>
  events.filter((event) => event.kind === kind);
