import { subHours } from 'date-fns';
import { and, eq, gt, sql } from 'drizzle-orm';
import { messages } from '@/lib/content/messages';
import type { Attribution } from '@/lib/domain/campaigns/attribution';
import { monthsBoughtPerPayment } from '@/lib/domain/catalogue/billing-period';
import { STANDARD_PLAN, termsOfPlan } from '@/lib/domain/catalogue/plan';
import type { Product } from '@/lib/domain/catalogue/product';
import type { Amount } from '@/lib/domain/money/amount';
import type { Currency } from '@/lib/domain/money/currency';
import { linesKey } from '@/lib/domain/orders/checkout-intent';
import type { PaymentMethod } from '@/lib/domain/orders/payment-method';
import { priceCart, refuseMixedPeriods, type PricedCart } from '@/lib/domain/pricing/cart';
import { totalChangedMessage } from '@/lib/domain/pricing/total-changed';
import { Refusal } from '@/lib/domain/refusal';
import type { Buyer } from '@/lib/domain/validation/accounts';
import { emailKey } from '@/lib/domain/validation/fields';
import type { InvoiceDetails } from '@/lib/domain/validation/invoice-details';
import { sha256 } from '@/lib/node/secrets';
import { listProducts } from '../../catalogue/products/products';
import { recordBuyer } from '../../identity/accounts/customer-record';
import { latestVerifiedEmail } from '../../identity/accounts/emails';
import { findUserById } from '../../identity/accounts/users';
import { lockCustomer } from '../../identity/customers/lock-customer';
import type { Backend } from '../../platform/backend';
import { preparedQuery } from '../../platform/database/prepared';
import { readCartLines, type CartLine } from '../../sales/carts/lines';
import { postBehind } from '../../sales/carts/ordered-lines';
import { claimCoupon } from '../../sales/coupons/usable-coupon';
import { holdCoupon } from '../../sales/coupons/uses';
import { findOrder, type Order } from '../../sales/orders/order';
import { orderLines, orders } from '../../sales/orders/tables';
import { chooseProvider } from './choose-provider';

const REUSE_FOR_HOURS = 24;

interface OrderRequest {
  id: string;
  cartId: string;
  buyer: Buyer;
  invoiceDetails?: InvoiceDetails;
  userId: number | null;
  currency: Currency;
  couponCode: string | null;
  /** The total that the shopper saw. It is only compared with the server's total, and never charged. */
  total: Amount;
  lines?: string;
  secondLicences?: string[];
  payWith?: PaymentMethod;
  attribution?: Attribution;
  /**
   * True if the order comes from the V1 API's `GustPost` call, whose callers know nothing of plans or
   * bundles.
   */
  isThroughV1?: boolean;
}

/**
 * Returns a product as a storefront on the older V1 API sells it. That storefront has no bundles, and charges
 * the first plan's prices once every `BILLING_PERIOD`. Throws if the first plan has a different period or is
 * a one-time purchase, because its prices would then pay for the wrong length of time.
 */
function asSoldThroughV1({ settings: { BILLING_PERIOD } }: Backend, product: Product): Product {
  const [{ period, prices }] = product.plans;
  if (!period || monthsBoughtPerPayment(period) !== monthsBoughtPerPayment(BILLING_PERIOD))
    throw new Refusal(
      `${product.title} is sold on a plan that this checkout cannot bill. Please contact us.`,
      409,
    );
  return { ...product, plans: [{ ...termsOfPlan(STANDARD_PLAN, BILLING_PERIOD), prices }], bundles: [] };
}

async function priceStoredCart(
  backend: Backend,
  request: OrderRequest,
  stored: CartLine[],
): Promise<PricedCart> {
  // Two browsers can share a cart id, so a product may appear twice. The order keeps the line added last.
  const latest = new Map(stored.map((line) => [String(line.productId), line]));
  const customer = { ...request, emailKey: emailKey(request.buyer.email) };
  const products = await listProducts(backend);
  const cart = priceCart(
    {
      items: [...latest].map(([productId, { size, plan }]) => ({ productId, size, plan: plan ?? undefined })),
      products: request.isThroughV1
        ? products.filter(({ id }) => latest.has(id)).map((product) => asSoldThroughV1(backend, product))
        : products,
      coupon: request.couponCode ? await claimCoupon(backend, request.couponCode, customer) : null,
    },
    request.currency,
  );
  if (cart.lines.length === 0) throw new Refusal(messages.emptyCart);
  if (cart.total !== request.total) throw new Refusal(totalChangedMessage(cart), 409);
  if (request.lines !== undefined && request.lines !== linesKey(cart.lines))
    throw new Refusal(messages.cartChanged, 409);
  refuseMixedPeriods(cart);
  return cart;
}

const selectUnchanged = preparedQuery((db) =>
  db
    .select({ id: orders.id })
    .from(orders)
    .where(
      and(
        eq(orders.fingerprint, sql.placeholder('fingerprint')),
        eq(orders.status, 'unpaid'),
        gt(orders.createdAt, sql.placeholder('since')),
      ),
    ),
);

/**
 * Returns the id of a recent unpaid order with this fingerprint. Call `lockCustomer` first, so that the second of
 * two simultaneous clicks waits and finds the first click's order.
 */
export async function findUnchangedOrderId(
  { db }: Backend,
  fingerprint: string,
): Promise<string | undefined> {
  const since = subHours(new Date(), REUSE_FOR_HOURS).toISOString();
  const [order] = await selectUnchanged(db).execute({ fingerprint, since });
  // The shopper is trying again, so clear any earlier cancellation.
  if (order) await db.update(orders).set({ cancelledAt: null }).where(eq(orders.id, order.id));
  return order?.id;
}

/** Stores an order and its lines, and returns it. Returns undefined if an order already has the id. */
export async function insertOrder(
  backend: Backend,
  values: typeof orders.$inferInsert,
  lines: PricedCart['lines'],
): Promise<Order | undefined> {
  const { db } = backend;
  const [order] = await db.insert(orders).values(values).onConflictDoNothing().returning();
  if (!order) return undefined;
  await recordBuyer(backend, order);
  const rows = lines.map((line, position) => ({
    ...line,
    orderId: order.id,
    productId: Number(line.productId),
    position,
  }));
  return { ...order, lines: await db.insert(orderLines).values(rows).returning() };
}

/**
 * Credits an unpaid order to the shopper's latest campaign or partner link. Call this when they submit the
 * same checkout again.
 */
export async function updateAttribution(
  { db }: Backend,
  id: string,
  attribution: Attribution,
): Promise<void> {
  await db
    .update(orders)
    .set({ attribution })
    .where(and(eq(orders.id, id), eq(orders.status, 'unpaid')));
}

/**
 * Creates an order from the cart at today's prices. With `mayReuse`, an identical unpaid order is returned
 * instead, if there is one. Call this in a transaction.
 */
export async function createOrder(
  backend: Backend,
  request: OrderRequest,
  { mayReuse }: { mayReuse: boolean },
): Promise<Order> {
  const { settings } = backend;
  await lockCustomer(backend, request.userId ?? emailKey(request.buyer.email));
  // The account may have been erased since the storefront checked the session.
  if (request.userId !== null && !(await findUserById(backend, request.userId)))
    throw new Refusal(messages.signedOut, 401);
  const stored = await readCartLines(backend, request.cartId);
  const { lines, currency, subtotal, oneTime, period, total, couponCode } = await priceStoredCart(
    backend,
    request,
    stored,
  );
  const terms = {
    ...request.buyer,
    invoiceDetails: request.invoiceDetails,
    cartId: request.cartId,
    userId: request.userId,
    currency,
    subtotal,
    oneTime,
    total,
    couponCode,
    // `secondLicences` lists the products that the shopper chose to buy a second time. Including it changes
    // the order's fingerprint, so a new order is created instead of reusing the first one.
    secondLicences: request.secondLicences?.length ? request.secondLicences : undefined,
    period: period ?? settings.BILLING_PERIOD,
    provider: chooseProvider(settings, { subtotal, oneTime }, request.payWith),
    mode: settings.PAYMENT_MODE,
  };
  const fingerprint = sha256(JSON.stringify([terms, lines]));
  const id = (mayReuse && (await findUnchangedOrderId(backend, fingerprint))) || request.id;

  const accountEmail = (await latestVerifiedEmail(backend, request.userId))?.email;
  const attribution = { ...request.attribution, post: postBehind(stored, lines) };
  const values = { ...terms, id, fingerprint, emailKey: emailKey(terms.email), accountEmail, attribution };
  const inserted = await insertOrder(backend, values, lines);
  if (!inserted) await updateAttribution(backend, id, attribution);
  const order = inserted ?? (await findOrder(backend, id));
  if (order?.fingerprint !== fingerprint) throw new Refusal('That id belongs to a different order.', 409);
  await holdCoupon(backend, order);
  return order;
}
