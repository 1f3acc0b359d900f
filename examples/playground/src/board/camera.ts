/** Scrolls a close-up board to the middle of these elements, unless they are well in sight already. */
export function keepInSight(viewport: HTMLElement, elements: readonly Element[], behavior: ScrollBehavior): void {
  if (elements.length === 0) return;
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const frame = viewport.getBoundingClientRect();
  const shift = (low: 'left' | 'top', high: 'right' | 'bottom'): number => {
    const from = Math.min(...boxes.map((box) => box[low]));
    const to = Math.max(...boxes.map((box) => box[high]));
    const margin = (frame[high] - frame[low]) / 5;
    const inSight = from >= frame[low] + margin && to <= frame[high] - margin;
    return inSight ? 0 : (from + to - frame[low] - frame[high]) / 2;
  };
  const [left, top] = [shift('left', 'right'), shift('top', 'bottom')];
  if (left !== 0 || top !== 0) viewport.scrollBy({ left, top, behavior });
}
