import { z } from 'zod';
import { mailSchema, type Mail, type Notice } from '@/lib/node/mail/mail';
import type { Backend } from '../backend';
import { readBrand } from '../brand';
import { databaseTime } from '../database/clock';
import { defineJob, type Job } from './job';
import { noteQueued } from './queued-kinds';
import { jobs } from './tables';

export const mailJob = defineJob('mail', mailSchema);
/**
 * Mail that anyone can cause without paying, such as a trial's download link. It has its own queue, so that it
 * neither delays a buyer's keys nor raises an alarm when it fails.
 */
export const visitorMailJob = defineJob('visitor-mail', mailSchema);
export const refreshJob = defineJob(
  'refresh',
  z.object({ tags: z.array(z.string()), paths: z.array(z.string()) }),
);

/**
 * Queues a job. Call this in the transaction that makes the job necessary, so that both are committed or
 * neither is.
 */
export async function enqueue<Payload extends object>(
  { db }: Backend,
  { kind }: Job<Payload>,
  payload: NoInfer<Payload>,
  onceKey?: string,
): Promise<void> {
  // `runAt` is set explicitly. The column's default, `now()`, is rounded and can be in the future, which
  // would delay the job.
  await db.insert(jobs).values({ kind, payload, onceKey, runAt: databaseTime() }).onConflictDoNothing();
  noteQueued(kind);
}

/** Queues a job that runs only while no ordinary job of its kind is due. */
export async function enqueueWithLowPriority<Payload extends object>(
  { db }: Backend,
  { kind }: Job<Payload>,
  payload: NoInfer<Payload>,
): Promise<void> {
  await db.insert(jobs).values({ kind, payload, isLowPriority: true });
  noteQueued(kind);
}

/** Queues a mail, unless it has no recipient. An erased customer's order has no email address. */
export async function enqueueMail(backend: Backend, mail: Mail, onceKey?: string): Promise<void> {
  if (mail.to) await enqueue(backend, mailJob, mail, onceKey);
}

/** Queues a mail that an anonymous visitor has caused. */
export async function enqueueVisitorMail(backend: Backend, mail: Mail, onceKey?: string): Promise<void> {
  if (mail.to) await enqueue(backend, visitorMailJob, mail, onceKey);
}

/** Returns the text that starts a mail's subject. It marks mail about a test payment or a test key. */
export const subjectPrefix = (mode: string): string => (mode === 'live' ? '' : '[Test] ');

/** Gives a notice the company's name and its heading as a subject. */
export async function withSubject(backend: Backend, notice: Notice, mode = 'live'): Promise<Mail> {
  const subject = `${subjectPrefix(mode)}${(await readBrand(backend)).name}: ${notice.heading}`;
  return { ...notice, subject };
}

export async function enqueueNotice(
  backend: Backend,
  notice: Notice,
  { mode, onceKey, isFromVisitor }: { mode?: string; onceKey?: string; isFromVisitor?: boolean } = {},
): Promise<void> {
  await (isFromVisitor ? enqueueVisitorMail : enqueueMail)(
    backend,
    await withSubject(backend, notice, mode),
    onceKey,
  );
}

/** Queues a job that makes the storefront drop what it cached under `tags`, then render `paths` at once. */
export function enqueueRefresh(backend: Backend, tags: string[], paths: string[] = []): Promise<void> {
  return enqueue(backend, refreshJob, { tags, paths });
}
