import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { listCustomers } from '@/lib/contract/customers/calls';
import type { RowOf } from '@/lib/contract/platform/list';
import { emailKey } from '@/lib/domain/validation/fields';
import { licences } from '../../billing/licences/tables';
import { users } from '../../identity/accounts/tables';
import { customerEmails, customers, customerText } from '../../identity/customers/tables';
import { contactMessages, keyRegistrations, trialLeads } from '../../marketing/enquiries/tables';
import type { Backend } from '../../platform/backend';
import { PERSON_COLUMNS } from '../../platform/lists/csv';
import { implementList } from '../../platform/lists/implement-list';
import { orders } from '../../sales/orders/tables';
import { toAccountRow } from './accounts';

/**
 * Matches the customers who have at least one record that is not a test order or a test key. Accounts,
 * trials, messages and registrations have no payment mode, so they always qualify. `offset 0` makes
 * PostgreSQL look up each listed customer in the indexes, instead of first reading every table whole.
 */
const hasRealRecords = sql`exists (
  select from ${users} where customer_id = ${customers.id}
  union all
  select from ${customerEmails} own, lateral (
    select from ${orders} where email_key = own.email_key and mode = 'live'
    union all select from ${licences} where email_key = own.email_key and mode = 'live'
    union all select from ${trialLeads} where email_key = own.email_key
    union all select from ${contactMessages} where email_key = own.email_key
    union all select from ${keyRegistrations} where email_key = own.email_key
    offset 0
  ) as records where own.customer_id = ${customers.id}
  offset 0
)`;

async function loadCustomers({ db }: Backend, isOnPage: SQL): Promise<RowOf<typeof listCustomers>[]> {
  const found = await db
    .select({ customer: customers, user: users })
    .from(customers)
    .leftJoin(users, eq(users.customerId, customers.id))
    .where(isOnPage);
  const keys = found.map(({ customer }) => emailKey(customer.email));
  const held = await db.select().from(customerEmails).where(inArray(customerEmails.emailKey, keys));
  const holders = new Map(held.map((row) => [row.emailKey, row.customerId]));
  return found.map(({ customer, user }) => ({
    ...customer,
    account: user && toAccountRow(user),
    holdsEmail: holders.get(emailKey(customer.email)) === customer.id,
  }));
}

export const customerList = implementList(listCustomers, {
  table: customers,
  id: customers.id,
  searchText: customerText,
  /** Lets staff find a customer by any of their email addresses, or by the one that they log in with. */
  async translateSearch({ db }, search) {
    const key = emailKey(search);
    const found = [
      ...(await db
        .select({ id: customerEmails.customerId })
        .from(customerEmails)
        .where(eq(customerEmails.emailKey, key))),
      ...(await db.select({ id: users.customerId }).from(users).where(eq(users.emailKey, key))),
    ].flatMap(({ id }) => id ?? []);
    return found.length > 0 ? inArray(customers.id, found) : search;
  },
  filter: ({ status }, { settings }) =>
    and(
      status &&
        sql`${customers.id} in (select customer_id from ${users} where status = ${status === 'active' ? 'Y' : 'N'})`,
      settings.PAYMENT_MODE === 'live' ? hasRealRecords : undefined,
    ),
  load: loadCustomers,
  csv: {
    ...PERSON_COLUMNS,
    Phone: (customer) => customer.phoneNumber,
    Country: ({ account }) => account?.country ?? '',
    Active: ({ account }) => account?.isActive ?? null,
    'Email confirmed': ({ account }) => account?.isEmailVerified ?? false,
    Company: (customer) => customer.company,
  },
});
