import { eq, sql } from 'drizzle-orm';
import { canBeDeleted } from '@/lib/content/starting-point/products';
import { deleteProduct } from '@/lib/contract/site/admin';
import { Refusal } from '@/lib/domain/refusal';
import { licences } from '../billing/licences/tables';
import { refreshBlog } from '../blog/posts/refresh';
import { ads } from '../blog/posts/tables';
import { toRecord } from '../catalogue/products/products';
import { bundles, prices, products } from '../catalogue/products/tables';
import { deleteReleasesOf } from '../catalogue/releases/publish';
import { logStaffAction } from '../identity/staff/log';
import { inTransaction } from '../platform/backend';
import { implement } from '../platform/http/extensions';
import { cartLines } from '../sales/carts/tables';
import { orderLines } from '../sales/orders/tables';
import { lockSite } from '../site/urls/claim';
import { refreshSite } from '../site/urls/read-site';

/**
 * Deletes a product. This handler is not in the same folder as the other product calls, because it reads
 * orders and keys, and `import-order.mjs` does not let that folder import their tables.
 */
export const productDeletion = implement(deleteProduct, ({ id }, outer, caller) =>
  inTransaction(outer, async (backend) => {
    const { db } = backend;
    await lockSite(backend);
    // The row lock waits for any order or key that is being created for the product, so the counts include it.
    const [row] = await db.select().from(products).where(eq(products.id, id)).for('update');
    if (!row) throw new Refusal('This product has been deleted.', 404);
    const { listing } = toRecord(row);
    if (!canBeDeleted(listing))
      throw new Refusal('This product has been on sale, so it cannot be deleted. Retire it instead.');
    const isInUse =
      (await db.$count(orderLines, eq(orderLines.productId, id))) > 0 ||
      (await db.$count(licences, eq(licences.productId, id))) > 0;
    if (isInUse)
      throw new Refusal(
        `${listing.name} has an order or a licence key, so it cannot be deleted. Retire it instead.`,
      );

    await deleteReleasesOf(backend, id);
    await db.delete(cartLines).where(eq(cartLines.productId, id));
    const hasProduct = sql`jsonb_exists(${bundles.productIds}, ${String(id)})`;
    for (const { name } of await db.delete(bundles).where(hasProduct).returning())
      await logStaffAction(backend, caller, 'Deleted bundle', `${name}, with its product ${listing.name}`);
    await db.delete(ads).where(eq(ads.image, `/art/${listing.slug}-box.svg`));
    await db.delete(prices).where(eq(prices.productId, id));
    await db.delete(products).where(eq(products.id, id));
    await logStaffAction(backend, caller, 'Deleted product', listing.name);
    if (listing.status !== 'draft') {
      await refreshSite(backend, ['/Store']);
      await refreshBlog(backend);
    }
    return {};
  }),
);
