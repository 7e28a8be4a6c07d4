// What the tests of the page share: a server, a browser, and a maze that is quick to win.
const assert = require('node:assert/strict');
const {after, before, test} = require('node:test');
const {cli, codeOf, launch, serve, steadyFrames} = require('./harness.js');
const {Tab} = require('./tab.js');

// Four cells with every dead end opened: a ring, so Right and then Down is the way out.
const RING = codeOf('--algorithm', 'prim', '--size', '5x5', '--loops', '100', '--seed', '1');
const SMALL = {viewport: {width: 640, height: 360}};

let site, browser;

before(async () => {
    site = await serve();
    browser = await launch();
});

after(async () => {
    site?.server.close();
    await browser?.close();
});

// Like test(). The body gets a way to open tabs, all in one new profile with those options.
function play(name, options, body) {
    test(name, async () => {
        const context = await browser.newContext({...SMALL, locale: 'en-GB', ...options});
        const tabs = [];
        await context.addInitScript(steadyFrames);
        try {
            await body(async script => {
                const page = await context.newPage();
                await (script && page.addInitScript(script));
                tabs.push(new Tab(page, site.address));
                return tabs.at(-1);
            });
            assert.deepEqual(tabs.flatMap(tab => tab.faults), []);
        } finally {
            await context.close();
        }
    });
}

// Gives the run's ticks.
async function winRing(tab) {
    await tab.expect('scene: maze');
    await tab.holdUntil('ArrowRight', 'tile: 3,1');
    const ticks = parseInt(await tab.holdUntil('ArrowDown', 'finished: '));
    await tab.expect('scene: win');
    return ticks;
}

// Reloads, and downloads the replay of the first line of the records. Gives its ticks, as the
// desktop's verifier counts them.
async function ticksOfRecord(tab) {
    await tab.open();
    await tab.openGate(4, 'records');
    await tab.picture('records');
    await tab.tap('m');
    await tab.expect('scene: replay');
    await tab.pass(100);
    const replay = await tab.download('h');
    assert.match(replay.name, /^[\w-]+\.warren$/);
    const verdict = cli('verify', replay.path);
    assert.match(verdict, /^result: valid$/m);
    return parseInt(verdict.match(/^ticks: (\d+)$/m)[1]);
}

module.exports = {RING, play, ticksOfRecord, winRing};
