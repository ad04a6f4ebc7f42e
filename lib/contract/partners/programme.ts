import { z } from 'zod';
import { programmeSchema } from '@/lib/domain/site/partner-programme';
import { defineExtension } from '../platform/extension';
import { seen, version } from '../platform/versions';

const adminProgramme = z.object({
  programme: programmeSchema,
  version,
  /** The names of the programme's sections that the published Partners page lacks. */
  missingSections: z.array(z.string()),
});
export type AdminProgramme = z.output<typeof adminProgramme>;

export const getProgramme = defineExtension({
  name: 'partners/programme',
  access: 'owner',
  isRead: true,
  input: z.object({}),
  output: adminProgramme,
});

export const saveProgramme = defineExtension({
  name: 'partners/save-programme',
  access: 'owner',
  input: programmeSchema.extend({ seen }),
  output: adminProgramme,
});
