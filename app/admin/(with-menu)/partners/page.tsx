import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { When } from '@/components/admin/kit/cells';
import { ListView } from '@/components/admin/kit/list-view';
import { PageHeader } from '@/components/admin/kit/page-header';
import { PartnerLink, StatusBadge } from '@/components/admin/partners/partner-status';
import { ButtonLink } from '@/components/ui/button';
import { listPartners } from '@/lib/contract/partners/calls';
import { getProgramme } from '@/lib/contract/partners/programme';
import type { ListPageProps } from '@/lib/domain/admin/list-query';
import { askAsStaff } from '@/lib/storefront/admin/session';

export const metadata: Metadata = { title: 'Partners' };

export default async function PartnersPage({ searchParams }: ListPageProps): Promise<ReactNode> {
  const { isOn } = (await askAsStaff(getProgramme, {})).programme;
  return (
    <>
      <PageHeader
        title="Partners"
        description={
          isOn
            ? 'Open an application to approve it. The partner is then mailed a link and a private statement.'
            : 'The programme is switched off: its page is gone, and new sales earn nothing.'
        }
      >
        <ButtonLink variant="outline" href="/admin/partners/programme">
          Programme and tiers
        </ButtonLink>
        <ButtonLink variant="ink" href="/admin/partners/owed">
          Commission owed
        </ButtonLink>
      </PageHeader>
      <ListView
        searchParams={searchParams}
        list={listPartners}
        label="Partners"
        filter={{
          name: 'status',
          label: 'Status',
          options: {
            '': 'All',
            applied: 'Applied',
            approved: 'Approved',
            suspended: 'Suspended',
            declined: 'Declined',
          },
        }}
        columns={[
          { header: 'Name', cell: (partner) => <PartnerLink partner={partner} detail={partner.email} /> },
          {
            header: 'Website or business',
            cell: ({ business }) => business && <span className="wrap-anywhere">{business}</span>,
          },
          { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
          { header: 'Applied', cell: ({ createdAt }) => <When date={createdAt} /> },
        ]}
        empty={{ icon: 'globe', text: 'Each application on the Partners page adds a row here.' }}
      />
    </>
  );
}
