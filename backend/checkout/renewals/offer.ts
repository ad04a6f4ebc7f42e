import type { RenewalOffer } from '@/lib/contract/renewals/calls';
import { hasPrices, type Plan, type Product } from '@/lib/domain/catalogue/product';
import { plansOpenTo, renewalChoices, type RenewalChoice } from '@/lib/domain/licences/choices';
import { coverOf } from '@/lib/domain/licences/cover';
import { explainOtherShop, explainReplacement } from '@/lib/domain/licences/replacement';
import { needsRenewing } from '@/lib/domain/licences/status';
import type { Currency } from '@/lib/domain/money/currency';
import { describeOneTimeMethods } from '@/lib/domain/orders/payment-method';
import { canStillCharge } from '@/lib/domain/orders/renewal';
import { findPlaceFault } from '@/lib/domain/tax/buyer';
import { NO_INVOICE_DETAILS } from '@/lib/domain/validation/invoice-details';
import { methodsWithoutCountry, takesOneTimeOrders } from '@/lib/node/payments/profiles';
import { readTaxCountries } from '../../billing/invoices/registrations';
import { withDownloads } from '../../billing/licences/downloads';
import type { Licence } from '../../billing/licences/find-licence';
import { readKeyHistory, type KeyHistory } from '../../billing/licences/key-history';
import { endWithGrants } from '../../billing/licences/order-licences';
import { subscriptionsOf } from '../../billing/payments/subscriptions';
import { listProducts } from '../../catalogue/products/products';
import { toOldSubscription } from '../../payment-processing/after-payment/old-subscriptions';
import type { Backend } from '../../platform/backend';
import type { Order } from '../../sales/orders/order';
import { readStored, spentDaysOf } from './link-order';

/** The renewals and upgrades that a key's holder can buy now. */
export interface Offer {
  history: KeyHistory;
  /** The key's latest paid order, which supplies the buyer's details. */
  lastOrder?: Order;
  /** The product, currency and time that the choices were priced for. */
  quote?: { product: Product; currency: Currency; at: Date };
  choices: RenewalChoice[];
  obstacle: string | null;
}

const ASK_US = 'Please contact us, and we will help.';

/**
 * Returns the first currency in `wanted` that any of the plans is sold in. If there is none, returns any
 * currency that they are sold in.
 */
function currencyFor(plans: Plan[], wanted: (Currency | undefined)[]): Currency | undefined {
  const sold = plans.flatMap(({ prices }) => Object.keys(prices) as Currency[]);
  return [...wanted, ...sold].find((currency) => currency && sold.includes(currency));
}

function obstacleInKey({ settings }: Backend, licence: Licence, { orders }: KeyHistory): string | null {
  if (licence.revokedAt) return `This key has been revoked, so it cannot be renewed. ${ASK_US}`;
  if (orders.some(({ order }) => order.status === 'pending'))
    return 'A payment for this key is still pending, so please do not pay again. We e-mail you as soon as it clears.';
  if (settings.PAYMENT_MODE !== 'live' && orders.some(({ order }) => order.mode === 'live'))
    return 'This key was paid for with real money, and the shop is taking only test payments just now.';
  return null;
}

function whyNoChoice(licence: Licence): string {
  return needsRenewing(licence)
    ? `This key covers more computers than any size in our store. ${ASK_US}`
    : `This key is our largest size, and ${licence.expiresAt ? 'it renews by itself' : 'it never ends'}. For more computers, please contact us.`;
}

function whyNoPlan({ expiresAt, updatesUntil }: Licence, { plans }: Product): string {
  if (expiresAt)
    return `This key renews by itself, on a plan that we no longer sell. To add computers to it, please contact us.`;
  const now = plans.every(({ period }) => period) ? 'only as a subscription' : 'on other terms';
  return `This key never ends, and the program is now sold ${now}. To add ${updatesUntil ? 'updates or ' : ''}computers to it, please contact us.`;
}

/** Returns the plans that a key may be renewed or upgraded on, with its own plan first. */
function plansFor(licence: Licence, { start, orders }: KeyHistory, { plans }: Product, at: Date): Plan[] {
  const cover = coverOf(start, orders);
  const order = orders.find((candidate) => candidate === cover.current)?.order;
  const line = order?.lines.find(({ productId }) => productId === licence.productId);
  const own = order && line && { id: line.plan, period: order.period };
  const open = plansOpenTo(cover, own, plans, at);
  // `plansOpenTo` leaves out plans with a shorter period than the key's own, which may be every plan now on
  // sale. If none is left and the key needs renewing, offer them all, or its holder could not renew.
  const usable = open.length === 0 && needsRenewing(licence) ? plans : open;
  return usable.toSorted((first, second) => Number(second.id === own?.id) - Number(first.id === own?.id));
}

export async function offerFor(backend: Backend, licence: Licence, wanted: Currency): Promise<Offer> {
  const { settings } = backend;
  const history = await readKeyHistory(backend, readStored(licence));
  const lastOrder = history.orders.findLast(({ order }) => order.paidAt)?.order;
  const none = (obstacle: string): Offer => ({ history, lastOrder, choices: [], obstacle });

  const obstacle = obstacleInKey(backend, licence, history);
  if (obstacle) return none(obstacle);
  const product = (await listProducts(backend)).find(({ id }) => id === String(licence.productId));
  if (!product || !hasPrices(product))
    return none(
      `${licence.title} is no longer sold, so this key cannot be renewed or upgraded here. ${ASK_US}`,
    );
  const at = new Date();
  const open = plansFor(licence, history, product, at);
  if (open.length === 0) return none(whyNoPlan(licence, product));
  const plans = open.filter(({ period }) => period || takesOneTimeOrders(settings));
  const currency = currencyFor(plans, [lastOrder?.currency, wanted]);
  if (!currency)
    return none(
      `${licence.title} is paid for ${describeOneTimeMethods('phrase')}, and we cannot take ${describeOneTimeMethods('noun')} just now. ${ASK_US}`,
    );

  const spentDays = spentDaysOf(readStored(licence), history, at);
  const choices = plans
    .flatMap((plan) => renewalChoices(history.start, history.orders, { plan, currency, at }))
    .filter(({ kind }) => kind !== 'renewal' || needsRenewing(licence))
    .map((choice) => ({ ...choice, until: endWithGrants(licence, choice.until, spentDays) }));
  return {
    history,
    lastOrder,
    quote: { product, currency, at },
    choices,
    obstacle: choices.length > 0 ? null : whyNoChoice(licence),
  };
}

export async function describeOffer(
  backend: Backend,
  licence: Licence,
  wanted: Currency,
): Promise<RenewalOffer> {
  const { history, lastOrder, quote, choices, obstacle } = await offerFor(backend, licence, wanted);
  const replacements = licence.renewedBy ? [] : explainOtherShop(licence, licence.expiresAt, new Date());
  const renewing = history.orders.filter(({ months }) => months !== null);
  for (const old of (await subscriptionsOf(backend, ...renewing)).filter(canStillCharge))
    replacements.push(explainReplacement(await toOldSubscription(backend, old, licence), 'before'));
  const { product, title, plainKey, seats, status, expiresAt, renewsAt, updatesUntil } = licence;
  // Show only the last fifth of the key. An imported key may be short, and the renewal link must not reveal
  // it.
  const keyEnd = plainKey.slice(-Math.ceil(plainKey.length / 5));
  const [active] = await withDownloads(backend, status === 'active' ? [licence] : []);
  return {
    licence: { product, title, keyEnd, seats, status, expiresAt, renewsAt, updatesUntil },
    download: active?.download ?? null,
    currency: quote?.currency ?? wanted,
    obstacle,
    choices,
    replacements: [...new Set(replacements)],
    needsName: !lastOrder?.firstName,
    invoiceDetails: { ...NO_INVOICE_DETAILS, ...lastOrder?.invoiceDetails },
    needsPlace:
      methodsWithoutCountry(backend.settings).length > 0 &&
      findPlaceFault(lastOrder?.invoiceDetails, await readTaxCountries(backend)) !== null,
  };
}
