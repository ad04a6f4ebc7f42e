import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { recordBuyer } from '../../identity/accounts/customer-record';
import { customerEmails } from '../../identity/customers/tables';
import { inTransaction } from '../../platform/backend';
import { orders } from '../../sales/orders/tables';
import { setUpPaymentRig } from '../../testing/payment-rig';
import { startPurchase } from '../../testing/purchase';
import { dropEmptyRecordsAt, emptyRecordHandler } from './empty-records';
import { overlap, testOnPostgres } from './testing/overlap';

const { rig, shop } = setUpPaymentRig();

const recordsAt = (email) => shop.db.select().from(customerEmails).where(eq(customerEmails.emailKey, email));

/** Creates a customer who has nothing yet, and returns a function that stores an order of theirs. */
async function addEmptyCustomer() {
  const { placed } = await startPurchase(rig, 'stripe');
  const [sample] = await shop.db.select().from(orders).where(eq(orders.id, placed.id));
  const email = `${randomUUID()}@example.com`;
  const order = { ...sample, id: randomUUID(), email, emailKey: email, userId: null };
  await recordBuyer(shop.backend, order);
  const [{ customerId: id }] = await recordsAt(email);
  async function placeOrder(backend) {
    await backend.db.insert(orders).values(order);
    await recordBuyer(backend, order);
  }
  return { id, email, placeOrder };
}

testOnPostgres('a customer whose order is being stored is not dropped', async () => {
  const { id, email, placeOrder } = await addEmptyCustomer();
  await overlap(shop, placeOrder, () => emptyRecordHandler.run({ id }, shop.backend));
  expect(await recordsAt(email)).toMatchObject([{ customerId: id }]);
});

testOnPostgres('an order gets a new customer if its customer is being dropped', async () => {
  const { id, email, placeOrder } = await addEmptyCustomer();
  await overlap(
    shop,
    (backend) => dropEmptyRecordsAt(backend, [email]),
    () => inTransaction(shop.backend, placeOrder),
  );
  const records = await recordsAt(email);
  expect(records).toHaveLength(1);
  expect(records[0].customerId).not.toBe(id);
});
