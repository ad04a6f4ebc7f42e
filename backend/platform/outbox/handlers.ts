import { requestRefresh } from '@/lib/node/http/request-refresh';
import { log } from '@/lib/node/logging/log';
import type { Mail, MailFile } from '@/lib/node/mail/mail';
import { sendMail, type SendOptions } from '@/lib/node/mail/send';
import { isRefusedForGood } from '@/lib/node/mail/smtp';
import type { Backend } from '../backend';
import { readBrand } from '../brand';
import { mailJob, refreshJob, visitorMailJob } from './enqueue';
import { FinalFailure, implementJob, type JobHandler } from './job';
import { currentMail, type MailWriters } from './late-mail';
import { mayMail } from './live-copy';

/**
 * Maps each kind of attachment to the function that creates it. A function returns null if the file no longer
 * exists.
 */
export type AttachmentMakers = Record<string, (name: string, backend: Backend) => Promise<MailFile | null>>;

/**
 * Creates a mail's attachments, and skips any that fail. Retrying the whole mail could delay the licence keys
 * in it, and the recipient can still get a skipped file from its link in the mail.
 */
async function makeFiles(mail: Mail, makers: AttachmentMakers, backend: Backend): Promise<MailFile[]> {
  const files = [];
  for (const { kind, name } of mail.attachments ?? []) {
    const file = await makers[kind]?.(name, backend).catch((error: unknown) =>
      log.error({ error, kind, name }, 'a mail goes without its attachment'),
    );
    if (file) files.push(file);
  }
  return files;
}

/**
 * Sends a mail. If `mayMail` forbids that, the mail is written to a file and its job is marked as failed. The
 * job is preserved because the real shop may only be in a test mode for a while. Staff can then retry the
 * mail once the shop is live again.
 */
export async function deliverMail(mail: Mail, backend: Backend, options: SendOptions): Promise<void> {
  const isWithheld = !(await mayMail(backend, mail.to));
  await sendMail(mail, await readBrand(backend), backend.settings, { ...options, isWithheld }).catch(
    (error: Error) => {
      throw isRefusedForGood(error) ? new FinalFailure(error.message) : error;
    },
  );
  if (isWithheld)
    throw new FinalFailure('Not sent: this database has been live, and the shop is in a test mode.');
}

/** Returns the handlers for mail and cache refreshes, the jobs that any module may queue. */
export const deliveryHandlers = (makers: AttachmentMakers, writers: MailWriters): JobHandler[] => [
  ...[mailJob, visitorMailJob].map((job) => ({
    ...implementJob(job, async (queued, backend, id, signal) => {
      const mail = await currentMail(backend, writers, id, queued);
      if (mail)
        await deliverMail(mail, backend, { id, signal, files: await makeFiles(mail, makers, backend) });
    }),
    parallel: { most: job === mailJob ? 8 : 4, onePer: 'to' },
  })),
  implementJob(refreshJob, (refresh, { settings }) =>
    requestRefresh(settings.STOREFRONT_URL, settings, refresh),
  ),
];
