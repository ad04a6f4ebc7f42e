import { z } from 'zod';
import type { PlanTerms } from '@/lib/domain/catalogue/plan';
import { LICENCE_STATUSES } from '@/lib/domain/licences/status';
import { CURRENCIES } from '@/lib/domain/money/currency';
import { orderId } from '@/lib/domain/validation/checkout';
import { invoiceChangesSchema } from '@/lib/domain/validation/invoice-details';
import { renewalSchema, renewalToken } from '@/lib/domain/validation/renewal';
import { attribution } from '../campaigns/attribution';
import { handoff, webOrigin, PAY_PAGE_TIMEOUT_MS } from '../checkout/calls';
import { storedDetails } from '../invoices/calls';
import { keyDownload } from '../licences/downloads';
import { defineExtension } from '../platform/extension';
import { moment } from '../platform/list';

const currency = z.enum(CURRENCIES);

const offer = z.object({
  licence: z.object({
    product: z.string(),
    title: z.string(),
    /** The key's last few characters. They identify the key to its holder without revealing it. */
    keyEnd: z.string(),
    seats: z.int(),
    status: z.enum(LICENCE_STATUSES),
    expiresAt: moment.nullable(),
    renewsAt: moment.nullable(),
    updatesUntil: moment.nullable(),
  }),
  /** Null if the key has expired or been revoked. */
  download: keyDownload.nullable(),
  currency,
  /** The reason why no renewal or upgrade is offered, or null if there are choices. */
  obstacle: z.string().nullable(),
  choices: z.array(
    z.object({
      kind: z.enum(['renewal', 'upgrade', 'updates']),
      plan: z.custom<PlanTerms>(),
      size: z.int(),
      price: z.int(),
      credit: z.int(),
      total: z.int(),
      until: moment.nullable(),
      updatesUntil: moment.nullable(),
    }),
  ),
  /** A sentence for each of the key's subscriptions, which says what a renewal would do to it. */
  replacements: z.array(z.string()),
  needsName: z.boolean(),
  /** The details on the invoices of the key's last order. */
  invoiceDetails: storedDetails,
  /** True if `invoiceDetails` lacks a country or postcode that one of the payment methods needs for tax. */
  needsPlace: z.boolean(),
});
export type RenewalOffer = z.output<typeof offer>;

/**
 * Returns the ways to renew or upgrade a key, or null if the link is invalid. `currency` is used only if the
 * shop no longer sells in the key's own currency.
 */
export const readRenewalOffer = defineExtension({
  name: 'renewals/offer',
  access: 'storefront',
  isRead: true,
  input: z.object({ token: renewalToken, currency }),
  output: offer.nullable(),
});

/** Creates a renewal or upgrade order. Like `placeOrder`, it is safe to retry. */
export const placeRenewal = defineExtension({
  name: 'renewals/place',
  access: 'storefront',
  isRead: true,
  timeoutMs: PAY_PAGE_TIMEOUT_MS,
  input: z.object({
    ...renewalSchema.shape,
    id: orderId,
    /** Changes to the invoice details of the key's last order. */
    invoiceDetails: z.optional(invoiceChangesSchema),
    attribution: attribution.optional(),
    returnOrigin: webOrigin.optional(),
  }),
  output: z.object({
    order: z.object({
      id: z.string(),
      fullName: z.string(),
      email: z.string(),
      description: z.string(),
      lastSize: z.int(),
      total: z.int(),
      currency,
    }),
    productId: z.string(),
    handoff,
  }),
});
