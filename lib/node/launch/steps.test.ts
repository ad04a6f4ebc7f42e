import { builtInContent, findContentTasks } from './content-tasks';
import { launchSteps } from './steps';

const textsOf = (changes) =>
  findContentTasks({ ...builtInContent, ...changes }).tasks.map(({ text }) => text);

test('every task is in one step, and the settings are one link to Going live', () => {
  const tasks = [...findContentTasks(builtInContent).tasks, { text: 'Tax', href: '/admin/tax' }];
  const steps = launchSteps(tasks, [{ text: 'SMTP_URL', isBlocking: true }, { text: 'MAIL_FROM' }], true);
  expect(steps.flatMap((step) => step.tasks)).toHaveLength(tasks.length + 1);
  expect(steps.at(-1).tasks).toEqual([
    { text: 'Tax', href: '/admin/tax' },
    { text: '2 settings to change on the server', href: '/admin/going-live', isBlocking: true },
  ]);
  expect(launchSteps([], [], true).flatMap((step) => step.tasks)).toEqual([]);
});

test('a published page is listed for as long as its title, description or picture is a sample', () => {
  const { page } = builtInContent.pages.find(({ key }) => key === 'home');
  const own = { title: 'Ours', description: 'Ours.', sections: [{ ...page.sections[0], picture: null }] };
  const listed = (changes) =>
    textsOf({ pages: [{ key: 'home', isBuiltIn: false, page: { ...page, ...changes } }] }).filter((text) =>
      text.startsWith('Home'),
    );
  expect(listed({})).toEqual(['Home has the sample title, description and picture']);
  expect(listed({ ...own, title: page.title })).toEqual(['Home has the sample title']);
  expect(listed({ ...own, description: page.description })).toEqual(['Home has the sample description']);
  expect(listed({ ...own, sections: page.sections })).toEqual(['Home has the sample picture']);
  expect(listed(own)).toEqual([]);
});

test('the checklist warns when the default currency has no prices', () => {
  const site = { ...builtInContent.site, currencies: { offered: ['EUR', 'USD'], initial: 'EUR' } };
  const warnings = (...priced) =>
    textsOf({
      site,
      products: priced.map((pricedIn, index) => ({ ...builtInContent.products[index], pricedIn })),
    }).filter((text) => text.includes('default currency'));
  expect(warnings(['USD'], ['USD'])).toEqual([expect.stringMatching(/^Nothing has a price in EUR/)]);
  expect(warnings(['USD'], ['EUR'])).toEqual(['Anti-Ransomware has no price in EUR, the default currency']);
  expect(warnings(['EUR'], ['EUR', 'USD'])).toEqual([]);
});

const { brand } = builtInContent.site;
const textsForBrand = (changes) =>
  textsOf({ site: { ...builtInContent.site, brand: { ...brand, ...changes } } }).join('\n');

test('a sample promise is listed until it is changed or confirmed', () => {
  expect(textsForBrand({})).toContain('sample 30-day refund, 24x7 help desk and ‘Settings, then Activate’:');
  const promises = { refundDays: 30, helpDeskHours: '', activationPlace: 'Help' };
  expect(textsForBrand({ promises })).toContain('Promises still has the sample 30-day refund:');
  expect(textsForBrand({ promises, confirmsPromises: true })).not.toContain('Promises');
  expect(textsForBrand({ promises: { ...promises, refundDays: 14 } })).not.toContain('Promises');
});

test('the sample blog introduction is listed until it is changed or removed', () => {
  expect(textsForBrand({})).toContain('blog introduction');
  expect(textsForBrand({ blogIntroduction: '' })).not.toContain('blog introduction');
});

test('the sample founding year is listed until it is changed or confirmed', () => {
  expect(textsForBrand({})).toContain('founding year');
  expect(textsForBrand({ foundedYear: 2021 })).not.toContain('founding year');
  expect(textsForBrand({ confirmsFoundedYear: true })).not.toContain('founding year');
});

test('a shop outside Australia is told which published pages still place it there', () => {
  const pages = builtInContent.pages.map((page) => ({ ...page, isBuiltIn: false }));
  const listedIn = (countryCode) => {
    const site = { ...builtInContent.site, brand: { ...brand, address: { ...brand.address, countryCode } } };
    return textsOf({ site, pages }).filter((text) => text.includes('describes an Australian company'));
  };
  expect(listedIn('DE').map((text) => text.split(' ')[0])).toEqual(['Home', 'About', 'Licence', 'Privacy']);
  expect(listedIn('au')).toEqual([]);
});
