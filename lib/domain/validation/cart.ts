import * as z from 'zod/mini';
import { PLAN_IDS } from '@/lib/domain/catalogue/plan';
import { LARGEST_LICENCE } from '@/lib/domain/catalogue/product';
import { CURRENCIES } from '@/lib/domain/money/currency';
import { PAYMENT_METHODS } from '@/lib/domain/orders/payment-method';
import { text } from './fields';
import { MAX_LENGTH } from './limits';
import { tidyCode } from './tidy';

const SEATS_MESSAGE = 'The licence size must be a whole number of computers.';

export const currency = z.enum(CURRENCIES, 'That is not a currency that we take.');

export const seatCount = z.pipe(
  z.pipe(z.union([z.string(), z.number()], SEATS_MESSAGE), z.transform(Number)),
  z.int(SEATS_MESSAGE).check(z.gte(1, SEATS_MESSAGE), z.lte(LARGEST_LICENCE, SEATS_MESSAGE)),
);

export const planId = z.enum(PLAN_IDS, 'That is not one of our plans.');

export const NOT_OUR_PRODUCT = 'That product is not one of ours.';
export const productSlug = text({ label: 'Product', max: 200, required: NOT_OUR_PRODUCT });

const productId = z.pipe(
  z.pipe(z.union([z.string(), z.number()], 'Choose a product.'), z.transform(String)),
  text({ label: 'Product', max: 64, required: 'Choose a product.' }),
);

/** The id of the blog post whose product block the visitor used, so that the post is credited. */
export const creditedPost = z.optional(text({ label: 'Post', max: 64 }));

export const cartItemSchema = z.object({
  productId,
  size: seatCount,
  plan: z.optional(planId),
  post: creditedPost,
});
export const cartBundleSchema = z.object({
  bundleId: text({ label: 'Bundle', max: 64, required: 'Choose a bundle.' }),
  offer: text({ label: 'Licence', max: 64, required: 'Choose a number of computers.' }),
});
export const cartProductSchema = z.object({ productId });

export const couponSchema = z.object({
  code: text({
    label: 'Coupon code',
    max: MAX_LENGTH.couponCode,
    required: 'Coupon code should not be empty!',
    tidy: tidyCode,
  }),
});

/**
 * The coupon field's text when a checkout button was pressed. `refusedCode` is a code that was already
 * refused.
 */
export const typedCouponSchema = z.object({
  code: z.optional(z.string()),
  refusedCode: z.optional(z.string()),
});
export type TypedCoupon = z.output<typeof typedCouponSchema>;

/**
 * The payment method chosen in the cart. A form post without JavaScript sends it along with the coupon field.
 */
export const payWith = z.optional(
  z.enum(PAYMENT_METHODS, `'payWith' must be ${PAYMENT_METHODS.join(' or ')}.`),
);

/**
 * The country and postcode that a shopper enters on the cart page, if it asks for them. Without JavaScript,
 * they are posted in the same form as the coupon field.
 */
export const typedPlace = { country: z.optional(z.string()), postcode: z.optional(z.string()) };
export type TypedPlace = { country?: string; postcode?: string };

export const cartPlaceSchema = z.object({ payWith, ...typedPlace });

export const applyCouponSchema = z.extend(couponSchema, cartPlaceSchema.shape);

/** Everything that a shopper can type or choose in the cart. */
export const cartChoicesSchema = z.extend(cartPlaceSchema, typedCouponSchema.shape);

export const putBackSchema = z.extend(cartItemSchema, { code: z.optional(z.string()) });

export const proceedSchema = z.object({
  ...cartChoicesSchema.shape,
  as: z.enum(['guest', 'login'], "'as' must be guest or login."),
});
