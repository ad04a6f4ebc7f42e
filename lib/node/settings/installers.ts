import { statSync } from 'node:fs';
import type { ProductSlug } from '@/lib/domain/catalogue/product';
import { INSTALLER_PREFIX, type GivenSettings } from './schema';

/**
 * Returns the name of the setting that locates a product's installer. If the setting has a value, `source`
 * holds it: either a URL or a file path.
 */
export function installerFor(
  slug: ProductSlug,
  settings: GivenSettings,
): { setting: string; source?: string } {
  const setting = INSTALLER_PREFIX + slug.toUpperCase().replaceAll('-', '_');
  return { setting, source: settings.installers[setting] };
}

export const isWebUrl = (source: string): boolean => /^https?:\/\//.test(source);

/** Returns whether an installer setting is a path to a file that does not exist on this machine. */
export function namesNoFile(source?: string): boolean {
  if (!source || isWebUrl(source)) return false;
  try {
    return !statSync(/* turbopackIgnore: true */ source).isFile();
  } catch {
    return true;
  }
}

export function missingInstallers(slugs: ProductSlug[], settings: GivenSettings): string[] {
  return slugs
    .map((slug) => installerFor(slug, settings))
    .flatMap(({ setting, source }) =>
      source
        ? []
        : `${setting} must be given${settings.V1_HOST && !settings.V1_EXTENSIONS ? '' : ', or a release published'}: the download is a placeholder`,
    );
}
