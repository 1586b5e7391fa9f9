// Loaded into a server under measurement, which then answers each message with what it has used.
process.on('message', (question) => {
  if (question === 'collect') globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send?.({
    cpuSeconds: (user + system) / 1e6,
    megabytes: rss / 2 ** 20,
    heapMegabytes: (heapUsed + external) / 2 ** 20,
  });
});
process.on('disconnect', () => process.exit());
