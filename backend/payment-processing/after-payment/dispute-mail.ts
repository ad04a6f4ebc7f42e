import { and, eq } from 'drizzle-orm';
import type { ProviderName } from '@/lib/domain/orders/provider-name';
import { describeLines } from '@/lib/domain/pricing/cart';
import { providerProfiles } from '@/lib/node/payments/profiles';
import type { OrderChange } from '../../billing/payments/store-events';
import { paymentEvents } from '../../billing/payments/tables';
import { mailOwners } from '../../identity/staff/mail-owners';
import type { Backend } from '../../platform/backend';
import { findOrder, type Order } from '../../sales/orders/order';

/**
 * Emails the owners once about each disputed payment. The email names no person, so there is nothing to
 * remove from it if the customer's data is erased later.
 */
async function mailDispute(backend: Backend, order: Order, transactionId: string): Promise<void> {
  const provider = providerProfiles[order.provider].displayName;
  await mailOwners(
    backend,
    {
      heading: 'A payment is disputed',
      blocks: [
        {
          type: 'text',
          text: `${provider} reports that a payment for ${describeLines(order.lines)} was disputed or charged back. Look it up at ${provider} now: an open dispute is lost if you do not respond by its deadline.`,
        },
        { type: 'rows', rows: [['Transaction', transactionId]] },
        {
          type: 'link',
          label: 'Open the order',
          url: `${backend.settings.SITE_URL}/admin/orders/${order.id}`,
        },
      ],
    },
    `dispute:${order.id}:${transactionId}`,
  );
}

/** Mails the owners about new events that took a payment back, in case its dispute was not reported earlier. */
export async function mailNewDisputes(backend: Backend, { before, after }: OrderChange): Promise<void> {
  for (const { kind, key, parentTransactionId, transactionId } of after.events) {
    const isDispute = kind === 'reversal' || kind === 'chargeback-lost';
    if (isDispute && !before.events.some((known) => known.key === key))
      await mailDispute(backend, after.order, parentTransactionId ?? transactionId ?? key);
  }
}

/** Mails the owners about a dispute that has moved no money yet, if it is about one of the shop's payments. */
export async function mailOpenedDispute(
  backend: Backend,
  provider: ProviderName,
  transactionId: string,
): Promise<void> {
  const [payment] = await backend.db
    .select({ orderId: paymentEvents.orderId })
    .from(paymentEvents)
    .where(and(eq(paymentEvents.transactionId, transactionId), eq(paymentEvents.kind, 'payment')));
  const order = payment && (await findOrder(backend, payment.orderId));
  const { PAYMENT_MODE, V1_EXTENSIONS } = backend.settings;
  if (V1_EXTENSIONS && order?.provider === provider && order.mode === PAYMENT_MODE)
    await mailDispute(backend, order, transactionId);
}
