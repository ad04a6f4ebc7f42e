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
import { withDownloads } from '../../billing/licences/downloads';
import type { Licence } from '../../billing/licences/find-licence';
import { withRenewalLinks } from '../../billing/licences/renewal-link';
import { findReplacedOrders } from '../../billing/licences/replaced';
import { licenceChanges, licences, machines } from '../../billing/licences/tables';
import type { Subscription } from '../../billing/payments/subscription';
import { subscriptionsOf, withSubscriptions } from '../../billing/payments/subscriptions';
import { billingPathOf } from '../../payment-processing/after-payment/billing-link';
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
  return (await withDownloads(backend, await withRenewalLinks(backend, held))).map((licence) => ({
    ...licence,
    machines: seated.filter(({ licenceId }) => licenceId === licence.id),
  }));
}

type KeyFacts = Pick<Purchase, 'isChange' | 'isReplaced' | 'hasKeys'>;

/** Adds what each order did to a key. The queries cover all the orders at once, since there may be hundreds. */
async function withKeyFacts<Own extends { id: string }>(
  backend: Backend,
  own: Own[],
): Promise<(Own & KeyFacts)[]> {
  const ids = own.map(({ id }) => id);
  const ordersIn = async (table: typeof licences | typeof licenceChanges): Promise<Set<string | null>> => {
    const rows = await backend.db
      .select({ id: table.orderId })
      .from(table)
      .where(inArray(table.orderId, ids));
    return new Set(rows.map(({ id }) => id));
  };
  const [bought, changed] = [await ordersIn(licences), await ordersIn(licenceChanges)];
  const replaced = await findReplacedOrders(backend, ids);
  return own.map((order) => ({
    ...order,
    isChange: changed.has(order.id),
    isReplaced: replaced.includes(order.id),
    hasKeys: bought.has(order.id) || changed.has(order.id),
  }));
}

async function toPurchase(
  backend: Backend,
  order: OrderWithPayments & KeyFacts & { subscriptions: Subscription[] },
  held: HeldLicence[],
): Promise<Purchase> {
  const { id, status, currency, total, payments, isChange, isReplaced, hasKeys } = order;
  const { displayName: paidThrough, alwaysRetries } = providerProfiles[order.provider];
  return {
    id,
    createdAt: order.createdAt,
    status,
    isTest: order.mode !== 'live',
    currency,
    total,
    items: order.lines.map(describeOrderLine),
    subscriptions: await Promise.all(
      order.subscriptions.map(async (own) => ({
        ...own,
        billingPath: await billingPathOf(backend, order, own),
        paidThrough,
        alwaysRetries,
        cancelling: howToCancel(backend, own),
      })),
    ),
    isChange,
    isReplaced,
    hasKeys,
    licences: held,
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
      const paid = await withPayments(backend, own.orders);
      const orders = await withKeyFacts(backend, await withSubscriptions(backend, paid));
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
