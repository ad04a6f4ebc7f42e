import { eq } from 'drizzle-orm';
import { fromChosenPlans, setPlans } from '@/lib/contract/catalogue/prices';
import { TAGS } from '@/lib/contract/platform/cache-tags';
import { monthsIn } from '@/lib/domain/catalogue/billing-period';
import { isBoughtOnce, planName, termsOfPlan, type PlanChoice } from '@/lib/domain/catalogue/plan';
import { Refusal } from '@/lib/domain/refusal';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import type { Caller } from '../../platform/http/caller';
import { implement } from '../../platform/http/extensions';
import { refuseUnseenChange, versionOf } from '../../platform/http/versions';
import { enqueueRefresh } from '../../platform/outbox/enqueue';
import { readProducts, toRecord, type ProductRecord } from './products';
import { products } from './tables';

/** Reads a product and locks it until the transaction ends, so that changes to its plans and prices take turns. */
export async function lockProduct({ db }: Backend, slug: string): Promise<ProductRecord> {
  const [row] = await db.select().from(products).where(eq(products.slug, slug)).for('no key update');
  if (!row) throw new Refusal('There is no such product.', 404);
  return toRecord(row);
}

/**
 * Returns the plan that a new product starts with: the first subscription plan among the products on sale, or
 * yearly if there is none. Copying a plan lets the new product share a cart with an existing one, because all
 * the subscriptions in a cart must have the same billing period.
 */
export async function startingPlan(backend: Backend): Promise<PlanChoice> {
  const onSale = (await readProducts(backend)).filter(({ listing }) => listing.status === 'on-sale');
  return (
    onSale.flatMap(({ listing }) => listing.plans).find((plan) => !isBoughtOnce(plan)) ?? { id: 'yearly' }
  );
}

/** Replaces the plans of a product, which the caller must have locked. */
export async function changePlans(
  backend: Backend,
  caller: Caller,
  { id: productId, listing }: ProductRecord,
  plans: PlanChoice[],
): Promise<void> {
  const terms = plans.map((plan) => termsOfPlan(plan, backend.settings.BILLING_PERIOD));
  const periods = terms.flatMap(({ period }) => (period ? monthsIn(period) : []));
  if (new Set(periods).size < periods.length)
    throw new Refusal('Two of these plans renew at the same interval. Keep one of them.');

  await backend.db.update(products).set({ plans }).where(eq(products.id, productId));
  await logStaffAction(
    backend,
    caller,
    'Changed plans',
    `${listing.name}: ${terms.map(planName).join('; ')}`,
  );
  await enqueueRefresh(backend, [TAGS.site, TAGS.products], ['/Store', '/', listing.path]);
}

export const planAdmin = implement(setPlans, (input, outer, caller) =>
  inTransaction(outer, async (backend) => {
    const record = await lockProduct(backend, input.product);
    refuseUnseenChange(input.seen, versionOf(record.listing.plans), 'These plans');
    await changePlans(backend, caller, record, fromChosenPlans(input));
    return {};
  }),
);
