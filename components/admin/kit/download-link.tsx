import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { Icon } from '@/components/ui/icon';

interface DownloadLinkProps {
  href: string;
  /**
   * Adds the `download` attribute, so that the browser stays on the page even if the download fails. Set this
   * on a page that has a form. The link then cannot discard unsaved work, and triggers no warning about it.
   */
  staysOnPage?: boolean;
  children: ReactNode;
}

/** Renders a download as a button. Build its `href` with `fileUrl`. */
export function DownloadLink({ href, staysOnPage, children }: DownloadLinkProps): ReactNode {
  return (
    <a
      href={href}
      download={staysOnPage}
      className={buttonClass({ variant: 'outline', className: 'shrink-0 px-3' })}
    >
      <Icon name="download" className="size-4.5 max-sm:hidden" />
      {children}
    </a>
  );
}
