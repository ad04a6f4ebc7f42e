import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DownloadLink } from '@/components/admin/kit/download-link';
import { EmptyState } from '@/components/admin/kit/empty-state';
import { PageHeader } from '@/components/admin/kit/page-header';
import { Pager } from '@/components/admin/kit/pager';
import { Table } from '@/components/admin/kit/table';
import { BALANCE_COLUMNS, MarkPaidButton } from '@/components/admin/partners/balance-columns';
import { nameOf, PartnerLink } from '@/components/admin/partners/partner-status';
import { fileUrl } from '@/lib/browser/admin';
import { exportDebts, listDebts, type Debt } from '@/lib/contract/partners/payouts';
import { readListQuery, type ListPageProps } from '@/lib/domain/admin/list-query';
import { askAsStaff } from '@/lib/storefront/admin/session';

export const metadata: Metadata = { title: 'Commission owed' };

export default async function OwedPage(props: ListPageProps): Promise<ReactNode> {
  const { query } = await readListQuery(props);
  const { rows, next } = await askAsStaff(listDebts, { after: query.after });
  return (
    <>
      <PageHeader
        title="Commission owed"
        back={{ label: 'Partners', href: '/admin/partners' }}
        description="Export it, send the money yourself, then mark each sum paid. A sum below zero was taken back after its payout: it is not exported, and comes off that partner’s next commission."
      >
        <DownloadLink href={fileUrl(exportDebts, {})}>Export CSV</DownloadLink>
      </PageHeader>
      <Table<Debt>
        label="Commission owed"
        rows={rows}
        rowKey={({ partner, currency }) => `${partner.id}${currency}`}
        columns={[
          {
            header: 'Partner',
            cell: ({ partner }) => <PartnerLink partner={partner} detail={partner.payoutEmail} />,
          },
          { header: 'Level', cell: ({ level }) => level },
          ...BALANCE_COLUMNS,
          {
            header: 'Actions',
            kind: 'actions',
            cell: ({ partner, ...balance }) => (
              <MarkPaidButton partnerId={partner.id} name={nameOf(partner)} balance={balance} />
            ),
          },
        ]}
        empty={
          <EmptyState icon="wallet" title="Nothing is owed">
            A partner’s commission shows here until you mark it paid.
          </EmptyState>
        }
      />
      <Pager query={query} next={next} isAlphabetical />
    </>
  );
}
