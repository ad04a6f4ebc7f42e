export const UTM_NAMES = ['source', 'medium', 'campaign', 'term', 'content'] as const;

/**
 * Each value from a campaign link is truncated to this many characters, so that all the values fit in one
 * cookie.
 */
export const MAX_LINK_VALUE = 100;

/** The values of a link's `utm_source`, `utm_medium` and other UTM parameters. */
export type Utm = Partial<Record<(typeof UTM_NAMES)[number], string>>;

/**
 * An attribution records the link or blog post that led to a trial or an order. Anyone can write a link, so
 * treat every value as untrusted.
 */
export interface Attribution extends Utm {
  /** A partner's code. Records from before 1.2.0 may hold any `ref` that a link carried. */
  ref?: string;
  /** The id of the blog post in which the visitor pressed a product block's Buy Now or trial button. */
  post?: string;
}

/** A record's attribution, with the names that the admin displays for its post and its partner. */
export interface Credited {
  attribution: Attribution;
  postTitle?: string;
  partnerName?: string;
}

/**
 * Returns the attribution for an order that renews or upgrades a key. It uses the campaign `link` that the
 * customer followed. If they followed none, it uses the attribution of the key's `last` order.
 *
 * The referring partner is chosen separately. If the customer followed a partner's link in the last 90 days,
 * that partner is credited. Otherwise a renewal is credited to the partner of the last order, as an automatic
 * renewal is. An upgrade is a new sale, so it does not inherit the last order's partner.
 */
export function attributeRenewal(link: Attribution, last: Attribution, isUpgrade: boolean): Attribution {
  const labels = Object.values(link).some(Boolean) ? link : last;
  return { ...labels, ref: link.ref ?? (isUpgrade ? undefined : last.ref) };
}
