import { z } from 'zod';
import { emailField } from '@/lib/domain/admin/fields';
import { LICENCE_STATUSES } from '@/lib/domain/licences/status';
import { CURRENCIES } from '@/lib/domain/money/currency';
import { COUPON_REVIEWS } from '@/lib/domain/orders/coupon-review';
import { ORDER_STATUSES, RENEWAL_STATUSES } from '@/lib/domain/orders/status';
import { planId } from '@/lib/domain/validation/cart';
import { orderId } from '@/lib/domain/validation/checkout';
import { credited } from '../campaigns/attribution';
import { defineExtension } from '../platform/extension';
import { defineList, moment } from '../platform/list';
import { seen, version } from '../platform/versions';

export const subscriptionRow = z.object({
  id: z.int(),
  orderId: z.string(),
  provider: z.string(),
  providerId: z.string(),
  mode: z.string(),
  status: z.enum(RENEWAL_STATUSES),
  /** True if the customer paid for the order twice and this is the extra subscription. It pays for no key. */
  isSecond: z.boolean(),
  isRefunded: z.boolean(),
  amount: z.int(),
  currency: z.enum(CURRENCIES),
  period: z.object({ count: z.int(), unit: z.enum(['M', 'Y']) }),
  createdAt: moment,
  paidUntil: moment.nullable(),
  nextChargeAt: moment.nullable(),
  failedAt: moment.nullable(),
  stoppedAt: moment.nullable(),
});

export type SubscriptionRow = z.output<typeof subscriptionRow>;

export const orderRow = z.object({
  id: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  /**
   * The verified email address of the buyer's account, if there is one. Mail goes there instead of to
   * `email`.
   */
  accountEmail: z.string().nullable(),
  phoneNumber: z.string(),
  lines: z.array(
    z.object({
      title: z.string(),
      size: z.int(),
      price: z.int(),
      plan: planId,
      isOneTime: z.boolean(),
      updateMonths: z.int().nullable(),
      isUpdatesOnly: z.boolean(),
    }),
  ),
  currency: z.enum(CURRENCIES),
  subtotal: z.int(),
  oneTime: z.int(),
  total: z.int(),
  couponCode: z.string().nullable(),
  status: z.enum(ORDER_STATUSES),
  couponReview: z.enum(COUPON_REVIEWS).nullable(),
  flags: z.array(z.string()),
  provider: z.string(),
  mode: z.string(),
  createdAt: moment,
  /** The subscription that pays for the order's keys comes first. */
  subscriptions: z.array(subscriptionRow),
});

export type OrderRow = z.output<typeof orderRow>;

export const listOrders = defineList({
  name: 'orders',
  access: 'support',
  filters: { show: [...ORDER_STATUSES, 'past-due', 'flagged'] },
  row: orderRow.extend({
    /** For each of the order's keys, the date on which its updates end. Keys with no end date are omitted. */
    updatesUntil: z.array(moment),
  }),
});

export const listedSubscription = subscriptionRow.extend({
  ...orderRow.pick({ firstName: true, lastName: true, email: true }).shape,
  /** The names of the products that the subscription renews. */
  products: z.string(),
  /**
   * Set if the subscription can still charge although it should be cancelled: a later order has replaced it,
   * or its order was refused.
   */
  unwanted: z.enum(['replaced', 'refused']).nullable(),
  /**
   * Says whether staff can cancel the subscription in our admin or must go to the provider's site. Null if
   * the subscription has stopped.
   */
  cancelling: z
    .discriminatedUnion('by', [
      z.object({ by: z.literal('us') }),
      z.object({ by: z.literal('provider'), provider: z.string(), url: z.url() }),
    ])
    .nullable(),
});

export type ListedSubscription = z.output<typeof listedSubscription>;

export const listSubscriptions = defineList({
  name: 'subscriptions',
  access: 'support',
  filters: { show: [...RENEWAL_STATUSES, 'second'] },
  row: listedSubscription,
});

/** Lists the subscriptions of the order that bought a key, and of its renewals and upgrades, newest first. */
export const getLicenceSubscriptions = defineExtension({
  name: 'subscriptions/of-licence',
  access: 'support',
  isRead: true,
  input: z.object({ id: z.int32() }),
  output: z.array(listedSubscription),
});

const historyEntry = z.object({
  key: z.string(),
  at: moment,
  what: z.string(),
  detail: z.string(),
  /** The amount is negative for a refund or a chargeback, and null if no money moved. */
  amount: z.int().nullable(),
  currency: z.string(),
});

export type HistoryEntry = z.output<typeof historyEntry>;

export const getOrder = defineExtension({
  name: 'orders/get',
  access: 'support',
  isRead: true,
  input: z.object({ id: orderId }),
  output: orderRow.extend({
    keys: z.array(
      z.object({
        key: z.string(),
        product: z.string(),
        status: z.enum(LICENCE_STATUSES),
        expiresAt: moment.nullable(),
        updatesUntil: moment.nullable(),
      }),
    ),
    /** True if the order was created by importing a subscription from another shop, not by a checkout. */
    isImported: z.boolean(),
    hasOpenWithdrawal: z.boolean(),
    history: z.array(historyEntry),
    duplicateOf: z.string().nullable(),
    ...credited,
    version,
  }),
});

export const resendOrderMail = defineExtension({
  name: 'orders/resend-mail',
  access: 'support',
  input: z.object({ id: orderId }),
  output: z.object({}),
});

/**
 * Corrects an order's unverified email address. A paid order's receipt and keys are sent again, to the new
 * address.
 */
export const correctOrderEmail = defineExtension({
  name: 'orders/correct-address',
  access: 'owner',
  input: z.object({
    id: orderId,
    email: emailField('Email', {
      hint: "The order's keys and mail go to this email address. Check first that you are talking to the buyer: ask for the transaction id.",
    }),
    seen,
  }),
  output: z.object({ isResent: z.boolean() }),
});
