import type { Brand } from '@/lib/domain/site/brand';
import { BLACK, contrast, mix, nearestPassing, READABLE, softShade, WHITE } from '@/lib/domain/site/colour';
import { colours } from '@/tailwind.config';

// The owner picks each base colour, and this file calculates its shades. A built-in colour uses the shades in
// `tailwind.config.ts` instead.

/**
 * Returns two colours: `label` for text on the accent, and `light`, a shade of the accent that is readable on
 * the brand's dark colour (`ink`).
 */
function againstInk(accent: string, ink: string): Pick<typeof colours.wattle, 'label' | 'light'> {
  const isReadable = (text: string): boolean => contrast(text, accent) >= READABLE;
  return {
    // On some mid-tone accents, neither ink nor white is readable. In that case, darken ink until it is.
    label: [ink, WHITE].find(isReadable) ?? nearestPassing(ink, BLACK, isReadable),
    light: nearestPassing(accent, WHITE, (shade) => contrast(shade, ink) >= READABLE),
  };
}

function accentShades(accent: string, ink: string): typeof colours.wattle {
  const { label, light } = againstInk(accent, ink);
  const visibleOnInk = nearestPassing(accent, WHITE, (shade) => contrast(shade, ink) >= 2.5);
  const edge = nearestPassing(visibleOnInk, BLACK, (shade) => contrast(shade, WHITE) >= 1.6);
  const soft = mix(accent, WHITE, contrast(accent, WHITE) < 1.6 ? 0.5 : 0.88);
  return {
    DEFAULT: accent,
    // The hover shade is darker under a white label and lighter under a dark one, so the label stays
    // readable.
    bright: label === WHITE ? mix(accent, BLACK, 0.15) : mix(accent, WHITE, 0.2),
    soft,
    deep: nearestPassing(accent, BLACK, (shade) => contrast(shade, soft) >= 6),
    label,
    light,
    edge,
  };
}

export function brandPalette({
  colours: { ink, accent },
}: Pick<Brand, 'colours'>): Pick<typeof colours, 'ink' | 'wattle'> {
  return {
    ink:
      ink === colours.ink.DEFAULT
        ? colours.ink
        : {
            DEFAULT: ink,
            raised: mix(ink, WHITE, 0.1),
            muted: nearestPassing(mix(ink, WHITE, 0.3), ink, (shade) => contrast(shade, WHITE) >= 6.5),
            faint: mix(ink, WHITE, 0.75),
          },
    wattle:
      accent === colours.wattle.DEFAULT
        ? { ...colours.wattle, ...againstInk(accent, ink) }
        : accentShades(accent, ink),
  };
}

export function productPalette(colour: string): typeof colours.privacy {
  return (
    [colours.ransomware, colours.optimizer, colours.privacy].find(({ DEFAULT }) => DEFAULT === colour) ?? {
      DEFAULT: colour,
      // This shade must be readable on the brand's dark colour, which is not known here. That colour always
      // has a contrast of at least 10 with white. So a shade is light enough if its own contrast with white
      // is at most `10 / READABLE`.
      bright: nearestPassing(colour, WHITE, (shade) => contrast(shade, WHITE) <= 10 / READABLE),
      soft: softShade(colour),
    }
  );
}

function asVariables(name: string, shades: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(shades).map(([shade, value]) => [
      `--${name}${shade === 'DEFAULT' ? '' : `-${shade}`}`,
      value,
    ]),
  );
}

/** Returns the brand's colours as CSS variables, for the `style` of `<html>`. */
export function brandStyle(brand: Pick<Brand, 'colours'>): Record<string, string> {
  const { ink, wattle } = brandPalette(brand);
  return { ...asVariables('ink', ink), ...asVariables('wattle', wattle) };
}

/** Returns a product's colours as CSS variables, for the `style` of the element that displays the product. */
export function productColours({ colour }: { colour: string }): Record<string, string> {
  return asVariables('product', productPalette(colour));
}
