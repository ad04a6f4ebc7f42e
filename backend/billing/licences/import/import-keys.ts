import { eq, inArray } from 'drizzle-orm';
import { everSold } from '@/backend/catalogue/products/products';
import { verifiedTogether } from '@/backend/identity/accounts/emails';
import { recordCustomers } from '@/backend/identity/customers/record-customers';
import type { Backend } from '@/backend/platform/backend';
import type { Caller } from '@/backend/platform/http/caller';
import { orders } from '@/backend/sales/orders/tables';
import type { ImportOptions, KeyImportReport } from '@/lib/contract/licences/key-import';
import { countOf } from '@/lib/domain/count-of';
import { formatDate } from '@/lib/domain/dates';
import { Refusal } from '@/lib/domain/refusal';
import { licences } from '../tables';
import { isSameExpiry } from './expiry';
import { flatMapInTurns, inTurns } from './in-turns';
import { KEY_LAYOUT, readKeys, type KeyRow } from './read-keys';
import { changesSinceRehearsal, rehearsalOf, updateRehearsedKey } from './rehearsed-keys';
import { asFindings, noteIgnored, reportFindings, SAMPLE_SIZE } from './report';
import { storeBatches } from './store-batches';

type StoredLicence = typeof licences.$inferSelect & {
  holderEmails: string[];
  /** True if the key was imported in a test mode, and no real renewal or subscription has built on it since. */
  isRehearsed: boolean;
};

async function findStored(backend: Backend, keys: KeyRow[]): Promise<Map<string, StoredLicence>> {
  const stored = new Map<string, StoredLicence>();
  for await (const batch of inTurns(keys)) {
    const plainKeys = batch.map(({ plainKey }) => plainKey);
    const found = await backend.db
      .select({ licence: licences, renewedIn: orders.mode })
      .from(licences)
      .leftJoin(orders, eq(orders.id, licences.renewedBy))
      .where(inArray(licences.plainKey, plainKeys));
    const pairs = await verifiedTogether(
      backend,
      found.map(({ licence }) => licence.emailKey),
    );
    for (const { licence, renewedIn } of found) {
      const others = pairs.filter(({ one }) => one === licence.emailKey).map(({ other }) => other);
      const isRehearsed = licence.rehearsedWith !== null && renewedIn !== 'live';
      stored.set(licence.plainKey, { ...licence, isRehearsed, holderEmails: [licence.emailKey, ...others] });
    }
  }
  return stored;
}

function differences(row: KeyRow, stored: StoredLicence): string[] {
  // The holder may have renewed or upgraded the key since it was imported, so its original seats and expiry
  // also count as a match.
  const isChanged = stored.renewedBy !== null;
  const isSame = {
    product: Number(row.product.id) === stored.productId,
    seats: row.seats === stored.seats || (isChanged && row.seats === stored.startSeats),
    expires:
      isSameExpiry(row.expiresAt, stored.expiresAt) ||
      (isChanged && isSameExpiry(row.expiresAt, stored.startEnd)),
    updates_until:
      !row.updatesUntil ||
      [stored.updatesUntil, stored.startUpdatesUntil].some((date) => isSameExpiry(row.updatesUntil, date)),
    // The stored email address changes when the key's holder verifies a new one, and is cleared when their
    // personal data is erased. Neither counts as a difference from the file.
    email: stored.erasedAt !== null || stored.holderEmails.includes(row.emailKey),
    'test status': stored.mode === 'live',
  };
  return Object.entries(isSame).flatMap(([column, same]) => (same ? [] : column));
}

const ROWS_NAMED = 20;

function inRows(keys: KeyRow[]): string {
  const rows = keys.slice(0, ROWS_NAMED).map(({ row }) => row);
  return `${countOf(keys.length, 'key')} (${keys.length === 1 ? 'row' : 'rows'} ${rows.join(', ')}${keys.length > ROWS_NAMED ? '…' : ''})`;
}

/**
 * Returns the warnings that the owner sees before importing. The three lists hold rows of the file:
 * - `fresh`: keys that are new to the shop.
 * - `changed`: keys from an earlier trial import, which this file updates.
 * - `stillValid`: keys that the file marks as disabled, but that are in the shop and will not be revoked.
 */
function importNotes(
  ignoredColumns: string[],
  { fresh, changed, stillValid }: Record<'fresh' | 'changed' | 'stillValid', KeyRow[]>,
): string[] {
  const disabled = [...fresh, ...changed].filter(({ isDisabled }) => isDisabled);
  const used = fresh.filter(({ wasUsed, isDisabled }) => wasUsed && !isDisabled);
  return [
    ...noteIgnored(ignoredColumns),
    changed.length > 0 && `Changed in the file since the rehearsal, and so updated here: ${inRows(changed)}.`,
    disabled.length > 0 &&
      `Refunded, disabled or inactive in the file, and so revoked here: ${inRows(disabled)}.`,
    stillValid.length > 0 &&
      `Refunded, disabled or inactive in the file, but already in the shop and not revoked: ${inRows(stillValid)}. Revoke them under Licences.`,
    used.length > 0 &&
      `Activated before: ${inRows(used)}. The file does not say on which machines, so every seat starts free.`,
  ].filter((note) => note !== false);
}

/** Stores the keys as live keys even if the shop is in a test mode, because real customers bought them. */
async function insertKeys(backend: Backend, batch: KeyRow[]): Promise<void> {
  if (batch.length === 0) return;
  const now = new Date();
  const added = await backend.db
    .insert(licences)
    .values(
      batch.map((row) => ({
        ...{ key: row.key, plainKey: row.plainKey, seats: row.seats, emailKey: row.emailKey },
        ...{ expiresAt: row.expiresAt, updatesUntil: row.updatesUntil, startUpdatesUntil: row.updatesUntil },
        rehearsedWith: rehearsalOf(backend, row),
        revokedAt: row.isDisabled ? now : null,
        productId: Number(row.product.id),
        createdAt: row.purchasedAt ?? now,
        importedAt: now,
        mode: 'live' as const,
      })),
    )
    .onConflictDoNothing()
    .returning({ id: licences.id });
  if (added.length < batch.length) {
    throw new Refusal('Some of these keys were added meanwhile, so nothing was imported. Try again.', 409);
  }
  await recordCustomers(
    backend,
    batch.map(({ emailKey: email, firstName, lastName, purchasedAt }) => ({
      email,
      firstName,
      lastName,
      createdAt: purchasedAt ?? now,
    })),
  );
}

export async function importKeyFile(
  backend: Backend,
  file: Buffer,
  options: ImportOptions,
  caller: Caller,
): Promise<KeyImportReport> {
  const products = await everSold(backend);
  const read = await readKeys(file, products, options).catch((error: unknown) => ({
    ...asFindings(error),
    keys: [] as KeyRow[],
    skipped: [],
  }));
  const { keys, ignoredColumns, skipped } = read;
  const stored = await findStored(backend, keys);
  const fresh = keys.filter(({ plainKey }) => !stored.has(plainKey));
  const clashes = await flatMapInTurns(keys, (key) => {
    const licence = stored.get(key.plainKey);
    const differing = licence && !licence.isRehearsed ? differences(key, licence) : [];
    if (differing.length === 0) return [];
    return {
      row: key.row,
      message: `key: '${key.key}' is already in the shop, and differs in ${differing.join(' and ')}.`,
    };
  });
  const errors = [...read.errors, ...clashes];
  const changed = await flatMapInTurns(keys, (key) => {
    const licence = stored.get(key.plainKey);
    return licence?.isRehearsed && changesSinceRehearsal(key, licence).length > 0 ? key : [];
  });
  const toStore = new Set([...fresh, ...changed]);

  async function store(transaction: Backend, batch: KeyRow[]): Promise<void> {
    await insertKeys(
      transaction,
      batch.filter(({ plainKey }) => !stored.has(plainKey)),
    );
    for (const row of batch) {
      const licence = stored.get(row.plainKey);
      if (licence) await updateRehearsedKey(transaction, row, licence);
    }
  }

  const isApplied = options.apply && errors.length === 0 && toStore.size > 0;
  if (isApplied) await storeBatches(backend, caller, 'key', [...toStore], store);
  return {
    isApplied,
    newKeys: fresh.length,
    changedKeys: changed.length,
    unchanged: keys.length - toStore.size - clashes.length,
    sample: [...toStore]
      .slice(0, SAMPLE_SIZE)
      .map(
        ({
          row,
          key,
          product,
          seats,
          expiresAt,
          emailKey,
          isDisabled,
          firstName,
          lastName,
          updatesUntil,
        }) => ({
          row,
          key,
          product: product.title,
          seats,
          expires: expiresAt
            ? formatDate(expiresAt)
            : `Never${updatesUntil ? `, with updates until ${formatDate(updatesUntil)}` : ''}`,
          email: emailKey,
          name: `${firstName} ${lastName}`.trim(),
          isRevoked: isDisabled,
        }),
      ),
    notes: importNotes(ignoredColumns, {
      fresh,
      changed,
      stillValid: keys.filter(
        (key) => key.isDisabled && !toStore.has(key) && stored.get(key.plainKey)?.revokedAt === null,
      ),
    }),
    skipped,
    ...reportFindings({ ...read, errors }, KEY_LAYOUT, products, options),
  };
}
