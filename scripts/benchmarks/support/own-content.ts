import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { createPost, postCalls } from '@/lib/contract/blog/posts';
import { uploadPicture, type Picture } from '@/lib/contract/catalogue/media';
import { setPrices } from '@/lib/contract/catalogue/prices';
import { getAdminProduct, saveProduct } from '@/lib/contract/site/admin';
import { postPath } from '@/lib/domain/blog/paths';
import { signIn, type Admin } from './admin';
import type { BenchShop, Target } from './bench-shop';

const PARAGRAPH = `<p>${'A sample sentence about keeping a computer in good order. '.repeat(9)}</p>`;

/**
 * Generates a JPEG from layers of coarse and fine noise, which compresses about as well as a real photograph.
 */
export async function photograph(photoWidth = 4000): Promise<Buffer> {
  const photo = { width: photoWidth, height: Math.round((photoWidth * 9) / 16) };
  const layers = [5, 20, 80, 320, 1280].map(async (width, index) => {
    const raw = { width, height: Math.ceil((width * photo.height) / photo.width), channels: 3 } as const;
    const noise = createHash('shake256', { outputLength: raw.width * raw.height * 3 })
      .update('photo')
      .digest();
    const input = await sharp(noise, { raw })
      .resize(photo)
      .ensureAlpha(0.7 / (index + 1))
      .raw()
      .toBuffer();
    return { input, raw: { ...photo, channels: 4 } as const };
  });
  return sharp({ create: { ...photo, channels: 3, background: 'grey' } })
    .composite(await Promise.all(layers))
    .jpeg({ quality: 90 })
    .toBuffer();
}

const asPng = (art: string): Promise<Buffer> =>
  sharp(`public/art/${art}.svg`, { density: 200 }).png().toBuffer();

const upload = (admin: Admin, bytes: Buffer): Promise<Picture> =>
  admin(uploadPicture, {}, new Blob([new Uint8Array(bytes)]));

async function addPost(admin: Admin): Promise<string> {
  const slug = 'with-a-photograph';
  const { id } = await admin(createPost, {});
  const blank = await admin(postCalls.get, { id });
  const cover = await upload(admin, await photograph());
  const draft = {
    ...blank.draft,
    slug,
    title: 'A sample post with a photograph',
    content: PARAGRAPH.repeat(8),
    image: cover.url,
    imageAlt: 'A sample photograph',
  };
  const { revision } = await admin(postCalls.save, { id, revision: blank.revision, tab: 'benchmark', draft });
  await admin(postCalls.publish, { id, revision, when: 'now' });
  return postPath(slug);
}

/**
 * Adds a product with the first sample product's text and with uploaded pictures, so that only the pictures
 * differ.
 */
async function addProduct(admin: Admin): Promise<string> {
  const { listing } = await admin(saveProduct, {
    ...(await admin(getAdminProduct, { id: 1 })).details,
    name: 'Sample Tool',
    address: '',
    window: await upload(admin, await asPng('anti-ransomware-window')),
    box: await upload(admin, await asPng('anti-ransomware-box')),
  });
  await admin(setPrices, { product: listing.slug, prices: { 'USD-1': { sale: '19.95' } } });
  return listing.path;
}

/**
 * Adds a post and a product with uploaded pictures, as an owner would. The sample content uses small SVG
 * files, which would make the results look better than a real shop's.
 */
export async function addPagesWithPictures({ url, settings }: BenchShop): Promise<Target[]> {
  const admin = await signIn(settings);
  return [
    { name: 'Post with a photograph', url: url + (await addPost(admin)) },
    { name: 'Product with a screenshot', url: url + (await addProduct(admin)) },
  ];
}
