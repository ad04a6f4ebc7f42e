import { subHours } from 'date-fns';
import { desc } from 'drizzle-orm';
import type { ContactMessage } from '@/lib/domain/validation/enquiries';
import type { Mail } from '@/lib/node/mail/mail';
import type { Backend } from '../../platform/backend';
import { readVendorEmail } from '../../platform/brand';
import { enqueueVisitorMail } from '../../platform/outbox/enqueue';
import { contactMessages } from './tables';

const MOST_IN_A_DAY = 200;

function vendorMail(to: string, contact: ContactMessage): Mail {
  return {
    to,
    replyTo: contact.email,
    subject: `Contact form: ${contact.subjects}`,
    heading: contact.subjects,
    blocks: [
      { type: 'text', text: contact.commnets },
      {
        type: 'rows',
        rows: [
          ['From', `${contact.firstName} ${contact.lastName}`],
          ['E-mail', contact.email],
          ['Phone', contact.phoneNumber],
        ],
      },
    ],
  };
}

/**
 * Emails a contact message to the vendor. Call it after storing the message. Once `MOST_IN_A_DAY` messages
 * have arrived in 24 hours, further ones are not emailed and appear only in the admin. The email that reaches
 * the limit tells the vendor so.
 */
export async function mailToVendor(backend: Backend, contact: ContactMessage): Promise<void> {
  const { db, settings } = backend;
  const latest = await db
    .select({ createdAt: contactMessages.createdAt })
    .from(contactMessages)
    .orderBy(desc(contactMessages.id))
    .limit(MOST_IN_A_DAY + 1);
  const dayAgo = subHours(new Date(), 24);
  const count = settings.RATE_LIMITS ? latest.filter(({ createdAt }) => createdAt > dayAgo).length : 0;
  if (count > MOST_IN_A_DAY) return;

  const mail = vendorMail(await readVendorEmail(backend), contact);
  if (count === MOST_IN_A_DAY) {
    const text = `That makes ${MOST_IN_A_DAY} messages in a day. Until they slow down, read new ones under Messages in the admin.`;
    mail.blocks.push({ type: 'text', text });
  }
  await enqueueVisitorMail(backend, mail);
}
