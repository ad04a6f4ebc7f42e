import { inArray, sql } from 'drizzle-orm';
import { toSlug } from '@/lib/domain/blog/slug';
import { isOwnPath } from '@/lib/domain/redirects/own-paths';
import { toSource } from '@/lib/domain/redirects/source';
import { Refusal } from '@/lib/domain/refusal';
import { termsPath, uninstallPath } from '@/lib/domain/site/paths';
import { pathsOfProduct } from '@/lib/domain/site/url-map';
import { readRedirects, redirectInTheWay, removeRedirect, setRedirect } from '../../blog/posts/redirects';
import { redirects } from '../../blog/posts/tables';
import { readProducts } from '../../catalogue/products/products';
import type { Backend } from '../../platform/backend';
import { readBrand } from '../../platform/brand';
import { pages } from '../pages/tables';

/**
 * No page may use these slugs. Each is the first segment of other URLs on this site or an old blog, so a page
 * there would confuse visitors and crawlers.
 */
const FOLDERS = [
  'api',
  'art',
  'media',
  'download',
  'preview',
  'receipts',
  'forms',
  'categories',
  'product',
  'updates',
  'feed',
];

/**
 * Takes a lock that makes changes to the site run one at a time, so that two cannot claim the same URL. Call
 * this first in the transaction.
 */
export async function lockSite({ db }: Backend): Promise<void> {
  await db.execute(sql`lock table ${redirects} in share row exclusive mode`);
}

/**
 * Maps each path that is in use or reserved to a description of what uses it. Draft products and scheduled
 * pages are included.
 */
async function holders(backend: Backend): Promise<Map<string, string>> {
  const { slug } = await readBrand(backend);
  const landingPages = await backend.db.select({ slug: pages.slug }).from(pages);
  const ofProducts = (await readProducts(backend)).flatMap(({ listing }) =>
    Object.values(pathsOfProduct(listing)).map((path): [string, string] => [
      path,
      `the product ${listing.name}`,
    ]),
  );
  return new Map([
    ...[termsPath(slug), uninstallPath(slug)].map((path): [string, string] => [
      path,
      "the company's own page",
    ]),
    ...landingPages
      .filter((page) => page.slug)
      .map((page): [string, string] => [`/${page.slug}`, 'another page']),
    ...ofProducts,
  ]);
}

/**
 * Throws a validation error on `field` if the site already uses or redirects any of `paths`. `ownPaths` are
 * the current URLs of the page or product that is moving. A path that redirects to one of `ownPaths` counts
 * as free, so that the page can return to a URL that it had before.
 */
export async function refuseTakenPaths(
  backend: Backend,
  field: string,
  paths: string[],
  ownPaths: string[],
): Promise<void> {
  const held = await holders(backend);
  for (const path of paths) {
    const holder = isOwnPath(path) || FOLDERS.includes(path.slice(1)) ? 'the site itself' : held.get(path);
    if (holder) throw Refusal.ofField(field, `The URL ${path} is taken by ${holder}. Choose another.`, 409);
  }
  const existing = await readRedirects(backend, inArray(redirects.source, paths.map(toSource)));
  const foreign = existing.find(({ target }) => !ownPaths.includes(target));
  if (foreign) throw redirectInTheWay(field, foreign.source);
}

/** Returns the typed slug in normalised form, or a slug made from `name` if none was typed. */
export function chooseSlug(field: string, typed: string, name: string): string {
  const slug = toSlug(typed || name);
  if (!slug) throw Refusal.ofField(field, 'Type a slug of letters and digits, with hyphens between words.');
  return slug;
}

/**
 * Redirects `from` to `to`, and updates the redirects that pointed to `from`. Any redirect from `to` is
 * removed, because moving a page back would otherwise create a loop.
 */
export async function moveUrl(backend: Backend, from: string, to: string): Promise<void> {
  if (from === to) return;
  await removeRedirect(backend, to);
  await backend.db
    .update(redirects)
    .set({ target: to })
    .where(sql`${redirects.target} = ${from}`);
  // A path with its own route in `app/` needs no stored redirect, because that route does the redirecting.
  if (!isOwnPath(from)) await setRedirect(backend, from, { target: to });
}
