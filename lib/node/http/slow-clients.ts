import { AsyncLocalStorage } from 'node:async_hooks';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { singleton } from '@/lib/node/singleton';

const LIMITS = {
  /** The time in which a request's whole body must arrive. */
  bodyMs: 30_000,
  /** How long a client may read nothing of a response. */
  unreadMs: 2 * 60_000,
};

const bodyDeadline = singleton('body-deadline', () => new AsyncLocalStorage<NodeJS.Timeout | undefined>());

/**
 * Closes the connection of a client that stalls, either in sending its body or in reading the response. Call
 * this before the request's handler. Node's `requestTimeout` is too long for this purpose: it is one value
 * for the whole server, so it must allow time to upload an installer.
 */
export function dropSlowClient(request: IncomingMessage, response: ServerResponse, limits = LIMITS): void {
  const { headers, socket } = request;
  // With this listener, Node leaves an idle connection open while the handler is still working.
  response.setTimeout(limits.unreadMs, () => socket.writableLength > 0 && socket.destroy());

  const hasBody = headers['transfer-encoding'] || Number(headers['content-length']) > 0;
  const deadline = hasBody
    ? setTimeout(() => request.complete || socket.destroy(), limits.bodyMs).unref()
    : undefined;
  if (deadline) request.once('end', () => clearTimeout(deadline));
  bodyDeadline.enterWith(deadline);
}

/**
 * Lifts the `bodyMs` limit for the current request, such as a large upload. The server's longer
 * `requestTimeout` still applies. Call this only after authenticating the caller.
 */
export function allowSlowBody(): void {
  clearTimeout(bodyDeadline.getStore());
}
