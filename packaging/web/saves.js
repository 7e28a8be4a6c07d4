// Keeps a copy of the data folder in IndexedDB. The game writes its files in memory, and between
// two frames no write is half done, so that is when they are copied, all in one record.
//
// One tab saves: the one with the lock. As pages without HTTPS have no locks, records are numbered
// too. A tab only adds the number after the one it knows, and the highest counts, so a tab that
// has fallen behind can replace nothing.
import {Trouble, tell} from './troubles.js';

export const DATA_FOLDER = '/data';

const FILES = ['settings.ini', 'records.db'];
const NAME = 'warren';
const STORE = 'saves';
const LOCK_TRIES = 5; // after a reload, the page before may take a moment to let go
const LOCK_WAIT_MS = 200;
const RETRY_MS = 5000;

/** @param {IDBRequest} request @returns {Promise<any>} */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** Holds the lock for as long as the page lives. @returns {Promise<boolean>} */
async function takeLock() {
    const tryOnce = () => new Promise((resolve, reject) => {
        navigator.locks.request(NAME, {ifAvailable: true}, lock => {
            resolve(lock !== null);
            return lock && new Promise(() => {});
        }).catch(reject);
    });
    for (let tries = 0; tries < LOCK_TRIES; tries++) {
        if (!navigator.locks || await tryOnce()) {
            return true;
        }
        await new Promise(resolve => setTimeout(resolve, LOCK_WAIT_MS));
    }
    return false;
}

export class Saves {
    #database = null; // null in a tab that does not save
    #number = 0;
    #stored = {};
    #changed = false;
    #busy = false;
    #failing = false;

    /** Reads what is stored. It never fails: the player is told, and plays on. */
    async open() {
        try {
            const ours = await takeLock();
            const opening = indexedDB.open(NAME, 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
            const database = await answerTo(opening);
            const store = database.transaction(STORE).objectStore(STORE);
            const latest = await answerTo(store.openCursor(null, 'prev'));
            this.#number = latest?.key ?? 0;
            this.#stored = latest?.value ?? {};
            this.#database = database;
            if (!ours) {
                this.#giveWay();
            }
        } catch (error) {
            tell(Trouble.NO_STORAGE, error.name);
        }
    }

    /** @param {object} FS */
    restore(FS) {
        FS.mkdir(DATA_FOLDER);
        for (const name of FILES.filter(name => name in this.#stored)) {
            FS.writeFile(`${DATA_FOLDER}/${name}`, this.#stored[name]);
        }
        this.#stored = {};
        this.#takeChange(FS);
    }

    /** Call after each frame. @param {object} FS */
    keep(FS) {
        this.#changed = this.#takeChange(FS) || this.#changed;
        if (!this.#changed || this.#busy || !this.#database) {
            return;
        }
        this.#changed = false;
        this.#busy = true;
        const files = this.#present(FS).map(name => [name, FS.readFile(`${DATA_FOLDER}/${name}`)]);
        const resume = () => {
            this.#busy = false;
            this.keep(FS);
        };
        this.#write(Object.fromEntries(files)).then(resume, error => {
            this.#note(error);
            setTimeout(resume, RETRY_MS);
        });
    }

    #present(FS) {
        return FS.readdir(DATA_FOLDER).filter(name => FILES.includes(name));
    }

    // Dates are set to 0, so that any write shows, however soon after the last.
    #takeChange(FS) {
        const changed = this.#present(FS).map(name => `${DATA_FOLDER}/${name}`)
            .filter(path => FS.stat(path).mtime.getTime() !== 0);
        changed.forEach(path => FS.utime(path, 0, 0));
        return changed.length > 0;
    }

    // All is asked for at once, so that it goes through even if the page is closing.
    async #write(files) {
        const transaction = this.#database.transaction(STORE, 'readwrite');
        const store = transaction.objectStore(STORE);
        store.add(files, this.#number + 1);
        store.delete(IDBKeyRange.upperBound(this.#number));
        const count = store.count();
        transaction.commit();
        await new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error ?? new Error('aborted'));
        });
        this.#number++;
        this.#failing = false;
        if (count.result > 1) {
            this.#giveWay();
        }
    }

    #note(error) {
        if (error.name === 'ConstraintError') {
            this.#giveWay();
        } else if (!this.#failing) {
            tell(Trouble.NO_STORAGE, error.name);
        }
        this.#failing = this.#changed = true;
    }

    #giveWay() {
        this.#database.close();
        this.#database = null;
        tell(Trouble.OTHER_TAB, 'another tab has the saves');
    }
}
