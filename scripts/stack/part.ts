import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '@/lib/node/logging/log';
import { STOP_MESSAGE, type Service, type ServiceMessage } from '@/lib/node/process/run-service';
import { StartupError } from '@/lib/node/startup-error';
import { ENTRY_POINTS, type PartName } from './compile';
import { watchForSilence } from './watchdog';

export type Environment = Record<string, string | undefined>;

const KILL_AFTER_MS = 25_000;
const LONGEST_RESTART_DELAY_MS = 10_000;

function spawnPart(name: PartName, program: string, environment: Environment): ChildProcess {
  // The sandbox and a backend on PGlite never handle live payments, so they are tuned for low memory instead
  // of speed.
  const isForTrying = name === 'sandbox' || (name === 'backend' && !environment.DATABASE_URL);
  return fork(program, {
    execArgv: [
      ...(isForTrying ? ['--optimize-for-size'] : []),
      ...(program.endsWith('.ts') ? ['--import', 'tsx'] : []),
      // The storefront runs without source maps, because Node would also keep all of Next's maps in memory.
      ...(name === 'storefront' ? [] : ['--enable-source-maps']),
    ],
    env: { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1', ...environment, SHOP_PART: name },
  });
}

function untilReady(name: PartName, child: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    child.on('message', (message: ServiceMessage) => {
      if (message.state === 'ready') resolve();
      if (message.state === 'refused') reject(new StartupError(message.reason));
    });
    child.once('close', () =>
      reject(new StartupError(`The ${name} stopped while starting: see its messages above.`)),
    );
  });
}

function requestStop(child: ChildProcess): void {
  // An error is ignored, because sending fails only if the process is already exiting.
  child.send(STOP_MESSAGE, () => undefined);
}

export interface RunningPart extends Service {
  processId(): number | undefined;
  /** Kills the process without warning, for failure drills. It is then restarted, as after any crash. */
  crash(): void;
}

/**
 * Runs one part of the shop as a child process, and restarts it if it crashes or hangs.
 *
 * Abort `stopping` at shutdown to prevent further restarts. Ctrl-C can end the child process before `close`
 * is called, and that exit would otherwise be treated as a crash.
 */
export async function startPart(
  name: PartName,
  program: string,
  environment: Environment,
  stopping?: AbortSignal,
): Promise<RunningPart> {
  let child = spawnPart(name, program, environment);
  let isClosing = false;
  await untilReady(name, child);

  async function restart(): Promise<void> {
    for (let delay = 200; ; delay = Math.min(delay * 2, LONGEST_RESTART_DELAY_MS)) {
      // Ctrl-C also reaches the child processes. This wait gives our own signal handler time to abort
      // `stopping` first.
      await sleep(delay);
      if (isClosing || stopping?.aborted) return;
      log.warn(`the ${name} ended; starting it again`);
      child = spawnPart(name, program, environment);
      const failure = await untilReady(name, child).catch((error: unknown) => error);
      if (!failure) return supervise(child);
      if (!isClosing) log.error({ error: failure }, `could not restart the ${name}`);
    }
  }
  function supervise(started: ChildProcess): void {
    started.once('exit', restart);
    // The watchdog is off in development, because a process that is paused in a debugger sends no heartbeat.
    if (environment.NODE_ENV === 'development') return;
    watchForSilence(started, () => {
      log.error(`the ${name} has stopped answering; killing it`);
      started.kill('SIGKILL');
    });
  }
  supervise(child);
  // In development, the backend and the sandbox restart when their source changes. Next reloads the
  // storefront's code itself.
  if (environment.NODE_ENV === 'development' && name !== 'storefront') {
    const reload = (): void => requestStop(child);
    for (const folder of [name, 'lib']) watch(folder, { recursive: true, persistent: false }, reload);
  }

  return {
    processId: () => child.pid,
    crash: () => void child.kill('SIGKILL'),
    async close() {
      isClosing = true;
      if (child.exitCode !== null || child.signalCode !== null) return;
      const force = setTimeout(() => child.kill('SIGKILL'), KILL_AFTER_MS);
      requestStop(child);
      await once(child, 'exit');
      clearTimeout(force);
    },
  };
}

export function isPartName(name: string): name is PartName {
  return Object.hasOwn(ENTRY_POINTS, name);
}
