/** The memory that this process holds. Linux tells it only through /proc, and without that the peak must serve. */
export function residentMb(): number {
  try {
    return process.memoryUsage.rss() / 2 ** 20;
  } catch {
    return process.resourceUsage().maxRSS / 2 ** 10;
  }
}
