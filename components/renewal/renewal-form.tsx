import type { ReactNode } from 'react';
import { InvoiceFields } from '@/components/forms/invoice-fields';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/field';
import type { RenewalOffer } from '@/lib/contract/renewals/calls';
import { describeMonths, describePeriod, describeRenewal } from '@/lib/domain/catalogue/billing-period';
import { planName, type PlanTerms } from '@/lib/domain/catalogue/plan';
import { computersLabel } from '@/lib/domain/catalogue/product';
import { repliedField, type FormReply, type TypedValues } from '@/lib/domain/form-reply';
import { describeValidity } from '@/lib/domain/licences/status';
import { formatPrice, formatTotal } from '@/lib/domain/money/amount';
import { describeOneTimeMethods, methodProfiles, usableMethods } from '@/lib/domain/orders/payment-method';
import { renewalPath } from '@/lib/domain/site/paths';
import { countriesByName } from '@/lib/domain/tax/countries';
import { choiceValue, findChoice } from '@/lib/domain/validation/renewal';
import { paymentMethods } from '@/lib/node/payments/profiles';
import { getSettings } from '@/lib/node/settings/settings';

export interface RenewalProps {
  token: string;
  offer: RenewalOffer;
  reply: FormReply | null;
}

/**
 * Returns a sentence about how the offered plans are paid for. If there are several plans, each option in the
 * form already states its own charges. The sentence then only names the payment methods for a one-time plan,
 * and is empty if no such plan is offered.
 */
function termsOf(plans: PlanTerms[]): string {
  const method = describeOneTimeMethods('phrase');
  const [first] = plans;
  if (plans.length === 1) return first?.period ? describeRenewal(first.period) : `You pay once, ${method}.`;
  return plans.some(({ period }) => !period) ? `A plan that is paid once is paid ${method}.` : '';
}

interface ChoiceProps {
  offer: RenewalOffer;
  choice: RenewalOffer['choices'][number];
  isChosen: boolean;
}

const OPTION =
  'border-line-strong has-checked:border-ink has-checked:ring-ink rounded-control flex cursor-pointer gap-3 border p-3.5 has-checked:ring-1';
const RADIO = 'accent-ink mt-0.5 size-5 shrink-0';

function titleOf({ kind, plan, size }: ChoiceProps['choice'], seats: number): string {
  if (kind === 'updates') return `Add ${describeMonths(plan.updateMonths ?? 0)} of updates`;
  const verb = kind === 'renewal' ? 'Renew for' : size > seats ? 'Upgrade to' : 'Switch plan for';
  return `${verb} ${computersLabel(size).toLowerCase()}`;
}

function Choice({ offer: { currency, licence }, choice, isChosen }: ChoiceProps): ReactNode {
  const { plan, price, credit, total, until, updatesUntil } = choice;
  const then = plan.period
    ? `Then ${formatTotal(price, currency)} ${describePeriod(plan.period)} until you cancel.`
    : 'Nothing renews.';
  return (
    <label className={OPTION}>
      <input
        type="radio"
        name="choice"
        value={choiceValue(choice)}
        defaultChecked={isChosen}
        className={RADIO}
      />
      <span className="min-w-0 grow">
        <span className="flex flex-wrap justify-between gap-x-3 font-bold">
          <span>{titleOf(choice, licence.seats)}</span> <span>{formatTotal(total, currency)} today</span>
        </span>{' '}
        {credit > 0 && (
          <span className="text-success block text-sm font-medium">
            {formatPrice(price, currency)}, less {formatPrice(credit, currency)} credit for{' '}
            {licence.expiresAt ? 'your unused time' : 'your present licence'}.{' '}
          </span>
        )}
        <span className="text-ink-muted block text-sm">
          {describeValidity({ status: 'active', expiresAt: until, updatesUntil })}. {then}
        </span>
      </span>
    </label>
  );
}

/** This form is a server component. It needs no JavaScript, because each choice displays its own total. */
export function RenewalForm({ token, offer, reply }: RenewalProps): ReactNode {
  const { currency, choices, replacements, needsName, needsPlace, invoiceDetails } = offer;
  const plans = [...new Map(choices.map(({ plan }) => [plan.id, plan])).values()];
  const isOneTime = plans.every(({ period }) => !period);
  const typed: TypedValues = { ...invoiceDetails, ...reply?.values };
  const chosen = findChoice(choices, typed.choice) ?? choices[0];
  const methods = usableMethods(paymentMethods(getSettings()), isOneTime);
  const field = (name: string) => ({ ...repliedField(reply, name), defaultValue: typed[name] });
  const showsDetails =
    needsPlace ||
    Object.entries(invoiceDetails).some(([name, stored]) => field(name).error || typed[name] !== stored);
  return (
    <form method="post" action={`/api/renew?page=${renewalPath(token)}`} className="space-y-5">
      <Alert>{reply?.refusal?.message}</Alert>
      <input type="hidden" name="token" value={token} />
      <input type="hidden" name="currency" value={currency} />
      <fieldset className="space-y-2.5">
        <legend className="mb-2.5 font-semibold">Your key stays the same. What shall it cover?</legend>
        {plans.map((plan) => (
          <div key={plan.id} role="group" aria-label={planName(plan)} className="space-y-2.5">
            {plans.length > 1 && <h2 className="text-ink-muted pt-2 text-sm font-bold">{planName(plan)}</h2>}
            {choices
              .filter((choice) => choice.plan.id === plan.id)
              .map((choice) => (
                <Choice key={choice.size} offer={offer} choice={choice} isChosen={choice === chosen} />
              ))}
          </div>
        ))}
      </fieldset>
      {needsName && (
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField label="First name" autoComplete="given-name" required {...field('firstName')} />
          <TextField label="Last name" autoComplete="family-name" required {...field('lastName')} />
        </div>
      )}
      <details open={showsDetails}>
        <summary className="link flex min-h-11 cursor-pointer items-center text-sm">
          {needsName ? 'Add a company or tax number' : 'Change the details on the invoice'}
        </summary>
        <div className="mt-2 space-y-4">
          {needsPlace && (
            <p className="text-ink-muted text-sm">
              To pay with PayPal, please choose your country, so that your invoice shows the right tax.
            </p>
          )}
          <InvoiceFields field={field} countries={countriesByName()} />
        </div>
      </details>
      {methods.length > 1 && (
        <fieldset className="grid grid-cols-2 gap-2.5">
          <legend className="mb-2.5 font-semibold">Pay with</legend>
          {methods.map((method) => (
            <label key={method} className={`${OPTION} font-semibold`}>
              <input
                type="radio"
                name="payWith"
                value={method}
                defaultChecked={method === (typed.payWith ?? methods[0])}
                className={RADIO}
              />
              {methodProfiles[method].label}
            </label>
          ))}
        </fieldset>
      )}
      {replacements.map((replacement) => (
        <Alert key={replacement} tone="info" className="text-sm">
          {replacement}
        </Alert>
      ))}
      <Button type="submit" isLarge className="w-full">
        Go to payment
      </Button>
      <p className="text-ink-muted text-sm">
        {termsOf(plans)} The receipt goes to the address that holds this key.
      </p>
    </form>
  );
}
