import { STOP, type HostReport } from './host-report.ts';

/** Electron gives a utility process this in place of `process.send`. */
interface ParentPort {
  postMessage(message: unknown): void;
  on(event: 'message', listener: (event: { data: unknown }) => void): unknown;
}

export interface ParentLink {
  report(report: HostReport): void;
  /** Settles once the parent, or a signal, asks for a stop. */
  stopAsked: Promise<void>;
}

/** Talks to whatever started this process: Electron, or plain Node. */
export function parentLink(
  self: Pick<NodeJS.Process, 'on' | 'send'> & { parentPort?: ParentPort },
): ParentLink {
  const { parentPort } = self;
  return {
    report(report) {
      if (parentPort) parentPort.postMessage(report);
      else self.send?.(report);
    },
    stopAsked: new Promise((resolve) => {
      const stop = (): void => {
        resolve();
      };
      const hear = (message: unknown): void => {
        if (message === STOP) stop();
      };
      if (parentPort) {
        parentPort.on('message', ({ data }) => {
          hear(data);
        });
      } else self.on('message', hear).on('disconnect', stop);
      self.on('SIGINT', stop).on('SIGTERM', stop);
    }),
  };
}
