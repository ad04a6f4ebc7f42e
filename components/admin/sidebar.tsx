'use client';

import clsx from 'clsx';
import { usePathname } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { useShop } from '@/components/admin/kit/shop-context';
import { Button } from '@/components/ui/button';
import { Icon } from '@/components/ui/icon';
import { Link } from '@/components/ui/link';
import { Picture } from '@/components/ui/picture';
import { callAdmin } from '@/lib/browser/admin';
import { PROBLEMS_PATH, type AdminSection } from '@/lib/content/admin-navigation';
import { countProblems, MOST_COUNTED, type ProblemKind } from '@/lib/contract/problems/calls';
import { fitInside } from '@/lib/domain/pictures';

const ITEM =
  'text-ink-muted hover:text-ink aria-[current]:bg-ink/8 aria-[current]:text-ink hover:bg-ink/5 flex min-h-11 w-full items-center gap-3 rounded-lg px-3 text-[0.9375rem] font-medium aria-[current]:font-semibold lg:pointer-fine:min-h-8';

/**
 * Only this many menu sections start expanded, plus the current page's section. With every section expanded,
 * the menu is taller than a laptop's screen.
 */
const DAILY_GROUPS = 2;

type ProblemCounts = Record<ProblemKind, number>;

/**
 * Returns the number of open problems. Next does not re-render a layout on navigation, so this hook refetches
 * the count on each page and when the tab regains focus. `rendered` is the count that the layout rendered. It
 * is null for staff with the editor role, who do not see problems.
 */
function useOpenProblems(rendered: ProblemCounts | null): number {
  const pathname = usePathname();
  const { data = rendered } = useSWR(
    rendered && [countProblems.name, pathname, rendered],
    () => callAdmin(countProblems, { withoutJunk: true }),
    { keepPreviousData: true, dedupingInterval: 0, shouldRetryOnError: false },
  );
  return Object.values(data ?? {}).reduce((sum, count) => sum + count, 0);
}

interface SidebarProps {
  sections: AdminSection[];
  staffName: string;
  problems: ProblemCounts | null;
}

function ProblemCount({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <span className="bg-danger ml-auto min-w-5 shrink-0 rounded-full px-1.5 text-center text-xs leading-5 font-bold text-white">
      {count < MOST_COUNTED ? count : `${MOST_COUNTED}+`}
      <span className="sr-only"> open</span>
    </span>
  );
}

/** Renders the admin's menu: a column on a wide screen, and a bar with a Menu button on a phone. */
export function Sidebar({ sections, staffName, problems }: SidebarProps): ReactNode {
  const { name, logo, logoHasName } = useShop();
  const pathname = usePathname();
  const [isOpen, setOpen] = useState(false);
  const openProblems = useOpenProblems(problems);

  const isCurrent = (href: string): boolean => `${pathname}/`.startsWith(`${href}/`);
  const renderLink = ({ label, href, icon }: AdminSection['links'][number]): ReactNode => (
    <li key={href}>
      <Link
        href={href}
        aria-current={isCurrent(href) ? 'page' : undefined}
        className={ITEM}
        onClick={() => setOpen(false)}
      >
        <Icon name={icon} className="size-4.5" />
        <span className="truncate">{label}</span>
        {href === PROBLEMS_PATH && <ProblemCount count={openProblems} />}
      </Link>
    </li>
  );

  return (
    <header className="bg-paper border-line flex shrink-0 flex-col border-b lg:sticky lg:top-0 lg:h-dvh lg:w-60 lg:overflow-y-auto lg:border-r lg:border-b-0">
      <div className="flex items-center justify-between px-5 py-2 lg:px-6 lg:pt-5">
        <Link
          href="/admin"
          className="flex min-h-11 min-w-0 items-center gap-2 text-lg font-extrabold tracking-tight"
        >
          {logo && (
            <Picture
              src={logo.url}
              {...fitInside(logo, { width: logoHasName ? 152 : 56, height: logoHasName ? 36 : 28 })}
              loading="eager"
              className="shrink-0"
            />
          )}
          <span
            className={clsx(
              'leading-tight wrap-anywhere',
              name.length > 16 && 'text-sm',
              logo && logoHasName && 'sr-only',
            )}
          >
            {name}
          </span>
        </Link>
        <Button
          variant="quiet"
          className="-mr-3 lg:hidden"
          aria-expanded={isOpen}
          aria-controls="admin-menu"
          onClick={() => setOpen(!isOpen)}
        >
          <Icon name={isOpen ? 'close' : 'menu'} />
          Menu
          {!isOpen && <ProblemCount count={openProblems} />}
        </Button>
      </div>
      <nav
        id="admin-menu"
        aria-label="Admin"
        className={clsx('grow flex-col gap-1 p-3 pt-1 lg:flex', isOpen ? 'flex' : 'hidden')}
      >
        {sections.map(({ title, links }, index) => (
          <details
            key={title}
            open={index < DAILY_GROUPS || links.some(({ href }) => isCurrent(href))}
            className="group open:pb-2"
          >
            <summary className="text-ink-muted hover:text-ink flex min-h-11 list-none items-center justify-between rounded-lg px-3 text-xs font-semibold tracking-wider uppercase lg:pointer-fine:min-h-7">
              {title}
              <Icon name="chevron-right" className="size-3.5 group-open:rotate-90" />
            </summary>
            <ul aria-label={title} className="max-lg:grid max-lg:grid-cols-2">
              {links.map(renderLink)}
            </ul>
          </details>
        ))}
        <ul className="border-line mt-auto border-t pt-3">
          {renderLink({ label: staffName, href: '/admin/account', icon: 'user' })}
          <li>
            <a href="/" target="_blank" className={ITEM}>
              <Icon name="external" className="size-4.5" />
              View site
            </a>
          </li>
          <li>
            <form action="/admin/api/sign-out" method="post">
              <button className={ITEM}>
                <Icon name="log-out" className="size-4.5" />
                Sign out
              </button>
            </form>
          </li>
        </ul>
      </nav>
    </header>
  );
}
