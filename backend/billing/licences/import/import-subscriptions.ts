import { and, eq, inArray, isNull } from 'drizzle-orm';
import { everSold } from '@/backend/catalogue/products/products';
import { verifiedTogether } from '@/backend/identity/accounts/emails';
import type { Backend } from '@/backend/platform/backend';
import type { Caller } from '@/backend/platform/http/caller';
import { orders } from '@/backend/sales/orders/tables';
import type { ImportOptions, SubscriptionImportReport } from '@/lib/contract/licences/key-import';
import { describePeriod } from '@/lib/domain/catalogue/billing-period';
import { countOf } from '@/lib/domain/count-of';
import { formatDate } from '@/lib/domain/dates';
import { formatTotal } from '@/lib/domain/money/amount';
import { canStillCharge } from '@/lib/domain/orders/renewal';
import { subscriptions } from '../../payments/tables';
import { licences } from '../tables';
import { noteSubscriptionImport } from './awaited-subscriptions';
import type { RowMessage } from './cells';
import { inTurns } from './in-turns';
import { readSubscriptions, SUBSCRIPTION_LAYOUT, type SubscriptionRow } from './read-subscriptions';
import { asFindings, noteIgnored, reportFindings, SAMPLE_SIZE } from './report';
import { storeBatches } from './store-batches';
import { insertSubscriptions, type JoinedRow } from './store-subscriptions';

/**
 * Selects the keys that belong to `emailKeys` and were not bought in this shop, such as imported keys. Each
 * row includes the order that now renews the key, if there is one.
 */
const selectKeys = ({ db }: Backend, emailKeys: string[]) =>
  db
    .select({
      id: licences.id,
      key: licences.key,
      seats: licences.seats,
      productId: licences.productId,
      emailKey: licences.emailKey,
      expiresAt: licences.expiresAt,
      renewedBy: licences.renewedBy,
      renewal: { mode: orders.mode, imported: orders.imported },
    })
    .from(licences)
    .leftJoin(orders, eq(orders.id, licences.renewedBy))
    .where(and(inArray(licences.emailKey, emailKeys), isNull(licences.orderId), eq(licences.mode, 'live')));
type Key = Awaited<ReturnType<typeof selectKeys>>[number];

/** Returns the key that a subscription pays for, or the reason why it cannot be joined to one. */
function join({ settings }: Backend, row: SubscriptionRow, [key, ...others]: Key[]): JoinedRow | string {
  if (!key) return `No imported key of ${row.product.title} has this email address.`;
  if (others.length > 0) return `${others.length + 1} keys of ${row.product.title} have this email address.`;
  if (!key.expiresAt) return 'Its key never ends, so there is nothing to renew.';
  const { imported, mode } = key.renewal ?? {};
  const isRehearsal = mode !== 'live' && mode !== settings.PAYMENT_MODE;
  const isFree = !mode || (imported && (isRehearsal || (!canStillCharge(imported) && canStillCharge(row))));
  if (!isFree) return 'Its key already has another subscription or renewal in this shop.';
  return { ...row, licence: key, nextChargeAt: row.nextChargeAt ?? key.expiresAt };
}

/** Joins each subscription that the shop does not have yet to its key, by email address and product. */
async function joinToKeys(backend: Backend, rows: SubscriptionRow[], skipped: RowMessage[]) {
  const { db, settings } = backend;
  const skip = ({ row, emailKey, providerId }: SubscriptionRow, reason: string): void =>
    void skipped.push({ row, message: `${emailKey}, ${providerId}: ${reason}` });
  const claims = new Map<number, JoinedRow[]>();
  let unchanged = 0;
  for await (const batch of inTurns(rows)) {
    const ids = batch.map(({ providerId }) => providerId);
    const stored = await db
      .select({ id: subscriptions.providerId })
      .from(subscriptions)
      .where(and(inArray(subscriptions.providerId, ids), eq(subscriptions.mode, settings.PAYMENT_MODE)));
    const fresh = batch.filter(({ providerId }) => !stored.some(({ id }) => id === providerId));
    unchanged += batch.length - fresh.length;
    const emails = fresh.flatMap(({ emailKey }) => emailKey || []);
    // When a holder verifies a new email address, their key moves to it, but the file may still have the old
    // one. So also look for keys under the other addresses that the same account has verified.
    const pairs = await verifiedTogether(backend, emails);
    const keys = await selectKeys(backend, [...emails, ...pairs.map(({ other }) => other)]);
    for (const row of fresh) {
      const own = [row.emailKey, ...pairs.flatMap(({ one, other }) => (one === row.emailKey ? other : []))];
      const matching = keys.filter(
        (key) => key.productId === Number(row.product.id) && own.includes(key.emailKey),
      );
      const joined = join(backend, row, matching);
      if (typeof joined === 'string') skip(row, joined);
      else claims.set(joined.licence.id, [...(claims.get(joined.licence.id) ?? []), joined]);
    }
  }
  const joined = [...claims.values()].flatMap((rivals) => {
    const [first, second] = rivals;
    const isUnclear = second && canStillCharge(second);
    for (const rival of rivals.slice(isUnclear ? 0 : 1))
      skip(
        rival,
        isUnclear ? 'Several running subscriptions match its key.' : `Row ${first?.row} has its key.`,
      );
    return isUnclear || !first ? [] : first;
  });
  return { joined: joined.sort((a, b) => a.row - b.row), unchanged };
}

function importNotes({ settings: { PAYMENT_MODE } }: Backend, joined: JoinedRow[]): string[] {
  const stopped = joined.filter((row) => !canStillCharge(row)).length;
  return [
    stopped > 0 && `Cancelled or ended in the file, and so here too: ${countOf(stopped, 'subscription')}.`,
    PAYMENT_MODE !== 'live' &&
      `The shop is in ${PAYMENT_MODE} mode, so this is a rehearsal. Import the subscriptions again once it is live.`,
  ].filter((note) => note !== false);
}

export async function importSubscriptionFile(
  backend: Backend,
  file: Buffer,
  options: ImportOptions,
  caller: Caller,
): Promise<SubscriptionImportReport> {
  const products = await everSold(backend);
  const read = await readSubscriptions(file, products, options).catch((error: unknown) => ({
    ...asFindings(error),
    subscriptions: [],
    skipped: [] as RowMessage[],
  }));
  const { joined, unchanged } = await joinToKeys(backend, read.subscriptions, read.skipped);
  const isApplied = options.apply && read.errors.length === 0 && joined.length > 0;
  if (isApplied) await storeBatches(backend, caller, 'subscription', joined, insertSubscriptions);
  if (isApplied) await noteSubscriptionImport(backend);
  return {
    isApplied,
    newSubscriptions: joined.length,
    unchanged,
    sample: joined.slice(0, SAMPLE_SIZE).map((each) => ({
      row: each.row,
      subscription: each.providerId,
      email: each.emailKey,
      product: each.product.title,
      key: each.licence.key,
      charges: `${formatTotal(each.amount, each.currency)} ${describePeriod(each.period)}`,
      next: each.status === 'active' ? formatDate(each.nextChargeAt) : each.status,
    })),
    skipped: read.skipped.sort((a, b) => a.row - b.row),
    notes: [...noteIgnored(read.ignoredColumns), ...importNotes(backend, joined)],
    ...reportFindings(read, SUBSCRIPTION_LAYOUT, products, options),
  };
}
