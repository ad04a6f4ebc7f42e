import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { StartupError } from '@/lib/node/startup-error';

/**
 * Runs each benchmark in a new process, so that its memory and warmed-up code do not affect the next one. If a
 * benchmark fails, the others still run.
 */
function runSeparately(names: string[]): void {
  const failed: string[] = [];
  for (const name of names) {
    const { status } = spawnSync(process.execPath, ['scripts/run.mjs', 'bench', name], { stdio: 'inherit' });
    if (status !== 0) failed.push(name);
  }
  if (failed.length > 0) throw new StartupError(`These benchmarks failed: ${failed.join(', ')}.`);
}

/** Runs the named benchmarks from `scripts/benchmarks`, or all of them if none is named. */
export default async function bench(names: string[]): Promise<void> {
  const all = readdirSync('scripts/benchmarks')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => file.replace(/\.ts$/, ''));
  if (!names.every((name) => all.includes(name)))
    throw new StartupError(`The benchmarks are: ${all.join(', ')}.`);
  if (names.length !== 1) return runSeparately(names.length > 0 ? names : all);

  console.log(`\n## ${names[0]}\n`);
  const benchmark: { default(): Promise<void> } = await import(`../benchmarks/${names[0]}.ts`);
  await benchmark.default();
}
