import type { ReactNode } from 'react';
import { Action } from '@/components/admin/forms/action';
import { Badge } from '@/components/admin/kit/badge';
import { Person, When } from '@/components/admin/kit/cells';
import { ListView } from '@/components/admin/kit/list-view';
import { ButtonLink } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import type { RowOf } from '@/lib/contract/platform/list';
import { acceptWithdrawal, closeWithdrawal, listWithdrawals } from '@/lib/contract/withdrawals/calls';
import type { ListPageProps } from '@/lib/domain/admin/list-query';
import { formatReceived } from '@/lib/domain/money/any-currency';
import { shortId } from '@/lib/domain/orders/summary';
import { WITHDRAWAL_DAYS } from '@/lib/domain/site/consumer-law';
import { ALL_CLEAR } from './problem-lists';

function WithdrawalActions({
  id,
  orderId,
  due,
  currency,
  provider,
  obstacle,
}: RowOf<typeof listWithdrawals>): ReactNode {
  return (
    <>
      {obstacle ? (
        <ButtonLink href={`/admin/orders/${orderId}`} variant="outline">
          Refund at {provider}
        </ButtonLink>
      ) : (
        <Action
          call={acceptWithdrawal}
          input={{ id, due }}
          label="Refund and cancel"
          confirm="Refund and cancel this order?"
          description={`${provider} stops any subscription and sends back ${formatReceived(due, currency)}. The refund takes back what that payment bought, and we e-mail the customer. This cannot be undone.`}
        />
      )}
      <Action
        call={closeWithdrawal}
        input={{ id }}
        label="Close"
        variant="quiet"
        confirm="Close this request?"
        submitLabel="Close request"
        description="Nothing is refunded or cancelled, and no mail is sent. Close a request that you have dealt with at the payment provider, or have refused in writing."
      />
    </>
  );
}

export function WithdrawalList({ searchParams }: ListPageProps): ReactNode {
  return (
    <ListView
      searchParams={searchParams}
      list={listWithdrawals}
      label="Withdrawals"
      empty={ALL_CLEAR}
      columns={[
        {
          header: 'Customer',
          cell: ({ name, email }) => <Person person={{ firstName: name, lastName: '', email }} />,
        },
        {
          header: 'Order',
          cell: ({ orderId }) => (
            <Link href={`/admin/orders/${orderId}`} className="link">
              {shortId(orderId)}
            </Link>
          ),
        },
        {
          header: 'Requested',
          cell: ({ requestedAt, daysAfterPayment: days }) => (
            <span>
              <When date={requestedAt} />{' '}
              {days > WITHDRAWAL_DAYS ? (
                <Badge tone="warning">{`Late: day ${days}`}</Badge>
              ) : (
                <Badge tone="info">In time</Badge>
              )}
            </span>
          ),
        },
        { header: 'To refund', kind: 'number', cell: ({ due, currency }) => formatReceived(due, currency) },
        { header: 'Actions', kind: 'actions', cell: (request) => <WithdrawalActions {...request} /> },
      ]}
    />
  );
}
