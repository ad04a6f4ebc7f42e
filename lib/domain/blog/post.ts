/** Eleven posts fill a list page: one large card, then five rows of two. */
export const POSTS_PER_PAGE = 11;
export const RELATED_POSTS = 3;
export const COMMENTS_PER_PAGE = 50;

/**
 * A post's HTML must stay within these limits. The time to parse and sanitise it grows steeply with its tags,
 * depth and attributes.
 */
export const BODY_LIMITS = { characters: 1_000_000, tags: 20_000, depth: 100, attributes: 100 } as const;
/**
 * A post that exceeds these limits is truncated when it is displayed. They allow more characters than
 * `BODY_LIMITS`, because posts from a vendor's own API server were never validated and may embed pictures as
 * data URLs.
 */
export const SHOWN_LIMITS = { ...BODY_LIMITS, characters: 5_000_000 } as const;

/** A post is either a blog post or a help article. Both use the same table, editor and search. */
export const POST_KINDS = ['post', 'help'] as const;
export type PostKind = (typeof POST_KINDS)[number];

export const POST_NOUNS = { post: 'post', help: 'help article' } as const;

export interface Category {
  name: string;
  slug: string;
}

export interface Ad {
  url: string;
  image: string;
  text: string;
}

/**
 * The fields of a post that a list displays. Dates are ISO strings, or null if the API sent a date that could
 * not be parsed.
 */
export interface PostCard {
  slug: string;
  title: string;
  excerpt: string;
  image: string;
  imageAlt: string;
  publishedAt: string | null;
  /** A BCP 47 tag. A V1-only host sends none, and its posts count as being in the site's language. */
  language?: string;
  /**
   * The post's id in the RSS feed. It is either a URI, which the feed uses unchanged, or an earlier slug,
   * which the feed converts to a URL. If there is no guid, the feed uses the post's current URL.
   */
  guid?: string | null;
}

export interface Post extends Omit<PostCard, 'excerpt' | 'guid'> {
  id: string;
  /** The default is 'post'. */
  kind?: PostKind;
  /** This HTML is not sanitised. Pass it through `renderBody` before displaying it. */
  html: string;
  author: string;
  tags: string[];
  categories: Category[];
  imageTitle: string;
  socialImage: string;
  seoTitle: string;
  seoDescription: string;
  seoKeywords: string;
  isIndexable: boolean;
  updatedAt: string | null;
}

/** A help article displays none of these fields, even if it has values from its time as a blog post. */
export const NOT_IN_HELP: Pick<Post, 'author' | 'tags' | 'categories' | 'publishedAt' | 'updatedAt'> = {
  author: '',
  tags: [],
  categories: [],
  publishedAt: null,
  updatedAt: null,
};

export interface PostQuery {
  page: number;
  category?: string;
  search?: string;
  tag?: string;
}

export interface PostPage {
  cards: PostCard[];
  /** The number of matching posts across all pages. */
  total: number;
}

export interface IndexablePost {
  slug: string;
  updatedAt: string | null;
}

export interface PostComment {
  name: string;
  text: string;
  postedAt: string | null;
}

/**
 * The storefront reads published posts through this interface, from either our backend or a vendor's own
 * older API server.
 */
export interface PostSource {
  /** Lists posts, newest first. In a search, posts whose titles match come before the rest. */
  list(query: PostQuery): Promise<PostPage>;
  /** Returns the post with exactly this slug, without following redirects. */
  find(slug: string): Promise<Post | null>;
  /** Returns the slug that `slug` redirects to, or null. */
  follow(slug: string): Promise<string | null>;
  related(post: Post): Promise<PostCard[]>;
  indexable(): Promise<IndexablePost[]>;
  /**
   * Lists the categories for menus and the sitemap. Our backend leaves out those with no published post,
   * because an empty page looks unfinished.
   */
  listedCategories(): Promise<Category[]>;
}

export function pageCount(total: number, perPage = POSTS_PER_PAGE): number {
  return Math.max(1, Math.ceil(total / perPage));
}

export function splitTags(tags: string): string[] {
  return [...new Set(tags.split(',').map((tag) => tag.trim()))].filter(Boolean);
}
