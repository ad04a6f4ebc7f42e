import { z } from 'zod';
import { described } from '@/lib/domain/admin/fields';
import { ARCHITECTURE_NAMES, ARCHITECTURES, CHANNELS, RELEASE_STATUSES } from '@/lib/domain/releases/release';
import * as rules from '@/lib/domain/validation/releases';
import { defineExtension, type Access } from '../platform/extension';
import { defineDownload, defineUpload } from '../platform/files';
import { ANY_VALUE, definePagedCall } from '../platform/list';
import { seen, version } from '../platform/versions';

const PUBLISHER: Access = ['owner', 'operator', 'releases:publish'];

const named = z.object({
  product: z.string('Name the product.').trim().max(200).describe("The product's code."),
  version: described(rules.version, {
    label: 'Version',
    control: 'code',
    hint: 'As the program reports it, such as 2.1.0.',
  }),
});

const architecture = described(rules.architecture.optional(), {
  label: 'Architecture',
  control: 'choice',
  options: ARCHITECTURE_NAMES,
});

const signature = described(rules.signature.optional(), {
  label: 'Signature',
  control: 'code',
  hint: 'What winsparkle-tool sign prints for this file. Never paste the key itself.',
});

const releaseFile = z.object({
  architecture: z.enum(ARCHITECTURES),
  signature: z.string(),
  fileName: z.string(),
  size: z.int(),
  sha256: z.string(),
  url: z.string().describe('Where this file is downloaded, while its version is published.'),
  isHosted: z.boolean().describe('Whether the shop holds the file, and not a CDN.'),
  isMissing: z.boolean().describe('The shop cannot find the file.'),
});
export type ReleaseFile = z.output<typeof releaseFile>;

const release = releaseFile.extend({
  product: z.string(),
  version: z.string(),
  channel: z.enum(CHANNELS),
  notes: z.string().describe('Markdown.'),
  minimumWindows: z.string(),
  files: z
    .array(releaseFile)
    .describe(
      'One file for each architecture. The first is the main file, whose fields the release repeats.',
    ),
});

const publishedRelease = release.extend({ publishedAt: z.string() });
export type PublishedRelease = z.output<typeof publishedRelease>;

const adminRelease = release.extend({
  status: z.enum(RELEASE_STATUSES),
  publishedAt: z.string().nullable(),
  revision: version.describe('Send it back as `seen` to refuse a save over a later change.'),
});
export type AdminRelease = z.output<typeof adminRelease>;

/**
 * Clients make this call before an upload, so that a wrong API key, product or version is refused before the
 * file is sent.
 */
export const findRelease = defineExtension({
  name: 'releases/find',
  access: PUBLISHER,
  isRead: true,
  input: named,
  output: z.object({
    release: adminRelease.nullable(),
    newest: z.object({ version: z.string(), isSigned: z.boolean() }).nullable(),
    publicKey: z.string().nullable().describe('The signing key that the product remembers.'),
  }),
});

/**
 * Supplies a version's file for one architecture, which defaults to 'any'. A new version becomes a draft. A
 * published version can gain an architecture, but the files that it has never change.
 */
export const uploadRelease = defineUpload({
  name: 'releases/upload',
  access: PUBLISHER,
  maxBytes: rules.MOST_RELEASE_BYTES,
  input: named.extend({
    architecture,
    signature,
    fileName: rules.fileName,
    size: rules.size,
    sha256: rules.sha256.optional(),
  }),
  output: adminRelease,
});

/** Works like `uploadRelease`, but links to a file on the vendor's CDN. */
export const linkRelease = defineExtension({
  name: 'releases/link',
  access: PUBLISHER,
  input: named.extend({
    architecture,
    signature,
    url: described(rules.fileUrl, { label: 'URL of the file', control: 'url' }),
    size: described(rules.size, { label: 'Size in bytes', control: 'digits' }),
    sha256: described(rules.sha256, {
      label: 'SHA-256',
      control: 'code',
      hint: 'PowerShell’s Get-FileHash gives it.',
    }),
  }),
  output: adminRelease,
});

/** Updates a release. An omitted field does not change. */
export const saveRelease = defineExtension({
  name: 'releases/save',
  access: PUBLISHER,
  input: named.extend({
    channel: described(rules.channel.optional(), {
      label: 'Channel',
      control: 'choice',
      options: { stable: 'Stable', beta: 'Beta' },
    }),
    notes: described(rules.notes.optional(), {
      label: 'Notes',
      control: 'paragraph',
      hint: 'Plain text or Markdown.',
    }),
    minimumWindows: described(rules.minimumWindows.optional(), {
      label: 'Minimum Windows',
      hint: 'Such as 10, 11 or 10.0.19041.',
    }),
    architecture: rules.architecture
      .optional()
      .describe('The file that `signature` and `sha256` are about. It is needed if there are several.'),
    signature,
    publicKey: rules.publicKey
      .optional()
      .describe('The key that the file was signed for. The product remembers it, and refuses another.'),
    status: z.enum(['published', 'withdrawn']).optional(),
    sha256: rules.sha256.optional().describe('Refuses the save if the release has another file by now.'),
    seen,
  }),
  output: adminRelease,
});

/**
 * Deletes a draft release with its files. If `architecture` is given, only that architecture's file is
 * deleted. A withdrawn release loses its files but keeps its record, so its version number cannot be reused.
 */
export const deleteRelease = defineExtension({
  name: 'releases/delete',
  access: 'owner',
  input: named.extend({ architecture: rules.architecture.optional(), seen }),
  output: z.object({}),
});

export const getSigningKey = defineExtension({
  name: 'releases/key',
  access: 'owner',
  isRead: true,
  input: named.pick({ product: true }),
  output: z.object({ publicKey: z.string().nullable() }),
});

/** Forgets the product's signing key, so that the next release may be signed with another. */
export const forgetSigningKey = defineExtension({
  name: 'releases/forget-key',
  access: 'owner',
  input: named.pick({ product: true }).extend({ publicKey: rules.publicKey }),
  output: z.object({}),
});

export const listAdminReleases = definePagedCall({
  name: 'releases',
  filters: { product: ANY_VALUE },
  row: adminRelease.extend({
    /** The same as `version`. */
    id: z.string(),
    /** Whether this is the version that visitors download. */
    isOffered: z.boolean(),
    /** Whether this is the only published stable release. */
    isLast: z.boolean(),
  }),
});

const missingFile = z.object({
  product: z.string(),
  name: z.string(),
  /**
   * The version of the release whose file is missing. It is null if the missing file is not a release, but an
   * installer named in a setting. `setting` then holds that setting's name.
   */
  version: z.string().nullable(),
  architecture: z.enum(ARCHITECTURES),
  setting: z.string().nullable(),
});
export type MissingFile = z.output<typeof missingFile>;

export const listMissingFiles = defineExtension({
  name: 'releases/missing',
  access: 'owner',
  isRead: true,
  input: z.object({}),
  output: z.array(missingFile),
});

/** Lists a product's published releases, newest first. The beta channel includes the stable releases. */
export const listPublishedReleases = defineExtension({
  name: 'releases/published',
  access: 'storefront',
  isRead: true,
  input: z.object({
    product: z.string(),
    channel: z.enum(CHANNELS),
    fileName: z.string().optional(),
    /** Lists only the default download: the newest release that is not ARM64-only, if there is one. */
    isForMostPcs: z.boolean().optional(),
    limit: z.int().min(1).max(100),
  }),
  output: z.array(publishedRelease),
});

/**
 * Returns a release's bytes from `start` to `end`, inclusive. It responds with 404 if the release is not
 * published, and 410 if its file is missing.
 */
export const getReleaseFile = defineDownload({
  name: 'releases/file',
  access: 'storefront',
  input: named.extend({
    architecture: rules.architecture.default('any'),
    start: z.int().min(0),
    end: z.int().min(0),
  }),
});
