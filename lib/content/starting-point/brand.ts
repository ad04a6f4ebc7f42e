import type { Brand } from '@/lib/domain/site/brand';
import { SOCIAL_IMAGE_SIZE } from '@/lib/domain/social-image';
import { colours } from '@/tailwind.config';
import { brand } from '../brand';
import { artwork } from './artwork';

const { sample, phones, ...facts } = brand;

const blogCopy = {
  title: 'Blog: guides to a safer, faster Windows PC',
  description:
    'Plain guides to keeping a Windows PC safe, quick and private, with steps that you can follow today.',
};

export const startingBrand: Brand = {
  ...facts,
  isSample: sample,
  phones: [...phones],
  confirmsFoundedYear: false,
  confirmsPromises: false,
  blogIntroduction: blogCopy.description,
  contactDescription: '',
  notFoundPicture: artwork('not-found.svg', 480, 360),
  emptyCartPicture: artwork('empty-cart.svg', 480, 360),
  logo: artwork('logo.svg', 34, 34, 'logo.png'),
  darkLogo: null,
  logoHasName: false,
  icon: null,
  socialImage: artwork('social/site.png', SOCIAL_IMAGE_SIZE.width, SOCIAL_IMAGE_SIZE.height),
  colours: { ink: colours.ink.DEFAULT, accent: colours.wattle.DEFAULT },
  menuLinks: [],
  footerLinks: [],
  socialLinks: [],
  allowsRatings: true,
  allowsComments: true,
  showsEmptyAds: true,
  googleVerification: '',
  bingVerification: '',
  blog: blogCopy,
};
