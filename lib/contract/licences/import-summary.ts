import { countOf } from '@/lib/domain/count-of';
import type { ImportReport } from './key-import';

export type ImportNoun = 'key' | 'subscription';

export const newCountIn = (report: ImportReport): number =>
  'newKeys' in report ? report.newKeys + report.changedKeys : report.newSubscriptions;

/** Describes an import's outcome, for both the admin and the command line. */
export function summariseImport(report: ImportReport): string {
  const { isApplied, unchanged, errorCount, errors, skipped } = report;
  const noun = 'newKeys' in report ? 'key' : 'subscription';
  if (errorCount > 0) {
    const shown = errors.length < errorCount ? ` The first ${errors.length} are listed.` : '';
    return `The file has ${countOf(errorCount, 'error')}, so nothing was imported.${shown}`;
  }
  const count = newCountIn(report);
  return [
    count === 0 && 'There is nothing new to import.',
    count > 0 && `${isApplied ? 'Imported' : 'Ready to import'} ${countOf(count, noun)}.`,
    unchanged > 0 && `Skipped ${countOf(unchanged, noun)} that the shop already has.`,
    skipped.length > 0 && `Skipped ${countOf(skipped.length, 'row')} that cannot be imported.`,
  ]
    .filter(Boolean)
    .join(' ');
}
