import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { brand } from '@/lib/content/brand';
import { priceCart } from '@/lib/domain/pricing/cart';
import { RENDER_MS } from '@/lib/node/next-workarounds/renders-under-way';
import { listing, trigger } from '@/sandbox/testing/client';
import { audit } from '@/scripts/simulation/audit';
import { Shopper } from '@/scripts/simulation/shopper';
import { query } from '@/scripts/simulation/throwaway-shop';
import { reasonToSkip } from '@/scripts/testing/needs';
import { owner } from './support/admin';
import { expect, mailsTo, test, waitForMail } from './support/fixtures';
import { startMachines } from './support/machines';
import { shop } from './support/shop';
import { addToCart, checkOutAsGuest, createAccount, KEY_PATTERN, payNow } from './support/shopping';

async function signIn(request) {
  expect((await request.post('/admin/api/sign-in', { data: owner })).status()).toBe(200);
}

async function callAdmin(request, { url }, name, data = {}) {
  const response = await request.post(`${url}/admin/api/call/${name}`, { data });
  expect(response.status(), await response.text()).toBe(200);
  return response.json();
}

/**
 * Saves a draft post or help article through one machine's admin API. Returns its slug and a function that
 * publishes it.
 */
async function draftPost(request, machine, kind = 'post') {
  const call = (name, data) => callAdmin(request, machine, `desk/posts/${name}`, data);
  const slug = `post-${randomUUID()}`;
  const { id } = await call('create', { kind });
  const empty = await call('get', { id });
  const draft = { ...empty.draft, title: slug, slug, content: '<p>A sample post.</p>' };
  const { revision } = await call('save', { id, revision: empty.revision, tab: 'test', draft });
  return {
    id,
    slug,
    publish: (when = 'now') => call('publish', { id, revision, when }),
    unpublish: () => call('unpublish', { id }),
  };
}

const textAt = async (request, url) => (await request.get(url)).text();
const cacheStatus = (response) => response.headers()['x-cache'];

async function untilCached(request, path, headers = {}) {
  let response;
  await expect
    .poll(async () => cacheStatus((response = await request.get(path, { headers }))), { intervals: [10] })
    .toBe('HIT');
  return response;
}

test.describe('two machines behind nginx @lifecycle', () => {
  const reason = reasonToSkip('PostgreSQL', 'Redis', 'nginx');
  test.skip(Boolean(reason), reason);
  test.describe.configure({ mode: 'default' });

  let site, first, second;
  test.beforeAll(async () => {
    test.setTimeout(180_000);
    site = await startMachines();
    [first, second] = site.machines;
  });
  test.afterAll(() => site?.close());

  test('a post published through one shows on both, also when scheduled', async ({ request }) => {
    await signIn(request);
    for (const when of [() => 'now', () => new Date(Date.now() + 2000).toISOString()]) {
      const post = await draftPost(request, first);
      for (const { url } of site.machines)
        expect(await textAt(request, `${url}/blog`)).not.toContain(post.slug);
      await post.publish(when());
      for (const { url } of site.machines) {
        await expect.poll(() => textAt(request, `${url}/blog`)).toContain(post.slug);
        expect((await request.get(`${url}/blog/${post.slug}`)).status()).toBe(200);
      }
    }
  });

  test('a storefront that was cut off from Redis catches up', async ({ request }) => {
    await signIn(request);
    const post = await draftPost(request, first);
    // The storefront repeats each cache refresh a little later, so this test first waits out the previous
    // test's repeats.
    await sleep(RENDER_MS + 1000);
    for (const { url } of site.machines) await textAt(request, `${url}/blog`);
    const redis = new Redis(site.redis.url);
    await redis.acl('SETUSER', 'default', '-subscribe');
    await redis.client('KILL', 'TYPE', 'pubsub');
    await post.publish();
    const showing = async () =>
      (await Promise.all(site.machines.map(({ url }) => textAt(request, `${url}/blog`)))).filter((page) =>
        page.includes(post.slug),
      ).length;
    await expect.poll(showing).toBe(1);

    await redis.acl('SETUSER', 'default', '+subscribe');
    redis.disconnect();
    await expect.poll(showing).toBe(2);
  });

  test('they share uploads and the licence-signing key', async ({ request }) => {
    await signIn(request);
    const upload = await request.post(`${first.url}/admin/api/call/media/upload`, {
      data: readFileSync('public/art/apple-icon.png'),
    });
    const { url: picture } = await upload.json();
    expect((await request.get(second.url + picture)).headers()['content-type']).toBe('image/webp');

    // nginx sends these requests to the backends in turn, so both backends must return the same key.
    const keys = new Set();
    for (const { url } of [first, second, first, second]) {
      keys.add(await textAt(request, `${url}/api/licences/public-key`));
    }
    expect([...keys]).toEqual([expect.stringContaining('PUBLIC KEY')]);
  });

  test('they share captchas, reset codes and rate limits', async ({ request, person }) => {
    const post = async ({ url }, path, data) => (await request.post(url + path, { data })).status();

    const { id, question } = await (
      await request.post(`${first.url}/api/captcha`, { data: { kind: 'sum' } })
    ).json();
    const [left, right] = question.split(' + ').map(Number);
    const message = { ...person, phoneNumber: person.phone, subjects: 'Hello', commnets: 'A sample message' };
    const solved = { ...message, captchaId: id, captcha: String(left + right) };
    expect(await post(second, '/api/contact', solved)).toBe(200);
    expect(await post(first, '/api/contact', solved)).toBe(422);

    for (let count = 2; count < 10; count += 1) await post(site.machines[count % 2], '/api/contact', solved);
    expect(await post(first, '/api/contact', solved)).toBe(429);

    const { email, password } = person;
    await createAccount(request, person);
    await post(first, '/api/account/reset-code', { email });
    const [code] = (await waitForMail(email, /Reset/)).text.match(/\b\d{6}\b/);
    const reset = { email, code, password, confirmPassword: password };
    expect(await post(second, '/api/account/reset-password', reset)).toBe(200);
    expect(await post(first, '/api/account/reset-password', reset)).toBe(422);
  });

  test('checking out through both at once makes one order, with one set of keys and one mail', async () => {
    const sales = await Promise.all(
      [1, 2, 3, 4, 5, 6].map(async () => {
        const shopper = new Shopper(first.url);
        const cart = await shopper.addToCart({ productId: '1', size: 3 });
        const viaFirst = shopper.checkOut(cart, 'AUD');
        shopper.shopUrl = second.url;
        const [order, sameOrder] = await Promise.all([viaFirst, shopper.checkOut(cart, 'AUD')]);
        expect(sameOrder.order.id).toBe(order.order.id);
        await shopper.pay(order, 'duplicate');
        const { lines } = priceCart(cart, 'AUD');
        return { orderId: order.order.id, email: shopper.email, lines, story: { events: [], terms: 1 } };
      }),
    );
    for (const { email } of sales) await waitForMail(email, /receipt/);
    const audited = {
      stack: { settings: site.settings },
      mailFolder: shop.mailFolder,
      query: (text) => query(site.postgres.url, text),
    };
    const { faults, tally } = await audit(audited, sales, new Set());
    expect(faults).toEqual([]);
    expect(tally).toMatchObject({ payments: 6, orders: 6, validKeys: 6, mails: 6, repeatedMails: 0 });
  });

  test('a plan, a bundle, a scheduled help article and a redirect saved through one show on both', async ({
    request,
  }) => {
    await signIn(request);
    const article = await draftPost(request, second, 'help');
    const news = [
      ['/Store', '$777.00'],
      ['/Store', 'Sample Duo'],
      ['/support', article.slug],
      [`/help/${article.slug}`, 'A sample post.'],
      ['/old-offers', 'Sample Duo'],
    ];
    const showing = () =>
      Promise.all(
        site.machines.flatMap(({ url }) =>
          news.map(async ([path, text]) => (await textAt(request, url + path)).includes(text)),
        ),
      );
    expect(await showing()).not.toContain(true);

    await article.publish(new Date(Date.now() + 2000).toISOString());
    const product = 'privacy-shield';
    await callAdmin(request, first, 'prices/set-plans', { product, plans: ['shop-period', 'once'] });
    await callAdmin(request, second, 'prices/set', {
      product,
      plan: 'once',
      prices: { 'USD-1': { sale: '777' } },
    });
    const products = { [product]: true, 'computer-optimizer': true };
    await callAdmin(request, first, 'bundles/save', { name: 'Sample Duo', percent: 20, products });
    await callAdmin(request, second, 'desk/redirects/save', { source: '/old-offers', target: '/Store' });
    await expect.poll(showing).not.toContain(false);
  });

  test('missed URLs that each has counted add up', async ({ request }) => {
    await Promise.all(
      [first, second, first, second, first].map(({ url }) => request.get(`${url}/old-manual`)),
    );
    await signIn(request);
    await expect
      .poll(() => callAdmin(request, first, 'missed-urls/list', { q: 'old-manual' }))
      .toMatchObject({ rows: [{ path: '/old-manual', count: 5 }] });
  });

  test('buying, renewing, cancelling and withdrawing through both gives one of each record and mail', async ({
    request,
    person: { email },
  }) => {
    const [{ order }] = await Promise.all(
      site.machines.map(async ({ url }, index) => {
        const shopper = Object.assign(new Shopper(url), { email });
        const cart = await shopper.addToCart({ productId: String(index + 1), size: 1 });
        const placed = await shopper.checkOut(cart, 'AUD');
        await shopper.pay(placed, 'duplicate');
        await expect.poll(() => shopper.isPaid(placed)).toBe(true);
        return placed;
      }),
    );
    // The sandbox sends each notification three times at once, and nginx passes them to the machines in turn.
    const [subscription] = (await listing(shop.sandboxUrl, order.id)).subscriptions;
    await trigger(shop.sandboxUrl, subscription.id, { event: 'renewal', delivery: 'duplicate' });
    await waitForMail(email, /has renewed/);
    await trigger(shop.sandboxUrl, subscription.id, { event: 'cancellation', delivery: 'duplicate' });
    const data = { name: 'Sample Shopper', order: order.id, email, step: 'sent' };
    const sent = await Promise.all(
      site.machines.map(({ url }) => request.post(`${url}/api/withdraw`, { data })),
    );
    expect(sent.map((response) => response.status())).toEqual([200, 200]);

    await expect.poll(() => listing(shop.sandboxUrl)).toMatchObject({ undelivered: 0 });
    const waitingJobs = `select kind from jobs where done_at is null and kind in ('notification', 'withdrawal', 'mail')`;
    await expect.poll(() => query(site.postgres.url, waitingJobs)).toEqual([]);
    for (const subject of [/has renewed/, /is cancelled/, /received your withdrawal/])
      expect(await mailsTo(email, subject), String(subject)).toHaveLength(1);
    expect(await mailsTo(brand.email.support, /has withdrawn/)).toHaveLength(1);
    await signIn(request);
    const rowsOf = async (list, q) => (await callAdmin(request, second, `${list}/list`, { q })).rows;
    // A whole address would find only the customer who holds it, so this searches for a part of it.
    expect(await rowsOf('customers', email.split('+')[0])).toHaveLength(1);
    expect(await rowsOf('subscriptions', order.id)).toMatchObject([{ status: 'cancelled' }]);
    expect(await rowsOf('withdrawals', order.id)).toHaveLength(1);
  });

  test('while Redis is down a guest can buy, and a login gets 503 until it is back', async ({
    request,
    person,
  }) => {
    const logIn = async () =>
      (await request.post(`${first.url}/api/account/login`, { data: person })).status();
    await site.redis.restart(async () => {
      const shopper = new Shopper(first.url);
      const order = await shopper.checkOut(await shopper.addToCart({ productId: '1', size: 1 }), 'USD');
      await shopper.pay(order);
      await expect.poll(() => shopper.isPaid(order)).toBe(true);
      expect(await logIn()).toBe(503);
    });
    await expect.poll(logIn).toBe(401);
  });

  test("a request's id is in nginx's log and the backend's, and its query in neither", async ({
    request,
  }) => {
    const response = await request.post('/api/cart/items?private=1', { data: { productId: '1', size: 1 } });
    const id = response.headers()['x-request-id'];
    await expect.poll(() => first.output + second.output).toMatch(new RegExp(`"${id}".*CartviewPost`));
    const accessLog = () => readFileSync(`${site.nginx.folder}/shop.log`, 'utf8');
    await expect.poll(accessLog).toContain(id);
    expect(accessLog() + first.output + second.output).not.toMatch(/private=|utoken/);

    await request.get('/receipts/pdf/made-up-secret');
    await request.get('/forms/renew/made-up-secret');
    await expect.poll(accessLog).toContain('/forms/renew/[secret]');
    expect(accessLog()).not.toContain('made-up-secret');
  });

  test('nginx keeps pages and static files, with HTML, RSC and encodings apart', async ({ request }) => {
    const html = await untilCached(request, '/Store?_rsc');
    const rsc = await untilCached(request, '/Store?_rsc', { rsc: '1' });
    expect(html.headers()['content-type']).toContain('text/html');
    expect(rsc.headers()['content-type']).toContain('text/x-component');
    expect((await request.get('/Store?_rsc')).headers()['content-type']).toContain('text/html');

    const [script] = (await html.text()).match(/\/_next\/static\/[^"]+\.js/);
    for (const path of ['/Store', script, '/art/logo.svg']) {
      for (const encoding of ['br', 'gzip', 'identity']) {
        const response = await untilCached(request, path, { 'accept-encoding': encoding });
        expect(response.headers()['content-encoding'] ?? 'identity').toBe(encoding);
      }
    }
  });

  test('nginx gives each follower of a link its cookies, and keeps no copy of the page for it', async ({
    request,
  }) => {
    const link = '/Store?coupon=SALE&utm_source=mail';
    await request.get(link, { headers: { 'sec-fetch-dest': 'iframe' } });
    for (const headers of [{ 'sec-gpc': '1' }, {}, {}]) {
      const response = await request.get(link, { headers });
      expect(cacheStatus(response)).toBe('MISS');
      expect(response.headers()['set-cookie']).toContain('link_coupon=SALE');
      expect(response.headers()['set-cookie'].includes('campaign=')).toBe(!headers['sec-gpc']);
    }
    expect((await untilCached(request, '/Store')).headers()['set-cookie']).toBeUndefined();
  });

  test('nginx never keeps a cart, a session or a preview', async ({ request, playwright, person }) => {
    await request.post('/api/cart/items', { data: { productId: '1', size: 3 } });
    await createAccount(request, person);
    await signIn(request);
    const post = await draftPost(request, first);
    const stranger = await playwright.request.newContext({ baseURL: shop.url });
    const expectPrivate = async (path, privateText) => {
      for (const asker of [request, stranger, request, stranger]) {
        const response = await asker.get(path, { maxRedirects: 0 });
        expect((await response.text()).includes(privateText), path).toBe(asker === request);
        if (asker === request) expect(cacheStatus(response), path).not.toBe('HIT');
      }
    };

    await expectPrivate('/api/cart', '"size":3');
    await expectPrivate('/MyCart', 'Remove Anti-Ransomware');
    await expectPrivate('/UserDashboard', person.email);
    await expectPrivate('/admin/posts', post.slug);
    await request.get(`/admin/api/preview?id=${post.id}`);
    await expectPrivate(`/preview/${post.id}`, post.slug);
    await untilCached(stranger, '/blog');
    expect(cacheStatus(await request.get('/blog'))).toBe('BYPASS');
  });

  test('nginx keeps nothing past the current second, so a withdrawn post is gone too', async ({
    request,
  }) => {
    await signIn(request);
    const post = await draftPost(request, first);
    await post.publish();
    await untilCached(request, `/blog/${post.slug}`);
    const { date, 'x-accel-expires': expires } = (await request.get(`${first.url}/blog`)).headers();
    expect(Number(expires.slice(1))).toBeLessThanOrEqual(Date.parse(date) / 1000 + 1);

    await post.unpublish();
    const statuses = async () => {
      const answers = await Promise.all(Array.from({ length: 12 }, () => request.get(`/blog/${post.slug}`)));
      return [...new Set(answers.map((answer) => answer.status()))];
    };
    await expect.poll(statuses).toEqual([404]);
    expect(await statuses()).toEqual([404]);
  });

  test('a machine stopped in the middle of a checkout finishes its requests, and the other takes over', async ({
    page,
    person,
  }) => {
    await addToCart(page);
    await checkOutAsGuest(page, person);
    const headers = { expect: '100-continue' };
    const unfinished = httpRequest(`${first.url}/api/currency`, { method: 'POST', headers });
    await once(unfinished, 'continue');

    const stopped = first.stop();
    await expect.poll(() => fetch(`${first.url}/api/health/live`).catch(() => 'closed')).toBe('closed');
    const [answer] = await once(unfinished.end('{"currency":"AUD"}'), 'response');
    expect(answer.resume().statusCode).toBe(200);
    expect(await stopped).toBe(0);

    await payNow(page);
    expect((await waitForMail(person.email)).text.match(KEY_PATTERN)).toHaveLength(1);
  });

  test('without its database a storefront is alive but not ready', async ({ request }) => {
    const health = async () => (await request.get(`${second.url}/api/health`)).json();
    expect(await health()).toEqual({ status: 'ok', checks: { host: true, store: true } });
    await site.stopPostgres();
    await expect.poll(health).toEqual({ status: 'unavailable', checks: { host: false, store: true } });
    expect((await request.get('/api/health')).status()).toBe(503);
    expect((await request.get('/api/health/attention')).status()).toBe(503);
    expect((await request.get('/api/health/live')).status()).toBe(200);
    expect((await request.get('/Store')).status()).toBe(200);
  });
});
