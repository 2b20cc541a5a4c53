/**
 * Works through a list with several workers. Each has a stretch of its own, because neighbours share a setup that
 * would otherwise be made once per worker. One that has finished takes over half of the longest stretch left.
 */
export async function inLanes<Item>(
  items: readonly Item[],
  workers: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const lanes = Array.from({ length: Math.min(workers, items.length) }, (_, index) => ({
    next: 0,
    end: index === 0 ? items.length : 0,
  }));
  let hasFailed = false;
  await Promise.all(
    lanes.map(async (lane) => {
      while (!hasFailed) {
        if (lane.next === lane.end) {
          const longest = lanes.reduce((a, b) => (b.end - b.next > a.end - a.next ? b : a));
          if (longest.next === longest.end) return;
          lane.end = longest.end;
          lane.next = longest.end = Math.floor((longest.next + longest.end) / 2);
        }
        await work(items[lane.next++]!).catch((error: unknown) => {
          hasFailed = true;
          throw error;
        });
      }
    }),
  );
}
