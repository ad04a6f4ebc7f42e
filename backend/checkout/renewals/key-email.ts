import { eq } from 'drizzle-orm';
import { setLicenceEmail } from '@/lib/contract/licences/admin';
import { Refusal } from '@/lib/domain/refusal';
import { emailKey } from '@/lib/domain/validation/fields';
import { issuedKeyMail } from '../../billing/licences/key-mails';
import { licenceVersion } from '../../billing/licences/list';
import { loadLinkedLicences } from '../../billing/licences/renewal-link';
import { licences } from '../../billing/licences/tables';
import { logStaffAction } from '../../identity/staff/log';
import { moveToEmail } from '../../payment-processing/after-payment/move-to-email';
import { inTransaction } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import { refuseUnseenChange } from '../../platform/http/versions';
import { enqueueMail } from '../../platform/outbox/enqueue';

/**
 * Do not change this text. The staff log stores it, and erasing a customer's personal data searches the log
 * for it.
 */
export const CHANGED_KEY_EMAIL = 'Changed the address of licence';

/**
 * Lets the owner set the email address of a key that has no order. An imported key may have no address or an
 * outdated one, and then its holder never gets a renewal link.
 */
export const keyEmail = implement(setLicenceEmail, ({ id, email, seen }, outer, owner) =>
  inTransaction(outer, async (backend) => {
    const isIt = eq(licences.id, id);
    const [licence] = await backend.db.select().from(licences).where(isIt);
    if (!licence) throw new Refusal('There is no such licence.', 404);
    if (licence.orderId)
      throw new Refusal('This key was bought here, so correct the email address on its order.', 409);
    if (licence.erasedAt)
      throw new Refusal("Its holder's details were erased, so this key takes no email address.", 409);
    refuseUnseenChange(seen, licenceVersion(licence), 'This licence');
    if (emailKey(email) === licence.emailKey)
      throw Refusal.ofField('email', 'The key already has this email address.');

    await moveToEmail(backend, { orderIds: [], keyIds: [id] }, email);
    for (const moved of await loadLinkedLicences(backend, isIt))
      await enqueueMail(backend, await issuedKeyMail(backend, email, moved));
    await logStaffAction(backend, owner, CHANGED_KEY_EMAIL, `${licence.key} to ${email}`);
    return {};
  }),
);
