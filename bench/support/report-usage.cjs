// Preloaded into a measured process, to say on file descriptor 3 what it used.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const usage = { cpuMs: (userCPUTime + systemCPUTime) / 1000, megabytes: (maxRSS * 1024) / 1e6 };
    require("node:fs").writeSync(3, JSON.stringify(usage));
  });
}
