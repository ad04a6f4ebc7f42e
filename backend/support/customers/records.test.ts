import { eq, sql } from 'drizzle-orm';
import {
  erasePerson,
  exportPerson,
  getPerson,
  listCustomers,
  resendKey,
} from '@/lib/contract/customers/calls';
import { listMessages, markMessage } from '@/lib/contract/enquiries/calls';
import { correctInvoiceDetails } from '@/lib/contract/invoices/calls';
import { correctOrderEmail, listOrders } from '@/lib/contract/orders/calls';
import { MESSAGE } from '@/lib/contract/v1/calls';
import { eventually } from '@/scripts/testing/eventually';
import { addLicence } from '../../billing/licences/testing/add-licence';
import { notifications } from '../../billing/payments/tables';
import { createUser, findUserByEmail } from '../../identity/accounts/users';
import { recordCustomers } from '../../identity/customers/record-customers';
import { customers } from '../../identity/customers/tables';
import { orders } from '../../sales/orders/tables';
import { setUpPaymentRig } from '../../testing/payment-rig';
import { settle, startPurchase } from '../../testing/purchase';
import { recordEarlierCustomers } from '../../upkeep/upgrades/earlier-customers';
import { erase } from './erase';
import { personalData } from './export';
import { findPerson } from './person';
import { recordsOf } from './records';
import { actAs, NAME, newEmail } from './testing/accounts';

const { rig, shop, owner } = setUpPaymentRig();

const buy = async () => (await startPurchase(rig, 'stripe')).pay();
const found = async (q, list = listCustomers) => (await owner.call(list, { q })).rows;
const write = (EMailID) =>
  shop.v1('Contact-Us-User', { ...NAME, EMailID, Subject: 'Hello', ComtQuestions: 'A question' });

async function signUp(email) {
  await createUser(
    shop.backend,
    { firstName: 'Ann', lastName: 'Lee', phoneNumber: '5550100', email },
    'secret',
  );
  const { id } = await findUserByEmail(shop.backend, email);
  return actAs(shop, id);
}

test('a guest is found by company, and their page holds everything of theirs', async () => {
  const purchase = await buy();
  const [{ id, email }, [licence]] = [purchase.placed, await purchase.licences()];
  await owner.call(correctInvoiceDetails, { id, details: { company: 'Quokka Joinery' } });
  await write(email);
  await shop.v1('FreeDownloadPost', { ...NAME, EmailId: email, ProName: 'Privacy Shield' });
  await owner.call(resendKey, { id: licence.id });
  expect(await found('quokka')).toMatchObject([{ email, account: null }]);
  expect(await found('quokka', listOrders)).toMatchObject([{ id }]);

  const { orders: own, records } = await owner.call(getPerson, { email });
  expect(own).toMatchObject([{ id }]);
  expect(records).toMatchObject({
    licences: [{ key: licence.key }],
    subscriptions: [{ orderId: id }],
    invoices: [{ orderId: id }],
    trials: [{ title: 'Privacy Shield' }],
    messages: [{ handledAt: null }],
  });
  expect(records.mails.map(({ subject }) => subject).join()).toMatch(/licence key.*receipt/);
  expect(records.mails.filter(({ to }) => to !== email)).toEqual([]);

  await owner.call(markMessage, { id: records.messages[0].id, isHandled: true });
  const shown = async (show) => (await owner.call(listMessages, { q: email, show })).rows.length;
  expect([await shown('open'), await shown('handled')]).toEqual([0, 1]);
});

test("typing a guest's address joins no records, and verifying it does", async () => {
  const { id, email } = (await buy()).placed;
  const account = await signUp(newEmail());
  await account.type(email);
  const rows = await found(email);
  expect(rows).toMatchObject([{ account: { id: account.id }, holdsEmail: false }, { account: null }]);
  expect(await owner.call(getPerson, { email })).toMatchObject({ account: null, orders: [{ id }] });
  expect(await owner.call(getPerson, { email, id: rows[0].id })).toMatchObject({
    account: { id: account.id },
    orders: [],
    records: { licences: [], mails: [] },
  });

  await account.verify(email);
  expect(await found(email)).toMatchObject([{ id: rows[0].id, holdsEmail: true }]);
  expect(await owner.call(getPerson, { email })).toMatchObject({
    account: { id: account.id },
    orders: [{ id }],
  });
});

test('an account is told where its mail goes until its corrected address is verified', async () => {
  const [mistyped, email] = [newEmail(), newEmail()];
  const account = await signUp(mistyped);
  const { id } = (await buy()).placed;
  const placedWith = { userId: account.id, email: mistyped, emailKey: mistyped };
  await shop.db.update(orders).set(placedWith).where(eq(orders.id, id));
  expect(await account.mailsTo()).toEqual([]);
  await account.type(email);
  expect(await account.mailsTo()).toEqual([mistyped]);
  await account.verify(email);
  expect(await account.mailsTo()).toEqual([]);
  await account.type(newEmail());
  expect(await account.mailsTo()).toEqual([email]);
});

test('a corrected address leaves no record behind, and an erasure leaves none at all', async () => {
  const [{ id, email: mistyped }, email] = [(await buy()).placed, newEmail()];
  await owner.call(correctOrderEmail, { id, email });
  await eventually(async () => expect(await found(mistyped)).toEqual([]));
  expect(await found(email)).toMatchObject([{ firstName: 'Test' }]);
  await owner.call(erasePerson, { email });
  expect(await found(email)).toEqual([]);
});

test('an expired key is registered, and the response says that it has expired', async () => {
  const register = async (expiresAt) =>
    shop.v1('KeyRegistration', {
      ...NAME,
      EmailId: newEmail(),
      PDKey: (await addLicence(shop.backend, { expiresAt })).key,
    });
  expect(await register(new Date('2020-01-01'))).toEqual({ Code: '200', Message: MESSAGE.keyExpired });
  expect(await register(null)).toEqual({ Code: '200', Message: 'Success.' });
});

test('the upgrade step makes the records that an earlier release did not', async () => {
  const [{ email: guest }, [earlier, latest, holder]] = [(await buy()).placed, [1, 2, 3].map(newEmail)];
  const account = await signUp(earlier);
  await account.verify(earlier);
  await account.type(latest).then(() => account.verify(latest));
  await addLicence(shop.backend, { emailKey: holder });
  await settle(rig);
  const exported = async () =>
    (await (await owner.download(exportPerson, { email: guest })).json()).paymentNotifications;
  const before = await exported();
  expect(before.length).toBeGreaterThan(0);

  await shop.db.delete(customers);
  await shop.db.update(notifications).set({ mentions: [] });
  await recordEarlierCustomers(shop.backend);
  expect(await exported()).toEqual(before);
  expect(await found(guest)).toMatchObject([{ firstName: 'Test', account: null }]);
  expect(await found(earlier)).toMatchObject([{ email: latest, account: { id: account.id } }]);
  expect(await found(holder)).toMatchObject([{ email: holder }]);
  expect(await found('quokka')).toHaveLength(1);
});

test("a customer's page, export and erasure can reach every growing table through an index", async () => {
  const { email } = (await buy()).placed;
  await (await signUp(email)).verify(email);
  await write(email);
  await settle(rig);
  const scanned = await shop.db.transaction(async (db) => {
    // With this off, PostgreSQL reads a whole table only if no index can serve the query.
    await db.execute(sql`set local enable_seqscan = off`);
    const scans = async () =>
      (await db.execute(sql`select relname, seq_scan from pg_stat_xact_user_tables order by 1`)).rows;
    const before = await scans();
    const backend = { ...shop.backend, db };
    const person = await findPerson(backend, { email });
    await recordsOf(backend, person);
    await personalData(backend, person);
    await erase(backend, person);
    return (await scans()).filter(({ seq_scan }, at) => seq_scan !== before[at].seq_scan);
  });
  expect(scanned).toEqual([]);
});

test('a live shop lists and exports nobody who has only test orders and keys, but still finds them', async () => {
  const [tester, buyer, writer, member] = [await buy(), await buy(), await buy(), await buy()].map(
    ({ placed }) => placed,
  );
  await shop.db.update(orders).set({ mode: 'live' }).where(eq(orders.id, buyer.id));
  await write(writer.email);
  await signUp(member.email);
  const keyHolder = { email: newEmail() };
  await addLicence(shop.backend, { emailKey: keyHolder.email, mode: 'live' });
  await recordCustomers(shop.backend, [keyHolder]);
  const real = [keyHolder, member, writer, buyer].map(({ email }) => email);
  const listed = async () => (await found('')).slice(0, 5).map(({ email }) => email);
  expect(await listed()).toEqual([...real, tester.email]);

  const mode = jest.replaceProperty(shop.backend.settings, 'PAYMENT_MODE', 'live');
  try {
    expect((await listed()).slice(0, 4)).toEqual(real);
    expect(await found(tester.email)).toEqual([]);
    const exported = (await owner.exported(listCustomers, {})).map(({ Email }) => Email);
    expect(exported).toEqual(expect.arrayContaining(real));
    expect(exported).not.toContain(tester.email);
    expect(await owner.call(getPerson, { email: tester.email })).toMatchObject({ isHeld: true });
  } finally {
    mode.restore();
  }
});
