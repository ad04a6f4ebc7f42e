import { sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { emailKey } from '@/lib/domain/validation/fields';
import type { Backend } from '../../platform/backend';
import { preparedSql } from '../../platform/database/prepared';
import { defineJob } from '../../platform/outbox/job';

export interface CustomerDetails {
  email: string;
  firstName?: string;
  lastName?: string;
  phoneNumber?: string;
  company?: string;
  /** When the person first dealt with the shop. The default is now. */
  createdAt?: Date;
}

/**
 * This job deletes a customer record if nothing belongs to it any more. It is queued when orders, keys or an
 * account move to another email address.
 */
export const dropEmptyCustomerJob = defineJob('drop-empty-customer', z.object({ id: z.int() }));

// This SQL inserts the email address first, and creates the customer only if that insert succeeded. Two
// backends that see the same new address at once therefore create only one customer. A known customer's row
// is locked until the transaction ends, so that `dropIfEmpty` cannot delete it. If that deletion came first,
// the lock finds no row and a new customer is created.
const recordPeople = (people: SQL): SQL => sql`
    with people as (${people}),
    claimed as (
      insert into customer_emails (email_key, customer_id)
      select email_key, nextval(pg_get_serial_sequence('customers', 'id')) from people
      where not exists (
        select from customer_emails known join customers on customers.id = known.customer_id
        where known.email_key = people.email_key for key share of customers
      )
      order by email_key
      on conflict do nothing returning email_key, customer_id
    ),
    added as (
      insert into customers (id, first_name, last_name, email, phone_number, company, created_at)
      select customer_id, first_name, last_name, email, phone_number, company, created_at
      from claimed join people using (email_key)
    )
    update customers old set
      first_name = case when old.first_name || old.last_name = '' then people.first_name else old.first_name end,
      last_name = case when old.first_name || old.last_name = '' then people.last_name else old.last_name end,
      phone_number = coalesce(nullif(old.phone_number, ''), people.phone_number),
      company = coalesce(nullif(people.company, ''), old.company)
    from people join customer_emails using (email_key)
    where old.id = customer_id and (
      (old.first_name || old.last_name = '' and people.first_name || people.last_name <> '')
      or (old.phone_number = '' and people.phone_number <> '')
      or people.company not in ('', old.company)
    )`;

/**
 * Does the work of `recordCustomers` for the rows of a query. The query returns one row per `email_key`, with
 * the columns of `customers` except `id`.
 */
export async function recordCustomersFrom({ db }: Backend, people: SQL): Promise<void> {
  await db.execute(recordPeople(people));
}

const GIVEN = sql`given (email_key text, email text, first_name text, last_name text, phone_number text,
  company text, created_at timestamptz)`;
/**
 * A separate statement for recording a single person. The usual statement takes a JSON list, for which
 * PostgreSQL assumes a hundred rows and chooses a query plan that is slow for one row.
 */
const recordOne = preparedSql(
  recordPeople(sql`select * from jsonb_to_record(${sql.placeholder('person')}::text::jsonb) as ${GIVEN}`),
);

/**
 * Finds or creates the customer of each email address, in one statement. Call it in the transaction that
 * stores their order, key or message, with up to a few thousand people at a time. An empty address is skipped.
 * A known customer's name and phone number are only filled in, never replaced, because anyone can type an
 * address into a form.
 */
export async function recordCustomers(backend: Backend, people: CustomerDetails[]): Promise<void> {
  const rows = new Map<string, Record<string, string | Date>>();
  for (const { email, firstName = '', lastName = '', phoneNumber = '', company = '', createdAt } of people) {
    const key = emailKey(email);
    const earlier = rows.get(key);
    if (!key || earlier?.first_name || earlier?.last_name) continue;
    rows.set(key, {
      email_key: key,
      email,
      first_name: firstName.toWellFormed(),
      last_name: lastName.toWellFormed(),
      phone_number: phoneNumber,
      company: company.toWellFormed(),
      created_at: createdAt ?? new Date(),
    });
  }
  const [first, second] = rows.values();
  if (second) {
    const list = JSON.stringify([...rows.values()]);
    await recordCustomersFrom(
      backend,
      sql`select * from jsonb_to_recordset(${list}::text::jsonb) as ${GIVEN}`,
    );
  } else if (first) await recordOne(backend.db, { person: JSON.stringify(first) });
}
