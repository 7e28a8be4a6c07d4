// Fetches the game's files, and puts them in the file system that Emscripten keeps in memory.

const BLOCK = 512; // of a tar archive
const MUSIC_RETRY_MS = 15000;

let musicHasCome = false;

/** @param {string} name @returns {Promise<Response>} */
async function get(name) {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) {
        throw new Error(`${name}: the server answered ${response.status}`);
    }
    return response;
}

/** @param {Uint8Array} archive of files with short names @returns {Map<string, Uint8Array>} */
function untar(archive) {
    const text = (start, size) =>
        new TextDecoder().decode(archive.subarray(start, start + size)).split('\0')[0];
    const files = new Map();
    for (let at = 0; archive[at];) {
        const size = parseInt(text(at + 124, 12), 8);
        files.set(text(at, 100), archive.subarray(at + BLOCK, at + BLOCK + size));
        at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
    }
    return files;
}

/**
 * The program, and all assets but the music, which are there as empty files.
 * @param {HTMLProgressElement} bar counts the bytes
 * @returns {Promise<Map<string, Uint8Array>>}
 */
export async function fetchPack(bar) {
    const counter = new TransformStream({
        transform(bytes, stream) {
            bar.value += bytes.length;
            stream.enqueue(bytes);
        },
    });
    const {body} = await get('game.pack');
    const archive = body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
    return untar(new Uint8Array(await new Response(archive).arrayBuffer()));
}

/** @param {object} FS @param {Map<string, Uint8Array>} files */
export function install(FS, files) {
    for (const [path, bytes] of files) {
        FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ''));
        FS.writeFile(`/${path}`, bytes, {canOwn: true});
    }
}

/** Fills the empty files, the meadow's first. @param {object} FS @param {string[]} paths */
export async function fetchMusic(FS, paths) {
    const queue = paths.sort((a, b) => b.includes('meadow') - a.includes('meadow'));
    while (queue.length > 0) {
        const path = queue.shift();
        try {
            const response = await get(path.split('/').pop());
            FS.writeFile(`/${path}`, new Uint8Array(await response.arrayBuffer()), {canOwn: true});
            musicHasCome = true;
        } catch (error) {
            console.warn(`${path}: ${error.message}`);
            queue.push(path);
            await new Promise(resolve => setTimeout(resolve, MUSIC_RETRY_MS));
        }
    }
}

/** @returns {boolean} */
export function takeLateFiles() {
    const answer = musicHasCome;
    musicHasCome = false;
    return answer;
}
