import 'server-only';
import type { PaymentState } from '@/lib/domain/orders/outcome';
import { unlessHostFails } from '@/lib/storefront/v1/host-error';
import { readOutcome } from './confirm-payment';
import { orderCookie, type LatestOrder } from './order-cookie';

const MAY_TRY_AGAIN: PaymentState[] = ['waiting', 'cancelled', 'failed'];

/**
 * Returns the guest's details and the renewal page's path from this browser's latest order, if that order is
 * still unpaid.
 *
 * The cookie alone cannot tell, because the payment may have cleared after the buyer left, so this asks the
 * API server. Otherwise the next person at this browser could see the details of a buyer who has paid.
 */
export async function readUnpaidOrder(): Promise<Pick<LatestOrder, 'guest' | 'renewalPath'>> {
  const order = await orderCookie.read();
  if (!order || order.isFinished || !(order.guest || order.renewalPath)) return {};
  const outcome = await unlessHostFails(readOutcome(order.id));
  return outcome && MAY_TRY_AGAIN.includes(outcome.state) ? order : {};
}
