import type { LaunchTask } from '@/lib/contract/upkeep/launch';
import { countOf } from '@/lib/domain/count-of';

/** Each step takes the tasks that link to these pages of the admin. The last step takes all the others. */
const STEPS: [title: string, pages: string[]][] = [
  ['Brand', ['brand']],
  ['Products and prices', ['products', 'prices', 'coupons', 'releases']],
  ['Pages', ['pages', 'partners']],
  ['Blog and help', ['posts', 'ads', 'help']],
  ['Going live', []],
];

export interface LaunchStep {
  title: string;
  /** The step is done when it has no tasks. */
  tasks: LaunchTask[];
}

function stepOf({ href = '' }: LaunchTask): number {
  const [, page = ''] = /^\/admin\/(\w+)/.exec(href) ?? [];
  const index = STEPS.findIndex(([, pages]) => pages.includes(page));
  return index < 0 ? STEPS.length - 1 : index;
}

/**
 * Sorts tasks into the checklist's steps. The server's settings become one task that links to Going live,
 * where they are listed.
 */
export function launchSteps(content: LaunchTask[], settings: LaunchTask[], isLive: boolean): LaunchStep[] {
  const href = '/admin/going-live';
  const tasks = [...content];
  if (settings.length > 0) {
    const text = `${countOf(settings.length, 'setting')} to change on the server`;
    tasks.push({ text, href, isBlocking: settings.some(({ isBlocking }) => isBlocking) });
  }
  if (!isLive) tasks.push({ text: 'Payments are not live yet', href });
  return STEPS.map(([title], index) => ({ title, tasks: tasks.filter((task) => stepOf(task) === index) }));
}
