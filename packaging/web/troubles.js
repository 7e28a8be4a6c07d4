// What the page has to tell the player. The game shows it, in the player's language.

// As HostTrouble in src/platform/host.h.
export const Trouble = {CANNOT_PLAY: 0, NO_STORAGE: 1, OTHER_TAB: 2, NO_CLIPBOARD: 3};

const waiting = [];

/** @param {number} kind @param {string} detail */
export function tell(kind, detail) {
    waiting.push({kind, detail});
}

/** @returns {{kind: number, detail: string} | undefined} */
export function takeTrouble() {
    return waiting.shift();
}
