import { randomUUID } from 'node:crypto';
import { min } from 'date-fns';
import { eq, inArray, sql } from 'drizzle-orm';
import { recordCustomers } from '@/backend/identity/customers/record-customers';
import { customerEmails, customers } from '@/backend/identity/customers/tables';
import type { Backend } from '@/backend/platform/backend';
import { orderLines, orders } from '@/backend/sales/orders/tables';
import { monthsIn } from '@/lib/domain/catalogue/billing-period';
import type { PlanId } from '@/lib/domain/catalogue/plan';
import { Refusal } from '@/lib/domain/refusal';
import { NO_INVOICE_DETAILS } from '@/lib/domain/validation/invoice-details';
import { deriveImported } from '../../payments/imported';
import { plusMonths } from '../../payments/next-charge';
import { restSubscriptions, subscriptions } from '../../payments/tables';
import { licenceChanges, licences } from '../tables';
import type { Name } from './cells';
import type { SubscriptionRow } from './read-subscriptions';

export interface JoinedRow extends SubscriptionRow {
  licence: Pick<typeof licences.$inferSelect, 'id' | 'key' | 'seats' | 'emailKey' | 'renewedBy'>;
  nextChargeAt: Date;
}

const PLAN_BY_MONTHS: Partial<Record<number, PlanId>> = { 1: 'monthly', 12: 'yearly' };

/**
 * Records each key's holder as a customer, and returns their stored names by email address. A file of
 * subscriptions often has no names, but the earlier import of keys may have stored them.
 */
async function recordHolders(backend: Backend, batch: JoinedRow[]): Promise<Map<string, Name>> {
  const people = batch.map(({ licence, firstName, lastName }) => ({
    email: licence.emailKey,
    firstName,
    lastName,
  }));
  await recordCustomers(backend, people);
  const found = await backend.db
    .select({
      emailKey: customerEmails.emailKey,
      firstName: customers.firstName,
      lastName: customers.lastName,
    })
    .from(customerEmails)
    .innerJoin(customers, eq(customers.id, customerEmails.customerId))
    .where(
      inArray(
        customerEmails.emailKey,
        people.map(({ email }) => email),
      ),
    );
  return new Map(found.map(({ emailKey, ...name }) => [emailKey, name]));
}

/**
 * Links each key to its subscription's order through `renewedBy`. Also saves the key's seats and expiry in
 * `startSeats` and `startEnd`, so that a refund can restore them. Throws if a key has been renewed or
 * imported again since the file was checked.
 */
async function takeOverKeys({ db }: Backend, rows: (JoinedRow & { orderId: string })[]): Promise<void> {
  const given = rows.map(({ licence, orderId }) => ({ id: licence.id, was: licence.renewedBy, orderId }));
  const taken = await db
    .update(licences)
    .set({
      renewedBy: sql`given."orderId"`,
      startEnd: sql`case when start_seats is null then expires_at - extra_days * interval '24 hours' else start_end end`,
      startSeats: sql`coalesce(start_seats, seats)`,
    })
    .from(
      sql`jsonb_to_recordset(${JSON.stringify(given)}::text::jsonb) as given (id int, was text, "orderId" text)`,
    )
    .where(sql`${licences.id} = given.id and renewed_by is not distinct from given.was`)
    .returning({ id: licences.id });
  if (taken.length < rows.length)
    throw new Refusal('Some of these keys changed meanwhile, so nothing was imported. Try again.', 409);
}

/** Stores each subscription with an order of its own, which renews the key as a renewal bought here would. */
export async function insertSubscriptions(backend: Backend, batch: JoinedRow[]): Promise<void> {
  const { db, settings } = backend;
  const mode = settings.PAYMENT_MODE;
  const now = new Date();
  const names = await recordHolders(backend, batch);
  const rows = batch.map((row) => {
    const { licence, providerId, provider, status, amount, currency, period, country, postcode } = row;
    const orderId = randomUUID();
    const order = {
      ...{ id: orderId, cartId: '', fingerprint: '', phoneNumber: '', provider, mode, currency, period },
      ...{ firstName: '', lastName: '', ...names.get(licence.emailKey) },
      ...{ email: licence.emailKey, emailKey: licence.emailKey, subtotal: amount, total: amount },
      invoiceDetails: country ? { ...NO_INVOICE_DETAILS, country, postcode } : null,
      createdAt: min([row.startedAt ?? plusMonths(row.nextChargeAt, -monthsIn(period)), now]),
      imported: {
        providerId,
        status,
        nextChargeAt: row.nextChargeAt.toISOString(),
        importedAt: now.toISOString(),
      },
    };
    return { ...row, orderId, order };
  });

  await takeOverKeys(backend, rows);
  await db
    .insert(orders)
    .values(rows.map(({ order }) => ({ ...order, status: 'paid' as const, paidAt: order.createdAt })));
  await db.insert(orderLines).values(
    rows.map(({ orderId, product: { id, slug, title }, licence, amount, period }) => ({
      ...{ orderId, productId: Number(id), position: 0, slug, title, size: licence.seats, price: amount },
      plan: PLAN_BY_MONTHS[monthsIn(period)],
    })),
  );
  await db.insert(licenceChanges).values(
    rows.map(({ orderId, licence, amount }) => ({
      ...{ orderId, licenceId: licence.id, seats: licence.seats, isUpgrade: false },
      ...{ quotedAt: now, listPrice: amount, spentDays: 0 },
    })),
  );
  await db.insert(subscriptions).values(
    rows.map(({ orderId, provider, order }) => ({
      ...deriveImported(order, { events: [], counted: [], unrefunded: [], failed: [] }),
      ...{ orderId, provider, mode, createdAt: order.createdAt },
    })),
  );
  // The shop searches PayPal's event log for lost webhooks only if `restSubscriptions` has rows, so add these
  // subscriptions to it. `checkAt` is left null, so that they are not also polled one by one.
  const rest = rows.filter(({ provider }) => provider === 'paypal-rest');
  if (rest.length > 0)
    await db
      .insert(restSubscriptions)
      .values(rest.map(({ providerId: id, orderId, order }) => ({ id, orderId, createdAt: order.createdAt })))
      .onConflictDoUpdate({ target: restSubscriptions.id, set: { orderId: sql`excluded.order_id` } });
}
