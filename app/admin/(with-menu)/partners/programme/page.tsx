import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PageHeader } from '@/components/admin/kit/page-header';
import { ProgrammeForm } from '@/components/admin/partners/programme-form';
import { Alert } from '@/components/ui/alert';
import { getProgramme } from '@/lib/contract/partners/programme';
import { inWords } from '@/lib/domain/site/placeholders';
import { askAsStaff } from '@/lib/storefront/admin/session';

export const metadata: Metadata = { title: 'Programme and tiers' };

export default async function ProgrammePage(): Promise<ReactNode> {
  const saved = await askAsStaff(getProgramme, {});
  const missing = saved.programme.isOn ? saved.missingSections.map((name) => `‘${name}’`) : [];
  return (
    <>
      <PageHeader
        title="Programme and tiers"
        back={{ label: 'Partners', href: '/admin/partners' }}
        description="The Partners page shows these tiers. A change applies to sales from then on: earlier ones keep the terms that they were made under."
      />
      <Alert tone="info" className="mb-6 max-w-2xl">
        {missing.length > 0 &&
          `Your Partners page lacks ${inWords(missing, 'and')}. Under Pages, open it and use Add a section.`}
      </Alert>
      <ProgrammeForm {...saved} />
    </>
  );
}
