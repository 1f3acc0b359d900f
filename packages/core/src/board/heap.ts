interface Costed {
  cost: number;
}

/** Adds to a binary heap that keeps the cheapest item first. */
export function push<Item extends Costed>(heap: Item[], item: Item): void {
  let at = heap.length;
  while (at > 0 && (heap[(at - 1) >> 1] as Item).cost > item.cost) {
    heap[at] = heap[(at - 1) >> 1] as Item;
    at = (at - 1) >> 1;
  }
  heap[at] = item;
}

export function pop<Item extends Costed>(heap: Item[]): Item | undefined {
  const top = heap[0];
  const last = heap.pop();
  if (!last || heap.length === 0) return top;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && (heap[child + 1] as Item).cost < (heap[child] as Item).cost) child++;
    if ((heap[child] as Item).cost >= last.cost) break;
    heap[at] = heap[child] as Item;
    at = child;
  }
  heap[at] = last;
  return top;
}
