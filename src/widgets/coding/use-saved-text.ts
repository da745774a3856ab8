import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { savedSlot, settingAside, type Slot, type Versions } from '../../state/slots';
import { isWorthKeeping, replacesMost } from '../../state/text-changes';
import { useShown, useVisit } from '../island/figure';

export interface SavedText {
  text: string;
  /** False until the script has arrived and read what was saved. */
  ready: boolean;
  isOriginal: boolean;
  isAtRisk: boolean;
  hasEarlier: boolean;
  /** Follows typing. What is pasted over is set aside. */
  change(text: string): void;
  /** Sets the present text aside, for this one or else the original. */
  replace(text?: string): void;
  /** Brings back the text last set aside. The present one goes behind the rest, so none is lost. */
  bringBack(): void;
}

/** The text of a box: the reader's own, the same in every tab, or one that a link brought. */
export function useSavedText(id: string, given: string): SavedText {
  const guest = useVisit()?.guest?.textFor(id);
  const original = guest?.sent ?? given;
  const slot = useMemo(() => guest?.slot ?? savedSlot('code', id), [id, guest]);
  const [held, hold] = useState<Versions & { slot: Slot }>();
  useLayoutEffect(() => {
    const refresh = (): void => hold({ ...slot.read(), slot });
    refresh();
    return slot.watch(refresh);
  }, [slot]);
  const ready = held?.slot === slot;
  const text = (ready ? held.current : undefined) ?? original;
  useShown({ texts: { [id]: text } });

  /** From what is stored, which a render may be behind. */
  function update(change: (versions: Versions) => Versions): void {
    const { current, earlier } = change(slot.read());
    const versions = {
      current: current === original ? undefined : current,
      earlier: earlier.filter((text) => text && text !== current),
    };
    slot.write(versions);
    hold({ ...versions, slot });
  }

  return {
    text,
    ready,
    isOriginal: text === original,
    isAtRisk: ready && slot.isAtRisk(),
    hasEarlier: ready && held.earlier.some((earlier) => earlier && earlier !== text),
    change: (next) =>
      update((versions) =>
        isWorthKeeping(versions.current) && replacesMost(versions.current ?? '', next)
          ? settingAside(versions, next)
          : { ...versions, current: next },
      ),
    replace: (next) => update((versions) => settingAside(versions, next)),
    bringBack: () =>
      update(({ current = '', earlier }) => ({
        current: earlier.findLast((text) => text && text !== current) ?? current,
        earlier: [current, ...earlier],
      })),
  };
}
