import { eq, getTableColumns } from 'drizzle-orm';
import { listCoupons, saveCoupon, switchCoupon, type CouponFields } from '@/lib/contract/coupons/calls';
import { PLAN_IDS } from '@/lib/domain/catalogue/plan';
import { dayBegins, dayEnds, toDay } from '@/lib/domain/dates';
import { parseAmount } from '@/lib/domain/money/amount';
import { describeDiscount } from '@/lib/domain/pricing/describe-discount';
import { Refusal } from '@/lib/domain/refusal';
import { releasedProducts } from '../../catalogue/products/products';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import { refuseUnseenChange, versionOf } from '../../platform/http/versions';
import { implementList } from '../../platform/lists/implement-list';
import { searchText } from '../../platform/lists/search';
import { orders } from '../orders/tables';
import { refreshAnnouncement } from './announcement';
import { coupons } from './tables';
import { isHoldOf, isUseOf } from './uses';

const noSuchCoupon = (): Refusal => new Refusal('There is no such coupon.', 404);

/**
 * Returns the version that detects conflicting edits to a coupon. It leaves out `isActive`, so that switching
 * the coupon on or off does not make an open edit form stale.
 */
function couponVersion(coupon: Record<string, unknown>): string {
  const { isActive, ...terms } = getTableColumns(coupons);
  return versionOf(Object.keys(terms).map((name) => coupon[name]));
}

export const couponList = implementList(listCoupons, {
  table: coupons,
  id: coupons.code,
  createdAt: coupons.createdAt,
  // Staff create coupons one at a time, so there are too few to need a search index.
  searchText: searchText('code'),
  async load(backend, isOnPage) {
    const { db } = backend;
    const catalogue = (await releasedProducts(backend)).map(({ id, listing }) => ({ id, ...listing }));
    const found = await db
      .select({
        ...getTableColumns(coupons),
        uses: db.$count(orders, isUseOf(backend, coupons.code)),
        held: db.$count(orders, isHoldOf(backend, coupons.code)),
      })
      .from(coupons)
      .where(isOnPage);
    return found.map((coupon) => {
      const covered = catalogue.filter(
        ({ id, status }) => coupon.productIds?.includes(String(id)) ?? status === 'on-sale',
      );
      return {
        ...coupon,
        version: couponVersion(coupon),
        id: coupon.code,
        products: covered.map(({ slug }) => slug),
        names: covered.map(({ name }) => name),
        coversAll: coupon.productIds === null,
      };
    });
  },
  csv: {
    Code: (coupon) => coupon.id,
    Discount: describeDiscount,
    Products: (coupon) => coupon.names.join(', '),
    'Starts (UTC)': (coupon) => coupon.startsAt,
    'Ends (UTC)': (coupon) => coupon.endsAt,
    Uses: (coupon) => coupon.uses,
    'Use limit': (coupon) => coupon.useLimit,
    'Switched on': (coupon) => coupon.isActive,
    Held: (coupon) => coupon.held,
    'Limit per customer': (coupon) => coupon.customerLimit,
    Plans: (coupon) => coupon.planIds?.join(', ') ?? 'all',
  },
});

/**
 * Converts a date from the form to a timestamp. If the date is unchanged, the stored timestamp is returned.
 * It may have been set in another time zone, and converting the date again would then shift it.
 */
function instantOf(day: string, edgeOf: (day: string) => Date, stored?: Date | null): Date | null {
  if (!day) return null;
  return stored && toDay(stored) === day ? stored : edgeOf(day);
}

async function termsOf(backend: Backend, form: CouponFields): Promise<typeof coupons.$inferInsert> {
  const { db } = backend;
  const [stored] = await db.select().from(coupons).where(eq(coupons.code, form.code)).for('no key update');
  if (stored) refuseUnseenChange(form.seen, couponVersion(stored), 'This coupon');
  const covered = (await releasedProducts(backend))
    .filter(({ id, listing }) => form.products[listing.slug] ?? stored?.productIds?.includes(String(id)))
    .map(({ id }) => String(id));
  if (!form.coversAll && covered.length === 0) throw new Refusal('Tick at least one of our products.');
  const amounts = Object.entries(form.amounts).filter(([, typed]) => typed && form.kind === 'fixed');
  return {
    code: form.code,
    percent: form.kind === 'percent' ? Number(form.percent) : null,
    amounts: Object.fromEntries(amounts.map(([currency, typed]) => [currency, parseAmount(typed)])),
    productIds: form.coversAll ? null : covered,
    planIds: form.coversAllPlans ? null : PLAN_IDS.filter((id) => form.plans[id]),
    startsAt: instantOf(form.startsOn, dayBegins, stored?.startsAt),
    endsAt: instantOf(form.endsOn, dayEnds, stored?.endsAt),
    useLimit: form.useLimit ? Number(form.useLimit) : null,
    customerLimit: form.customerLimit ? Number(form.customerLimit) : null,
    announcement: form.announcement,
  };
}

export const couponAdmin = [
  implement(saveCoupon, (form, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const { db } = backend;
      const { code, isNew } = form;
      const terms = await termsOf(backend, form);
      const [saved] = await (isNew
        ? db.insert(coupons).values(terms).onConflictDoNothing().returning()
        : db.update(coupons).set(terms).where(eq(coupons.code, code)).returning());
      if (!saved)
        throw isNew ? Refusal.ofField('code', `There is already a coupon ${code}.`, 409) : noSuchCoupon();
      const action = isNew ? 'Created coupon' : 'Changed coupon';
      await logStaffAction(backend, caller, action, `${code}, ${describeDiscount(saved)} off`);
      await refreshAnnouncement(backend);
      return {};
    }),
  ),

  implement(switchCoupon, ({ code, isActive }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const [saved] = await backend.db
        .update(coupons)
        .set({ isActive })
        .where(eq(coupons.code, code))
        .returning();
      if (!saved) throw noSuchCoupon();
      await logStaffAction(backend, caller, `Switched ${isActive ? 'on' : 'off'} coupon`, code);
      await refreshAnnouncement(backend);
      return {};
    }),
  ),
];
