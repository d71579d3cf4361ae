// Two habits of browsers that suit no page whose controls change under the hand.

/** The second click of a double one would hit whatever the first has put under the pointer. */
export function guardClicks(): void {
  const guard = (event: MouseEvent) => {
    const control = (event.target as Element).closest("a, button, [role=option]");
    if (event.detail < 2 || !control || control.closest(".repeats")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", guard, { capture: true });
}

/** When the control with the focus goes, the nearest part that stays takes it, so that Tab goes on from there. */
export function keepFocus(): void {
  let path: EventTarget[] = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath();
  });
  new MutationObserver(() => {
    const heir = path.find((one) => one instanceof HTMLElement && one.isConnected);
    if (heir === path[0] || !(heir instanceof HTMLElement) || document.activeElement !== document.body)
      return;
    heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true });
}
