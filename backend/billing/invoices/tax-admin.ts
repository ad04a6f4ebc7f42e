import { eq } from 'drizzle-orm';
import salesTax from 'sales-tax';
import {
  deleteRegistration,
  getTax,
  listTaxCountries,
  saveEuRegistrations,
  saveRegistration,
  startInvoiceSeries,
} from '@/lib/contract/invoices/tax';
import { Refusal } from '@/lib/domain/refusal';
import { EU_COUNTRIES, taxAreaOf } from '@/lib/domain/tax/areas';
import { missingRates, type Registration } from '@/lib/domain/tax/assess';
import { countryName } from '@/lib/domain/tax/countries';
import { readCurrencies } from '../../catalogue/products/currencies';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import { readBrand } from '../../platform/brand';
import { takeLock } from '../../platform/database/locks';
import { implement } from '../../platform/http/extensions';
import { refuseUnseenChange, versionOf } from '../../platform/http/versions';
import { numberIn, prefixOf, seriesChoice, startNewSeries } from './numbers';
import { placeOfSeller } from './parties';
import { readRegistrations, readTaxCountries, saveRegistrations } from './registrations';
import { invoiceCounters } from './tables';

async function lockRegistrations(backend: Backend): Promise<Registration[]> {
  await takeLock(backend.db, 'tax-registrations');
  return readRegistrations(backend);
}

const isInEu = ({ country }: Registration): boolean => EU_COUNTRIES.includes(country);

/**
 * Returns each EU country's VAT rate. It comes from the shop's registration for that country if there is one,
 * and otherwise from the `sales-tax` package.
 */
async function euPercents(registrations: Registration[]): Promise<Record<string, number>> {
  const percents: Record<string, number> = {};
  for (const country of EU_COUNTRIES) {
    const standard = Math.round((await salesTax.getSalesTax(country)).rate * 10_000) / 100;
    percents[country] = registrations.find((each) => each.country === country)?.percent ?? standard;
  }
  return percents;
}

/** Converts typed exchange rates to numbers, and refuses if one that the registration needs is missing. */
async function requireRates(
  backend: Backend,
  { country, currency }: Pick<Registration, 'country' | 'currency'>,
  typed: Record<string, string | undefined>,
): Promise<Registration['rates']> {
  const given = Object.entries(typed).filter(([code, rate]) => rate && code !== currency);
  const rates = Object.fromEntries(given.map(([code, rate]) => [code, Number(rate)]));
  const missing = missingRates({ country, currency, rates }, (await readCurrencies(backend)).offered);
  if (missing.length === 0) return rates;
  throw new Refusal(
    `Enter an exchange rate for ${missing.join(', ')}. An invoice must give its tax in ${currency}.`,
    422,
    Object.fromEntries(
      missing.map((code) => [`rates.${code}`, `Enter what 1 ${code} is worth in ${currency}.`]),
    ),
  );
}

/** Gives new exchange rates to the other registrations whose tax is paid in the same currency. */
function sharingRates(
  others: Registration[],
  { currency, rates }: Pick<Registration, 'currency' | 'rates'>,
): Registration[] {
  return others.map((each) =>
    each.currency === currency ? { ...each, rates: { ...each.rates, ...rates } } : each,
  );
}

const describeRates = (rates: Registration['rates']): string[] =>
  Object.entries(rates).map((rate) => rate.join(' at '));

/**
 * Locks the tax registrations and returns those of every country except `country`. `seen` is the version of
 * that country's registration that the owner's form loaded. Throws a `Refusal` if it is out of date.
 */
async function othersThan(
  backend: Backend,
  country: string,
  seen: string | undefined,
): Promise<Registration[]> {
  const registrations = await lockRegistrations(backend);
  const current = registrations.find((each) => each.country === country);
  if (current && seen === undefined)
    throw Refusal.ofField('country', `${countryName(country)} is listed already. Edit it there.`, 409);
  refuseUnseenChange(seen, versionOf(current ?? null), 'This registration');
  return registrations.filter((each) => each.country !== country);
}

export const taxCalls = [
  implement(getTax, async (_input, backend) => {
    const { db, settings } = backend;
    const prefix = prefixOf(settings.PAYMENT_MODE, 'INV', (await seriesChoice.read(db)).tag);
    const [counter] = await db.select().from(invoiceCounters).where(eq(invoiceCounters.prefix, prefix));
    const registrations = await readRegistrations(backend);
    return {
      registrations: registrations.map((each) => ({
        ...each,
        version: versionOf(each),
      })),
      currencies: (await readCurrencies(backend)).offered,
      nextNumber: numberIn(prefix, (counter?.last ?? 0) + 1),
      euPercents: await euPercents(registrations),
      euVersion: versionOf(registrations.filter(isInEu)),
    };
  }),

  implement(saveRegistration, ({ seen, ...typed }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const others = await othersThan(backend, typed.country, seen);
      const area = taxAreaOf(typed);
      if (area && area !== typed.country)
        throw Refusal.ofField(
          'country',
          `${countryName(typed.country)} is in the VAT area of ${countryName(area)}. List that country instead.`,
        );
      const rates = await requireRates(backend, typed, typed.rates);
      const saved: Registration = { ...typed, percent: Number(typed.percent), rates };
      await saveRegistrations(backend, [...sharingRates(others, saved), saved]);
      const terms = [`${saved.taxName} at ${saved.percent}%`, ...describeRates(rates)];
      await logStaffAction(
        backend,
        caller,
        'Saved tax registration',
        `${countryName(saved.country)}: ${terms.join(', ')}`,
      );
      return {};
    }),
  ),

  implement(saveEuRegistrations, ({ number, percents, seen, ...typed }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const registrations = await lockRegistrations(backend);
      refuseUnseenChange(seen, versionOf(registrations.filter(isInEu)), 'An EU registration');
      const rates = await requireRates(backend, { country: 'EU', currency: 'EUR' }, typed.rates);
      const home = taxAreaOf(placeOfSeller(await readBrand(backend)));
      const saved = EU_COUNTRIES.map((country) => {
        const shared = {
          country,
          taxName: 'VAT',
          percent: Number(percents[country]),
          number,
          currency: 'EUR',
          rates,
        };
        // Preserve the registration of the seller's own country. Domestic sales go in the national tax
        // return, which may use another number and currency.
        const own = registrations.find((each) => each.country === country && country === home);
        return own ? { ...own, percent: shared.percent } : shared;
      });
      const all = [...registrations.filter((each) => !isInEu(each)), ...saved];
      await saveRegistrations(backend, sharingRates(all, { currency: 'EUR', rates }));
      const terms = [
        ...saved.map(({ country, percent }) => `${country} ${percent}%`),
        ...describeRates(rates),
      ];
      await logStaffAction(backend, caller, 'Saved the EU’s tax registrations', terms.join(', '));
      return {};
    }),
  ),

  implement(listTaxCountries, (_input, backend) => readTaxCountries(backend)),

  implement(deleteRegistration, ({ country, seen }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      if (country === 'AU' && backend.settings.GST_INCLUDED)
        throw new Refusal(
          'GST_INCLUDED is on, so the shop would not start without Australia. Remove that setting and restart first.',
          409,
        );
      await saveRegistrations(backend, await othersThan(backend, country, seen));
      await logStaffAction(backend, caller, 'Removed tax registration', countryName(country));
      return {};
    }),
  ),

  implement(startInvoiceSeries, (_input, outer, caller) =>
    inTransaction(outer, async (backend) => {
      await logStaffAction(backend, caller, 'Started invoice series', await startNewSeries(backend));
      return {};
    }),
  ),
];
