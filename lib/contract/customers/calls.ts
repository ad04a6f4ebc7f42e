import { z } from 'zod';
import { emailField } from '@/lib/domain/admin/fields';
import { emailKey } from '@/lib/domain/validation/fields';
import { MAX_LENGTH } from '@/lib/domain/validation/limits';
import { messageRow } from '../enquiries/calls';
import { bookRow } from '../invoices/calls';
import { licenceRow, machineRow } from '../licences/admin';
import { machineTrialRow } from '../licences/machine-trials';
import { listedSubscription, orderRow } from '../orders/calls';
import { defineExtension } from '../platform/extension';
import { defineDownload } from '../platform/files';
import { defineList, moment } from '../platform/list';

const account = z.object({
  id: z.int(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  phoneNumber: z.string(),
  country: z.string(),
  isActive: z.boolean(),
  isEmailVerified: z.boolean(),
  createdAt: moment,
});

export type AccountRow = z.output<typeof account>;

const customer = account
  .pick({ id: true, firstName: true, lastName: true, email: true, phoneNumber: true, createdAt: true })
  .extend({ company: z.string() });

export const listCustomers = defineList({
  name: 'customers',
  access: 'support',
  filters: { status: ['active', 'deactivated'] },
  row: customer.extend({
    account: account.nullable(),
    /**
     * Whether a lookup by `email` finds this customer record. It is false if the account has entered, but not
     * verified, an email address that belongs to another customer. Look this record up by `id` in that case.
     */
    holdsEmail: z.boolean(),
  }),
});

export const switchAccount = defineExtension({
  name: 'customers/switch',
  access: 'owner',
  input: z.object({ id: z.int32(), isActive: z.boolean() }),
  output: z.object({}),
});

/** A person is identified by an email address, so that guests are covered too. */
const personSchema = z.object({
  email: emailField('Email', {
    hint: 'Of anyone who has bought, tried, written or commented, with or without an account.',
  }),
  /** The customer record's id. Pass it if looking up `email` would find a different customer. */
  id: z.int32().optional(),
  /**
   * Further email addresses that the shop's owner has chosen to treat as this person's. Each must be one of
   * the person's `otherEmails`, such as an address that their account entered but never verified. Any other
   * value is ignored.
   */
  including: z.optional(z.array(z.string().max(MAX_LENGTH.email).overwrite(emailKey)).max(100)),
});

const otherEmail = z.object({ email: z.string(), isAnotherAccounts: z.boolean() });
export type OtherEmail = z.output<typeof otherEmail>;

const liveSubscription = z.object({
  orderId: z.string(),
  subscriptionId: z.string(),
  /** The payment provider's display name. */
  provider: z.string(),
  canCancel: z.boolean(),
});
export type LiveSubscription = z.output<typeof liveSubscription>;

/** A customer's page lists at most this many records of each kind. */
export const MOST_SHOWN = 100;

const customerRecords = z.object({
  licences: z.array(licenceRow.extend({ machines: z.array(machineRow) })),
  subscriptions: z.array(listedSubscription),
  invoices: z.array(bookRow),
  trials: z.array(z.object({ id: z.int(), title: z.string(), createdAt: moment })),
  /** The trials of the machines that have activated one of the customer's keys. */
  machineTrials: z.array(machineTrialRow),
  messages: z.array(messageRow),
  mails: z.array(
    z.object({
      id: z.string(),
      to: z.string(),
      subject: z.string(),
      status: z.enum(['sent', 'waiting', 'failed']),
      createdAt: moment,
    }),
  ),
});
export type CustomerRecords = z.output<typeof customerRecords>;

export const getPerson = defineExtension({
  name: 'customers/get',
  access: 'support',
  isRead: true,
  input: personSchema,
  output: z.object({
    customer: customer.nullable(),
    /** The email addresses that the page, the export and an erasure cover. */
    emails: z.array(z.string()),
    records: customerRecords,
    account: account.nullable(),
    /** The email address that the account verified most recently. */
    mailsTo: z.string().nullable(),
    verifiedEmails: z.array(z.string()),
    /**
     * Email addresses that the account entered but never verified, or that another account has verified
     * since.
     */
    otherEmails: z.array(otherEmail),
    isHeld: z.boolean(),
    subscriptions: z.array(liveSubscription),
    /** The person's most recent orders, newest first. */
    orders: z.array(orderRow),
    counts: z.array(z.object({ label: z.string(), count: z.int() })),
  }),
});

/** Emails a licence key, with its current terms, to the key's holder. */
export const resendKey = defineExtension({
  name: 'licences/resend',
  access: 'support',
  input: z.object({ id: z.int32() }),
  output: z.object({}),
});

export const exportPerson = defineDownload({
  name: 'customers/export',
  access: 'owner',
  input: personSchema,
});

export const erasePerson = defineExtension({
  name: 'customers/erase',
  access: 'owner',
  timeoutMs: 28_000,
  input: personSchema,
  output: z.object({
    /** The number of subscriptions that the provider has confirmed as cancelled. */
    cancelled: z.int(),
    /**
     * The subscriptions that are not cancelled yet. The shop keeps trying to cancel them, where the provider
     * has an API for that.
     */
    stillCharging: z.array(liveSubscription),
    /** The `otherEmails` that were not included. */
    leftOut: z.array(z.string()),
  }),
});
