import 'server-only';
import { redirect } from 'next/navigation';
import { z } from 'zod';
import { successPath, type OrderOutcome } from '@/lib/domain/orders/outcome';
import { orderId } from '@/lib/domain/validation/checkout';
import { getHost } from '@/lib/storefront/host/get-host';
import { unlessHostFails } from '@/lib/storefront/v1/host-error';
import { readOutcome } from './confirm-payment';
import { orderCookie } from './order-cookie';

export interface SuccessPageProps {
  searchParams: Promise<{ unqlid?: string; since?: string }>;
}

export interface Wait {
  orderId: string;
  waitedMs: number;
  /** The path that reloads this page. Its query records when the wait began. */
  reloadPath: string;
  /**
   * The path of the page where the licence key is renewed or upgraded. It is set only if the order is a
   * renewal or upgrade that this browser placed.
   */
  renewalPath?: string;
}

const NOTHING_MORE = { isPaidTwice: false, keys: [] };

/** Loads the data for `/Success`. `wait` is missing if the URL has no valid order id. */
export async function loadSuccessPage({
  searchParams,
}: SuccessPageProps): Promise<{ outcome: OrderOutcome; wait?: Wait }> {
  const query = await searchParams;
  const latest = await orderCookie.read();
  // Put the order id in the URL, so that a reload displays the same order even if the shopper has placed
  // another since.
  if (!query.unqlid && latest) redirect(successPath(latest.id, Date.now()));
  const id = z.safeParse(orderId, query.unqlid).data;
  if (!id) return { outcome: { state: 'unknown', ...NOTHING_MORE } };

  // If the API call fails, the payment's state is unknown, so the page keeps waiting.
  const outcome = (await unlessHostFails(readOutcome(id))) ?? { state: 'waiting', ...NOTHING_MORE };
  if (outcome.state === 'paid' && latest?.id === id && !latest.isFinished)
    redirect(`/api/checkout/payment?id=${id}`);
  // Reaching this page suggests that the shopper has paid, so record the visit. A cancelled order can be paid
  // too, if the shopper goes back to the provider's page. For a cancelled order, record the visit only if the
  // provider sent the shopper here. The provider's URL has no `since` parameter, while our own redirects and
  // reloads do.
  if (outcome.state === 'waiting' || (outcome.state === 'cancelled' && !query.since))
    await unlessHostFails(getHost().noteReturn(id));

  const now = Date.now();
  const since = Math.min(Number(query.since) || now, now);
  const renewalPath = latest?.id === id ? latest.renewalPath : undefined;
  return {
    outcome,
    wait: { orderId: id, waitedMs: now - since, reloadPath: successPath(id, since), renewalPath },
  };
}
