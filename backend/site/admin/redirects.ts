import { and, eq, inArray, sql } from 'drizzle-orm';
import { deleteRedirect, listRedirects, saveRedirect } from '@/lib/contract/site/redirects';
import { isFolder, sourcesWithFolders, targetFor } from '@/lib/domain/redirects/folders';
import { isOwnPath } from '@/lib/domain/redirects/own-paths';
import { LONGEST_SOURCE, PAGE_KEYS, parseUrl, sourcesFor, toSource } from '@/lib/domain/redirects/source';
import { Refusal } from '@/lib/domain/refusal';
import { urlMap } from '@/lib/domain/site/url-map';
import { hasSlug, readRedirects, setRedirect, type Destination } from '../../blog/posts/redirects';
import { refreshBlog } from '../../blog/posts/refresh';
import { categories, posts, redirects } from '../../blog/posts/tables';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import { refuseUnseenChange, versionOf } from '../../platform/http/versions';
import { readPageByOffset } from '../../platform/lists/read-page';
import { containsWords } from '../../platform/lists/search';
import { lockSite } from '../urls/claim';
import { readWholeSite } from '../urls/read-site';

/** Finds the post, help article or category at this path. */
export async function pageAt(
  { db }: Backend,
  source: string,
  drafts = false,
): Promise<Destination | undefined> {
  const [, folder, slug = ''] = /^\/(blog|help|categories)\/([^/?]+)$/.exec(source) ?? [];
  if (!folder) return;
  const [page] =
    folder !== 'categories'
      ? await db
          .select({ postId: posts.id })
          .from(posts)
          .where(
            and(
              hasSlug(slug, folder === 'help' ? 'help' : 'post'),
              drafts ? undefined : eq(posts.status, 'published'),
            ),
          )
      : await db.select({ categoryId: categories.id }).from(categories).where(eq(categories.slug, slug));
  return page;
}

async function checkedSource(backend: Backend, typed: string): Promise<string> {
  const refusal = (message: string, status?: number): Refusal => Refusal.ofField('source', message, status);
  const source = toSource(typed);
  const [path = '', query] = source.split('?');
  if (source.length > LONGEST_SOURCE) throw refusal('The old URL is too long.');
  if (source.includes('*') && !/^[^*?]+\/\*$/.test(source))
    throw refusal('A * can only follow the name of a folder, at the end, as in /docs/*.');
  // `proxy.ts` performs the redirects, and it does not run on the site's fixed routes, so those cannot be
  // redirected. The exceptions are `/` and `/blog` with a query string.
  const isReached = query ? ['/', '/blog'].includes(path) || !isOwnPath(path) : !isOwnPath(path);
  if (!query && parseUrl(typed).search) {
    throw refusal(`Leave out the part from the ? on. Only ${PAGE_KEYS.join(', ')} can tell old pages apart.`);
  }
  if (
    !isReached ||
    (await pageAt(backend, path)) ||
    (!query && urlMap(await readWholeSite(backend)).has(path))
  )
    throw refusal(`${path} is a page of this site, so it cannot lead elsewhere.`, 409);
  if (await backend.db.$count(redirects, eq(redirects.source, source)))
    throw refusal(`${source} already has a redirect. Edit that one.`, 409);
  return source;
}

/**
 * The loop check gives up after this many URLs and reports a loop. A wildcard redirect can lengthen a path on
 * every hop, so a chain can be endless without ever repeating a URL.
 */
const MOST_URLS_REACHED = 100;

/**
 * Returns the URLs from which the loop check starts. Usually that is only `source`. If `target` has a
 * wildcard, where the redirect leads depends on the requested URL. The list then also includes each URL that
 * another redirect leads to and that `source` matches.
 */
async function entrancesOf(backend: Backend, source: string, target: string): Promise<string[]> {
  if (!isFolder(target)) return [source];
  const incoming = await readRedirects(
    backend,
    sql`starts_with(lower(${redirects.target}), ${source.slice(0, -2)})`,
  );
  const urls = new Set([source, ...incoming.map((redirect) => redirect.target)]);
  return [...urls].filter((url) => sourcesWithFolders(url).includes(source));
}

/**
 * Refuses a redirect that would form a loop. It follows every redirect that matches a URL, not only the most
 * specific one. If staff later delete that one, a broader redirect takes over and must not loop either.
 */
async function refuseLoop(backend: Backend, source: string, target: string): Promise<void> {
  const pages = urlMap(await readWholeSite(backend));
  for (const entrance of await entrancesOf(backend, source, target)) {
    const reached = new Set([targetFor(entrance, { source, target })]);
    for (const url of reached) {
      if (!url.startsWith('/') || (await pageAt(backend, toSource(url)))) continue;
      // A folder may redirect to a page inside itself, such as its index.
      const sources = pages.has(toSource(url)) ? sourcesFor(url) : sourcesWithFolders(url);
      if (sources.includes(source) || reached.size > MOST_URLS_REACHED)
        throw Refusal.ofField(
          'target',
          `That leads back to ${source}, so visitors would go round in circles.`,
        );
      for (const next of await readRedirects(backend, inArray(redirects.source, sources)))
        reached.add(targetFor(url, next));
    }
  }
}

/** Converts a full URL on this site to a path, so that the redirect survives a change of domain. */
function withoutOwnSite({ settings }: Backend, typed: string): string {
  const url = new URL(typed, settings.SITE_URL);
  const isOwn = url.hostname === new URL(settings.SITE_URL).hostname;
  return isOwn ? url.pathname.replace(/^\/+/, '/') + url.search + url.hash : url.href;
}

/**
 * Locks the site, so that two people cannot each save one half of a redirect loop. Then throws if the
 * redirect has changed since the version that the staff member had on screen (`seen`).
 */
async function lockUnchanged(backend: Backend, source?: string, seen?: string): Promise<void> {
  await lockSite(backend);
  if (!source || !seen) return;
  const [stored] = await readRedirects(backend, eq(redirects.source, source));
  if (!stored) throw new Refusal('This redirect has been deleted, or its old URL changed.', 404);
  refuseUnseenChange(seen, versionOf(stored.target), 'This redirect');
}

export const redirectHandlers = [
  implement(listRedirects, async ({ q: search, after }, backend) => {
    const text = sql`' ' || concat_ws(' ', ${redirects.source}, ${redirects.target}, case ${posts.kind} when 'help' then '/help/' else '/blog/' end || ${posts.slug}, '/categories/' || ${categories.slug})`;
    const matches = containsWords(text, /^(\/|https?:)/.test(search) ? toSource(search) : search);
    const page = await readPageByOffset(after, (range) => readRedirects(backend, matches, range));
    const pages = urlMap(await readWholeSite(backend));
    const rows = page.rows.map(async ({ source, target, isLive }) => {
      const isCovered = pages.has(source) || (await pageAt(backend, source));
      return {
        id: source,
        source,
        target,
        version: versionOf(target),
        pause: isCovered ? 'A page is at this URL' : isLive ? null : 'Not published',
      };
    });
    return { rows: await Promise.all(rows), next: page.next };
  }),

  implement(saveRedirect, ({ replaces, seen, ...typed }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      await lockUnchanged(backend, replaces, seen);
      if (replaces) await backend.db.delete(redirects).where(eq(redirects.source, replaces));
      const source = await checkedSource(backend, typed.source);
      const target = withoutOwnSite(backend, typed.target);
      if (isFolder(target) && !isFolder(source))
        throw Refusal.ofField('target', 'The new URL can end in /* only if the old URL does too.');
      await refuseLoop(backend, source, target);
      const page = /^\/[^?#]*$/.test(target) && (await pageAt(backend, toSource(target), true));
      await setRedirect(backend, typed.source, page || { target });
      await refreshBlog(backend);
      await logStaffAction(
        backend,
        caller,
        `${replaces ? 'Changed' : 'Added'} redirect`,
        `${source} to ${target}`,
      );
      return {};
    }),
  ),

  implement(deleteRedirect, ({ source, seen }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      await lockUnchanged(backend, source, seen);
      const [deleted] = await backend.db.delete(redirects).where(eq(redirects.source, source)).returning();
      if (!deleted) return {};
      await refreshBlog(backend);
      await logStaffAction(backend, caller, 'Deleted redirect', source);
      return {};
    }),
  ),
];
