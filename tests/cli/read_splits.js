// Usage: node read_splits.js LIVESPLIT_CORE_FOLDER FILE
// Prints what LiveSplit's own parser finds in the file, in the shape that test_splits.py compares.
const { Run } = require(process.argv[2]);

const result = Run.parseArray(require("fs").readFileSync(process.argv[3]), "", false);
if (!result.parsedSuccessfully() || result.timerKind() !== "LiveSplit") {
    console.error("livesplit-core does not take this for a LiveSplit file");
    process.exit(1);
}
const run = result.unwrap();

const milliseconds = (span) => span && Math.round(span.totalSeconds() * 1000);
const list = (count, item) => Array.from({ length: count }, (_, index) => item(index));

function history(segment) {
    const times = {};
    const elements = segment.segmentHistory().iter();
    for (let element; (element = elements.next()); ) {
        times[element.index()] = milliseconds(element.time().gameTime());
    }
    return times;
}

const attempts = list(run.attemptHistoryLen(), (index) => run.attemptHistoryIndex(index));
const segments = list(run.len(), (index) => run.segment(index));
console.log(JSON.stringify({
    title: [run.gameName(), run.categoryName()],
    count: run.attemptCount(),
    started: attempts.map((attempt) => Date.parse(attempt.started().toRfc3339()) / 1000),
    game: attempts.map((attempt) => milliseconds(attempt.time().gameTime())),
    real: attempts.map((attempt) => milliseconds(attempt.time().realTime())),
    names: segments.map((segment) => segment.name()),
    best: segments.map((segment) => milliseconds(segment.personalBestSplitTime().gameTime())),
    golds: segments.map((segment) => milliseconds(segment.bestSegmentTime().gameTime())),
    history: segments.map(history),
}));
