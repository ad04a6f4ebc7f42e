import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useHasJavaScript } from '@/lib/browser/use-has-javascript';
import { planName } from '@/lib/domain/catalogue/plan';
import { planOf, priceOf, seatCountsOnSale, type Product } from '@/lib/domain/catalogue/product';
import type { Currency } from '@/lib/domain/money/currency';
import type { CartItem, PricedLine } from '@/lib/domain/pricing/cart';
import { CartForm } from './cart-form';

/**
 * Saves a new seat count or plan as soon as it is chosen. Until JavaScript loads, only the Update button
 * saves the change. The checkout buttons belong to another form, so they do not send it.
 */
export function SeatsForm({
  line,
  product,
  currency,
  onChange,
}: {
  line: PricedLine;
  product: Product;
  currency: Currency;
  onChange(item: CartItem): void;
}): ReactNode {
  const { productId, title, size, plan } = line;
  const seatCounts = seatCountsOnSale(planOf(product, plan), currency);
  const plans = product.plans.filter((each) => priceOf(each, currency, size));
  const planSelect = useRef<HTMLSelectElement>(null);
  const select = useRef<HTMLSelectElement>(null);
  const hasJavaScript = useHasJavaScript();

  function saveChoice(): void {
    const chosen = Number(select.current?.value);
    const chosenPlan = planOf(product, planSelect.current?.value ?? plan).id;
    if (chosen !== size || chosenPlan !== plan) onChange({ productId, size: chosen, plan: chosenPlan });
  }
  const saveEarlyChoice = useEffectEvent(saveChoice);
  useEffect(() => saveEarlyChoice(), []);

  return (
    <CartForm path="items" productId={productId} className="group">
      <div className="flex flex-wrap gap-2 max-md:justify-end">
        <select
          ref={select}
          name="size"
          autoComplete="off"
          aria-label={`Qty of ${title}`}
          value={size}
          onChange={saveChoice}
          className="control w-auto min-w-24 pl-2.5"
        >
          {seatCounts.map((option) => (
            <option key={option} value={option}>
              {option} PC
            </option>
          ))}
        </select>
        {plans.length > 1 ? (
          <select
            ref={planSelect}
            name="plan"
            autoComplete="off"
            aria-label={`Plan of ${title}`}
            value={plan}
            onChange={saveChoice}
            className="control w-auto max-w-40 min-w-24 truncate pl-2.5"
          >
            {plans.map((option) => (
              <option key={option.id} value={option.id}>
                {planName(option)}
              </option>
            ))}
          </select>
        ) : (
          <input type="hidden" name="plan" value={plan} />
        )}
        {!hasJavaScript && (
          <button className="button button-outline hidden px-3 group-has-[:checked:not([selected])]:block noscript:block">
            Update
          </button>
        )}
      </div>
      {!hasJavaScript && (
        <p className="mt-1 hidden text-sm font-semibold group-has-[:checked:not([selected])]:block">
          Press Update to save this.
        </p>
      )}
    </CartForm>
  );
}
