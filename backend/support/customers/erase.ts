import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { Refusal } from '@/lib/domain/refusal';
import { bookEntries } from '../../billing/invoices/tables';
import { licences, machines } from '../../billing/licences/tables';
import { erasePartners } from '../../billing/partners/personal-data';
import { closePayPages } from '../../billing/payments/pay-pages';
import { notifications, paymentEvents, subscriptions } from '../../billing/payments/tables';
import { refreshComments } from '../../blog/posts/refresh';
import { comments } from '../../blog/posts/tables';
import { CHANGED_KEY_EMAIL } from '../../checkout/renewals/key-email';
import { users } from '../../identity/accounts/tables';
import { lockCustomer } from '../../identity/customers/lock-customer';
import { customers } from '../../identity/customers/tables';
import { logText, staffLog } from '../../identity/staff/tables';
import { contactMessages, keyRegistrations, trialLeads } from '../../marketing/enquiries/tables';
import { CORRECTED_EMAIL } from '../../payment-processing/after-payment/resend';
import type { Backend } from '../../platform/backend';
import { containsWords } from '../../platform/lists/search';
import { jobs } from '../../platform/outbox/tables';
import { webhookDeliveries } from '../../platform/webhooks/tables';
import { cartLines } from '../../sales/carts/tables';
import { orders } from '../../sales/orders/tables';
import { withdrawals } from '../withdrawals/tables';
import { dropEmptyRecordsAt } from './empty-records';
import { isMailAbout, isRequestBy, notificationsAbout, removeMailFiles } from './mail-and-notifications';
import { findPerson, type Person } from './person';

const BLANK_BUYER = { firstName: '', lastName: '', email: '', emailKey: '', phoneNumber: '' };

/** Selects the staff log's entries of one action whose subject starts with `start`, through its search index. */
const isLogEntry = (action: string, start: string): SQL | undefined =>
  and(
    eq(staffLog.action, action),
    containsWords(logText, start),
    sql`starts_with(${staffLog.subject}, ${start})`,
  );

/**
 * Removes the person's details from their orders, payments and keys. The rows themselves are preserved for
 * bookkeeping.
 */
async function anonymisePurchases({ db }: Backend, { owns, orders: own }: Person): Promise<void> {
  await db
    .update(orders)
    .set({
      ...BLANK_BUYER,
      userId: null,
      accountEmail: null,
      invoiceDetails: null,
      cartId: '',
      fingerprint: '',
      // Clear the campaign parameters, because a newsletter's link can identify its recipient. Preserve
      // `ref`, which identifies a partner who may still be owed commission.
      attribution: sql`jsonb_strip_nulls(jsonb_build_object('ref', ${orders.attribution} -> 'ref'))`,
      erasedAt: new Date(),
    })
    .where(owns.orders);
  // The provider's page for a failed renewal displays the payer's name, so its URL is removed too.
  await db
    .update(paymentEvents)
    .set({
      payerName: null,
      paymentUrl: null,
      countryEvidence: sql`${paymentEvents.countryEvidence} - 'billingLines'`,
    })
    .where(owns.events);
  await db.update(subscriptions).set({ paymentUrl: null }).where(owns.subscriptions);
  // Do not delete the person's requests to withdraw from an order, but only clear the name. An open request
  // must stay on the admin's Problems page, because its refund is still owed.
  await db.update(withdrawals).set({ name: '' }).where(owns.withdrawals);
  // Tax law requires invoices to be preserved as issued. Remove only the link with which the customer opens
  // each invoice. Staff can still open it in the admin.
  await db.update(bookEntries).set({ link: null }).where(owns.invoices);
  // Mark the licences as erased before clearing the machine names. An activation locks its licence and checks
  // that mark, so it cannot store a name again.
  await db.update(licences).set({ erasedAt: new Date() }).where(owns.licences);
  await db.update(machines).set({ name: '' }).where(owns.machines);
  // The staff log records each email address that staff assigned to a key. Remove those first, because
  // `owns.licences` finds keys by the `emailKey` that the next statement clears.
  for (const { key } of await db.select({ key: licences.key }).from(licences).where(owns.licences))
    await db
      .update(staffLog)
      .set({ subject: key })
      .where(isLogEntry(CHANGED_KEY_EMAIL, `${key} to `));
  await db
    .update(licences)
    .set({ emailKey: '', rehearsedWith: sql`${licences.rehearsedWith} || '{"emailKey": ""}'` })
    .where(owns.licences);
  await db.delete(cartLines).where(
    inArray(
      cartLines.cartId,
      own.map(({ cartId }) => cartId),
    ),
  );
}

async function deleteNotifications(backend: Backend, person: Person): Promise<void> {
  const stored = await notificationsAbout(backend, person);
  if (stored.some(({ status }) => status === 'received')) {
    throw new Refusal(
      'A payment notification about this customer is not yet verified, and erasing it could lose a payment. Try again once it has left Problems.',
      409,
    );
  }
  await backend.db.delete(notifications).where(
    inArray(
      notifications.id,
      stored.map(({ id }) => id),
    ),
  );
}

async function removeFromLog({ db }: Backend, { keys, orders: own }: Person): Promise<void> {
  for (const key of keys) {
    const wholeEmail = `(?<![^\\s(<])${key.replace(/[!-/:-@[-`{-~]/g, '\\$&')}(?![^\\s,:)>])`;
    await db
      .update(staffLog)
      .set({ subject: sql`regexp_replace(${staffLog.subject}, ${wholeEmail}, '(erased)', 'gi')` })
      .where(containsWords(logText, key));
  }
  // Reduce each log entry about a corrected email address to its order id. The mistyped address is close
  // enough to the real one to identify the person.
  for (const { id } of own)
    await db
      .update(staffLog)
      .set({ subject: id })
      .where(isLogEntry(CORRECTED_EMAIL, `${id}:`));
}

/**
 * Finds a person, and blocks new orders from them until the transaction ends. If one of their orders is being
 * stored right now, this waits for it and includes it in the result. The erasure would otherwise miss the
 * personal details on that order.
 */
export async function findPersonToErase(
  backend: Backend,
  input: Parameters<typeof findPerson>[1],
): Promise<Person> {
  const { account, keys, owns } = await findPerson(backend, input);
  const ofLicences = await backend.db
    .selectDistinct({ emailKey: licences.emailKey })
    .from(licences)
    .where(owns.licences);
  const emailKeys = new Set([...keys, ...ofLicences.map(({ emailKey }) => emailKey)]);
  // Every erasure takes the locks in the same sequence, so that two erasures cannot deadlock.
  if (account) await lockCustomer(backend, account.id);
  for (const emailKey of [...emailKeys].sort()) await lockCustomer(backend, emailKey);
  return findPerson(backend, input);
}

/**
 * Erases a person's data from every table. Call it in a transaction. When you add personal data to a table,
 * handle it both here and in `export.ts`.
 */
export async function erase(backend: Backend, person: Person): Promise<void> {
  const { db } = backend;
  // Anonymise the purchases first, because that locks the orders. Any payment that is being recorded then
  // finishes before its notification is deleted below.
  await anonymisePurchases(backend, person);
  await closePayPages(
    backend,
    person.orders.map(({ id }) => id),
  );
  await erasePartners(backend, person.keys);
  await deleteNotifications(backend, person);
  await removeFromLog(backend, person);
  if (person.account) await db.delete(users).where(eq(users.id, person.account.id));
  // Delete the customer before their trials, messages and registrations. If one of those is being stored
  // right now, this delete waits for it, so the statements below do not miss it.
  if (person.customer) await db.delete(customers).where(eq(customers.id, person.customer.id));
  await db.delete(trialLeads).where(person.owns.trials);
  await db.delete(webhookDeliveries).where(person.owns.webhooks);
  await db.delete(contactMessages).where(person.owns.messages);
  await db.delete(keyRegistrations).where(person.owns.registrations);
  await dropEmptyRecordsAt(backend, [...person.keys, ...person.orders.map(({ emailKey }) => emailKey)]);

  const removed = await db
    .delete(comments)
    .where(person.owns.comments)
    .returning({ postId: comments.postId });
  for (const postId of new Set(removed.map((comment) => comment.postId)))
    await refreshComments(backend, postId);

  await db.delete(jobs).where(isRequestBy(person));
  const mail = await db
    .delete(jobs)
    .where(await isMailAbout(backend, person))
    .returning({ id: jobs.id });
  await removeMailFiles(
    backend,
    person,
    mail.map(({ id }) => id),
  );
}
