// Usage: node tests/web/bench.js
// Measures the page's load and frames. docs/performance.md has the method.
const {acceptAnyGpu, codeOf, launch, serve, steadyFrames} = require('./harness.js');
const {Tab} = require('./tab.js');

const LOADS = 5;
const STRETCHES = 5;
const STRETCH_FRAMES = 60;
const SLOW_LINE = {offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: -1};
const CODE = codeOf('--size', '201x201', '--seed', '1');

// With an empty cache. `cpu()` gives the milliseconds that the page's thread has worked.
async function newTab(browser, address, deviceScaleFactor) {
    const page = await browser.newPage({viewport: {width: 1280, height: 720}, deviceScaleFactor});
    const tools = await page.context().newCDPSession(page);
    await tools.send('Performance.enable', {timeDomain: 'threadTicks'});
    const cpu = async () => 1000 * (await tools.send('Performance.getMetrics')).metrics
        .find(metric => metric.name === 'TaskDuration').value;
    return {page, tools, cpu, tab: new Tab(page, address)};
}

async function measureLoad(browser, address, name, line) {
    const [times, work] = [[], []];
    for (let i = 0; i < LOADS; i++) {
        const {page, tools, cpu, tab} = await newTab(browser, address, 1);
        await tools.send('Network.enable');
        await (line && tools.send('Network.emulateNetworkConditions', line));
        // So that the first frame is the last.
        await page.addInitScript(() => {
            const request = window.requestAnimationFrame.bind(window);
            window.requestAnimationFrame = callback =>
                performance.getEntriesByName('first frame').length > 0 || request(callback);
        });
        await page.goto(tab.address);
        await tab.until('first frame', () => page.locator('#cover').isHidden());
        work.push(await cpu());
        times.push(await page.evaluate(
            () => performance.getEntriesByName('first frame')[0].startTime));
        await page.close();
    }
    console.log(`first frame, ${name}: ${Math.min(...times).toFixed(0)} ms, ` +
                `${Math.min(...work).toFixed(0)} ms of it work`);
}

async function measureFrames(browser, address, name, ratio, script) {
    const {page, cpu, tab} = await newTab(browser, address, ratio);
    await page.addInitScript(steadyFrames);
    await (script && page.addInitScript(script));
    await tab.open({code: CODE});
    await tab.tap('F2');
    await tab.pass(3000);
    const system = await browser.newBrowserCDPSession();
    const allCpu = async () => (await system.send('SystemInfo.getProcessInfo')).processInfo
        .reduce((sum, each) => sum + 1000 * each.cpuTime, 0);
    const [own, all] = [[], []];
    for (let i = 0; i < STRETCHES; i++) {
        const before = [await cpu(), await allCpu()];
        await page.evaluate(async count => {
            while (count-- > 0) {
                await new Promise(requestAnimationFrame);
            }
        }, STRETCH_FRAMES);
        own.push((await cpu() - before[0]) / STRETCH_FRAMES);
        all.push((await allCpu() - before[1]) / STRETCH_FRAMES);
    }
    if (tab.lines.filter(line => line.startsWith('scene: ')).at(-1) !== 'scene: maze') {
        throw new Error('the rabbit did not run throughout');
    }
    await tab.picture(`bench-${name}-${ratio}`);
    await page.close();
    console.log(`frame, ${name}, pixel ratio ${ratio}: ${Math.min(...own).toFixed(1)} ms, ` +
                `${Math.min(...all).toFixed(1)} ms in the whole browser`);
}

async function main() {
    const {server, address} = await serve();
    const browser = await launch();
    await measureLoad(browser, address, 'loopback');
    await measureLoad(browser, address, '10 Mbit/s', SLOW_LINE);
    for (const ratio of [1, 2]) {
        await measureFrames(browser, address, 'software', ratio);
        await measureFrames(browser, address, 'WebGL', ratio, acceptAnyGpu);
    }
    await browser.close();
    server.close();
}

main();
