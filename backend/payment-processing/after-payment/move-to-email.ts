import { and, eq, getTableColumns, inArray, isNull, or, sql } from 'drizzle-orm';
import { Refusal } from '@/lib/domain/refusal';
import { emailKey } from '@/lib/domain/validation/fields';
import { licenceChanges, licences } from '../../billing/licences/tables';
import { dropEmptyCustomerJob, recordCustomers } from '../../identity/customers/record-customers';
import { customerEmails, customers } from '../../identity/customers/tables';
import type { Backend } from '../../platform/backend';
import { enqueue, mailJob } from '../../platform/outbox/enqueue';
import { jobs } from '../../platform/outbox/tables';
import { orders } from '../../sales/orders/tables';

interface Holding {
  orderIds: string[];
  keyIds: number[];
}

/**
 * Expands a set of orders and keys until it includes every key of those orders and every order of those keys.
 */
async function withAllRelated(backend: Backend, { orderIds, keyIds }: Holding): Promise<Holding> {
  const { db } = backend;
  const bought = await db
    .select({ keyId: licences.id, orderId: licences.orderId })
    .from(licences)
    .where(or(inArray(licences.orderId, orderIds), inArray(licences.id, keyIds)));
  const changed = await db
    .select({ keyId: licenceChanges.licenceId, orderId: licenceChanges.orderId })
    .from(licenceChanges)
    .where(or(inArray(licenceChanges.orderId, orderIds), inArray(licenceChanges.licenceId, keyIds)));
  const pairs = [...bought, ...changed];
  const found = {
    orderIds: [...new Set([...orderIds, ...pairs.flatMap(({ orderId }) => orderId ?? [])])],
    keyIds: [...new Set([...keyIds, ...pairs.map(({ keyId }) => keyId)])],
  };
  const hasGrown = found.orderIds.length + found.keyIds.length > orderIds.length + keyIds.length;
  return hasGrown ? withAllRelated(backend, found) : found;
}

/**
 * Cancels an order's queued emails to its old address. That address may belong to a stranger, and the outbox
 * would otherwise keep trying to send the licence keys there.
 */
async function dropUnsentMail({ db }: Backend, { id, email }: typeof orders.$inferSelect): Promise<void> {
  await db
    .update(jobs)
    .set({ doneAt: new Date() })
    .where(
      and(
        eq(jobs.kind, mailJob.kind),
        isNull(jobs.doneAt),
        sql`${jobs.payload} ->> 'to' = ${email} and strpos(${jobs.payload}::text, ${id}) > 0`,
      ),
    );
}

/**
 * Finds or creates the customer record for the new email address. Also queues jobs that delete the old
 * addresses' customer records if they are now empty.
 */
async function moveCustomer(backend: Backend, { orderIds, keyIds }: Holding, email: string): Promise<void> {
  const { db } = backend;
  const oldEmails = db
    .select({ emailKey: orders.emailKey })
    .from(orders)
    .where(inArray(orders.id, orderIds))
    .union(db.select({ emailKey: licences.emailKey }).from(licences).where(inArray(licences.id, keyIds)));
  const old = await db
    .select(getTableColumns(customers))
    .from(customers)
    .innerJoin(customerEmails, eq(customerEmails.customerId, customers.id))
    .where(inArray(customerEmails.emailKey, oldEmails));
  const [buyer] = await db.select().from(orders).where(inArray(orders.id, orderIds)).limit(1);
  const details = buyer ? { ...buyer, company: buyer.invoiceDetails?.company } : old[0];
  await recordCustomers(backend, [{ ...details, email }]);
  for (const { id } of old) await enqueue(backend, dropEmptyCustomerJob, { id });
}

/**
 * Changes the email address of orders and licence keys. A key and all of its orders change together. An order
 * left behind would still send emails to the old address, and those contain the key or its renewal link.
 */
export async function moveToEmail(backend: Backend, start: Holding, email: string): Promise<void> {
  const { db } = backend;
  const { orderIds, keyIds } = await withAllRelated(backend, start);
  const isMoved = and(inArray(orders.id, orderIds), isNull(orders.erasedAt));
  // Lock the orders before the keys, as a payment does, to avoid a deadlock.
  const moved = await db.select().from(orders).where(isMoved).orderBy(orders.id).for('update');
  if (moved.some(({ accountEmail }) => accountEmail))
    throw new Refusal(
      'This customer has verified an email address, so only they can change it, in their dashboard.',
      409,
    );

  const key = emailKey(email);
  await moveCustomer(backend, { orderIds, keyIds }, email);
  await db.update(orders).set({ email, emailKey: key }).where(isMoved);
  await db.update(licences).set({ emailKey: key }).where(inArray(licences.id, keyIds));
  for (const order of moved) await dropUnsentMail(backend, order);
}
