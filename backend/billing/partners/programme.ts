import { getProgramme, saveProgramme, type AdminProgramme } from '@/lib/contract/partners/programme';
import { infoOf, refuseFaults } from '@/lib/domain/admin/fields';
import { tierTable } from '@/lib/domain/partners/tiers';
import { BUILT_IN_PATHS } from '@/lib/domain/site/page';
import { findProgrammeFaults } from '@/lib/domain/site/partner-programme';
import { PARTNER_SECTIONS, schemaOfSection } from '@/lib/domain/site/sections';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import { refuseUnseenChange, versionOf } from '../../platform/http/versions';
import { programmeChoice } from '../../site/pages/partner-programme';
import { publishedPage } from '../../site/pages/published';
import { lockSite } from '../../site/urls/claim';
import { refreshSite } from '../../site/urls/read-site';

async function adminProgramme(backend: Backend): Promise<AdminProgramme> {
  const programme = await programmeChoice.read(backend.db);
  const shown = (await publishedPage(backend, 'partners'))?.sections ?? [];
  const missing = PARTNER_SECTIONS.filter((wanted) => !shown.some(({ kind }) => kind === wanted));
  return {
    programme,
    version: versionOf(programme),
    missingSections: missing.map((kind) => infoOf(schemaOfSection(kind)).label),
  };
}

export const programmeCalls = [
  implement(getProgramme, (_input, backend) => adminProgramme(backend)),

  implement(saveProgramme, ({ seen, ...programme }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      await lockSite(backend);
      refuseUnseenChange(seen, versionOf(await programmeChoice.read(backend.db)), 'The programme');
      refuseFaults(findProgrammeFaults(programme));
      await programmeChoice.save(backend.db, programme);
      const tiers = tierTable(programme).rows.map(([, sales, percent]) => `${sales}: ${percent}`);
      const subject = programme.isOn ? `${tiers.join('; ')} (${programme.currency})` : 'Switched off';
      await logStaffAction(backend, caller, 'Changed the partner programme', subject);
      await refreshSite(backend, programme.isOn ? [BUILT_IN_PATHS.partners] : []);
      return adminProgramme(backend);
    }),
  ),
];
