import { Hono } from 'hono';
import { extensionPath, V1_PREFIX } from '@/lib/contract/v1/calls';
import { Refusal } from '@/lib/domain/refusal';
import { log } from '@/lib/node/logging/log';
import { REQUEST_ID_HEADER, requestIdFrom, withRequestId } from '@/lib/node/logging/request-id';
import { isSameSecret } from '@/lib/node/secrets';
import type { Backend } from './backend';
import { requireHealth } from './health';
import { mountExtensions } from './http/extensions';
import type { MountContext } from './http/mount';
import { mountV1 } from './http/v1';
import type { BackendModule } from './module';
import { watchQueuedKinds } from './outbox/queued-kinds';

/**
 * Builds the HTTP app. After each request, once its jobs are committed, the app calls `wakeWorkers` with the
 * kinds of job that the request may have queued.
 */
export function createApp(
  backend: Backend,
  modules: BackendModule[],
  identity: Pick<MountContext, 'identifyCaller' | 'logStaffAction'>,
  wakeWorkers: (kinds: string[]) => void,
): Hono {
  const app = new Hono();
  const extensions = modules
    .flatMap((backendModule) => backendModule.extensions ?? [])
    .map(({ extension }) => extension);
  const readsByPost = new Set(
    extensions.filter(({ isRead }) => isRead).map(({ name }) => extensionPath(name)),
  );

  app.use(async ({ req }, next) => {
    const isWrite = req.method === 'POST' && !readsByPost.has(req.path);
    const queuedKinds = watchQueuedKinds();
    await withRequestId(requestIdFrom(req.header(REQUEST_ID_HEADER)), async () => {
      await next();
      // Log only the path, because the query string of a V1 API call contains the access token and can
      // contain a password.
      log[isWrite ? 'info' : 'debug']({ method: req.method, path: req.path }, 'request');
    });
    wakeWorkers(queuedKinds());
  });

  app.get('/health', async (context) => {
    await requireHealth(backend);
    return context.json({ status: 'ok' });
  });

  app.use(`${V1_PREFIX}/*`, async (context, next) => {
    if (isSameSecret(context.req.query('utoken'), backend.settings.V1_TOKEN)) return next();
    return context.json({ Code: '401', Message: 'The utoken is missing or wrong.' }, 401);
  });

  const mountContext = { app, backend, ...identity };
  for (const backendModule of modules) {
    mountV1(app, backend, backendModule.v1 ?? {});
    mountExtensions(mountContext, backendModule.extensions ?? []);
    for (const mount of [...(backendModule.files ?? []), ...(backendModule.lists ?? [])]) mount(mountContext);
    backendModule.routes?.(app, backend);
  }

  app.notFound((context) => context.json({ Code: '404', Message: 'There is no such call.' }, 404));
  app.onError((error, context) => {
    if (error instanceof Refusal) return Response.json(error, { status: error.status });
    log.error({ error, path: context.req.path }, 'call failed');
    return context.json({ Code: '500', Message: 'The call failed.' }, 500);
  });
  return app;
}
