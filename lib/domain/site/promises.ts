import type { z } from 'zod';
import { group, line, OPTIONAL, wholeNumber } from '../admin/fields';
import type { PlaceholderValues } from './placeholders';

export const promisesField = group('Promises', {
  refundDays: wholeNumber('Days to ask for a refund', 0, 365, {
    hint: 'Enter 0 if you do not promise refunds. After a change, press Update on each legal page that you have published.',
  }),
  helpDeskHours: line('Help desk hours', {
    hint: 'For example, ‘24x7’ or ‘Monday to Friday, 9:00 to 17:00’. If you leave this empty, the site promises no hours.',
    ...OPTIONAL,
    max: 60,
  }),
  activationPlace: line('Where a key is entered', {
    hint: 'Complete the instruction ‘Go to …’, for example with ‘Help, then Enter licence key’. If you leave this empty, customers are told only to open the program.',
    ...OPTIONAL,
    max: 80,
  }),
});

/** What the shop promises its customers. A `refundDays` of 0 or an empty text promises nothing. */
export type Promises = z.output<typeof promisesField>;

export const isAlwaysOpen = ({ helpDeskHours }: Promises): boolean => /^24 ?[x×/] ?7$/i.test(helpDeskHours);

/**
 * Names the help desk with its hours, for a heading or a list of promises. Returns null if it has no hours.
 */
export function helpDeskTitle(promises: Promises): string | null {
  const { helpDeskHours: hours } = promises;
  if (!hours) return null;
  return isAlwaysOpen(promises) ? `${hours} help desk` : `Help desk: ${hours}`;
}

/**
 * Returns the words that tell a customer where to enter a key. For example, it returns 'open Help' for the
 * sentence 'Install it, open Help, and enter the key'.
 */
export const openActivation = ({ activationPlace }: Promises): string =>
  activationPlace ? `open ${activationPlace}` : 'open it';

/** Returns the placeholders through which page copy states the shop's promises. */
export function promisePlaceholders(promises: Promises): PlaceholderValues {
  const { refundDays, helpDeskHours: hours, activationPlace } = promises;
  return {
    'refund-days': refundDays > 0 ? String(refundDays) : null,
    'the-guarantee': refundDays > 0 ? 'the guarantee' : 'this policy',
    'help-desk-hours': hours || null,
    'help-desk': isAlwaysOpen(promises) ? `${hours} help desk` : 'help desk',
    'help-desk-title': helpDeskTitle(promises) ?? 'Our help desk',
    'help-desk-open': hours ? `open ${hours}` : 'available',
    'day-or-night': isAlwaysOpen(promises) ? ', day or night' : '',
    'where-to-activate': activationPlace ? `under ${activationPlace}` : 'in the program',
  };
}
