import { type ReactNode, useContext, useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import { keepInSight } from './camera';
import { find, middleOf, outlineOf, pointsText, selectorOf, sizeOf, targetAt } from './geometry';
import { OverlayContext } from './overlay';
import { type Shape, shapesOf, Spots } from './Spots';
import { type Animation, useAnimation } from './use-animation';

/** A board wider than this is too large to find your way on without an overview. */
const OVERVIEW_FROM = 1500;

interface Props {
  picture: string;
  /** The picture's width in pixels when it is close up. */
  closeUp: number;
  animation: Animation | undefined;
  onAnimated: () => void;
}

function onResize(listener: () => void): () => void {
  window.addEventListener('resize', listener);
  return () => window.removeEventListener('resize', listener);
}

/** A game's picture, with the open decision's targets over it. */
export function Board({ picture: plain, closeUp, animation, onAnimated }: Props): ReactNode {
  const store = useContext(OverlayContext);
  const overlay = useSyncExternalStore(store.subscribe, store.get);
  const picture = overlay.picture ?? plain;
  const { width, height } = sizeOf(picture);
  const viewport = useRef<HTMLDivElement>(null);
  const layer = useRef<SVGGElement>(null);
  const [shapes, setShapes] = useState<Shape[]>([]);
  const [trail, setTrail] = useState('');
  const [pointed, setPointed] = useState<string>();
  const screen = useSyncExternalStore(onResize, () => window.innerWidth);
  const [wantsClose, setClose] = useState<boolean>();
  const close = wantsClose ?? closeUp > screen;
  const caption = useAnimation(layer, viewport, animation, onAnimated);
  const spot = shapes.find(({ key }) => key === pointed)?.spot;
  const path = spot?.path ?? overlay.path;
  const sight = (overlay.focus ? [overlay.focus] : overlay.spots.map(({ target }) => target)).map(selectorOf).join();

  // renderSvg escapes users' text. An animation moves the pieces, so the picture is drawn afresh after one.
  useLayoutEffect(() => {
    if (layer.current) layer.current.innerHTML = picture;
  }, [picture, animation]);

  useLayoutEffect(() => {
    if (layer.current) setShapes(shapesOf(layer.current, overlay.spots));
  }, [picture, overlay]);

  useLayoutEffect(() => {
    const frame = layer.current;
    if (!frame) return;
    const cells = path?.flatMap((target) => find(frame, target) ?? []) ?? [];
    setTrail(pointsText(cells.map((cell) => middleOf(outlineOf(cell, frame)))));
  }, [picture, path]);

  useEffect(() => {
    if (viewport.current && layer.current && sight)
      keepInSight(viewport.current, [...layer.current.querySelectorAll(sight)], 'instant');
  }, [sight, close, screen]);

  const hint = shapes.length > 0 ? 'Click a highlight, or use Tab, the arrows and Enter.' : '';
  return (
    <section className="board" aria-label="Board">
      <div ref={viewport} className="viewport" data-close={close || undefined}>
        <svg
          viewBox={`0 0 ${width} ${height}`}
          role="group"
          style={close ? { minWidth: `max(${closeUp}px, 150%)` } : undefined}
        >
          <g ref={layer} id="picture" onClick={({ target }) => overlay.miss?.(targetAt(target))} />
          <polyline className="trail" points={trail} />
          <Spots shapes={shapes} onPoint={setPointed} />
        </svg>
      </div>
      {close && closeUp > OVERVIEW_FROM && (
        <svg className="overview" viewBox={`0 0 ${width} ${height}`} aria-hidden>
          <use href="#picture" />
        </svg>
      )}
      <footer>
        <p>{caption ?? spot?.label ?? hint}</p>
        {animation && <button onClick={onAnimated}>Skip</button>}
        <button onClick={() => setClose(!close)}>{close ? 'Whole board' : 'Close up'}</button>
      </footer>
    </section>
  );
}
