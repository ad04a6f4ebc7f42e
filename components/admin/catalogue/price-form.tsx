'use client';

import { useState, type ReactNode } from 'react';
import { FormContext } from '@/components/admin/forms/form-context';
import { useAdminForm } from '@/components/admin/forms/use-admin-form';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { setPrices, type PlanPrices, type ProductPrices } from '@/lib/contract/catalogue/prices';
import { planName } from '@/lib/domain/catalogue/plan';
import { EditPlans } from './plans-form';
import { PriceFields } from './price-fields';

function PlanPriceForm({
  product,
  name,
  currencies,
  sizes,
  plans,
  plan,
}: ProductPrices & { plan: PlanPrices }): ReactNode {
  const { terms, prices, version } = plan;
  const [changed, setChanged] = useState<number | null>(null);
  const form = useAdminForm(setPrices, {
    values: { prices },
    input: { product, plan: terms.id },
    version,
    onSuccess: (saved) => setChanged(saved.changed),
  });

  return (
    <form
      {...form.props}
      aria-label={plans.length > 1 ? `${name}, ${planName(terms)}` : name}
      data-product={product}
      data-plan={terms.id}
      onChange={() => setChanged(null)}
      className="mt-3 not-last:mb-8"
    >
      <FormContext value={form.state}>
        <PriceFields within="prices" terms={terms} currencies={currencies} sizes={sizes} />
      </FormContext>
      <Alert className="mt-4">{form.failure}</Alert>
      <div className="mt-4 flex flex-wrap items-center gap-3">
        <Button type="submit" variant="ink" isBusy={form.isBusy}>
          Save prices
        </Button>
        <p role="status" className="text-success text-sm font-medium">
          {changed !== null &&
            (changed > 0 ? 'Saved. The site now shows these prices.' : 'Nothing had changed.')}
        </p>
      </div>
    </form>
  );
}

/** Renders a product's plans, with a form for the prices of each. */
export function PriceForm(product: ProductPrices): ReactNode {
  return (
    <section className="border-line border-t pt-5">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 className="text-lg font-bold">{product.name}</h2>
        <EditPlans {...product} />
      </div>
      {product.plans.map((plan) => (
        <PlanPriceForm key={plan.terms.id} {...product} plan={plan} />
      ))}
    </section>
  );
}
