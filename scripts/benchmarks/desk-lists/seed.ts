import { Client } from 'pg';

/** Maps a surname to the share of people who have it. Everyone else gets a surname generated from a hash. */
export const SURNAMES = { Everywhere: 0.2, Frequent: 0.03, Middling: 0.008, Seldom: 0.001 };
/** Only the oldest generated person has this first name, so a search for it finds one row. */
export const ONE_OFF = 'Zephyrine';
/** The first partner has referred a tenth of all orders, and this key opens their statement. */
export const BUSY_PARTNER = { id: 1, key: 'benchmark-statement' };

const surnameCases = Object.entries(SURNAMES)
  .map(([name], position, all) => {
    const upTo = all.slice(0, position + 1).reduce((sum, [, share]) => sum + share, 0);
    return `when dice < ${upTo} then '${name}'`;
  })
  .join(' ');

const PEOPLE = 'first_name, last_name, email, email_key, created_at';

/**
 * Returns SQL that inserts `count` orders spread over three years, and fills the other tables in proportion.
 */
const statements = (count: number): string => `
  select setseed(0.5);
  create temporary table people as
    select *, lower(first_name || '.' || last_name || n || '@example.com') as email,
      lower(first_name || '.' || last_name || n || '@example.com') as email_key
    from (
      select n, md5('order' || n)::uuid::text as order_id, 1 + n % 3 as product_id, luck,
        case when n = 1 then '${ONE_OFF}' else initcap(translate(left(md5('first' || n % 500), 6), '0123456789', 'ilmnoprstu')) end as first_name,
        case ${surnameCases} else initcap(translate(left(md5('last' || n), 8), '0123456789', 'ghiklmnors')) end as last_name,
        now() - interval '3 years' * (1 - n / ${count}.0) as created_at
      from (select n, random() as dice, case when n = 1 then 0 else random() end as luck from generate_series(1, ${count}) as n) as rolls
    ) as named order by n;

  insert into orders (id, cart_address, fingerprint, ${PEOPLE}, phone_number, currency, subtotal, total,
      coupon_code, period, provider, mode, status, paid_at, flags)
    select order_id, order_id, order_id, ${PEOPLE}, '5550100', (array['USD', 'AUD', 'GBP'])[1 + n % 3], 4895, 4895,
      case when n % 10 = 0 then 'WELCOME10' end, '{"count": 11, "unit": "M"}', 'paypal-standard', 'local',
      case when luck < 0.8 then 'paid' when luck < 0.802 then 'reversed' when luck < 0.83 then 'refunded' else 'unpaid' end,
      case when luck < 0.83 then created_at end,
      case when luck < 0.002 then '["Sample flag."]' else '[]' end::jsonb
    from people;
  insert into subscriptions (order_id, provider, provider_id, mode, created_at, currency, amount, period, status,
      is_second, is_refunded, first_paid_at)
    select id, provider, 'I-' || upper(left(md5('subscription' || n), 12)), mode, paid_at, currency, total, period,
      case when luck < 0.005 then 'past-due' when luck < 0.8 then 'active' else 'cancelled' end, false, luck >= 0.8, paid_at
    from people join orders on id = order_id where paid_at is not null;
  insert into order_lines select order_id, id, 0, slug, title, 1, 4895 from people join products on id = product_id;
  insert into payment_events (key, order_id, kind, occurred_at, subscription_id, transaction_id, amount, currency)
    select order_id, order_id, 'payment', first_paid_at, provider_id, upper(left(md5(order_id), 17)), amount, currency
    from subscriptions order by first_paid_at;
  insert into licences (id, key, plain_key, product_id, seats, expires_at, revoked_at, order_id, email_key, mode, created_at)
    select n, upper(left(md5('key' || n), 25)), upper(left(md5('key' || n), 25)), product_id, 1,
      created_at + interval '2 years', case when luck < 0.005 then now() end, order_id, email_key, 'local', created_at
    from people where luck < 0.83;
  insert into machines (licence_id, fingerprint) select id, plain_key from licences;
  insert into customers (id, first_name, last_name, email, created_at)
    select n, first_name, last_name, email, created_at from people;
  insert into customer_emails select email_key, n from people;
  select setval('customers_id_seq', ${count});
  insert into users (customer_id, ${PEOPLE}, phone_number, password_hash, status)
    select n, ${PEOPLE}, '5550100', '', case when luck < 0.005 then 'N' else 'Y' end from people where luck < 0.5;
  insert into trial_leads (${PEOPLE}, product, ip, browser)
    select ${PEOPLE}, slug, '', '' from people join products on id = product_id order by n;
  insert into contact_messages (${PEOPLE}, phone_number, subject, message)
    select ${PEOPLE}, '5550100', 'Sample question', repeat('Does one key cover two laptops? ', 6) from people where luck < 0.1;
  insert into key_registrations (${PEOPLE}, phone_number, licence_id, product_type, ip)
    select ${PEOPLE}, '5550100', n, '', '' from people where luck < 0.4;
  insert into staff_log (staff_name, action, subject, created_at)
    select 'Owner', 'Activated account', email, created_at from people where luck < 0.1;
  insert into notifications (provider, body, headers, digest, status, reason, received_at)
    select 'paypal-standard', convert_to('txn_type=subscr_payment&custom=' || order_id || '&payer_email=' || email, 'UTF8'),
      '{}', order_id, case when luck < 0.01 then 'unmatched' else 'applied' end,
      case when luck < 0.01 then 'It names no order of ours.' end, created_at
    from people;
  insert into jobs (kind, payload, run_at, last_error, done_at, created_at)
    select 'mail', jsonb_build_object('to', email, 'subject', 'Sample mail'), now() + interval '1 day',
      case when luck < 0.01 then 'Mailbox full' end, case when luck >= 0.01 then created_at end, created_at
    from people;
  insert into partners (id, ${PEOPLE}, payout_email, business, plan, code, statement_key, status)
    select n, ${PEOPLE}, email, '', '', left(md5('partner' || n), 12),
      case when n = ${BUSY_PARTNER.id} then '${BUSY_PARTNER.key}' end, case when luck < 0.9 then 'approved' else 'applied' end
    from people where n <= ${count / 100};
  insert into referred_sales (partner_id, mode, currency, order_id, payment_key, day, month, products, terms, sold, net,
      percent, commission)
    select ${BUSY_PARTNER.id}, 'local', 'USD', order_id, order_id, to_char(now(), 'YYYY-MM-DD'), to_char(now(), 'YYYY-MM'),
      'Sample product', '{"tiers": []}', 4895, 4895, 90, 4406
    from people where n % 10 = 0;
  insert into book_entries (order_id, mode, kind, event_key, payment_key, occurred_at, day, currency, gross, tax,
      treatment, country, number)
    select id, mode, 'payment', id, id, paid_at, paid_at::date, currency, total, 0, 'untaxed', 'US', 'INV-' || n
    from people join orders on id = order_id where paid_at is not null;
  insert into webhook_receivers (id, url, events, secret) values (1, 'https://example.com/hook', '["sale"]', 'sample');
  insert into webhook_deliveries (receiver_id, message_id, type, body, order_id, email_key, status, tries, outcome)
    select 1, 'msg_' || n, 'sale', '{}', order_id, email_key, case when luck < 0.01 then 'failed' else 'delivered' end, 1, '200'
    from people order by n;
`;

/**
 * Fills a migrated database with sample rows. Returns the oldest order's id, email address and transaction
 * id, for use as search terms, and the email address of the newest buyer.
 */
export async function seed(
  url: string,
  count: number,
): Promise<Record<'id' | 'email' | 'transaction' | 'newestEmail', string>> {
  const client = new Client(url);
  await client.connect();
  try {
    // The trigram indexes are dropped and rebuilt, which is many times faster than updating them row by row.
    const { rows: indexes } = await client.query(
      "select indexname, indexdef from pg_indexes where indexdef like '%gin_trgm_ops%'",
    );
    for (const { indexname } of indexes) await client.query(`drop index ${indexname}`);
    await client.query(statements(count));
    for (const { indexdef } of indexes) await client.query(indexdef);
    // Vacuum and analyse the tables, as autovacuum would have done in a shop that had run for years.
    await client.query('vacuum analyze');
    const { rows } = await client.query(
      `select id, email, transaction_id as transaction,
         (select email from orders where status = 'paid' order by created_at desc limit 1) as "newestEmail"
       from orders join payment_events on order_id = id order by created_at limit 1`,
    );
    return rows[0];
  } finally {
    await client.end();
  }
}
