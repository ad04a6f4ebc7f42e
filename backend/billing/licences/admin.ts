import { millisecondsInDay } from 'date-fns/constants';
import { and, eq, ne } from 'drizzle-orm';
import {
  extendLicence,
  freeSeat,
  getLicence,
  issueLicence,
  listMachines,
  setRevoked,
  setSeats,
} from '@/lib/contract/licences/admin';
import { PAGE_SIZE } from '@/lib/domain/admin/list-query';
import { dayEnds, formatDate } from '@/lib/domain/dates';
import { Refusal } from '@/lib/domain/refusal';
import { emailKey } from '@/lib/domain/validation/fields';
import { requireProduct } from '../../catalogue/products/products';
import { recordCustomers } from '../../identity/customers/record-customers';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import { toRowId } from '../../platform/database/ids';
import { implement } from '../../platform/http/extensions';
import { refuseUnseenChange } from '../../platform/http/versions';
import { readPage } from '../../platform/lists/read-page';
import { searchText } from '../../platform/lists/search';
import { enqueueMail } from '../../platform/outbox/enqueue';
import { orderLines, orders } from '../../sales/orders/tables';
import { generateKey, toPlainKey } from './key';
import { issuedKeyMail } from './key-mails';
import { licenceVersion, loadLicenceRows } from './list';
import { loadLinkedLicences } from './renewal-link';
import { changeSeats } from './set-seats';
import { licenceChanges, licences, machines } from './tables';

const noSuchLicence = (): Refusal => new Refusal('There is no such licence.', 404);

async function lockLicence(
  { db }: Backend,
  id: number,
  seen?: string,
): Promise<typeof licences.$inferSelect> {
  const [licence] = await db.select().from(licences).where(eq(licences.id, id)).for('update');
  if (!licence) throw noSuchLicence();
  refuseUnseenChange(seen, licenceVersion(licence), 'This licence');
  return licence;
}

/**
 * These handlers are the shop owner's actions on a licence. Each one writes its change and its staff log
 * entry in the same transaction.
 */
export const adminCalls = [
  implement(getLicence, async ({ id }, backend) => {
    const [licence] = await loadLicenceRows(backend, eq(licences.id, id));
    if (!licence) throw noSuchLicence();
    const changes = await backend.db
      .select({
        orderId: orders.id,
        isUpgrade: licenceChanges.isUpgrade,
        size: orderLines.size,
        status: orders.status,
        at: orders.createdAt,
      })
      .from(licenceChanges)
      .innerJoin(orders, eq(orders.id, licenceChanges.orderId))
      .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
      .where(and(eq(licenceChanges.licenceId, id), ne(orders.status, 'unpaid')))
      .orderBy(orders.createdAt);
    const [linked] = await loadLinkedLicences(backend, eq(licences.id, id));
    const renewalUrl = linked?.renewalPath ? backend.settings.SITE_URL + linked.renewalPath : null;
    return { ...licence, changes, renewalUrl };
  }),

  implement(listMachines, (query, backend) =>
    readPage(
      backend,
      {
        table: machines,
        id: machines.id,
        // A search reads only one key's machines, so it needs no index.
        searchText: searchText('name', 'fingerprint'),
        filter: ({ licence }) => eq(machines.licenceId, toRowId(licence)),
        load: ({ db }, isOnPage) => db.select().from(machines).where(isOnPage),
      },
      query,
      PAGE_SIZE,
    ),
  ),

  implement(issueLicence, ({ product, seats, lastDay, email, sendsMail }, outer, owner) =>
    inTransaction(outer, async (backend) => {
      const { db, settings } = backend;
      const expiresAt = lastDay ? dayEnds(lastDay) : null;
      if (expiresAt && expiresAt < new Date()) throw Refusal.ofField('lastDay', 'That day has passed.');
      await recordCustomers(backend, [{ email }]);
      const key = generateKey();
      await db.insert(licences).values({
        key,
        plainKey: toPlainKey(key),
        productId: (await requireProduct(backend, product)).id,
        seats,
        expiresAt,
        emailKey: emailKey(email),
        mode: settings.PAYMENT_MODE,
      });
      const [licence] = await loadLinkedLicences(backend, eq(licences.plainKey, toPlainKey(key)));
      if (!licence) throw new Error('The licence was not stored');
      if (sendsMail) await enqueueMail(backend, await issuedKeyMail(backend, email, licence));
      await logStaffAction(backend, owner, 'Issued licence', key);
      return { id: licence.id };
    }),
  ),

  implement(extendLicence, ({ id, days, seen }, outer, owner) =>
    inTransaction(outer, async (backend) => {
      const { key, expiresAt, extraDays, extendedTo } = await lockLicence(backend, id, seen);
      if (!expiresAt) throw new Refusal('This licence never expires.', 409);
      const from = Math.max(expiresAt.getTime(), Date.now());
      const extended = new Date(from + days * millisecondsInDay);
      const isPastPaidTime = from > expiresAt.getTime() || from === extendedTo?.getTime();
      if (extended.getUTCFullYear() > 9999)
        throw new Refusal('A licence cannot be extended past the year 9999.', 409);
      await backend.db
        .update(licences)
        .set({
          expiresAt: extended,
          extraDays: extraDays + days,
          extendedTo: isPastPaidTime ? extended : extendedTo,
        })
        .where(eq(licences.id, id));
      await logStaffAction(backend, owner, 'Extended licence', `${key} to ${formatDate(extended)}`);
      return {};
    }),
  ),

  implement(setSeats, ({ id, seats, seen }, outer, owner) =>
    inTransaction(outer, async (backend) => {
      const licence = await lockLicence(backend, id, seen);
      if (licence.seats === seats) return {};
      await changeSeats(backend, licence, seats);
      await logStaffAction(
        backend,
        owner,
        'Changed the seats of licence',
        `${licence.key} from ${licence.seats} to ${seats}`,
      );
      return {};
    }),
  ),

  implement(setRevoked, ({ id, isRevoked, seen }, outer, owner) =>
    inTransaction(outer, async (backend) => {
      const { key, revokedAt } = await lockLicence(backend, id, seen);
      if (Boolean(revokedAt) === isRevoked) return {};
      await backend.db
        .update(licences)
        .set({ revokedAt: isRevoked ? new Date() : null })
        .where(eq(licences.id, id));
      await logStaffAction(backend, owner, isRevoked ? 'Revoked licence' : 'Restored licence', key);
      return {};
    }),
  ),

  implement(freeSeat, ({ machineId }, outer, owner) =>
    inTransaction(outer, async (backend) => {
      const [machine] = await backend.db.select().from(machines).where(eq(machines.id, machineId));
      if (!machine) throw new Refusal('That seat is already free.', 404);
      const { key } = await lockLicence(backend, machine.licenceId);
      await backend.db.delete(machines).where(eq(machines.id, machineId));
      await logStaffAction(backend, owner, 'Freed a seat on licence', key);
      return {};
    }),
  ),
];
