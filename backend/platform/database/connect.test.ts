import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { Client } from 'pg';
import { z } from 'zod';
import { startPostgres } from '@/scripts/local-servers/postgres';
import { describeWith } from '@/scripts/testing/needs';
import { products } from '../../catalogue/products/tables';
import { startTestBackend } from '../../testing/test-backend';
import { writeBackup } from '../../upkeep/backup';
import { restoreBackup } from '../../upkeep/restore';
import { enqueue } from '../outbox/enqueue';
import { defineJob, implementJob } from '../outbox/job';
import { jobs } from '../outbox/tables';
import { startOutbox } from '../outbox/worker';
import { defineChoice } from './choices';
import { connect } from './connect';
import { migrate } from './migrations';

describeWith('PostgreSQL', 'on a PostgreSQL server', () => {
  let postgres, shops, db;
  beforeAll(async () => {
    postgres = await startPostgres();
    shops = await Promise.all([1, 2, 3].map(() => startTestBackend({ DATABASE_URL: postgres.url })));
    db = shops[0].db;
  });
  afterAll(() => Promise.all(shops.map((shop) => shop.close())).finally(postgres.close));

  test('backends that start together migrate and load the samples once', async () => {
    const { rows } = await db.execute(sql`select created_at from drizzle.__drizzle_migrations`);
    expect(new Set(rows.map((row) => row.created_at)).size).toBe(rows.length);
    expect(await db.$count(products)).toBe(3);
  });

  test("the planner assumes an SSD, unless the server's administrator has set its page cost", async () => {
    const costIn = async (db) => (await db.execute(sql`show random_page_cost`)).rows[0].random_page_cost;
    await db.execute(sql`create database tuned`);
    await db.execute(sql`alter database tuned set random_page_cost = 4`);
    const tuned = await connect({ ...shops[0].settings, DATABASE_URL: new URL('tuned', postgres.url).href });
    const costs = await Promise.all([db, tuned.db].map(costIn)).finally(tuned.close);
    expect(costs).toEqual(['1.1', '4']);
  });

  test('transactions that fail to begin do not use up the pool', async () => {
    for (let count = 0; count < 12; count += 1) {
      await expect(db.transaction(async () => null, { isolationLevel: 'none' })).rejects.toThrow('begin');
    }
    expect(await db.$count(products)).toBe(3);
  });

  test("a prepared query keeps its plan on the server, and sees only its own transaction's changes", async () => {
    const choice = defineChoice('sample', { count: 0 });
    for (const count of [1, 2]) {
      await db.transaction(async (inner) => {
        await choice.save(inner, { count });
        expect([await choice.read(inner), await choice.read(db)]).toEqual([{ count }, { count: count - 1 }]);
        expect(await inner.$count(sql`pg_prepared_statements`, sql`statement like '%"facts"%'`)).toBe(1);
      });
    }
  });

  test('a job that ends while the server is restarting is recorded as done', async () => {
    let restarted;
    const hasRun = new Promise((resolve) => (restarted = resolve));
    const sampleJob = defineJob('sample', z.object({}));
    const outbox = startOutbox(shops[0].backend, [
      implementJob(sampleJob, async () => {
        restarted({ restarting: postgres.restart() });
        while (await db.$count(products).catch(() => 0));
      }),
    ]);
    await enqueue(shops[0].backend, sampleJob, {});
    await (
      await hasRun
    ).restarting;
    await outbox.close();
    expect(await db.$count(jobs, sql`kind = 'sample' and done_at is not null`)).toBe(1);
  });

  test('stalled queries give up and free the pool, while a backup and a migration wait', async () => {
    const settings = { ...shops[0].settings, DATABASE_TIMEOUT_MS: 300 };
    const hasty = await connect(settings);
    let patient;
    await db.transaction(async (locker) => {
      await locker.execute(sql`lock table products, drizzle.__drizzle_migrations`);
      const stalled = await Promise.allSettled(
        Array.from({ length: 10 }, async () => hasty.db.$count(products)),
      );
      for (const { reason } of stalled) expect(reason.cause.message).toContain('statement timeout');
      patient = Promise.all([writeBackup({ db: hasty.db, settings }), migrate(hasty.db)]);
      await sleep(600);
    });
    expect((await patient)[0].rows).toBeGreaterThan(0);
    await expect(hasty.db.execute(sql`select pg_sleep(5)`)).rejects.toThrow('pg_sleep');
    await hasty.close();
  });

  test('a restore waits for longer than a query may', async () => {
    const { file } = await writeBackup(shops[0].backend);
    await db.execute(sql`create database restored`);
    const DATABASE_URL = new URL('restored', postgres.url).href;
    const settings = { ...shops[0].settings, DATABASE_URL, DATABASE_TIMEOUT_MS: 1000 };
    const hasty = await connect(settings);
    const reader = new Client(DATABASE_URL);
    await reader.connect();
    // An open read transaction allows the backup of the old data, but blocks the restore from dropping the
    // tables.
    await reader.query('begin; select from products');
    const restoring = restoreBackup({ db: hasty.db, settings }, { file, mayReplace: true });
    const isHeldUp = async () => (await db.$count(sql`pg_locks`, sql`not granted`)) > 0;
    while (!(await Promise.race([isHeldUp(), restoring]))) await sleep(50);
    await sleep(1500);
    await reader.end();

    expect((await restoring).rows).toBeGreaterThan(0);
    expect(await hasty.db.$count(products)).toBe(3);
    await hasty.close();
  });

  test('a database that a newer release has migrated is refused', async () => {
    await db.execute(sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('', 9e15)`);
    await expect(connect(shops[0].settings)).rejects.toThrow('made by a newer release');
  });
});

test('a backend never takes live payments on the embedded database', async () => {
  await expect(connect({ PAYMENT_MODE: 'live', V1_HOST: 'https://host.example.com' })).rejects.toThrow(
    'needs DATABASE_URL',
  );
});
