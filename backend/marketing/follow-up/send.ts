import { createHmac } from 'node:crypto';
import { millisecondsInDay } from 'date-fns/constants';
import {
  and,
  between,
  eq,
  exists,
  gt,
  inArray,
  isNotNull,
  isNull,
  not,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { trialOf } from '@/lib/domain/site/product-details';
import type { FollowUp } from '@/lib/domain/site/trial-follow-up';
import { mailSchema } from '@/lib/node/mail/mail';
import { licences } from '../../billing/licences/tables';
import { signingKey } from '../../billing/licences/token';
import { isMainSubscriptionOfOrder } from '../../billing/payments/subscriptions';
import { subscriptions } from '../../billing/payments/tables';
import { releasedProducts } from '../../catalogue/products/products';
import { products } from '../../catalogue/products/tables';
import { accountEmails } from '../../identity/accounts/tables';
import { inTransaction, type Backend } from '../../platform/backend';
import { takeLock } from '../../platform/database/locks';
import { enqueue, mailJob, visitorMailJob } from '../../platform/outbox/enqueue';
import { deliverMail } from '../../platform/outbox/handlers';
import { defineJob, implementJob } from '../../platform/outbox/job';
import { orderLines, orders } from '../../sales/orders/tables';
import { trialLeads } from '../enquiries/tables';
import { followUpChoice, followUpMail, type TrialProduct } from './mail';

type Lead = typeof trialLeads.$inferSelect;

/**
 * The follow-up has its own kind of job, because each attempt must first check that the email should still be
 * sent.
 */
export const followUpJob = defineJob(
  'trial-follow-up',
  mailSchema.extend({ leadId: z.int(), trialEnd: z.number().optional() }),
);

/** Every kind of job that sends an email. The list is here because the outbox cannot import `followUpJob`. */
export const ALL_MAIL_KINDS = [mailJob.kind, visitorMailJob.kind, followUpJob.kind];

/**
 * Returns a SQL expression that is true if the lead already has the product or has a payment pending for it.
 * It is also true if they bought the product after starting the trial, even if that order was refunded.
 */
function isCustomer({ db, settings }: Backend): SQL {
  const accounts = db
    .select({ id: accountEmails.userId })
    .from(accountEmails)
    .where(and(eq(accountEmails.emailKey, trialLeads.emailKey), isNotNull(accountEmails.verifiedAt)));
  const ordered = (isTheirs: SQL): SQL =>
    exists(
      db
        .select({ id: orders.id })
        .from(orders)
        .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
        .leftJoin(subscriptions, isMainSubscriptionOfOrder)
        .where(
          and(
            isTheirs,
            eq(orderLines.slug, trialLeads.product),
            eq(orders.mode, settings.PAYMENT_MODE),
            or(
              eq(orders.status, 'pending'),
              gt(orders.paidAt, trialLeads.createdAt),
              and(
                eq(orders.status, 'paid'),
                or(isNull(subscriptions.paidUntil), gt(subscriptions.paidUntil, new Date())),
              ),
            ),
          ),
        ),
    );
  const given = db
    .select({ id: licences.id })
    .from(licences)
    .innerJoin(products, eq(products.id, licences.productId))
    .where(
      and(
        eq(licences.emailKey, trialLeads.emailKey),
        isNull(licences.orderId),
        eq(products.slug, trialLeads.product),
        or(isNull(licences.expiresAt), gt(licences.expiresAt, new Date())),
      ),
    );
  return sql`(${ordered(eq(orders.emailKey, trialLeads.emailKey))} or ${ordered(inArray(orders.userId, accounts))} or ${exists(given)})`;
}

const isWanted = (backend: Backend): SQL | undefined =>
  and(sql`${trialLeads.hasConsented}`, isNull(trialLeads.unsubscribedAt), not(isCustomer(backend)));

/**
 * Returns the range of trial start times whose follow-up is due now. It falls due `daysBefore` days before
 * the trial ends, but never in the trial's first half. A trial that has ended gets no follow-up.
 */
function dueSpan(
  { daysBefore }: FollowUp,
  { listing: { trialDays } }: TrialProduct,
  now: Date,
): [Date, Date] {
  const daysAgo = (days: number): Date => new Date(now.getTime() - days * millisecondsInDay);
  return [daysAgo(trialDays), daysAgo(Math.max(trialDays - daysBefore, trialDays / 2))];
}

/**
 * Derives a lead's unsubscribe key from the signing key, so that a link that was already emailed still works
 * after an older backup is restored.
 */
async function keyFor(backend: Backend, { emailKey, product, createdAt }: Lead): Promise<string> {
  const secret = (await signingKey(backend)).export({ type: 'pkcs8', format: 'der' });
  const name = `unsubscribe/${product}/${createdAt.toISOString()}/${emailKey}`;
  return createHmac('sha256', secret).update(name).digest('hex').slice(0, 32);
}

/**
 * Claims and returns the leads whose trial began in `span` and who should get a follow-up. Setting a lead's
 * unsubscribe key is what claims it, so each person is claimed at most once per product.
 */
async function claimDue(
  backend: Backend,
  product: TrialProduct,
  span: [Date, Date],
): Promise<(Lead & { key: string })[]> {
  const { db } = backend;
  // A person can download a trial twice, which creates two leads. This lock stops two backends from each
  // claiming one of those leads and both emailing the person.
  await takeLock(db, 'trial-follow-up');
  const other = alias(trialLeads, 'other');
  const queued = db
    .select({ id: other.id })
    .from(other)
    .where(
      and(
        eq(other.emailKey, trialLeads.emailKey),
        eq(other.product, trialLeads.product),
        isNotNull(other.unsubscribeKey),
      ),
    );
  const due = await db
    .selectDistinctOn([trialLeads.emailKey])
    .from(trialLeads)
    .where(
      and(
        eq(trialLeads.product, product.listing.slug),
        between(trialLeads.createdAt, ...span),
        isNull(trialLeads.unsubscribeKey),
        not(exists(queued)),
        isWanted(backend),
      ),
    )
    .orderBy(trialLeads.emailKey, trialLeads.id);
  const claimed = [];
  for (const lead of due) {
    const key = await keyFor(backend, lead);
    const marked = await db
      .update(trialLeads)
      .set({ unsubscribeKey: key })
      .where(eq(trialLeads.id, lead.id))
      .returning();
    // No row is updated if the lead was erased after the query above.
    if (marked.length > 0) claimed.push({ ...lead, key });
  }
  return claimed;
}

async function queueFor(
  backend: Backend,
  followUp: FollowUp,
  product: TrialProduct,
  now: Date,
): Promise<void> {
  for (const { id, email, key, createdAt } of await claimDue(
    backend,
    product,
    dueSpan(followUp, product, now),
  )) {
    await enqueue(backend, followUpJob, {
      ...(await followUpMail(backend, followUp, product, { to: email, key })),
      leadId: id,
      trialEnd: createdAt.getTime() + product.listing.trialDays * millisecondsInDay,
    });
  }
}

/**
 * Queues the follow-up emails that are due. A person gets at most one per product, however often they
 * download it.
 */
export async function queueFollowUps(outer: Backend, now = new Date()): Promise<void> {
  const followUp = await followUpChoice.read(outer.db);
  if (!followUp.isOn) return;
  for (const product of await releasedProducts(outer)) {
    if (trialOf(product.listing))
      await inTransaction(outer, (backend) => queueFor(backend, followUp, product, now));
  }
}

/**
 * After a restore, marks as handled every follow-up that has fallen due since the backup was made. Those
 * emails may already have been sent, and their recipients may have unsubscribed.
 */
export async function skipFollowUpsSince(backend: Backend, backedUpAt: Date): Promise<void> {
  const followUp = await followUpChoice.read(backend.db);
  for (const product of await releasedProducts(backend)) {
    const [earliest] = dueSpan(followUp, product, backedUpAt);
    const [, latest] = dueSpan(followUp, product, new Date());
    await claimDue(backend, product, [earliest, latest]);
  }
}

export const followUpSender = implementJob(
  followUpJob,
  async ({ leadId, trialEnd = Infinity, ...mail }, backend, id, signal) => {
    // Drop the email if the trial has already ended, which can happen when the mail server was down for days.
    if (Date.now() > trialEnd) return;
    const { db } = backend;
    const isLead = eq(trialLeads.id, leadId);
    const [wanted] = await db
      .select({ id: trialLeads.id })
      .from(trialLeads)
      .where(and(isLead, isNull(trialLeads.followedUpAt), isWanted(backend)));
    if (!wanted || !(await followUpChoice.read(db)).isOn) return;
    await deliverMail(mail, backend, { id, signal });
    await db.update(trialLeads).set({ followedUpAt: new Date() }).where(isLead);
  },
);
