import { markEmailVerified } from '@/lib/contract/accounts/calls';
import { listPurchases } from '@/lib/contract/purchases/calls';
import { downloadPath } from '@/lib/domain/site/paths';
import { releaseFiles, releases } from '../../catalogue/releases/tables';
import { createSession } from '../../identity/accounts/sessions';
import { createUser, findUserByEmail } from '../../identity/accounts/users';
import { startTestBackend } from '../../testing/test-backend';
import { writeLostKeys } from './lost-keys';
import { addLicence } from './testing/add-licence';

let shop;
beforeAll(async () => (shop = await startTestBackend()));
afterAll(() => shop.close());

test('the dashboard and mails offer each key the newest release that it covers', async () => {
  const email = 'holder@example.com';
  for (const [version, year] of [
    ['1.0', '2020'],
    ['2.0', '2022'],
  ]) {
    const [{ id: releaseId }] = await shop.db
      .insert(releases)
      .values({ productId: 1, version, channel: 'stable', status: 'published', publishedAt: new Date(year) })
      .returning();
    const url = `https://example.com/${version}.exe`;
    await shop.db
      .insert(releaseFiles)
      .values({ releaseId, architecture: 'any', url, ending: '.exe', size: 1, sha256: '' });
  }
  for (const year of [null, '2023', '2021', '2019'])
    await addLicence(shop.backend, { emailKey: email, updatesUntil: year && new Date(year) });
  // This product has no release, and must not be offered the other product's.
  await addLicence(shop.backend, { emailKey: email, productId: 3, updatesUntil: new Date('2021') });

  await createUser(
    shop.backend,
    { firstName: 'Ann', lastName: 'Lee', phoneNumber: '5550100', email },
    'secret',
  );
  const session = await createSession(shop.backend, (await findUserByEmail(shop.backend, email)).id, 600);
  await shop.call(markEmailVerified, { email }, session);
  const { otherLicences } = await shop.call(listPurchases, {}, session);
  const usual = { url: downloadPath('anti-ransomware'), olderRelease: null };
  expect(otherLicences.map(({ download }) => download)).toMatchObject([
    usual,
    usual,
    { url: 'https://example.com/1.0.exe', olderRelease: { version: '1.0' } },
    { url: null },
    { url: downloadPath('privacy-shield'), olderRelease: null },
  ]);
  const { blocks } = await writeLostKeys(shop.backend, email);
  expect(blocks.filter(({ label }) => label?.startsWith('Download')).map(({ url }) => url)).toEqual([
    shop.settings.SITE_URL + usual.url,
    'https://example.com/1.0.exe',
    shop.settings.SITE_URL + downloadPath('privacy-shield'),
  ]);
});
