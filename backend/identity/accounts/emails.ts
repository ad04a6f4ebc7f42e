import { and, desc, eq, inArray, isNotNull, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Backend } from '../../platform/backend';
import { accountEmails } from './tables';

export type Address = typeof accountEmails.$inferSelect;

async function latestVerification({ db }: Backend, where: SQL): Promise<Address | undefined> {
  const [accountEmail] = await db
    .select()
    .from(accountEmails)
    .where(and(where, isNotNull(accountEmails.verifiedAt)))
    .orderBy(desc(accountEmails.verifiedAt))
    .limit(1);
  return accountEmail;
}

/**
 * Returns the email address that the account verified most recently. The account's mail goes there, even if
 * the user has since entered a new, unverified address.
 */
export async function latestVerifiedEmail(
  backend: Backend,
  userId: number | null,
): Promise<Address | undefined> {
  return userId === null ? undefined : latestVerification(backend, eq(accountEmails.userId, userId));
}

/**
 * Returns the id of the account that owns an email address. Addresses can change hands, so the owner is the
 * account that verified it most recently.
 */
export async function holderOf(backend: Backend, emailKey: string): Promise<number | undefined> {
  return (await latestVerification(backend, eq(accountEmails.emailKey, emailKey)))?.userId;
}

/**
 * For each address in `emailKeys` that an account has verified, finds all of that account's verified
 * addresses. Returns pairs: `one` is the given address, and `other` is an address that was found, which may
 * be `one` itself.
 */
export function verifiedTogether(
  { db }: Backend,
  emailKeys: string[],
): Promise<{ one: string; other: string }[]> {
  const other = alias(accountEmails, 'other');
  return db
    .select({ one: accountEmails.emailKey, other: other.emailKey })
    .from(accountEmails)
    .innerJoin(other, and(eq(other.userId, accountEmails.userId), isNotNull(other.verifiedAt)))
    .where(and(inArray(accountEmails.emailKey, emailKeys), isNotNull(accountEmails.verifiedAt)));
}

/**
 * Records that an account has used an email address. Recording it as unverified never clears an earlier
 * verification.
 */
export async function recordEmail({ db }: Backend, accountEmail: Address): Promise<void> {
  const insert = db.insert(accountEmails).values(accountEmail);
  await (accountEmail.verifiedAt
    ? insert.onConflictDoUpdate({
        target: [accountEmails.userId, accountEmails.emailKey],
        set: accountEmail,
      })
    : insert.onConflictDoNothing());
}
