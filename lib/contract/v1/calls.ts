export const V1_PREFIX = '/api/V1';

/**
 * Maps the exact name of each call in the V1 API to its HTTP method. Parameters are sent in the query string,
 * even for a POST.
 */
export const V1_METHODS = {
  GetProducts: 'GET',
  FreeDownloadPost: 'POST',
  'Contact-Us-User': 'POST',
  KeyRegistration: 'POST',
  CartviewPost: 'POST',
  CartviewGet: 'GET',
  CartRemovePost: 'POST',
  GustPost: 'POST',
  LoginUser: 'GET',
  GetUserDetails: 'GET',
  NewRegisterUserPost: 'POST',
  RegisterUserPost: 'POST',
  ForgotPassword: 'POST',
  CheckEMailId: 'POST',
  CheckPayment: 'POST',
  EmailSend: 'POST',
  'all-blog': 'GET',
  AllCategory: 'GET',
  Allads: 'GET',
  'single-blog': 'GET',
  GetReviewus: 'GET',
  GetComment: 'GET',
  CategoriesRealtedPost: 'GET',
  reviewus: 'POST',
  PostComment: 'POST',
} as const;

export type V1Call = keyof typeof V1_METHODS;

/** V1 has exactly three products, and lists each under its own code. */
export const PRODUCT_LISTS = {
  'anti-ransomware': 'ANT1',
  'computer-optimizer': 'COMP1',
  'privacy-shield': 'PRY1',
};
export type V1Product = keyof typeof PRODUCT_LISTS;
export const V1_PRODUCTS = Object.keys(PRODUCT_LISTS) as V1Product[];

/**
 * The values of the `Code` field in a V1 API response. Only our backend is known to send the last three. A
 * vendor's own V1 server may report a failure with any code except '200'.
 */
export const CODE = { ok: '200', nothing: '205', waiting: '202', failed: '402', unknown: '404' } as const;

export const MESSAGE = {
  /** The registration succeeded, so this comes with `Code` 200. A V1-only host never sends this message. */
  keyExpired: 'The key is registered, but it has expired.',
  wrongLogin: 'That Email Id or Password not correct.',
  emailTaken: 'That email id already in our database.',
  invalidData: 'Invalid Data.',
  updated: 'Successfully Update.',
} as const;

/** This header carries the caller's credential in an extension call. */
export const SESSION_HEADER = 'x-session';
export const extensionPath = (name: string): string => `${V1_PREFIX}/ext/${name}`;
