/**
 * Maps each `{name}` placeholder in a page's text to its value. The value is null if the shop does not offer
 * what the placeholder describes, such as `{refund-days}` in a shop with no refund period.
 */
export type PlaceholderValues = Record<string, string | null>;

const PLACEHOLDER = /\{([a-z-]+)\}/g;

/** Paragraphs end at a line break, or at these tags in a legal page's HTML. */
const PARAGRAPH_BREAK = /(\n|<\/?(?:p|li|h\d|td|th|caption)\b[^>]*>)/;
const EMPTY_BLOCK = /<(p|li|h\d|ul|ol)\b[^>]*><\/\1>/g;

/** A list item, such as a question or a feature, is dropped if one of these fields ends up empty. */
const MAIN_FIELDS = ['title', 'body', 'text', 'question', 'answer'];

/** Applies `change` to every string in `value`, at any depth. */
export function mapStrings<T>(value: T, change: (text: string) => string): T {
  if (typeof value === 'string') return change(value) as T;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change)) as T;
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, mapStrings(item, change)]),
  ) as T;
}

const hasUnmadePromise = (text: string, values: PlaceholderValues): boolean =>
  [...text.matchAll(PLACEHOLDER)].some(([, name = '']) => values[name] === null);

/**
 * Finds the first sentence that has a placeholder with a null value, such as `{refund-days}` in a shop with
 * no refund period. Removes that sentence and the rest of the paragraph, which usually depends on it. If the
 * removed text follows a question, the question is removed too.
 */
function cutParagraph(paragraph: string, values: PlaceholderValues): string {
  const sentences = paragraph.split(/(?<=[.!?]) /);
  const first = sentences.findIndex((sentence) => hasUnmadePromise(sentence, values));
  if (first < 0) return paragraph;
  return sentences.slice(0, sentences[first - 1]?.endsWith('?') ? first - 1 : first).join(' ');
}

function withoutEmptyBlocks(html: string): string {
  const shorter = html.replace(EMPTY_BLOCK, '');
  return shorter === html ? html : withoutEmptyBlocks(shorter);
}

function fillText(text: string, values: PlaceholderValues): string {
  if (hasUnmadePromise(text, values)) {
    const parts = text.split(PARAGRAPH_BREAK).map((part) => cutParagraph(part, values));
    text = withoutEmptyBlocks(parts.join('')).trim();
  }
  // Many countries have no states. If the state is empty, also remove the comma after it in text such as 'the
  // law of {state}, {country}'.
  if (values.state === '') text = text.replaceAll('{state}, ', '');
  if (values.sizes === '1') text = text.replaceAll('{sizes} computers', '{sizes} computer');
  return text.replace(
    PLACEHOLDER,
    (whole, name: string) => (Object.hasOwn(values, name) ? values[name] : undefined) ?? whole,
  );
}

function isEmptied(item: unknown, values: PlaceholderValues): boolean {
  if (typeof item === 'string') return hasUnmadePromise(item, values) && !fillText(item, values);
  return MAIN_FIELDS.some((name) => {
    const field = (item as Record<string, unknown> | null)?.[name];
    return typeof field === 'string' && isEmptied(field, values);
  });
}

/**
 * Replaces each `{name}` in the strings of `value`. Braces around an unknown name are left as typed. Text
 * with a null placeholder is removed (see `cutParagraph`), and so is any list item that this leaves empty.
 */
export function fillPlaceholders<T>(value: T, values: PlaceholderValues): T {
  if (typeof value === 'string') return fillText(value, values) as T;
  if (Array.isArray(value)) {
    // A list inside a list is a table's row. It keeps its empty cells, so that the columns stay aligned.
    const fill = (item: unknown): unknown =>
      Array.isArray(item)
        ? item.map((cell) => fillPlaceholders(cell, values))
        : fillPlaceholders(item, values);
    return value.filter((item) => !isEmptied(item, values)).map(fill) as T;
  }
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, fillPlaceholders(item, values)]),
  ) as T;
}

/** Joins items as in 'A, B and C', with no Oxford comma. */
export function inWords(items: readonly (string | number)[], last: 'and' | 'or'): string {
  return new Intl.ListFormat('en-GB', { type: last === 'and' ? 'conjunction' : 'disjunction' }).format(
    items.map(String),
  );
}

/** Adds a full stop to a line, such as a tagline, unless it already ends like a sentence. */
export const asSentence = (line: string): string => (/[^.!?…。]$/.test(line) ? `${line}.` : line);
