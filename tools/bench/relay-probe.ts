// Loaded into the server's process, to report its memory and CPU time to the benchmark.

export interface Usage {
  readonly rss: number;
  readonly peakRss: number;
  readonly heap: number;
  readonly cpuMs: number;
}

export type UsageRequest = 'measure' | 'collect';

function usage(): Usage {
  const { rss, heapUsed } = process.memoryUsage();
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  return { rss, peakRss: maxRSS * 1024, heap: heapUsed, cpuMs: (userCPUTime + systemCPUTime) / 1000 };
}

process.on('message', (request: UsageRequest) => {
  if (request === 'collect') globalThis.gc?.();
  process.send?.(usage());
});
process.once('disconnect', () => process.exit());
