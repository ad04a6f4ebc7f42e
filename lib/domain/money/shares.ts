import { sumAmounts, type Amount } from './amount';

/**
 * Returns `amount × part ÷ whole`, using integer arithmetic. Halves round away from zero, so a negative
 * amount, such as a refund, rounds to the same size as its payment.
 */
export function shareOf(amount: Amount, part: number, whole: number): Amount {
  if (whole === 0) return 0;
  const product = BigInt(amount) * BigInt(part);
  const magnitude = Number(
    ((product < 0 ? -product : product) * BigInt(2) + BigInt(whole)) / BigInt(2 * whole),
  );
  return product < 0 && magnitude > 0 ? -magnitude : magnitude;
}

/**
 * Scales amounts so that they add up to `total`. Rounding each amount separately could lose a cent, so this
 * rounds the running totals and returns the differences between them.
 */
export function scaledTo(total: Amount, amounts: readonly Amount[]): Amount[] {
  const whole = sumAmounts(amounts);
  const upTo = (count: number): Amount =>
    shareOf(sumAmounts(amounts.slice(0, count)), Math.abs(total), Math.abs(whole));
  return amounts.map((_, index) => upTo(index + 1) - upTo(index));
}
