import type { z } from 'zod';
import type { placeRenewal } from '@/lib/contract/renewals/calls';
import { attributeRenewal } from '@/lib/domain/campaigns/attribution';
import { planOf } from '@/lib/domain/catalogue/product';
import { formatTotal } from '@/lib/domain/money/amount';
import { Refusal } from '@/lib/domain/refusal';
import { refuseUnusableVatNumber } from '@/lib/domain/tax/buyer';
import { emailKey } from '@/lib/domain/validation/fields';
import {
  invoiceDetailsSchema,
  replaceDetails,
  type InvoiceDetails,
} from '@/lib/domain/validation/invoice-details';
import { parseOrRefuse } from '@/lib/domain/validation/parse';
import { choiceValue, findChoice } from '@/lib/domain/validation/renewal';
import { sha256 } from '@/lib/node/secrets';
import { refuseUnknownPlace } from '../../billing/invoices/registrations';
import type { Licence } from '../../billing/licences/find-licence';
import { findLinkedLicence } from '../../billing/licences/renewal-link';
import { recordBuyer } from '../../identity/accounts/customer-record';
import { holderOf } from '../../identity/accounts/emails';
import { lockCustomer } from '../../identity/customers/lock-customer';
import { inTransaction, type Backend } from '../../platform/backend';
import { recipientOf, requireOrder, type Order } from '../../sales/orders/order';
import { orderLines, orders } from '../../sales/orders/tables';
import { chooseProvider } from '../new-orders/choose-provider';
import { findUnchangedOrderId, updateAttribution } from '../new-orders/create-order';
import { linkOrderToKey } from './link-order';
import { offerFor } from './offer';

type Request = z.output<typeof placeRenewal.input>;
type Buyer = Pick<
  Order,
  'firstName' | 'lastName' | 'email' | 'phoneNumber' | 'userId' | 'accountEmail' | 'invoiceDetails'
>;

/**
 * Returns the buyer's details for a renewal order. The buyer is always the key's holder, whoever follows the
 * link and pays.
 */
async function buyerOf(
  backend: Backend,
  licence: Licence,
  last: Order | undefined,
  request: Request,
): Promise<Buyer> {
  const { firstName, lastName } = last?.firstName ? last : request;
  if (!firstName) throw Refusal.ofField('firstName', 'Please give your first name, for the receipt.');
  if (!lastName) throw Refusal.ofField('lastName', 'Please give your last name, for the receipt.');
  if (last && emailKey(recipientOf(last)) === licence.emailKey) {
    const { phoneNumber, userId, accountEmail, invoiceDetails } = last;
    return {
      firstName,
      lastName,
      email: recipientOf(last),
      phoneNumber,
      userId,
      accountEmail,
      invoiceDetails,
    };
  }
  const email = licence.emailKey;
  const userId = (await holderOf(backend, email)) ?? null;
  return {
    firstName,
    lastName,
    email,
    phoneNumber: '',
    userId,
    accountEmail: userId ? email : null,
    invoiceDetails: last?.invoiceDetails ?? null,
  };
}

/**
 * Returns the invoice details of the key's last order, with the changes that the buyer made on the renewal
 * page.
 */
function changeDetails(
  stored: InvoiceDetails | null = null,
  changes: Request['invoiceDetails'] = {},
): InvoiceDetails | null {
  if (Object.keys(changes).length === 0) return stored;
  const changed = parseOrRefuse(invoiceDetailsSchema, { ...stored, ...changes });
  refuseUnusableVatNumber(changed);
  return Object.values(changed).some(Boolean) ? replaceDetails(stored, changed) : null;
}

/**
 * Creates an order for the chosen renewal or upgrade at today's price and credit. An identical unpaid order
 * is reused.
 */
export function createRenewalOrder(outer: Backend, request: Request): Promise<Order> {
  return inTransaction(outer, async (backend) => {
    const { db, settings } = backend;
    const linked = await findLinkedLicence(backend, request.token);
    if (linked) await lockCustomer(backend, linked.emailKey);
    // Read the key again, because its holder may have been erased while this transaction waited for the lock.
    const licence = linked && (await findLinkedLicence(backend, request.token));
    if (!licence) throw new Refusal('This link no longer works. Find my licence mails you a new one.', 404);
    const { quote, choices, obstacle, lastOrder } = await offerFor(backend, licence, request.currency);
    if (obstacle || !quote) throw new Refusal(obstacle ?? '', 409);

    const { product, currency, at } = quote;
    const choice = findChoice(choices, request.choice);
    if (!choice)
      throw new Refusal('That choice is no longer on offer for this key. Please choose again.', 409);
    if (choiceValue(choice) !== request.choice || currency !== request.currency)
      throw new Refusal(
        `The sum to pay is now ${formatTotal(choice.total, currency)}. Please check it, and go on if it suits you.`,
        409,
      );

    const { kind, plan, size, price, total } = choice;
    const charges = { subtotal: price, oneTime: plan.period ? 0 : price, total };
    const terms = {
      ...(await buyerOf(backend, licence, lastOrder, request)),
      invoiceDetails: changeDetails(lastOrder?.invoiceDetails, request.invoiceDetails),
      ...charges,
      currency,
      period: plan.period ?? settings.BILLING_PERIOD,
      provider: chooseProvider(settings, charges, request.payWith),
      mode: settings.PAYMENT_MODE,
    };
    await refuseUnknownPlace(backend, terms);
    const fingerprint = sha256(JSON.stringify([terms, licence.id, licence.renewedBy, request.choice]));
    const earlier = await findUnchangedOrderId(backend, fingerprint);
    const attribution = attributeRenewal(
      request.attribution ?? {},
      lastOrder?.attribution ?? {},
      kind === 'upgrade',
    );
    if (earlier) {
      await updateAttribution(backend, earlier, attribution);
      return requireOrder(backend, earlier);
    }

    const { id } = request;
    const created = await db
      .insert(orders)
      .values({ ...terms, id, fingerprint, attribution, cartId: '', emailKey: licence.emailKey })
      .onConflictDoNothing()
      .returning({ id: orders.id });
    if (created.length === 0) throw new Refusal('That id belongs to a different order.', 409);
    await recordBuyer(backend, terms);
    const { slug, title } = product;
    await db.insert(orderLines).values({
      orderId: id,
      productId: licence.productId,
      position: 0,
      slug,
      title,
      size,
      price,
      plan: plan.id,
      isOneTime: !plan.period,
      updateMonths: plan.updateMonths,
      isUpdatesOnly: kind === 'updates',
    });
    const change = { orderId: id, licenceId: licence.id, size, isUpgrade: kind === 'upgrade' };
    await linkOrderToKey(backend, change, { plan: planOf(product, plan.id), currency, at });
    return requireOrder(backend, id);
  });
}
