// What passes between the game and the rest of the computer: keys, files and the clipboard.
import {Trouble, tell} from './troubles.js';

const DROP_FOLDER = '/dropped';
const MOST_DROP_MIB = 128;
const DOWNLOAD_LIFE_MS = 60000;

/** @param {object} game @param {string} name @param {string} text */
function send(game, name, text) {
    // Not ccall(), which would put text of any length on the stack.
    const pointer = game.allocateUTF8(text);
    game[`_${name}`](pointer);
    game._free(pointer);
}

/** A link to a maze stands for its code. @param {object} game @param {string} text */
function paste(game, text) {
    send(game, 'web_paste', text.match(/[?&]code=([\w-]+)/)?.[1] ?? text);
}

/** @param {object} game @param {File} file */
async function drop(game, file) {
    try {
        if (file.size > MOST_DROP_MIB << 20) {
            throw new Error(`in a browser, the most is ${MOST_DROP_MIB} MiB`);
        }
        const bytes = new Uint8Array(await file.arrayBuffer());
        for (const name of game.FS.readdir(DROP_FOLDER).slice(2)) { // after "." and ".."
            game.FS.unlink(`${DROP_FOLDER}/${name}`);
        }
        game.FS.writeFile(`${DROP_FOLDER}/${file.name}`, bytes, {canOwn: true});
        send(game, 'web_drop', `${DROP_FOLDER}/${file.name}`);
    } catch (error) {
        tell(Trouble.CANNOT_PLAY, `${file.name}: ${error.message}`);
    }
}

/** SDL would swallow reloading, zooming and pasting. @param {KeyboardEvent} event */
function isForBrowser(event) {
    const shortcut = (event.ctrlKey || event.metaKey) && !['Control', 'Meta'].includes(event.key);
    return event.key === 'F5' || (shortcut && event.key.toLowerCase() !== 'c' &&
                                  !event.key.startsWith('Arrow'));
}

/** @param {object} game */
export function listen(game) {
    game.FS.mkdir(DROP_FOLDER);
    addEventListener('keydown', event => {
        if (isForBrowser(event)) {
            event.stopImmediatePropagation();
        }
    }, {capture: true});
    addEventListener('paste', event => paste(game, event.clipboardData.getData('text')));
    addEventListener('dragover', event => event.preventDefault());
    addEventListener('drop', event => {
        event.preventDefault();
        if (event.dataTransfer.files.length > 0) {
            drop(game, event.dataTransfer.files[0]);
        }
    });
    game.canvas.addEventListener('contextmenu', event => event.preventDefault());
    // In a frame of another page, the keys would otherwise go to that page.
    game.canvas.addEventListener('pointerdown', () => focus());
    // Sound may begin only in answer to the player.
    for (const type of ['keydown', 'pointerup']) {
        addEventListener(type, () => game.SDL2?.audioContext?.resume(), {capture: true});
    }
}

/** @param {object} game @param {string} path @param {string} name */
export function download(game, path, name) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(
        new Blob([game.FS.readFile(path)], {type: 'application/octet-stream'}));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
    game.FS.unlink(path);
}

/** @param {() => Promise<void>} action */
async function withClipboard(action) {
    try {
        await action();
    } catch (error) {
        tell(Trouble.NO_CLIPBOARD, error.message);
    }
}

/** @param {string} text */
export function copy(text) {
    withClipboard(() => navigator.clipboard.writeText(text));
}

/** @param {object} game */
export function askForPaste(game) {
    withClipboard(async () => paste(game, await navigator.clipboard.readText()));
}
