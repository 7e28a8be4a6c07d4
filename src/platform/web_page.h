// The calls between host_web.c and the scripts in packaging/web. They are plain C, so that every
// build can check this side.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// What the page does for the game: see bridge.js.

void page_alert(const char *message);
// Gives a HostTrouble and fills in its detail, or gives -1.
int32_t page_take_trouble(char *detail, int32_t capacity);
bool page_take_late_files(void);
void page_download(const char *path, const char *name);
void page_copy(const char *text);
// Leads to web_paste(), if the player agrees.
void page_ask_for_paste(void);
bool page_expects_touch(void);
bool page_has_gpu(void);
int32_t page_refresh_rate(void);
bool page_is_full_screen(void);
void page_set_full_screen(bool full_screen);

// What the page calls. packaging/meson.build exports them.

// False if that was the last frame. The page may then call main() again.
bool web_frame(double milliseconds);
// The page is being hidden, perhaps for good.
void web_interrupt(void);
void web_drop(const char *path);
void web_paste(const char *text);
