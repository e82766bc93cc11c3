import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Returns what to call at a tap that opens or closes a row. On a phone the list is part of the window, and a row above
 * this one may close at the same time.
 */
export function useHoldingStill(isOpen: boolean): (tapped: Element) => void {
  const tap = useRef<{ tapped: Element; top: number } | null>(null);
  useLayoutEffect(() => {
    if (tap.current) scrollBy(0, tap.current.tapped.getBoundingClientRect().top - tap.current.top);
    tap.current = null;
  }, [isOpen]);
  return (tapped) => (tap.current = { tapped, top: tapped.getBoundingClientRect().top });
}
