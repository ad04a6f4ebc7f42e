import { z } from 'zod';
import { described, emailField, line } from '@/lib/domain/admin/fields';
import { CURRENCIES } from '@/lib/domain/money/currency';
import { EXCLUSIONS, PARTNER_STATUSES, looksLikePartnerCode } from '@/lib/domain/partners/partner';
import { applicationSchema, statementLinkSchema } from '@/lib/domain/validation/partners';
import { defineExtension } from '../platform/extension';
import { defineList, moment } from '../platform/list';
import { seen, version } from '../platform/versions';

const nothing = z.object({});
const currency = z.enum(CURRENCIES);
const status = z.enum(PARTNER_STATUSES);
const id = z.int32();

/** A missing or unknown month selects the latest one. */
const month = z
  .string()
  .regex(/^\d{4}-\d\d$/)
  .optional()
  .catch(undefined);

/** A missing or malformed cursor selects the first page. */
export const cursor = z
  .string()
  .regex(/^\d{1,9}$/)
  .optional()
  .catch(undefined);

/** Says which month of a statement to read, and which page of its sales and of its payouts. */
export const statementQuery = z.object({ month, after: cursor, payoutsAfter: cursor });
export type StatementQuery = z.output<typeof statementQuery>;

export const applyAsPartner = defineExtension({
  name: 'partners/apply',
  access: 'storefront',
  input: applicationSchema,
  output: nothing,
});

export const mailStatementLink = defineExtension({
  name: 'partners/mail-link',
  access: 'storefront',
  input: statementLinkSchema,
  output: nothing,
});

/** The time limit is short, because a visitor's page waits for this call. */
export const checkPartnerCode = defineExtension({
  name: 'partners/check-code',
  access: 'storefront',
  isRead: true,
  timeoutMs: 1000,
  input: z.object({ code: z.string().refine(looksLikePartnerCode) }),
  output: z.object({ isPartner: z.boolean() }),
});

export const balance = z.object({
  currency,
  earned: z.int(),
  paid: z.int(),
  /** This is negative if commission was reversed after it had been paid out. */
  owed: z.int(),
  /** The version changes with each payout, so that two staff members cannot both record the same payout. */
  version,
});
export type Balance = z.output<typeof balance>;

/** Partners see their sales, so a sale contains nothing that could identify the buyer. */
const sale = z.object({
  id: z.int(),
  day: z.string(),
  products: z.string(),
  currency,
  /** `sold` is the amount paid, and `net` is what remains after refunds and chargebacks. Both exclude tax. */
  sold: z.int(),
  net: z.int(),
  percent: z.int(),
  commission: z.int(),
  exclusion: z.enum(EXCLUSIONS).nullable(),
});
export type ReferredSale = z.output<typeof sale>;

const statement = z.object({
  code: z.string(),
  status,
  isProgrammeOn: z.boolean(),
  balances: z.array(balance),
  /** The months that have a sale, latest first. */
  months: z.array(z.string()),
  month: z.string().nullable(),
  sales: z.array(sale),
  payouts: z.array(
    z.object({ id: z.int(), paidAt: moment, currency, amount: z.int(), reference: z.string() }),
  ),
  /** These cursors lead to the next page of sales and of payouts. They are null on the last page. */
  next: z.object({ after: z.string().nullable(), payoutsAfter: z.string().nullable() }),
});
export type Statement = z.output<typeof statement>;

export const readStatement = defineExtension({
  name: 'partners/statement',
  access: 'storefront',
  isRead: true,
  input: statementQuery.extend({ key: z.string() }),
  output: z.object({ statement: statement.extend({ name: z.string(), payoutEmail: z.string() }).nullable() }),
});

export const partner = z.object({
  id: z.int(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  payoutEmail: z.string(),
  business: z.string(),
  plan: z.string(),
  code: z.string(),
  status,
  createdAt: moment,
});

export const listPartners = defineList({
  name: 'partners',
  filters: { status: PARTNER_STATUSES },
  row: partner,
});

export const getPartner = defineExtension({
  name: 'partners/get',
  access: 'owner',
  isRead: true,
  input: statementQuery.extend({ id }),
  output: partner.extend({
    ...statement.shape,
    version,
    link: z.string(),
    sales: z.array(sale.extend({ orderId: z.string() })),
  }),
});
export type AdminPartner = z.output<typeof getPartner.output>;

export const decideOnPartner = defineExtension({
  name: 'partners/decide',
  access: 'owner',
  input: z.object({ id, status: z.enum(['approved', 'declined', 'suspended']) }),
  output: nothing,
});

export const savePartner = defineExtension({
  name: 'partners/save',
  access: 'owner',
  input: z.object({
    id,
    email: emailField('Email', {
      hint: 'A new email address is mailed a new statement link, and the old link stops working.',
    }),
    payoutEmail: emailField('Pay to', { hint: 'Such as their PayPal email address.' }),
    seen,
  }),
  output: nothing,
});

export const replaceStatementLink = defineExtension({
  name: 'partners/replace-link',
  access: 'owner',
  input: z.object({ id }),
  output: nothing,
});

export const withholdCommission = defineExtension({
  name: 'partners/withhold',
  access: 'owner',
  input: z.object({ saleId: id, isWithheld: z.boolean() }),
  output: nothing,
});

export const creditOrder = defineExtension({
  name: 'partners/credit-order',
  access: 'owner',
  input: z.object({
    id,
    orderId: line('Order id', {
      max: 64,
      control: 'code',
      required: 'Give the order’s id.',
      hint: 'For a sale of theirs that their link did not record. It earns under today’s tiers, in the month that it was paid.',
    }),
    mayMove: described(z.boolean().default(false), {
      label: 'Move it here if another partner has it',
      control: 'tick',
    }),
  }),
  output: nothing,
});
