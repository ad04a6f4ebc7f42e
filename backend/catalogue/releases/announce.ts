import { randomUUID } from 'node:crypto';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { newestForMostPcs } from '@/lib/domain/releases/release';
import type { ProductListing } from '@/lib/domain/site/product-details';
import type { Backend } from '../../platform/backend';
import { enqueueWebhook } from '../../platform/webhooks/enqueue-webhook';
import { webhookDeliveries } from '../../platform/webhooks/tables';
import { describeRelease, offeredIn, releasesOf, type ReleaseRow } from './read';

type Product = Pick<ProductListing, 'slug' | 'status'>;

/**
 * Queues the `release` webhook. Nothing is sent for a draft product, because its downloads respond with 404.
 * The webhook id of a first publication is derived from the release. If staff publish the release again after
 * restoring a backup, endpoints see the same id and can ignore the repeat.
 */
export async function announceRelease(
  backend: Backend,
  { slug, status }: Product,
  row: ReleaseRow,
  isFirst: boolean,
): Promise<void> {
  if (status === 'draft') return;
  const { product, version, channel, url, size, sha256, notes, files } = describeRelease(backend, slug, row);
  await enqueueWebhook(backend, {
    type: 'release',
    key: isFirst ? [product, version, channel, sha256].join('/') : randomUUID(),
    data: {
      ...{ product, version, channel, url, size, sha256, notes },
      files: files.map(({ architecture, url, size, sha256 }) => ({ architecture, url, size, sha256 })),
    },
  });
}

/** Announces the release that visitors can download once a draft product goes on sale. */
export async function announceNewestRelease(
  backend: Backend,
  productId: number,
  product: Product,
): Promise<void> {
  const newest = newestForMostPcs(offeredIn('stable', await releasesOf(backend, productId)));
  if (newest) await announceRelease(backend, product, newest, true);
}

/**
 * Queues the `release-withdrawn` webhook. It also deletes the version's undelivered `release` webhooks, because
 * a retry would name URLs that now respond with 404.
 */
export async function announceWithdrawal(
  backend: Backend,
  { slug: product, status }: Product,
  { version, channel }: ReleaseRow,
): Promise<void> {
  if (status === 'draft') return;
  const { type, body } = webhookDeliveries;
  const isUndelivered = inArray(webhookDeliveries.status, ['waiting', 'failed']);
  const isAboutVersion = sql`strpos(${body}, ${JSON.stringify({ product, version }).slice(0, -1)}) > 0`;
  await backend.db.delete(webhookDeliveries).where(and(eq(type, 'release'), isUndelivered, isAboutVersion));
  await enqueueWebhook(backend, {
    type: 'release-withdrawn',
    key: randomUUID(),
    data: { product, version, channel },
  });
}
