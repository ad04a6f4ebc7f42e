import { hkdfSync, type KeyObject } from 'node:crypto';
import { eq, type SQL } from 'drizzle-orm';
import { renewalPath } from '@/lib/domain/site/paths';
import { isSameSecret, sha256 } from '@/lib/node/secrets';
import type { Backend } from '../../platform/backend';
import { findLicences, loadLicences, type Licence } from './find-licence';
import { licences } from './tables';
import { signingKey } from './token';

/**
 * `renewalPath` is null if the key is revoked, or if it has no email address to send a receipt to. It is also null
 * with `V1_EXTENSIONS=off`, because the storefront then cannot renew a key.
 */
export type LinkedLicence = Licence & { renewalPath: string | null };

/**
 * Derives the token in a key's renewal link. The token does not reveal the key, and it stops working when the
 * key's email address changes.
 */
function tokenFor(signer: KeyObject, { id, plainKey, emailKey }: Licence): string {
  const secret = signer.export({ type: 'pkcs8', format: 'der' });
  const proof = hkdfSync('sha256', secret, 'renewal-link', sha256(`${plainKey} ${emailKey}`), 16);
  return `${id}-${Buffer.from(proof).toString('hex')}`;
}

export async function withRenewalLinks<Held extends Licence>(
  backend: Backend,
  held: Held[],
): Promise<(Held & LinkedLicence)[]> {
  const signer = await signingKey(backend);
  return held.map((licence) => ({
    ...licence,
    renewalPath:
      backend.settings.V1_EXTENSIONS && licence.emailKey && !licence.revokedAt
        ? renewalPath(tokenFor(signer, licence))
        : null,
  }));
}

/** Loads the licences that match `where`, each with its renewal link. */
export async function loadLinkedLicences(backend: Backend, where: SQL | undefined): Promise<LinkedLicence[]> {
  return withRenewalLinks(backend, await loadLicences(backend, where));
}

export async function findLinkedLicence(backend: Backend, token: string): Promise<Licence | undefined> {
  const id = /^(\d{1,9})-/.exec(token)?.[1];
  const [licence] = id ? await findLicences(backend, eq(licences.id, Number(id))) : [];
  return licence?.emailKey && isSameSecret(token, tokenFor(await signingKey(backend), licence))
    ? licence
    : undefined;
}
