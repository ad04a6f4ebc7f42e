import type { ReactNode } from 'react';
import { Badge, type BadgeTone } from '@/components/admin/kit/badge';
import { Link } from '@/components/ui/link';
import type { Debt } from '@/lib/contract/partners/payouts';
import type { PartnerStatus } from '@/lib/domain/partners/partner';

const STATUSES: Record<PartnerStatus, [string, BadgeTone]> = {
  applied: ['Applied', 'warning'],
  approved: ['Approved', 'success'],
  declined: ['Declined', 'neutral'],
  suspended: ['Suspended', 'danger'],
  erased: ['Erased', 'neutral'],
};

export function StatusBadge({ status }: { status: PartnerStatus }): ReactNode {
  const [label, tone] = STATUSES[status];
  return <Badge tone={tone}>{label}</Badge>;
}

export const nameOf = ({ firstName, lastName, status }: Debt['partner']): string =>
  status === 'erased' ? 'Erased partner' : `${firstName} ${lastName}`;

export function PartnerLink({ partner, detail }: { partner: Debt['partner']; detail: string }): ReactNode {
  return (
    <Link href={`/admin/partners/${partner.id}`} className="group block min-h-11 content-center leading-snug">
      <span className="block font-semibold group-hover:underline">{nameOf(partner)}</span>{' '}
      <span className="text-ink-muted block text-sm">{detail}</span>
    </Link>
  );
}
