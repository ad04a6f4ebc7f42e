import { and, eq, inArray, notExists, type SQL } from 'drizzle-orm';
import { licences } from '../../billing/licences/tables';
import { users } from '../../identity/accounts/tables';
import { dropEmptyCustomerJob } from '../../identity/customers/record-customers';
import { customerEmails, customers } from '../../identity/customers/tables';
import { contactMessages, keyRegistrations, trialLeads } from '../../marketing/enquiries/tables';
import { inTransaction, type Backend } from '../../platform/backend';
import { implementJob } from '../../platform/outbox/job';
import { orders } from '../../sales/orders/tables';

/**
 * Deletes those of the selected customers who have no account, order, key, trial, message or registration. Call
 * it in a transaction.
 */
async function dropIfEmpty({ db }: Backend, isCandidate: SQL): Promise<void> {
  const holdsNothing = [orders, licences, trialLeads, contactMessages, keyRegistrations].map((table) =>
    notExists(
      db
        .select({ id: customerEmails.customerId })
        .from(customerEmails)
        .innerJoin(table, eq(table.emailKey, customerEmails.emailKey))
        .where(eq(customerEmails.customerId, customers.id)),
    ),
  );
  const account = db.select({ id: users.id }).from(users).where(eq(users.customerId, customers.id));
  const isEmpty = and(notExists(account), ...holdsNothing);
  // Another transaction may be storing an order or other record for one of these customers. It has then
  // called `recordCustomers`, and this lock waits for it to end. The delete tests `isEmpty` again, because
  // only a new statement can see what that transaction stored.
  const locked = await db
    .select({ id: customers.id })
    .from(customers)
    .where(and(isCandidate, isEmpty))
    .orderBy(customers.id)
    .for('update');
  const ids = locked.map(({ id }) => id);
  await db.delete(customers).where(and(inArray(customers.id, ids), isEmpty));
}

export function dropEmptyRecordsAt(backend: Backend, emailKeys: string[]): Promise<void> {
  const holders = backend.db
    .select({ id: customerEmails.customerId })
    .from(customerEmails)
    .where(inArray(customerEmails.emailKey, emailKeys));
  return dropIfEmpty(backend, inArray(customers.id, holders));
}

export const emptyRecordHandler = implementJob(dropEmptyCustomerJob, ({ id }, outer) =>
  inTransaction(outer, (backend) => dropIfEmpty(backend, eq(customers.id, id))),
);
