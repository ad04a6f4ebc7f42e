import { and, eq, inArray } from 'drizzle-orm';
import {
  cancelOwnRenewal,
  freeOwnSeat,
  getReceipt,
  listPurchases,
  type HeldLicence,
  type Purchase,
} from '@/lib/contract/purchases/calls';
import { describeOrderLine } from '@/lib/domain/orders/line';
import { Refusal } from '@/lib/domain/refusal';
import { providerProfiles } from '@/lib/node/payments/profiles';
import { downloadFor } from '../../billing/licences/downloads';
import type { Licence } from '../../billing/licences/find-licence';
import { withRenewalLinks } from '../../billing/licences/renewal-link';
import { machines } from '../../billing/licences/tables';
import { subscriptionsOf } from '../../billing/payments/subscriptions';
import { withKeys } from '../../payment-processing/after-payment/order-standing';
import type { Backend } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import type { BackendModule } from '../../platform/module';
import { ordersAndLicencesOf } from './orders-and-licences';
import { withPayments, type OrderWithPayments } from './payments';
import { toReceipt } from './receipt';
import { billingPortal, cancelRenewal, failedFirstCharge, howToCancel } from './subscriptions';
import { emailChange, emailVerification } from './verify-email';

/** Adds to each licence its renewal link, its download and the machines that use its seats. */
async function withMachines(backend: Backend, held: Licence[]): Promise<(Licence & HeldLicence)[]> {
  const ids = held.map(({ id }) => id);
  const seated = await backend.db
    .select()
    .from(machines)
    .where(inArray(machines.licenceId, ids))
    .orderBy(machines.id);
  return Promise.all(
    (await withRenewalLinks(backend, held)).map(async (licence) => ({
      ...licence,
      download: await downloadFor(backend, licence),
      machines: seated.filter(({ licenceId }) => licenceId === licence.id),
    })),
  );
}

async function toPurchase(
  backend: Backend,
  order: OrderWithPayments,
  licences: HeldLicence[],
): Promise<Purchase> {
  const { isChange, isReplaced, subscriptions, keys } = await withKeys(backend, order);
  const { id, status, currency, total, payments } = order;
  const { displayName: paidThrough, alwaysRetries } = providerProfiles[order.provider];
  return {
    id,
    createdAt: order.createdAt,
    status,
    isTest: order.mode !== 'live',
    currency,
    total,
    items: order.lines.map(describeOrderLine),
    subscriptions: subscriptions.map((own) => ({
      ...own,
      paidThrough,
      alwaysRetries,
      cancelling: howToCancel(backend, own),
    })),
    isChange,
    isReplaced,
    hasKeys: keys.length > 0,
    licences,
    payments,
  };
}

/** This module lets a signed-in customer view and manage their orders and licences. */
export const purchases: BackendModule = {
  name: 'purchases',
  jobs: [failedFirstCharge],
  extensions: [
    emailVerification,
    emailChange,
    billingPortal,

    implement(listPurchases, async (_input, backend, customer) => {
      const own = await ordersAndLicencesOf(backend, customer.id);
      const held = await withMachines(backend, own.licences);
      // Each key is listed once, under the order whose subscription now pays for it.
      const listedUnder = ({ renewedBy, orderId }: Licence): string | null =>
        own.orders.some(({ id }) => id === renewedBy) ? renewedBy : orderId;
      const licencesOf = (id: string | null): HeldLicence[] => held.filter((key) => listedUnder(key) === id);
      const orders = await withPayments(backend, own.orders);
      return {
        orders: await Promise.all(orders.map((order) => toPurchase(backend, order, licencesOf(order.id)))),
        otherLicences: licencesOf(null),
      };
    }),

    implement(getReceipt, async ({ transactionId }, backend, customer) => {
      const own = await ordersAndLicencesOf(backend, customer.id);
      for (const order of await withPayments(backend, own.orders)) {
        const payment = order.payments.find((candidate) => candidate.transactionId === transactionId);
        if (payment) return toReceipt(backend, order, payment);
      }
      return null;
    }),

    implement(freeOwnSeat, async ({ machineId }, backend, customer) => {
      const licenceIds = (await ordersAndLicencesOf(backend, customer.id)).licences.map(({ id }) => id);
      const freed = await backend.db
        .delete(machines)
        .where(and(eq(machines.id, machineId), inArray(machines.licenceId, licenceIds)))
        .returning();
      if (freed.length === 0) throw new Refusal('That computer holds no seat on your licences.', 404);
      return {};
    }),

    implement(cancelOwnRenewal, async ({ orderId, subscription: id }, backend, customer) => {
      const order = (await ordersAndLicencesOf(backend, customer.id)).orders.find(
        (own) => own.id === orderId,
      );
      if (!order) throw new Refusal('That order is not in your account.', 404);
      const chosen = (await subscriptionsOf(backend, order)).filter(
        (own) => id === undefined || own.id === id,
      );
      if (chosen.length === 0) throw new Refusal('That order has no such subscription.', 404);
      for (const subscription of chosen) await cancelRenewal(backend, subscription);
      return {};
    }),
  ],
};
