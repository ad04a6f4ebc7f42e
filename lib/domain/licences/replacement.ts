import { formatDate } from '../dates';

/** A key's earlier subscription, which a renewal or upgrade replaces. */
export interface OldSubscription {
  /** The payment provider's display name. */
  paidThrough: string;
  subscriptionId: string;
  /** The page on which the customer must cancel the subscription. Null if we can cancel it ourselves. */
  cancelUrl: string | null;
  /** The other keys that this subscription renews, and the date to which each is paid. */
  others: { title: string; until: Date | null; isOnSale: boolean }[];
}

/**
 * Explains to the customer what happens to their old subscription. The `when` argument says whether the text
 * is shown before or after they pay.
 */
export function explainReplacement(
  { paidThrough, subscriptionId, cancelUrl, others }: OldSubscription,
  when: 'before' | 'after',
): string {
  const replaces = `This ${when === 'before' ? 'replaces' : 'has replaced'} your earlier subscription at ${paidThrough}`;
  const cancelling = cancelUrl
    ? `${replaces}, which we cannot cancel for you. Please cancel it there ${when === 'before' ? 'once you have paid' : 'now'}, or it will go on charging as well. Its id is ${subscriptionId}.`
    : `${replaces}, which we ${when === 'before' ? 'cancel as soon as your payment arrives' : 'are cancelling for you'}.`;
  const rest = others.map(({ title, until, isOnSale }) => {
    const renews = `That subscription also renews ${title}, whose key stays valid${until ? ` until ${formatDate(until)}` : ''}.`;
    return isOnSale
      ? `${renews} Before it ends, we e-mail you a link to renew it by itself.`
      : `${renews} ${title} is no longer sold, so once that subscription stops, its key cannot be renewed and will end. If you still need it, please contact us${when === 'before' ? ' before you pay' : ''}.`;
  });
  return [cancelling, ...rest].join(' ');
}

interface KeyOrigin {
  orderId: string | null;
  isBilledElsewhere: boolean;
}

/**
 * Returns a warning that a subscription at another shop may still charge for this key. A key that was bought
 * here, or that never expires, gets no warning. A key that had expired by `at` gets one only if it is marked
 * as billed elsewhere.
 */
export function explainOtherShop(
  { orderId, isBilledElsewhere }: KeyOrigin,
  end: Date | null,
  at: Date,
): string[] {
  if (orderId || !end || (end <= at && !isBilledElsewhere)) return [];
  return [
    'This key was not first bought in this store. If a subscription elsewhere still pays for it, please cancel that one yourself, or it will go on charging as well.',
  ];
}
