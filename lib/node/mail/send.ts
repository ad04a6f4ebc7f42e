import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createTransport } from 'nodemailer';
import type { Brand } from '@/lib/domain/site/brand';
import type { Settings } from '@/lib/node/settings/settings';
import type { Mail, MailFile } from './mail';
import { renderMail } from './render';
import { smtpOptions } from './smtp';

export interface SendOptions {
  id?: string;
  /** Aborting this signal closes the connection to the mail server. */
  signal?: AbortSignal;
  files?: MailFile[];
  /** Writes the email to a file even if a mail server is set. */
  isWithheld?: boolean;
}

/**
 * Sends an email by SMTP, or writes it to `DATA_DIR/mail/<id>.eml` if no server is set. Pass the same `id` on
 * a retry: it becomes the Message-ID, which lets the recipient's mailbox drop a duplicate.
 */
export async function sendMail(
  mail: Mail,
  brand: Brand,
  settings: Settings,
  { id = randomUUID(), signal, files = [], isWithheld }: SendOptions = {},
): Promise<void> {
  const from = settings.MAIL_FROM ?? brand.email.sales;
  const message = {
    from: { name: brand.name, address: from },
    // Pass addresses as objects, because nodemailer would parse a string and could split it into several
    // recipients.
    //
    // Normalise the recipient to NFC, as `emailKey` does when it looks up an account. An address with the
    // Kelvin sign in place of K finds the same account as the real address. Without NFC here, that account's
    // reset codes and keys could be sent to the look-alike address.
    to: { name: '', address: mail.to.normalize('NFC') },
    replyTo: { name: '', address: mail.replyTo ?? settings.VENDOR_EMAIL ?? brand.email.support },
    subject: mail.subject,
    messageId: `<${id}@${from.split('@')[1]}>`,
    attachments: files.map(({ name, type, body }) => ({ filename: name, contentType: type, content: body })),
    ...(mail.unsubscribe && {
      headers: {
        // Some mail providers ignore this header if it is encoded or folded. `prepared` stops nodemailer from
        // doing either.
        'List-Unsubscribe': { prepared: true, value: `<${mail.unsubscribe.oneClick}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      },
    }),
    ...renderMail(mail, brand, settings.SITE_URL),
  };
  if (settings.SMTP_URL && !isWithheld) {
    await createTransport(smtpOptions(settings.SMTP_URL, settings.SMTP_ALLOW_PLAIN)).sendMail({
      ...message,
      signal,
    });
    return;
  }

  const built = await createTransport({ streamTransport: true, buffer: true, newline: 'windows' }).sendMail(
    message,
  );
  const file = path.join(/* turbopackIgnore: true */ settings.DATA_DIR, 'mail', id);
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(`${file}.part`, built.message);
  await rename(`${file}.part`, `${file}.eml`);
}
