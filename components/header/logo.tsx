import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Picture } from '@/components/ui/picture';
import { fitInside } from '@/lib/domain/pictures';
import type { Brand } from '@/lib/domain/site/brand';

const MARK = { width: 120, height: 34 };
const WITH_NAME = { width: 176, height: 44 };
/** A longer name is set in smaller type, on up to three lines. */
const LONG_NAME = 24;
const LINK = 'inline-flex min-h-11 max-w-full min-w-11 items-center gap-2 font-extrabold tracking-tight';

function LogoPicture({
  picture,
  brand: { name, logoHasName },
  className,
}: {
  picture: NonNullable<Brand['logo']>;
  brand: Brand;
  className?: string;
}): ReactNode {
  return (
    <Picture
      src={picture.url}
      {...fitInside(picture, logoHasName ? WITH_NAME : MARK)}
      alt={logoHasName ? name : ''}
      loading="eager"
      className={clsx(logoHasName ? 'min-w-0' : 'shrink-0 max-sm:max-w-20', className)}
    />
  );
}

/**
 * Returns how many letters must fit on one line, so that the whole name fits the header's height without
 * splitting a word.
 */
function lettersPerLine(name: string): number {
  const longestWord = Math.max(...name.split(/(?<=-)|\s/).map(({ length }) => length));
  return Math.max(longestWord, Math.ceil(name.length / (name.length > LONG_NAME ? 2.6 : 1.7)));
}

/** Renders the header's logo and name. On a phone, the name shrinks to the space that the buttons leave. */
export function Logo({ brand }: { brand: Brand }): ReactNode {
  const { name, logo, logoHasName } = brand;
  const sizes = {
    '--largest': name.length > LONG_NAME ? '0.9375rem' : '1.25rem',
    // A bold letter is about 0.55 em wide.
    '--fitted': `calc((100vw - ${logo ? 17 : 14.5}rem) / ${(lettersPerLine(name) * 0.55).toFixed(1)})`,
  };
  return (
    <Link href="/" className={LINK}>
      {logo && (
        <LogoPicture picture={logo} brand={brand} className={clsx(logoHasName && 'max-sm:max-w-35')} />
      )}
      {!(logo && logoHasName) && (
        <span
          style={sizes as CSSProperties}
          className={clsx(
            'max-w-64 text-[length:clamp(0.6875rem,var(--fitted),var(--largest))] leading-[1.1] wrap-anywhere',
            logo && 'max-[23rem]:sr-only',
          )}
        >
          {name}
        </span>
      )}
    </Link>
  );
}

/**
 * Renders the logo and name on a dark background, using `darkLogo` if there is one.
 *
 * The normal logo may be too dark to see on that background. Without `darkLogo`, there are two fallbacks. A
 * logo that includes the shop's name is replaced by the name as text. Any other uploaded logo is placed on a
 * white tile.
 */
export function LogoOnDark({ brand }: { brand: Brand }): ReactNode {
  const { name, logo, darkLogo, logoHasName } = brand;
  const picture = darkLogo ?? (logoHasName ? null : logo);
  const needsTile = !darkLogo && logo?.url.startsWith('/media/');
  return (
    <Link href="/" className={LINK}>
      {picture && (
        <LogoPicture
          picture={picture}
          brand={brand}
          className={clsx(needsTile && 'box-content rounded-lg bg-white p-1')}
        />
      )}
      {!(picture && logoHasName) && (
        <span
          className={clsx('leading-tight wrap-anywhere', name.length > LONG_NAME ? 'text-base' : 'text-xl')}
        >
          {name}
        </span>
      )}
    </Link>
  );
}
