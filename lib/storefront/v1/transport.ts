import 'server-only';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, type Dispatcher } from 'undici';
import { V1_METHODS, V1_PREFIX, type V1Call } from '@/lib/contract/v1/calls';
import { FOR_SLOW_READ } from '@/lib/node/http/slow-read';
import { currentRequestId, REQUEST_ID_HEADER } from '@/lib/node/logging/request-id';
import { getSettings } from '@/lib/node/settings/settings';
import { singleton } from '@/lib/node/singleton';
import { HostError } from './host-error';

const RETRY_AFTER_MS = 150;
const MAX_RESPONSE_BYTES = 256 * 1024 * 1024;
/**
 * V1 does not define a response for these calls, so a 200 with an empty or plain-text body counts as success.
 */
const CALLS_WITHOUT_DEFINED_RESPONSE = ['CartviewPost', 'GustPost', 'EmailSend'];
const READS_SENT_BY_POST: V1Call[] = ['CheckEMailId', 'CheckPayment'];

// Requests use undici instead of `fetch`. Next's `fetch` writes URLs to its cache and traces, and our URLs
// contain the token.
const dispatcher = singleton('v1-agent', () => new Agent({ maxResponseSize: MAX_RESPONSE_BYTES }));
/** Files use an agent with no size limit, because they are streamed instead of held in memory. */
const fileDispatcher = singleton('v1-file-agent', () => new Agent());

/** This decoder drops the byte-order mark that a vendor's server may send. */
const utf8 = new TextDecoder();

interface HostRequest {
  /** Names the call in errors and logs. */
  name: string;
  method: 'GET' | 'POST';
  path: string;
  query?: Record<string, string | number>;
  headers?: Record<string, string | undefined>;
  body?: string | Readable;
  isRead: boolean;
  timeoutMs?: number;
}

export interface HostResponse {
  status: number;
  json: unknown;
}

const tooSlow = (name: string): HostError => new HostError(name, 'did not answer in time');

const unreachable = (name: string, error: unknown): HostError =>
  new HostError(name, `could not be reached (${(error as NodeJS.ErrnoException).code ?? 'no connection'})`);

/** Returns undici's options for a request, with the token added. */
function optionsFor({ method, path, query, headers, body }: HostRequest): Dispatcher.DispatchOptions {
  const { hostUrl, V1_TOKEN } = getSettings();
  const parameters = Object.entries({ utoken: V1_TOKEN, ...query })
    .map(([key, value]) => `${key}=${encodeURIComponent(String(value).toWellFormed())}`)
    .join('&');
  const { origin, pathname, search } = new URL(`${hostUrl}${path}?${parameters}`);
  return {
    origin,
    path: pathname + search,
    method,
    body,
    // Each caller sets its own time limit. undici's default of five minutes is turned off, because a backup
    // can take longer.
    headersTimeout: 0,
    headers: { accept: 'application/json', [REQUEST_ID_HEADER]: currentRequestId(), ...headers },
  };
}

/** Sends a request that uploads or downloads a file, and returns the response without reading its body. */
export async function streamWithHost(
  hostRequest: HostRequest,
  signal: AbortSignal,
): Promise<Dispatcher.ResponseData> {
  try {
    return await fileDispatcher.request({ ...optionsFor(hostRequest), ...FOR_SLOW_READ, signal });
  } catch (error) {
    throw signal.aborted ? tooSlow(hostRequest.name) : unreachable(hostRequest.name, error);
  }
}

/**
 * Sends a request and collects its whole response. It uses undici's low-level `dispatch` instead of undici's
 * `request`. `request` needs a stream and an abort signal, which take much of a small call's CPU time.
 */
function exchange(hostRequest: HostRequest, timeoutMs: number): Promise<{ status: number; text: string }> {
  const options = optionsFor(hostRequest);
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let status = 0;
    let isLate = false;
    let abort: (() => void) | undefined;
    const timer = setTimeout(() => {
      isLate = true;
      reject(tooSlow(hostRequest.name));
      abort?.();
    }, timeoutMs);
    dispatcher.dispatch(options, {
      onConnect(abortRequest) {
        abort = abortRequest;
        // A request that timed out while it waited for a connection must not be sent.
        if (isLate) abort();
      },
      onHeaders(statusCode) {
        status = statusCode;
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete() {
        clearTimeout(timer);
        resolve({ status, text: utf8.decode(Buffer.concat(chunks)) });
      },
      onError(error) {
        clearTimeout(timer);
        reject(unreachable(hostRequest.name, error));
      },
    });
  });
}

async function attempt(hostRequest: HostRequest, timeoutMs: number): Promise<HostResponse> {
  const { name } = hostRequest;
  const { status, text } = await exchange(hostRequest, timeoutMs);
  if (status >= 500) throw new HostError(name, `answered ${status}`);
  try {
    return { status, json: JSON.parse(text) };
  } catch {
    if (CALLS_WITHOUT_DEFINED_RESPONSE.includes(name) && !text.includes('<')) return { status, json: null };
    throw new HostError(name, `answered ${status} with something other than JSON`);
  }
}

/**
 * Calls the API server and parses its JSON. A failed read is retried once within the same time limit. A write
 * is never retried, because it may have succeeded.
 */
export async function callHost(hostRequest: HostRequest): Promise<HostResponse> {
  const timeoutMs = hostRequest.timeoutMs ?? getSettings().V1_TIMEOUT_MS;
  const retryBy = performance.now() + timeoutMs - RETRY_AFTER_MS;
  try {
    return await attempt(hostRequest, timeoutMs);
  } catch (error) {
    const msLeft = retryBy - performance.now();
    if (!hostRequest.isRead || msLeft <= 0) throw error;
    await sleep(RETRY_AFTER_MS);
    return attempt(hostRequest, msLeft);
  }
}

export async function callV1(name: V1Call, query?: HostRequest['query']): Promise<unknown> {
  const method = V1_METHODS[name];
  const isRead = method === 'GET' || READS_SENT_BY_POST.includes(name);
  const { status, json } = await callHost({ name, method, path: `${V1_PREFIX}/${name}/`, query, isRead });
  if (status !== 200) throw new HostError(name, `answered ${status}`);
  return json;
}
