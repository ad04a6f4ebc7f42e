import { eq } from 'drizzle-orm';
import { dropEmptyCustomerJob, recordCustomers } from '@/backend/identity/customers/record-customers';
import { customerEmails } from '@/backend/identity/customers/tables';
import type { Backend } from '@/backend/platform/backend';
import { enqueue } from '@/backend/platform/outbox/enqueue';
import { Refusal } from '@/lib/domain/refusal';
import type { StoredLicence } from '../key-history';
import { coverKeys, endWithGrants } from '../order-licences';
import { changeSeats } from '../set-seats';
import { licences, type FileDetails } from '../tables';
import { isSameExpiry } from './expiry';
import type { KeyRow } from './read-keys';

/**
 * Returns the row's details to store in `rehearsedWith` during a rehearsal, which is a trial import in a test
 * mode. A later import compares its file with these details to find what changed. Returns null in live mode,
 * where an import is final.
 */
export function rehearsalOf({ settings }: Backend, row: KeyRow): FileDetails | null {
  if (settings.PAYMENT_MODE === 'live') return null;
  const { product, seats, expiresAt, updatesUntil, emailKey, isDisabled } = row;
  return {
    ...{ productId: Number(product.id), seats, emailKey, isDisabled },
    expiresAt: expiresAt?.toISOString() ?? null,
    updatesUntil: updatesUntil?.toISOString() ?? null,
  };
}

const toDate = (text: string | null): Date | null => (text ? new Date(text) : null);

/**
 * Lists the details of a key that differ between this file and the file of the earlier trial import (the
 * rehearsal). The files are compared with each other, not with the stored key, so importing the same file
 * again never undoes a change that staff made here.
 */
export function changesSinceRehearsal(
  row: KeyRow,
  { rehearsedWith: was, erasedAt, emailKey }: StoredLicence,
): (keyof FileDetails)[] {
  if (!was) return [];
  const isSame: Record<keyof FileDetails, boolean> = {
    productId: Number(row.product.id) === was.productId,
    seats: row.seats === was.seats,
    expiresAt: isSameExpiry(row.expiresAt, toDate(was.expiresAt)),
    // A key that never expires keeps its updates if the file says nothing about them.
    updatesUntil:
      (!row.updatesUntil && !row.expiresAt) || isSameExpiry(row.updatesUntil, toDate(was.updatesUntil)),
    emailKey: erasedAt !== null || [was.emailKey, emailKey].includes(row.emailKey),
    isDisabled: row.isDisabled === was.isDisabled,
  };
  return (Object.keys(isSame) as (keyof FileDetails)[]).filter((detail) => !isSame[detail]);
}

async function replaceHolder(backend: Backend, row: KeyRow, oldEmail: string): Promise<void> {
  await recordCustomers(backend, [{ email: row.emailKey, firstName: row.firstName, lastName: row.lastName }]);
  const [old] = await backend.db.select().from(customerEmails).where(eq(customerEmails.emailKey, oldEmail));
  if (old) await enqueue(backend, dropEmptyCustomerJob, { id: old.customerId });
}

/**
 * Updates a key from a trial import with the details that have changed in the newer file, such as a later
 * expiry. Call this inside a transaction.
 */
export async function updateRehearsedKey(
  backend: Backend,
  row: KeyRow,
  checked: StoredLicence,
): Promise<void> {
  const isIt = eq(licences.id, checked.id);
  const [key] = await backend.db.select().from(licences).where(isIt).for('no key update');
  if (!key || key.renewedBy !== checked.renewedBy)
    throw new Refusal('Some of these keys changed meanwhile, so nothing was imported. Try again.', 409);

  const changes = changesSinceRehearsal(row, key);
  const { seats, expiresAt, updatesUntil, emailKey } = row;
  // Once a key has had a renewal, even a test one, its seats and expiry are recomputed from `startSeats` and
  // `startEnd`. Update those columns too, or recomputing would bring back the old file's values.
  const hasStart = key.startSeats !== null;
  const columns: Record<keyof FileDetails, Partial<StoredLicence>> = {
    productId: { productId: Number(row.product.id) },
    seats: { startSeats: hasStart ? seats : null },
    expiresAt: { expiresAt: endWithGrants(key, expiresAt), startEnd: hasStart ? expiresAt : null },
    updatesUntil: { updatesUntil, startUpdatesUntil: updatesUntil },
    emailKey: { emailKey },
    isDisabled: { revokedAt: row.isDisabled ? (key.revokedAt ?? new Date()) : null },
  };
  const rehearsedWith = rehearsalOf(backend, key.erasedAt ? { ...row, emailKey: '' } : row);

  if (changes.includes('seats')) await changeSeats(backend, key, seats);
  await backend.db
    .update(licences)
    .set(Object.assign({ rehearsedWith }, ...changes.map((detail) => columns[detail])))
    .where(isIt);
  if (key.renewedBy) await coverKeys(backend, isIt);
  if (changes.includes('emailKey')) await replaceHolder(backend, row, key.emailKey);
}
