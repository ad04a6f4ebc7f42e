import { and, eq, isNotNull } from 'drizzle-orm';
import {
  findRelease,
  getReleaseFile,
  listAdminReleases,
  listMissingFiles,
  listPublishedReleases,
} from '@/lib/contract/releases/calls';
import { V1_PRODUCTS } from '@/lib/contract/v1/calls';
import { Refusal } from '@/lib/domain/refusal';
import { fileTitle, newestForMostPcs } from '@/lib/domain/releases/release';
import { missingInstallers } from '@/lib/node/settings/installers';
import { StartupError } from '@/lib/node/startup-error';
import type { Backend } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import { implementDownload } from '../../platform/http/files';
import { readPageByOffset } from '../../platform/lists/read-page';
import type { BackendModule } from '../../platform/module';
import { findReleasedProduct, readProducts } from '../products/products';
import { checkPublishedFiles, findMissingFiles, lookForFile, withCheckedFiles } from './missing-files';
import { openRelease } from './open-release';
import { publishHandlers } from './publish';
import { describeRelease, offeredIn, releasesOf } from './read';
import { publicKeyOf, signingKeyHandlers } from './signing-key';
import { removeAbandonedParts } from './storage/disk';
import { removeFile } from './storage/stores';
import { linkHandler, uploadHandler } from './supply-file';
import { releases as releaseTable } from './tables';

const CHECK_EVERY_SECONDS = 10 * 60;

/**
 * Stops a live shop from starting if a built-in product is on sale but has no installer. A product passes if
 * a setting names its installer, or if it has ever had a stable release.
 *
 * Withdrawn releases pass, and products created in the admin are not checked. Otherwise staff could stop the
 * shop from restarting by withdrawing a release or adding a product.
 */
async function refuseLivePlaceholders(backend: Backend): Promise<void> {
  if (backend.settings.PAYMENT_MODE !== 'live') return;
  const everReleased = await backend.db
    .selectDistinct({ id: releaseTable.productId })
    .from(releaseTable)
    .where(and(isNotNull(releaseTable.publishedAt), eq(releaseTable.channel, 'stable')));
  const exempt = (await readProducts(backend))
    .filter(({ id, listing }) => listing.status !== 'on-sale' || everReleased.some((each) => each.id === id))
    .map(({ listing }) => listing.slug);
  const [fault] = missingInstallers(
    V1_PRODUCTS.filter((slug) => !exempt.includes(slug)),
    backend.settings,
  );
  if (fault)
    throw new StartupError(
      `With PAYMENT_MODE=live, ${fault}. Or publish a release, or retire the product, in the admin first.`,
    );
}

const readHandlers = [
  implement(findRelease, async (name, backend) => {
    const { product, rows, row } = await openRelease(backend, name);
    const [newest] = offeredIn('stable', rows);
    return {
      release: row
        ? describeRelease(backend, product.listing.slug, await withCheckedFiles(backend, row))
        : null,
      newest: newest
        ? { version: newest.version, isSigned: newest.files.some(({ signature }) => signature) }
        : null,
      publicKey: await publicKeyOf(backend, product.id),
    };
  }),

  implement(listAdminReleases, async ({ product: slug = '', after }, backend) => {
    const product = (await readProducts(backend)).find(({ listing }) => listing.slug === slug);
    const rows = product ? await releasesOf(backend, product.id) : [];
    const stable = offeredIn('stable', rows);
    const offered = newestForMostPcs(stable);
    return readPageByOffset(after, ({ limit, offset }) =>
      rows.slice(offset, offset + limit).map((row) => ({
        ...describeRelease(backend, slug, row),
        id: row.version,
        isOffered: row.version === offered?.version,
        isLast: row === offered && stable.length === 1,
      })),
    );
  }),

  implement(listMissingFiles, (_input, backend) => findMissingFiles(backend)),

  implement(
    listPublishedReleases,
    async ({ product: slug, channel, fileName, isForMostPcs, limit }, backend) => {
      const product = await findReleasedProduct(backend, slug);
      const offered = offeredIn(channel, product ? await releasesOf(backend, product.id) : []);
      const forMostPcs = newestForMostPcs(offered);
      return offered
        .filter((row) => !isForMostPcs || row === forMostPcs)
        .map((row) => describeRelease(backend, slug, row))
        .filter(({ files }) => !fileName || files.some((file) => file.fileName === fileName))
        .slice(0, limit)
        .map((release) => ({ ...release, publishedAt: release.publishedAt ?? '' }));
    },
  ),
];

const downloadHandler = implementDownload(
  getReleaseFile,
  async ({ architecture, start, end, ...name }, backend) => {
    const { product, row, title } = await openRelease(backend, name);
    const file = row?.files.find((each) => each.architecture === architecture);
    if (row?.status !== 'published' || !file?.fileKey || product.listing.status === 'draft')
      throw new Refusal('There is no such release.', 404);
    const store = await lookForFile(backend, file);
    if (!store) throw new Refusal(`The file of ${fileTitle(title, architecture)} is missing.`, 410);
    return { type: 'application/octet-stream', body: await store.read(file.fileKey, start, end) };
  },
);

export const releases = {
  name: 'releases',
  extensions: [...readHandlers, linkHandler, ...publishHandlers, ...signingKeyHandlers],
  files: [uploadHandler, downloadHandler],
  jobs: [removeFile],
  timers: [
    { name: 'release-files', everySeconds: CHECK_EVERY_SECONDS, run: checkPublishedFiles },
    {
      name: 'abandoned-uploads',
      everySeconds: CHECK_EVERY_SECONDS,
      run: ({ settings }) => removeAbandonedParts(settings.DATA_DIR),
    },
  ],
  prepare: refuseLivePlaceholders,
} satisfies BackendModule;
