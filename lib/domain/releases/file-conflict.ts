import { fileTitle, type Architecture, type ReleaseStatus } from './release';

interface FileFacts {
  architecture?: Architecture;
  size: number;
  sha256?: string;
}

/** Returns the reason why a release cannot take a file, or null if it can. `title` names the release. */
export function findFileConflict(
  title: string,
  release: { version: string; status: ReleaseStatus; files: FileFacts[] },
  { version, architecture = 'any', size, sha256 }: FileFacts & { version: string },
): string | null {
  const replaced = release.files.find((file) => file.architecture === architecture);
  if (release.status !== 'draft') {
    if (replaced)
      return size === replaced.size && (sha256 ?? replaced.sha256) === replaced.sha256
        ? null
        : `${fileTitle(title, architecture)} has been published with another file, which never changes. Give this one a new version.`;
    // Refuse to add an 'any' file to a published release. It would replace the default download.
    if (architecture === 'any')
      return `${title} has been published with a file for each architecture. Name this file's architecture.`;
  }
  // All of a release's files must come from the same build, because the update feed gives them one version
  // string. A program from another build would report a different version even after updating, so it could be
  // offered the same update for ever.
  const hasOthers = release.files.some((file) => file !== replaced);
  const [build, releaseBuild] = [version, release.version].map((each) => each.split('+')[1]);
  if (!hasOthers || !build || build === releaseBuild) return null;
  const remedy = release.status === 'draft' ? 'Delete the draft first.' : 'Give this one a new version.';
  return `The other files of ${title} are from the build ${release.version}, not ${version}. ${remedy}`;
}
