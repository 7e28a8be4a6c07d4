// One tab that plays the game, which is watched through what --verbose writes.
const path = require('node:path');
const {PATIENCE_MS} = require('./harness.js');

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

module.exports = {Tab};
