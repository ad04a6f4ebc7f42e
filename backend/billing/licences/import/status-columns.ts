import { Refusal } from '@/lib/domain/refusal';

/**
 * The kinds of extra column that we recognise in another shop's export:
 * - `disables`: a yes/no column, such as 'Refunded', where yes means that the key is invalid.
 * - `enables`: a yes/no column, such as 'Active', where yes means that the key is valid.
 * - `status`: a column that holds a word, such as 'revoked'.
 * - `uses`: the number of activations.
 */
export type Meaning = 'disables' | 'enables' | 'status' | 'uses';

/**
 * These patterns classify a column by its heading, with case, spaces and punctuation removed. The first match
 * wins.
 */
const MEANINGS: [RegExp, Meaning | null][] = [
  // Ignore columns that describe an order, a person or a partial refund. They do not say whether the key is
  // valid.
  [
    /partial|reason|policy|refundable|won$|cancellation|subscription|newsletter|marketing|^email|shipping|autorenew/,
    null,
  ],
  [/status$|^(key|licen[cs]e)state$/, 'status'],
  [
    /refund|revok|disabled|charged?back|disputed|blocked|suspended|banned|voided|inactive|deactivated/,
    'disables',
  ],
  [/enabled$|^(is|key|licen[cs]e|licen[cs]ekey)?(active|valid)$/, 'enables'],
  [
    /^(uses|usage|activations|timesactivated|seatsused|(uses?|usage|activations?|instances?)(count|used))$|activationusage/,
    'uses',
  ],
];

const YES = /^(1|y|yes|true|t|x|on)$/;
const NO = /^(0+|n|no|false|f|off|none|null|na)$/;
const GOOD =
  /^(active|activated|valid|enabled|sold|delivered|completed?|paid|ok|partiallyrefunded|partialrefund)$/;
const DISABLED =
  /^((fully)?refunded|disabled|inactive|deactivated|revoked|suspended|banned|blocked|cancell?ed|charged?back|disputed|void(ed)?|deleted|failed|pending|fraud(ulent)?|invalid)$/;
const DATE = /\d[-/.]\d+[-/.]\d/;

export function meaningOf(heading: string): Meaning | null {
  return MEANINGS.find(([pattern]) => pattern.test(heading))?.[1] ?? null;
}

/**
 * Returns true if this cell says that the key must not work. `word` is the cell in lower case, without spaces
 * or punctuation. An unknown value throws a `Refusal`, because a wrong guess could make a refunded key valid.
 */
export function disablesKey(meaning: Meaning, cell: string, word: string, hasExpired: boolean): boolean {
  if (meaning === 'uses') return false;
  if (meaning === 'status') {
    if (word === 'expired') return !hasExpired;
    if (!word || GOOD.test(word) || DISABLED.test(word)) return DISABLED.test(word);
    throw new Refusal(`'${cell}' is not a status that we know. Write active or revoked.`);
  }
  if (NO.test(word) || (!word && meaning === 'disables')) return meaning === 'enables';
  // A date counts as 'yes', because a column such as 'Refunded at' holds a date only for refunded keys.
  if (YES.test(cell.toLowerCase()) || DATE.test(cell)) return meaning === 'disables';
  if (DISABLED.test(word)) return true;
  if (meaning === 'enables' && GOOD.test(word)) return false;
  throw new Refusal(`'${cell}' does not say whether the key is still good. Write yes or no.`);
}
