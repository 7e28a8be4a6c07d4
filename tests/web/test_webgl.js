// The renderer that a browser with a GPU gets.
const assert = require('node:assert/strict');
const {RING, inBrowser, winRing} = require('./fixture.js');
const {WEBGL, acceptAnyGpu} = require('./harness.js');

const play = inBrowser(WEBGL);

// A picture of one colour packs into far less.
async function assertDrawn(tab, name) {
    assert.ok((await tab.picture(name)).length > 50000);
}

play('the canvas has a pixel for each of the screen, and quitting leads to the intro',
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
