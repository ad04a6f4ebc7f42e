import { z } from 'zod';
import { CURRENCIES } from '@/lib/domain/money/currency';
import { PAYMENT_STATES } from '@/lib/domain/orders/outcome';
import { PAYMENT_METHODS } from '@/lib/domain/orders/payment-method';
import { PROVIDER_NAMES } from '@/lib/domain/orders/provider-name';
import { REPEAT_REASONS } from '@/lib/domain/orders/repeat';
import type { OrderSummary } from '@/lib/domain/orders/summary';
import { buyerSchema } from '@/lib/domain/validation/accounts';
import { couponSchema, currency, planId, seatCount } from '@/lib/domain/validation/cart';
import { orderId } from '@/lib/domain/validation/checkout';
import { invoiceDetailsSchema } from '@/lib/domain/validation/invoice-details';
import { attribution } from '../campaigns/attribution';
import { defineExtension } from '../platform/extension';
import { listCatalogue } from '../site/calls';

export const findCoupon = defineExtension({
  name: 'coupons/find',
  access: 'storefront',
  isRead: true,
  /**
   * An unpaid order reserves one use of its coupon. Pass `cartId` so that this cart's own reservation does
   * not count against the coupon's limit.
   */
  input: z.object({ ...couponSchema.shape, cartId: z.string().max(200).optional() }),
  output: z.object({
    code: z.string(),
    percent: z.number().nullable(),
    amounts: z.partialRecord(z.enum(CURRENCIES), z.int()),
    productIds: z.array(z.string()).nullable(),
    planIds: z.array(planId).nullable(),
  }),
});

export const readAnnouncement = defineExtension({
  name: 'coupons/announcement',
  access: 'storefront',
  isRead: true,
  input: z.object({}),
  output: z.object({
    announcement: z.object({ code: z.string(), text: z.string(), endsAt: z.string().nullable() }).nullable(),
  }),
});

const cartId = z.string().max(200);
const userId = z.coerce.number<string>().int().positive().nullable();

export const webOrigin = z
  .string()
  .max(300)
  .refine(
    (value) => /^https?:/.test(value) && URL.canParse(value) && new URL(value).origin === value,
    'The return origin must be an address without a path, such as https://shop.example.com.',
  );

export const handoff = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('form'), url: z.url(), fields: z.record(z.string(), z.string()) }),
  z.object({ kind: z.literal('link'), url: z.url() }),
]);

/** Tells the browser how to reach the provider's payment page: by posting a form, or by following a link. */
export type Handoff = z.output<typeof handoff>;

export interface CheckoutResult {
  order: OrderSummary;
  handoff: Handoff;
}

/**
 * The response of the storefront's `POST /api/checkout`. If it has `next`, the browser goes there instead of
 * to the provider.
 */
export type CheckoutResponse =
  (CheckoutResult & { next?: undefined }) | (Partial<CheckoutResult> & { next: string });

/**
 * The timeout of a call that opens or closes the provider's payment page. It is long enough for two provider
 * requests of 20 seconds each, and shorter than nginx's 60-second timeout.
 */
export const PAY_PAGE_TIMEOUT_MS = 50_000;

/**
 * Creates an order. It is safe to retry: if the cart already has the same unpaid order, that order is
 * returned and `id` is ignored.
 */
export const placeOrder = defineExtension({
  name: 'orders/place',
  access: 'storefront',
  isRead: true,
  timeoutMs: PAY_PAGE_TIMEOUT_MS,
  input: z.object({
    id: orderId,
    cartId,
    buyer: buyerSchema,
    invoiceDetails: z.optional(invoiceDetailsSchema),
    userId,
    currency,
    couponCode: z.string().nullable(),
    total: z.int(),
    /** The `linesKey` of the cart lines that the shopper saw. */
    lines: z.string().optional(),
    /** The products for which the shopper has confirmed that they want a second licence. */
    secondLicences: z.array(z.string()).default([]),
    /** The default is PayPal, if the shop accepts it. */
    payWith: z.enum(PAYMENT_METHODS).optional(),
    /** The origin to which the provider sends the shopper back. The default is `SITE_URL`. */
    returnOrigin: webOrigin.optional(),
    attribution: attribution.default({}),
  }),
  output: z.object({ id: z.string(), handoff }),
});

/**
 * Lists the products in a cart that the shopper may be buying twice: either the account already has a
 * licence, or an earlier payment from this cart or account is pending.
 */
export const listRepeats = defineExtension({
  name: 'orders/repeats',
  access: 'storefront',
  isRead: true,
  input: z.object({ cartId, userId }),
  output: z.array(z.object({ productId: z.string(), reason: z.enum(REPEAT_REASONS) })),
});

/** Lists the ids of all the products that `listRepeats` would report if they were in the cart. */
export const listBoughtProducts = defineExtension({
  name: 'orders/bought-products',
  access: 'storefront',
  isRead: true,
  input: z.object({ cartId, userId }),
  output: z.array(z.string()),
});

/**
 * Returns a cart's lines and its `repeats`, which are the products that the shopper may be buying twice. If
 * `withCatalogue` is true, it also returns the catalogue with current prices.
 */
export const readCart = defineExtension({
  name: 'carts/read',
  access: 'storefront',
  isRead: true,
  input: z.object({ cartId, browser: z.string(), userId, withCatalogue: z.boolean() }),
  output: z.object({
    lines: z.array(z.object({ productId: z.string(), size: z.int(), plan: z.optional(planId) })),
    repeats: listRepeats.output,
    catalogue: listCatalogue.output.optional(),
  }),
});

/**
 * Returns an order's payment state to anyone who has its id. The licence keys are included only if `cartId`
 * matches the order. If the order belongs to an account, `userId` must match too.
 */
export const readOrderOutcome = defineExtension({
  name: 'orders/outcome',
  access: 'storefront',
  isRead: true,
  input: z.object({ id: orderId, cartId, userId }),
  output: z.object({
    state: z.enum(PAYMENT_STATES),
    isPaidTwice: z.boolean(),
    keys: z.array(z.object({ product: z.string(), title: z.string(), size: seatCount, key: z.string() })),
    change: z
      .object({
        summary: z.string(),
        replaced: z.array(z.object({ text: z.string(), cancelUrl: z.url().nullable() })),
      })
      .optional(),
  }),
});

/**
 * Records that the shopper reached `/Success` before the provider reported a payment. They have probably
 * paid, so the cart asks for confirmation before they pay again.
 */
export const noteReturn = defineExtension({
  name: 'orders/note-return',
  access: 'storefront',
  isRead: true,
  input: z.object({ id: orderId }),
  output: z.object({}),
});

/**
 * Cancels an order if it is unpaid, and returns its actual state. A payment that arrives after the
 * cancellation is still accepted.
 */
export const cancelOrder = defineExtension({
  name: 'orders/cancel',
  access: 'storefront',
  isRead: true,
  timeoutMs: PAY_PAGE_TIMEOUT_MS,
  input: z.object({ id: orderId }),
  output: z.object({ state: z.enum(PAYMENT_STATES) }),
});

export const MAX_NOTIFICATION_BYTES = 64 * 1024;

/**
 * Stores a provider's notification and responds at once. A job verifies and applies it later, with retries.
 */
export const storeNotification = defineExtension({
  name: 'payments/store-notification',
  access: 'storefront',
  input: z.object({
    provider: z.enum(PROVIDER_NAMES),
    /**
     * True if the notification was posted to a URL of the owner's previous WordPress shop. The backend then
     * refuses a webhook that is not signed with this shop's secret, instead of storing it. An IPN has no
     * signature and is always stored.
     */
    isAtOldUrl: z.boolean().optional(),
    base64Body: z.base64(),
    headers: z.record(z.string(), z.string()),
  }),
  output: z.object({}),
});
