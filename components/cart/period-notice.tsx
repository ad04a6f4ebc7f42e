import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { describePeriod, monthsIn } from '@/lib/domain/catalogue/billing-period';
import { priceOf, type Product } from '@/lib/domain/catalogue/product';
import { formatPrice } from '@/lib/domain/money/amount';
import { periodProblem, type PricedCart } from '@/lib/domain/pricing/cart';
import { ItemButton } from './item-button';
import type { CartActions } from './use-cart';

interface PeriodNoticeProps {
  cart: PricedCart;
  products: Product[];
  tone: 'info' | 'error';
  actions: CartActions;
}

/**
 * Explains that the cart's subscriptions have different billing periods, which blocks checkout. It offers
 * buttons that switch a product to the same period as another one.
 */
export function PeriodNotice({ cart, products, tone, actions }: PeriodNoticeProps): ReactNode {
  if (!periodProblem(cart)) return null;
  const renewing = cart.lines.flatMap((line) => (line.period ? { ...line, period: line.period } : []));
  const periods = renewing.map(({ period }) => monthsIn(period));
  const switches = renewing.flatMap(({ productId, title, size, plan: own }) =>
    (products.find(({ id }) => id === productId)?.plans ?? []).flatMap((plan) => {
      const price = priceOf(plan, cart.currency, size);
      if (!price || !plan.period || plan.id === own || !periods.includes(monthsIn(plan.period))) return [];
      const label = `Pay ${formatPrice(price.sale, cart.currency)} ${describePeriod(plan.period)} for ${title}`;
      return { item: { productId, size, plan: plan.id }, label };
    }),
  );
  return (
    <Alert tone={tone}>
      <p>
        {renewing.map(({ title, period }) => `${title} renews ${describePeriod(period)}. `)}
        One order can renew at only one interval. {switches.length > 0 ? 'Change a plan, or take' : 'Take'} a
        product out and buy it afterwards.
      </p>
      {switches.map(({ item, label }) => (
        <ItemButton key={label} item={item} label={label} actions={actions} className="mt-2 max-sm:w-full" />
      ))}
    </Alert>
  );
}
