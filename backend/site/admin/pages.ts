import { and, eq, lte } from 'drizzle-orm';
import { BUILT_IN_PAGES } from '@/lib/content/starting-point/pages';
import { createPage, listAdminPages, pageCalls } from '@/lib/contract/site/pages';
import { Refusal } from '@/lib/domain/refusal';
import { BUILT_IN_PATHS, refusePageGaps, type Page } from '@/lib/domain/site/page';
import { takesSections } from '@/lib/domain/site/sections';
import { claimAbandonedDraft } from '../../blog/drafting/abandoned';
import { draftHandlers } from '../../blog/drafting/handlers';
import { afterPublishing, afterUnpublishing } from '../../blog/drafting/publication';
import { publishHandler } from '../../blog/drafting/publish';
import { openWorkingCopy, stateOf, storeDraft } from '../../blog/drafting/working-copy';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import { readBrand } from '../../platform/brand';
import { onlyRow } from '../../platform/database/rows';
import { implement } from '../../platform/http/extensions';
import { pages } from '../pages/tables';
import { chooseSlug, lockSite, moveUrl, refuseTakenPaths } from '../urls/claim';
import { refreshSite } from '../urls/read-site';
import { contentToPublish } from './legal-promises';
import { pageKind } from './page-kind';
import { listPages } from './page-list';

type PageRow = typeof pages.$inferSelect;

/** Refuses a draft that would change a page's kind, such as one that turns the Store into a text document. */
function refuseOtherKind({ key }: PageRow, { sections }: Page): void {
  const builtIn = key && BUILT_IN_PAGES[key].page.sections;
  const isSameKind =
    !builtIn || takesSections(builtIn) ? takesSections(sections) : sections[0]?.kind === builtIn[0]?.kind;
  if (!isSameKind) throw new Refusal('This page cannot open with that kind of section.');
}

async function claimSlug(backend: Backend, row: PageRow, draft: Page): Promise<string> {
  const slug = chooseSlug('slug', draft.slug, draft.title);
  if (slug === row.slug) return slug;
  await lockSite(backend);
  await refuseTakenPaths(backend, 'slug', [`/${slug}`], row.slug ? [`/${row.slug}`] : []);
  if (pageKind.liveUrlOf(row).wasPublic) await moveUrl(backend, `/${row.slug}`, `/${slug}`);
  return slug;
}

async function openLandingPage(
  backend: Backend,
  id: number,
): ReturnType<typeof openWorkingCopy<PageRow, Page>> {
  const copy = await openWorkingCopy(backend, pageKind, id);
  if (copy.row.key) throw new Refusal('Every shop has this page, so it cannot be taken down.');
  return copy;
}

/**
 * Publishes the scheduled pages that are due. A single UPDATE claims them, so two backends never publish the
 * same page.
 */
export function publishDuePages(outer: Backend): Promise<void> {
  return inTransaction(outer, async (backend) => {
    const now = new Date();
    const due = await backend.db
      .update(pages)
      .set({ status: 'published', updatedAt: now })
      .where(and(eq(pages.status, 'scheduled'), lte(pages.publishAt, now)))
      .returning({ slug: pages.slug });
    if (due.length > 0)
      await refreshSite(
        backend,
        due.slice(0, 10).map(({ slug }) => `/${slug}`),
      );
  });
}

export const pageHandlers = [
  implement(listAdminPages, (_input, backend) => listPages(backend)),
  ...draftHandlers(pageKind),

  implement(createPage, (_input, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const abandoned = await claimAbandonedDraft(backend, pageKind.tables, caller.name);
      if (abandoned) return abandoned;
      const page = onlyRow(await backend.db.insert(pages).values({}).returning({ id: pages.id }));
      const { saved } = await openWorkingCopy(backend, pageKind, page.id);
      await storeDraft(backend, pageKind.tables, { ...saved, hasChanges: true, savedBy: caller.name });
      return page;
    }),
  ),

  publishHandler(pageKind, async (backend, { row, saved }, { when }) => {
    refuseOtherKind(row, saved.draft);
    refusePageGaps(saved.draft);
    const updatedAt = new Date();
    const publication = afterPublishing(row, row.key ? 'now' : when, updatedAt);
    const slug = row.key ? null : await claimSlug(backend, row, saved.draft);
    const draft = { ...saved.draft, slug: slug ?? '' };
    const content = contentToPublish(row.key, draft, (await readBrand(backend)).promises);
    const changes = { ...publication, slug, content, updatedAt };
    await backend.db.update(pages).set(changes).where(eq(pages.id, row.id));
    if (changes.status === 'published')
      await refreshSite(backend, [row.key ? (BUILT_IN_PATHS[row.key] ?? '/') : `/${slug}`]);
    return { row: { ...row, ...changes }, draft };
  }),

  implement(pageCalls.unpublish, ({ id }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const { row, saved } = await openLandingPage(backend, id);
      const changes = afterUnpublishing(row);
      await backend.db.update(pages).set(changes).where(eq(pages.id, id));
      if (row.status === 'published') await refreshSite(backend);
      await logStaffAction(backend, caller, 'Unpublished page', saved.draft.title);
      return stateOf(pageKind, { row: { ...row, ...changes }, saved });
    }),
  ),

  implement(pageCalls.delete, ({ id }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const { row, saved } = await openLandingPage(backend, id);
      await backend.db.delete(pages).where(eq(pages.id, id));
      if (row.status === 'published') await refreshSite(backend);
      await logStaffAction(backend, caller, 'Deleted page', saved.draft.title || 'Untitled');
      return {};
    }),
  ),
];
