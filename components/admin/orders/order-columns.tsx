import type { ReactNode } from 'react';
import { Badge, type BadgeTone } from '@/components/admin/kit/badge';
import { Person, When } from '@/components/admin/kit/cells';
import type { Column } from '@/components/admin/kit/table';
import { Link } from '@/components/ui/link';
import type { OrderRow } from '@/lib/contract/orders/calls';
import { formatTotal } from '@/lib/domain/money/amount';
import { statusForStaff } from '@/lib/domain/orders/coupon-review';
import type { OrderStatus, RenewalStatus } from '@/lib/domain/orders/status';
import { shortId } from '@/lib/domain/orders/summary';
import { describeLines } from '@/lib/domain/pricing/cart';
import { getSettings } from '@/lib/node/settings/settings';

export const STATUS_NAMES: Record<OrderStatus, string> = {
  paid: 'Paid',
  held: 'Held',
  pending: 'Pending',
  unpaid: 'Unpaid',
  failed: 'Failed',
  refunded: 'Refunded',
  reversed: 'Reversed',
};

export const RENEWAL_NAMES: Record<RenewalStatus, string> = {
  none: 'Not started',
  active: 'Active',
  'past-due': 'Past due',
  suspended: 'Suspended',
  cancelled: 'Cancelled',
  ended: 'Ended',
};

const TONES: Partial<Record<OrderStatus, BadgeTone>> = {
  paid: 'success',
  held: 'warning',
  pending: 'warning',
  failed: 'danger',
  reversed: 'danger',
};

export function OrderBadges({ order }: { order: OrderRow }): ReactNode {
  const shown = statusForStaff(order);
  return (
    <span className="inline-flex flex-wrap gap-1 max-md:justify-end">
      {shown === 'refused' ? (
        <Badge>Refused</Badge>
      ) : (
        <Badge tone={TONES[shown]}>{STATUS_NAMES[shown]}</Badge>
      )}
      {order.subscriptions.some(({ status }) => status === 'past-due') && (
        <Badge tone="warning">{RENEWAL_NAMES['past-due']}</Badge>
      )}
      {order.flags.length > 0 && <Badge tone="danger">Flagged</Badge>}
      {order.mode !== getSettings().PAYMENT_MODE && <Badge tone="info">{order.mode} mode</Badge>}
    </span>
  );
}

export const ORDER_COLUMNS: Column<OrderRow>[] = [
  {
    header: 'Order',
    cell: ({ id, lines }) => (
      <Link
        href={`/admin/orders/${id}`}
        className="group block min-h-11 content-center leading-snug md:min-w-36"
      >
        <span className="block font-semibold group-hover:underline">Order {shortId(id)}</span>{' '}
        <span className="text-ink-muted block text-sm">{describeLines(lines)}</span>
      </Link>
    ),
  },
  {
    header: 'Customer',
    cell: (order) => <Person person={{ ...order, email: order.accountEmail ?? order.email }} />,
  },
  { header: 'Status', cell: (order) => <OrderBadges order={order} /> },
  { header: 'Date', cell: (order) => <When date={order.createdAt} /> },
  {
    header: 'Total',
    kind: 'number',
    cell: ({ total, currency }) => <span className="whitespace-nowrap">{formatTotal(total, currency)}</span>,
  },
];
