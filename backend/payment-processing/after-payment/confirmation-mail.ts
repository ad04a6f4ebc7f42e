import { and, eq } from 'drizzle-orm';
import { WITHDRAWAL_LABEL, WITHDRAWAL_NOTICE } from '@/lib/content/withdrawal';
import { describePeriod } from '@/lib/domain/catalogue/billing-period';
import { computersLabel } from '@/lib/domain/catalogue/product';
import { formatDate } from '@/lib/domain/dates';
import { explainOtherShop, explainReplacement } from '@/lib/domain/licences/replacement';
import { explainValidity } from '@/lib/domain/licences/status';
import { formatTotal } from '@/lib/domain/money/amount';
import { describeOrderLine } from '@/lib/domain/orders/line';
import { reductionOf } from '@/lib/domain/orders/reduction';
import { WITHDRAWAL_PATH } from '@/lib/domain/site/paths';
import { openActivation } from '@/lib/domain/site/promises';
import type { Mail, MailBlock } from '@/lib/node/mail/mail';
import { readConsumerLaw } from '../../billing/consumer-law/read-law';
import { entriesForEvent, withDocuments } from '../../billing/invoices/files';
import { downloadLinks } from '../../billing/licences/downloads';
import type { Licence } from '../../billing/licences/find-licence';
import { renewalLink } from '../../billing/licences/key-mails';
import type { PaymentEvent } from '../../billing/payments/event';
import { paymentEvents } from '../../billing/payments/tables';
import type { Backend } from '../../platform/backend';
import { readBrand } from '../../platform/brand';
import { enqueueMail, subjectPrefix } from '../../platform/outbox/enqueue';
import { recipientOf, type Order } from '../../sales/orders/order';
import { changeMadeBy } from './old-subscriptions';
import { billingLinks, explainRenewal, mainSubscription, withKeys } from './order-standing';

function explainPayment({ status }: Order): string {
  if (status !== 'refunded' && status !== 'reversed') return 'Your payment has arrived.';
  return `Your payment arrived, and has since been ${status === 'refunded' ? 'refunded' : 'charged back'}.`;
}

function keyBlock({ title, seats, key }: Pick<Licence, 'title' | 'seats' | 'key'>): MailBlock {
  const label = `${title} licence key, for ${computersLabel(seats).toLowerCase()}`;
  return { type: 'code', label, value: key };
}

function receipt(order: Order, payment: PaymentEvent | undefined): MailBlock {
  const money = (amount: number): string => formatTotal(amount, order.currency);
  const rows = order.lines.map((line): [string, string] => [describeOrderLine(line), money(line.price)]);
  const reduction = reductionOf(order);
  if (reduction) rows.push([reduction.label, money(-reduction.amount)]);
  rows.push(
    ['Total', money(order.total)],
    ['Date', formatDate(payment?.clearedAt ?? order.paidAt ?? order.createdAt)],
    ['Transaction id', payment?.transactionId ?? order.id],
    ['Order id', order.id],
  );
  return { type: 'rows', rows };
}

/**
 * Returns the opening blocks of the confirmation email for a renewal or upgrade, or null for an order that
 * bought new keys.
 */
async function changeBlocks(backend: Backend, order: Order): Promise<MailBlock[] | null> {
  const change = await changeMadeBy(backend, order);
  if (!change) return null;
  const { licence } = change;
  return [
    {
      type: 'text',
      text: `${explainPayment(order)} Your key stays the same, so there is nothing new to enter.`,
    },
    keyBlock(licence),
    ...explainOtherShop(licence, licence.startEnd, order.createdAt).map((text): MailBlock => ({
      type: 'text',
      text,
    })),
    ...change.unstopped.flatMap((old): MailBlock[] => [
      { type: 'text', text: explainReplacement(old, 'after') },
      ...(old.cancelUrl
        ? [{ type: 'link' as const, label: `Cancel it at ${old.paidThrough}`, url: old.cancelUrl }]
        : []),
    ]),
  ];
}

async function withdrawalBlocks(backend: Backend): Promise<MailBlock[]> {
  // With `V1_EXTENSIONS=off`, the storefront has no withdrawal form.
  if (!backend.settings.V1_EXTENSIONS || !(await readConsumerLaw(backend)).offersWithdrawal) return [];
  return [
    {
      type: 'text',
      text: `${WITHDRAWAL_NOTICE} Use the form below with your order id, or reply to this mail.`,
    },
    { type: 'link', label: WITHDRAWAL_LABEL, url: backend.settings.SITE_URL + WITHDRAWAL_PATH },
  ];
}

/** Builds the email for an imported subscription. It has no receipt, because another shop made the sale. */
async function importedOrderMail(backend: Backend, order: Order): Promise<Mail> {
  const { SITE_URL } = backend.settings;
  const held = await withKeys(backend, order);
  return {
    to: recipientOf(order),
    subject: `${subjectPrefix(order.mode)}Your ${(await readBrand(backend)).name} subscription and licence key`,
    source: { kind: 'confirmation', args: [order.id] },
    heading: 'Your subscription',
    blocks: [
      ...held.keys.map(keyBlock),
      {
        type: 'text',
        text: `${explainValidity(held.keys)} ${explainRenewal(held)} Reply to this mail if you need a hand.`,
      },
      ...held.keys.flatMap((key) => renewalLink(key, SITE_URL)),
      ...billingLinks(held, SITE_URL),
    ],
  };
}

/** Builds the email that holds a paid order's receipt and keys. */
export async function confirmationMail(backend: Backend, order: Order): Promise<Mail> {
  if (order.imported) return importedOrderMail(backend, order);
  const { db, settings } = backend;
  const held = await withKeys(backend, order);
  const { keys } = held;
  const [payment] = await db
    .select()
    .from(paymentEvents)
    .where(
      and(
        eq(paymentEvents.orderId, order.id),
        eq(paymentEvents.kind, 'payment'),
        eq(paymentEvents.occurredAt, order.paidAt ?? order.createdAt),
      ),
    );

  const products: MailBlock[] = [];
  for (const { productId, title } of order.lines) {
    const licence = keys.find((candidate) => candidate.productId === productId);
    if (!licence) continue;
    const bought = { ...licence, title };
    products.push(keyBlock(bought), ...(await downloadLinks(backend, [bought])));
  }
  const brand = await readBrand(backend);
  const hasGoodKey = keys.some(({ status }) => status === 'active');
  const arrived: MailBlock = {
    type: 'text',
    text: `${explainPayment(order)}${hasGoodKey ? ` Install each program, ${openActivation(brand.promises)}, and enter its key.` : ''}`,
  };
  const terms =
    !held.isReplaced && mainSubscription(held)?.nextChargeAt
      ? `The subscription renews ${describePeriod(order.period)} until you cancel it, and each renewal extends the same keys. `
      : '';

  const mail: Mail = {
    to: recipientOf(order),
    subject: `${subjectPrefix(order.mode)}Your ${brand.name} order: receipt and licence keys`,
    source: { kind: 'confirmation', args: [order.id] },
    heading: `Thank you, ${order.firstName} ${order.lastName}`,
    blocks: [
      ...((await changeBlocks(backend, order)) ?? [arrived, ...products]),
      receipt(order, payment),
      {
        type: 'text',
        text: `${explainValidity(keys)} ${terms}${explainRenewal(held)} Reply to this mail if you need a hand.`,
      },
      ...keys.flatMap((key) => renewalLink(key, settings.SITE_URL)),
      ...billingLinks(held, settings.SITE_URL),
      ...(await withdrawalBlocks(backend)),
    ],
  };
  return withDocuments(backend, order, mail, await entriesForEvent(backend, order.id, payment?.key));
}

export async function enqueueConfirmationOnce(backend: Backend, order: Order): Promise<void> {
  await enqueueMail(backend, await confirmationMail(backend, order), `confirmation:${order.id}`);
}
