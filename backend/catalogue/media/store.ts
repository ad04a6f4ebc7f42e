import { eq } from 'drizzle-orm';
import type { Picture } from '@/lib/contract/catalogue/media';
import { LOGO_COPIES, type LogoCopy } from '@/lib/domain/pictures';
import { sha256 } from '@/lib/node/secrets';
import type { Backend } from '../../platform/backend';
import { inTurn, resizePicture } from './resize';
import { pictures } from './tables';

/** Stores a picture under a hash of its bytes, and returns the path at which the storefront serves it. */
async function store({ db }: Backend, bytes: Buffer, ending: 'webp' | 'jpg'): Promise<string> {
  const name = `${sha256(bytes).slice(0, 32)}.${ending}`;
  await db.insert(pictures).values({ name, bytes }).onConflictDoNothing();
  return `/media/${name}`;
}

export async function storePicture(backend: Backend, file: Buffer): Promise<Picture> {
  const { webp, socialJpeg, width, height } = await resizePicture(file);
  return {
    url: await store(backend, webp, 'webp'),
    socialUrl: await store(backend, socialJpeg, 'jpg'),
    width,
    height,
  };
}

async function stored({ db }: Backend, name: string): Promise<Buffer | undefined> {
  const [picture] = await db.select().from(pictures).where(eq(pictures.name, name));
  return picture?.bytes;
}

/** The logo may fill this fraction of the social sharing image's width and height. */
const LOGO_SHARE = { width: 0.72, height: 0.56 };

async function makeLogoCopy(original: Buffer, copy: LogoCopy): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const { width, height } = LOGO_COPIES[copy];
  const logo = sharp(original);
  if (copy === 'icon')
    return logo
      .resize(width, height, { fit: 'contain', background: '#0000' })
      .png({ palette: true })
      .toBuffer();
  logo.flatten({ background: 'white' }).png({ palette: true });
  if (copy === 'print') return logo.resize(width, height, { fit: 'inside' }).toBuffer();

  const left = Math.round((width * (1 - LOGO_SHARE.width)) / 2);
  const top = Math.round((height * (1 - LOGO_SHARE.height)) / 2);
  return logo
    .resize(width - 2 * left, height - 2 * top, { fit: 'contain', background: 'white' })
    .extend({ left, right: left, top, bottom: top, background: 'white' })
    .toBuffer();
}

async function makeVariant(original: Buffer, variant: string): Promise<Buffer> {
  if (variant in LOGO_COPIES) return makeLogoCopy(original, variant as LogoCopy);
  const { default: sharp } = await import('sharp');
  return sharp(original, { animated: true })
    .resize({ width: Number(variant), withoutEnlargement: true })
    .webp({ quality: 75 })
    .toBuffer();
}

/**
 * Returns a stored picture by name. A variant, such as a narrower copy or a copy of a logo, is made from the
 * original and stored when it is first requested. Old uploads therefore get variants too.
 */
export async function readPicture(backend: Backend, name: string): Promise<Buffer | undefined> {
  const [, stem, variant] = /^(\w+)-(\w+)\./.exec(name) ?? [];
  const found = await stored(backend, name);
  if (found || !variant) return found;

  const original = await stored(backend, `${stem}.webp`);
  if (!original) return undefined;
  const bytes = await inTurn(() => makeVariant(original, variant));
  await backend.db.insert(pictures).values({ name, bytes }).onConflictDoNothing();
  return bytes;
}
