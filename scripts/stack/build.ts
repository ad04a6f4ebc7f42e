import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import type { Settings } from '@/lib/node/settings/settings';
import { StartupError } from '@/lib/node/startup-error';
import { compressAssets } from './compress-assets';
import { buildFingerprint } from './fingerprint';
import type { Environment } from './part';

const BUILDS = '.next/builds';
/**
 * This file is written last, so a build folder without it is incomplete. It contains the `SITE_URL` that the
 * build is for.
 */
const FINISHED = 'built-for';

export const isFinishedBuild = (folder: string): boolean => existsSync(`${folder}/${FINISHED}`);

/**
 * Lists the finished builds for this `SITE_URL`, newest first. Callers delete builds from this list, so it
 * leaves out the builds for other URLs, which another shop may be using.
 */
export function earlierBuilds({ SITE_URL }: Settings): string[] {
  return (existsSync(BUILDS) ? readdirSync(BUILDS) : [])
    .map((name) => `${BUILDS}/${name}`)
    .filter((folder) => isFinishedBuild(folder) && readFileSync(`${folder}/${FINISHED}`, 'utf8') === SITE_URL)
    .sort((a, b) => statSync(`${b}/${FINISHED}`).mtimeMs - statSync(`${a}/${FINISHED}`).mtimeMs);
}

/**
 * Builds the storefront, unless a build for the same source and settings exists, and returns the build's
 * folder. Each build has its own folder, so a failed build leaves the previous one intact.
 */
export async function ensureBuild(
  settings: Settings,
  environment: Environment,
  signal?: AbortSignal,
): Promise<string> {
  const folder = `${BUILDS}/${buildFingerprint(settings)}`;
  if (isFinishedBuild(folder)) return folder;

  console.log('Building the storefront…');
  rmSync(folder, { recursive: true, force: true });
  const build = spawn(process.execPath, ['scripts/stack/next-cli.mjs', 'build'], {
    env: {
      ...environment,
      NODE_ENV: 'production',
      NEXT_TELEMETRY_DISABLED: '1',
      BUILD_DIR: folder,
      SHOP_PART: 'build',
    },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    signal,
  });
  const [exitCode] = await once(build, 'exit');
  if (exitCode !== 0) {
    rmSync(folder, { recursive: true, force: true });
    throw new StartupError('The build failed: see the messages above.');
  }

  await compressAssets(folder);
  // The newest earlier build is not deleted, because a running storefront may still be serving it.
  for (const old of earlierBuilds(settings).slice(1)) rmSync(old, { recursive: true, force: true });
  writeFileSync(`${folder}/${FINISHED}`, settings.SITE_URL);
  return folder;
}
