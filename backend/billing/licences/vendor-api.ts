import { millisecondsInDay } from 'date-fns/constants';
import { and, desc, eq, inArray, type SQL } from 'drizzle-orm';
import {
  extendByApi,
  findByApi,
  issueByApi,
  MOST_FOUND,
  revokeByApi,
  type VendorLicence,
} from '@/lib/contract/licences/vendor-api';
import { dayEnds, formatDate } from '@/lib/domain/dates';
import { Refusal } from '@/lib/domain/refusal';
import { emailKey } from '@/lib/domain/validation/fields';
import { requireProduct } from '../../catalogue/products/products';
import { recordCustomers } from '../../identity/customers/record-customers';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import { onlyRow } from '../../platform/database/rows';
import { implement } from '../../platform/http/extensions';
import { enqueueMail } from '../../platform/outbox/enqueue';
import { isUsable, loadLicences } from './find-licence';
import { deriveKey, toPlainKey } from './key';
import type { StoredLicence } from './key-history';
import { issuedKeyMail } from './key-mails';
import { loadLicenceRows } from './list';
import { licences } from './tables';
import { signingKey } from './token';

const toMoment = (expiry: string): Date => (expiry.includes('T') ? new Date(expiry) : dayEnds(expiry));

async function describe(backend: Backend, where: SQL): Promise<VendorLicence[]> {
  return (await loadLicenceRows(backend, where)).map((row) => {
    const { key, product, status, seats, seatsUsed, reference, label, orderId, mode } = row;
    const [expiry, email] = [row.expiresAt?.toISOString() ?? null, row.emailKey || null];
    const updatesUntil = row.updatesUntil?.toISOString() ?? null;
    return {
      key,
      product,
      status,
      expiry,
      updatesUntil,
      seats,
      seatsUsed,
      email,
      reference,
      label,
      orderId,
      mode,
    };
  });
}

const describeOne = async (backend: Backend, id: number): Promise<VendorLicence> =>
  onlyRow(await describe(backend, eq(licences.id, id)));

async function lockByKey(backend: Backend, key: string): Promise<StoredLicence> {
  const [licence] = await backend.db
    .select()
    .from(licences)
    .where(and(eq(licences.plainKey, toPlainKey(key)), isUsable(backend)))
    .for('update');
  if (!licence) throw Refusal.ofField('key', 'There is no such licence.', 404);
  return licence;
}

/**
 * Returns the extra columns to update when the vendor API extends a key.
 *
 * If the key has orders, the next payment recomputes its expiry. The added time is stored in `extraDays` and
 * `extendedTo` so that it survives that recomputation.
 *
 * A key without orders needs no extra columns. It must not get `extraDays`, because an upgrade would then add
 * those days to the larger licence for free.
 */
function grantFor(
  { orderId, startSeats, extraDays }: StoredLicence,
  oldEnd: Date,
  end: Date,
): Partial<StoredLicence> {
  if (!orderId && startSeats === null) return {};
  const days = Math.floor((end.getTime() - Math.max(oldEnd.getTime(), Date.now())) / millisecondsInDay);
  return { extendedTo: end, extraDays: extraDays + Math.max(0, days) };
}

export const vendorCalls = [
  implement(issueByApi, ({ reference, product, seats, expiry, email, notify }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const { db, settings } = backend;
      if (notify && !email) throw Refusal.ofField('email', 'notify needs an email to send the key to.');
      const mode = settings.PAYMENT_MODE;
      const productId = (await requireProduct(backend, product)).id;
      // Derive the key from the caller's reference, so that a repeated call returns the same key, even after
      // a backup is restored.
      const key = deriveKey(await signingKey(backend), `reference ${mode} ${reference}`, productId);
      const expiresAt = expiry === null ? null : toMoment(expiry);
      const terms = { productId, seats, expiresAt, emailKey: emailKey(email ?? ''), reference, mode };
      const [added] = await db
        .insert(licences)
        .values({ key, plainKey: toPlainKey(key), ...terms, isBilledElsewhere: true })
        .onConflictDoNothing({ target: licences.plainKey })
        .returning();

      if (!added) {
        const issued = await lockByKey(backend, key);
        // Return the existing key only if the seats and email address match. A mismatch means that the caller
        // has reused one reference for two sales, so the existing key belongs to another customer.
        if (
          [issued.seats, issued.startSeats].includes(seats) &&
          (issued.erasedAt || issued.emailKey === terms.emailKey)
        )
          return describeOne(backend, issued.id);
        const message =
          'That reference already has a key for this product, with other seats or another email.';
        throw Refusal.ofField('reference', message, 409);
      }
      if (expiresAt && expiresAt < new Date()) throw Refusal.ofField('expiry', 'That expiry has passed.');
      if (email) await recordCustomers(backend, [{ email }]);
      if (notify && email) {
        const licence = onlyRow(await loadLicences(backend, eq(licences.id, added.id)));
        // Leave the renewal link out of the email, because the vendor's own system bills for this key.
        await enqueueMail(backend, await issuedKeyMail(backend, email, { ...licence, renewalPath: null }));
      }
      await logStaffAction(backend, caller, 'Issued licence', key);
      return describeOne(backend, added.id);
    }),
  ),

  implement(findByApi, async ({ key, email, reference }, backend) => {
    const matches = and(
      key ? eq(licences.plainKey, toPlainKey(key)) : undefined,
      email ? eq(licences.emailKey, emailKey(email)) : undefined,
      reference ? eq(licences.reference, reference) : undefined,
      isUsable(backend),
    );
    const newest = backend.db
      .select({ id: licences.id })
      .from(licences)
      .where(matches)
      .orderBy(desc(licences.id))
      .limit(MOST_FOUND);
    return { licences: await describe(backend, inArray(licences.id, newest)) };
  }),

  // This call takes an absolute expiry and never shortens a licence, so it is safe to repeat or to send out
  // of order.
  implement(extendByApi, ({ key, expiry }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const licence = await lockByKey(backend, key);
      const { id, expiresAt, orderId, key: stored } = licence;
      const end = toMoment(expiry);
      if (!orderId)
        await backend.db.update(licences).set({ isBilledElsewhere: true }).where(eq(licences.id, id));
      if (expiresAt && end > expiresAt) {
        await backend.db
          .update(licences)
          .set({ expiresAt: end, ...grantFor(licence, expiresAt, end) })
          .where(eq(licences.id, id));
        await logStaffAction(backend, caller, 'Extended licence', `${stored} to ${formatDate(end)}`);
      }
      return describeOne(backend, id);
    }),
  ),

  implement(revokeByApi, ({ key }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const { id, revokedAt, key: stored } = await lockByKey(backend, key);
      if (!revokedAt) {
        await backend.db.update(licences).set({ revokedAt: new Date() }).where(eq(licences.id, id));
        await logStaffAction(backend, caller, 'Revoked licence', stored);
      }
      return describeOne(backend, id);
    }),
  ),
];
