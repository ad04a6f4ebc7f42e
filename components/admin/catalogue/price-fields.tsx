import type { ReactNode } from 'react';
import { Field } from '@/components/admin/forms/fields';
import { priceName } from '@/lib/contract/catalogue/prices';
import { describeMonths } from '@/lib/domain/catalogue/billing-period';
import { planName, type PlanTerms } from '@/lib/domain/catalogue/plan';
import { computersLabel } from '@/lib/domain/catalogue/product';
import type { Currency } from '@/lib/domain/money/currency';

const KINDS = [
  ['sale', 'Sale'],
  ['original', 'Original'],
  ['updates', 'Updates'],
] as const;

interface PriceFieldsProps {
  /** The name of the form's value that holds the plan's prices. */
  within: string;
  terms: PlanTerms;
  currencies: Currency[];
  sizes: number[];
}

/** Renders one plan's prices, with a row for each seat count in each currency. */
export function PriceFields({ within, terms, currencies, sizes }: PriceFieldsProps): ReactNode {
  const kinds = terms.updateMonths ? KINDS : KINDS.slice(0, 2);
  const row = `grid items-start gap-2 ${terms.updateMonths ? 'grid-cols-[3.25rem_1fr_1fr_1fr]' : 'grid-cols-[4.5rem_1fr_1fr]'}`;
  return (
    <fieldset className="@container min-w-0">
      <legend className="font-semibold">{planName(terms)}</legend>
      {terms.updateMonths && (
        <p className="text-ink-muted text-sm">
          Beside each sale price, enter the price of extending the updates by{' '}
          {describeMonths(terms.updateMonths)}.
        </p>
      )}

      <div className="mt-2 grid gap-x-10 gap-y-5 @2xl:grid-cols-2 @4xl:grid-cols-3">
        {currencies.map((currency) => (
          <div key={currency} className="grid content-start gap-2">
            <div
              aria-hidden
              className={`${row} text-ink-muted text-xs font-semibold tracking-wider uppercase`}
            >
              <span className="text-ink">{currency}</span>
              {kinds.map(([kind, label]) => (
                <span key={kind} className="pr-3.5 text-right">
                  {label}
                </span>
              ))}
            </div>
            {sizes.map((seats) => (
              <div key={seats} className={row}>
                <span aria-hidden className="text-ink-muted py-2.5 text-[0.9375rem]">
                  {seats} PC
                </span>
                {kinds.map(([kind, label]) => (
                  <Field
                    key={kind}
                    name={`${within}.${priceName({ currency, size: seats })}.${kind}`}
                    label={`${label} price in ${currency} for ${computersLabel(seats)}`}
                    control="decimal"
                    className="[&>input]:text-right [&>input]:tabular-nums [&>label]:sr-only"
                  />
                ))}
              </div>
            ))}
          </div>
        ))}
      </div>
    </fieldset>
  );
}
