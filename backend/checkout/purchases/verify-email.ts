import { and, eq, inArray, isNull, ne, or } from 'drizzle-orm';
import { markEmailVerified, readEmailChange } from '@/lib/contract/accounts/calls';
import { emailKey } from '@/lib/domain/validation/fields';
import { licences } from '../../billing/licences/tables';
import { joinVerifiedEmail } from '../../identity/accounts/customer-record';
import { mailMovedMail } from '../../identity/accounts/email-change-mails';
import { holderOf, latestVerifiedEmail, recordEmail, type Address } from '../../identity/accounts/emails';
import { users } from '../../identity/accounts/tables';
import { findUserById } from '../../identity/accounts/users';
import { inTransaction, type Backend } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import { enqueueNotice } from '../../platform/outbox/enqueue';
import { orders } from '../../sales/orders/tables';

/**
 * Finds the email address that an account verified most recently, and permanently moves that address's guest
 * orders into the account. Returns the address. Does nothing if another account has since verified the same
 * address.
 */
export async function claimGuestOrders(backend: Backend, userId: number): Promise<Address | undefined> {
  const address = await latestVerifiedEmail(backend, userId);
  if (!address || (await holderOf(backend, address.emailKey)) !== userId) return undefined;
  await backend.db
    .update(orders)
    .set({ userId, accountEmail: address.email })
    .where(and(isNull(orders.userId), eq(orders.emailKey, address.emailKey), ne(orders.status, 'unpaid')));
  return address;
}

/**
 * Sends future mail about the account's orders and keys to a new email address. Each order's `email` is
 * preserved, because its receipts show it.
 */
async function redirectMail({ db }: Backend, to: Address, from: Address | undefined): Promise<void> {
  const own = await db
    .update(orders)
    .set({ accountEmail: to.email })
    .where(eq(orders.userId, to.userId))
    .returning({ id: orders.id });
  const orderIds = own.map(({ id }) => id);
  const isIssuedToThem = from && and(isNull(licences.orderId), eq(licences.emailKey, from.emailKey));
  await db
    .update(licences)
    .set({ emailKey: to.emailKey })
    .where(or(inArray(licences.orderId, orderIds), isIssuedToThem));
}

/** Marks an account's email address as verified. The account's mail and keys then go to that address. */
export const emailVerification = implement(markEmailVerified, ({ email }, outer, { id: userId }) =>
  inTransaction(outer, async (backend) => {
    const verifiedAt = new Date();
    const [user] = await backend.db
      .update(users)
      .set({ emailVerifiedAt: verifiedAt })
      .where(and(eq(users.id, userId), eq(users.emailKey, emailKey(email))))
      .returning();
    if (!user) return {};

    const previous = await claimGuestOrders(backend, userId);
    const address = { userId, email: user.email, emailKey: user.emailKey, verifiedAt };
    await recordEmail(backend, address);
    await joinVerifiedEmail(backend, user);
    await claimGuestOrders(backend, userId);
    await redirectMail(backend, address, previous);
    if (previous && previous.emailKey !== address.emailKey)
      await enqueueNotice(backend, mailMovedMail(previous.email, address.email), { isFromVisitor: true });
    return {};
  }),
);

/** Lists the earlier email addresses that still get the account's mail, until its new one is verified. */
export const emailChange = implement(readEmailChange, async (_input, backend, { id }) => {
  const user = await findUserById(backend, id);
  if (!user || user.emailVerifiedAt) return { mailsTo: [] };
  const verified = await latestVerifiedEmail(backend, id);
  if (verified) return { mailsTo: verified.emailKey === user.emailKey ? [] : [verified.email] };

  // Without a verified address, each order's mail and keys go to the address that it was placed with.
  const ordered = await backend.db
    .selectDistinct({ email: orders.emailKey })
    .from(orders)
    .where(and(eq(orders.userId, id), ne(orders.emailKey, user.emailKey), ne(orders.status, 'unpaid')))
    .orderBy(orders.emailKey);
  return { mailsTo: ordered.map(({ email }) => email) };
});
