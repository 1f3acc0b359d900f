import { type RefObject, useEffect, useEffectEvent, useState } from 'react';
import { keepInSight } from './camera';
import { find } from './geometry';
import { type Motion, painterOf } from './motion';

/** A move's events as motions, to be played on the picture from before the move. */
export interface Animation {
  steps: readonly { motion: Motion; caption: string }[];
  /** Milliseconds to a beat. */
  beat: number;
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Plays an animation step by step, and gives the sentence for the step under way. */
export function useAnimation(
  picture: RefObject<SVGGElement | null>,
  viewport: RefObject<HTMLElement | null>,
  animation: Animation | undefined,
  onEnd: () => void,
): string | undefined {
  const [caption, setCaption] = useState<string>();
  const end = useEffectEvent(onEnd);

  useEffect(() => {
    const [layer, frame] = [picture.current, viewport.current];
    if (!animation || !layer || !frame) return;
    let stopped = false;
    const play = async (): Promise<void> => {
      let start = await nextFrame();
      for (const { motion, caption } of animation.steps) {
        if (stopped) return;
        const paint = painterOf(layer, motion);
        if (!paint) continue;
        setCaption(caption);
        const piece = 'piece' in motion && find(layer, { piece: motion.piece });
        if (piece) keepInSight(frame, [piece], 'smooth');
        const length = animation.beat * (motion.beats ?? 1);
        for (let part = 0; part < 1 && !stopped; paint(part))
          part = Math.min(1, Math.max(0, ((await nextFrame()) - start) / length));
        start += length;
      }
      if (!stopped) end();
    };
    void play();
    return () => {
      stopped = true;
      setCaption(undefined);
    };
  }, [animation, picture, viewport]);

  return caption;
}
