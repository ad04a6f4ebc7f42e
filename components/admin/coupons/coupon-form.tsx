'use client';

import type { ReactNode } from 'react';
import { Action } from '@/components/admin/forms/action';
import { Field, Fields } from '@/components/admin/forms/fields';
import { useFields } from '@/components/admin/forms/form-context';
import { useShop } from '@/components/admin/kit/shop-context';
import { saveCoupon, type Coupon, type CouponFields } from '@/lib/contract/coupons/calls';
import { namesBySlug } from '@/lib/domain/admin/fields';
import { PLAN_IDS } from '@/lib/domain/catalogue/plan';
import { toDay } from '@/lib/domain/dates';
import { toDecimal } from '@/lib/domain/money/amount';
import type { Currency } from '@/lib/domain/money/currency';

function valuesOf(
  coupon: Coupon | undefined,
  slugs: string[],
  currencies: Currency[],
): Partial<CouponFields> {
  const amounts = currencies.map((currency) => {
    const amount = coupon?.amounts[currency];
    return [currency, amount ? toDecimal(amount) : ''];
  });
  // Unticking 'Every product' starts from an empty list, so that no product is discounted by oversight.
  const chosen = coupon && !coupon.coversAll ? coupon.products : [];
  const products = slugs.map((slug) => [slug, chosen.includes(slug)]);
  return {
    kind: coupon?.percent === null ? 'fixed' : 'percent',
    percent: coupon?.percent?.toString() ?? '',
    amounts: Object.fromEntries(amounts),
    coversAll: coupon?.coversAll ?? true,
    products: Object.fromEntries(products),
    coversAllPlans: !coupon?.planIds,
    plans: Object.fromEntries(PLAN_IDS.map((id) => [id, coupon?.planIds?.includes(id) ?? false])),
    startsOn: coupon?.startsAt ? toDay(coupon.startsAt) : '',
    endsOn: coupon?.endsAt ? toDay(coupon.endsAt) : '',
    useLimit: coupon?.useLimit?.toString() ?? '',
    customerLimit: coupon?.customerLimit?.toString() ?? '',
    announcement: coupon?.announcement ?? '',
  };
}

function DiscountFields({ currencies }: { currencies: Currency[] }): ReactNode {
  const { kind } = useFields<CouponFields>().values;
  return (
    <>
      <Fields only={kind === 'percent' ? ['kind', 'percent'] : ['kind']} columns={2} />
      {kind === 'fixed' && (
        <div className="grid grid-cols-3 gap-3">
          {currencies.map((currency) => (
            <Field key={currency} name={`amounts.${currency}`} label={`${currency} off`} control="decimal" />
          ))}
        </div>
      )}
    </>
  );
}

function CoverageFields({ products }: { products: Record<string, string> }): ReactNode {
  const { coversAll, coversAllPlans } = useFields<CouponFields>().values;
  return (
    <div>
      <Field name="coversAll" />
      {!coversAll && <Field name="products" options={products} />}
      <Field name="coversAllPlans" />
      {!coversAllPlans && <Field name="plans" />}
    </div>
  );
}

/** Edits `coupon`, or creates a new coupon if `coupon` is omitted. */
export function CouponAction({ coupon }: { coupon?: Coupon }): ReactNode {
  const { products, currencies } = useShop();
  // A retired product is listed if the coupon names it, so that saving the form does not drop it.
  const listed = namesBySlug(
    products.filter(({ slug, status }) => status === 'on-sale' || coupon?.products.includes(slug)),
  );
  return (
    <Action
      call={saveCoupon}
      input={coupon ? { code: coupon.id, isNew: false } : { isNew: true }}
      values={valuesOf(coupon, Object.keys(listed), currencies.offered)}
      version={coupon?.version}
      label={coupon ? 'Edit' : 'New coupon'}
      variant={coupon ? 'quiet' : 'ink'}
      title={coupon ? `Edit ${coupon.id}` : 'New coupon'}
      submitLabel="Save coupon"
    >
      {!coupon && <Field name="code" />}
      <DiscountFields currencies={currencies.offered} />
      <CoverageFields products={listed} />
      <Fields only={['startsOn', 'endsOn', 'useLimit', 'customerLimit']} columns={2} />
      <p className="text-ink-muted text-sm">Leave a day or a limit empty for none.</p>
      <Field name="announcement" />
    </Action>
  );
}
