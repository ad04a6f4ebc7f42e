'use client';

import type { ReactNode } from 'react';
import { Fields } from '@/components/admin/forms/fields';
import { useFields } from '@/components/admin/forms/form-context';
import { RecordForm } from '@/components/admin/forms/record-form';
import { useShop } from '@/components/admin/kit/shop-context';
import { saveProgramme, type AdminProgramme } from '@/lib/contract/partners/programme';
import type { PartnerProgramme } from '@/lib/domain/site/partner-programme';

function ExchangeRates(): ReactNode {
  const { offered } = useShop().currencies;
  const { currency } = useFields<PartnerProgramme>().values;
  const inUse = [...new Set([...offered, currency])].filter((code) => code !== 'USD');
  if (inUse.length === 0) return null;
  return (
    <fieldset>
      <legend className="text-[0.9375rem] font-semibold">Exchange rates</legend>
      <p className="text-ink-muted mb-3 text-sm">
        They only add up a month’s sales to choose its tier. Commission is owed in each sale’s own currency.
      </p>
      <Fields within="worth" only={inUse} columns={3} />
    </fieldset>
  );
}

export function ProgrammeForm({ programme, version }: AdminProgramme): ReactNode {
  return (
    <RecordForm
      call={saveProgramme}
      values={programme}
      version={version}
      submitLabel="Save programme"
      onSaved={(saved) => saved.programme}
    >
      <Fields only={['isOn', 'paysOnRenewals', 'currency', 'tiers']} />
      <ExchangeRates />
    </RecordForm>
  );
}
