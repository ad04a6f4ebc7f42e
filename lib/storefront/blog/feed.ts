import 'server-only';
import { Feed, type Extension } from 'feed';
import { BLOG_PATH, FEED_PATH, postPath } from '@/lib/domain/blog/paths';
import type { PostCard } from '@/lib/domain/blog/post';
import { escapeHtml } from '@/lib/domain/escape-html';
import { SITE_LANGUAGE } from '@/lib/domain/language';
import type { Brand } from '@/lib/domain/site/brand';
import { absoluteUrl } from '@/lib/storefront/seo/metadata';

/**
 * Makes text safe for the feed. It replaces the characters that XML forbids, because a single one would
 * invalidate the whole feed. It also breaks up every ']]>', which would end a CDATA section, because the feed
 * library escapes only the first.
 */
const xmlText = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replaceAll(']]>', ']] >');

/**
 * Returns the guid of a post that was imported or has changed its slug. For other posts this returns
 * undefined, and the library uses the post's URL.
 */
function guidOf({ guid, slug }: PostCard): string | undefined {
  if (!guid || guid === slug) return undefined;
  return guid.includes(':') ? xmlText(guid) : absoluteUrl(postPath(guid));
}

const languageOf = (card?: PostCard): string => card?.language ?? SITE_LANGUAGE;

/** RSS has one language for the whole feed, so this returns the language that most of the posts are in. */
function mainLanguage(cards: PostCard[]): string {
  const uses = (card: PostCard): number =>
    cards.filter((other) => languageOf(other) === languageOf(card)).length;
  return languageOf(cards.toSorted((first, second) => uses(second) - uses(first))[0]);
}

/** Names one post's language with Dublin Core, because an RSS item has no element for it. */
function languageElement(card: PostCard): Extension {
  const namespace = { 'xmlns:dc': 'http://purl.org/dc/elements/1.1/' };
  return { name: 'dc:language', objects: { _attributes: namespace, _text: languageOf(card) } };
}

export function rssFeed(cards: PostCard[], brand: Brand): string {
  const dateOf = (card?: PostCard): Date => new Date(card?.publishedAt ?? 0);
  const language = mainLanguage(cards);
  const feed = new Feed({
    id: absoluteUrl(BLOG_PATH),
    link: absoluteUrl(BLOG_PATH),
    title: xmlText(`${brand.name} blog`),
    description: xmlText(brand.blog.description),
    language,
    copyright: brand.legalName,
    updated: dateOf(cards[0]),
    feedLinks: { rss: absoluteUrl(FEED_PATH) },
    generator: false,
  });
  for (const card of cards) {
    const link = absoluteUrl(postPath(card.slug));
    // The description is escaped because feed readers treat it as HTML.
    feed.addItem({
      title: xmlText(card.title),
      link,
      guid: guidOf(card),
      date: dateOf(card),
      description: escapeHtml(xmlText(card.excerpt)),
      extensions: languageOf(card) === language ? [] : [languageElement(card)],
    });
  }
  return feed.rss2();
}
