import { computersLabel } from '@/lib/domain/catalogue/product';
import { describeValidity, renewalLabel } from '@/lib/domain/licences/status';
import { openActivation } from '@/lib/domain/site/promises';
import type { Mail, MailBlock } from '@/lib/node/mail/mail';
import type { Backend } from '../../platform/backend';
import { readBrand } from '../../platform/brand';
import { subjectPrefix } from '../../platform/outbox/enqueue';
import { downloadLinks } from './downloads';
import type { LinkedLicence } from './renewal-link';

/** Returns the email block for the key's renewal link, if it has one. The link works without an account. */
export function renewalLink(licence: LinkedLicence, siteUrl: string): MailBlock[] {
  if (!licence.renewalPath) return [];
  const label = `${renewalLabel(licence)}: ${licence.title}`;
  return [{ type: 'link', label, url: siteUrl + licence.renewalPath }];
}

/** Returns email blocks that list each key with its validity, followed by each different download link. */
async function keyBlocks(backend: Backend, held: LinkedLicence[]): Promise<MailBlock[]> {
  const keys = held.flatMap((licence): MailBlock[] => {
    const { key, title, seats } = licence;
    const validity = describeValidity(licence);
    const label = `${title}, for ${computersLabel(seats).toLowerCase()}. ${validity}`;
    return [{ type: 'code', label, value: key }, ...renewalLink(licence, backend.settings.SITE_URL)];
  });
  const downloads = await downloadLinks(backend, held);
  return [...keys, ...new Map(downloads.map((link) => [JSON.stringify(link), link])).values()];
}

export async function lostKeysMail(backend: Backend, to: string, held: LinkedLicence[]): Promise<Mail> {
  return {
    to,
    subject: `Your ${(await readBrand(backend)).name} licence keys`,
    source: { kind: 'lost-keys', args: [] },
    heading: 'Your licence keys',
    blocks: [
      {
        type: 'text',
        text: 'Somebody, we hope you, asked for the keys that belong to this address. They were sent only here.',
      },
      ...(await keyBlocks(backend, held)),
      {
        type: 'text',
        text: `To free a computer's seat, print a receipt or cancel renewal, log in or register with this address at ${backend.settings.SITE_URL}/Login. Your orders appear in the dashboard once you have confirmed the address.`,
      },
    ],
  };
}

export async function issuedKeyMail(backend: Backend, to: string, licence: LinkedLicence): Promise<Mail> {
  const { promises } = await readBrand(backend);
  const name = licence.title;
  return {
    to,
    subject: `${subjectPrefix(licence.mode)}Your ${name} licence key`,
    source: {
      kind: 'issued-key',
      args: [String(licence.id), licence.renewalPath ? 'with-link' : 'without-link'],
    },
    heading: `Your licence for ${name}`,
    blocks: [
      { type: 'text', text: `Install the program, ${openActivation(promises)}, and enter this key.` },
      ...(await keyBlocks(backend, [licence])),
    ],
  };
}
