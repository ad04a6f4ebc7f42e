import type { EventKind, SignupTerms } from '@/backend/billing/payments/event';
import { parseBillingPeriod } from '@/lib/domain/catalogue/billing-period';
import { parseAmount, type Amount } from '@/lib/domain/money/amount';
import { toCountry } from '@/lib/domain/tax/countries';
import { emailKey } from '@/lib/domain/validation/fields';
import { sha256 } from '@/lib/node/secrets';
import type { Settings } from '@/lib/node/settings/settings';
import { openedDispute, type Notification, type ParsedNotification } from '../provider';
import { decodeIpn, parseIpnDate, type IpnFields } from './decode';

const KIND_BY_TYPE = new Map<string | undefined, EventKind>([
  ['subscr_signup', 'signup'],
  ['subscr_failed', 'renewal-failed'],
  ['recurring_payment_failed', 'renewal-failed'],
  ['recurring_payment_skipped', 'renewal-failed'],
  ['recurring_payment_suspended', 'suspended'],
  ['recurring_payment_suspended_due_to_max_failed_payment', 'suspended'],
  ['subscr_cancel', 'cancelled'],
  ['recurring_payment_profile_cancel', 'cancelled'],
  ['subscr_eot', 'ended'],
  ['recurring_payment_expired', 'ended'],
]);

const KIND_BY_PAYMENT_STATUS = new Map<string | undefined, EventKind>([
  ['Completed', 'payment'],
  ['Pending', 'payment-pending'],
  ['Denied', 'payment-failed'],
  ['Failed', 'payment-failed'],
  ['Expired', 'payment-failed'],
  ['Voided', 'payment-failed'],
  ['Refunded', 'refund'],
  ['Reversed', 'reversal'],
  ['Canceled_Reversal', 'reversal-cancelled'],
]);

/** Whether PayPal is returning the money of a lost chargeback, which it does when the merchant wins an appeal. */
function isReimbursement({ txn_type, parent_txn_id, reason_code = '', mc_gross = '' }: IpnFields): boolean {
  const isOurReason = ['chargeback_reimbursement', 'adjustment_reversal'].includes(reason_code);
  return (
    txn_type === 'adjustment' && isOurReason && Boolean(parent_txn_id) && (parseAmount(mc_gross) ?? 0) > 0
  );
}

function kindOf({
  txn_type,
  payment_status,
  parent_txn_id,
  mc_gross = '',
}: IpnFields): EventKind | undefined {
  const kind = KIND_BY_TYPE.get(txn_type) ?? KIND_BY_PAYMENT_STATUS.get(payment_status);
  const isNegative = mc_gross.trim().startsWith('-');
  const isAdjustment = txn_type === 'adjustment';
  // `Canceled_Reversal` means only that PayPal has released the disputed money, to either side. A negative
  // amount means that it went to the buyer.
  if (kind === 'reversal-cancelled' && isNegative) return 'chargeback-lost';
  // PayPal also marks a lost chargeback 'Completed', with the order's id and amount, so it must not count as
  // a payment.
  if (kind !== 'payment' || !(isNegative || isAdjustment)) return kind;
  return isNegative && (isAdjustment || parent_txn_id) ? 'chargeback-lost' : undefined;
}

function amountIn(text = ''): Amount | null {
  const amount = parseAmount(text);
  return amount === null ? null : Math.abs(amount);
}

function signupTerms(fields: IpnFields): SignupTerms {
  return {
    firstAmount: amountIn(fields.mc_amount1 ?? fields.mc_amount3),
    firstPeriod: parseBillingPeriod(fields.period1 ?? fields.period3 ?? ''),
    renewalAmount: amountIn(fields.mc_amount3),
    renewalPeriod: parseBillingPeriod(fields.period3 ?? ''),
  };
}

function isPaidToUs(fields: IpnFields, settings: Settings): boolean {
  const ours = [settings.PAYPAL_BUSINESS, ...settings.PAYPAL_OTHER_RECEIVERS].map(emailKey);
  return ours.includes(emailKey(fields.receiver_email ?? fields.business ?? ''));
}

export function readIpn({ body, receivedAt }: Notification, settings: Settings): ParsedNotification {
  const fields = decodeIpn(body);
  if (fields.txn_type === 'new_case') return openedDispute(fields.txn_id);
  const isDisputeWon = isReimbursement(fields);
  const kind = isDisputeWon ? 'reversal-cancelled' : kindOf(fields);
  if (!kind && fields.txn_type === 'adjustment' && fields.parent_txn_id) {
    return {
      status: 'unmatched',
      reason: `PayPal adjusted payment ${fields.parent_txn_id} by ${fields.mc_gross}. It is not counted: look it up in PayPal.`,
    };
  }
  if (!kind)
    return { status: 'ignored', reason: `Nothing to do for ${fields.txn_type ?? fields.payment_status}.` };
  // The IPN for a chargeback's outcome does not say which merchant it is for, so another merchant could have
  // PayPal send us one that carries our order's id. Ignore its order and subscription ids, and match it only
  // by the payment that it names.
  const isUnaddressed =
    (kind === 'chargeback-lost' || isDisputeWon) && !fields.receiver_email && !fields.business;
  if (!isUnaddressed && !isPaidToUs(fields, settings)) {
    return {
      status: 'unmatched',
      reason: `The receiver ${fields.receiver_email} is not one of our addresses.`,
    };
  }

  const subscriptionId = isUnaddressed ? null : (fields.subscr_id ?? fields.recurring_payment_id ?? null);
  const date = fields.payment_date ?? fields.subscr_date;
  // Identify the event by its transaction id, or else by its subscription id. PayPal's `ipn_track_id` is no
  // use, because it is not unique. One subscription can fail or be suspended several times with no
  // transaction id, so a hash of the body tells those events apart.
  const canRecur = kind === 'renewal-failed' || kind === 'suspended';
  const identity = fields.txn_id ?? `${subscriptionId}${canRecur ? `:${sha256(body)}` : ''}`;
  return {
    orderId: (!isUnaddressed && fields.custom) || null,
    event: {
      key: `paypal-standard:${kind}:${identity}`,
      kind,
      occurredAt: parseIpnDate(date) ?? receivedAt,
      subscriptionId,
      transactionId: fields.txn_id ?? null,
      parentTransactionId: fields.parent_txn_id ?? null,
      amount: amountIn(fields.mc_gross),
      currency: fields.mc_currency ?? null,
      isDisputeWon,
      nextChargeAt: kind === 'payment' ? parseIpnDate(fields.next_payment_date) : null,
      terms: kind === 'signup' ? signupTerms(fields) : null,
      countryEvidence: { account: toCountry(fields.residence_country) },
      payerName: [fields.first_name, fields.last_name].filter(Boolean).join(' ') || null,
    },
  };
}
