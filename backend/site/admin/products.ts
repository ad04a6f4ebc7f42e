import { isDeepStrictEqual } from 'node:util';
import { eq, max } from 'drizzle-orm';
import { startingProducts, toListing } from '@/lib/content/starting-point/products';
import {
  getAdminProduct,
  listAdminProducts,
  moveProduct,
  saveProduct,
  type AdminProduct,
} from '@/lib/contract/site/admin';
import { refuseFaults } from '@/lib/domain/admin/fields';
import type { Currency } from '@/lib/domain/money/currency';
import { Refusal } from '@/lib/domain/refusal';
import {
  boxUrl,
  findProductFaults,
  PRODUCT_STATUSES,
  type ProductDetails,
  type ProductListing,
} from '@/lib/domain/site/product-details';
import { pathsOfProduct } from '@/lib/domain/site/url-map';
import { readCurrencies } from '../../catalogue/products/currencies';
import { startingPlan } from '../../catalogue/products/plans';
import { readPricing, storePricing } from '../../catalogue/products/pricing';
import { readProducts, toRecord, withPrices, type ProductRecord } from '../../catalogue/products/products';
import { products } from '../../catalogue/products/tables';
import { announceNewestRelease } from '../../catalogue/releases/announce';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import { readBrand } from '../../platform/brand';
import { onlyRow } from '../../platform/database/rows';
import { implement } from '../../platform/http/extensions';
import { refuseUnseenChange, versionOf } from '../../platform/http/versions';
import { chooseSlug, lockSite, moveUrl, refuseTakenPaths } from '../urls/claim';
import { refreshSite } from '../urls/read-site';

async function forAdmin(backend: Backend, record: ProductRecord): Promise<AdminProduct> {
  const product = onlyRow(await withPrices(backend, [record]));
  const pricing = await readPricing(backend, record);
  const { offered: currencies } = await readCurrencies(backend);
  const shopPeriod = backend.settings.BILLING_PERIOD;
  return {
    ...record,
    product,
    pricing,
    currencies,
    shopPeriod,
    version: versionOf([record.details, pricing]),
  };
}

/** Reads a product. Inside a transaction it also locks the row, so that its plans and prices cannot change. */
async function openProduct({ db }: Backend, id: number): Promise<ProductRecord> {
  const [row] = await db.select().from(products).where(eq(products.id, id)).for('no key update');
  if (!row) throw new Refusal('This product has been deleted.', 404);
  return toRecord(row);
}

/**
 * Returns the product's code. A draft's code follows its slug. Once the product has been on sale the code is
 * fixed, because keys and installed programs depend on it.
 */
async function chooseCode({ db }: Backend, slug: string, old?: ProductRecord): Promise<string> {
  if (old && (old.details.status !== 'draft' || old.listing.slug === slug)) return old.listing.slug;
  if (await db.$count(products, eq(products.slug, slug)))
    throw Refusal.ofField(
      'address',
      `Another product is known to its program as ${slug}. Choose another slug.`,
      409,
    );
  return slug;
}

async function claimUrls(backend: Backend, listing: ProductListing, old?: ProductListing): Promise<void> {
  if (listing.address === old?.address) return;
  const paths = pathsOfProduct(listing);
  const isBuiltInPath =
    listing.address === listing.slug && startingProducts.has(listing.slug) && old?.slug === listing.slug;
  // A product may have the same slug as the company. Its terms and uninstall guide then share their URLs with
  // the company's, so only the product page's URL is checked for a conflict.
  const isCompanyName = listing.address === (await readBrand(backend)).slug;
  if (!isBuiltInPath)
    await refuseTakenPaths(
      backend,
      'address',
      isCompanyName ? [paths.product] : Object.values(paths),
      old ? Object.values(pathsOfProduct(old)) : [],
    );
  if (!old || old.status === 'draft') return;
  for (const [kind, from] of Object.entries(pathsOfProduct(old)))
    await moveUrl(backend, from, paths[kind as keyof typeof paths]);
}

async function store(backend: Backend, details: ProductDetails, old?: ProductRecord): Promise<ProductRecord> {
  const { db } = backend;
  const slug = await chooseCode(backend, details.address, old);
  await claimUrls(backend, toListing(slug, details), old?.listing);
  const row = { slug, details, title: details.name, image: boxUrl(details) };
  const [last] = await db.select({ position: max(products.position) }).from(products);
  const saved = old
    ? await db.update(products).set(row).where(eq(products.id, old.id)).returning()
    : await db
        .insert(products)
        .values({ ...row, plans: [await startingPlan(backend)], position: last?.position ?? 0 })
        .returning();
  return toRecord(onlyRow(saved));
}

export const productHandlers = [
  implement(listAdminProducts, async (_input, backend) => {
    const records = await readProducts(backend);
    const priced = await withPrices(backend, records);
    return records.map(({ id, listing }, index) => ({
      id,
      listing,
      pricedIn: [...new Set(priced[index]?.plans.flatMap((plan) => Object.keys(plan.prices)))] as Currency[],
    }));
  }),

  implement(getAdminProduct, async ({ id }, backend) => forAdmin(backend, await openProduct(backend, id))),

  implement(saveProduct, ({ id, seen, pricing, ...typed }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      await lockSite(backend);
      const old = id === undefined ? undefined : await openProduct(backend, id);
      if (old) refuseUnseenChange(seen, (await forAdmin(backend, old)).version, 'This product');
      refuseFaults(findProductFaults(typed));
      if (typed.status === 'draft' && old && old.details.status !== 'draft')
        throw Refusal.ofField(
          'status',
          'This product has been on sale, so it cannot be a draft again. Retire it instead.',
        );

      const namesake = (await readProducts(backend)).find(
        (other) => other.id !== id && other.details.name.toLowerCase() === typed.name.toLowerCase(),
      );
      if (namesake)
        throw Refusal.ofField(
          'name',
          'Another product has this name. Mails and key files could not tell them apart.',
          409,
        );

      const sizes = typed.sizes.toSorted((first, second) => first.computers - second.computers);
      const saved = await store(
        backend,
        { ...typed, sizes, address: chooseSlug('address', typed.address, typed.name) },
        old,
      );
      const status =
        typed.status === old?.details.status ? '' : ` (${PRODUCT_STATUSES[typed.status].toLowerCase()})`;
      if (pricing) await storePricing(backend, caller, saved, pricing);
      // Changes to plans and prices have their own entries in the log.
      if (!pricing || !isDeepStrictEqual(saved.details, old?.details))
        await logStaffAction(backend, caller, old ? 'Changed product' : 'Added product', typed.name + status);
      if (typed.status !== 'draft') await refreshSite(backend, [saved.listing.path, '/Store']);
      if (old?.details.status === 'draft') await announceNewestRelease(backend, saved.id, saved.listing);
      return forAdmin(backend, await openProduct(backend, saved.id));
    }),
  ),

  implement(moveProduct, ({ id }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      await lockSite(backend);
      const order = await readProducts(backend);
      const index = order.findIndex((product) => product.id === id);
      if (index < 1) return {};
      const moved = onlyRow(order.splice(index, 1));
      order.splice(index - 1, 0, moved);
      for (const [position, product] of order.entries())
        await backend.db.update(products).set({ position }).where(eq(products.id, product.id));
      await logStaffAction(backend, caller, 'Moved product up', moved.details.name);
      await refreshSite(backend, ['/Store']);
      return {};
    }),
  ),
];
