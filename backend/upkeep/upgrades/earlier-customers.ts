import { gt, sql } from 'drizzle-orm';
import { notifications } from '../../billing/payments/tables';
import { recordCustomersFrom } from '../../identity/customers/record-customers';
import { mentionsIn } from '../../payment-processing/notifications/notification-fields';
import type { Backend } from '../../platform/backend';

const NOTIFICATIONS_PER_BATCH = 500;

/**
 * Creates a customer record for each account, and links email addresses to it. If several accounts verified
 * the same address, it goes to the one that verified it last. An account with no verified address gets the
 * address that it logs in with.
 */
async function recordAccounts({ db }: Backend): Promise<void> {
  await db.execute(sql`
    with numbered as (
      update users set customer_id = nextval(pg_get_serial_sequence('customers', 'id'))
      where customer_id is null returning *
    )
    insert into customers (id, first_name, last_name, email, phone_number, company, created_at)
    select customer_id, first_name, last_name,
      coalesce((select email from account_addresses where user_id = numbered.id and proved_at is not null
        order by proved_at desc limit 1), email),
      phone_number,
      coalesce((select invoice_details ->> 'company' from orders
        where user_id = numbered.id and invoice_details ->> 'company' <> '' order by created_at desc limit 1), ''),
      created_at
    from numbered`);
  await db.execute(sql`
    insert into customer_emails (email_key, customer_id)
    select distinct on (verified.email_key) verified.email_key, customer_id
    from account_addresses verified join users on users.id = user_id
    where proved_at is not null order by verified.email_key, proved_at desc
    on conflict do nothing`);
  await db.execute(sql`
    insert into customer_emails (email_key, customer_id)
    select email_key, customer_id from users
    where not exists (select from account_addresses where user_id = users.id and proved_at is not null)
    on conflict do nothing`);
}

/**
 * Selects one row for each guest's email address. An address can appear on orders, registrations, messages,
 * trials and keys. The name from an order is preferred to the others.
 */
const GUESTS = sql`
  select distinct on (email_key) email_key, email, first_name, last_name, phone_number,
    first_value(company) over (partition by email_key order by company = '', created_at desc) as company,
    min(created_at) over (partition by email_key) as created_at
  from (
    select 1 as rank, email_key, email, first_name, last_name, phone_number,
      coalesce(invoice_details ->> 'company', '') as company, created_at from orders where user_id is null
    union all select 2, email_key, email, first_name, last_name, phone_number, '', created_at from key_registrations
    union all select 2, email_key, email, first_name, last_name, phone_number, '', created_at from contact_messages
    union all select 3, email_key, email, first_name, last_name, '', '', created_at from trial_leads
    union all select 4, email_key, email_key, '', '', '', '', created_at from licences where order_id is null
  ) as seen
  where email_key <> '' order by email_key, rank, seen.created_at desc`;

async function indexNotifications({ db }: Backend): Promise<void> {
  const { id, provider, body } = notifications;
  for (let after: number | undefined = 0; after !== undefined;) {
    const batch: Pick<typeof notifications.$inferSelect, 'id' | 'provider' | 'body'>[] = await db
      .select({ id, provider, body })
      .from(notifications)
      .where(gt(id, after))
      .orderBy(id)
      .limit(NOTIFICATIONS_PER_BATCH);
    const found = batch.map((stored) => ({ id: stored.id, mentions: mentionsIn(stored) }));
    await db.execute(sql`
      update notifications set mentions = found.mentions
      from jsonb_to_recordset(${JSON.stringify(found)}::text::jsonb) as found (id integer, mentions text[])
      where notifications.id = found.id`);
    after = batch.at(-1)?.id;
  }
}

/**
 * Creates customer records for the accounts and guests that earlier releases stored. Also indexes the email
 * addresses and ids in each stored payment notification.
 */
export async function recordEarlierCustomers(backend: Backend): Promise<void> {
  await recordAccounts(backend);
  await recordCustomersFrom(backend, GUESTS);
  await indexNotifications(backend);
  await backend.db.execute(sql`analyze customers, customer_emails, users, notifications, jobs`);
}
