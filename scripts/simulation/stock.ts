import { saveBundle } from '@/lib/contract/catalogue/bundles';
import { priceName, setPlans, setPrices } from '@/lib/contract/catalogue/prices';
import { saveCoupon } from '@/lib/contract/coupons/calls';
import type { PlanId } from '@/lib/domain/catalogue/plan';
import { V1_PRICE_POINTS } from '@/lib/domain/catalogue/price-list';
import { toDecimal } from '@/lib/domain/money/amount';
import type { OwnerCall } from './owner';

export const UPDATE_MONTHS = 12;

/** The plans that `npm run drill` adds to each sample product, with their 1-seat prices in cents. */
const ADDED_PLANS: Record<string, Partial<Record<PlanId, number>>> = {
  'anti-ransomware': { monthly: 595, once: 12_900 },
  'computer-optimizer': { monthly: 395, yearly: 3450 },
  'privacy-shield': { yearly: 2850, 'once-with-updates': 7900 },
};

/** The carts that the drill buys, as plans by product id. Products 1 and 2 on one plan make the bundle. */
export const CARTS: Record<string, PlanId>[] = [
  { 1: 'shop-period' },
  { 2: 'shop-period', 3: 'shop-period' },
  { 1: 'shop-period', 2: 'shop-period' },
  { 1: 'monthly' },
  { 1: 'monthly', 2: 'monthly' },
  { 2: 'yearly', 3: 'yearly' },
  { 1: 'once' },
  { 3: 'once-with-updates' },
  { 1: 'once', 3: 'yearly' },
  { 2: 'monthly', 3: 'once-with-updates' },
];

export const couponCodeFor = (purchase: number): string => `ONCE${purchase}`;

/** Adds the plans, a bundle, and a one-use coupon for each of the given purchases. */
export async function stockShop(owner: OwnerCall, couponPurchases: number[]): Promise<void> {
  for (const [product, added] of Object.entries(ADDED_PLANS)) {
    const plans = Object.keys(added) as PlanId[];
    await owner(setPlans, { product, plans: ['shop-period', ...plans], updateMonths: String(UPDATE_MONTHS) });
    for (const plan of plans) {
      const updates = plan === 'once-with-updates' ? '25.00' : '';
      const prices = V1_PRICE_POINTS.map((point) => [
        priceName(point),
        { sale: toDecimal((added[plan] ?? 0) * point.size), updates },
      ]);
      await owner(setPrices, { product, plan, prices: Object.fromEntries(prices) });
    }
  }
  const pair = { 'anti-ransomware': true, 'computer-optimizer': true };
  await owner(saveBundle, { name: 'Sample Pair', percent: 15, products: pair });

  const terms = { kind: 'percent', percent: '50', useLimit: '1', startsOn: '', endsOn: '' } as const;
  for (const purchase of couponPurchases)
    await owner(saveCoupon, { ...terms, code: couponCodeFor(purchase), isNew: true, products: pair });
}
