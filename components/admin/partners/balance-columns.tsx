import type { ReactNode } from 'react';
import { Action } from '@/components/admin/forms/action';
import { Field } from '@/components/admin/forms/fields';
import { Question } from '@/components/admin/forms/question';
import type { Column } from '@/components/admin/kit/table';
import type { Balance } from '@/lib/contract/partners/calls';
import { recordPayout } from '@/lib/contract/partners/payouts';
import { formatTotal, toDecimal } from '@/lib/domain/money/amount';

export const BALANCE_COLUMNS: Column<Balance>[] = [
  { header: 'Earned', kind: 'number', cell: ({ earned, currency }) => formatTotal(earned, currency) },
  { header: 'Paid', kind: 'number', cell: ({ paid, currency }) => formatTotal(paid, currency) },
  { header: 'Owed', kind: 'number', cell: ({ owed, currency }) => <b>{formatTotal(owed, currency)}</b> },
];

interface MarkPaidProps {
  partnerId: number;
  name: string;
  balance: Balance;
}

export function MarkPaidButton({
  partnerId,
  name,
  balance: { currency, owed, version },
}: MarkPaidProps): ReactNode {
  return (
    <Action
      call={recordPayout}
      input={{ id: partnerId, currency }}
      values={{ amount: owed > 0 ? toDecimal(owed) : '', isMoreThanOwed: false }}
      version={version}
      label="Mark paid"
      variant="quiet"
      title={`Payout to ${name}`}
      submitLabel="Mark paid"
    >
      <Field name="amount" label={`Amount sent, in ${currency}`} />
      <Question name="isMoreThanOwed" label="I sent more than is owed" />
      <Field name="reference" />
    </Action>
  );
}
