import 'server-only';
import DOMPurify from 'isomorphic-dompurify';
import { bodyProblem } from '@/lib/domain/blog/limits';
import { POST_ATTRIBUTES, POST_TAGS } from '@/lib/domain/blog/markup';
import { SHOWN_LIMITS } from '@/lib/domain/blog/post';
import { toPlainParagraphs } from '@/lib/domain/blog/text';
import { productInBlock } from '@/lib/domain/campaigns/product-block';
import { pictureWidths } from '@/lib/domain/pictures';
import { imageUrl } from '@/lib/storefront/v1/images';

const ALLOWED = {
  ALLOWED_TAGS: POST_TAGS,
  ALLOWED_ATTR: [...POST_ATTRIBUTES, 'name'],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
  SANITIZE_NAMED_PROPS: true,
};
/** DOMPurify's `SANITIZE_NAMED_PROPS` option adds this prefix to every id and name. */
const PREFIX = 'user-content-';

/**
 * Matches the ids that are safe without `PREFIX`. A browser exposes each element's id as a global variable,
 * so an id could clash with a global that the page's JavaScript uses. Three kinds of id are safe: a
 * lower-case word, a name like `Step_1`, and anything that is not a JavaScript identifier.
 */
const HARMLESS_ID = /^[a-z\d]+$|^[A-Z][a-z]+_|^\d|[^\w$]/;

function fragmentOf(link: Element): string {
  const fragment = link.getAttribute('href')?.slice(1) ?? '';
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/**
 * Keeps `#fragment` links working after the sanitiser has added `PREFIX` to every id. A harmless id loses the
 * prefix, so that links from other sites still work. Any other id keeps the prefix if the post links to it,
 * and those links are updated to match. The remaining ids are removed.
 */
function preserveLinkTargets(body: HTMLElement): void {
  for (const element of body.querySelectorAll('[name]')) {
    if (element.matches('a:not([id])')) element.id = element.getAttribute('name') ?? '';
    element.removeAttribute('name');
  }
  const links = [...body.querySelectorAll('a[href^="#"]')];
  const linked = new Set(links.map(fragmentOf));
  const prefixed = new Set<string>();
  for (const element of body.querySelectorAll('[id]')) {
    const id = element.id.slice(PREFIX.length);
    if (HARMLESS_ID.test(id) && !(id in body.ownerDocument)) element.id = id;
    else if (linked.has(id)) prefixed.add(id);
    else element.removeAttribute('id');
  }
  for (const link of links)
    if (prefixed.has(fragmentOf(link))) link.setAttribute('href', `#${PREFIX}${fragmentOf(link)}`);
}

function fitToPage(body: HTMLElement): void {
  const all = (selector: string): NodeListOf<Element> => body.querySelectorAll(selector);
  const create = (tag: string): HTMLElement => body.ownerDocument.createElement(tag);

  // Each h1 becomes an h2, because the post's title must be the page's only h1.
  for (const heading of all('h1')) {
    const lower = create('h2');
    for (const { name, value } of heading.attributes) lower.setAttribute(name, value);
    lower.append(...heading.childNodes);
    heading.replaceWith(lower);
  }
  for (const image of all('img')) {
    const named = image.getAttribute('src') ?? '';
    const source = /^data:image\/(png|jpeg|gif|webp);/.test(named) ? named : imageUrl(named);
    if (!source) image.remove();
    image.setAttribute('src', source);
    image.setAttribute('alt', image.getAttribute('alt') ?? '');
    image.setAttribute('loading', 'lazy');
    const widths = pictureWidths(source, Number(image.getAttribute('width')) || undefined);
    if (!widths) continue;
    image.setAttribute('srcset', widths);
    image.setAttribute('sizes', '(min-width: 45rem) 42rem, calc(100vw - 2.5rem)');
  }
  for (const player of all('audio, video')) {
    player.setAttribute('controls', '');
    player.setAttribute('preload', 'none');
  }
  // Tables and code blocks scroll sideways on a phone, so they are made focusable for keyboard users.
  for (const table of all('table')) {
    const scroller = create('div');
    scroller.className = 'table-scroller';
    table.replaceWith(scroller);
    scroller.append(table);
  }
  for (const scroller of all('.table-scroller, pre')) scroller.setAttribute('tabindex', '0');
}

/**
 * Matches the placeholder for a product block. A post cannot forge one: sanitising removes `data-`
 * attributes, and escapes `<` in text and `"` in attributes.
 */
const PRODUCT_MARK = /<div data-product="([\w.~%!*'()-]*)"><\/div>/;

/**
 * Replaces each top-level product block with a placeholder, where the HTML is later split. A nested block
 * stays a link, because splitting there would break its parent element.
 */
function markProductBlocks(body: HTMLElement): HTMLElement {
  for (const figure of body.querySelectorAll(':scope > figure')) {
    const slug = productInBlock(figure);
    if (!slug) continue;
    const mark = body.ownerDocument.createElement('div');
    mark.dataset.product = encodeURIComponent(slug);
    figure.replaceWith(mark);
  }
  return body;
}

/**
 * Splits the output of `cleanHtml` into pieces of HTML, each with the slug of the product block that follows
 * it.
 */
export function splitAtProducts(cleaned: string): { html: string; product?: string }[] {
  const pieces = cleaned.split(PRODUCT_MARK);
  return pieces.flatMap((html, at) => {
    const slug = pieces[at + 1];
    return at % 2 === 0 ? { html, product: slug && decodeURIComponent(slug) } : [];
  });
}

/**
 * Sanitises a post's body, removing anything that could run code, embed content or restyle the page. A body
 * that exceeds `SHOWN_LIMITS` is reduced to plain paragraphs.
 */
export function cleanHtml(html: string): string {
  return bodyProblem(html, SHOWN_LIMITS)
    ? toPlainParagraphs(html)
    : markProductBlocks(cleanBody(html)).innerHTML;
}

/**
 * Sanitises HTML and returns it as a DOM element. The caller must know that the HTML is within the size
 * limits.
 */
export function cleanBody(html: string): HTMLElement {
  const body = DOMPurify.sanitize(html, { ...ALLOWED, RETURN_DOM: true }) as HTMLElement;
  preserveLinkTargets(body);
  fitToPage(body);
  return body;
}
