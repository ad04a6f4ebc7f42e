'use client';

import { useId, type ReactNode } from 'react';
import useSWR from 'swr';
import { ActionForm } from '@/components/admin/forms/action-form';
import { Field, Fields } from '@/components/admin/forms/fields';
import { useFields } from '@/components/admin/forms/form-context';
import { FormDialogButton } from '@/components/admin/kit/form-dialog';
import { InvoiceFields } from '@/components/forms/invoice-fields';
import { Alert } from '@/components/ui/alert';
import { SelectField } from '@/components/ui/field';
import { callAdmin } from '@/lib/browser/admin';
import { messageOf } from '@/lib/browser/api';
import { draftLostOrder, rebuildLostOrder, type LostOrderDraft } from '@/lib/contract/problems/lost-orders';
import { formatTotal, sumAmounts } from '@/lib/domain/money/amount';
import { shortId } from '@/lib/domain/orders/summary';
import type { Country } from '@/lib/domain/tax/countries';
import { NO_INVOICE_DETAILS } from '@/lib/domain/validation/invoice-details';

function RebuildFields({
  draft: { orderId, currency, paid, products },
  countries,
}: {
  draft: LostOrderDraft;
  countries: Country[];
}): ReactNode {
  const {
    values: { sizes },
    field,
  } = useFields<LostOrderDraft['fields']>();
  const chosen = products.flatMap(({ slug, licences }) =>
    licences.filter(({ value }) => value === sizes[slug]),
  );
  const isPaidOnce = chosen.length > 0 && chosen.every(({ isOneTime }) => isOneTime);
  const worth = sumAmounts(chosen.map(({ price }) => price));

  return (
    <>
      <p className="text-ink-muted">
        Order {shortId(orderId)} was paid with{' '}
        <strong className="text-ink">{formatTotal(paid, currency)}</strong>. With the products that were
        bought, the keys that the customer already has work again.
      </p>
      <div className="grid gap-4 sm:grid-cols-2">
        {products.map(({ slug, title, licences }) => (
          <SelectField key={slug} label={title} {...field(`sizes.${slug}`)}>
            <option value="">Not bought</option>
            {licences.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </SelectField>
        ))}
        {!isPaidOnce && <Field name="renewalPrice" label={`Renewal price, ${currency}`} />}
      </div>
      <Field name="key" />
      <Alert tone="info">
        {worth > 0 &&
          worth !== paid &&
          `These cost ${formatTotal(worth, currency)} today. Go on only if a coupon, an upgrade's credit or an earlier price explains that: a buyer can edit the payment form.`}
      </Alert>
      <Fields only={['firstName', 'lastName']} columns={2} />
      <Field name="email" />
      <p className="text-ink-muted border-line border-t pt-4">
        The payment does not say what the customer entered at checkout. Ask them for their invoice and copy
        it, so that the new one shows the same tax.
      </p>
      <InvoiceFields field={(name) => field(`details.${name}`)} countries={countries} />
      <Fields only={['coupon', 'partner']} columns={2} />
    </>
  );
}

interface RebuildProps {
  id: number;
  countries: Country[];
}

function RebuildForm({ id, countries, close }: RebuildProps & { close(): void }): ReactNode {
  // The SWR key is new each time the dialog opens, so that the form never starts from a cached draft.
  const { data, error } = useSWR(useId(), () => callAdmin(draftLostOrder, { id }), {
    revalidateOnFocus: false,
    shouldRetryOnError: false,
  });
  if (data)
    return (
      <ActionForm
        call={rebuildLostOrder}
        input={{ id }}
        values={{ ...data.fields, details: NO_INVOICE_DETAILS }}
        submitLabel="Rebuild and mail keys"
        close={close}
      >
        <RebuildFields draft={data} countries={countries} />
      </ActionForm>
    );
  if (error) return <Alert className="mt-5 whitespace-normal">{messageOf(error)}</Alert>;
  return <p className="text-ink-muted mt-5">Reading the payment…</p>;
}

export function RebuildOrder(props: RebuildProps): ReactNode {
  return (
    <FormDialogButton
      variant="ink"
      title="Rebuild the order"
      content={(close) => <RebuildForm {...props} close={close} />}
    >
      Rebuild order
    </FormDialogButton>
  );
}
