import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Icon } from '@/components/ui/icon';
import { Picture } from '@/components/ui/picture';
import { describeTerm } from '@/lib/domain/catalogue/plan';
import { namesTerm, type Product } from '@/lib/domain/catalogue/product';
import { formatPrice, type Amount } from '@/lib/domain/money/amount';
import type { Currency } from '@/lib/domain/money/currency';
import type { Repeat, ShopperCart } from '@/lib/domain/orders/repeat';
import type { PricedCart, PricedLine } from '@/lib/domain/pricing/cart';
import { couponShares } from '@/lib/domain/pricing/coupon';
import { CartForm } from './cart-form';
import { RemovalFields, RemovedLine, type Removal } from './removed-line';
import { SeatsForm } from './seats-form';
import type { CartActions } from './use-cart';

/**
 * Displays a column's name inside its cell on a phone, where each row is a card and the table has no header.
 */
function PhoneLabel({ children }: { children: string }): ReactNode {
  return (
    <span aria-hidden className="text-ink-muted mr-auto font-normal md:hidden">
      {children}
    </span>
  );
}

const REPEAT_LABELS = {
  pending: 'Payment pending',
  'on-hold': 'Order on hold',
  unconfirmed: 'Payment not yet confirmed',
  retrying: 'Payment may be retried',
  held: 'Already yours',
};

const DETAIL_CELL =
  'max-md:col-span-full max-md:flex max-md:flex-wrap max-md:justify-end max-md:items-center max-md:gap-2';

interface CartRowProps {
  line: PricedLine;
  product: Product;
  tint?: string;
  repeat?: Repeat;
  /** The part of the coupon's discount that falls on this line. */
  couponShare: Amount;
  currency: Currency;
  /** The data needed to put this line back if the shopper removes it. */
  removal: Removal;
  onRemove(removal: Removal): void;
  actions: CartActions;
}

function CartRow({
  line,
  product,
  tint,
  repeat,
  couponShare,
  currency,
  removal,
  onRemove,
  actions,
}: CartRowProps): ReactNode {
  const { title, price, originalPrice } = line;
  return (
    <tr className="border-line grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-4 @max-xs:gap-x-2 gap-y-2 not-first:border-t max-md:grid max-md:p-4 md:border-t md:*:px-2 md:*:py-4">
      <td className="max-md:col-start-3 max-md:row-start-1">
        <CartForm path="remove" onSubmit={() => onRemove(removal)}>
          <RemovalFields removal={removal} />
          <Button
            type="submit"
            variant="quiet"
            aria-label={`Remove ${title}`}
            className="text-ink-muted size-11 p-0 md:ml-2"
          >
            <Icon name="close" />
          </Button>
        </CartForm>
      </td>
      <td>
        <Picture
          src={line.image}
          loading="eager"
          style={{ backgroundColor: tint }}
          width={64}
          height={76}
          className="bg-product-soft h-19 w-16 max-w-none rounded-xl object-contain p-1"
        />
      </td>
      <th scope="row" className="font-bold max-md:text-lg @max-[13rem]:col-span-full">
        {title}
        {namesTerm(product) && (
          <span className="text-ink-muted block text-sm font-normal first-letter:uppercase">
            {describeTerm(line)}
          </span>
        )}
        {line.bundle && <span className="text-success block text-sm font-medium">Part of {line.bundle}</span>}
        {repeat && (
          <span className="bg-wattle-soft mt-1 block w-fit rounded-full px-2.5 py-0.5 text-sm font-medium">
            {REPEAT_LABELS[repeat.reason]}
          </span>
        )}
      </th>
      <td className={DETAIL_CELL}>
        <PhoneLabel>Unit price</PhoneLabel>
        {originalPrice > price && (
          <s className="text-ink-muted block text-sm">
            <span className="sr-only">Was </span>
            {formatPrice(originalPrice, currency)}
          </s>
        )}
        {formatPrice(price, currency)}
      </td>
      <td className={`${DETAIL_CELL} text-success font-medium`}>
        <PhoneLabel>Discount</PhoneLabel>
        {formatPrice(originalPrice - price + couponShare, currency)}
        {couponShare > 0 && (
          <span className="text-ink-muted block text-right text-sm font-normal max-md:w-full md:text-left">
            {`includes ${formatPrice(couponShare, currency)} coupon`}
          </span>
        )}
      </td>
      <td className={DETAIL_CELL}>
        <PhoneLabel>Qty</PhoneLabel>
        <SeatsForm line={line} product={product} currency={currency} onChange={actions.setItem} />
      </td>
      <td className={`${DETAIL_CELL} text-right text-lg font-bold md:pr-5!`}>
        <PhoneLabel>Price</PhoneLabel>
        {formatPrice(price - couponShare, currency)}
      </td>
    </tr>
  );
}

interface CartTableProps {
  cart: ShopperCart;
  priced: PricedCart;
  tints: Record<string, string>;
  /**
   * The lines that the shopper has removed, sorted by row. A 'Put it back' row takes each one's place.
   * Otherwise the next product would move up, and a second tap would hit its Remove button.
   *
   * A restored line stays in this list so that it keeps its row. The server lists it last.
   */
  removals: Removal[];
  onRemove(removal: Removal): void;
  actions: CartActions;
}

export function CartTable({ cart, priced, tints, removals, onRemove, actions }: CartTableProps): ReactNode {
  const { lines, currency, discount } = priced;
  // Each line's discount includes its share of the coupon, so that the lines' prices add up to the total.
  const shares = couponShares(cart.coupon, lines, discount);
  const code = (cart.items.length === 1 && priced.couponCode) || undefined;
  const entries: (PricedLine | Removal)[] = lines.filter(
    (line) => !removals.some(({ productId }) => productId === line.productId),
  );
  for (const removal of removals)
    entries.splice(removal.row, 0, lines.find(({ productId }) => productId === removal.productId) ?? removal);

  function renderRow(entry: PricedLine | Removal, row: number): ReactNode {
    const { productId, title, size, plan } = entry;
    if ('row' in entry)
      return (
        <tr key={`removed ${productId}`} className="border-line not-first:border-t max-md:block md:border-t">
          <td colSpan={7} className="max-md:block">
            <RemovedLine removal={entry} actions={actions} />
          </td>
        </tr>
      );
    const product = cart.products.find(({ id }) => id === productId);
    return (
      product && (
        <CartRow
          key={productId}
          line={entry}
          product={product}
          tint={tints[entry.slug]}
          repeat={cart.repeats.find((repeat) => repeat.productId === productId)}
          couponShare={shares[lines.indexOf(entry)] ?? 0}
          currency={currency}
          removal={{ productId, title, size, plan, row, code }}
          onRemove={onRemove}
          actions={actions}
        />
      )
    );
  }

  return (
    <div className="card @container">
      <table className="w-full text-left max-md:block">
        <thead className="text-ink-muted text-sm max-md:sr-only">
          <tr className="*:px-2 *:py-4 *:font-semibold">
            <th scope="col" className="pl-5!">
              Action
            </th>
            <th scope="col">
              <span className="sr-only">Image</span>
            </th>
            <th scope="col">Product Name</th>
            <th scope="col">Unit price</th>
            <th scope="col">Discount</th>
            <th scope="col">Qty</th>
            <th scope="col" className="pr-5! text-right">
              Price
            </th>
          </tr>
        </thead>
        <tbody className="max-md:block">{entries.map(renderRow)}</tbody>
      </table>
    </div>
  );
}
