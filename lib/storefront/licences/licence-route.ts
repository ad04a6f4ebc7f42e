import 'server-only';
import { askAboutLicence } from '@/lib/contract/licences/calls';
import {
  licenceRequestSchema,
  type LicenceAction,
  type LicenceResponse,
  type LicenceRequest,
} from '@/lib/contract/licences/licence-api';
import { sha256 } from '@/lib/node/secrets';
import { countAttempt, hasNoTriesLeft, tooManyAttempts } from '@/lib/storefront/guards/rate-limit';
import { route } from '@/lib/storefront/http/route';
import { callExtension } from '@/lib/storefront/v1/call-extension';
import { readProgramRequest } from './read-body';

/**
 * Parses the request here instead of in `route`, so that an invalid request counts against the limit on wrong
 * keys.
 */
async function readRequest(request: Request, ip: string): Promise<LicenceRequest> {
  try {
    return await readProgramRequest(request, licenceRequestSchema);
  } catch (error) {
    await countAttempt('wrongLicenceKey', ip);
    throw error;
  }
}

/**
 * Returns the rate-limit id for a licence key. The key is normalised so that every spelling shares one
 * counter, and hashed to keep it out of Redis.
 */
const counterOf = (key: string): string =>
  sha256(
    key
      .normalize('NFKC')
      .replace(/[^\p{L}\p{N}]/gu, '')
      .toUpperCase(),
  );

async function respond(action: LicenceAction, request: LicenceRequest, ip: string): Promise<LicenceResponse> {
  const keyCounter = counterOf(request.key);
  if (await hasNoTriesLeft('licenceKey', keyCounter)) throw tooManyAttempts('licenceKey');
  if (await hasNoTriesLeft('wrongLicenceKey', ip)) {
    // This IP address has sent too many wrong keys, so serve only machines that are already activated. Every
    // other request gets the same error, whether or not its key is real. Otherwise an attacker could carry on
    // guessing, because a real key would get a different response.
    const { valid } = await callExtension(askAboutLicence, { ...request, action: 'validate' });
    if (!valid) throw tooManyAttempts('wrongLicenceKey');
  }

  const verdict = await callExtension(askAboutLicence, { ...request, action });
  if (verdict.code === 'NOT_FOUND') await countAttempt('wrongLicenceKey', ip);
  else await countAttempt('licenceKey', keyCounter);
  return verdict;
}

/** Creates the route handler for one of the licence calls that the Windows programs make. */
export function licenceRoute(action: LicenceAction): ReturnType<typeof route> {
  return route({ allowsAnyOrigin: true }, async (_input, { request, ip }) =>
    respond(action, await readRequest(request, ip), ip),
  );
}
