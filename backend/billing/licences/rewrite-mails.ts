import { eq } from 'drizzle-orm';
import { emailKey } from '@/lib/domain/validation/fields';
import type { MailWriters } from '../../platform/outbox/late-mail';
import { issuedKeyMail } from './key-mails';
import { writeLostKeys } from './lost-keys';
import { loadLinkedLicences } from './renewal-link';
import { licences } from './tables';

/** These functions write a delayed mail about keys again, from the keys as they are now. */
export const keyMailWriters: MailWriters = {
  'lost-keys': (_args, backend, { to }) => writeLostKeys(backend, to),

  async 'issued-key'([id, link], backend, { to }) {
    const [licence] = await loadLinkedLicences(backend, eq(licences.id, Number(id)));
    // A key that has moved to another email address was mailed there, and must not reach the old one.
    if (licence?.emailKey !== emailKey(to)) return null;
    const renewalPath = link === 'with-link' ? licence.renewalPath : null;
    return issuedKeyMail(backend, to, { ...licence, renewalPath });
  },
};
