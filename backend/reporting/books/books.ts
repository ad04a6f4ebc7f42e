import { and, between, count, desc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { BOOK_ROWS_SHOWN, type Books, type TaxOwed } from '@/lib/contract/books/calls';
import type { BookRow } from '@/lib/contract/invoices/calls';
import type { Period } from '@/lib/contract/reports/calls';
import { toBookRow } from '../../billing/invoices/book-row';
import type { Party } from '../../billing/invoices/document';
import { bareTaxNumber } from '../../billing/invoices/parties';
import { bookEntries, SALE_KINDS } from '../../billing/invoices/tables';
import type { Backend } from '../../platform/backend';

const EXPORT_PAGE_SIZE = 1000;

const { id, mode, kind, day, occurredAt, currency, country, gross, tax, terms, evidence } = bookEntries;

/** Selects the book entries of the period, in the current payment mode. */
const isIn = ({ settings }: Backend, { from, to }: Period): SQL | undefined =>
  and(eq(mode, settings.PAYMENT_MODE), between(day, from, to));

const sumOf = (value: SQL): SQL<number> => sql`coalesce(sum(${value}), 0)`.mapWith(Number);

/**
 * Totals the tax owed to each tax authority. Each entry's tax is converted and rounded separately, so that
 * the totals match the invoices and credit notes.
 */
async function taxOwed(backend: Backend, period: Period): Promise<TaxOwed[]> {
  const rate = sql`(${terms} ->> 'rate')::numeric`;
  const sums = await backend.db
    .select({
      // Treat a taxed entry without a country as Australian. Such entries were made by early releases, which
      // collected only Australian tax.
      country: sql<string>`coalesce(${country}, 'AU')`,
      taxName: sql<string>`${terms} ->> 'taxName'`,
      currency: sql<string>`${terms} ->> 'currency'`,
      paidIn: currency,
      converted: sumOf(sql`round(${tax} * ${rate})`),
      unconverted: sumOf(sql`case when ${rate} is null then ${tax} end`),
    })
    .from(bookEntries)
    .where(and(isIn(backend, period), sql`${terms} is not null`))
    .groupBy(sql`1, 2, 3, 4`)
    .orderBy(sql`1, 2, 3, 4`);

  const owed = new Map<string, TaxOwed>();
  for (const { paidIn, converted, unconverted, ...authority } of sums) {
    const key = JSON.stringify(authority);
    const total = owed.get(key) ?? { ...authority, amount: 0, unconverted: [] };
    total.amount += converted;
    if (unconverted !== 0) total.unconverted.push({ currency: paidIn, amount: unconverted });
    owed.set(key, total);
  }
  return [...owed.values()];
}

export async function buildBooks(backend: Backend, period: Period): Promise<Books> {
  const { db } = backend;
  const isInPeriod = isIn(backend, period);
  const isSale = inArray(kind, SALE_KINDS);
  const isAssumed = sql`${kind} = 'payment' and ${country} is not null and ${evidence} = '{}'
    and not exists (select from book_entries later where later.order_id = book_entries.order_id
      and later.payment_key = book_entries.payment_key and later.kind = 'correction')`;
  const groups = await db
    .select({
      currency,
      country,
      paid: sumOf(sql`case when ${isSale} then ${gross} end`),
      takenBack: sumOf(sql`case when not ${isSale} then ${gross} end`),
      tax: sumOf(sql`${tax}`),
      count: count(),
      assumed: sumOf(sql`(${isAssumed})::int`),
    })
    .from(bookEntries)
    .where(isInPeriod)
    .groupBy(currency, country)
    .orderBy(currency, country);
  const soldByProvider = await db
    .select({ currency, country, gross: sumOf(sql`${gross}`) })
    .from(bookEntries)
    .where(and(isInPeriod, eq(bookEntries.treatment, 'provider')))
    .groupBy(country, currency)
    .orderBy(country, currency);
  const latest = await db
    .select()
    .from(bookEntries)
    .where(isInPeriod)
    .orderBy(desc(day), desc(occurredAt), desc(id))
    .limit(BOOK_ROWS_SHOWN);
  return {
    totals: groups.map(({ count, assumed, ...total }) => total),
    soldByProvider,
    count: groups.reduce((sum, { count }) => sum + count, 0),
    assumed: groups.reduce((sum, { assumed }) => sum + assumed, 0),
    owed: await taxOwed(backend, period),
    latest: latest.map(toBookRow),
  };
}

export type ExportedRow = BookRow & { customer: string; taxNumber: string };

/** Yields every book entry in the period for the CSV export, oldest first. */
export async function* everyRow(backend: Backend, period: Period): AsyncGenerator<ExportedRow> {
  const corrected = sql<Party | null>`(select buyer from invoice_reissues
    where entry_id = book_entries.id order by revision desc limit 1)`;
  let isAfter: SQL | undefined;
  for (;;) {
    const page = await backend.db
      .select({ entry: bookEntries, corrected })
      .from(bookEntries)
      .where(and(isIn(backend, period), isAfter))
      .orderBy(day, occurredAt, id)
      .limit(EXPORT_PAGE_SIZE);
    for (const { entry, corrected } of page) {
      const buyer = corrected ?? entry.document?.buyer;
      const customer = buyer ? buyer.company || buyer.name : '';
      yield { ...toBookRow(entry), customer, taxNumber: buyer ? bareTaxNumber(buyer) : '' };
    }
    const last = page.at(EXPORT_PAGE_SIZE - 1)?.entry;
    if (!last) return;
    isAfter = sql`(${day}, ${occurredAt}, ${id}) > (${last.day}, ${last.occurredAt.toISOString()}, ${last.id})`;
  }
}
