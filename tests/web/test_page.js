// Loading, links, files and devices.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {test} = require('node:test');
const {RING, play, winRing} = require('./fixture.js');
const {acceptAnyGpu, cli, setting} = require('./harness.js');

// A picture of one colour packs into far less.
async function assertDrawn(tab, name) {
    assert.ok((await tab.picture(name)).length > 50000);
}

test('all files together are under 6 MB', t => {
    const site = setting('WARREN_SITE');
    const bytes = fs.readdirSync(site, {recursive: true})
        .map(name => fs.statSync(path.join(site, name)))
        .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes > 1e6 && bytes < 6e6, `${bytes} bytes`);
});

play('a bad code is named as plain text, and the game goes on', {}, async newTab => {
    const tab = await newTab();
    for (const code of ['<img src=x>%s', '--help', 'X'.repeat(5000)]) {
        await tab.open({code});
        await tab.expect('scene: intro');
        const complaint = await tab.expect('warren: ');
        assert.match(complaint, /code/);
        assert.equal(await tab.page.locator('img').count(), 1);
        await tab.picture(`bad-code-${code.length}`);
    }
    await tab.openGate(1, 'setup');
});

play('a failed download is named, and can be tried again', {}, async newTab => {
    const tab = await newTab();
    await tab.page.route('**/game.pack', route => route.fulfill({status: 503}), {times: 1});
    await tab.page.goto(`${tab.address}?verbose`);
    await tab.page.getByText('game.pack: the server answered 503').waitFor();
    await tab.picture('failure');
    await tab.page.keyboard.press('Enter');
    await tab.expect('scene: intro');
    assert.equal(await tab.page.$eval('progress', bar => bar.position), 1);
});

play('the game does not wait for the music, which plays once it has come', {}, async newTab => {
    const tab = await newTab(() => {
        const create = AudioContext.prototype.createScriptProcessor;
        AudioContext.prototype.createScriptProcessor = function (...values) {
            const node = create.apply(this, values);
            window.meter = this.createAnalyser();
            node.connect(window.meter);
            return node;
        };
        window.isLoud = () => {
            const samples = new Float32Array(window.meter.fftSize);
            window.meter.getFloatTimeDomainData(samples);
            return samples.some(sample => Math.abs(sample) > 0.002);
        };
    });
    let release;
    const released = new Promise(resolve => release = resolve);
    await tab.page.route('**/music-*', route => released.then(() => route.continue()));
    await tab.open();
    await tab.tap('x');
    await tab.expect('scene: pregame');
    assert.equal(await tab.page.evaluate(() => window.isLoud()), false);
    release();
    await tab.until('sound', () => tab.page.evaluate(() => window.isLoud()));
    await tab.page.unrouteAll({behavior: 'ignoreErrors'});
});

play('mazes and replays can be dropped in, and other files are refused', {}, async newTab => {
    const tab = await newTab();
    await tab.open();
    await tab.drop('<b>list.txt', 'milk\neggs\n');
    await tab.expect('<b>list.txt');
    await tab.drop('迷宫.txt', cli('generate', '--code', RING));
    await winRing(tab);
    await tab.drop('run.warren',
                   fs.readFileSync(path.join(__dirname, '../core/replays/sprint.warren'), 'utf8'));
    await tab.expect('scene: replay');
});

play('codes are copied and pasted', {permissions: ['clipboard-read', 'clipboard-write']},
     async newTab => {
    const tab = await newTab();
    await tab.open({code: RING});
    await tab.tap('Escape', 'Control+c');
    await tab.until('copy', async () =>
        await tab.page.evaluate(() => navigator.clipboard.readText()) === RING);
    await tab.open();
    await tab.openGate(1, 'setup');
    await tab.tap('Control+v');
    await tab.page.evaluate(() => navigator.clipboard.writeText(''));
    await tab.tap('Control+c');
    await tab.until('paste', async () =>
        await tab.page.evaluate(() => navigator.clipboard.readText()) === RING);
});

play('the game takes the arrows, and leaves the browser its shortcuts', {}, async newTab => {
    const tab = await newTab();
    await tab.open({code: RING});
    const isTaken = key => tab.page.evaluate(init => !document.body.dispatchEvent(
        new KeyboardEvent('keydown', {...init, bubbles: true, cancelable: true})), key);
    assert.equal(await isTaken({key: 'ArrowDown', code: 'ArrowDown'}), true);
    assert.equal(await isTaken({key: 'F5', code: 'F5'}), false);
    assert.equal(await isTaken({key: 'r', code: 'KeyR', ctrlKey: true}), false);
});

play('a gamepad steers', {}, async newTab => {
    const tab = await newTab(() => {
        const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
        window.pad = {id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 1,
                      axes: [0, 0, 0, 0], buttons};
        navigator.getGamepads = () => [window.pad];
    });
    const push = (x, y) => tab.page.evaluate(axes => {
        Object.assign(window.pad, {axes, timestamp: window.pad.timestamp + 1});
    }, [x, y, 0, 0]);
    await tab.open({code: RING});
    await tab.pass(100);
    await push(0.01, 0.01); // SDL takes the first reading of an axis for its resting place
    await tab.pass(100);
    await push(1, 0);
    await tab.expect('tile: 3,1');
    await push(0, 1);
    await tab.expect('scene: win');
});

play('on a phone, dragging steers and taps pause and leave',
     {viewport: {width: 844, height: 390}, deviceScaleFactor: 2, hasTouch: true, isMobile: true,
      locale: 'zh-CN'}, async newTab => {
    const tab = await newTab();
    await tab.open({code: RING});
    const device = await tab.page.context().newCDPSession(tab.page);
    const finger = (type, ...touchPoints) =>
        device.send('Input.dispatchTouchEvent', {type, touchPoints});
    await finger('touchStart', {x: 200, y: 200});
    await finger('touchMove', {x: 260, y: 200});
    await tab.expect('tile: 3,1');
    await finger('touchEnd');
    assert.ok(await tab.page.$eval('canvas', canvas => canvas.getContext('2d') !== null));
    await assertDrawn(tab, 'phone-maze');
    await tab.page.touchscreen.tap(820, 366);
    await tab.expect('scene: pause');
    await tab.picture('phone-pause');
    await finger('touchStart', {x: 422, y: 230}); // held, as after a long run it must be
    assert.equal(await tab.expect('scene: '), 'pregame');
    await finger('touchEnd');
    await tab.pass(500);
    await tab.picture('phone-meadow');
});

play('with WebGL, the canvas has every pixel of the screen, and quitting leads to the intro',
     {deviceScaleFactor: 2}, async newTab => {
    const tab = await newTab(acceptAnyGpu);
    const size = () => tab.page.$eval('canvas', canvas => {
        const gl = canvas.getContext('webgl');
        return `${gl.drawingBufferWidth}x${gl.drawingBufferHeight}`;
    });
    await tab.open({code: RING});
    assert.equal(await size(), '1280x720');
    await assertDrawn(tab, 'webgl-maze');
    await tab.page.setViewportSize({width: 500, height: 300});
    await tab.until('resize', async () => await size() === '1000x600');
    await winRing(tab);

    await tab.tap('r', 'Escape');
    await tab.expect('scene: pause');
    await tab.tap('ArrowUp', 'Enter');
    await tab.expect('scene: intro');
    await tab.openGate(4, 'records');
    await assertDrawn(tab, 'webgl-after-quitting');
});
