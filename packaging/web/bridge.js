// Emscripten links this into the game. It passes the calls of src/platform/web_page.h on to the
// `page` that main.js gives it.
/* global LibraryManager, Module, UTF8ToString, mergeInto, stringToUTF8 */
mergeInto(LibraryManager.library, {
    page_alert: function (message) {
        Module.page.alert(UTF8ToString(message));
    },
    page_take_trouble: function (detail, capacity) {
        var trouble = Module.page.takeTrouble();
        if (!trouble) {
            return -1;
        }
        stringToUTF8(trouble.detail, detail, capacity);
        return trouble.kind;
    },
    page_take_late_files: function () {
        return Module.page.takeLateFiles();
    },
    page_download: function (path, name) {
        Module.page.download(UTF8ToString(path), UTF8ToString(name));
    },
    page_copy: function (text) {
        Module.page.copy(UTF8ToString(text));
    },
    page_ask_for_paste: function () {
        Module.page.askForPaste();
    },
    page_expects_touch: function () {
        return matchMedia('(pointer: coarse)').matches;
    },
    page_has_gpu: function () {
        return Module.page.hasGpu();
    },
    page_refresh_rate: function () {
        return Module.page.refreshRate();
    },
    page_is_full_screen: function () {
        return Boolean(document.fullscreenElement);
    },
    page_set_full_screen: function (wanted) {
        Module.page.setFullScreen(wanted);
    },
});
