import { countOf } from '@/lib/domain/count-of';
import { NOT_CHOSEN, type HelpChoices, type ImportReport } from './calls';

export function summariseImport({ state, total, handled, added, copying }: ImportReport): string {
  if (copying && state === 'stopped') return 'Copying the pictures stopped. Copy them again to finish.';
  if (copying)
    return copying.total
      ? `Copying pictures: ${copying.handled} of ${copying.total}`
      : 'Looking through the posts for pictures';
  const progress = `${handled.toLocaleString('en-AU')} of ${countOf(total, 'post')}`;
  if (state === 'running') return `Importing: ${progress}`;
  const articles = added.helpArticles ? `${countOf(added.helpArticles, 'help article')}, ` : '';
  const additions = `Added ${countOf(added.published, 'published post')}, ${articles}${countOf(added.drafts, 'draft')}, ${countOf(added.categories, 'category', 'categories')} and ${countOf(added.comments, 'comment')}.`;
  if (state === 'done') return additions;
  return `The import stopped after ${progress}. ${additions} Import the same file again to finish.`;
}

/**
 * Returns a message that suggests importing skipped pages and documentation as help articles, or null if none
 * were skipped. `how` holds the words that the message uses for including each kind, such as the name of a
 * command-line option.
 */
export function offerHelpArticles(
  { notes }: ImportReport,
  how: Record<keyof HelpChoices, string>,
): string | null {
  const skipped = (['docs', 'pages'] as const).flatMap((choice) => {
    const note = notes.find(({ reason }) => reason === NOT_CHOSEN[choice]);
    return note
      ? { choice, what: countOf(note.count, choice === 'docs' ? 'documentation article' : 'page') }
      : [];
  });
  if (skipped.length === 0) return null;
  return `To bring in ${skipped.map(({ what }) => what).join(' and ')} as help articles, import the file again with ${skipped.map(({ choice }) => how[choice]).join(' and ')}.`;
}

export function fractionDone(report: ImportReport): number {
  const { handled, total } = report.copying ?? report;
  return handled / (total || 1);
}

export function summarisePictures({ copied, left }: { copied: number; left: number }): string {
  const done = copied > 0 ? `${countOf(copied, 'picture')} copied here. ` : '';
  return (
    done +
    (left > 0
      ? `${countOf(left, 'picture still needs', 'pictures still need')} the old site.`
      : 'No picture needs the old site.')
  );
}

export function listExamples({ count, examples }: ImportReport['notes'][number]): string[] {
  return count > examples.length ? [...examples, `and ${count - examples.length} more`] : examples;
}
