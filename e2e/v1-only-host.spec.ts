import { expect, test, waitForMail } from './support/fixtures';
import { shop } from './support/shop';
import { buyAsGuest } from './support/shopping';

/** Matches a link to, or a form for, something that only our backend offers. */
const NEEDS_OUR_BACKEND =
  /\/help\/|\/support\/search|\/forms\/(withdraw|renew)|\/api\/(cart\/bundle|purchases\/billing)/;

test('a V1-only host links to no help article, bundle, renewal or withdrawal, and refuses their URLs @plain', async ({
  page,
  request,
  person,
}) => {
  for (const path of ['/', '/Store', '/anti-ransomware', '/support', '/refund-policy', '/sitemap.xml']) {
    const response = await request.get(path);
    expect(response.status(), path).toBe(200);
    expect(await response.text(), path).not.toMatch(NEEDS_OUR_BACKEND);
  }
  const order = await buyAsGuest(page, person);
  expect((await waitForMail(person.email, /receipt/)).text).not.toMatch(NEEDS_OUR_BACKEND);

  for (const path of ['/help', '/help/renew-your-licence'])
    expect((await request.get(path)).status(), path).toBe(404);
  expect((await request.get('/support/search?q=renew')).url()).toBe(`${shop.url}/support`);
  for (const [path, data, status, message] of [
    ['/api/withdraw', { name: 'Ann', order, email: person.email, step: 'sent' }, 404, 'no withdrawal form'],
    ['/api/cart/bundle', { bundleId: '1', offer: '1' }, 404, 'no longer on offer'],
    ['/api/cart/items', { productId: '1', size: 1, plan: 'monthly' }, 422, 'no longer sold on that plan'],
    ['/api/renew', { token: '1-0', currency: 'USD', choice: '1:100' }, 404, 'cannot be renewed'],
    ['/admin/api/call/subscriptions/list', {}, 404, 'does not offer that'],
  ]) {
    const response = await request.post(path, { data });
    expect([response.status(), await response.text()], path).toEqual([
      status,
      expect.stringContaining(message),
    ]);
  }
});
