import { z } from 'zod';
import { MOST_PLANS, type PlanChoice, type PlanTerms } from '@/lib/domain/catalogue/plan';
import type { PricePoint } from '@/lib/domain/catalogue/price-list';
import { parseAmount } from '@/lib/domain/money/amount';
import { CURRENCIES } from '@/lib/domain/money/currency';
import { planId } from '@/lib/domain/validation/cart';
import { tidyAmount, typedAmount } from '@/lib/domain/validation/money';
import { defineExtension } from '../platform/extension';
import { defineDownload } from '../platform/files';
import { seen, version } from '../platform/versions';

export function priceName({ currency, size }: PricePoint): string {
  return `${currency}-${size}`;
}

const amountOrNothing = z
  .string()
  .trim()
  .default('')
  .superRefine((typed, context) => {
    const [issue] = (typed && typedAmount.safeParse(typed).error?.issues) || [];
    if (issue) context.addIssue({ code: 'custom', message: issue.message });
  })
  .overwrite(tidyAmount);

/**
 * If `sale` and `original` are both empty, the licence is not for sale. If only `original` is empty, no
 * discount is displayed.
 */
const price = z
  .object({ sale: amountOrNothing, original: amountOrNothing, updates: amountOrNothing })
  .refine(({ sale, original }) => sale || !original, {
    path: ['sale'],
    error: 'Enter an amount, or empty both to stop selling this one.',
  })
  .refine(({ sale, original }) => (parseAmount(original) ?? Infinity) >= (parseAmount(sale) ?? 0), {
    path: ['original'],
    error: 'This cannot be below the sale price.',
  });

/**
 * A plan's prices as decimal strings, keyed by `priceName`. A save does not change any price that it omits.
 */
export const typedPrices = z.record(z.string(), price);

const planPrices = z.object({ terms: z.custom<PlanTerms>(), prices: typedPrices, version });
export type PlanPrices = z.output<typeof planPrices>;

const savedPrices = z.object({
  product: z.string(),
  name: z.string(),
  currencies: z.array(z.enum(CURRENCIES)),
  sizes: z.array(z.int()),
  plans: z.array(planPrices),
  /**
   * The version of the list of plans, which `setPlans` uses to detect a conflicting edit. Each plan also has
   * its own version, which `setPrices` uses in the same way.
   */
  version,
});

export type ProductPrices = z.output<typeof savedPrices>;

export const getPrices = defineExtension({
  name: 'prices/get',
  access: 'owner',
  isRead: true,
  // Without `product`, the call returns the prices of every product that is not retired.
  input: z.object({ product: z.string().optional() }),
  output: z.array(savedPrices),
});

export const setPrices = defineExtension({
  name: 'prices/set',
  access: 'owner',
  // Without a plan, the prices are for the product's first plan.
  input: z.object({ product: z.string(), plan: z.optional(planId), prices: typedPrices, seen }),
  output: z.object({ changed: z.int(), version }),
});

const chosenPlans = z
  .object({
    /** The plans in the order in which the Store offers them. An empty entry is skipped. */
    plans: z.array(z.union([planId, z.literal('')])).max(MOST_PLANS, `Choose at most ${MOST_PLANS} plans.`),
    updateMonths: z.string().trim().default(''),
  })
  .superRefine(({ plans, updateMonths }, context) => {
    const refuse = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    if (!plans.some(Boolean)) refuse(['plans', 0], 'Choose at least one plan.');
    plans.forEach((id, index) => {
      if (id && plans.indexOf(id) < index) refuse(['plans', index], 'This plan is listed twice.');
    });
    if (plans.includes('once-with-updates') && !/^([1-9]|[1-5]\d|60)$/.test(updateMonths))
      refuse(['updateMonths'], 'Enter a whole number from 1 to 60.');
  });
export type ChosenPlans = z.output<typeof chosenPlans>;

/** Converts a product's plans to the values of the fields that choose them. */
export function toChosenPlans(plans: PlanChoice[]): ChosenPlans {
  return {
    plans: Array.from({ length: MOST_PLANS }, (_, index) => plans[index]?.id ?? ''),
    updateMonths: String(plans.find(({ updateMonths }) => updateMonths)?.updateMonths ?? 12),
  };
}

/** Converts the values of the fields that choose plans to the plans that a product stores. */
export function fromChosenPlans({ plans, updateMonths }: ChosenPlans): PlanChoice[] {
  return plans.flatMap((id): PlanChoice[] => {
    if (!id) return [];
    return [id === 'once-with-updates' ? { id, updateMonths: Number(updateMonths) } : { id }];
  });
}

/** Replaces a product's plans. A plan that is removed keeps its prices, in case it is offered again. */
export const setPlans = defineExtension({
  name: 'prices/set-plans',
  access: 'owner',
  input: chosenPlans.safeExtend({ product: z.string(), seen }),
  output: z.object({}),
});

/**
 * A product's plans and prices, as the admin's product form sends them. `prices` is keyed by plan and then by
 * `priceName`.
 *
 * This schema accepts any text as an amount, so that a leftover price of a removed plan or seat count cannot
 * block a save. The backend drops those prices and then validates the rest.
 */
export const pricing = chosenPlans.safeExtend({
  prices: z.record(
    z.string(),
    z.record(z.string(), z.object({ sale: z.string(), original: z.string(), updates: z.string() }).partial()),
  ),
});
export type Pricing = z.output<typeof pricing>;

export const exportPrices = defineDownload({ name: 'prices/csv', access: 'owner', input: z.object({}) });
