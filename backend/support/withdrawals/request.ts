import { and, desc, eq, inArray, isNull, notInArray, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { formatMoment, toDay } from '@/lib/domain/dates';
import { shortId } from '@/lib/domain/orders/summary';
import { describeLines } from '@/lib/domain/pricing/cart';
import { WITHDRAWAL_DAYS } from '@/lib/domain/site/consumer-law';
import { emailKey } from '@/lib/domain/validation/fields';
import type { MailBlock } from '@/lib/node/mail/mail';
import { bookEntries } from '../../billing/invoices/tables';
import { licenceChanges, licences } from '../../billing/licences/tables';
import { paymentEvents } from '../../billing/payments/tables';
import { inTransaction, type Backend } from '../../platform/backend';
import { readVendorEmail } from '../../platform/brand';
import { onlyRow } from '../../platform/database/rows';
import { enqueueNotice } from '../../platform/outbox/enqueue';
import { defineJob } from '../../platform/outbox/job';
import { recipientOf, requireOrder, type Order } from '../../sales/orders/order';
import { orders } from '../../sales/orders/tables';
import { withdrawals, type Withdrawal } from './tables';

const requestSchema = z.object({ name: z.string(), order: z.string(), to: z.string(), at: z.string() });
type Request = z.output<typeof requestSchema>;

/**
 * This job matches a withdrawal request to its order in the background, so that the form's response time does
 * not reveal whether the order exists.
 */
export const withdrawalJob = defineJob('withdrawal', requestSchema);

const lettersAndDigits = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');

/**
 * Finds the order that a withdrawal request refers to, among the orders of the request's email address. The
 * typed text need only contain the order's id, transaction id, invoice number or key, because people paste
 * these along with their labels.
 */
async function findOrderId({ db, settings }: Backend, request: Request): Promise<string | undefined> {
  const key = emailKey(request.to);
  const own = await db
    .select({ orderId: orders.id })
    .from(orders)
    .where(
      and(
        or(eq(orders.emailKey, key), eq(sql`lower(normalize(${orders.accountEmail}))`, key)),
        eq(orders.mode, settings.PAYMENT_MODE),
        notInArray(orders.status, ['unpaid', 'failed']),
      ),
    )
    .orderBy(desc(orders.createdAt));
  const ids = own.map(({ orderId }) => orderId);
  const references: { orderId: string | null; text: string | null }[] = [
    ...ids.map((orderId) => ({ orderId, text: shortId(orderId) })),
    // A licence key also matches the orders that renewed or upgraded it. If several orders match, the newest
    // is returned.
    ...(await db
      .select({ orderId: licenceChanges.orderId, text: licences.key })
      .from(licenceChanges)
      .innerJoin(licences, eq(licences.id, licenceChanges.licenceId))
      .where(inArray(licenceChanges.orderId, ids))),
  ];
  for (const [table, text] of [
    [paymentEvents, paymentEvents.transactionId],
    [bookEntries, bookEntries.number],
    [licences, licences.key],
  ] as const)
    references.push(
      ...(await db.select({ orderId: table.orderId, text }).from(table).where(inArray(table.orderId, ids))),
    );

  const typed = lettersAndDigits(request.order);
  const named = references.filter(({ text }) => text && typed.includes(lettersAndDigits(text)));
  return ids.find((id) => named.some(({ orderId }) => orderId === id));
}

/**
 * Emails the customer an acknowledgement, at most once a day, and notifies the shop's owner once per request.
 */
async function acknowledge(
  backend: Backend,
  order: Order,
  { id, name, requestedAt }: Withdrawal,
): Promise<void> {
  const { settings } = backend;
  const to = recipientOf(order);
  const statement: MailBlock = {
    type: 'rows',
    rows: [
      ['Statement', 'I withdraw from this contract.'],
      ['Name', name],
      ['Products', describeLines(order.lines)],
      ['Order id', order.id],
      ['E-mail', to],
      ['Received', formatMoment(requestedAt)],
    ],
  };
  const text = `If you withdrew in time, we will refund you within ${WITHDRAWAL_DAYS} days, in the way that you paid, and cancel any subscription. Keep this mail as your proof. If you did not send this request, reply to tell us.`;
  await enqueueNotice(
    backend,
    { to, heading: 'We have received your withdrawal', blocks: [statement, { type: 'text', text }] },
    { mode: order.mode, onceKey: `withdrawal-acknowledged:${id}:${toDay(new Date())}` },
  );
  await enqueueNotice(
    backend,
    {
      to: await readVendorEmail(backend),
      replyTo: to,
      heading: 'A customer has withdrawn from an order',
      blocks: [
        statement,
        {
          type: 'text',
          text: `A consumer who withdrew in time must be refunded within ${WITHDRAWAL_DAYS} days.`,
        },
        { type: 'link', label: 'Open Problems', url: `${settings.SITE_URL}/admin/problems?kind=withdrawals` },
      ],
    },
    { mode: order.mode, onceKey: `withdrawal-reported:${id}` },
  );
}

/** Stores and acknowledges a request that matches an order. Any other request is ignored. */
export function receiveWithdrawal(request: Request, outer: Backend): Promise<void> {
  return inTransaction(outer, async (backend) => {
    const orderId = await findOrderId(backend, request);
    if (!orderId) return;
    // Lock the order, so that the customer's name is not stored while their personal data is being erased.
    // Either the erasure waits for this job, or this job sees `erasedAt`.
    const order = await requireOrder(backend, orderId, { forUpdate: true });
    if (order.erasedAt) return;
    // If the order already has an open request, keep that one. The time of the earliest request decides
    // whether the customer withdrew in time.
    await backend.db
      .insert(withdrawals)
      .values({ orderId, name: request.name, requestedAt: new Date(request.at) })
      .onConflictDoNothing();
    const isOpen = and(eq(withdrawals.orderId, orderId), isNull(withdrawals.closedAt));
    await acknowledge(backend, order, onlyRow(await backend.db.select().from(withdrawals).where(isOpen)));
  });
}
