/**
 * The rules of blog search. They apply whether the posts come from our backend or from a vendor's own API
 * server. Our backend builds its search columns from these constants, so changing one needs a migration. The
 * patterns must be valid in both JavaScript and PostgreSQL.
 */

/**
 * Matches accents, once Unicode normalisation has split them from their letters, and invisible characters.
 */
export const IGNORED = '[\\u0300-\\u036f]|[\\ufe00-\\ufe0f]|[\\u00ad\\u200b-\\u200f\\u2060\\ufeff]';

/** Maps characters that Unicode normalisation leaves alone to what people type for them. */
export const PLAIN_SPELLINGS: Record<string, string> = {
  ...{ ß: 'ss', æ: 'ae', Æ: 'AE', œ: 'oe', Œ: 'OE' },
  ...{ ø: 'o', Ø: 'O', ł: 'l', Ł: 'L', đ: 'd', Đ: 'D', ı: 'i', '‐': '-', '–': '-', '’': "'" },
};

/**
 * Matches a run of Thai, Lao, Burmese, Khmer, Japanese, Chinese or Korean. These scripts do not put a space
 * around each word.
 */
export const UNSPACED =
  '[\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3005-\\u3007\\u3041-\\u30fa\\u30fc-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af]+';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const TERM = new RegExp(`${WORD.source}(?:[-&@./\\\\:_]${WORD.source}|\\+\\+|#)*`, 'gu');
const RESPELLED = new RegExp(`[${Object.keys(PLAIN_SPELLINGS).join('')}]`, 'g');

/** Removes accents and invisible characters, and converts full-width characters. Letter case is preserved. */
export function foldForSearch(text: string): string {
  return text
    .normalize('NFKD')
    .replace(new RegExp(IGNORED, 'g'), '')
    .normalize('NFC')
    .replace(RESPELLED, (character) => PLAIN_SPELLINGS[character] ?? character);
}

export interface SearchTerm {
  /** Each of these must begin a word in a matching post. */
  prefixes: string[];
  /**
   * If the term is more than a plain word, the post's folded text must also match this regular expression.
   */
  pattern?: string;
}

/**
 * Builds the pattern for a term with punctuation, such as `AT&T` or `setup.exe`. A hyphen also matches a
 * space or nothing, so 'wi-fi' finds 'WiFi'. If the term ends in one or two letters after a hyphen or `&`,
 * the word in the post must end there too, apart from a plural 's'. Otherwise 'to-do' would find 'to
 * download'.
 */
function patternFor(term: string): string {
  const escaped = term.replace(/[.\\+]/g, '\\$&').replaceAll('-', '[- ]?');
  const end = /[-&][a-z]{1,2}$/i.test(term) ? 's?($|[^a-z])' : '';
  return `(^|[^a-z0-9])${escaped}${end}`;
}

/**
 * Splits a visitor's search into terms, such as 'wi-fi' and 'setup' from 'Wi-Fi setup'. A post matches only
 * if it contains every term.
 */
export function searchTerms(search: string): SearchTerm[] {
  const folded = foldForSearch(search);
  const unspaced = new RegExp(UNSPACED, 'g');
  const spaced = (folded.replace(unspaced, ' ').match(TERM) ?? []).map((term): SearchTerm => {
    // Take prefixes only from before the first hyphen. A search for 'wi-fi' must find 'WiFi', in which no
    // word begins with 'fi'.
    const prefixes = term.replace(/-.*/, '').match(WORD) ?? [];
    return prefixes[0] === term ? { prefixes } : { prefixes, pattern: patternFor(term) };
  });
  return [...spaced, ...(folded.match(unspaced) ?? []).map((pattern) => ({ prefixes: [], pattern }))];
}

/** Returns a function that tests a post's folded text in memory, for a host that cannot search. */
export function searchMatcher(search: string): (folded: string) => boolean {
  const patterns = searchTerms(search).map(
    ({ prefixes: [word = ''], pattern }) => new RegExp(pattern ?? [...word].join('-?'), 'i'),
  );
  return (folded) => patterns.length > 0 && patterns.every((pattern) => pattern.test(folded));
}
