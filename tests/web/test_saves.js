// What survives a reload, and what happens when it cannot.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const {RING, play, ticksOfRecord, winRing} = require('./fixture.js');

const OTHER_TAB = 'another tab has the saves';

play('a win is among the records after a reload, and verifies on the desktop', {}, async newTab => {
    const tab = await newTab();
    await tab.open({code: RING});
    const ticks = await winRing(tab);
    await tab.stored();
    assert.equal(await ticksOfRecord(tab), ticks);
});

play('a hidden tab pauses, and its run can be continued after a reload', {}, async newTab => {
    const tab = await newTab();
    await tab.open({code: RING});
    await tab.holdUntil('ArrowRight', 'tile: 3,1');
    await tab.page.evaluate(() => window.hide(true));
    await tab.expect('scene: pause');
    await tab.stored();

    await tab.open();
    await tab.tap('x');
    await tab.expect('scene: pregame');
    await tab.tap('Enter');
    await tab.expect('scene: maze');
    assert.equal(await tab.holdUntil('ArrowDown', 'tile: '), '3,2');
});

play('a setting survives a reload, and splits can be downloaded', {}, async newTab => {
    const tab = await newTab();
    const exportSplits = async () => {
        await tab.tap('ArrowUp', 'Enter');
        await tab.expect('scene: leaderboard');
        await tab.tap('ArrowDown', 'ArrowRight');
        const splits = await tab.download('Enter');
        assert.match(splits.name, /\.lss$/);
        return fs.readFileSync(splits.path, 'utf8').match(/<CategoryName>(.+)</)[1];
    };
    await tab.open();
    await tab.openGate(2, 'speedrun');
    const usual = await exportSplits();
    await tab.tap('Escape');
    await tab.expect('scene: speedrun');
    await tab.tap('ArrowDown', 'ArrowDown', 'ArrowRight'); // the next category
    await tab.stored();
    await tab.open();
    await tab.openGate(2, 'speedrun');
    assert.notEqual(await exportSplits(), usual);
});

play('a second tab is told, plays, and saves nothing', {}, async newTab => {
    const first = await newTab();
    await first.open({code: RING});
    const ticks = await winRing(first);
    await first.tap('r');
    await first.tap('Escape');
    const before = await first.stored();

    const second = await newTab();
    await second.open({code: RING});
    await winRing(second);
    assert.ok(second.lines.some(line => line.includes(OTHER_TAB)));
    await second.picture('second-tab');
    assert.deepEqual(await second.stored(), before);
    await second.page.close();
    assert.equal(await ticksOfRecord(first), ticks);
    assert.ok(!first.lines.some(line => line.includes(OTHER_TAB)));
});

play('without locks, a tab that has fallen behind replaces nothing', {}, async newTab => {
    const withoutLocks = () => delete Navigator.prototype.locks;
    const [behind, ahead] = [await newTab(withoutLocks), await newTab(withoutLocks)];
    await behind.open({code: RING});
    await behind.pass(100);
    await behind.stored();
    await ahead.open({code: RING});
    await winRing(ahead);
    await ahead.stored();
    await ahead.tap('r'); // so that it is more than one save ahead
    await winRing(ahead);
    const before = await ahead.stored();
    await winRing(behind);
    await behind.until('warning', () => behind.lines.some(line => line.includes(OTHER_TAB)));
    assert.deepEqual(await behind.stored(), before);
});

play('where storage is refused, the game says so and plays on', {}, async newTab => {
    const tab = await newTab(() => {
        IDBFactory.prototype.open = () => {
            throw new DOMException('denied', 'SecurityError');
        };
    });
    await tab.open({code: RING});
    await winRing(tab);
    assert.ok(tab.lines.includes('warren: SecurityError'));
    await tab.picture('no-storage');
});

play('a result is stored once a full storage has room again', {}, async newTab => {
    const tab = await newTab(() => {
        const {add} = IDBObjectStore.prototype;
        IDBObjectStore.prototype.add = function (...values) {
            if (!sessionStorage.room) {
                throw new DOMException('full', 'QuotaExceededError');
            }
            return add.apply(this, values);
        };
    });
    await tab.open({code: RING});
    const ticks = await winRing(tab);
    assert.equal(tab.lines.filter(line => line.includes('QuotaExceededError')).length, 1);
    await tab.page.evaluate(() => sessionStorage.room = 'yes');
    await tab.until('save', async () => 'records.db' in await tab.stored());
    assert.equal(await ticksOfRecord(tab), ticks);
});
