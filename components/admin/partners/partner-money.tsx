import type { ReactNode } from 'react';
import { Action } from '@/components/admin/forms/action';
import { Badge } from '@/components/admin/kit/badge';
import { When } from '@/components/admin/kit/cells';
import { EmptyState } from '@/components/admin/kit/empty-state';
import { Filter } from '@/components/admin/kit/filter';
import { Pager } from '@/components/admin/kit/pager';
import { Section } from '@/components/admin/kit/section';
import { Table, type Column } from '@/components/admin/kit/table';
import { Link } from '@/components/ui/link';
import { withholdCommission, type AdminPartner, type StatementQuery } from '@/lib/contract/partners/calls';
import { removePayout } from '@/lib/contract/partners/payouts';
import { dayBegins, formatDate } from '@/lib/domain/dates';
import { formatTotal } from '@/lib/domain/money/amount';
import { monthName, saleRemark } from '@/lib/domain/partners/partner';
import { BALANCE_COLUMNS, MarkPaidButton } from './balance-columns';
import { nameOf } from './partner-status';

const SALE_COLUMNS: Column<AdminPartner['sales'][number]>[] = [
  {
    header: 'Sale',
    cell: (sale) => (
      <Link
        href={`/admin/orders/${sale.orderId}`}
        className="group block min-h-11 content-center leading-snug"
      >
        <span className="block font-semibold group-hover:underline">{sale.products}</span>{' '}
        <span className="text-ink-muted text-sm">{formatDate(dayBegins(sale.day))}</span>{' '}
        {saleRemark(sale) && <Badge>{saleRemark(sale)}</Badge>}
      </Link>
    ),
  },
  { header: 'Without tax', kind: 'number', cell: ({ net, currency }) => formatTotal(net, currency) },
  { header: 'Rate', kind: 'number', cell: ({ percent, exclusion }) => (exclusion ? 'None' : `${percent}%`) },
  {
    header: 'Commission',
    kind: 'number',
    cell: ({ commission, currency }) => formatTotal(commission, currency),
  },
  {
    header: 'Actions',
    kind: 'actions',
    cell: ({ id, exclusion }) =>
      exclusion !== 'own' && (
        <Action
          call={withholdCommission}
          input={{ saleId: id, isWithheld: !exclusion }}
          label={exclusion ? 'Restore' : 'Withhold'}
          variant="quiet"
        />
      ),
  },
];

export function PartnerMoney({
  partner,
  query,
}: {
  partner: AdminPartner;
  query: StatementQuery;
}): ReactNode {
  const { id, status, balances, sales, payouts, month, months, next } = partner;
  if (!month)
    return (
      status === 'approved' && (
        <EmptyState icon="receipt" title="No sales yet">
          Each sale through their link adds a row here.
        </EmptyState>
      )
    );
  return (
    <>
      <Section title="Balance">
        <Table
          label="Balance"
          rows={balances}
          rowKey={({ currency }) => currency}
          columns={[
            { header: 'Currency', cell: ({ currency }) => <b>{currency}</b> },
            ...BALANCE_COLUMNS,
            {
              header: 'Actions',
              kind: 'actions',
              cell: (balance) => <MarkPaidButton partnerId={id} name={nameOf(partner)} balance={balance} />,
            },
          ]}
          empty={null}
        />
      </Section>
      <Section title={`Sales in ${monthName(month)}`}>
        {months.length > 1 && (
          <Filter
            label="Month"
            name="month"
            options={months.map((value) => ({ value, label: monthName(value) }))}
            query={{ month }}
          />
        )}
        <Table label="Sales" rows={sales} rowKey={(sale) => sale.id} columns={SALE_COLUMNS} empty={null} />
        <Pager query={{ ...query, month }} next={next.after} label="Pages of sales" />
      </Section>
      {payouts.length > 0 && (
        <Section title="Payouts">
          <Table
            label="Payouts"
            rows={payouts}
            rowKey={(payout) => payout.id}
            columns={[
              { header: 'Date', cell: ({ paidAt }) => <When date={paidAt} /> },
              {
                header: 'Reference',
                cell: ({ reference }) => <span className="wrap-anywhere">{reference}</span>,
              },
              {
                header: 'Amount',
                kind: 'number',
                cell: ({ amount, currency }) => formatTotal(amount, currency),
              },
              {
                header: 'Actions',
                kind: 'actions',
                cell: (payout) => (
                  <Action
                    call={removePayout}
                    input={{ payoutId: payout.id }}
                    label="Remove"
                    variant="quiet"
                    confirm="Remove this payout?"
                    description="Its amount is owed again. Do this for one that was recorded by mistake, or that came back."
                  />
                ),
              },
            ]}
            empty={null}
          />
          <Pager query={query} next={next.payoutsAfter} parameter="payoutsAfter" label="Pages of payouts" />
        </Section>
      )}
    </>
  );
}
