import { and, eq, getTableColumns, isNull, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { newProduct, startingProducts, toListing } from '@/lib/content/starting-point/products';
import { termsOfPlan } from '@/lib/domain/catalogue/plan';
import { buildPriceList } from '@/lib/domain/catalogue/price-list';
import { seatCountsOnSale, type Plan, type Product, type ProductSlug } from '@/lib/domain/catalogue/product';
import type { CurrencyChoice } from '@/lib/domain/money/currency';
import { Refusal } from '@/lib/domain/refusal';
import { boxUrl, type ProductDetails, type ProductListing } from '@/lib/domain/site/product-details';
import { NOT_OUR_PRODUCT } from '@/lib/domain/validation/cart';
import type { Backend } from '../../platform/backend';
import { preparedQuery, preparedSql } from '../../platform/database/prepared';
import { onlyRow } from '../../platform/database/rows';
import { currencyChoice } from './currencies';
import { bundles, prices, products } from './tables';

export interface ProductRecord {
  id: number;
  details: ProductDetails;
  listing: ProductListing;
}

export function toRecord({ id, slug, title, plans, ...row }: typeof products.$inferSelect): ProductRecord {
  const details = row.details ??
    startingProducts.get(slug) ?? { ...newProduct, name: title, address: slug, status: 'on-sale' };
  return { id, details, listing: toListing(slug, details, plans) };
}

const selectProducts = preparedQuery((db) =>
  db.select().from(products).orderBy(products.position, products.id),
);

/** Returns every product, including drafts, in the order that the owner chose. */
export async function readProducts({ db }: Backend): Promise<ProductRecord[]> {
  return (await selectProducts(db).execute()).map(toRecord);
}

/** Returns the products that are on sale or retired. Only these can have licence keys. */
export async function releasedProducts(backend: Backend): Promise<ProductRecord[]> {
  return (await readProducts(backend)).filter(({ details }) => details.status !== 'draft');
}

export async function findReleasedProduct(
  { db }: Backend,
  slug: ProductSlug,
): Promise<ProductRecord | undefined> {
  const [record] = (await db.select().from(products).where(eq(products.slug, slug))).map(toRecord);
  return record?.details.status === 'draft' ? undefined : record;
}

export async function requireProduct(backend: Backend, slug: ProductSlug): Promise<ProductRecord> {
  const record = await findReleasedProduct(backend, slug);
  if (!record) throw Refusal.ofField('product', NOT_OUR_PRODUCT);
  return record;
}

interface CatalogueRows {
  products: (typeof products.$inferSelect)[];
  prices: (typeof prices.$inferSelect)[];
  bundles: (typeof bundles.$inferSelect)[];
  currencies: CurrencyChoice;
}

/** Selects all of a table's rows as one JSON array. The table must have no dates, which would arrive as text. */
function allRows(table: PgTable, order: SQL = sql``): SQL {
  const columns = Object.entries(getTableColumns(table)).map(
    ([name, column]) => sql`${column} as ${sql.identifier(name)}`,
  );
  return sql`(select coalesce(json_agg(each ${order}), '[]') from (select ${sql.join(columns, sql`, `)} from ${table}) as each)`;
}

const selectCatalogue = preparedSql<CatalogueRows>(sql`select
  ${allRows(products, sql`order by each.position, each.id`)} as products,
  ${allRows(prices)} as prices,
  ${allRows(bundles, sql`order by each.id`)} as bundles,
  ${currencyChoice.subquery} as currencies`);

/**
 * Reads all the rows that prices depend on. They are read in one statement, so that an edit saved at the same
 * moment is seen either in full or not at all.
 */
async function readCatalogueRows({ db }: Backend): Promise<CatalogueRows> {
  return onlyRow(await selectCatalogue(db));
}

/**
 * Returns a function that lists a product's plans with their prices. Only the plans, seat counts and
 * currencies now on offer are included. Other prices stay in the table, in case the owner offers them again.
 */
function planLister(
  backend: Backend,
  { prices, currencies }: CatalogueRows,
): (record: ProductRecord) => Plan[] {
  const rows = prices.filter(({ currency }) => currencies.offered.includes(currency));
  return ({ id, listing }) => {
    const own = rows.filter(
      ({ productId, size }) => productId === id && listing.sizes.some(({ computers }) => computers === size),
    );
    return listing.plans.map((plan) => ({
      ...termsOfPlan(plan, backend.settings.BILLING_PERIOD),
      prices: buildPriceList(
        own
          .filter((row) => row.plan === plan.id)
          .map((row) => ({ ...row, updates: row.updates ?? undefined })),
      ),
    }));
  };
}

export async function readPlans(backend: Backend): Promise<(record: ProductRecord) => Plan[]> {
  return planLister(backend, await readCatalogueRows(backend));
}

/**
 * Adds plans, prices and bundles to products. Each product gets the plans that have a price. If none has a
 * price, the product gets its first plan, because every product needs one. A bundle is included only if all
 * of its products are in `records`.
 */
function addPrices(backend: Backend, rows: CatalogueRows, records: ProductRecord[]): Product[] {
  const plansOf = planLister(backend, rows);
  const isListed = (productId: string): boolean => records.some(({ id }) => String(id) === productId);
  const whole = rows.bundles.filter(({ productIds }) => productIds.every(isListed));
  return records.map((record) => {
    const { id, listing } = record;
    const plans = plansOf(record);
    const priced = plans.filter((plan) => seatCountsOnSale(plan).length > 0);
    return {
      id: String(id),
      slug: listing.slug,
      title: listing.name,
      image: boxUrl(listing),
      plans: (priced.length > 0 ? priced : plans.slice(0, 1)) as Product['plans'],
      bundles: whole.filter(({ productIds }) => productIds.includes(String(id))),
    };
  });
}

export async function withPrices(backend: Backend, records: ProductRecord[]): Promise<Product[]> {
  return addPrices(backend, await readCatalogueRows(backend), records);
}

/** Returns the products that are on sale, with their prices. */
export async function listProducts(backend: Backend): Promise<Product[]> {
  const rows = await readCatalogueRows(backend);
  const onSale = rows.products.map(toRecord).filter(({ details }) => details.status === 'on-sale');
  return addPrices(backend, rows, onSale);
}

/**
 * Returns on-sale and retired products with their prices. Existing keys and orders may refer to retired ones.
 */
export async function everSold(backend: Backend): Promise<Product[]> {
  return withPrices(backend, await releasedProducts(backend));
}

/**
 * Copies the names of built-in products from `lib/content` to their rows, unless the product has been saved
 * in the admin. Lists and emails read the name from the row.
 */
export async function followBuiltInNames({ db }: Backend): Promise<void> {
  for (const [slug, { name }] of startingProducts)
    await db
      .update(products)
      .set({ title: name })
      .where(and(eq(products.slug, slug), isNull(products.details)));
}
