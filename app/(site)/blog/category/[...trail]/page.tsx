import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Stub } from '@/components/blog/stub';
import { STUB_CATEGORIES } from '@/lib/domain/blog/stubs';
import { stubMetadata } from '@/lib/storefront/seo/blog';

interface Props {
  params: Promise<{ trail: string[] }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { trail: string[] }[] {
  return STUB_CATEGORIES.map((trail) => ({ trail: trail.split('/') }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { trail } = await params;
  return stubMetadata(trail.at(-1) ?? '', `/blog/category/${trail.join('/')}`);
}

/**
 * Shows only the URL's slug, for the few category URLs that must respond before they have any content. Once a
 * category or post is published with that slug, `proxy.ts` redirects visitors there.
 */
export default async function CategoryStubPage({ params }: Props): Promise<ReactNode> {
  return <Stub slug={(await params).trail.at(-1) ?? ''} />;
}
