// Serves the page on loopback and starts headless Chromium. docs/web.md lists the variables that
// these scripts read.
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

// Of the maze that those options make.
function codeOf(...options) {
    return cli('solve', ...options).match(/^code: (.*)$/m)[1];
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

module.exports = {PATIENCE_MS, acceptAnyGpu, cli, codeOf, launch, serve, setting, steadyFrames};
