import type { ReactNode } from 'react';
import { Action } from '@/components/admin/forms/action';
import { EmptyState } from '@/components/admin/kit/empty-state';
import { Table } from '@/components/admin/kit/table';
import {
  deleteRegistration,
  saveEuRegistrations,
  saveRegistration,
  type AdminRegistration,
  type TaxSettings,
} from '@/lib/contract/invoices/tax';
import type { Currency } from '@/lib/domain/money/currency';
import { missingRates } from '@/lib/domain/tax/assess';
import { countriesByName, countryName } from '@/lib/domain/tax/countries';
import { EuFields, RegistrationFields } from './registration-fields';

interface RegistrationsProps {
  registrations: AdminRegistration[];
  currencies: Currency[];
}

const typedRates = (rates: AdminRegistration['rates'], currencies: Currency[]): Record<string, string> =>
  Object.fromEntries(currencies.map((code) => [code, String(rates[code] ?? '')]));

/** A button that adds or updates the tax registrations of all EU countries in one step. */
export function EuAction({ registrations, currencies, euPercents, euVersion }: TaxSettings): ReactNode {
  const listed = registrations.filter(({ country }) => country in euPercents);
  const isComplete = listed.length === Object.keys(euPercents).length;
  // Each country's registration has its own tax number, but this form has one field for the whole EU. Prefill
  // it with a number that several countries share. Any other number may be for the seller's own country only.
  const numbers = listed.map(({ number }) => number);
  const number = numbers.find((each, index) => numbers.indexOf(each) < index) ?? numbers[0] ?? '';
  const rates = registrations.find(({ currency }) => currency === 'EUR')?.rates ?? {};
  const percents = Object.fromEntries(Object.entries(euPercents).map(([code, rate]) => [code, String(rate)]));
  return (
    <Action
      call={saveEuRegistrations}
      values={{ number, percents, rates: typedRates(rates, currencies) }}
      version={euVersion}
      label={isComplete ? 'Edit all EU countries' : 'Add all EU countries'}
      title="All EU countries"
      description="For the One Stop Shop, where one return in euros covers every EU country."
    >
      <EuFields
        countries={countriesByName().filter(({ code }) => code in euPercents)}
        currencies={currencies}
      />
    </Action>
  );
}

function Actions({
  registration,
  currencies,
}: {
  registration: AdminRegistration;
  currencies: Currency[];
}): ReactNode {
  const { country, version, percent, rates, ...values } = registration;
  const name = countryName(country);
  return (
    <>
      <Action
        call={saveRegistration}
        input={{ country }}
        values={{ ...values, percent: String(percent), rates: typedRates(rates, currencies) }}
        version={version}
        label="Edit"
        variant="quiet"
        title={`Edit ${name}`}
      >
        <RegistrationFields currencies={currencies} isAustralia={country === 'AU'} />
      </Action>
      <Action
        call={deleteRegistration}
        input={{ country }}
        version={version}
        label="Remove"
        variant="quiet"
        confirm={`Remove ${name}?`}
        description={`Later payments from there will include no ${values.taxName}. Invoices already issued stay as they are.`}
      />
    </>
  );
}

export function Registrations({ registrations, currencies }: RegistrationsProps): ReactNode {
  const ratesOf = ({ country, currency, rates }: AdminRegistration): ReactNode => (
    <div>
      {currencies
        .filter((code) => code !== currency)
        .map((code) => (
          <p
            key={code}
            className={
              rates[code]
                ? 'whitespace-nowrap'
                : country === 'AU'
                  ? 'text-ink-muted'
                  : 'text-danger font-medium'
            }
          >
            {rates[code] ? `1 ${code} = ${rates[code]} ${currency}` : `No rate for ${code}`}
          </p>
        ))}
    </div>
  );
  return (
    <Table
      label="Tax registrations"
      rows={registrations.toSorted((a, b) => countryName(a.country).localeCompare(countryName(b.country)))}
      rowKey={({ country }) => country}
      empty={
        <EmptyState icon="globe" title="No registrations">
          Invoices are issued with no tax until you add one.
        </EmptyState>
      }
      columns={[
        {
          header: 'Country',
          cell: ({ country }) => <span className="font-semibold">{countryName(country)}</span>,
        },
        { header: 'Tax', cell: ({ taxName, percent }) => `${taxName} at ${percent}%` },
        { header: 'Number', cell: ({ number }) => number || 'None: enter your ABN' },
        { header: 'Exchange rates', cell: ratesOf },
        {
          header: 'Actions',
          kind: 'actions',
          cell: (registration) => <Actions registration={registration} currencies={currencies} />,
        },
      ]}
    />
  );
}

export function LackingRates({ registrations, currencies }: RegistrationsProps): ReactNode {
  const lacking = registrations.filter((each) => missingRates(each, currencies).length > 0);
  return lacking.length > 0 ? (
    <Registrations registrations={lacking} currencies={currencies} />
  ) : (
    <EmptyState icon="globe" title="No rates are missing">
      Every registration has the exchange rates that it needs.
    </EmptyState>
  );
}
