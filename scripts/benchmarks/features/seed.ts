import { Client } from 'pg';

/** The small shop and the large one. `ownOrders` and `machines` belong to the one signed-in customer. */
export const SIZES = {
  orders: [1000, 20_000],
  posts: [100, 3000],
  articles: [20, 1000],
  comments: [50, 5000],
  redirects: [500, 50_000],
  bundles: [3, 100],
  coupons: [500, 50_000],
  releases: [10, 500],
  ownOrders: [5, 200],
  machines: [10, 1000],
  pictureWidth: [600, 6000],
} as const;

export type Size = Record<keyof typeof SIZES, number>;

export const CUSTOMER_EMAIL = 'regular@example.com';

const ENGLISH = 'Keep a recent backup on a disk that is not attached to the computer, and test it often. ';
const JAPANESE = '最新のバックアップを外付けディスクに保存し、定期的に復元を試してください。';

/**
 * Returns SQL that inserts posts or help articles of about 700 words. One in ten is in Japanese. One in fifty
 * mentions AT&T, and another one in fifty mentions 暗号化 (encryption).
 */
const texts = (kind: string, count: number): string => `
  insert into posts (kind, slug, title, topic, content, status, publish_at)
    select '${kind}', 'sample-' || n, 'Sample text number ' || n, 'Topic ' || n % 12,
      repeat('<p>' || md5(n::text) || ' ' || repeat(case when n % 10 = 0 then '${JAPANESE}' else '${ENGLISH}' end, 4) || '</p>', 10)
        || case n % 50 when 0 then '<p>暗号化</p>' when 1 then '<p>AT&amp;T router</p>' else '' end,
      'published', now() - n * interval '1 hour'
    from generate_series(1, ${count}) as n;`;

const statements = (size: Size): string => `
  ${texts('post', size.posts)}
  ${texts('help', size.articles)}
  insert into comments (post_id, name, email, body, is_approved, created_at)
    select id, 'Reader ' || n, 'reader' || n || '@example.com', md5(n::text) || ' ' || repeat('${ENGLISH}', 1 + n % 4),
      true, now() - n * interval '1 minute'
    from posts, generate_series(1, ${size.comments}) as n where kind = 'post' and slug = 'sample-1';
  insert into redirects (source, target)
    select '/old/' || n || case when n % 10 = 0 then '/*' else '' end, '/Store' from generate_series(1, ${size.redirects}) as n;
  insert into missed_urls (path, count)
    select '/old/' || n || '/gone', n from generate_series(1, ${size.redirects / 50}) as n;
  insert into bundles (name, percent, product_ids)
    select 'Bundle ' || n, 1 + n % 40, (array['["1","2"]', '["2","3"]', '["1","3"]', '["1","2","3"]'])[1 + n % 4]::jsonb
    from generate_series(1, ${size.bundles}) as n;
  insert into coupons (code, percent) select 'SAMPLE' || n, 10 from generate_series(1, ${size.coupons}) as n;
  insert into releases (product_id, version, status, notes, published_at)
    select id, '1.' || n || '.0', 'published', repeat('- ${ENGLISH}' || chr(10), 12), now() - (${size.releases} - n) * interval '1 day'
    from products, generate_series(1, ${size.releases}) as n;
  insert into release_files (release_id, architecture, ending, size, sha256, url)
    select id, architecture, '.exe', 1000000, repeat(md5(version), 2), 'https://example.com/' || id || architecture || '.exe'
    from releases, unnest(array['x64', 'arm64']) as architecture;

  update orders set user_id = (select id from users where email_key = '${CUSTOMER_EMAIL}')
    where id in (select id from orders where status = 'paid' order by created_at desc limit ${size.ownOrders});
  update licences set email_key = '${CUSTOMER_EMAIL}', updates_until = case when id % 2 = 0 then now() - interval '5 days' end
    where order_id in (select id from orders where user_id is not null);
  update licences set seats = ${size.machines + 1} where id = (select max(id) from licences where email_key = '${CUSTOMER_EMAIL}');
  insert into machines (licence_id, fingerprint, name)
    select id, 'pc-' || n, 'Office PC ' || n from licences, generate_series(1, ${size.machines}) as n where seats > 1;
  select setval('licences_id_seq', ${size.orders});
  analyze;
`;

/**
 * Adds content to a database that already has the sample orders and the customer's account, and gives the
 * newest orders to that customer. Returns the key that has many machines.
 */
export async function seedFeatures(url: string, size: Size): Promise<string> {
  const client = new Client(url);
  await client.connect();
  try {
    await client.query(statements(size));
    return (await client.query('select key from licences where seats > 1')).rows[0].key;
  } finally {
    await client.end();
  }
}
