'use client';

import type { ReactNode } from 'react';
import { Action } from '@/components/admin/forms/action';
import { Field } from '@/components/admin/forms/fields';
import { useFields } from '@/components/admin/forms/form-context';
import { SelectField } from '@/components/ui/field';
import { setPlans, toChosenPlans, type ProductPrices } from '@/lib/contract/catalogue/prices';
import { PLAN_IDS, PLAN_LABELS } from '@/lib/domain/catalogue/plan';
import { describeOneTimeMethods } from '@/lib/domain/orders/payment-method';

const POSITIONS = ['First plan', 'Second plan', 'Third plan'];

/** Renders the fields that choose a product's plans. `prefix` goes before their names in the form. */
export function PlanFields({ prefix = '' }: { prefix?: string }): ReactNode {
  const { field } = useFields();
  const plans = POSITIONS.map((_label, index) => field(`${prefix}plans.${index}`));
  return (
    <>
      {POSITIONS.map((label, index) => (
        <SelectField key={label} label={label} {...plans[index]}>
          {index > 0 && <option value="">None</option>}
          {PLAN_IDS.map((id) => (
            <option key={id} value={id}>
              {PLAN_LABELS[id]}
            </option>
          ))}
        </SelectField>
      ))}
      {plans.some(({ value }) => value === 'once-with-updates') && (
        <Field
          name={`${prefix}updateMonths`}
          label="Months of updates"
          hint="The key works for ever, with the releases that come out in this time."
        />
      )}
    </>
  );
}

export function EditPlans({ product, name, plans, version }: ProductPrices): ReactNode {
  return (
    <Action
      call={setPlans}
      input={{ product }}
      values={toChosenPlans(plans.map(({ terms }) => terms))}
      version={version}
      label="Change plans"
      variant="outline"
      title={`Plans of ${name}`}
      description={`Shoppers see the first plan first. A plan goes on sale once it has a price, and a change applies to new orders only. A cart in which nothing renews is paid ${describeOneTimeMethods('phrase')}.`}
      submitLabel="Save plans"
      resetQuestion="A plan that you are removing has prices that have not been saved. Discard them?"
      formsReset={({ plans: chosen }) =>
        `form[data-product="${product}"]${chosen.map((id: string) => `:not([data-plan="${id}"])`).join('')}`
      }
    >
      <PlanFields />
    </Action>
  );
}
