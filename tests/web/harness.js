// Serves the page on loopback and plays it in headless Chromium. The game is watched through what
// --verbose writes. docs/web.md lists the variables that these scripts read.
const {execFileSync} = require('node:child_process');
const {once} = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');

const PATIENCE_MS = 120000;
const TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css',
               '.svg': 'image/svg+xml'};

function setting(name) {
    if (!process.env[name]) {
        throw new Error(`${name} is not set; \`.ci/run web\` sets it`);
    }
    return process.env[name];
}

function cli(...words) {
    return execFileSync(setting('WARREN_CLI'), words, {encoding: 'utf8', stdio: 'pipe'});
}

// In a subfolder, as on most hosts.
async function serve() {
    const site = setting('WARREN_SITE');
    const server = http.createServer((request, response) => {
        const name = request.url.split('?')[0].replace(/\/$/, '/index.html');
        const file = path.join(site, path.normalize(name.replace(/^\/warren\//, '/')));
        const found = name.startsWith('/warren/') && fs.existsSync(file);
        const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
        response.writeHead(found ? 200 : 404, {'Content-Type': type});
        response.end(found ? fs.readFileSync(file) : '');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return {server, address: `http://127.0.0.1:${server.address().port}/warren/`};
}

function launch() {
    const {chromium} = require(setting('PLAYWRIGHT_CORE'));
    return chromium.launch({
        executablePath: setting('CHROMIUM'),
        chromiumSandbox: process.getuid() !== 0, // as root it does not start with one
        timeout: PATIENCE_MS,
        args: ['--disable-gpu', '--enable-unsafe-swiftshader', '--disable-quic', '--no-first-run',
               '--disable-background-networking', '--disable-component-update', '--disable-sync',
               '--autoplay-policy=document-user-activation-required'],
    });
}

// Runs in the page. A busy machine must slow the game down, and not look like a stall, which
// pauses it. And as headless tabs are never hidden, hide() does to the page what hiding would.
function steadyFrames() {
    const request = window.requestAnimationFrame.bind(window);
    let last = 0;
    let steady = 0;
    window.requestAnimationFrame = function wait(callback) {
        request(time => {
            steady += Math.min(time - last, 100);
            last = time;
            return document.hidden ? wait(callback) : callback(steady);
        });
    };
    window.hide = hidden => {
        Object.defineProperties(document, {
            hidden: {value: hidden, configurable: true},
            visibilityState: {value: hidden ? 'hidden' : 'visible', configurable: true},
        });
        document.dispatchEvent(new Event('visibilitychange', {bubbles: true}));
    };
}

// Runs in the page. Passes Chromium's imitation of a GPU off as a real one.
function acceptAnyGpu() {
    const {getContext} = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return getContext.call(this, kind, {...options, failIfMajorPerformanceCaveat: false});
    };
    const {getExtension} = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
        return name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name);
    };
}

class Tab {
    lines = [];
    read = 0;
    faults = [];

    constructor(page, address) {
        this.page = page;
        this.address = address;
        page.setDefaultTimeout(PATIENCE_MS);
        page.on('console', message => this.lines.push(message.text()));
        page.on('pageerror', error => this.faults.push(error.stack));
        page.on('request', request => {
            if (!request.url().replace(/^blob:/, '').startsWith(new URL(address).origin)) {
                this.faults.push(`an outside resource: ${request.url()}`);
            }
        });
    }

    async open(query = {}) {
        this.read = this.lines.length;
        await this.page.goto(`${this.address}?${new URLSearchParams({...query, verbose: ''})}`);
        await this.page.waitForSelector('#cover', {state: 'hidden'});
    }

    async until(what, isDone) {
        for (const end = Date.now() + PATIENCE_MS; !await isDone();) {
            if (Date.now() > end || this.faults.length > 0) {
                throw new Error([`no ${what} after:`, ...this.lines, ...this.faults].join('\n'));
            }
            await new Promise(resolve => setTimeout(resolve, 10));
        }
    }

    // Waits for the next line that has the text, and gives the rest of that line.
    async expect(text) {
        const find = () => this.lines.findIndex((line, i) => i >= this.read && line.includes(text));
        await this.until(`"${text}"`, () => find() >= 0);
        this.read = find() + 1;
        return this.lines[this.read - 1].split(text)[1];
    }

    // In the game's time.
    pass(milliseconds) {
        return this.page.evaluate(async duration => {
            const frame = () => new Promise(requestAnimationFrame);
            for (const start = await frame(); await frame() < start + duration;);
        }, milliseconds);
    }

    async tap(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.pass(30);
        }
    }

    async holdUntil(key, text) {
        await this.page.keyboard.down(key);
        const rest = await this.expect(text);
        await this.page.keyboard.up(key);
        return rest;
    }

    // From the intro, by the meadow's menu.
    async openGate(index, scene) {
        await this.tap('x');
        await this.expect('scene: pregame');
        await this.tap('Escape');
        await this.expect('scene: menu');
        await this.tap(...Array(index).fill('ArrowDown'), 'Enter');
        await this.expect(`scene: ${scene}`);
        await this.pass(50);
    }

    async download(key) {
        const [download] = await Promise.all([this.page.waitForEvent('download'), this.tap(key)]);
        return {name: download.suggestedFilename(), path: await download.path()};
    }

    drop(name, text) {
        return this.page.evaluate(file => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([file.text], file.name));
            document.querySelector('canvas')
                .dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
        }, {name, text});
    }

    // The stored files, as text of one character a byte, once the game's writes have ended.
    stored() {
        return this.page.evaluate(async () => {
            const answer = request => new Promise(resolve => {
                request.onsuccess = () => resolve(request.result);
            });
            const database = await answer(indexedDB.open('warren'));
            const read = () => answer(database.transaction('saves').objectStore('saves').getAll());
            await read(); // a write that was waiting for another begins before this ends
            const files = Object.entries((await read()).at(-1) ?? {});
            database.close();
            return Object.fromEntries(
                files.map(([name, bytes]) => [name, new TextDecoder('latin1').decode(bytes)]));
        });
    }

    async picture(name) {
        const folder = process.env.WARREN_PICTURES;
        return this.page.screenshot(folder ? {path: path.join(folder, `${name}.png`)} : {});
    }
}

module.exports = {Tab, acceptAnyGpu, cli, launch, serve, setting, steadyFrames};
