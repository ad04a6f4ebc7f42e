import { eq } from 'drizzle-orm';
import { newProduct } from '@/lib/content/starting-point/products';
import { createApiKey } from '@/lib/contract/api-keys/calls';
import { createPost, postCalls } from '@/lib/contract/blog/posts';
import { saveBundle } from '@/lib/contract/catalogue/bundles';
import { setPlans, setPrices } from '@/lib/contract/catalogue/prices';
import { correctInvoiceDetails } from '@/lib/contract/invoices/calls';
import { saveRegistration } from '@/lib/contract/invoices/tax';
import { askAboutTrial } from '@/lib/contract/licences/calls';
import { issueBatch } from '@/lib/contract/licences/key-batches';
import { applyAsPartner, decideOnPartner } from '@/lib/contract/partners/calls';
import { recordPayout } from '@/lib/contract/partners/payouts';
import { getOrderActions, refundPayment } from '@/lib/contract/refunds/calls';
import { saveRelease, uploadRelease } from '@/lib/contract/releases/calls';
import { getAdminBrand, saveBrand, saveProduct } from '@/lib/contract/site/admin';
import { recordMisses } from '@/lib/contract/site/missed-urls';
import { createPage, pageCalls } from '@/lib/contract/site/pages';
import { saveRedirect } from '@/lib/contract/site/redirects';
import { extensionPath, SESSION_HEADER } from '@/lib/contract/v1/calls';
import { saveEndpoint } from '@/lib/contract/webhooks/calls';
import { importKeyFile } from '../../billing/licences/import/import-keys';
import { importSubscriptionFile } from '../../billing/licences/import/import-subscriptions';
import { partners } from '../../billing/partners/tables';
import { OPERATOR } from '../../platform/http/caller';
import { signInAsOwner } from '../../platform/lists/testing/owner-admin';
import { orders } from '../../sales/orders/tables';
import { receiveWithdrawal } from '../../support/withdrawals/request';
import { settle, startPurchase } from '../../testing/purchase';

export const PRODUCT = 'sample-tool';
export const INSTALLER = 'A sample installer.';
export const PROMISES = { refundDays: 14, helpDeskHours: 'Monday to Friday', activationPlace: 'Help' };

async function upload(service, admin, file) {
  const input = JSON.stringify({ ...file, fileName: 'Setup.exe', size: INSTALLER.length });
  await fetch(service.url(extensionPath(uploadRelease.name), { input }), {
    method: 'POST',
    headers: { [SESSION_HEADER]: admin.token },
    body: INSTALLER,
  });
}

async function addSite({ service }, admin) {
  const { brand } = await admin.call(getAdminBrand);
  await admin.call(saveBrand, { ...brand, name: 'Sample Software', promises: PROMISES });
  await admin.call(saveProduct, {
    ...newProduct,
    name: 'Sample Tool',
    status: 'on-sale',
  });
  await admin.call(setPlans, {
    product: PRODUCT,
    plans: ['once-with-updates', 'monthly'],
    updateMonths: '12',
  });
  await admin.call(setPrices, { product: PRODUCT, prices: { 'USD-1': { sale: '19.95', updates: '9.95' } } });
  await admin.call(setPrices, { product: PRODUCT, plan: 'monthly', prices: { 'USD-1': { sale: '1.95' } } });
  const products = { 'computer-optimizer': true, 'privacy-shield': true };
  await admin.call(saveBundle, { name: 'Sample Pair', percent: 20, products });
  await service.call(recordMisses, { misses: [{ path: '/old-manual', count: 2, referrer: 'example.org' }] });
  await admin.call(saveRedirect, { source: '/old-tool', target: `/${PRODUCT}` });
  await admin.call(saveRedirect, { source: '/old-docs/*', target: '/help/*' });

  const { id } = await admin.call(createPage);
  const { draft, revision } = await admin.call(pageCalls.get, { id });
  const page = {
    ...draft,
    title: 'Sample sale',
    sections: [{ ...draft.sections[0], heading: 'Sample sale' }],
  };
  const saved = await admin.call(pageCalls.save, { id, revision, tab: 'sample', draft: page });
  await admin.call(pageCalls.publish, { id, revision: saved.revision, when: 'now' });

  const release = { product: PRODUCT, version: '2.1.0' };
  await upload(service, admin, release);
  await admin.call(saveRelease, {
    ...release,
    notes: 'Sample notes.',
    publicKey: Buffer.alloc(32, 1).toString('base64'),
    status: 'published',
  });

  const beta = { product: PRODUCT, version: '2.2.0' };
  for (const architecture of ['x64', 'arm64']) await upload(service, admin, { ...beta, architecture });
  await admin.call(saveRelease, { ...beta, channel: 'beta', status: 'published' });
}

/**
 * Adds a card sale that came through a partner's link, is partly refunded and has had its invoice reissued.
 */
async function addReferredSale(rig, admin) {
  const { db } = rig.backend;
  const application = { firstName: 'Sample', lastName: 'Partner', email: 'partner@example.com' };
  await rig.service.call(applyAsPartner, { ...application, plan: 'A newsletter', privacyPolicy: true });
  const [partner] = await db.select().from(partners);
  await admin.call(decideOnPartner, { id: partner.id, status: 'approved' });

  const purchase = await startPurchase(rig, 'stripe');
  const { id } = purchase.placed;
  const attribution = { ref: partner.code, campaign: 'sample-sale' };
  await db.update(orders).set({ attribution }).where(eq(orders.id, id));
  await purchase.pay();
  const [payment] = (await admin.call(getOrderActions, { id })).payments;
  await admin.call(refundPayment, { ...payment, id, amount: '10.00' });
  await settle(rig);
  await admin.call(correctInvoiceDetails, { id, details: { company: 'Sample Pty Ltd' } });
  await admin.call(recordPayout, { id: partner.id, currency: 'AUD', amount: '1.00' });
}

async function addHelpArticle(admin) {
  const { id, draft } = await admin.call(postCalls.get, await admin.call(createPost, { kind: 'help' }));
  const article = { ...draft, title: 'Anleitung', content: '<p>Text.</p>', topic: 'Start', language: 'de' };
  const { revision } = await admin.call(postCalls.save, { id, revision: 0, tab: 'one', draft: article });
  await admin.call(postCalls.publish, { id, revision, when: 'now' });
}

async function addImportedSubscription({ backend }) {
  const file = (header, row) => Buffer.from(`email,product,${header}\nmoved@example.com,${PRODUCT},${row}`);
  await importKeyFile(backend, file('key,seats,expires', 'MOVED-1,1,2099-03-31'), { apply: true }, OPERATOR);
  const subscription = file(
    'subscription,status,amount,currency,period,next_charge',
    'I-MOVED1,active,40.00,AUD,year,2099-03-31',
  );
  await importSubscriptionFile(backend, subscription, { apply: true }, OPERATOR);
}

/** Adds to a busy shop one record of each kind that was introduced after 1.0.0. */
export async function addLaterRecords(rig) {
  const { settings } = rig.backend;
  const admin = await signInAsOwner(rig.service);
  // The endpoint is a backend URL that does not exist, so its deliveries are still waiting in the backup.
  settings.WEBHOOK_ALLOW_PRIVATE = true;
  await admin.call(saveEndpoint, { url: `${settings.hostUrl}/no-receiver`, events: { sale: true } });
  const gst = { country: 'AU', taxName: 'GST', percent: '10', number: '51 824 753 556', currency: 'AUD' };
  await admin.call(saveRegistration, gst);
  await addSite(rig, admin);
  await addHelpArticle(admin);
  await rig.service.v1('CartviewPost', {
    Ip: 'sample-cart',
    PDBroswer: 'sample',
    PDID: 1,
    PDQuty: 1,
    Status: 'Insert',
  });
  await addReferredSale(rig, admin);
  await addImportedSubscription(rig);
  const { placed } = await (await startPurchase(rig, 'paypal-rest')).pay();
  await receiveWithdrawal(
    { name: 'Test Buyer', order: placed.id, to: placed.email, at: new Date().toISOString() },
    rig.backend,
  );
  await admin.call(createApiKey, { name: 'Sample', scopes: { 'licences:find': true } });
  await admin.call(issueBatch, {
    product: PRODUCT,
    seats: 1,
    lastDay: '',
    label: 'Sample reseller',
    count: 2,
  });
  await rig.service.call(askAboutTrial, { product: PRODUCT, fingerprint: 'sample-pc' });
}
