import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { FormPage } from '@/components/account/form-page';
import { Alert } from '@/components/ui/alert';
import { Icon } from '@/components/ui/icon';
import { Link } from '@/components/ui/link';
import { SWITCHED_OFF, type FeedbackSwitch } from '@/lib/domain/blog/feedback';
import { postPath } from '@/lib/domain/blog/paths';
import { MAX_LENGTH } from '@/lib/domain/validation/limits';
import { getBrand } from '@/lib/storefront/cache/site';
import { getHost } from '@/lib/storefront/host/get-host';
import { unlessHostFails } from '@/lib/storefront/v1/host-error';

/**
 * Renders the standalone page for a post's rating or comment form. If the host is down, the form is still
 * displayed, because an error page would lose the text that the reader has typed.
 */
export async function FeedbackPage({
  heading,
  slug,
  needs,
  children,
}: {
  heading: string;
  slug: string;
  /** The brand setting that must be on for the form to be displayed, such as `allowsComments`. */
  needs: FeedbackSwitch;
  children: ReactNode;
}): Promise<ReactNode> {
  // Bypass Next's cache, which would store a file for every slug that a visitor makes up.
  const post = slug.length > MAX_LENGTH.slug ? null : await unlessHostFails(getHost().posts.find(slug));
  if (post === null) notFound();
  const back = (
    <Link href={postPath(slug)} className="link mb-3 flex min-h-11 items-center gap-1">
      <Icon name="chevron-left" />
      <span className="min-w-0">Back to {post ? <bdi>{post.title}</bdi> : 'the post'}</span>
    </Link>
  );
  return (
    <FormPage above={back}>
      <h1 className="text-heading">{heading}</h1>
      {(await getBrand())[needs] ? (
        children
      ) : (
        <Alert tone="info" className="mt-5">
          {SWITCHED_OFF[needs]}
        </Alert>
      )}
    </FormPage>
  );
}
