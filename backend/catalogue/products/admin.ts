import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import {
  exportPrices,
  getPrices,
  priceName,
  setPrices,
  type PlanPrices,
  type ProductPrices,
} from '@/lib/contract/catalogue/prices';
import { TAGS } from '@/lib/contract/platform/cache-tags';
import { planName, type PlanId } from '@/lib/domain/catalogue/plan';
import { pricePoints, type PricePoint } from '@/lib/domain/catalogue/price-list';
import { computersLabel, priceOf, pricesIn, type Price } from '@/lib/domain/catalogue/product';
import { parseAmount, toDecimal } from '@/lib/domain/money/amount';
import { Refusal } from '@/lib/domain/refusal';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import { onlyRow } from '../../platform/database/rows';
import type { Caller } from '../../platform/http/caller';
import { implement } from '../../platform/http/extensions';
import { implementDownload } from '../../platform/http/files';
import { refuseUnseenChange, versionOf } from '../../platform/http/versions';
import { csvFile } from '../../platform/lists/csv';
import { enqueueRefresh } from '../../platform/outbox/enqueue';
import { readCurrencies } from './currencies';
import { lockProduct } from './plans';
import { listProducts, readPlans, readProducts, type ProductRecord } from './products';
import { prices } from './tables';

type TypedPrice = PlanPrices['prices'][string];

/** Formats a price for the form. The original price is left empty if it equals the sale price. */
export const toTyped = (price?: Price): TypedPrice => ({
  sale: price ? toDecimal(price.sale) : '',
  original: price && price.original > price.sale ? toDecimal(price.original) : '',
  updates: price?.updates ? toDecimal(price.updates) : '',
});

function toPrice(typed = toTyped()): Price | undefined {
  const sale = parseAmount(typed.sale);
  if (!sale) return undefined;
  return {
    sale,
    original: parseAmount(typed.original) ?? sale,
    updates: parseAmount(typed.updates) ?? undefined,
  };
}

function describePrice(price?: Price): string {
  const { sale, original, updates } = toTyped(price);
  if (!sale) return 'not for sale';
  return sale + (original && ` (original ${original})`) + (updates && ` (further updates ${updates})`);
}

async function savedPrices(backend: Backend, records: ProductRecord[]): Promise<ProductPrices[]> {
  const { offered: currencies } = await readCurrencies(backend);
  const plansOf = await readPlans(backend);
  return records.map((record) => {
    const { slug, name, plans } = record.listing;
    const sizes = record.details.sizes.map(({ computers }) => computers);
    const priced = plansOf(record).map((plan) => {
      const { prices: list, ...terms } = plan;
      const decimals = pricePoints(currencies, sizes).map((point) => [
        priceName(point),
        toTyped(priceOf(plan, point.currency, point.size)),
      ]);
      // `version` detects that someone else changed the prices while a form was open. It is computed from the
      // stored prices and not from the form's fields, so adding a seat count or a currency causes no
      // conflict.
      return { terms, prices: Object.fromEntries(decimals), version: versionOf(list) };
    });
    return { product: slug, name, currencies, sizes, plans: priced, version: versionOf(plans) };
  });
}

async function storePrice(
  { db }: Backend,
  key: PricePoint & { productId: number; plan: PlanId },
  price?: Price,
): Promise<void> {
  await db
    .delete(prices)
    .where(
      and(
        eq(prices.productId, key.productId),
        eq(prices.plan, key.plan),
        eq(prices.currency, key.currency),
        eq(prices.size, key.size),
      ),
    );
  if (price) await db.insert(prices).values({ ...key, ...price });
}

function findPlan({ plans, name }: ProductPrices, id?: PlanId): PlanPrices {
  const plan = plans.find(({ terms }) => !id || terms.id === id);
  if (!plan) throw new Refusal(`${name} no longer has this plan. Reload the page.`, 409);
  return plan;
}

/** Checks that a licence has a price for further updates if, and only if, its plan limits updates. */
function checkUpdatesPrice({ terms }: PlanPrices, point: PricePoint, price?: Price): void {
  if (!price || Boolean(price.updates) === Boolean(terms.updateMonths)) return;
  throw Refusal.ofField(
    `prices.${priceName(point)}.updates`,
    terms.updateMonths ? 'Enter an updates price.' : 'This plan does not limit updates.',
  );
}

/** Stores the prices of one plan, and logs each that changed. Call this inside a transaction. */
export async function changePrices(
  backend: Backend,
  caller: Caller,
  input: z.output<typeof setPrices.input>,
): Promise<z.output<typeof setPrices.output>> {
  const record = await lockProduct(backend, input.product);
  const read = async (): Promise<ProductPrices> => onlyRow(await savedPrices(backend, [record]));
  const before = await read();
  const plan = findPlan(before, input.plan);
  refuseUnseenChange(input.seen, plan.version, 'These prices');
  const stray = Object.entries(input.prices).find(([name, { sale }]) => sale && !plan.prices[name]);
  if (stray)
    throw new Refusal(`${before.name} has no licence ${stray[0]}. Check its seat counts and the currencies.`);

  let changed = 0;
  for (const point of pricePoints(before.currencies, before.sizes)) {
    const [was, typed] = [plan.prices[priceName(point)], input.prices[priceName(point)]];
    const [old, price] = [toPrice(was), toPrice(typed ?? was)];
    if (describePrice(old) === describePrice(price)) continue;
    checkUpdatesPrice(plan, point, price);
    await storePrice(backend, { productId: record.id, plan: plan.terms.id, ...point }, price);
    const ofPlan = before.plans.length > 1 ? ` (${planName(plan.terms)})` : '';
    const subject = `${before.name}${ofPlan}, ${computersLabel(point.size)}, ${point.currency}`;
    await logStaffAction(
      backend,
      caller,
      'Changed price',
      `${subject}: from ${describePrice(old)} to ${describePrice(price)}`,
    );
    changed += 1;
  }
  if (changed > 0) await enqueueRefresh(backend, [TAGS.products], ['/Store', '/', record.listing.path]);
  return { changed, version: findPlan(await read(), input.plan).version };
}

export const priceAdmin = [
  implement(getPrices, async ({ product }, backend) =>
    savedPrices(
      backend,
      (await readProducts(backend)).filter(({ listing }) =>
        product ? listing.slug === product : listing.status !== 'retired',
      ),
    ),
  ),

  // Changing a price does not affect existing orders, because each order stores a copy of its prices.
  implement(setPrices, (input, outer, caller) =>
    inTransaction(outer, (backend) => changePrices(backend, caller, input)),
  ),
];

export const priceExport = implementDownload(exportPrices, async (_input, backend) => {
  const { offered } = await readCurrencies(backend);
  const rows = (await listProducts(backend)).flatMap(({ title, plans }) =>
    plans.flatMap((plan) =>
      offered.flatMap((currency) =>
        pricesIn(plan, currency).map((price) => ({
          title,
          plan,
          currency,
          size: price.size,
          ...toTyped(price),
        })),
      ),
    ),
  );
  return csvFile('prices', rows, {
    Product: (row) => row.title,
    Computers: (row) => row.size,
    Currency: (row) => row.currency,
    'Sale price': (row) => row.sale,
    'Original price': (row) => row.original,
    Plan: (row) => planName(row.plan),
    'Further updates': (row) => row.updates,
  });
});
