import { V1_SEAT_COUNTS } from '@/lib/domain/catalogue/product';
import { V1_CURRENCIES } from '@/lib/domain/money/currency';
import type { PaymentMethod } from '@/lib/domain/orders/payment-method';
import { priceCart, type Cart } from '@/lib/domain/pricing/cart';
import type { Outages } from './outages';
import { awaitClosing, triggerEvent } from './provider';
import { seededPick, type Picker } from './seeded';
import { PATIENCE_MS } from './settle';
import { Shopper, type PlacedOrder } from './shopper';
import { CARTS, couponCodeFor } from './stock';
import { ONE_TIME_STORIES, PAID_STORIES, STORIES, type Sale } from './stories';
import type { ThrowawayShop } from './throwaway-shop';

const SHOPPERS_AT_ONCE = 6;
const PURCHASES_PER_OUTAGE = 12;
/**
 * The drill makes this many purchases between one event of a subscription and the next. That spreads the
 * events over the whole drill, so some happen before its backup and some after its restore.
 */
const PURCHASES_PER_EVENT = 10;
/** Once in this many purchases, a shopper checks out twice and then tries the first pay page. */
const PURCHASES_PER_REPLACEMENT = 7;
const DELIVERIES = ['normal', 'normal', 'duplicate', 'out-of-order', 'late'];

export const racesForCoupon = (purchase: number): boolean => purchase % 11 === 0;

/**
 * Makes the drill's purchases, and triggers the later renewals, refunds and disputes on their subscriptions.
 */
export class Trading {
  readonly sales: Sale[] = [];
  readonly tally = { begun: 0, events: 0, failedRequests: 0, closedPages: 0, latePages: 0 };
  private readonly unfinished: { sale: Sale; number: number; step: number }[] = [];

  constructor(
    private readonly shop: ThrowawayShop,
    private readonly outages: Outages,
    private readonly seed: number,
  ) {}

  /**
   * Buys until the total reaches `count` purchases. `atPayPage` runs between each purchase's checkout and its
   * payment.
   */
  async buyUntil(count: number, atPayPage?: (number: number) => Promise<void>): Promise<void> {
    const keepBuying = async (): Promise<void> => {
      while (this.tally.begun < count) {
        await this.buy(++this.tally.begun, atPayPage);
        await this.continueStories(this.tally.begun);
      }
    };
    await Promise.all(Array.from({ length: SHOPPERS_AT_ONCE }, keepBuying));
  }

  /** Triggers every subscription event that is due once `begun` purchases have started. */
  async continueStories(begun: number): Promise<void> {
    for (;;) {
      const due = this.unfinished.findIndex(
        ({ number, step }) => number + step * PURCHASES_PER_EVENT <= begun,
      );
      const [turn] = due < 0 ? [] : this.unfinished.splice(due, 1);
      if (!turn) return;
      const { sale, number, step } = turn;
      const [event, following] = sale.story.events.slice(step);
      if (!event) continue;
      // Never deliver a subscription's last event out of order. No later event exists to overtake it, so that
      // would only delay it by a minute.
      const deliveries = DELIVERIES.filter((delivery) => following || delivery !== 'out-of-order');
      await triggerEvent(
        this.shop,
        sale.orderId,
        event,
        seededPick(`${this.seed}:${number}:${step}`)(deliveries),
      );
      this.tally.events += 1;
      this.unfinished.push({ ...turn, step: step + 1 });
    }
  }

  private newShopper(): Shopper {
    return new Shopper(this.shop.stack.settings.SITE_URL, {
      onResponse: (status) => void (this.tally.failedRequests += Number(status !== 200)),
      patienceMs: PATIENCE_MS,
    });
  }

  private record(number: number, sale: Sale): void {
    this.sales.push(sale);
    this.unfinished.push({ sale, number, step: 0 });
  }

  /**
   * Returns whether an abandoned pay page can still be paid. A PayPal page stays open, so the result is true.
   * The shop closes a card payment's page, so this waits until it has done so and then returns false.
   */
  private async staysOpen({ handoff }: PlacedOrder, payWith: PaymentMethod): Promise<boolean> {
    if (payWith === 'card') await awaitClosing(handoff.url, PATIENCE_MS);
    this.tally[payWith === 'card' ? 'closedPages' : 'latePages'] += 1;
    return payWith !== 'card';
  }

  /** One shopper cancels, a second takes the coupon's only use, and then the first pays after all. */
  private async raceForCoupon(number: number, pick: Picker, payWith: PaymentMethod): Promise<void> {
    const checkOut = async (shopper: Shopper): Promise<{ placed: PlacedOrder; pay(): Promise<void> }> => {
      await shopper.addToCart({ productId: '2', size: 3, plan: pick(['shop-period', 'monthly', 'yearly']) });
      const cart = await shopper.applyCoupon(couponCodeFor(number));
      const placed = await shopper.checkOut(cart, 'AUD', payWith);
      const sale = { orderId: placed.order.id, email: shopper.email, lines: priceCart(cart, 'AUD').lines };
      const pay = async (): Promise<void> => {
        await shopper.pay(placed, pick(DELIVERIES));
        this.record(number, { ...sale, story: pick(PAID_STORIES) });
      };
      return { placed, pay };
    };
    const hesitant = this.newShopper();
    const late = await checkOut(hesitant);
    await hesitant.cancel(late.placed);
    await (await checkOut(this.newShopper())).pay();
    if (await this.staysOpen(late.placed, payWith)) await late.pay();
  }

  private async buy(number: number, atPayPage?: (number: number) => Promise<void>): Promise<void> {
    const pick = seededPick(`${this.seed}:${number}`);
    if (number % PURCHASES_PER_OUTAGE === 0) await this.outages.next(pick([0, 20, 50, 100, 200]));
    const method = number % 3 === 0 ? 'card' : 'paypal';
    if (racesForCoupon(number)) await this.raceForCoupon(number, pick, method);

    const shopper = this.newShopper();
    const size = pick(V1_SEAT_COUNTS);
    let cart: Cart = { items: [], products: [], coupon: null };
    for (const [productId, plan] of Object.entries(CARTS[number % CARTS.length] ?? {}))
      cart = await shopper.addToCart({ productId, plan, size });
    const currency = pick(V1_CURRENCIES);
    const { lines, period } = priceCart(cart, currency);
    const payWith = period ? method : 'card';
    let placed = await shopper.checkOut(cart, currency, payWith);
    if (number % PURCHASES_PER_REPLACEMENT === 0) {
      const newer = await shopper.checkOut(cart, currency, payWith, '0491570157');
      if (!(await this.staysOpen(placed, payWith))) placed = newer;
    }
    await atPayPage?.(number);
    await shopper.pay(placed, pick(DELIVERIES));

    const story = pick(period ? STORIES : ONE_TIME_STORIES);
    this.record(number, { orderId: placed.order.id, email: shopper.email, lines, story });
    const comesBack = pick([true, false]);
    if (comesBack) await shopper.isPaid(placed);
  }
}
