/** Shows that a roll was made, even when it comes out as the last one did. */
export const flash = (el?: HTMLElement): void => void el?.animate({ opacity: [0, 1] }, 200);
