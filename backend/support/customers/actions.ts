import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import { resendKey } from '@/lib/contract/customers/calls';
import { markMessage } from '@/lib/contract/enquiries/calls';
import { Refusal } from '@/lib/domain/refusal';
import { issuedKeyMail } from '../../billing/licences/key-mails';
import { loadLinkedLicences } from '../../billing/licences/renewal-link';
import { licences } from '../../billing/licences/tables';
import { logStaffAction } from '../../identity/staff/log';
import { contactMessages } from '../../marketing/enquiries/tables';
import { inTransaction } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import { enqueueMail } from '../../platform/outbox/enqueue';

export const supportActions = [
  implement(markMessage, ({ id, isHandled }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const { handledAt } = contactMessages;
      const [changed] = await backend.db
        .update(contactMessages)
        .set({ handledAt: isHandled ? new Date() : null })
        .where(and(eq(contactMessages.id, id), isHandled ? isNull(handledAt) : isNotNull(handledAt)))
        .returning();
      const action = isHandled ? 'Handled a message from' : 'Reopened a message from';
      if (changed) await logStaffAction(backend, caller, action, changed.emailKey);
      return {};
    }),
  ),

  implement(resendKey, ({ id }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const [licence] = await loadLinkedLicences(backend, eq(licences.id, id));
      if (!licence) throw new Refusal('There is no such licence.', 404);
      if (!licence.emailKey) throw new Refusal('This key has no email address to send it to.', 409);
      if (licence.revokedAt) throw new Refusal('This key is revoked, so it is not sent.', 409);
      // The mail has no renewal link if the vendor's own system bills for the key.
      const sent = licence.isBilledElsewhere ? { ...licence, renewalPath: null } : licence;
      await enqueueMail(backend, await issuedKeyMail(backend, licence.emailKey, sent));
      await logStaffAction(backend, caller, 'Resent licence', licence.key);
      return {};
    }),
  ),
];
