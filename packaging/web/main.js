// Loads the game, starts it, and calls it for each picture of the display.
import {askForPaste, copy, download, listen} from './exchange.js';
import {fetchMusic, fetchPack, install, takeLateFiles} from './files.js';
import {DATA_FOLDER, Saves} from './saves.js';
import {Trouble, takeTrouble, tell} from './troubles.js';

const LONGEST_CODE = 200; // far more than any has; what is longer is refused by its beginning
const TICK_MS = 25;       // more than a tick, even in the gentle mode
const USUAL_RATE = 60;
const HIGHEST_RATE = 500;

const element = id => document.getElementById(id);
const query = new URLSearchParams(location.search);
const saves = new Saves();

let game;
let running = false;
let complaint = null; // why the game last stopped, if it was not asked to
let now = 0;          // milliseconds, as the game was last told
let refreshRate = USUAL_RATE;

/** @param {string} cause */
function fail(cause) {
    running = false;
    element('cause').textContent = cause;
    element('progress').hidden = true;
    element('failure').hidden = element('cover').hidden = false;
    element('again').focus();
    // SDL may still be listening, and would keep the keys from the button.
    addEventListener('keydown', event => event.stopImmediatePropagation(), {capture: true});
}

/** A GPU that is only imitated is far slower than SDL's own software renderer. */
function hasGpu() {
    const probe = document.createElement('canvas')
        .getContext('webgl', {failIfMajorPerformanceCaveat: true});
    // Not every browser owns up to the caveat.
    const names = probe?.getExtension('WEBGL_debug_renderer_info');
    const name = names ? probe.getParameter(names.UNMASKED_RENDERER_WEBGL) : '';
    probe?.getExtension('WEBGL_lose_context')?.loseContext();
    return Boolean(probe) && !/SwiftShader|llvmpipe|softpipe/.test(name);
}

/** @param {boolean} wanted */
function setFullScreen(wanted) {
    const change = wanted ? document.documentElement.requestFullscreen?.()
                          : document.fullscreenElement && document.exitFullscreen();
    change?.catch(error => console.warn(error.message));
}

/** @param {string[]} command */
function launch(command) {
    complaint = null;
    game.callMain([...command, '--data-dir', DATA_FOLDER,
                   ...query.has('verbose') ? ['--verbose'] : []]);
    running = complaint === null;
}

/** A page cannot close itself, so quitting leads here too. */
function launchAtIntro() {
    launch([]);
    if (!running) {
        fail(complaint);
    }
}

/** @param {number} time */
function runFrame(time) {
    now = Math.max(now, time);
    const speaker = game.SDL2?.audio?.scriptProcessorNode ?? {};
    if (running && !game._web_frame(now)) {
        // A call for sound may be on its way, and SDL would answer it with the device it has freed.
        speaker.onaudioprocess = null;
        setFullScreen(false);
        if (complaint === null) {
            launchAtIntro();
        } else {
            fail(complaint);
        }
    }
    saves.keep(game.FS);
}

/** @param {number} before the time of the picture before */
function awaitPicture(before) {
    requestAnimationFrame(time => {
        const rate = Math.round(1000 / (time - before));
        refreshRate = rate <= HIGHEST_RATE ? Math.max(refreshRate, rate) : refreshRate;
        runFrame(time);
        if (running) {
            awaitPicture(time);
        }
    });
}

/** A hidden page gets no more pictures, so the tick that pauses and saves is run at once. */
function interrupt() {
    if (running) {
        game._web_interrupt();
        runFrame(now);
        runFrame(now + TICK_MS);
    }
}

async function start() {
    const [{default: createGame}, files] =
        await Promise.all([import('./warren.js'), fetchPack(element('progress')), saves.open()]);
    game = await createGame({
        wasmBinary: files.get('warren.wasm'),
        canvas: element('canvas'),
        printErr: line => console.info(line),
        page: {
            alert: message => console.error(complaint = message),
            download: (path, name) => download(game, path, name),
            askForPaste: () => askForPaste(game),
            refreshRate: () => refreshRate,
            copy, hasGpu, setFullScreen, takeLateFiles, takeTrouble,
        },
    });
    files.delete('warren.wasm');
    install(game.FS, files);
    saves.restore(game.FS);
    listen(game);

    const code = query.get('code')?.trim();
    if (code) {
        launch(['play', `--code=${code.slice(0, LONGEST_CODE)}`]);
        if (!running) {
            tell(Trouble.CANNOT_PLAY, complaint.replace(/^--code:? /, ''));
        }
    }
    if (!running) {
        launchAtIntro();
    }
    runFrame(await new Promise(requestAnimationFrame));
    element('cover').hidden = running;
    performance.mark('first frame');
    awaitPicture(-Infinity);
    // On the window, so that SDL, which listens on the document, knows first.
    addEventListener('visibilitychange', () => document.hidden && interrupt());
    element('canvas').addEventListener('webglcontextlost', () => {
        interrupt();
        fail('the browser has taken the graphics card away');
    });
    fetchMusic(game.FS, [...files.keys()].filter(path => files.get(path).length === 0));
}

document.documentElement.lang = navigator.language.startsWith('zh') ? 'zh' : 'en';
element('again').addEventListener('click', () => location.reload());
addEventListener('error', event => event.error && fail(event.message));
start().catch(error => fail(error.message));
