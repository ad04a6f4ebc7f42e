/** The size, in pixels, of the `og:image` picture shown with a shared link. The specification sets it. */
export const SOCIAL_IMAGE_SIZE = { width: 459, height: 347 };

/** The size of the larger picture that search engines and X ask for. */
export const LARGE_SOCIAL_IMAGE_SIZE = { width: 1200, height: 630 };
