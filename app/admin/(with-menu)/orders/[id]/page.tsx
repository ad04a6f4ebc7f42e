import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Action } from '@/components/admin/forms/action';
import { OrderInvoices } from '@/components/admin/invoices/order-invoices';
import { When } from '@/components/admin/kit/cells';
import { PageHeader } from '@/components/admin/kit/page-header';
import { Section } from '@/components/admin/kit/section';
import { Table } from '@/components/admin/kit/table';
import { RefundAndCancel } from '@/components/admin/orders/order-actions';
import { OrderBadges } from '@/components/admin/orders/order-columns';
import { OrderDecision } from '@/components/admin/orders/order-decision';
import { OrderFacts } from '@/components/admin/orders/order-facts';
import { Alert } from '@/components/ui/alert';
import { Link } from '@/components/ui/link';
import { getOrder, resendOrderMail, type HistoryEntry } from '@/lib/contract/orders/calls';
import { getOrderActions } from '@/lib/contract/refunds/calls';
import { formatReceived } from '@/lib/domain/money/any-currency';
import { shortId } from '@/lib/domain/orders/summary';
import { askAsStaff, currentStaff } from '@/lib/storefront/admin/session';

export const metadata: Metadata = { title: 'Order' };

function OrderHistory({ history }: { history: HistoryEntry[] }): ReactNode {
  return (
    <Table
      label="History"
      rows={history}
      rowKey={(entry) => entry.key}
      empty={null}
      columns={[
        { header: 'Event', cell: (entry) => <span className="font-semibold">{entry.what}</span> },
        { header: 'Reference', cell: (entry) => entry.detail || null },
        { header: 'When', cell: (entry) => <When date={entry.at} hasTime /> },
        {
          header: 'Amount',
          kind: 'number',
          cell: ({ amount, currency }) => amount !== null && formatReceived(amount, currency),
        },
      ]}
    />
  );
}

export default async function OrderPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const order = await askAsStaff(getOrder, await params);
  const isOwner = (await currentStaff()).role === 'owner';
  const actions = isOwner && (await askAsStaff(getOrderActions, { id: order.id }));
  return (
    <>
      <PageHeader
        title={`Order ${shortId(order.id)}`}
        description={<OrderBadges order={order} />}
        back={{ label: 'Orders', href: '/admin/orders' }}
      >
        {order.status === 'paid' && order.email && (
          <div className="flex flex-wrap items-center gap-3 sm:flex-row-reverse">
            <Action
              call={resendOrderMail}
              input={{ id: order.id }}
              label="Resend mail"
              successMessage={
                order.isImported ? 'The key is on its way.' : 'The receipt and keys are on their way.'
              }
            />
          </div>
        )}
      </PageHeader>
      {order.hasOpenWithdrawal && (
        <Alert className="mb-4">
          The customer has withdrawn from this order.{' '}
          {isOwner && (
            <Link href={`/admin/problems?kind=withdrawals&q=${order.id}`} className="link">
              Deal with it under Problems
            </Link>
          )}
        </Alert>
      )}
      {order.flags.map((flag) => (
        <Alert key={flag} className="mb-4">
          {flag}
        </Alert>
      ))}
      {actions && <OrderDecision order={order} actions={actions} />}
      <div className="grid gap-8">
        <OrderFacts order={order} />
        {actions && <RefundAndCancel id={order.id} actions={actions} />}
        <OrderInvoices id={order.id} />
        <Section title="History">
          <OrderHistory history={order.history} />
        </Section>
      </div>
    </>
  );
}
