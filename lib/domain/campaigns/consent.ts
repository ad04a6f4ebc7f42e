/** The things that the consent banner can ask about. */
export type Purpose = 'campaigns' | 'ads' | 'analytics';

const PURPOSES: Purpose[] = ['campaigns', 'ads', 'analytics'];

/**
 * Returns the consent cookie's value for a visitor who pressed Accept, such as 'campaigns.ads'. If the
 * visitor pressed No thanks, the cookie holds 'denied' instead.
 */
export const writePurposes = (purposes: Purpose[]): string => purposes.join('.');

export const readPurposes = (text = ''): Purpose[] =>
  PURPOSES.filter((purpose) => text.split('.').includes(purpose));

/**
 * Returns the purposes that a consent cookie accepts. Releases up to 1.1.0 stored only 'granted', which
 * stands for `askedEarlier`.
 */
export function acceptedPurposes(cookie: string | undefined, askedEarlier: Purpose[]): Purpose[] {
  return cookie === 'granted' ? askedEarlier : readPurposes(cookie);
}

/** Returns whether the visitor has declined, or has accepted everything that the banner now asks about. */
export function hasAnswered(cookie: string | undefined, asked: Purpose[], askedEarlier: Purpose[]): boolean {
  const accepted = acceptedPurposes(cookie, askedEarlier);
  return cookie === 'denied' || asked.every((purpose) => accepted.includes(purpose));
}
