import { z } from 'zod';
import { ARCHITECTURES } from '@/lib/domain/releases/release';

const coveredRelease = z.object({
  version: z.string(),
  files: z.array(z.object({ architecture: z.enum(ARCHITECTURES), url: z.string() })),
});
export type CoveredRelease = z.output<typeof coveredRelease>;

export const keyDownload = z.object({
  /** Null if every release is from after the key's updates ended. */
  url: z.string().nullable(),
  /** The release that `url` leads to, if the key does not cover the newest one. */
  olderRelease: coveredRelease.nullable(),
});
export type KeyDownload = z.output<typeof keyDownload>;
