import { and, eq, inArray, isNull, or, sql, type SQL } from 'drizzle-orm';
import type { OtherEmail } from '@/lib/contract/customers/calls';
import { emailKey } from '@/lib/domain/validation/fields';
import { bookEntries } from '../../billing/invoices/tables';
import { licences, machines } from '../../billing/licences/tables';
import { paymentEvents, subscriptions } from '../../billing/payments/tables';
import { commenterEmail } from '../../blog/posts/tables';
import { holderOf } from '../../identity/accounts/emails';
import { accountEmails, users } from '../../identity/accounts/tables';
import { findUserByEmail } from '../../identity/accounts/users';
import { customerEmails, customers, type Customer } from '../../identity/customers/tables';
import { contactMessages, keyRegistrations, trialLeads } from '../../marketing/enquiries/tables';
import type { Backend } from '../../platform/backend';
import { webhookDeliveries } from '../../platform/webhooks/tables';
import { orders } from '../../sales/orders/tables';
import { withdrawals } from '../withdrawals/tables';

interface KnownEmails {
  /** The addresses that this account has verified, and that no other account has verified since. */
  verified: string[];
  /** The remaining addresses that the account has used. They may belong to someone else. */
  others: OtherEmail[];
}

/**
 * Returns every email address that an account has used. It reads the account's orders too, because they hold
 * addresses from before the `accountEmails` table existed.
 */
async function emailsOf(backend: Backend, account: typeof users.$inferSelect): Promise<KnownEmails> {
  const { db } = backend;
  const listed = await db.select().from(accountEmails).where(eq(accountEmails.userId, account.id));
  const ordered = await db
    .selectDistinct({ emailKey: orders.emailKey })
    .from(orders)
    .where(eq(orders.userId, account.id));
  const all = new Set([account, ...listed, ...ordered].map(({ emailKey }) => emailKey));

  const known: KnownEmails = { verified: [], others: [] };
  for (const email of [...all].sort()) {
    const holder = await holderOf(backend, email);
    if (holder === account.id) {
      known.verified.push(email);
      continue;
    }
    const user = holder ?? (await findUserByEmail(backend, email))?.id ?? account.id;
    known.others.push({ email, isAnotherAccounts: user !== account.id });
  }
  return known;
}

/** A person, identified by an email address. They may or may not have an account. */
export interface Person {
  /** The normalised email address that staff looked up. */
  key: string;
  /**
   * All the email addresses that are treated as this person's: those on their customer record, and any others
   * that the shop's owner chose to include. `key` is included too, unless it belongs to another customer.
   */
  keys: string[];
  /** This is undefined if the email address appears only in comments, sent emails or a partner's details. */
  customer: Customer | undefined;
  account: Account | undefined;
  emails: KnownEmails;
  /**
   * The account's orders, plus orders placed with any of `keys` that do not belong to another verified
   * account.
   */
  orders: (typeof orders.$inferSelect)[];
  /** The SQL conditions that select this person's rows in each table. */
  owns: Record<
    | 'orders'
    | 'events'
    | 'subscriptions'
    | 'invoices'
    | 'withdrawals'
    | 'licences'
    | 'machines'
    | 'trials'
    | 'messages'
    | 'registrations'
    | 'comments'
    | 'webhooks',
    SQL
  >;
}

type Account = typeof users.$inferSelect;

async function findRecord({ db }: Backend, id: number | null | undefined): Promise<Customer | undefined> {
  return id ? (await db.select().from(customers).where(eq(customers.id, id)))[0] : undefined;
}

/**
 * Finds a customer by `id`, or else by email address. If the address is on no customer record, this falls
 * back to the account that logs in with that address.
 */
async function findCustomer(
  backend: Backend,
  key: string,
  id?: number,
): Promise<{ customer?: Customer; account?: Account; isKeyAnothers: boolean }> {
  const { db } = backend;
  const [held] = await db.select().from(customerEmails).where(eq(customerEmails.emailKey, key));
  const login = await findUserByEmail(backend, key);
  const customer = await findRecord(backend, id ?? held?.customerId ?? login?.customerId);
  const isKeyAnothers = held !== undefined && held.customerId !== customer?.id;
  const [linked] = customer ? await db.select().from(users).where(eq(users.customerId, customer.id)) : [];
  return { customer, account: linked ?? (login?.customerId === null ? login : undefined), isKeyAnothers };
}

export async function findPerson(
  backend: Backend,
  { email, id, including = [] }: { email: string; id?: number; including?: string[] },
): Promise<Person> {
  const { db } = backend;
  const key = emailKey(email);
  const { customer, account, isKeyAnothers } = await findCustomer(backend, key, id);
  const emails = account ? await emailsOf(backend, account) : { verified: [], others: [] };
  const chosen = emails.others.map((other) => other.email).filter((other) => including.includes(other));
  const held = await db
    .select()
    .from(customerEmails)
    .where(eq(customerEmails.customerId, customer?.id ?? 0))
    .orderBy(customerEmails.emailKey);
  const keys = [...new Set([...(isKeyAnothers ? [] : [key]), ...held.map((row) => row.emailKey), ...chosen])];
  const own = await db
    .select()
    .from(orders)
    .where(
      or(
        and(inArray(orders.emailKey, keys), isNull(orders.accountEmail)),
        account && eq(orders.userId, account.id),
      ),
    )
    .orderBy(orders.createdAt);
  const orderIds = own.map(({ id }) => id);
  const isIssuedToThem = and(isNull(licences.orderId), inArray(licences.emailKey, keys));
  const ownsLicence = sql`(${isIssuedToThem} or ${inArray(licences.orderId, orderIds)})`;
  return {
    key,
    keys,
    customer,
    account,
    emails,
    orders: own,
    owns: {
      orders: inArray(orders.id, orderIds),
      events: inArray(paymentEvents.orderId, orderIds),
      subscriptions: inArray(subscriptions.orderId, orderIds),
      invoices: inArray(bookEntries.orderId, orderIds),
      withdrawals: inArray(withdrawals.orderId, orderIds),
      licences: ownsLicence,
      machines: inArray(machines.licenceId, db.select({ id: licences.id }).from(licences).where(ownsLicence)),
      trials: inArray(trialLeads.emailKey, keys),
      messages: inArray(contactMessages.emailKey, keys),
      registrations: inArray(keyRegistrations.emailKey, keys),
      webhooks: sql`(${inArray(webhookDeliveries.orderId, orderIds)} or ${inArray(webhookDeliveries.emailKey, keys)})`,
      comments: inArray(commenterEmail, keys),
    },
  };
}
