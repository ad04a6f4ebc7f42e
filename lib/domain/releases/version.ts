/**
 * A version has up to four numbers, an optional pre-release label, and optional build metadata after a `+`:
 * 2.1, 2.1.0.457, 2.2.0-preview.1.457 or 3.1.0+4f9c2ab.
 */
export const VERSION =
  /^(\d{1,9}(?:\.\d{1,9}){0,3})((?:-[\da-z]|[a-z])[\da-z-]*(?:\.[\da-z-]+)*)?(?:\+[\da-z-]+(?:\.[\da-z-]+)*)?$/i;

/**
 * Returns the version without its build metadata, for pages and file names. Update feeds use the whole
 * string.
 */
export const shortVersion = (version: string): string => version.replace(/\+.*/, '');

export const isPreRelease = (version: string): boolean => Boolean(VERSION.exec(version)?.[2]);

/** Splits a version into runs of digits, single dots, and runs of other characters. */
const partsOf = (version: string): string[] => version.match(/\d+|\.|[^\d.]+/g) ?? [];

/**
 * Ranks a part of a version by its type. From lowest to highest, the types are text, a missing part, a dot
 * and a number. Text ranks below a missing part so that 2.1-beta is older than 2.1.
 */
function rankOf(part?: string): number {
  if (part === undefined) return 1;
  if (part === '.') return 2;
  return /^\d/.test(part) ? 3 : 0;
}

/**
 * Returns a negative number if the WinSparkle updater considers `first` older than `second`. WinSparkle reads
 * build metadata as if it were a pre-release label. For example, it sorts these versions from oldest to
 * newest: 2.9, 2.10+4f9c2ab, 2.10-beta, 2.10, 2.10.0.
 */
export function compareAsWinSparkle(first: string, second: string): number {
  const [firstParts, secondParts] = [partsOf(first), partsOf(second)];
  for (let place = 0; place < Math.max(firstParts.length, secondParts.length); place += 1) {
    const [a, b] = [firstParts[place], secondParts[place]];
    if (a === undefined || b === undefined || rankOf(a) !== rankOf(b)) return rankOf(a) - rankOf(b);
    if (a === b) continue;
    const difference = /^\d/.test(a) ? Number(a) - Number(b) : a < b ? -1 : 1;
    if (difference !== 0) return difference;
  }
  return 0;
}

/** Returns a negative number if `first` is older than `second`. Build metadata is ignored. */
export const compareVersions = (first: string, second: string): number =>
  compareAsWinSparkle(shortVersion(first), shortVersion(second));

function normalise(version: string): string {
  const [, numbers = '', label = ''] = VERSION.exec(version.toLowerCase()) ?? [];
  const padded = [...numbers.split('.'), '0', '0', '0'].slice(0, 4);
  return [...padded, ...(label.match(/\d+|[a-z]+/g) ?? [])].map((part) => part.replace(/^0+/, '')).join();
}

/** Returns whether two strings spell the same version, as 2.1, 2.1.0 and 2.1.0+4f9c2ab do. */
export const isSameVersion = (first: string, second: string): boolean =>
  normalise(first) === normalise(second);
