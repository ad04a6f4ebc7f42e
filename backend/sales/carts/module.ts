import { and, eq, sql, type SQL } from 'drizzle-orm';
import { creditPost } from '@/lib/contract/campaigns/attribution';
import { CODE } from '@/lib/contract/v1/calls';
import { offerProblem } from '@/lib/domain/catalogue/product';
import { toDay } from '@/lib/domain/dates';
import { Refusal } from '@/lib/domain/refusal';
import { planId, seatCount } from '@/lib/domain/validation/cart';
import { parseOrRefuse } from '@/lib/domain/validation/parse';
import { publishedPostId } from '../../blog/posts/published';
import { listProducts } from '../../catalogue/products/products';
import { toRowId } from '../../platform/database/ids';
import { preparedQuery } from '../../platform/database/prepared';
import { implement } from '../../platform/http/extensions';
import { success, type V1Query } from '../../platform/http/v1';
import type { BackendModule } from '../../platform/module';
import { readCartLines } from './lines';
import { cartCounts, cartLines } from './tables';

const MAX_KEY_LENGTH = 500;

function cartKey({ Ip: cartId, PDBroswer: browser }: V1Query): { cartId: string; browser: string } {
  if (!cartId || !browser || Buffer.byteLength(cartId + browser) > MAX_KEY_LENGTH) {
    throw new Refusal(`Ip and PDBroswer are required, and may take ${MAX_KEY_LENGTH} bytes together.`);
  }
  return { cartId, browser };
}

function inCart(query: V1Query): SQL | undefined {
  const { cartId, browser } = cartKey(query);
  return and(eq(cartLines.cartId, cartId), eq(cartLines.browser, browser));
}

const countCart = preparedQuery((db) =>
  db
    .insert(cartCounts)
    .values({ mode: sql.placeholder('mode'), day: sql.placeholder('day'), started: 1 })
    .onConflictDoUpdate({
      target: [cartCounts.mode, cartCounts.day],
      set: { started: sql`${cartCounts.started} + 1` },
    }),
);

/**
 * Records which blog post led the shopper to a product in their cart. The post's id is stored on the cart
 * line, so it needs no cookie and is deleted with the line.
 */
const creditPostCall = implement(creditPost, async ({ cartId, productId, post }, backend) => {
  const postId = await publishedPostId(backend, post);
  if (postId)
    await backend.db
      .update(cartLines)
      .set({ postId })
      .where(and(eq(cartLines.cartId, cartId), eq(cartLines.productId, toRowId(productId))));
  return {};
});

const upsertLine = preparedQuery((db) =>
  db
    .insert(cartLines)
    .values({
      cartId: sql.placeholder('cartId'),
      browser: sql.placeholder('browser'),
      productId: sql.placeholder('productId'),
      size: sql.placeholder('seats'),
      plan: sql.placeholder('plan'),
    })
    .onConflictDoUpdate({
      target: [cartLines.cartId, cartLines.browser, cartLines.productId],
      set: { size: sql`excluded.size`, plan: sql`excluded.plan`, updatedAt: sql`now()` },
    }),
);

export const carts: BackendModule = {
  name: 'carts',
  extensions: [creditPostCall],
  v1: {
    async CartviewGet(query, backend) {
      const { cartId, browser } = cartKey(query);
      const lines = await readCartLines(backend, cartId, browser);
      if (lines.length === 0) return { Code: CODE.nothing, Message: 'There is no cart.' };
      return lines.map(({ id, productId, size, plan }) => ({
        id,
        ProID: productId,
        ProQty: size,
        Plan: plan ?? undefined,
      }));
    },

    /**
     * A cart has one line per product, so Insert and Update do the same thing. The `Plan` parameter is our
     * own addition to the V1 API. If it is omitted, the line uses the product's first plan.
     */
    async CartviewPost(query, backend) {
      if (query.Status !== 'Insert' && query.Status !== 'Update')
        throw new Refusal('Status must be Insert or Update.');
      const seats = parseOrRefuse(seatCount, query.PDQuty);
      const plan = query.Plan ? parseOrRefuse(planId, query.Plan) : undefined;
      const productId = toRowId(query.PDID);
      const product = (await listProducts(backend)).find(({ id }) => id === String(productId));
      if (!product) throw new Refusal('There is no such product.', 404);
      const problem = offerProblem(product, seats, plan);
      if (problem) throw new Refusal(problem);
      const { cartId, browser } = cartKey(query);
      const isNewCart = (await readCartLines(backend, cartId, browser)).length === 0;
      await upsertLine(backend.db).execute({ cartId, browser, productId, seats, plan: plan ?? null });
      if (isNewCart)
        await countCart(backend.db).execute({ mode: backend.settings.PAYMENT_MODE, day: toDay(new Date()) });
      return success();
    },

    async CartRemovePost(query, { db }) {
      await db.delete(cartLines).where(and(inCart(query), eq(cartLines.id, toRowId(query.PDID))));
      return success();
    },
  },
};
