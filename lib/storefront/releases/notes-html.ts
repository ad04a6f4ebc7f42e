import 'server-only';
import MarkdownIt from 'markdown-it';

/**
 * HTML in release notes is escaped. Images are disabled, because an updater's window would load them from any
 * site.
 */
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true }).disable([
  'image',
  'table',
  'code',
]);

// Auto-link only URLs that have a scheme, such as `https://`. Otherwise a file name such as readme.md or
// setup.zip would be mistaken for a domain.
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false }).add('//', null).add('ftp:', null);

const LONGEST_PATH = 260;
/**
 * Matches a word with a backslash that is no Markdown escape, as in `C:\`, `%TEMP%\`, `\\server` or `a\b`.
 */
const WINDOWS_PATH = /\\[\p{L}\p{N}\\]|[:%]\\|\p{L}\\\./u;

// Markdown drops a backslash before punctuation. This rule preserves the backslashes in a Windows path, and
// the wildcards and underscores that follow them.
markdown.inline.ruler.before('escape', 'windows-paths', (state, isSilent) => {
  const { src, pos, posMax } = state;
  if (src[pos] !== '\\') return false;
  const start = src
    .slice(Math.max(0, pos - LONGEST_PATH), pos)
    .split(/\s/)
    .at(-1);
  const [rest = ''] = src.slice(pos, Math.min(posMax, pos + LONGEST_PATH)).split(/\s/);
  if (!WINDOWS_PATH.test(start + rest)) return false;
  const literal = /^\\(?:\*(?!\*)|_+)?/.exec(rest)?.[0] ?? '\\';
  if (!isSilent) state.pending += literal;
  state.pos += literal.length;
  return true;
});

/** Removes HTML comments, which release tools leave for themselves. A comment inside code is preserved. */
const withoutComments = (notes: string): string =>
  notes.replace(/(```[^]*?```|`[^`\n]*`)|<!--[^]*?-->/g, '$1');

/**
 * Repairs list and heading markers in pasted text, so that Markdown recognises them. A word processor's
 * bullet becomes a hyphen. A no-break space after a marker, as in text copied from a web page, becomes an
 * ordinary space.
 */
const withPlainMarkers = (notes: string): string =>
  notes.replace(/^([ \t]*)•\s*/gm, '$1- ').replace(/^([ \t]*(?:[-*+]|\d+[.)]|#{1,6}))\p{Zs}/gmu, '$1 ');

/** Every heading in the notes becomes an h3, because the notes appear under their version's h2. */
markdown.core.ruler.push('one-level-of-headings', ({ tokens }) => {
  for (const token of tokens) if (token.type.startsWith('heading_')) token.tag = 'h3';
});

markdown.core.ruler.push('whole-addresses', ({ tokens, env: { base } }) => {
  for (const token of base ? tokens.flatMap(({ children }) => children ?? []) : []) {
    const href = token.attrGet('href');
    if (href && URL.canParse(href, base)) token.attrSet('href', new URL(href, base).href);
  }
});

/**
 * Renders release notes as HTML. For notes shown outside the site, pass `base` to turn links such as
 * `/support` into absolute URLs.
 */
export const notesHtml = (notes: string, base?: string): string =>
  markdown.render(withPlainMarkers(withoutComments(notes)), { base });
