import type { Table, TextDocument } from '../document';
import { links } from '../links';
import { brand } from '../placeholders';
import { link, text } from '../rich-text';
import { advertising, analyticsSection, campaignClause, cookieSection } from './cookies';
import { contactSection, vendor } from './shared-clauses';

const records: Table = {
  caption: 'Records kept on our servers',
  columns: ['When you', 'We keep', 'So that we can'],
  rows: [
    [
      'Start a free trial',
      'Your name, e-mail address, IP address and browser, and the product',
      'Send the download link and help with the trial',
    ],
    [
      'Tick the trial form’s box for tips and offers',
      'That you ticked it, when we mailed you, and when you unsubscribed',
      'Send you one reminder before the trial ends, and our tips and offers, until you unsubscribe by the link in any of them',
    ],
    [
      'Apply to be a partner',
      'Your name, e-mail and payout addresses, website or business and plan, and then your referred sales, commission and payouts',
      'Decide on your application, show your statement and pay you',
    ],
    ['Contact us', 'Your name, e-mail address, phone number, subject and message', 'Answer you'],
    [
      'Register a key',
      'Your name, e-mail address, phone number and IP address, the product and the key',
      'Know whose key it is when you ask for help',
    ],
    [
      'Create an account',
      'Your name, e-mail address and any earlier ones, your phone number, an Argon2id hash of your password, and a postal address if you add one',
      'Sign you in and show your orders and licences',
    ],
    [
      'Fill a cart or order',
      'The products, prices, currency and coupon, and at checkout your name, e-mail address, phone number and IP address. If you give them, a company, address and tax number',
      'Supply what you bought and keep tax records',
    ],
    [
      'Pay',
      'PayPal’s or Stripe’s notifications, with the payer’s details, the amount, the status and reference numbers. Never a card number',
      'Confirm payments, renewals and refunds',
    ],
    [
      'Activate a program',
      'The licence, and each computer’s name and fingerprint',
      'Count seats and let you free one',
    ],
    [
      'Comment on or rate a post',
      'Your comment, name and e-mail address, or your rating, with your IP address',
      'Publish approved comments and keep out spam',
    ],
    [
      'Get an e-mail from us',
      'The message and the address it went to',
      'Deliver it and check that it was sent',
    ],
  ],
};

export const privacyPolicy: TextDocument = {
  path: links.privacyPolicy.href,
  title: 'Privacy Policy',
  description: `Every record and cookie that ${brand.name} keeps, why we keep it, who else sees it, and how to get a copy of your data or have it erased.`,
  heading: 'Privacy Policy',
  lead: 'We sell privacy software, so you should expect a straight account of what we keep. Here it is, down to the last cookie.',
  updated: '25-Sep-2025',
  sections: [
    {
      id: 'summary',
      heading: 'The short version',
      blocks: [
        {
          list: [
            'We keep what we need to run your trial, order, licence and account, and to answer you.',
            'We never see your card number, and we never sell your personal information.',
            'No advertising script loads unless you agree to it.',
            text`You can have a copy of your data, or have it erased, by writing to ${links.privacyEmail}.`,
          ],
        },
      ],
    },
    {
      id: 'who-we-are',
      heading: 'Who is responsible',
      blocks: [
        `${vendor} runs this site and is the controller of the information described here. We handle it under the Privacy Act 1988 (Cth) and the Australian Privacy Principles and, for people in the United Kingdom, under the UK GDPR and the Data Protection Act 2018.`,
      ],
    },
    {
      id: 'what-we-collect',
      heading: 'What we collect and why',
      blocks: [
        'You can read this site without telling us who you are. The records below come from you, from the software when you activate it, or from PayPal or Stripe when you pay. Without the details that a form requires, we cannot provide what that form is for.',
        { table: records },
        'We also hold IP addresses briefly to limit how often forms and logins can be tried. An approved comment is shown with your name and its date, never your e-mail address.',
      ],
    },
    cookieSection(),
    campaignClause,
    advertising,
    {
      id: 'lawful-bases',
      heading: 'Our lawful bases',
      blocks: [
        {
          list: [
            'Contract: to run a partnership, to supply a trial, an order, a licence or an account, and to send the receipts, keys and renewal reminders that go with them.',
            'Legal obligation: to keep tax and accounting records and to answer lawful demands.',
            'Legitimate interests: to answer messages, moderate the blog, and prevent fraud and abuse.',
            'Consent: for marketing mail, for Google’s measurement of ads and visits, and for details that you ask your browser to remember. You may withdraw it at any time.',
          ],
        },
        'We make no decision with a legal or similarly significant effect on you by automated profiling.',
      ],
    },
    {
      id: 'sharing',
      heading: 'Who else sees it',
      blocks: [
        {
          list: [
            'PayPal or Stripe, whichever takes your payment, on its own site and under its own privacy statement.',
            'The companies that host our servers and deliver our e-mail, acting on our instructions.',
            'A partner whose link brought you, who sees the day, products and amount of the sale, and nothing about you.',
            'An advertising or analytics service, only as described above.',
            'Our professional advisers, a buyer of our business, or an authority, where that is necessary or the law requires it.',
          ],
        },
        'We are based in Australia, and PayPal, Stripe and Google also process information in the United States and other countries. Before we disclose information overseas we take reasonable steps, including contractual safeguards where the law calls for them, to keep it protected.',
      ],
    },
    {
      id: 'retention',
      heading: 'How long we keep it, and how we protect it',
      blocks: [
        'We keep order and payment records for at least five years, as Australian tax law requires. An invoice stays as it was issued even after an erasure, with the name, company, address, tax number and country on it. A partner’s sales and payouts stay too, without the name. We keep other records for as long as they serve the purpose given above, or until you ask us to erase them.',
        'Passwords are stored only as one-way hashes, sign-in cookies are encrypted, and only authorised staff can open customer records. If a data breach is likely to cause you serious harm, we will tell you and the regulator.',
      ],
    },
    {
      id: 'your-rights',
      heading: 'Your rights',
      blocks: [
        'Wherever you live, you may ask us to:',
        {
          list: [
            'export what we hold about you, in a form that you can take elsewhere;',
            text`correct it (you can edit your profile yourself in your ${links.dashboard});`,
            'erase it, apart from records that the law requires us to keep;',
            'restrict how we use it, or stop a use that you object to.',
          ],
        },
        text`Write to ${links.privacyEmail} from the address that we have for you. There is no charge, and we answer within a month. Our products are not aimed at children; if a child has given us their details, tell us and we will erase them.`,
      ],
    },
    {
      id: 'complaints',
      heading: 'Complaints and changes',
      blocks: [
        text`If you are unhappy with how we handled your information, tell us and we will investigate and reply in writing within 30 days. You may also complain to the ${link('Office of the Australian Information Commissioner', 'https://www.oaic.gov.au')} or, in the United Kingdom, the ${link('Information Commissioner’s Office', 'https://ico.org.uk')}.`,
        'When this policy changes we change the date at the top. We e-mail account holders before using their information in a new way.',
      ],
    },
    contactSection(links.privacyEmail),
  ],
};

/**
 * The sample privacy policy for a shop that runs our backend. It also covers analytics and withdrawal
 * requests. It links to the generated cookies page instead of listing the cookies, because a list in the
 * owner's published copy would not be updated when the cookies change.
 */
export const ownPrivacyPolicy: TextDocument = {
  ...privacyPolicy,
  description: `Every record that ${brand.name} keeps, why we keep it, who else sees it, and how to get a copy of your data or have it erased.`,
  lead: 'We sell privacy software, so you should expect a straight account of what we keep. Here it is.',
  sections: privacyPolicy.sections.flatMap((section) => {
    if (section === advertising) return [section, analyticsSection(['plausible', 'ga4'])];
    if (section.id === 'cookies')
      return {
        ...section,
        blocks: [
          text`Our ${links.cookies} lists each cookie that this site sets, what it holds and how long it lasts.`,
        ],
      };
    if (section.id !== 'what-we-collect') return section;
    const withdrawals =
      'If you withdraw from an order, we keep the name that you give and the time of your request, to acknowledge it and refund you.';
    return { ...section, blocks: [...section.blocks, withdrawals] };
  }),
};
